static const char *next_string(const char *string)
{
    return string + strlen(string) + 1;
}

static const char *translation_in(const char *list, const char *english)
{
    while (*list != '\0' && strcmp(list, english) != 0)
        list = next_string(next_string(list));
    return *list != '\0' ? next_string(list) : NULL;
}

static const char *phrase_in(const struct locale_chain *chain, const char *english)
{
    (void)chain; /* the English may be all there is */
    /* paramcat:only languages|shapes */
    for (int i = 0; i < chain->count; i++) {
        const char *text = translation_in(chain->items[i]->phrases, english);
        if (text != NULL)
            return text;
    }
    return english;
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

struct help_row {
    struct measured_text usage, help, details;
};

/* Returns one of a row's three texts, from the first language that has it. */
static struct measured_text text_in(const struct locale_chain *chain, int id, int column)
{
    const char *text = "";
    for (int i = 0; i < chain->count && *text == '\0'; i++) {
        const void *rows = chain->items[i]->rows;
        text = (const char *)rows + ((const unsigned *)rows)[id];
        for (int skipped = 0; skipped < column; skipped++)
            text = next_string(text);
    }
    return measured(text);
}

static struct help_row row_in(const struct locale_chain *chain, int id)
{
    struct help_row row = {text_in(chain, id, 0), text_in(chain, id, 1), text_in(chain, id, 2)};
    return row;
}

typedef void placeholder_writer(struct text_sink *sink, struct string_span name, const void *facts);

/* Writes a message with each {name} replaced. A brace that is doubled stands for itself. */
static void put_filled(struct text_sink *sink, struct string_span message, placeholder_writer *put_placeholder, const void *facts)
{
    for (size_t brace = before(message, "{}").length; brace + 1 < message.length; brace = before(message, "{}").length) {
        struct string_span rest = skipping(message, brace + 1);
        size_t doubled = *rest.start == message.start[brace];
        put_span(sink, span_of(message.start, brace + doubled));
        if (!doubled)
            put_placeholder(sink, before(rest, "}"), facts);
        message = doubled ? skipping(rest, 1) : after(rest, "}");
    }
    put_span(sink, message);
}
