/* Finding texts, and filling them in. */

/* A text was measured when the code was generated. Its shape has one mark for
 * each code point, or is empty in the usual case that each takes one cell and
 * lines break at spaces only. */
struct measured_text {
    struct string_span chars;
    const char *shape;
};

static struct measured_text text_in(const struct locale_chain *chain, int id)
{
    struct measured_text text = {{"", 0}, ""};
    for (int i = 0; i < chain->count && text.chars.length == 0; i++) {
        const char *line = chain->items[i]->texts[id];
        if (line != NULL) {
            text.chars = span_of(line, strcspn(line, "\t"));
            text.shape = line + text.chars.length + (line[text.chars.length] == '\t');
        }
    }
    return text;
}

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
        struct string_span character = span_of(s.start + i, greatest(size, 1));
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

typedef void placeholder_writer(struct text_sink *sink, struct string_span name, const void *facts);

/* Writes a message with each {name} replaced. A brace that is doubled stands for itself. */
static void put_filled(struct text_sink *sink, struct string_span message, placeholder_writer *put_placeholder, const void *facts)
{
    for (;;) {
        struct string_span plain = before(message, "{}");
        if (plain.length + 1 >= message.length) {
            put_span(sink, message);
            return;
        }
        put_span(sink, plain);
        message = skipping(message, plain.length);
        if (message.start[1] == message.start[0]) {
            put_char(sink, message.start[0]);
            message = skipping(message, 2);
        } else {
            put_placeholder(sink, before(skipping(message, 1), "}"), facts);
            message = after(skipping(message, 1), "}");
        }
    }
}

/* The facts are pairs of a name and a value, and then NULL. A message has two
 * more placeholders, for a newline and a tab. */
static void put_paired(struct text_sink *sink, struct string_span name, const void *facts)
{
    if (equal(name, "\\n"))
        put_char(sink, '\n');
    if (equal(name, "\\t"))
        put_char(sink, '\t');
    for (const char *const *pair = (const char *const *)facts; pair[0] != NULL; pair += 2) {
        if (equal(name, pair[0]) && pair[1] != NULL)
            put_printable(sink, whole(pair[1]), (size_t)-1);
    }
}

static int say(FILE *out, int id, const char *language, const char *const *pairs)
{
    struct text_sink sink = to_stream(out);
    struct locale_chain chain;
    choose(&chain, language);
    put_filled(&sink, text_in(&chain, id).chars, put_paired, pairs);
    return ferror(out) ? -1 : 0;
}
