/* Writing help. */

typedef void section_step(struct help_page *page, const struct locale_chain *chain, const char *heading, const int *rows);

static void fit_section(struct help_page *page, const struct locale_chain *chain, const char *heading, const int *rows)
{
    (void)heading;
    for (; *rows != NO_OPTION; rows++)
        fit_column(page, measured(row_in(chain, *rows).usage));
}

static void write_section(struct help_page *page, const struct locale_chain *chain, const char *heading, const int *rows)
{
    start_block(page);
    write_paragraph(page, measured(phrase_in(chain, heading)));
    for (; *rows != NO_OPTION; rows++) {
        struct help_row row = row_in(chain, *rows);
        write_row(page, measured(row.usage), measured(row.help), measured(row.details));
    }
}

/* Goes over one group or, for "", over all that a level has and inherits. */
static void each_section(struct help_page *page, const struct locale_chain *chain, int level, const char *group, section_step *step)
{
    for (const struct section_row *s = levels[level].sections; s->group != NULL; s++) {
        if (*group == '\0' || strcmp(s->group, group) == 0)
            step(page, chain, s->heading, s->rows);
    }
    /* paramcat:only commands */
    for (; level != TOP_LEVEL; level = levels[level].parent) {
        for (const struct section_row *s = levels[levels[level].parent].sections; s->group != NULL; s++) {
            if (s->inherited != NULL)
                step(page, chain, s->inherited, s->rows);
        }
    }
}

static void write_lines(struct help_page *page, const char *text)
{
    for (struct string_span rest = whole(text); rest.length > 0; rest = after(rest, "\n")) {
        /* paramcat:only lines */
        if (*rest.start == '\n' || *rest.start == ' ') {
            write_verbatim(page, before(rest, "\n"));
            continue;
        }
        write_paragraph(page, measured(rest.start));
    }
}

static int write_help(FILE *out, int level, const char *group, const char *language, int width)
{
    struct help_page page = start_page(out, width);
    struct locale_chain chain = chain_for(language);
    each_section(&page, &chain, level, group, fit_section);
    for (const char *const *english = levels[level].intro; *group == '\0' && *english != NULL; english++)
        write_lines(&page, phrase_in(&chain, *english));
    each_section(&page, &chain, level, group, write_section);
    /* paramcat:only sections */
    for (const struct passage_row *p = levels[level].outro; *group == '\0' && p != NULL && p->heading != NULL; p++) {
        start_block(&page);
        write_paragraph(&page, measured(phrase_in(&chain, p->heading)));
        write_lines(&page, phrase_in(&chain, p->text));
    }
    fflush(out); /* or a full disk would show only after the exit status is chosen */
    return ferror(out) ? -1 : 0;
}

int params_write_group_help(FILE *out, const char *group, const char *language, int width)
{
    return *group == '\0' || section_named(group) != NULL ? write_help(out, TOP_LEVEL, group, language, width) : -1;
}

int params_write_help(FILE *out, const char *language, int width)
{
    return write_help(out, TOP_LEVEL, "", language, width);
}

/* paramcat:only commands */
int params_write_command_help(FILE *out, enum params_command command, const char *language, int width)
{
    return write_help(out, (int)command, "", language, width);
}
