/* paramcat:only go-flag */

/* Values as Go's package flag reads them. */

static int read_go_bool(const char *text, long long *on)
{
    static const char *const words[] = {"0", "1", "f", "t", "F", "T", "false", "true", "FALSE", "TRUE", "False", "True"};
    for (int i = 0; i < LENGTH_OF(words); i++) {
        *on = i % 2;
        if (strcmp(text, words[i]) == 0)
            return ACCEPTED;
    }
    return PARAMS_ERROR_NOT_BOOL;
}

/* Returns the base that some digits start by naming, as 0x does, or else 0. */
static unsigned named_base(const char *digits)
{
    char letter = digits[0] == '0' && digits[1] != '\0' && digits[2] != '\0' ? lower_case(digits[1]) : '\0';
    return letter == 'b' ? 2 : letter == 'o' ? 8 : letter == 'x' ? 16 : 0;
}

/* A leading 0 means octal, and an underscore may part two digits. */
static int read_go_integer(const char *text, long long *n)
{
    static const char symbols[] = "0123456789abcdef";
    const char *digits = text + (*text == '-' || *text == '+');
    unsigned base = named_base(digits);
    unsigned long long size = 0;
    const char *c = digits + (base != 0 ? 2 : 0);
    if (base == 0)
        base = *digits == '0' ? 8 : 10;
    for (; *c != '\0'; c++) {
        const char *symbol = strchr(symbols, lower_case(*c));
        if (*c == '_')
            continue;
        if (symbol == NULL || (unsigned)(symbol - symbols) >= base)
            return PARAMS_ERROR_NOT_INTEGER;
        if (size > (ULLONG_MAX - (unsigned)(symbol - symbols)) / base)
            return PARAMS_ERROR_OUT_OF_RANGE;
        size = size * base + (unsigned)(symbol - symbols);
    }
    if (*digits == '\0' || *digits == '_' || c[-1] == '_' || strstr(digits, "__") != NULL)
        return PARAMS_ERROR_NOT_INTEGER;
    if (size > (unsigned long long)LLONG_MAX + (*text == '-'))
        return PARAMS_ERROR_OUT_OF_RANGE;
    *n = *text == '-' && size > 0 ? -(long long)(size - 1) - 1 : (long long)size;
    return ACCEPTED;
}
