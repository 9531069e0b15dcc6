static int parse_bool(const struct option_row *o, const char *text, struct any_value *v)
{
    /* paramcat:only go-flag */
    if (o->traits & GO_SYNTAX)
        return read_go_bool(text, &v->integer);
    (void)o;
    v->integer = is_one_of(whole(text), "true yes on 1");
    return v->integer || is_one_of(whole(text), "false no off 0") ? (int)ACCEPTED : (int)PARAMS_ERROR_NOT_BOOL;
}

static void format_bool(struct text_sink *sink, const struct option_row *o, struct any_value v)
{
    (void)o;
    put(sink, v.integer ? "true" : "false");
}

static const struct option_kind bool_kind = {"bool", IN_INTEGER, parse_bool, format_bool};
