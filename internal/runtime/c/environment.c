/* paramcat:only variables */

/* Settings from the environment. */

/* Writes the start of a variable's name. A prefix that is NULL or empty gives nothing. */
static void put_prefix(struct text_sink *sink, const char *prefix)
{
    if (prefix == NULL || *prefix == '\0')
        return;
    put(sink, prefix);
    put(sink, prefix[strlen(prefix) - 1] != '_' ? "_" : "");
}

/* Returns NULL unless a variable is set and not empty. It passes over the commands that were not chosen, once that is known. */
static const char *variable_for(const struct params *p, int owner, const char *prefix, const char *name)
{
    char variable[2 * MAX_NAME_LENGTH + 2];
    struct text_sink sink = to_buffer(variable, sizeof variable);
    const char *text;
    if (name == NULL || !may_choose(p, owner))
        return NULL;
    put_prefix(&sink, prefix);
    put(&sink, name);
    text = sink.length < sizeof variable ? getenv(variable) : NULL;
    return text != NULL && *text != '\0' ? text : NULL;
}

static int check_retired_variables(const struct params *p, struct params_error *e)
{
    for (const struct retired_row *r = retired_names; r->name != NULL; r++) {
        if (variable_for(p, r->node, e->prefix_, r->variable) == NULL)
            continue;
        refuse_name(e, whole(r->name), "", FORM_NAME);
        e->name = r->variable;
        e->name_length = strlen(r->variable);
        if (e->kind == PARAMS_ERROR_RENAMED)
            e->suggestion = r->new_variable;
        return -1;
    }
    return 0;
}

static int set_from_variable(struct params *p, int option, const char *name, const char *variable, struct params_error *e)
{
    const char *text = variable_for(p, options[option].node, e->prefix_, variable);

    return text != NULL ? set_text(p, named(ROOT_NODE, whole(name)), whole(variable), text, PARAMS_SET_BY_ENVIRONMENT, e) : 0;
}

int params_set_from_env(struct params *p, const char *prefix, struct params_error *error)
{
    struct params changed = *p;
    struct params_error e = no_error;
    e.prefix_ = prefix;
    /* paramcat:only retired */
    if (check_retired_variables(p, &e) != 0)
        return hand_over(&e, error);
    /* paramcat:only deprecated */
    for (const struct deprecation_row *d = deprecations; d < deprecations + LENGTH_OF(deprecations); d++) { /* first, so that the new variable wins */
        if (d->instead[0] != NULL && set_from_variable(&changed, d->option, d->old[0], d->old[1], &e) != 0)
            return hand_over(&e, error);
    }
    for (int i = 0; i < PARAMS_COUNT; i++) {
        if (set_from_variable(&changed, i, options[i].name, options[i].variable, &e) != 0)
            return hand_over(&e, error);
    }
    /* paramcat:only places */
    snprintf(changed.prefix_, sizeof changed.prefix_, "%s", prefix != NULL ? prefix : "");
    *p = changed;
    return settle(p);
}
