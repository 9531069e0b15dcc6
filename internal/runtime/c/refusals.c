/* Filling in errors. Each function that does so returns -1. */

enum { MAX_NAME_LENGTH = 128, LETTER_LENGTH = 2 /* as in -o */ };

/* The spelling is NULL where there is no option to speak of. */
static int refuse(struct params_error *e, int kind, const struct spelling_row *s, struct string_span name, const char *text)
{
    e->kind = (enum params_error_kind)kind;
    e->name = name.start;
    e->name_length = before(name, "=").length;
    e->value = text;
    e->suggestion = NULL;
    e->option_ = s != NULL ? s->option : NO_OPTION;
    e->is_option_ = e->option_ != NO_OPTION && s->form != FORM_PARAM;
    e->prefix_ = NULL;
    if (kind == PARAMS_ERROR_UNKNOWN_VALUE) {
        struct word_search search = search_for(whole(text));
        for (int i = 0; i < options[e->option_].choice_count; i++)
            consider(&search, options[e->option_].choices[i]);
        e->suggestion = search.nearest;
    }
    if (kind == PARAMS_ERROR_NOT_BOOL) {
        struct word_search search = search_for(whole(text));
        consider(&search, "true");
        consider(&search, "false");
        e->suggestion = search.nearest;
    }
    return -1;
}

static const struct retired_row *retirement_of(struct string_span name)
{
    for (const struct retired_row *r = retired_names; r->name != NULL; r++) {
        if (equal(name, r->name))
            return r;
    }
    return NULL;
}

static int is_suggestible(const struct spelling_row *s)
{
    return !s->alias && (s->option == NO_OPTION || !(options[s->option].traits & TRAIT_HIDDEN));
}

/* Returns the way to type a named option, a word before a letter. */
static const char *first_spelling(struct string_span name)
{
    const struct spelling_row *own = named(name);
    const char *letter = NULL;
    for (const struct spelling_row *s = spellings; own != NULL && s->text != NULL; s++) {
        if (s->option != own->option || s->form == FORM_NAME)
            continue;
        if (strlen(s->text) > LETTER_LENGTH)
            return s->text;
        if (letter == NULL)
            letter = s->text;
    }
    return letter;
}

static int refuse_name(struct params_error *e, struct string_span name, const char *text, enum spelling_form wanted)
{
    const struct retired_row *retired = retirement_of(name);
    struct word_search search = search_for(name);
    refuse(e, HAS_PARAMETERS ? PARAMS_ERROR_UNKNOWN_NAME : PARAMS_ERROR_UNKNOWN_OPTION, NULL, name, text);
    e->is_option_ = !HAS_PARAMETERS;
    if (retired != NULL) {
        e->kind = retired->successor != NULL ? PARAMS_ERROR_RENAMED : PARAMS_ERROR_REMOVED;
        e->suggestion = retired->successor;
        return -1;
    }
    if (named(name) != NULL) { /* an option, but not one that --param sets */
        e->suggestion = first_spelling(name);
        return -1;
    }
    for (const struct spelling_row *s = spellings; s->text != NULL; s++) {
        if (is_suggestible(s) && (s->form == FORM_PARAM || s->form == wanted))
            consider(&search, s->text);
    }
    e->suggestion = search.nearest;
    return -1;
}

/* Prefers an option that starts as the user's does. One letter is too little to
 * go by, and one who turns something off does not mean to turn it on. */
static const char *suggest_option(struct string_span name)
{
    struct word_search search = search_for(name);
    int turns_off = is_prefix_of(whole("--no-"), name.start);
    for (const struct spelling_row *s = spellings; s->text != NULL && name.length > LETTER_LENGTH; s++) {
        int is_opposite = turns_off && strstr(s->text, "no-") == NULL;
        if (!is_suggestible(s) || is_name(s) || strlen(s->text) <= LETTER_LENGTH || is_opposite)
            continue;
        if (is_prefix_of(name, s->text))
            return s->text;
        consider(&search, s->text);
    }
    return search.nearest;
}

/* Returns the spelling that is a name and an '=', or NULL. */
static const struct spelling_row *word_with_value(struct string_span name)
{
    char word[MAX_NAME_LENGTH + 8];
    struct text_sink sink = to_buffer(word, sizeof word);
    put_span(&sink, name);
    put(&sink, "=");
    return sink.length < sizeof word ? find(whole(word)) : NULL;
}

static int refuse_option(struct params_error *e, const char *arg)
{
    struct string_span name = before(whole(arg), "=");
    struct string_span bare = skipping(name, strspn(arg, "-"));
    const char *text = after(whole(arg), "=").start;
    int has_value = arg[name.length] == '=';
    const struct spelling_row *misused = has_value ? find(name) : word_with_value(name);
    const struct spelling_row *parameter = named(bare);
    const struct retired_row *retired = retirement_of(bare);
    if (misused != NULL && has_value)
        return refuse(e, PARAMS_ERROR_UNWANTED_VALUE, misused, name, text);
    if (misused != NULL) {
        refuse(e, PARAMS_ERROR_MISSING_VALUE, misused, name, text);
        e->suggestion = misused->text; /* the value may be in the next argument */
        return -1;
    }
    refuse(e, PARAMS_ERROR_UNKNOWN_OPTION, NULL, name, text);
    e->is_option_ = 1;
    if (retired != NULL && retired->successor != NULL) {
        e->kind = PARAMS_ERROR_RENAMED;
        e->suggestion = first_spelling(whole(retired->successor));
    } else if (retired != NULL) {
        e->kind = PARAMS_ERROR_REMOVED;
    } else if (parameter != NULL && parameter->form == FORM_PARAM) {
        e->suggestion = parameter->text;
    } else {
        e->suggestion = suggest_option(name);
    }
    return -1;
}

static int ask_for_help(struct params_error *e, const char *name, const char *group)
{
    struct word_search search = search_for(whole(group));
    if (*group == '\0' || section_named(group) != NULL)
        return refuse(e, PARAMS_ERROR_HELP_WANTED, NULL, whole(name), group);
    refuse(e, PARAMS_ERROR_UNKNOWN_GROUP, NULL, whole(name), group);
    for (int i = 0; i < SECTION_TOTAL; i++)
        consider(&search, sections[i].group);
    e->suggestion = search.nearest;
    return -1;
}

static int hand_over(const struct params_error *e, struct params_error *error)
{
    if (error != NULL)
        *error = *e;
    return -1;
}
