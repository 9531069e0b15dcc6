/* Refusing what is unknown, with a guess at what was meant. */

/* Refuses the name in a setting. */
static int refuse_name(struct params_error *e, struct string_span name, const char *text, enum spelling_form wanted)
{
    struct word_search nearby = search_for(name);
    const struct spelling_row *other = named(e->node_, name); /* an option, but not one that --param sets */
    refuse(e, PARAMS_ERROR_UNKNOWN_OPTION, NULL, name, text);
    /* paramcat:only params */
    e->kind = PARAMS_ERROR_UNKNOWN_NAME;
    /* paramcat:only params */
    e->form_ = FORM_PARAM;
    FOR_EACH_SPELLING(s, e->node_) {
        if ((s->form == FORM_PARAM || s->form == wanted) && is_suggestible(e->node_, s))
            consider(&nearby, s->text);
    }
    if (name.length + 1 + strlen(text) > MAX_SETTING_LENGTH)
        e->kind = PARAMS_ERROR_TOO_LONG;
    else
        e->suggestion = wanted == FORM_PARAM && other != NULL ? way_to_type(e->node_, other->text)->text : nearby.nearest;
    /* paramcat:only retired */
    explain_retirement(e);
    return -1;
}

/* Prefers an option that starts as the user's does. One letter is too little to
 * go by, and a user who turns something off does not mean to turn it on. */
static const char *suggest_option(int node, struct string_span name)
{
    struct word_search nearby = search_for(name);
    const struct spelling_row *parameter = find(node, skipping(name, strspn(name.start, "-")));
    int turns_off = is_prefix_of(whole("--no-"), name.start);
    if (parameter != NULL && parameter->form == FORM_PARAM)
        return parameter->text;
    FOR_EACH_SPELLING(s, node) {
        int is_opposite = turns_off && strstr(s->text, "no-") == NULL;
        if (s->text[0] != '-' || LESSER(name.length, strlen(s->text)) <= LETTER_LENGTH || is_opposite || !is_suggestible(node, s))
            continue;
        if (is_prefix_of(name, s->text))
            return s->text;
        consider(&nearby, s->text);
    }
    return nearby.nearest;
}

/* Refuses an argument that starts with a dash. */
static int refuse_option(struct params_error *e, const char *arg)
{
    struct string_span name = before(whole(arg), "=");
    refuse(e, PARAMS_ERROR_UNKNOWN_OPTION, NULL, name, after(whole(arg), "=").start);
    e->suggestion = suggest_option(e->node_, name);
    /* paramcat:only retired */
    explain_retirement(e);
    if (e->kind == PARAMS_ERROR_UNKNOWN_OPTION && e->suggestion == NULL && reads_as_letters(e->node_, arg))
        return refuse_letter(e, arg);
    return -1;
}
