/* Reads decimal or 0x digits after an optional minus, as GCC does. */
static int read_integer(const char *text, long long *n)
{
    const char *digits = text + (text[0] == '-');
    int is_hexadecimal = digits[0] == '0' && lower_case(digits[1]) == 'x';
    digits += is_hexadecimal ? 2 : 0;
    if (*digits == '\0' || digits[strspn(digits, is_hexadecimal ? "0123456789abcdefABCDEF" : "0123456789")] != '\0')
        return PARAMS_ERROR_NOT_INTEGER;
    errno = 0;
    *n = strtoll(text, NULL, is_hexadecimal ? 16 : 10);
    return errno == ERANGE ? (int)PARAMS_ERROR_OUT_OF_RANGE : (int)ACCEPTED;
}
