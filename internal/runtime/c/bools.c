/* paramcat:only bools */

static int parse_bool(const struct option_row *o, const char *text, struct any_value *v)
{
    (void)o;
    v->integer = strcmp(text, "true") == 0 || strcmp(text, "1") == 0;
    if (!v->integer && strcmp(text, "false") != 0 && strcmp(text, "0") != 0)
        return PARAMS_ERROR_NOT_BOOL;
    return ACCEPTED;
}

static void format_bool(struct text_sink *sink, const struct option_row *o, struct any_value v)
{
    (void)o;
    put(sink, v.integer ? "true" : "false");
}

static const struct option_kind bool_kind = {"bool", IN_INTEGER, parse_bool, format_bool, NULL};
