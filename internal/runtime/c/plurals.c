/* paramcat:only plurals */

#define FORM_SEPARATOR "\037"

/* Returns one of the forms of a text, or nothing if it has too few. */
static struct string_span form_of(const char *text, unsigned long long form)
{
    struct string_span rest = whole(text);
    for (; form > 0 && rest.length > 0; form--)
        rest = after(rest, FORM_SEPARATOR);
    return before(rest, FORM_SEPARATOR);
}

/* Writes a plural, whose English is its two forms. The first pair is for the count, and lacks its value. */
static int say_counted(FILE *out, const char *language, const char *english, int count, const char **pairs)
{
    struct text_sink sink = {out};
    struct locale_chain chain = chain_for(language);
    char digits[32];
    unsigned long long n = (unsigned long long)llabs(count);
    struct string_span form = whole("");
    for (int i = chain.count - 1; i >= 0; i--) {
        const char *text = translation_in(chain.items[i]->messages, english);
        if (text != NULL)
            form = form_of(text, chain.items[i]->plural_form(n));
    }
    snprintf(digits, sizeof digits, "%d", count);
    pairs[1] = digits;
    put_filled(&sink, form.length > 0 ? form : form_of(english, n != 1), put_paired, pairs);
    return ferror(out) ? -1 : 0;
}
