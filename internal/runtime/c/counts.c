/* Counts the uses from one origin. A setting with a value of its own sets the count. */
static void add_use(void *field, const struct option_row *o, struct checked_setting s, int is_first)
{
    int *count = (int *)field;
    (void)o;
    if (!s.is_use || is_first)
        *count = (int)s.value.integer;
    else if (*count < INT_MAX)
        *count += 1;
}

static const struct option_kind count_kind = {"count", IN_INTEGER, parse_integer, format_integer, add_use};
