static int parse_text(const struct option_row *o, const char *text, struct any_value *v)
{
    (void)o;
    v->text = text;
    return ACCEPTED;
}

static void format_text(struct text_sink *sink, const struct option_row *o, struct any_value v)
{
    (void)o;
    put(sink, v.text);
}

static const struct option_kind string_kind = {"string", IN_STRING, parse_text, format_text};
