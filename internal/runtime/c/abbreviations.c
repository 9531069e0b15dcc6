static int mean_alike(const struct spelling_row *a, const struct spelling_row *b)
{
    /* paramcat:only bundles */
    if ((a->traits & GOES_ON) != (b->traits & GOES_ON) || ((a->traits & GOES_ON) && !mean_alike(a + 1, b + 1)))
        return 0;
    return a->option == b->option && a->form == b->form && strcmp(a->implies, b->implies) == 0;
}

/* Returns the first spelling from s on that starts with a name, or NULL. */
static const struct spelling_row *next_candidate(int level, struct string_span name, const struct spelling_row *s)
{
    for (; s->text != NULL && is_prefix_of(name, s->text); s++) {
        if (find(level, whole(s->text)) == s)
            return s;
    }
    return NULL;
}

/* As in glibc, a name may fit several spellings if they all mean the same. */
static int is_ambiguous(int level, struct string_span name)
{
    const struct spelling_row *first = next_candidate(level, name, search(name));
    const struct spelling_row *other = first;
    while (other != NULL && mean_alike(first, other))
        other = next_candidate(level, name, other + 1);
    return other != NULL;
}

static void put_candidates(struct text_sink *sink, int level, struct string_span name)
{
    const char *separator = "";
    for (const struct spelling_row *s = next_candidate(level, name, search(name)); s != NULL; s = next_candidate(level, name, s + 1)) {
        put(sink, separator);
        put(sink, s->text);
        separator = ", ";
    }
}
