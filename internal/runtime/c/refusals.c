/* Refusing what is unknown, with a guess at what was meant. */

static int refuse_name(struct params_error *e, struct string_span name, const char *text, enum spelling_form wanted)
{
    const struct spelling_row *other = named(e->node_, name); /* an option, but not one that --param sets */
    refuse(e, PARAMS_ERROR_UNKNOWN_OPTION, NULL, name, text);
    /* paramcat:only params */
    e->kind = PARAMS_ERROR_UNKNOWN_NAME;
    /* paramcat:only params */
    e->form_ = FORM_PARAM;
    if (name.length + 1 + strlen(text) > MAX_SETTING_LENGTH)
        e->kind = PARAMS_ERROR_TOO_LONG;
    else if (wanted == FORM_PARAM && other != NULL)
        e->suggestion = way_to_type(e->node_, other->text)->text;
    else
        consider_names(e, name, wanted);
    /* paramcat:only retired */
    explain_retirement(e);
    return -1;
}

/* Prefers an option that starts as the user's does. One letter is too little to
 * go by, and a user who turns something off does not mean to turn it on. */
static const char *suggest_option(struct params_error *e, struct string_span name)
{
    const struct spelling_row *parameter = find(e->node_, skipping(name, strspn(name.start, "-")));
    int turns_off = is_prefix_of(whole("--no-"), name.start);
    if (parameter != NULL && parameter->form == FORM_PARAM && is_suggestible(e->node_, parameter))
        return parameter->text;
    FOR_EACH_SPELLING(s, e->node_) {
        int is_opposite = turns_off && strstr(s->text, "no-") == NULL;
        if (s->text[0] != '-' || LESSER(name.length, strlen(s->text)) <= LETTER_LENGTH || is_opposite || !is_suggestible(e->node_, s))
            continue;
        if (is_prefix_of(name, s->text))
            return s->text;
        consider(e, name, s->text);
    }
    return e->suggestion;
}
