/* The facts are pairs of a name and a value, and then NULL. */
static void put_paired(struct text_sink *sink, struct string_span name, const void *facts)
{
    for (const char *const *pair = (const char *const *)facts; pair[0] != NULL; pair += 2) {
        if (equal(name, pair[0]) && pair[1] != NULL)
            put_printable(sink, whole(pair[1]), (size_t)-1);
    }
}

static int say(FILE *out, const char *language, const char *english, const char *const *pairs)
{
    struct text_sink sink = {out};
    struct locale_chain chain = chain_for(language);
    const char *text = NULL;
    for (int i = 0; i < chain.count && text == NULL; i++)
        text = translation_in(chain.items[i]->messages, english);
    put_filled(&sink, whole(text != NULL ? text : english), put_paired, pairs);
    return ferror(out) ? -1 : 0;
}
