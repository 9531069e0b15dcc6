/* Settings from the environment. */

static void put_variable(struct text_sink *sink, const char *prefix, const char *name)
{
    size_t length = strlen(prefix);
    put(sink, prefix);
    if (length > 0 && prefix[length - 1] != '_')
        put(sink, "_");
    for (; *name != '\0'; name++) {
        if (*name == '-' || *name == '.')
            put_char(sink, '_');
        else
            put_char(sink, *name >= 'a' && *name <= 'z' ? (char)(*name - 'a' + 'A') : *name);
    }
}

static int set_from_variable(struct params *p, const char *prefix, const struct option_row *o, struct params_error *e)
{
    char variable[2 * MAX_NAME_LENGTH + 2];
    struct text_sink sink = to_buffer(variable, sizeof variable);
    const struct spelling_row *s = named(TOP_LEVEL, whole(o->name));
    const char *name = o->name;
    const char *text;
    /* paramcat:only pairs */
    name = o->variable;
    put_variable(&sink, prefix, name);
    text = sink.length < sizeof variable ? getenv(variable) : NULL;
    /* paramcat:only few-variables */
    if (o->traits & HAS_NO_VARIABLE)
        return 0;
    if (text == NULL || *text == '\0' || s == NULL)
        return 0;
    if (set_text(p, s, whole(variable), text, PARAMS_SET_BY_ENVIRONMENT, e) == 0)
        return 0;
    /* The buffer is about to go, so the error puts the variable together again. */
    e->name = name;
    e->name_length = strlen(name);
    e->prefix_ = prefix;
    return -1;
}

int params_set_from_env(struct params *p, const char *prefix, struct params_error *error)
{
    struct params changed = *p;
    struct params_error e = blank_error();
    for (int i = 0; i < PARAMS_COUNT; i++) {
        if (set_from_variable(&changed, prefix, &options[i], &e) != 0)
            return hand_over(&e, error);
    }
    return settle(p, &changed);
}
