/* The kinds of option. Each parse function returns ACCEPTED, or a kind of error. */

enum { ACCEPTED = 0 };

static int parse_integer(const struct option_row *o, const char *text, int exponents, struct any_value *v)
{
    enum numeral_status status;
    if (o->traits & TRAIT_BYTE_SIZE)
        status = read_byte_size(text, &v->integer);
    else if (exponents)
        status = read_scientific(text, &v->integer);
    else
        status = read_integer(text, &v->integer);
    if (status != NUMERAL_GOOD)
        return status == NUMERAL_MALFORMED ? PARAMS_ERROR_NOT_INTEGER : PARAMS_ERROR_OUT_OF_RANGE;
    if (v->integer != o->initial.integer && (v->integer < o->min.integer || v->integer > o->max.integer))
        return PARAMS_ERROR_OUT_OF_RANGE;
    return ACCEPTED;
}

static void format_integer(struct text_sink *sink, const struct option_row *o, struct any_value v)
{
    (void)o;
    put_integer(sink, v.integer);
}

static int parse_float(const struct option_row *o, const char *text, int exponents, struct any_value *v)
{
    enum numeral_status status = read_real(text, &v->real);
    int too_low = o->traits & TRAIT_MIN_EXCLUDED ? v->real <= o->min.real : v->real < o->min.real;
    int too_high = o->traits & TRAIT_MAX_EXCLUDED ? v->real >= o->max.real : v->real > o->max.real;
    (void)exponents;
    if (status != NUMERAL_GOOD)
        return status == NUMERAL_MALFORMED ? PARAMS_ERROR_NOT_NUMBER : PARAMS_ERROR_OUT_OF_RANGE;
    if (!same_real(v->real, o->initial.real) && (too_low || too_high))
        return PARAMS_ERROR_OUT_OF_RANGE;
    return ACCEPTED;
}

static void format_float(struct text_sink *sink, const struct option_row *o, struct any_value v)
{
    (void)o;
    put_real(sink, v.real);
}

static int parse_bool(const struct option_row *o, const char *text, int exponents, struct any_value *v)
{
    (void)o;
    (void)exponents;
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

static int parse_text(const struct option_row *o, const char *text, int exponents, struct any_value *v)
{
    (void)o;
    (void)exponents;
    v->text = text;
    return ACCEPTED;
}

static void format_text(struct text_sink *sink, const struct option_row *o, struct any_value v)
{
    (void)o;
    put(sink, v.text != NULL ? v.text : "");
}

static int is_word(const struct option_row *o, struct string_span typed, const char *word)
{
    for (size_t i = 0; i < typed.length; i++) {
        if (word[i] != (o->traits & TRAIT_IGNORE_CASE ? lower_case(typed.start[i]) : typed.start[i]))
            return 0;
    }
    return word[typed.length] == '\0';
}

/* Returns -1 for a word that is no choice. */
static int choice_index(const struct option_row *o, struct string_span word)
{
    for (int i = 0; i < o->choice_count; i++) {
        if (is_word(o, word, o->choices[i]))
            return i;
    }
    for (const struct synonym_row *s = o->synonyms; s != NULL && s->word != NULL; s++) {
        if (is_word(o, word, s->word))
            return s->choice;
    }
    return -1;
}

static int parse_enum(const struct option_row *o, const char *text, int exponents, struct any_value *v)
{
    (void)exponents;
    v->integer = choice_index(o, whole(text));
    if (v->integer < 0)
        return PARAMS_ERROR_UNKNOWN_VALUE;
    return ACCEPTED;
}

/* Writes nothing for the value after the last choice, which means unset. */
static void format_enum(struct text_sink *sink, const struct option_row *o, struct any_value v)
{
    if (v.integer < 0 || v.integer > o->choice_count)
        put_integer(sink, v.integer);
    else if (v.integer < o->choice_count)
        put(sink, o->choices[v.integer]);
}

static int parse_set(const struct option_row *o, const char *text, int exponents, struct any_value *v)
{
    int more = *text != '\0';
    (void)exponents;
    while (more) {
        size_t length = strcspn(text, ",");
        int choice = choice_index(o, span_of(text, length));
        if (choice < 0)
            return PARAMS_ERROR_UNKNOWN_VALUE;
        if (v->integer & o->rivals[choice])
            return PARAMS_ERROR_RIVAL_CHOICES;
        v->integer |= 1LL << choice;
        more = text[length] == ',';
        text += length + 1;
    }
    return ACCEPTED;
}

/* Takes out the rivals of the chosen words, and then adds those words. */
static long long change_set(const struct option_row *o, long long old, long long chosen, int removes)
{
    for (int i = 0; i < o->choice_count; i++) {
        if (chosen & o->rivals[i])
            old &= ~o->rivals[i];
    }
    return removes ? old : old | chosen;
}

static void format_set(struct text_sink *sink, const struct option_row *o, struct any_value v)
{
    const char *separator = "";
    for (int i = 0; i < o->choice_count; i++) {
        if (v.integer & (1LL << i)) {
            put(sink, separator);
            put(sink, o->choices[i]);
            separator = ",";
        }
    }
}

/* The C type of a field. */
enum field_storage { IN_INT, IN_ENUM, IN_LONG_LONG, IN_DOUBLE, IN_STRING, IN_LIST };

/* In the order of enum option_kind. */
static const struct kind_row {
    const char *name;
    enum field_storage storage;
    int has_range;
    int (*parse)(const struct option_row *o, const char *text, int exponents, struct any_value *v);
    void (*format)(struct text_sink *sink, const struct option_row *o, struct any_value v);
} kinds[] = {
    {"int", IN_INT, 1, parse_integer, format_integer},
    {"int64", IN_LONG_LONG, 1, parse_integer, format_integer},
    {"float", IN_DOUBLE, 1, parse_float, format_float},
    {"bool", IN_INT, 0, parse_bool, format_bool},
    {"string", IN_STRING, 0, parse_text, format_text},
    {"list", IN_LIST, 0, parse_text, format_text},
    {"enum", IN_ENUM, 0, parse_enum, format_enum},
    {"set", IN_LONG_LONG, 0, parse_set, format_set},
};

static int holds_text(const struct option_row *o)
{
    return o->kind == KIND_STRING || o->kind == KIND_LIST;
}
