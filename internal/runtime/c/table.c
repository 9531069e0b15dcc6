/* The rows of the tables. */

enum {
    MAX_NAME_LENGTH = 128,
    MAX_SETTING_LENGTH = 4096, /* of a "name=value", unless the value is a string */
    LETTER_LENGTH = 2, /* as in -o */
    NO_OPTION = -1, /* also stands for --help in a spelling, and ends a list of rows */
    /* paramcat:only version */
    VERSION_OPTION = -2, /* stands for --version in a spelling */
    TOP_LEVEL = 0, /* the program itself, and none of its commands */
    ACCEPTED = 0 /* the error kind of a good value */
};

/* A value of any kind, in one of the fields. */
struct any_value {
    long long integer;
    double real;
    const char *text;
};

#define INTEGER_VALUE(n) {n, 0, ""}
/* paramcat:only floats */
#define REAL_VALUE(x) {0, x, ""}
/* paramcat:only presets|links */
#define TEXT_VALUE(s) {0, 0, s}

struct value_range {
    struct any_value min, max;
    /* paramcat:only intervals */
    const char *interval; /* describes a range that is not just "from min to max", or is NULL */
};

/* paramcat:only synonyms */
struct synonym_row {
    const char *word; /* NULL after the last */
    const char *choice;
};

enum option_trait {
    NO_TRAITS = 0,
    IS_HIDDEN = 1, /* accepted, but neither listed nor suggested */
    /* paramcat:only exponents */
    TAKES_EXPONENT = 2, /* an integer may be written as 1e5 */
    /* paramcat:only synonyms */
    IGNORES_CASE = 4,
    /* paramcat:only floats */
    MIN_EXCLUDED = 8,
    /* paramcat:only floats */
    MAX_EXCLUDED = 16,
    /* paramcat:only commands */
    HAS_COMMANDS = 32, /* for a level */
    /* paramcat:only options-first */
    OPTIONS_FIRST = 64, /* for a level */
    /* paramcat:only go-flag */
    GO_SYNTAX = 128, /* arguments and values are read as by the package flag of Go */
    /* paramcat:only few-variables */
    HAS_NO_VARIABLE = 256,
};

struct option_row {
    const char *name;
    const char *group;
    size_t offset, size; /* of its field */
    const struct option_kind *kind;
    const struct value_range *range;
    const char *const *choices; /* NULL after the last */
    int traits;
    /* paramcat:only synonyms */
    const struct synonym_row *synonyms;
    /* paramcat:only sets */
    const long long *rivals; /* for each choice, the bits of those that exclude each other */
    /* paramcat:only pairs */
    const char *variable; /* takes the place of the name in the environment */
};

#define FIELD_OF(member) offsetof(struct params, member), sizeof(((struct params *)NULL)->member)
#define NO_RANGE NULL
#define NO_CHOICES NULL
/* paramcat:only synonyms */
#define NO_SYNONYMS NULL
/* paramcat:only sets */
#define NO_RIVALS NULL

/* How a spelling takes its value. */
enum spelling_form {
    FORM_NAME, /* only in a setting, and in the environment */
    FORM_PARAM, /* --param name=VALUE */
    FORM_BARE, /* -v, --no-elim */
    FORM_SWITCH, /* --verbose, --verbose=VALUE */
    FORM_LONG, /* --output VALUE, --output=VALUE */
    FORM_SHORT, /* -o VALUE, -oVALUE */
    /* paramcat:only words */
    FORM_WORD, /* -rfirst=VALUE */
    /* paramcat:only words */
    FORM_JOINED, /* -wordVALUE */
    /* paramcat:only words */
    FORM_SUFFIX, /* -word, -wordVALUE */
};

enum spelling_trait {
    IS_ALIAS = 1, /* it is never suggested */
    /* paramcat:only sets */
    REMOVES_WORDS = 2,
    /* paramcat:only counts */
    COUNTS_USES = 4,
    /* paramcat:only bundles */
    GOES_ON = 8, /* the next row has more of this shortcut */
};

struct spelling_row {
    const char *text;
    enum spelling_form form;
    int option;
    const char *implies; /* the value if none is written */
    int traits;
    /* paramcat:only commands */
    int command; /* has the spelling, and so have those under it */
};

/* A value that has been checked, and the spelling that gave it. */
struct checked_setting {
    const struct spelling_row *spelling;
    struct any_value value;
    int is_use; /* a counter was given with no value */
};

#define NO_SETTING {NULL, INTEGER_VALUE(0), 0}

/* The C type of a field. */
enum field_storage { IN_INTEGER, IN_DOUBLE, IN_STRING, IN_LIST };

/* All that the parser knows of one type of value. */
struct option_kind {
    const char *name;
    enum field_storage storage;
    /* Returns ACCEPTED or a kind of error. It leaves the range to in_range. */
    int (*parse)(const struct option_row *o, const char *text, struct any_value *v);
    void (*format)(struct text_sink *sink, const struct option_row *o, struct any_value v);
    /* Works a setting into the field, or is NULL if its value just replaces the
     * old one. is_first says that the old one has another origin. */
    void (*combine)(void *field, const struct option_row *o, struct checked_setting s, int is_first);
};

/* paramcat:only retired */
struct retired_row {
    const char *name;
    const char *successor; /* NULL if the option was removed */
};

/* paramcat:only presets|links */
struct assignment_row {
    int option;
    struct any_value value;
};

/* An option that a constraint names, and how a user types it. */
/* paramcat:only required|exclusive */
struct mention_row {
    int option;
    const char *flag;
    int level; /* has the option, which counts only if that was chosen */
};

/* paramcat:only exclusive */
#define END_OF_RIVALS {NO_OPTION, NULL, TOP_LEVEL}

/* A group as help lists it. */
struct section_row {
    const char *group;
    const char *heading;
    const int *rows;
    /* paramcat:only commands */
    const char *inherited; /* its heading for the commands under its own, or NULL if they leave it out */
};

/* The English of a section of prose. */
/* paramcat:only sections */
struct passage_row {
    const char *heading; /* may be "", and is NULL after the last */
    const char *text;
};

/* paramcat:only sections */
#define NO_OUTRO NULL

/* What the program, or one of its commands, has to itself. */
struct level_row {
    const char *program; /* the words that run it */
    const char *const *intro; /* the English of the paragraphs that help starts with */
    const struct section_row *sections;
    /* paramcat:only sections */
    const struct passage_row *outro;
    /* paramcat:only operands */
    int min_operands, max_operands;
    /* paramcat:only commands */
    int parent;
    /* paramcat:only commands|options-first */
    int traits;
};

/* What help says of one option. */
struct help_row {
    int option;
    const char *usage, *help, *details;
};

struct translation_row {
    const char *english; /* NULL after the last */
    const char *text;
};

/* One language's texts. One that it lacks is absent or "". */
struct locale_row {
    const char *name;
    const struct help_row *rows; /* by option */
    const struct translation_row *phrases; /* the rest of help, and the errors */
    /* paramcat:only messages */
    const struct translation_row *messages; /* the program's own */
    /* paramcat:only plurals */
    unsigned long long (*plural_form)(unsigned long long n); /* NULL if the language has no plurals */
};

struct error_wording {
    enum params_error_kind kind;
    int only_options; /* it is not for a parameter */
    const char *english;
};
