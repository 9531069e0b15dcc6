/* Writing help. */

static void write_section(struct help_page *page, const struct locale_chain *chain, const struct section_row *section)
{
    start_block(page);
    write_paragraph(page, measured(phrase_in(chain, section->heading)));
    for (const int *option = section->rows; *option != NO_OPTION; option++) {
        struct help_row row = row_in(chain, *option);
        write_row(page, measured(row.usage), measured(row.help), measured(row.details));
    }
}

int params_write_group_help(FILE *out, const char *group, const char *language, int width)
{
    struct help_page page = start_page(out, width);
    struct locale_chain chain = chain_for(language);
    int is_whole = *group == '\0';
    if (!is_whole && section_named(group) == NULL)
        return -1;
    for (const struct section_row *s = sections; s->group != NULL; s++) {
        for (const int *option = s->rows; *option != NO_OPTION && (is_whole || strcmp(s->group, group) == 0); option++)
            fit_column(&page, measured(row_in(&chain, *option).usage));
    }
    for (int i = 0; is_whole && intro[i] != NULL; i++)
        write_paragraph(&page, measured(phrase_in(&chain, intro[i])));
    for (const struct section_row *s = sections; s->group != NULL; s++) {
        if (is_whole || strcmp(s->group, group) == 0)
            write_section(&page, &chain, s);
    }
    fflush(out); /* or a full disk would show only after the exit status is chosen */
    return ferror(out) ? -1 : 0;
}

int params_write_help(FILE *out, const char *language, int width)
{
    return params_write_group_help(out, "", language, width);
}
