/* Reads an integer that may have a plus, or an exponent as 1e5 and 2.5e6 do. */
static int read_scientific(const char *text, long long *n)
{
    enum { MOST_ZEROS = 255 };
    char digits[(int)MAX_SETTING_LENGTH + (int)MOST_ZEROS];
    struct text_sink sink = to_buffer(digits, sizeof digits);
    struct decimal_parts d = split_decimal(text);
    if (!d.valid || d.integral.length == 0 || !d.has_exponent || d.negative_exponent)
        return read_integer(text + (text[0] == '+' && text[1] != '-'), n);
    if (d.exponent > MOST_ZEROS)
        return PARAMS_ERROR_OUT_OF_RANGE;
    if ((long long)d.fraction.length > d.exponent)
        return PARAMS_ERROR_NOT_INTEGER;
    put_digits(&sink, d);
    for (long long place = (long long)d.fraction.length; place < d.exponent; place++)
        put(&sink, "0");
    return read_integer(digits, n);
}
