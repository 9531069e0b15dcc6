enum {
    MAX_NAME_LENGTH = 128,
    MAX_SETTING_LENGTH = 4096, /* of a "name=value", unless the value is a string */
    LETTER_LENGTH = 2, /* as in -o */
    NO_OPTION = -1, /* also ends a list of rows */
    HELP_OPTION = -2, /* these two stand in a spelling for the options that have no field */
    VERSION_OPTION = -3,
    ROOT_NODE = 0, /* the program itself, and none of its commands */
    NO_NODE = -1, /* the root's parent */
    ACCEPTED = 0 /* the error kind of a good value */
};

struct any_value {
    long long integer;
    double real;
    const char *text;
};

#define INTEGER_VALUE(n) {n, 0, ""}
#define REAL_VALUE(x) {0, x, ""}
#define TEXT_VALUE(s) {0, 0, s}

struct value_range {
    struct any_value min, max;
    const char *interval; /* describes a range that is not just "from min to max", or is NULL */
};

enum option_trait {
    NO_TRAITS = 0,
    IS_HIDDEN = 1, /* accepted, but neither listed nor suggested */
    TAKES_EXPONENT = 2, /* an integer may be written as 1e5 */
    IGNORES_CASE = 4,
    MIN_EXCLUDED = 8,
    MAX_EXCLUDED = 16,
    GO_SYNTAX = 32, /* its values are read as by the package flag of Go */
    IS_OPERAND = 64, /* it stays out of settings */
    TAKES_FOLDER = 128,
    IS_SECRET = 256,
    ONLY_IF_GIVEN = 512 /* to pin any other value would break or meet a constraint, or draw an error or a warning */
};

struct option_row {
    const char *name;
    const char *group;
    size_t offset, size; /* of its field */
    const struct option_kind *kind;
    const char *variable; /* sets it, after a prefix, or is NULL */
    const struct value_range *range;
    const char *const *choices; /* NULL after the last */
    int traits;
    int node; /* owns the option */
    const char *notes; /* the English of what its own help adds to its row, or NULL */
    /* paramcat:only places */
    const char *flag; /* as a user types it */
    /* paramcat:only synonyms */
    const struct synonym_row *synonyms;
    /* paramcat:only sets */
    const long long *rivals; /* for each choice, the bits of those that exclude each other */
};

#define FIELD_OF(member) offsetof(struct params, member), sizeof(((struct params *)NULL)->member)

/* A name on its way out. */
/* paramcat:only retired|deprecated */
struct retired_row {
    const char *name, *variable, *flag; /* as an option has them */
    int node;
    int option; /* has taken its place, or is NO_OPTION */
    const char *new_flag; /* the option's, after any words that lead from the node to its command */
    int still_works; /* it sets the option, with a warning, and may be the option's own */
};

enum spelling_form {
    FORM_NAME, /* only in a setting, and in the environment */
    FORM_PARAM, /* --param name=VALUE */
    FORM_BARE, /* -v, --no-elim */
    FORM_SWITCH, /* --verbose, --verbose=VALUE */
    FORM_LONG, /* --output VALUE, --output=VALUE */
    FORM_SHORT, /* -o VALUE, -oVALUE */
    FORM_WORD, /* -rfirst=VALUE */
    FORM_JOINED, /* -wordVALUE */
    FORM_SUFFIX, /* -word, -wordVALUE */
    FORM_OPERAND /* VALUE */
};

enum spelling_trait {
    IS_ALIAS = 1, /* it is never suggested */
    IS_LOCAL = 2, /* the commands under its own do not inherit it */
    REMOVES_WORDS = 4, /* from a set */
    COUNTS_USES = 8,
    GOES_ON = 16 /* the next row has more of this shortcut */
};

/* An option's name, something that a user can type to set it, or a command's word. */
struct spelling_row {
    const char *text; /* NULL after the last */
    enum spelling_form form;
    int option; /* for a command's word, its node; after the last of a node's flags, the parent */
    const char *implies; /* the value if none is written */
    int traits;
    int row; /* has its help, for completion */
    /* paramcat:only deprecated */
    const char *deprecated; /* the name that its use warns of, or NULL */
};

/* An index has a digest of each spelling, since bytes are searched many at a time. */
struct spelling_index {
    const struct spelling_row *spellings;
    const unsigned char *digests;
    size_t count;
};

#define INDEX_OF(rows) {rows, digests_of_##rows, sizeof digests_of_##rows - 1}

/* A value that has been checked, and the spelling that gave it. */
struct checked_setting {
    const struct spelling_row *spelling;
    struct any_value value;
    int is_bare; /* no value was written */
    char *operand; /* the argument, if it stays in argv */
};

enum field_storage { IN_INTEGER, IN_DOUBLE, IN_STRING, IN_LIST };

/* All that the parser knows of one type of value. */
struct option_kind {
    const char *name;
    enum field_storage storage;
    /* Returns ACCEPTED or a kind of error. Only what the type cannot hold is out of range here. */
    int (*parse)(const struct option_row *o, const char *text, struct any_value *v);
    void (*format)(struct text_sink *sink, const struct option_row *o, struct any_value v); /* NULL if it has items */
    /* Works a setting into the field, or is NULL if its value just replaces the
     * old one. is_first says that the old one has another origin. */
    void (*combine)(void *field, const struct option_row *o, struct checked_setting s, int is_first);
};

/* A group as help lists it. */
struct section_row {
    const char *group; /* NULL after the last */
    const char *heading;
    const int *rows;
};

enum node_trait {
    NEEDS_COMMAND = 1,
    OPTIONS_FIRST = 2,
    GO_ARGUMENTS = 4 /* they are read as by the package flag of Go */
};

/* What the program, or one of its commands, has to itself. */
struct node_row {
    const char *program; /* the words that run it, or "" if other code shares its arguments */
    int parent;
    struct spelling_index flags; /* the root's also has every option's name */
    const char *const *intro; /* the English of the paragraphs that help starts with */
    const struct section_row *sections; /* the ancestors' come last */
    const char *const *outro; /* the English of its prose: pairs of a heading, which may be "", and a text */
    int traits, min_operands, max_operands;
    const struct spelling_row *operands; /* those that have names */
    int named_count, trailing; /* trailing ones are required, and follow those whose number varies */
    struct spelling_index commands;
};

/* One language's texts. One that it lacks is absent or "". A list of
 * translations has each English and its text, ended by NULs. */
struct locale_row {
    const char *name;
    const void *rows; /* see DEFINE_ROWS */
    const char *phrases; /* the rest of help, and the errors */
    const char *messages; /* the program's own */
    unsigned long long (*plural_form)(unsigned long long n);
};

/* The rows of help are offsets and then texts, since each pointer would need relocating whenever the program starts. */
#define ROW_MEMBER(tag, id, texts) char id[sizeof(texts)];
#define ROW_OFFSET(tag, id, texts) offsetof(struct tag, id),
#define ROW_TEXTS(tag, id, texts) texts,
#define DEFINE_ROWS(tag, list) static const struct tag { unsigned offsets[ROW_COUNT + 1]; list(ROW_MEMBER, tag) } tag = {{list(ROW_OFFSET, tag)}, list(ROW_TEXTS, tag)}

struct error_wording {
    enum params_error_kind kind;
    int only_options; /* it is not for a parameter */
    const char *english;
};
