/* Reading settings. */

enum { MAX_NAME_LENGTH = 128, MAX_SETTING_LENGTH = 4096 };

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Counts the insertions, deletions, replacements and swaps of neighbours that
 * turn a into b. */
static size_t edits(struct span a, struct span b)
{
    size_t rows[3][MAX_NAME_LENGTH + 1] = {{0}};
    for (size_t i = 0; i <= a.length; i++) {
        size_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
            } else if (fold(a.start[i - 1]) == fold(b.start[j - 1])) {
                row[j] = above[j - 1];
            } else {
                row[j] = 1 + least(above[j - 1], least(above[j], row[j - 1]));
                if (i > 1 && j > 1 && fold(a.start[i - 1]) == fold(b.start[j - 2]) &&
                    fold(a.start[i - 2]) == fold(b.start[j - 1]))
                    row[j] = least(row[j], 1 + two_above[j - 2]);
            }
        }
    }
    return rows[a.length % 3][b.length];
}

/* Suggests the candidate if it has the fewest edits so far, and differs from
 * the word in no more than about a third. */
static void consider(struct params_error *e, size_t *fewest, struct span word, const char *candidate)
{
    size_t length = strlen(candidate), count;
    if (word.length > MAX_NAME_LENGTH)
        return;
    count = edits(word, span_of(candidate, length));
    if (count < *fewest && count <= ((word.length > length ? word.length : length) + 1) / 3) {
        *fewest = count;
        e->suggestion = candidate;
    }
}

static int refuse(struct params_error *e, enum params_error_kind kind)
{
    e->kind = kind;
    return -1;
}

static int refuse_name(struct params_error *e, struct span name)
{
    size_t fewest = MAX_NAME_LENGTH;
    for (const struct retired *r = retired_names; r->name != NULL; r++) {
        if (equal(name, r->name)) {
            e->suggestion = r->successor;
            return refuse(e, r->successor != NULL ? PARAMS_ERROR_RENAMED : PARAMS_ERROR_REMOVED);
        }
    }
    for (int i = 0; i < PARAMS_COUNT; i++) {
        if (!parameters[i].hidden)
            consider(e, &fewest, name, parameters[i].name);
    }
    return refuse(e, PARAMS_ERROR_UNKNOWN_NAME);
}

static int read_choice(const struct parameter *p, struct params_error *e, int *value)
{
    size_t fewest = MAX_NAME_LENGTH;
    for (*value = 0; *value <= p->max; ++*value) {
        if (strcmp(p->values[*value], e->value) == 0)
            return 0;
    }
    for (int i = 0; i <= p->max; i++)
        consider(e, &fewest, whole(e->value), p->values[i]);
    return refuse(e, PARAMS_ERROR_UNKNOWN_VALUE);
}

/* Reads decimal or 0x hexadecimal digits after an optional minus. */
static int read_integer(const struct parameter *p, struct params_error *e, int *value)
{
    const long long beyond_int = 0xFFFFFFFFLL;
    const char *s = e->value + (e->value[0] == '-'), *digits = "0123456789";
    long long n = 0, base = 10;
    if (s[0] == '0' && fold(s[1]) == 'x') {
        s += 2;
        digits = "0123456789abcdef";
        base = 16;
    }
    do {
        const char *digit = strchr(digits, fold(*s));
        if (*s == '\0' || digit == NULL)
            return refuse(e, PARAMS_ERROR_NOT_INTEGER);
        n = n * base + (digit - digits);
        n = n < beyond_int ? n : beyond_int;
    } while (*++s != '\0');
    n = e->value[0] == '-' ? -n : n;
    if (n != p->initial && (n < p->min || n > p->max))
        return refuse(e, PARAMS_ERROR_OUT_OF_RANGE);
    *value = (int)n;
    return 0;
}

static int apply(struct params *p, const char *setting, struct params_error *e)
{
    struct span name = whole(setting);
    size_t length = name.length;
    int index, value = 0;
    e->value = cut(&name, "=").start;
    e->name = name.start;
    e->name_length = name.length;
    e->suggestion = NULL;
    if (length == 0)
        return refuse(e, PARAMS_ERROR_MISSING_ARGUMENT);
    if (length > MAX_SETTING_LENGTH)
        return refuse(e, PARAMS_ERROR_TOO_LONG);
    index = find(name);
    if (index < 0)
        return refuse_name(e, name);
    if (*e->value == '\0')
        return refuse(e, PARAMS_ERROR_MISSING_VALUE);
    if ((parameters[index].values != NULL ? read_choice : read_integer)(&parameters[index], e, &value) != 0)
        return -1;
    store(p, index, value);
    p->is_set_[index] = 1;
    return 0;
}

int params_set(struct params *p, const char *setting, struct params_error *error)
{
    struct params_error e;
    if (apply(p, setting, &e) == 0)
        return 0;
    if (error != NULL)
        *error = e;
    return -1;
}

void params_defaults(struct params *p)
{
    memset(p, 0, sizeof *p);
    for (int i = 0; i < PARAMS_COUNT; i++)
        store(p, i, parameters[i].initial);
}

int params_is_set(const struct params *p, const char *name)
{
    int index = find(whole(name));
    return index >= 0 && p->is_set_[index];
}

/* Returns the setting that starts at argv[*i] and moves *i to its last
 * argument, or returns NULL if none starts there. */
static const char *setting_at(int argc, char **argv, int *i)
{
    const char joined[] = "--param=";
    if (strncmp(argv[*i], joined, sizeof joined - 1) == 0)
        return argv[*i] + sizeof joined - 1;
    if (strcmp(argv[*i], "--param") != 0)
        return NULL;
    return *i + 1 < argc ? argv[++*i] : "";
}

int params_parse(struct params *p, int *argc, char **argv, struct params_error *error)
{
    struct params next = *p;
    int end, kept = 1;
    for (end = 1; end < *argc && strcmp(argv[end], "--") != 0; end++) {
        const char *setting = setting_at(*argc, argv, &end);
        if (setting != NULL && params_set(&next, setting, error) != 0)
            return -1;
    }
    *p = next;
    for (int i = 1; i < *argc; i++) {
        if (i >= end || setting_at(*argc, argv, &i) == NULL)
            argv[kept++] = argv[i];
    }
    if (kept < *argc) {
        *argc = kept;
        argv[kept] = NULL;
    }
    return 0;
}
