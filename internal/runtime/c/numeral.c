/* Numbers as a command line has them, the same in every locale. */

enum { MAX_SETTING_LENGTH = 4096 };

enum numeral_status { NUMERAL_GOOD, NUMERAL_MALFORMED, NUMERAL_TOO_GREAT };

static enum numeral_status read_digits(struct string_span digits, unsigned base, unsigned long long *n)
{
    static const char all[] = "0123456789abcdef";
    *n = 0;
    for (size_t i = 0; i < digits.length; i++) {
        const char *digit = (const char *)memchr(all, lower_case(digits.start[i]), base);
        if (digit == NULL)
            return NUMERAL_MALFORMED;
        if (*n > (ULLONG_MAX - (unsigned)(digit - all)) / base)
            return NUMERAL_TOO_GREAT;
        *n = *n * base + (unsigned)(digit - all);
    }
    return digits.length > 0 ? NUMERAL_GOOD : NUMERAL_MALFORMED;
}

static enum numeral_status with_sign(unsigned long long magnitude, int negative, long long *n)
{
    if (magnitude > (unsigned long long)LLONG_MAX + (negative ? 1 : 0))
        return NUMERAL_TOO_GREAT;
    *n = negative && magnitude > 0 ? -(long long)(magnitude - 1) - 1 : (long long)magnitude;
    return NUMERAL_GOOD;
}

/* Reads decimal or 0x digits after an optional minus, as GCC does. */
static enum numeral_status read_integer(const char *text, long long *n)
{
    int negative = text[0] == '-';
    const char *digits = text + negative;
    int hexadecimal = digits[0] == '0' && lower_case(digits[1]) == 'x';
    unsigned long long magnitude;
    enum numeral_status status = read_digits(whole(hexadecimal ? digits + 2 : digits), hexadecimal ? 16 : 10, &magnitude);
    return status != NUMERAL_GOOD ? status : with_sign(magnitude, negative, n);
}

/* The parts of a number such as -1.25e+3. */
struct decimal_parts {
    int valid, negative, negative_exponent;
    struct string_span integral, fraction, exponent;
};

static struct string_span digits_at(const char *text)
{
    return span_of(text, strspn(text, "0123456789"));
}

static struct decimal_parts split_decimal(const char *text)
{
    struct decimal_parts d = {0, 0, 0, {"", 0}, {"", 0}, {"", 0}};
    d.negative = *text == '-';
    d.integral = digits_at(text + d.negative);
    text = d.integral.start + d.integral.length;
    if (*text == '.') {
        d.fraction = digits_at(text + 1);
        text += 1 + d.fraction.length;
    }
    d.valid = d.integral.length + d.fraction.length > 0;
    if (lower_case(*text) == 'e') {
        d.negative_exponent = text[1] == '-';
        d.exponent = digits_at(text[1] == '-' || text[1] == '+' ? text + 2 : text + 1);
        d.valid = d.valid && d.exponent.length > 0;
        text = d.exponent.start + d.exponent.length;
    }
    d.valid = d.valid && *text == '\0';
    return d;
}

/* Reads an integer that may have an exponent, as 1e5 and 2.5e6 do. */
static enum numeral_status read_scientific(const char *text, long long *n)
{
    struct decimal_parts d = split_decimal(text);
    unsigned long long zeros, magnitude;
    enum numeral_status status;
    if (!d.valid || d.integral.length == 0 || d.exponent.length == 0 || d.negative_exponent)
        return read_integer(text, n);
    status = read_digits(d.exponent, 10, &zeros);
    if (status != NUMERAL_GOOD || zeros > 255)
        return NUMERAL_TOO_GREAT;
    if (d.fraction.length > zeros)
        return NUMERAL_MALFORMED;
    status = read_digits(d.integral, 10, &magnitude);
    if (status != NUMERAL_GOOD)
        return NUMERAL_TOO_GREAT;
    for (size_t place = 0; place < zeros; place++) {
        if (magnitude > LLONG_MAX / 10)
            return NUMERAL_TOO_GREAT;
        magnitude *= 10;
        if (place < d.fraction.length)
            magnitude += (unsigned)(d.fraction.start[place] - '0');
    }
    return with_sign(magnitude, d.negative, n);
}

/* Returns 0 for a unit that it does not know. */
static long long bytes_in(const char *unit)
{
    static const char *const decimal[] = {"", "kB", "MB", "GB", "TB", "PB", "EB"};
    static const char *const binary[] = {"", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    unsigned long long thousands = 1;
    for (int power = 0; power < 7; power++) {
        if (strcmp(unit, decimal[power]) == 0)
            return (long long)thousands;
        if (strcmp(unit, binary[power]) == 0)
            return 1LL << (10 * power);
        thousands *= 1000;
    }
    return strcmp(unit, "KB") == 0 ? 1024 : 0;
}

/* Reads an integer that may have a unit. As in GCC, a size that is too great becomes the greatest. */
static enum numeral_status read_byte_size(const char *text, long long *n)
{
    struct string_span digits = digits_at(text);
    long long bytes = bytes_in(text + digits.length);
    unsigned long long count;
    enum numeral_status status;
    if (digits.length == 0 || bytes == 0)
        return read_integer(text, n);
    status = read_digits(digits, 10, &count);
    if (status != NUMERAL_GOOD || count > (unsigned long long)(LLONG_MAX / bytes))
        *n = LLONG_MAX;
    else
        *n = (long long)count * bytes;
    return NUMERAL_GOOD;
}

/* The decimal point of strtod depends on the locale, so it is given 125e-2 for 1.25. */
static enum numeral_status read_real(const char *text, double *x)
{
    const unsigned long long beyond_any_double = 100000;
    char plain[MAX_SETTING_LENGTH + 32];
    struct text_sink sink = to_buffer(plain, sizeof plain);
    struct decimal_parts d = split_decimal(text);
    unsigned long long exponent;
    enum numeral_status status;
    if (!d.valid)
        return NUMERAL_MALFORMED;
    status = read_digits(d.exponent, 10, &exponent);
    if (status == NUMERAL_TOO_GREAT || exponent > beyond_any_double)
        exponent = beyond_any_double;
    put(&sink, d.negative ? "-" : "");
    put_span(&sink, d.integral);
    put_span(&sink, d.fraction);
    put(&sink, "e");
    put_integer(&sink, (d.negative_exponent ? -(long long)exponent : (long long)exponent) - (long long)d.fraction.length);
    *x = strtod(plain, NULL);
    return *x > DBL_MAX || *x < -DBL_MAX ? NUMERAL_TOO_GREAT : NUMERAL_GOOD;
}

static int same_real(double a, double b)
{
    return a <= b && a >= b;
}

/* Writes a number so that it reads back exactly, with '.' for the locale's point. */
static void put_real(struct text_sink *sink, double x)
{
    static const char portable[] = "0123456789+-einfa";
    char text[48];
    size_t point;
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, x);
        if (same_real(strtod(text, NULL), x))
            break;
    }
    point = strspn(text, portable);
    put_span(sink, span_of(text, point));
    if (text[point] != '\0') {
        put(sink, ".");
        put(sink, text + point + strcspn(text + point, portable));
    }
}
