/* The decimal point of strtod depends on the locale, so it is given 125e-2 for 1.25. */
static int parse_float(const struct option_row *o, const char *text, struct any_value *v)
{
    char plain[MAX_SETTING_LENGTH + 32];
    struct text_sink sink = to_buffer(plain, sizeof plain);
    struct decimal_parts d = split_decimal(text);
    if (o->range->max.real > DBL_MAX && is_one_of(whole(text + (*text == '-' || *text == '+')), "inf infinity")) {
        v->real = d.negative ? -HUGE_VAL : HUGE_VAL;
        return ACCEPTED;
    }
    if (!d.valid)
        return PARAMS_ERROR_NOT_NUMBER;
    put_digits(&sink, d);
    put(&sink, "e");
    put_integer(&sink, (d.negative_exponent ? -d.exponent : d.exponent) - (long long)d.fraction.length);
    v->real = strtod(plain, NULL);
    return v->real > DBL_MAX || v->real < -DBL_MAX ? (int)PARAMS_ERROR_OUT_OF_RANGE : (int)ACCEPTED;
}

/* Spares the program a warning about == on doubles. */
static int same_real(double a, double b)
{
    return a <= b && a >= b;
}

static int real_in_range(const struct option_row *o, double x)
{
    int too_low = o->traits & MIN_EXCLUDED ? x <= o->range->min.real : x < o->range->min.real;
    int too_high = o->traits & MAX_EXCLUDED ? x >= o->range->max.real : x > o->range->max.real;
    return !too_low && !too_high;
}

/* Writes a number so that it reads back exactly, with '.' for the locale's point. */
static void format_float(struct text_sink *sink, const struct option_row *o, struct any_value v)
{
    static const char portable[] = "0123456789+-einfa";
    char text[48];
    size_t point;
    (void)o;
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, v.real);
        if (same_real(strtod(text, NULL), v.real))
            break;
    }
    point = strspn(text, portable);
    put_span(sink, span_of(text, point));
    if (text[point] != '\0') {
        put(sink, ".");
        put(sink, text + point + strcspn(text + point, portable));
    }
}

static const struct option_kind float_kind = {"float", IN_DOUBLE, parse_float, format_float};
