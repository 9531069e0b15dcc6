/* Returns the size of the UTF-8 character that starts s, or 0 if it is malformed. */
static size_t character_size(struct string_span s)
{
    const unsigned char *c = (const unsigned char *)s.start;
    size_t size = *c < 0x80 ? 1 : *c < 0xC2 || *c > 0xF4 ? 0 : *c < 0xE0 ? 2 : *c < 0xF0 ? 3 : 4;
    /* The second byte rules out a longer form than is needed, a surrogate, and what is past U+10FFFF. */
    int least = *c == 0xE0 ? 0xA0 : *c == 0xF0 ? 0x90 : 0x80;
    int most = *c == 0xED ? 0x9F : *c == 0xF4 ? 0x8F : 0xBF;
    for (size_t i = 1; i < size; i++) {
        if (i >= s.length || (c[i] & 0xC0) != 0x80 || c[1] < least || c[1] > most)
            return 0;
    }
    return size;
}

static int is_control(const char *character)
{
    unsigned char first = (unsigned char)character[0];
    return first < 0x20 || first == 0x7F || (first == 0xC2 && (unsigned char)character[1] < 0xA0);
}

/* Writes to a stream. It escapes what a terminal would obey, and cuts the text off after about so many bytes. */
static void put_printable(struct text_sink *sink, struct string_span s, size_t most)
{
    size_t i = 0;
    while (i < s.length && i < most) {
        size_t size = character_size(skipping(s, i));
        size_t end = i + GREATER(size, 1);
        if (size > 0 && !is_control(s.start + i)) {
            put_span(sink, span_of(s.start + i, size));
            i = end;
        }
        for (; i < end; i++)
            fprintf(sink->stream, "\\x%02x", (unsigned char)s.start[i]);
    }
    put(sink, i < s.length ? "..." : "");
}
