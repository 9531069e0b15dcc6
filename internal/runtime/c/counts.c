/* Counts the uses from one origin. A setting with a value of its own sets the count. */
static void add_use(void *field, const struct option_row *o, struct checked_setting s, int is_first)
{
    int *count = (int *)field;
    if (!s.is_bare || !(s.spelling->traits & COUNTS_USES) || is_first)
        *count = (int)s.value.integer;
    else
        *count = (int)LESSER(*count + 1LL, o->range->max.integer);
}

static const struct option_kind count_kind = {"count", IN_INTEGER, parse_integer, format_integer, add_use};
