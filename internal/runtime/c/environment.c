/* paramcat:only variables */

/* Writes the start of a variable's name. A prefix that is NULL or empty gives nothing. */
static void put_prefix(struct text_sink *sink, const char *prefix)
{
    if (prefix == NULL || *prefix == '\0')
        return;
    put(sink, prefix);
    put(sink, prefix[strlen(prefix) - 1] != '_' ? "_" : "");
}

/* Passes over the commands that were not chosen, once that is known. */
static int set_from_variable(struct params *p, int owner, const char *name, const char *variable, struct params_error *e)
{
    char prefixed[2 * MAX_NAME_LENGTH + 2];
    struct text_sink sink = to_buffer(prefixed, sizeof prefixed);
    const char *text;

    if (variable == NULL || !may_choose(p, owner))
        return 0;
    put_prefix(&sink, e->prefix_);
    put(&sink, variable);
    text = sink.length < sizeof prefixed ? getenv(prefixed) : NULL;
    if (text == NULL || *text == '\0')
        return 0;
    /* paramcat:only retired */
    if (named(ROOT_NODE, whole(name)) == NULL) {
        refuse_name(e, whole(name), "", FORM_NAME);
        e->name = variable;
        e->name_length = strlen(variable);
        if (e->kind == PARAMS_ERROR_RENAMED)
            e->suggestion = options[named(ROOT_NODE, whole(e->suggestion))->option].variable;
        return -1;
    }
    return set_text(p, named(ROOT_NODE, whole(name)), whole(variable), text, PARAMS_SET_BY_ENVIRONMENT, e);
}

int params_set_from_env(struct params *p, const char *prefix, struct params_error *error)
{
    struct params changed = *p;
    struct params_error e = no_error;
    e.prefix_ = prefix;
    /* paramcat:only retired|deprecated */
    for (const struct retired_row *r = retired_names; r->name != NULL; r++) { /* these come first, so that a new variable wins */
        int is_own = r->option != NO_OPTION && strcmp(options[r->option].name, r->name) == 0;

        if (!is_own && set_from_variable(&changed, r->node, r->name, r->variable, &e) != 0)
            return hand_over(&e, error);
    }
    for (const struct option_row *o = options; o->name != NULL; o++) {
        if (set_from_variable(&changed, o->node, o->name, o->variable, &e) != 0)
            return hand_over(&e, error);
    }
    /* paramcat:only places */
    snprintf(changed.prefix_, sizeof changed.prefix_, "%s", prefix != NULL ? prefix : "");
    *p = changed;
    return settle(p);
}
