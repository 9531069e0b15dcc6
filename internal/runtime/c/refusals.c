static int is_suggestible(int level, const struct spelling_row *s)
{
    return find(level, whole(s->text)) == s && !(s->traits & IS_ALIAS) && (s->option < 0 || !(options[s->option].traits & IS_HIDDEN));
}

/* Refuses the name in a setting. */
static int refuse_name(struct params_error *e, struct string_span name, const char *text, enum spelling_form wanted)
{
    struct word_search nearby = search_for(name);
    const struct spelling_row *other = named(e->level_, name); /* an option, but not one that --param sets */
    refuse(e, PARAMS_ERROR_UNKNOWN_OPTION, NULL, name, text);
    /* paramcat:only params */
    e->kind = PARAMS_ERROR_UNKNOWN_NAME;
    /* paramcat:only params */
    e->is_option_ = 0;
    for (const struct spelling_row *s = spellings; s->text != NULL; s++) {
        if (is_suggestible(e->level_, s) && (s->form == FORM_PARAM || s->form == wanted))
            consider(&nearby, s->text);
    }
    if (name.length + 1 + strlen(text) > MAX_SETTING_LENGTH)
        e->kind = PARAMS_ERROR_TOO_LONG;
    else
        e->suggestion = other != NULL ? way_to_type(e->level_, other) : nearby.nearest;
    /* paramcat:only retired */
    explain_retirement(e);
    return -1;
}

/* Prefers an option that starts as the user's does. One letter is too little to
 * go by, and a user who turns something off does not mean to turn it on. */
static const char *suggest_option(int level, struct string_span name)
{
    struct word_search nearby = search_for(name);
    int turns_off = is_prefix_of(whole("--no-"), name.start);
    for (const struct spelling_row *s = spellings; s->text != NULL && name.length > LETTER_LENGTH; s++) {
        int is_opposite = turns_off && strstr(s->text, "no-") == NULL;
        if (!is_suggestible(level, s) || s->text[0] != '-' || strlen(s->text) <= LETTER_LENGTH || is_opposite)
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
    /* paramcat:only params */
    const struct spelling_row *parameter = find(e->level_, skipping(name, strspn(arg, "-")));
    refuse(e, PARAMS_ERROR_UNKNOWN_OPTION, NULL, name, after(whole(arg), "=").start);
    e->suggestion = suggest_option(e->level_, name);
    /* paramcat:only params */
    if (parameter != NULL && parameter->form == FORM_PARAM)
        e->suggestion = parameter->text;
    /* paramcat:only retired */
    explain_retirement(e);
    return -1;
}
