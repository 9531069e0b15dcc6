/* Writing errors. */

/* Returns the size of the UTF-8 character that starts s, or 0 if it is
 * malformed or a control character. */
static size_t printable_size(struct span s)
{
    const unsigned long smallest[] = {0, 0, 0xA0, 0x800, 0x10000};
    unsigned long c = (unsigned char)s.start[0];
    size_t size = c >= 0xF8 ? 0 : c >= 0xF0 ? 4 : c >= 0xE0 ? 3 : c >= 0xC0 ? 2 : 0;
    if (size == 0 || size > s.length)
        return c >= 0x20 && c < 0x7F;
    c &= 0x7Fu >> size;
    for (size_t i = 1; i < size; i++) {
        unsigned long next = (unsigned char)s.start[i];
        if ((next & 0xC0) != 0x80)
            return 0;
        c = c << 6 | (next & 0x3F);
    }
    return c >= smallest[size] && c <= 0x10FFFF && (c < 0xD800 || c > 0xDFFF) ? size : 0;
}

/* Shortens what a user typed, and escapes what a terminal would obey. */
static void write_printable(FILE *out, struct span s)
{
    for (size_t i = 0; i < s.length;) {
        size_t size = printable_size(span_of(s.start + i, s.length - i));
        if (i >= MAX_NAME_LENGTH) {
            fputs("...", out);
            return;
        }
        if (size == 0)
            fprintf(out, "\\x%02x", (unsigned)(unsigned char)s.start[i]);
        else
            fwrite(s.start + i, 1, size, out);
        i += size > 0 ? size : 1;
    }
}

static void write_placeholder(FILE *out, struct span name, const struct params_error *e)
{
    int index = find(span_of(e->name, e->name_length));
    const struct parameter *p = &parameters[index < 0 ? 0 : index];
    if (equal(name, "name"))
        write_printable(out, span_of(e->name, e->name_length));
    else if (equal(name, "value"))
        write_printable(out, whole(e->value));
    else if (equal(name, "suggestion") && e->suggestion != NULL)
        fputs(e->suggestion, out);
    else if (equal(name, "min"))
        fprintf(out, "%d", p->min);
    else if (equal(name, "max"))
        fprintf(out, "%d", p->max);
    else if (equal(name, "limit"))
        fprintf(out, "%d", (int)MAX_SETTING_LENGTH);
    else if (equal(name, "choices") && p->values != NULL)
        for (int i = 0; i <= p->max; i++)
            fprintf(out, "%s%s", i > 0 ? ", " : "", p->values[i]);
}

static void write_message(FILE *out, const struct chain *chain, int id, const struct params_error *e)
{
    struct span rest = whole("");
    for (int i = 0; i < chain->count && rest.length == 0; i++)
        rest = whole(chain->items[i]->messages[id]);
    while (rest.length > 0) {
        struct span before = rest, name = cut(&before, "{");
        rest = cut(&name, "}");
        fwrite(before.start, 1, before.length, out);
        write_placeholder(out, name, e);
    }
}

int params_write_error(FILE *out, const struct params_error *error, const char *language)
{
    struct chain chain;
    choose(&chain, language);
    write_message(out, &chain, (int)error->kind - PARAMS_ERROR_MISSING_ARGUMENT, error);
    if (error->suggestion != NULL && error->kind != PARAMS_ERROR_RENAMED) {
        fputc(' ', out);
        write_message(out, &chain, MESSAGE_SUGGESTION, error);
    }
    fputc('\n', out);
    return ferror(out) ? -1 : 0;
}
