/* The tables, which are constant. */

/* A text is a reflowed string, measured when the code was generated. Its shape
 * has one mark for each code point, or is empty in the usual case that each
 * takes one cell and lines break at spaces only. */
struct text {
    const char *chars;
    const char *shape;
};

struct parameter {
    const char *name;
    int initial, min, max; /* for an enum, indexes into values */
    const char *const *values; /* NULL for an integer */
    int hidden; /* accepted, but neither listed nor suggested */
};

struct retired {
    const char *name;
    const char *successor; /* NULL if the parameter was removed */
};

/* The messages are those of the error kinds, in order, and then this one. */
enum { MESSAGE_SUGGESTION = PARAMS_ERROR_TOO_LONG, MESSAGE_COUNT };

/* One language's texts. Those it lacks are empty. */
struct translation {
    const char *name;
    const char *messages[MESSAGE_COUNT];
    struct text heading;
    const struct text *help;
    const struct text *details;
};

#include "tables.inc"

/* A span is part of a string. */
struct span {
    const char *start;
    size_t length;
};

static struct span span_of(const char *start, size_t length)
{
    struct span s;
    s.start = start;
    s.length = length;
    return s;
}

static struct span whole(const char *string)
{
    return span_of(string, strlen(string));
}

/* Shortens *s to what is before the first of the separators, and returns what
 * is after it. */
static struct span cut(struct span *s, const char *separators)
{
    size_t length = s->length;
    for (size_t i = 0; i < length; i++) {
        if (strchr(separators, s->start[i]) != NULL) {
            s->length = i;
            return span_of(s->start + i + 1, length - i - 1);
        }
    }
    return span_of(s->start + length, 0);
}

static int equal(struct span s, const char *string)
{
    return strncmp(string, s.start, s.length) == 0 && string[s.length] == '\0';
}

/* Makes upper and lower case alike, and '_' and '-'. */
static int fold(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c == '_' ? '-' : c;
}

static int equal_folded(struct span a, struct span b)
{
    size_t i = 0;
    while (i < a.length && i < b.length && fold(a.start[i]) == fold(b.start[i]))
        i++;
    return i == a.length && i == b.length;
}

/* Returns the index of the named parameter, or -1. */
static int find(struct span name)
{
    int low = 0, high = PARAMS_COUNT;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (strncmp(parameters[by_name[middle]].name, name.start, name.length) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < PARAMS_COUNT && equal(name, parameters[by_name[low]].name) ? by_name[low] : -1;
}
