static const char size_letters[] = "KMGTPE";

/* Returns the bytes in a unit: a power of 1024, or of 1000. */
static long long size_factor(int power, int is_decimal)
{
    long long factor = 1;
    for (int i = 0; i < power; i++)
        factor *= is_decimal ? 1000 : 1024;
    return factor;
}

/* Reads bytes with GNU's suffixes: K and KiB are 1024, and KB is 1000. */
static int parse_size(const struct option_row *o, const char *text, struct any_value *v)
{
    const char *digits = text + (*text == '+');
    const char *suffix = digits + strspn(digits, "0123456789");
    long long factor = 1;
    (void)o;
    if (*suffix != '\0') {
        const char *letter = strchr(size_letters, *suffix >= 'a' ? *suffix - 'a' + 'A' : *suffix);
        if (letter == NULL || (suffix[1] != '\0' && strcmp(suffix + 1, "iB") != 0 && strcmp(suffix + 1, "B") != 0))
            return PARAMS_ERROR_NOT_SIZE;
        factor = size_factor((int)(letter - size_letters) + 1, suffix[1] == 'B');
    }
    if (suffix == digits)
        return PARAMS_ERROR_NOT_SIZE;
    errno = 0;
    v->integer = strtoll(digits, NULL, 10);
    if (errno == ERANGE || v->integer > LLONG_MAX / factor)
        return PARAMS_ERROR_OUT_OF_RANGE;
    v->integer *= factor;
    return ACCEPTED;
}

/* Uses the greatest unit that holds the bytes exactly. */
static void format_size(struct text_sink *sink, const struct option_row *o, struct any_value v)
{
    (void)o;
    for (int power = (int)strlen(size_letters); power > 0 && v.integer != 0; power--) {
        int is_decimal = v.integer % size_factor(power, 0) != 0;
        if (v.integer % size_factor(power, is_decimal) == 0) {
            put_integer(sink, v.integer / size_factor(power, is_decimal));
            put_span(sink, span_of(&size_letters[power - 1], 1));
            put(sink, is_decimal ? "B" : "");
            return;
        }
    }
    put_integer(sink, v.integer);
}

static const struct option_kind size_kind = {"size", IN_INTEGER, parse_size, format_size};
