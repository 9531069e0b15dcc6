static const char *english_of(const struct params_error *e)
{
    const char *english = "{name}={value}";
    /* paramcat:only program */
    if (e->kind == PARAMS_ERROR_HELP_WANTED)
        return SAY_SEE_HELP;
    for (int i = 0; i < LENGTH_OF(error_wordings); i++) {
        if (error_wordings[i].kind == e->kind && (e->form_ != FORM_PARAM || !error_wordings[i].only_options))
            english = error_wordings[i].english;
    }
    return e->english_ != NULL ? e->english_ : english;
}

/* Writes a name after what the error has had to keep apart from it. */
static void put_name(struct text_sink *sink, const struct params_error *e, struct string_span name)
{
    char joined[4 * MAX_NAME_LENGTH];
    struct text_sink buffer = to_buffer(joined, sizeof joined);
    put(&buffer, e->lacks_dash_ ? "-" : "");
    /* paramcat:only variables */
    put_prefix(&buffer, e->prefix_);
    put_span(&buffer, name);
    put_printable(sink, whole(joined), MAX_NAME_LENGTH);
}

static void put_suggestion(struct text_sink *sink, const struct params_error *e)
{
    const struct spelling_row *s = find(e->node_, whole(e->suggestion));
    if (s != NULL && s->form == FORM_PARAM && e->option_ == NO_OPTION && e->kind != PARAMS_ERROR_UNKNOWN_GROUP && e->name[0] == '-')
        put(sink, "--param ");
    /* paramcat:only variables */
    if (e->option_ == NO_OPTION) /* it is a name, and no value */
        put_prefix(sink, e->prefix_);
    put(sink, e->suggestion);
}

static void put_choices(struct text_sink *sink, const struct params_error *e)
{
    size_t start = sink->length;
    for (int i = 0; e->option_ != NO_OPTION && i < count_of(options[e->option_].choices); i++)
        put_item(sink, start, options[e->option_].choices[i]);
    for (const struct section_row *s = nodes[e->node_].sections; e->kind == PARAMS_ERROR_UNKNOWN_GROUP && s->group != NULL; s++) {
        if (section_named(e->node_, s->group) == s)
            put_item(sink, start, s->group);
    }
    /* paramcat:only commands */
    if (e->kind == PARAMS_ERROR_MISSING_COMMAND)
        put_commands(sink, &nodes[e->node_].commands);
}

struct error_facts {
    const struct params_error *error;
    const char *program; /* the host's name for it, or NULL */
    struct locale_chain chain;
};

static void put_fact(struct text_sink *sink, struct string_span name, const void *context)
{
    const struct error_facts *facts = (const struct error_facts *)context;
    const struct params_error *e = facts->error;
    const struct option_row *o = e->option_ != NO_OPTION ? &options[e->option_] : NULL;
    /* paramcat:only named-operands */
    if (equal(name, "name") && e->form_ == FORM_OPERAND) {
        put_span(sink, row_in(&facts->chain, e->option_).usage.chars);
        return;
    }
    /* paramcat:only exclusive */
    if (equal(name, "value") && e->kind == PARAMS_ERROR_RIVAL_OPTIONS) {
        put_name(sink, e, whole(e->value));
        return;
    }
    if (equal(name, "name"))
        put_name(sink, e, span_of(e->name, e->name_length));
    else if (equal(name, "value"))
        put_printable(sink, span_of(e->value, strlen(e->value) - e->letters_after_), MAX_NAME_LENGTH);
    else if (equal(name, "suggestion") && e->suggestion != NULL)
        put_suggestion(sink, e);
    else if (equal(name, "command"))
        put_calling(sink, e->node_, facts->program);
    else if (equal(name, "choices"))
        put_choices(sink, e);
    else if (equal(name, "limit") && e->kind == PARAMS_ERROR_TOO_LONG)
        put_integer(sink, MAX_SETTING_LENGTH);
    else if (equal(name, "min") && o != NULL)
        o->kind->format(sink, o, o->range->min);
    else if (equal(name, "max") && o != NULL)
        o->kind->format(sink, o, o->range->max);
    /* paramcat:only intervals */
    if (equal(name, "range") && o != NULL)
        put(sink, o->range->interval);
    /* paramcat:only alternatives */
    if (equal(name, "names"))
        put_span(sink, span_of(e->name, e->name_length));
    /* paramcat:only settings */
    if (equal(name, "line"))
        fprintf(sink->stream, e->other_line_ > 0 ? "%d, %d" : "%d", e->line, e->other_line_);
    /* paramcat:only lists */
    if (equal(name, "limit") && e->kind == PARAMS_ERROR_TOO_MANY)
        put_integer(sink, PARAMS_LIST_LIMIT);
    /* paramcat:only abbreviations */
    if (equal(name, "candidates"))
        put_candidates(sink, e->node_, span_of(e->name, e->name_length));
}

static void put_phrase(struct text_sink *sink, const struct error_facts *facts, const char *english)
{
    put_filled(sink, whole(phrase_in(&facts->chain, english)), put_fact, facts);
}

int params_write_error(FILE *out, const struct params_error *error, const char *language)
{
    struct text_sink sink = {out};
    struct error_facts facts = {error, NULL, chain_for(language)};
    const char *english = english_of(error);
    /* paramcat:only settings-file */
    if (error->file != NULL) {
        put_printable(&sink, whole(error->file), (size_t)-1);
        put_phrase(&sink, &facts, ":{line}: ");
    }
    /* paramcat:only settings */
    if (error->line > 0 && sink.length == 0) {
        put_phrase(&sink, &facts, SAY_LINE);
        put(&sink, " ");
    }
    put_phrase(&sink, &facts, english);
    /* paramcat:only named-operands */
    if (error->form_ == FORM_OPERAND && error->kind != PARAMS_ERROR_MISSING_OPERAND && error->kind != PARAMS_ERROR_REFUSED) {
        struct string_span details = row_in(&facts.chain, error->option_).details.chars; /* what help says of its values */
        put(&sink, details.length > 0 ? " " : "");
        put_span(&sink, details);
    }
    if (error->reason_ != NULL) {
        put(&sink, ": ");
        put_printable(&sink, whole(error->reason_), (size_t)-1);
    }
    if (error->suggestion != NULL && strstr(english, "{suggestion}") == NULL) {
        put(&sink, " ");
        put_phrase(&sink, &facts, SAY_SUGGESTION);
    }
    put(&sink, "\n");
    return ferror(out) ? -1 : 0;
}
