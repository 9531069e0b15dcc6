/* Writing help. */

static void write_section(struct help_page *page, const struct locale_chain *chain, const struct section_row *section)
{
    write_paragraph(page, text_in(chain, section->heading));
    for (int i = 0; i < section->row_count; i++) {
        int id = help_rows[section->first_row + i];
        write_row(page, text_in(chain, id), text_in(chain, id + 1), text_in(chain, id + 2));
    }
}

static int write_sections(FILE *out, int intro_count, const struct section_row *first, int count, const char *language, int width)
{
    struct help_page page = start_page(out, width);
    struct locale_chain chain;
    choose(&chain, language);
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < first[i].row_count; j++)
            fit_column(&page, text_in(&chain, help_rows[first[i].first_row + j]));
    }
    for (int i = 0; i < intro_count; i++)
        write_paragraph(&page, text_in(&chain, intro[i]));
    for (int i = 0; i < count; i++) {
        if (i > 0 || intro_count > 0)
            fputc('\n', out);
        write_section(&page, &chain, &first[i]);
    }
    fflush(out); /* or a full disk would show only after the exit status is chosen */
    return ferror(out) ? -1 : 0;
}

int params_write_help(FILE *out, const char *language, int width)
{
    return write_sections(out, INTRO_TOTAL, sections, SECTION_TOTAL, language, width);
}

int params_write_group_help(FILE *out, const char *group, const char *language, int width)
{
    const struct section_row *section = section_named(group);
    if (*group == '\0')
        return params_write_help(out, language, width);
    return section != NULL ? write_sections(out, 0, section, 1, language, width) : -1;
}
