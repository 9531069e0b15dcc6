/* Returns 0 for a unit that is not one of GCC's. */
static long long bytes_in(const char *unit)
{
    static const char *const units[] = {"", "", "KiB", "kB", "MiB", "MB", "GiB", "GB", "TiB", "TB", "PiB", "PB", "EiB", "EB"};
    for (int i = 0; i < LENGTH_OF(units); i++) {
        if (strcmp(unit, units[i]) == 0)
            return size_factor(i / 2, i % 2);
    }
    return strcmp(unit, "KB") == 0 ? 1024 : 0;
}

/* As in GCC, a size that is too great becomes the greatest. */
static int parse_byte_size(const struct option_row *o, const char *text, struct any_value *v)
{
    size_t digits = strspn(text, "0123456789");
    long long bytes = bytes_in(text + digits);
    long long count = strtoll(text, NULL, 10);
    if (digits == 0 || bytes == 0)
        return parse_integer(o, text, v);
    v->integer = count > LLONG_MAX / bytes ? LLONG_MAX : count * bytes;
    return ACCEPTED;
}

static const struct option_kind byte_size_kind = {"int64", IN_INTEGER, parse_byte_size, format_integer};
