#define LENGTH_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) > (b) ? (a) : (b))

struct string_span {
    const char *start;
    size_t length;
};

static struct string_span span_of(const char *start, size_t length)
{
    struct string_span s = {start, length};
    return s;
}

static struct string_span whole(const char *string)
{
    return span_of(string, strlen(string));
}

static struct string_span skipping(struct string_span s, size_t count)
{
    return span_of(s.start + count, s.length - count);
}

/* Returns what is before the first of the separators, or all of s. */
static struct string_span before(struct string_span s, const char *separators)
{
    size_t length = strcspn(s.start, separators);
    return span_of(s.start, LESSER(length, s.length));
}

/* Returns what is after the first of the separators, or nothing. */
static struct string_span after(struct string_span s, const char *separators)
{
    size_t length = before(s, separators).length;
    return skipping(s, length < s.length ? length + 1 : length);
}

static int is_prefix_of(struct string_span s, const char *string)
{
    return strncmp(string, s.start, s.length) == 0;
}

static int equal(struct string_span s, const char *string)
{
    return is_prefix_of(s, string) && string[s.length] == '\0';
}

static char lower_case(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

/* Takes upper case for lower, and '_' for '-'. */
static int alike(char a, char b)
{
    return lower_case(a == '_' ? '-' : a) == lower_case(b == '_' ? '-' : b);
}

static int equal_folded(struct string_span a, struct string_span b)
{
    size_t i = 0;
    while (i < a.length && i < b.length && alike(a.start[i], b.start[i]))
        i++;
    return i == a.length && i == b.length;
}

/* Tells whether a word, in any case, is in a list with spaces between its words. */
static int is_one_of(struct string_span word, const char *list)
{
    struct string_span rest = whole(list);
    while (rest.length > 0 && !equal_folded(word, before(rest, " ")))
        rest = after(rest, " ");
    return rest.length > 0;
}

/* Counts the strings before a NULL. The list may be NULL itself. */
static int count_of(const char *const *strings)
{
    int count = 0;
    while (strings != NULL && strings[count] != NULL)
        count++;
    return count;
}
