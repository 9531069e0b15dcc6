/* paramcat:only floats|exponents */

struct decimal_parts {
    int valid, negative;
    struct string_span integral, fraction;
    int has_exponent, negative_exponent;
    long long exponent; /* without its sign, and no greater than any number needs */
};

static struct string_span digits_at(const char *text)
{
    return span_of(text, strspn(text, "0123456789"));
}

static struct decimal_parts split_decimal(const char *text)
{
    struct decimal_parts d = {0, 0, {"", 0}, {"", 0}, 0, 0, 0};
    d.negative = *text == '-';
    d.integral = digits_at(text + (*text == '-' || *text == '+'));
    text = d.integral.start + d.integral.length;
    if (*text == '.') {
        d.fraction = digits_at(text + 1);
        text += 1 + d.fraction.length;
    }
    d.valid = d.integral.length + d.fraction.length > 0;
    d.has_exponent = lower_case(*text) == 'e';
    if (d.has_exponent) {
        const long long beyond_any_number = 100000;
        struct string_span digits = digits_at(text[1] == '-' || text[1] == '+' ? text + 2 : text + 1);
        long long exponent = strtoll(digits.start, NULL, 10);
        d.negative_exponent = text[1] == '-';
        d.exponent = exponent < beyond_any_number ? exponent : beyond_any_number;
        d.valid = d.valid && digits.length > 0;
        text = digits.start + digits.length;
    }
    d.valid = d.valid && *text == '\0';
    return d;
}

/* Writes the sign and the digits, without the point. */
static void put_digits(struct text_sink *sink, struct decimal_parts d)
{
    put(sink, d.negative ? "-" : "");
    put_span(sink, d.integral);
    put_span(sink, d.fraction);
}
