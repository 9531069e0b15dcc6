/* Writing errors. */

static const char *english_of(const struct params_error *e)
{
    const char *english = "{name}={value}";
    /* paramcat:only intervals */
    if (e->kind == PARAMS_ERROR_OUT_OF_RANGE && e->option_ != NO_OPTION && options[e->option_].range->interval != NULL)
        return SAY_OUTSIDE_INTERVAL;
    /* paramcat:only program */
    if (e->kind == PARAMS_ERROR_HELP_WANTED)
        return SAY_SEE_HELP;
    /* paramcat:only operands */
    if (e->kind == PARAMS_ERROR_MISSING_OPERAND && *e->value != '\0')
        return SAY_MISSING_AFTER;
    if (e->kind == PARAMS_ERROR_BAD_LINE && e->name_length > 0)
        return SAY_BAD_QUOTES;
    for (int i = 0; i < LENGTH_OF(error_wordings); i++) {
        if (error_wordings[i].kind == e->kind && (e->is_option_ || !error_wordings[i].only_options))
            english = error_wordings[i].english;
    }
    return english;
}

static void put_name(struct text_sink *sink, const struct params_error *e)
{
    char variable[2 * MAX_NAME_LENGTH + 2];
    struct text_sink buffer = to_buffer(variable, sizeof variable);
    if (e->prefix_ != NULL)
        put_variable(&buffer, e->prefix_, e->name);
    put_printable(sink, e->prefix_ != NULL ? whole(variable) : span_of(e->name, e->name_length), MAX_NAME_LENGTH);
}

static void put_suggestion(struct text_sink *sink, const struct params_error *e)
{
    /* paramcat:only params */
    if (e->option_ == NO_OPTION && e->kind != PARAMS_ERROR_UNKNOWN_GROUP && e->name[0] == '-' && e->suggestion[0] != '-')
        put(sink, "--param ");
    put(sink, e->suggestion);
}

/* With no option, the choices are the groups. */
static void put_choices(struct text_sink *sink, const struct option_row *o)
{
    for (int i = 0; i < (o != NULL ? count_of(o->choices) : LENGTH_OF(sections_of_program) - 1); i++) {
        put(sink, i > 0 ? ", " : "");
        put(sink, o != NULL ? o->choices[i] : sections_of_program[i].group);
    }
}

static void put_fact(struct text_sink *sink, struct string_span name, const void *facts)
{
    const struct params_error *e = (const struct params_error *)facts;
    const struct option_row *o = e->option_ != NO_OPTION ? &options[e->option_] : NULL;
    if (equal(name, "name"))
        put_name(sink, e);
    else if (equal(name, "value"))
        put_printable(sink, whole(e->value), MAX_NAME_LENGTH);
    else if (equal(name, "suggestion") && e->suggestion != NULL)
        put_suggestion(sink, e);
    else if (equal(name, "command"))
        put(sink, levels[e->level_].program);
    else if (equal(name, "line"))
        put_integer(sink, e->line);
    else if (equal(name, "choices"))
        put_choices(sink, o);
    else if (equal(name, "limit") && e->kind == PARAMS_ERROR_TOO_LONG)
        put_integer(sink, MAX_SETTING_LENGTH);
    /* paramcat:only lists */
    if (equal(name, "limit") && e->kind == PARAMS_ERROR_TOO_MANY)
        put_integer(sink, PARAMS_LIST_LIMIT);
    /* paramcat:only abbreviations */
    if (equal(name, "candidates"))
        put_candidates(sink, e->level_, span_of(e->name, e->name_length));
    if (o == NULL || o->range == NULL)
        return;
    if (equal(name, "min") || equal(name, "max"))
        o->kind->format(sink, o, equal(name, "min") ? o->range->min : o->range->max);
    /* paramcat:only intervals */
    if (equal(name, "range"))
        put(sink, o->range->interval);
}

int params_write_error(FILE *out, const struct params_error *error, const char *language)
{
    struct text_sink sink = to_stream(out);
    struct locale_chain chain = chain_for(language);
    if (error->line > 0) {
        put_filled(&sink, whole(phrase_in(&chain, SAY_LINE)), put_fact, error);
        put(&sink, " ");
    }
    put_filled(&sink, whole(phrase_in(&chain, english_of(error))), put_fact, error);
    if (error->suggestion != NULL && error->kind != PARAMS_ERROR_RENAMED) {
        put(&sink, " ");
        put_filled(&sink, whole(phrase_in(&chain, SAY_SUGGESTION)), put_fact, error);
    }
    put(&sink, "\n");
    return ferror(out) ? -1 : 0;
}

/* Says how to get help, in the words that a request for help has. */
static void write_advice(FILE *out, struct params_error error, const char *language)
{
    error.kind = PARAMS_ERROR_HELP_WANTED;
    error.suggestion = NULL;
    error.line = 0;
    params_write_error(out, &error, language);
}

int params_explain_error(const struct params_error *error, FILE *out, FILE *err, const char *language, int width)
{
    if (error->kind == PARAMS_ERROR_HELP_WANTED)
        return write_help(out, error->level_, error->value, language, width) != 0;
    /* paramcat:only version */
    if (error->kind == PARAMS_ERROR_VERSION_WANTED)
        return fprintf(out, "%s %s\n", program_name, error->value) < 0 || fflush(out) != 0;
    /* paramcat:only program */
    fprintf(err, "%s: ", program_name);
    params_write_error(err, error, language);
    /* paramcat:only program */
    write_advice(err, *error, language);
    return 2;
}
