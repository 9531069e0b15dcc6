static int mean_alike(const struct spelling_row *a, const struct spelling_row *b)
{
    if ((a->traits & GOES_ON) != (b->traits & GOES_ON) || ((a->traits & GOES_ON) && !mean_alike(a + 1, b + 1)))
        return 0;
    return a->option == b->option && a->form == b->form && strcmp(a->implies, b->implies) == 0;
}

/* Returns the spelling that a name is short for, or NULL. As in glibc, it may fit several if they all mean the same. */
static const struct spelling_row *spelling_starting_with(int node, struct string_span name)
{
    const struct spelling_row *first = NULL;
    FOR_EACH_SPELLING(s, node) {
        if (!is_prefix_of(name, s->text) || !is_visible(node, s))
            continue;
        if (first == NULL)
            first = s;
        if (!mean_alike(first, s))
            return NULL;
    }
    return first;
}

/* Writes what help shows of the spellings that start with a name, and tells whether there are any. */
static int put_candidates(struct text_sink *sink, int node, struct string_span name)
{
    size_t start = sink->length;
    FOR_EACH_SPELLING(s, node) {
        if (is_prefix_of(name, s->text) && is_suggestible(node, s))
            put_item(sink, start, s->text);
    }
    return sink->length > start;
}

/* Returns the only choice of an enum that starts with a text, or else the text. */
static const char *choice_starting_with(const struct option_row *o, const char *text)
{
    const char *only = NULL;
    struct any_value ignored;
    if (!is_kind(o, "enum") || *text == '\0' || o->kind->parse(o, text, &ignored) == ACCEPTED)
        return text;
    for (const char *const *choice = o->choices; *choice != NULL; choice++) {
        if (!is_prefix_of(whole(text), *choice))
            continue;
        if (only != NULL)
            return text;
        only = *choice;
    }
    return only != NULL ? only : text;
}
