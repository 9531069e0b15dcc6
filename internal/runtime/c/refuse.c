/* Filling in errors. Each function that does so returns -1. */

static const struct params_error no_error = {(enum params_error_kind)ACCEPTED};

/* The spelling is NULL where there is no option to speak of. */
static int refuse(struct params_error *e, int kind, const struct spelling_row *s, struct string_span name, const char *text)
{
    e->kind = (enum params_error_kind)kind;
    e->name = name.start;
    e->name_length = s != NULL && s->form == FORM_WORD ? before(name, "=").length : name.length;
    e->value = text;
    e->suggestion = NULL;
    e->option_ = s != NULL && s->option >= 0 ? s->option : (int)NO_OPTION;
    /* paramcat:only secrets */
    if (e->option_ != NO_OPTION && (options[e->option_].traits & IS_SECRET) && *text != '\0')
        e->value = "***";
    e->form_ = (int)(s != NULL ? s->form : FORM_NAME);
    return -1;
}

/* Returns what a user writes for an option, in the way of an origin. */
static const char *called(int origin, const char *name, const char *variable, const char *flag)
{
    if (origin == PARAMS_SET_BY_COMMAND_LINE)
        return flag;
    return origin == PARAMS_SET_BY_ENVIRONMENT && variable != NULL ? variable : name;
}

/* Adds to an error how an origin gave an option: after a prefix, or in a line. */
static void place_error(struct params_error *e, const struct params *p, int origin, int line)
{
    if (origin == PARAMS_SET_BY_ENVIRONMENT)
        e->prefix_ = p->prefix_;
    if (origin == PARAMS_SET_BY_FILE)
        e->line = line;
    /* paramcat:only settings-file */
    if (origin == PARAMS_SET_BY_FILE)
        e->file = p->file_;
}

static int hand_over(const struct params_error *e, struct params_error *error)
{
    if (error != NULL)
        *error = *e;
    return -1;
}

/* Takes the kind of error that reading a value gave. */
static int refuse_value(struct params_error *e, int kind, const struct spelling_row *s, struct string_span name, const char *text)
{
    if (*text == '\0' && s->form != FORM_OPERAND)
        return refuse(e, PARAMS_ERROR_MISSING_VALUE, s, name, text);
    refuse(e, kind, s, name, text);
    /* paramcat:only enums|sets */
    for (int i = 0; kind == PARAMS_ERROR_UNKNOWN_VALUE && options[s->option].choices[i] != NULL; i++)
        consider(e, whole(e->value), options[s->option].choices[i]);
    /* paramcat:only bools */
    if (kind == PARAMS_ERROR_NOT_BOOL) {
        consider(e, whole(e->value), "true");
        consider(e, whole(e->value), "false");
    }
    /* paramcat:only intervals */
    if (kind == PARAMS_ERROR_OUT_OF_RANGE && options[s->option].range->interval != NULL && e->english_ == NULL)
        e->english_ = SAY_OUTSIDE_INTERVAL;
    /* paramcat:only named-operands */
    if (s->form == FORM_OPERAND)
        e->english_ = SAY_BAD_VALUE;
    return -1;
}

static int request_help(struct params_error *e, const char *name, const char *group)
{
    if (*group == '\0' || section_named(e->node_, group) != NULL || documented_option(e->node_, group) != NO_OPTION)
        return refuse(e, PARAMS_ERROR_HELP_WANTED, NULL, whole(name), group);
    refuse(e, PARAMS_ERROR_UNKNOWN_GROUP, NULL, whole(name), group);
    for (const struct section_row *s = nodes[e->node_].sections; s->group != NULL; s++)
        consider(e, whole(group), s->group);
    consider_names(e, whole(group), FORM_NAME);
    return -1;
}
