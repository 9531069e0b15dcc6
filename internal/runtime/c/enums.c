/* Returns -1 for a word that is no choice. */
static int choice_index(const struct option_row *o, struct string_span word)
{
    /* paramcat:only synonyms */
    word = choice_for(o, word);
    for (int i = 0; o->choices[i] != NULL; i++) {
        if (equal(word, o->choices[i]))
            return i;
    }
    return -1;
}

static int parse_enum(const struct option_row *o, const char *text, struct any_value *v)
{
    v->integer = choice_index(o, whole(text));
    return v->integer < 0 ? (int)PARAMS_ERROR_UNKNOWN_VALUE : (int)ACCEPTED;
}

/* Writes nothing for the value after the last choice, which means unset. */
static void format_enum(struct text_sink *sink, const struct option_row *o, struct any_value v)
{
    if (v.integer < 0 || v.integer > count_of(o->choices))
        put_integer(sink, v.integer);
    else if (o->choices[v.integer] != NULL)
        put(sink, o->choices[v.integer]);
}

static const struct option_kind enum_kind = {"enum", IN_INTEGER, parse_enum, format_enum};
