struct text_sink {
    FILE *stream; /* comes first, so that {stream} is a sink; or else NULL */
    char *buffer;
    size_t size;
    size_t length; /* of all that was written, even if it did not fit */
};

static struct text_sink to_buffer(char *buffer, size_t size)
{
    struct text_sink sink = {NULL, buffer, size, 0};
    if (size > 0)
        buffer[0] = '\0';
    return sink;
}

static void put_span(struct text_sink *sink, struct string_span s)
{
    size_t start = sink->length;
    sink->length += s.length;
    /* paramcat:only unicode */
    if (sink->stream != NULL && write_to_console(sink->stream, s))
        return;
    if (sink->stream != NULL) {
        fwrite(s.start, 1, s.length, sink->stream);
    } else if (start < sink->size) {
        size_t count = LESSER(s.length, sink->size - start - 1);
        memcpy(sink->buffer + start, s.start, count);
        sink->buffer[start + count] = '\0';
    }
}

static void put(struct text_sink *sink, const char *string)
{
    put_span(sink, whole(string));
}

static void put_integer(struct text_sink *sink, long long n)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%lld", n);
    put(sink, digits);
}

/* Adds to a list with commas, which began when the sink had some length. */
static void put_item(struct text_sink *sink, size_t start, const char *item)
{
    put(sink, sink->length > start ? ", " : "");
    put(sink, item);
}
