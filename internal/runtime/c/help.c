/* Writes the words that run a node, with another name for the program unless that is NULL. */
static void put_calling(struct text_sink *sink, int node, const char *name)
{
    const char *words = nodes[node].program;
    put(sink, name != NULL ? name : "");
    put(sink, name != NULL ? words + strcspn(words, " ") : words);
}

/* Writes a line as it is, but for the program's name, unless the new one is NULL.
 * It does not wrap the line, which was measured with the old one. */
static void write_verbatim(struct text_sink *out, struct string_span line, int node, const char *name)
{
    struct string_span old = whole(nodes[node].program);
    for (size_t at = 0; name != NULL && at + old.length <= line.length; at++) {
        if (is_prefix_of(old, line.start + at) && strchr(" \t\n", line.start[at + old.length]) != NULL) {
            put_span(out, span_of(line.start, at));
            put_calling(out, node, name);
            line = skipping(line, at + old.length);
            break;
        }
    }
    put_span(out, line);
    put(out, "\n");
}

/* The name is NULL, unless the lines are usages that need another for the program. */
static void write_lines(struct help_page *page, const char *text, int node, const char *name)
{
    for (struct string_span rest = whole(text); rest.length > 0; rest = after(rest, "\n")) {
        if (name != NULL || *rest.start == '\n' || *rest.start == ' ')
            write_verbatim(&page->out, before(rest, name != NULL ? "\t\n" : "\n"), node, name);
        else
            write_paragraph(page, measured(rest.start));
    }
}

static int is_shown(const struct section_row *s, const char *group)
{
    return *group == '\0' || strcmp(s->group, group) == 0;
}

/* Writes one group, one option or, for "", the usage and every group. */
static int write_help(FILE *out, int node, const char *group, const struct params_host *host, int width)
{
    const struct node_row *n = &nodes[node];
    struct help_page page = {{out}, width <= 0 ? (int)DEFAULT_WIDTH : GREATER(width, (int)MIN_WIDTH), UNDER_INDENT};
    struct locale_chain chain = chain_for(host->language);
    for (const struct section_row *s = n->sections; s->group != NULL; s++) {
        for (const int *id = s->rows; *id != NO_OPTION && is_shown(s, group); id++)
            fit_column(&page, row_in(&chain, *id).usage);
    }
    if (*group != '\0' && section_named(node, group) == NULL) {
        int option = documented_option(node, group);
        fit_column(&page, row_in(&chain, option).usage);
        write_row(&page, row_in(&chain, option));
        if (options[option].notes != NULL)
            start_block(&page, phrase_in(&chain, options[option].notes));
    }
    for (int i = 0; *group == '\0' && n->intro[i] != NULL; i++)
        write_lines(&page, phrase_in(&chain, n->intro[i]), node, i == 0 ? host->name : NULL);
    for (const struct section_row *s = n->sections; s->group != NULL; s++) {
        if (is_shown(s, group))
            start_block(&page, phrase_in(&chain, s->heading));
        for (const int *id = s->rows; *id != NO_OPTION && is_shown(s, group); id++)
            write_row(&page, row_in(&chain, *id));
    }
    /* paramcat:only sections */
    for (int i = 0; *group == '\0' && i < count_of(n->outro); i += 2) {
        start_block(&page, phrase_in(&chain, n->outro[i]));
        write_lines(&page, phrase_in(&chain, n->outro[i + 1]), node, NULL);
    }
    fflush(out); /* or a full disk would show only after the exit status is chosen */
    return ferror(out) ? -1 : 0;
}

int params_write_group_help(FILE *out, const char *group, const char *language, int width)
{
    struct params_host host = {NULL, language, 0};
    struct params_error e = no_error;
    request_help(&e, "--help", group);
    return e.kind == PARAMS_ERROR_HELP_WANTED ? write_help(out, ROOT_NODE, group, &host, width) : -1;
}

int params_write_help(FILE *out, const char *language, int width)
{
    return params_write_group_help(out, "", language, width);
}

int params_write_command_help(FILE *out, enum params_command command, const char *language, int width)
{
    struct params_host host = {NULL, language, 0};
    return write_help(out, (int)command, "", &host, width);
}
