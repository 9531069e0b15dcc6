/* Finding texts, and filling them in. */

/* Returns the translation of some English in a list, or NULL. */
static const char *translation_in(const struct translation_row *list, const char *english)
{
    while (list->english != NULL && strcmp(list->english, english) != 0)
        list++;
    return list->text;
}

static const char *phrase_in(const struct locale_chain *chain, const char *english)
{
    for (int i = 0; i < chain->count; i++) {
        const char *text = translation_in(chain->items[i]->phrases, english);
        if (text != NULL)
            return text;
    }
    return english;
}

static struct help_row row_in(const struct locale_chain *chain, int option)
{
    struct help_row row = chain->items[0]->rows[option];
    /* paramcat:only languages */
    for (int i = 1; i < chain->count; i++) {
        const struct help_row *next = &chain->items[i]->rows[option];
        row.usage = *row.usage != '\0' ? row.usage : next->usage;
        row.help = *row.help != '\0' ? row.help : next->help;
        row.details = *row.details != '\0' ? row.details : next->details;
    }
    return row;
}

static struct locale_chain chain_for(const char *language)
{
    struct locale_chain chain = {{NULL}, 0};
    (void)language; /* there may be only English */
    /* paramcat:only languages */
    add_languages(&chain, language != NULL ? language : params_language_from_env());
    chain.items[chain.count] = &locales[0];
    chain.count++;
    return chain;
}

/* A text of help was measured when the code was generated. */
struct measured_text {
    struct string_span chars;
    /* The shape has one mark for each code point. It is empty in the usual case
     * that each takes one cell and lines break at spaces only. */
    /* paramcat:only shapes */
    const char *shape;
};

static struct measured_text measured(const char *stored)
{
    struct measured_text text;
    text.chars = span_of(stored, strcspn(stored, "\t\n"));
    /* paramcat:only shapes */
    text.shape = stored[text.chars.length] == '\t' ? stored + text.chars.length + 1 : "";
    return text;
}

/* A point between two characters of a text. */
struct text_place {
    size_t bytes, code_points;
    int cells;
};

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
