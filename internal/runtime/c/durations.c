/* paramcat:only durations */

/* Durations are in nanoseconds, and are read and written as by Go's package time. */

#define MICROSECONDS "\302\265s"

/* Returns 0 for a unit that it does not know. */
static unsigned long long nanoseconds_in(struct string_span unit)
{
    static const struct {
        const char *name;
        unsigned long long nanoseconds;
    } units[] = {
        {"ns", 1}, {"us", 1000}, {MICROSECONDS, 1000}, {"\316\274s", 1000}, {"ms", 1000000},
        {"s", 1000000000}, {"m", 60000000000}, {"h", 3600000000000},
    };
    for (int i = 0; i < LENGTH_OF(units); i++) {
        if (equal(unit, units[i].name))
            return units[i].nanoseconds;
    }
    return 0;
}

/* Returns what the digits after a point make of a unit. Those that would overflow are dropped. */
static unsigned long long part_of(struct string_span digits, unsigned long long unit)
{
    unsigned long long numerator = 0;
    double denominator = 1;
    for (size_t i = 0; i < digits.length && numerator <= LLONG_MAX / 10; i++) {
        numerator = numerator * 10 + (unsigned)(digits.start[i] - '0');
        denominator *= 10;
    }
    return (unsigned long long)((double)numerator * ((double)unit / denominator));
}

/* Adds a term such as 1.5h to the total. Returns the text after it, or NULL if it is bad. */
static const char *add_term(const char *text, unsigned long long *total)
{
    const unsigned long long most = (unsigned long long)LLONG_MAX + 1;
    size_t digits = strspn(text, "0123456789");
    const char *point = text + digits;
    struct string_span fraction = *point == '.' ? span_of(point + 1, strspn(point + 1, "0123456789")) : span_of(point, 0);
    const char *name = fraction.start + fraction.length;
    size_t name_length = strcspn(name, ".0123456789");
    unsigned long long unit = nanoseconds_in(span_of(name, name_length));
    unsigned long long count = digits > 0 ? strtoull(text, NULL, 10) : 0;
    unsigned long long term;
    if (digits + fraction.length == 0 || unit == 0 || count > most / unit)
        return NULL;
    term = count * unit + part_of(fraction, unit);
    if (term > most - *total)
        return NULL;
    *total += term;
    return name + name_length;
}

static int parse_duration(const struct option_row *o, const char *text, struct any_value *v)
{
    int negative = *text == '-';
    unsigned long long total = 0;
    (void)o;
    text += negative || *text == '+';
    if (strcmp(text, "0") == 0)
        return ACCEPTED;
    do
        text = add_term(text, &total);
    while (text != NULL && *text != '\0');
    if (text == NULL || (!negative && total > LLONG_MAX))
        return PARAMS_ERROR_NOT_DURATION;
    v->integer = negative && total > 0 ? -(long long)(total - 1) - 1 : (long long)total;
    return ACCEPTED;
}

/* Writes some nanoseconds in a unit that is a power of ten, with no zeros at the end. */
static void put_in_unit(struct text_sink *sink, unsigned long long n, unsigned long long unit, const char *name)
{
    put_integer(sink, (long long)(n / unit));
    put(sink, n % unit != 0 ? "." : "");
    for (n %= unit; n != 0; n %= unit) {
        unit /= 10;
        put_integer(sink, (long long)(n / unit));
    }
    put(sink, name);
}

static void format_duration(struct text_sink *sink, const struct option_row *o, struct any_value v)
{
    const unsigned long long second = 1000000000, minute = 60 * second, hour = 60 * minute;
    unsigned long long n = v.integer < 0 ? 0 - (unsigned long long)v.integer : (unsigned long long)v.integer;
    (void)o;
    put(sink, v.integer < 0 ? "-" : "");
    if (n >= hour)
        put_in_unit(sink, n / hour, 1, "h");
    if (n >= minute)
        put_in_unit(sink, n % hour / minute, 1, "m");
    if (n >= second || n == 0)
        put_in_unit(sink, n % minute, second, "s");
    else if (n >= 1000000)
        put_in_unit(sink, n, 1000000, "ms");
    else if (n >= 1000)
        put_in_unit(sink, n, 1000, MICROSECONDS);
    else
        put_in_unit(sink, n, 1, "ns");
}

static const struct option_kind duration_kind = {"duration", IN_INTEGER, parse_duration, format_duration};
