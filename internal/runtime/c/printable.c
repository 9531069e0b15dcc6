/* Making what a user typed safe to show. */

/* Returns the size of the UTF-8 character that starts s, or 0 if it is malformed. */
static size_t character_size(struct string_span s)
{
    static const unsigned long smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned long c = (unsigned char)s.start[0];
    size_t size = 0;
    while (size < 8 && (c & (0x80u >> size)))
        size++;
    if (size == 0)
        return 1;
    if (size == 1 || size > 4 || size > s.length)
        return 0;
    c &= 0x7Fu >> size;
    for (size_t i = 1; i < size; i++) {
        unsigned long next = (unsigned char)s.start[i];
        if ((next & 0xC0) != 0x80)
            return 0;
        c = c << 6 | (next & 0x3F);
    }
    return c >= smallest[size] && c <= 0x10FFFF && (c < 0xD800 || c > 0xDFFF) ? size : 0;
}

static int is_control(const char *character)
{
    unsigned char first = (unsigned char)character[0];
    return first < 0x20 || first == 0x7F || (first == 0xC2 && (unsigned char)character[1] < 0xA0);
}

static void put_escaped(struct text_sink *sink, struct string_span bytes)
{
    static const char hex[] = "0123456789abcdef";
    for (size_t i = 0; i < bytes.length; i++) {
        put(sink, "\\x");
        put_char(sink, hex[(unsigned char)bytes.start[i] >> 4]);
        put_char(sink, hex[(unsigned char)bytes.start[i] & 15]);
    }
}

/* Escapes what a terminal would obey, and cuts the text off after about so many bytes. */
static void put_printable(struct text_sink *sink, struct string_span s, size_t most)
{
    for (size_t i = 0; i < s.length;) {
        size_t size = character_size(skipping(s, i));
        struct string_span character = span_of(s.start + i, GREATER(size, 1));
        if (i >= most) {
            put(sink, "...");
            return;
        }
        if (size == 0 || is_control(character.start))
            put_escaped(sink, character);
        else
            put_span(sink, character);
        i += character.length;
    }
}
