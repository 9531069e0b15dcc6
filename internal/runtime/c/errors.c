/* Writing errors. */

static int message_of(const struct params_error *e)
{
    int is_option = e->is_option_;
    switch (e->kind) {
    case PARAMS_ERROR_MISSING_ARGUMENT: return SAY_MISSING_ARGUMENT;
    case PARAMS_ERROR_MISSING_VALUE: return is_option ? SAY_OPTION_MISSING_VALUE : SAY_MISSING_VALUE;
    case PARAMS_ERROR_UNKNOWN_NAME: return SAY_UNKNOWN_NAME;
    case PARAMS_ERROR_NOT_INTEGER: return is_option ? SAY_OPTION_NOT_INTEGER : SAY_NOT_INTEGER;
    case PARAMS_ERROR_OUT_OF_RANGE:
        if (e->option_ != NO_OPTION && options[e->option_].interval != NULL)
            return SAY_OUTSIDE_INTERVAL;
        return is_option ? SAY_OPTION_OUT_OF_RANGE : SAY_OUT_OF_RANGE;
    case PARAMS_ERROR_UNKNOWN_VALUE: return is_option ? SAY_OPTION_UNKNOWN_VALUE : SAY_UNKNOWN_VALUE;
    case PARAMS_ERROR_RENAMED: return is_option ? SAY_OPTION_RENAMED : SAY_RENAMED;
    case PARAMS_ERROR_REMOVED: return is_option ? SAY_OPTION_REMOVED : SAY_REMOVED;
    case PARAMS_ERROR_TOO_LONG: return SAY_TOO_LONG;
    case PARAMS_ERROR_UNKNOWN_OPTION: return SAY_UNKNOWN_OPTION;
    case PARAMS_ERROR_UNWANTED_VALUE: return SAY_UNWANTED_VALUE;
    case PARAMS_ERROR_NOT_NUMBER: return SAY_NOT_NUMBER;
    case PARAMS_ERROR_NOT_BOOL: return SAY_NOT_BOOL;
    case PARAMS_ERROR_NOT_TEXT: return SAY_NOT_TEXT;
    case PARAMS_ERROR_RIVAL_CHOICES: return SAY_RIVAL_CHOICES;
    case PARAMS_ERROR_TOO_MANY: return SAY_TOO_MANY;
    case PARAMS_ERROR_UNKNOWN_GROUP: return SAY_UNKNOWN_GROUP;
    case PARAMS_ERROR_HELP_WANTED: break;
    }
    return SAY_SEE_HELP;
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
    int is_for_name = e->kind == PARAMS_ERROR_UNKNOWN_OPTION || e->kind == PARAMS_ERROR_UNKNOWN_NAME || e->kind == PARAMS_ERROR_RENAMED;
    if (is_for_name && e->name_length > 0 && e->name[0] == '-' && e->suggestion[0] != '-')
        put(sink, "--param ");
    put(sink, e->suggestion);
}

/* With no option, the choices are the groups. */
static void put_choices(struct text_sink *sink, const struct option_row *o)
{
    for (int i = 0; i < (o != NULL ? o->choice_count : (int)SECTION_TOTAL); i++) {
        put(sink, i > 0 ? ", " : "");
        put(sink, o != NULL ? o->choices[i] : sections[i].group);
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
        put(sink, program_name);
    else if (equal(name, "min") && o != NULL)
        kinds[o->kind].format(sink, o, o->min);
    else if (equal(name, "max") && o != NULL)
        kinds[o->kind].format(sink, o, o->max);
    else if (equal(name, "range") && o != NULL && o->interval != NULL)
        put(sink, o->interval);
    else if (equal(name, "choices"))
        put_choices(sink, o);
    else if (equal(name, "limit"))
        put_integer(sink, e->kind == PARAMS_ERROR_TOO_MANY ? PARAMS_LIST_LIMIT : (int)MAX_SETTING_LENGTH);
}

int params_write_error(FILE *out, const struct params_error *error, const char *language)
{
    struct text_sink sink = to_stream(out);
    struct locale_chain chain;
    choose(&chain, language);
    put_filled(&sink, text_in(&chain, message_of(error)).chars, put_fact, error);
    if (error->suggestion != NULL && error->kind != PARAMS_ERROR_RENAMED) {
        put(&sink, " ");
        put_filled(&sink, text_in(&chain, SAY_SUGGESTION).chars, put_fact, error);
    }
    put(&sink, "\n");
    return ferror(out) ? -1 : 0;
}

int params_explain_error(const struct params_error *error, FILE *out, FILE *err, const char *language, int width)
{
    const char *const command[] = {"command", program_name, NULL};
    if (error->kind == PARAMS_ERROR_HELP_WANTED)
        return params_write_group_help(out, error->value, language, width) != 0;
    if (*program_name != '\0')
        fprintf(err, "%s: ", program_name);
    params_write_error(err, error, language);
    if (*program_name != '\0') {
        say(err, SAY_SEE_HELP, language, command);
        fputc('\n', err);
    }
    return 2;
}
