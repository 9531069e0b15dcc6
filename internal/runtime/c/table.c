/* The tables, which are constant. Each ends with a spare row, since C has no empty arrays. */

enum option_kind { KIND_INT, KIND_INT64, KIND_FLOAT, KIND_BOOL, KIND_STRING, KIND_LIST, KIND_ENUM, KIND_SET };

/* A value of any kind, in one of the fields. */
struct any_value {
    long long integer;
    double real;
    const char *text;
};

struct synonym_row {
    const char *word; /* NULL after the last */
    int choice;
};

enum option_trait {
    TRAIT_MIN_EXCLUDED = 1,
    TRAIT_MAX_EXCLUDED = 2,
    TRAIT_IGNORE_CASE = 4,
    TRAIT_BYTE_SIZE = 8,
    TRAIT_EXPONENTS = 16, /* an integer that is set by name may be written as 1e5 */
    TRAIT_HIDDEN = 32 /* accepted, but neither listed nor suggested */
};

struct option_row {
    const char *name;
    const char *variable; /* takes the place of the name in the environment */
    const char *group;
    enum option_kind kind;
    int traits;
    size_t offset, size; /* of its field */
    struct any_value initial, min, max;
    const char *interval; /* a range that is not just "from min to max", or NULL */
    int choice_count;
    const char *const *choices;
    const struct synonym_row *synonyms;
    const long long *rivals; /* for each choice of a set, the bits of those that exclude each other */
};

/* How a spelling takes its value. */
enum spelling_form {
    FORM_NAME, /* only in a setting, and in the environment */
    FORM_PARAM, /* --param name=VALUE */
    FORM_BARE, /* -v, --no-elim */
    FORM_SWITCH, /* --verbose, --verbose=VALUE */
    FORM_LONG, /* --output VALUE, --output=VALUE */
    FORM_SHORT, /* -o VALUE, -oVALUE */
    FORM_WORD, /* -rfirst=VALUE */
    FORM_JOINED, /* -wordVALUE */
    FORM_SUFFIX /* -O, -OVALUE */
};

/* Stands for --help in a spelling, and for no option in an error. */
enum { NO_OPTION = -1 };

struct spelling_row {
    const char *text;
    enum spelling_form form;
    int option;
    const char *implies; /* the value if none is written */
    int removes; /* it takes words out of a set */
    int alias;
};

struct retired_row {
    const char *name;
    const char *successor; /* NULL if the option was removed */
};

struct assignment_row {
    int option;
    struct any_value value;
};

/* A rule sets an option while some others have certain values. */
struct rule_row {
    int first_condition, condition_count;
    struct assignment_row then;
    int trigger; /* the option whose setting makes a link act */
};

/* A group as help lists it. Each row is the first of three texts. */
struct section_row {
    const char *group;
    int heading;
    int first_row, row_count;
};

/* A text is its characters and, after a tab, any shape. It is NULL in a language that lacks it. */
struct locale_row {
    const char *name;
    const char *const *texts;
};

#include "tables.inc"

/* Returns the spelling or the name with a text, or NULL. */
static const struct spelling_row *find(struct string_span text)
{
    unsigned long hash = 2166136261UL; /* FNV-1a */
    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ (unsigned char)text.start[i]) * 16777619UL;
    for (unsigned long slot = hash % SLOT_TOTAL; slots[slot] != 0; slot = (slot + 1) % SLOT_TOTAL) {
        if (equal(text, spellings[slots[slot] - 1].text))
            return &spellings[slots[slot] - 1];
    }
    return NULL;
}

static int is_name(const struct spelling_row *s)
{
    return s->form == FORM_NAME || s->form == FORM_PARAM;
}

static const struct spelling_row *named(struct string_span name)
{
    const struct spelling_row *s = find(name);
    return s != NULL && is_name(s) ? s : NULL;
}

static const struct section_row *section_named(const char *group)
{
    for (int i = 0; i < SECTION_TOTAL; i++) {
        if (strcmp(sections[i].group, group) == 0)
            return &sections[i];
    }
    return NULL;
}
