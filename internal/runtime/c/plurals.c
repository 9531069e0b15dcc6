/* paramcat:only plurals */

#define FORM_SEPARATOR "\037"

struct counted_facts {
    int count;
    const char *const *pairs;
};

static void put_counted(struct text_sink *sink, struct string_span name, const void *facts)
{
    const struct counted_facts *counted = (const struct counted_facts *)facts;
    if (equal(name, "count"))
        put_integer(sink, counted->count);
    else
        put_paired(sink, name, counted->pairs);
}

/* Returns one of the forms of a text, or nothing if it has too few. */
static struct string_span form_of(const char *text, unsigned long long form)
{
    struct string_span rest = whole(text);
    for (; form > 0 && rest.length > 0; form--)
        rest = after(rest, FORM_SEPARATOR);
    return before(rest, FORM_SEPARATOR);
}

/* Writes a plural, whose English is its two forms. */
static int say_counted(FILE *out, const char *language, const char *english, int count, const char *const *pairs)
{
    struct text_sink sink = {out};
    struct locale_chain chain = chain_for(language);
    struct counted_facts facts = {count, pairs};
    unsigned long long n = (unsigned long long)llabs(count);
    struct string_span form = whole("");
    for (int i = chain.count - 1; i >= 0; i--) {
        const char *text = translation_in(chain.items[i]->messages, english);
        if (text != NULL)
            form = form_of(text, chain.items[i]->plural_form(n));
    }
    put_filled(&sink, form.length > 0 ? form : form_of(english, n != 1), put_counted, &facts);
    return ferror(out) ? -1 : 0;
}
