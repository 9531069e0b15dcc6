static int parse_integer(const struct option_row *o, const char *text, struct any_value *v)
{
    /* paramcat:only go-flag */
    if (o->traits & GO_SYNTAX)
        return read_go_integer(text, &v->integer);
    /* paramcat:only exponents */
    if (o->traits & TAKES_EXPONENT)
        return read_scientific(text, &v->integer);
    (void)o;
    return read_integer(text, &v->integer);
}

static void format_integer(struct text_sink *sink, const struct option_row *o, struct any_value v)
{
    (void)o;
    put_integer(sink, v.integer);
}

static const struct option_kind int_kind = {"int", IN_INTEGER, parse_integer, format_integer};
static const struct option_kind int64_kind = {"int64", IN_INTEGER, parse_integer, format_integer};
