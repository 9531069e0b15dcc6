/* Returns the one-dash word that an argument is or starts with, or NULL. */
static const struct spelling_row *find_word(int node, const char *arg)
{
    size_t length = strcspn(arg, "=");
    int has_value = arg[length] == '=';
    const struct spelling_row *s = find(node, span_of(arg, length));
    if (s != NULL && (s->form == FORM_LONG || (s->form == FORM_BARE && !has_value)))
        return s;
    s = has_value ? find(node, span_of(arg, length + 1)) : NULL;
    if (s != NULL && s->form == FORM_WORD)
        return s;
    for (length = LESSER(strlen(arg), MAX_NAME_LENGTH + 2); length > 1; length--) {
        s = find(node, span_of(arg, length));
        if (s != NULL && (s->form == FORM_JOINED || s->form == FORM_SUFFIX))
            return s;
    }
    return NULL;
}

/* Tells whether an argument is a one-dash word, or may be a slip for one. Then
 * -host is never taken for -h with the value "ost". */
static int resembles_word(int node, const char *argument)
{
    const size_t letters_per_slip = 4;
    struct string_span arg = before(whole(argument), "=");
    if (arg.length <= LETTER_LENGTH)
        return 0;
    FOR_EACH_SPELLING(s, node) {
        struct string_span word = span_of(s->text, strcspn(s->text, "="));
        size_t shared = LESSER(arg.length, word.length), slips = (word.length - 1) / letters_per_slip;
        if (word.length <= LETTER_LENGTH || word.start[0] != '-' || word.start[1] == '-' || equal(word, digits_flag))
            continue;
        if (shared > letters_per_slip && strncmp(arg.start, word.start, shared) == 0 && is_visible(node, s))
            return 1;
        if (arg.length <= LONGEST_WORD && edits(arg, word, slips) <= slips && is_visible(node, s))
            return 1;
    }
    return 0;
}

/* Refuses a word that lacks its value or has one too many, and otherwise returns 0. */
static int refuse_misused_word(struct params_error *e, const char *arg)
{
    struct string_span name = before(whole(arg), "=");
    char with_sign[MAX_NAME_LENGTH + 8];
    const struct spelling_row *s = find(e->node_, name);
    if (arg[name.length] == '=')
        return s != NULL ? refuse(e, PARAMS_ERROR_UNWANTED_VALUE, s, name, arg + name.length + 1) : 0;
    snprintf(with_sign, sizeof with_sign, "%.*s=", MAX_NAME_LENGTH + 4, arg);
    s = find(e->node_, whole(with_sign));
    if (s == NULL)
        return 0;
    refuse(e, PARAMS_ERROR_MISSING_VALUE, s, name, "");
    e->suggestion = s->text; /* the value may be in the next argument */
    return -1;
}
