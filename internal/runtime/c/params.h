/* The program's options: their values, their parser and their help.
 * This is C99 that also compiles as C++. It allocates nothing and has no
 * mutable globals. All text is UTF-8.
 *
 * A language is a list of locale names such as "es_MX:de". NULL takes it from
 * the environment, as GNU gettext would, and "" is English.
 */
#ifndef PARAMS_H_INCLUDED
#define PARAMS_H_INCLUDED

#include <stddef.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "fields.inc"

/* Where a value came from. A value gives way only to one from the same origin
 * or a later one in this list. */
enum params_option_origin {
    PARAMS_SET_BY_DEFAULT,
    PARAMS_SET_BY_PRESET,
    PARAMS_SET_BY_FILE,
    PARAMS_SET_BY_ENVIRONMENT,
    PARAMS_SET_BY_COMMAND_LINE
};

#include "kinds.inc"

/* A refused setting, or a request for help. It may point into the caller's strings. */
struct params_error {
    enum params_error_kind kind;
    const char *name; /* not terminated: see name_length. A variable lacks its prefix, and an unknown letter its dash. */
    size_t name_length;
    const char *value;
    const char *suggestion; /* the name or choice probably meant, or NULL */
    int line; /* in a text of settings, or else 0 */
    /* paramcat:only settings-file */
    const char *file; /* that the text came from, or NULL */

    int node_, option_, form_, other_line_, lacks_dash_; /* private */
    size_t letters_after_;
    const char *english_, *prefix_, *reason_; /* english_ is NULL for the words of its kind */
    char **words_; /* to complete the last of */
    int word_count_;
};

/* How one program differs from the usual. Each member may be left zero. */
struct params_host {
    const char *name; /* for the program, in help and in errors */
    const char *language;
    int usage_status; /* in place of 2, for a mistake */
    /* Returns a symbol's values for a shell, with NULL after the last, or NULL for the usual. It need not filter by what has been typed. */
    /* paramcat:only completion */
    const char *const *(*offer)(int option, const char *start);
};

/* Writes the script for "bash", "zsh", "fish" or "powershell". Returns 0, or -1 for another shell or a failed stream. */
/* paramcat:only completion */
int params_write_completion_script(FILE *out, const char *shell);

/* Fills in *p with the program's settings, and leaves the operands after argv[0]. If there is
 * a mistake in them, or if help is asked for, it answers in the user's language and exits. */
/* paramcat:only program */
void params_parse_or_exit(struct params *p, int *argc, char **argv);
/* paramcat:only program */
void params_parse_or_exit_as(struct params *p, int *argc, char **argv, const struct params_host *host);

/* Answers an error as params_parse_or_exit does. The host may be NULL. */
/* paramcat:only program */
void params_exit(const struct params_error *error, const struct params_host *host);

/* Returns $COLUMNS, or else the width of standard output if that is a terminal, or else 0. */
/* paramcat:only program */
int params_terminal_width(void);

/* Gives every option its default, and marks none as set. */
void params_defaults(struct params *p);

/* Applies the options after argv[0], removes them from *argc and argv, and
 * returns 0. With a DEFPROGRAM, that leaves just the operands. Without one, it
 * leaves what it does not know, and everything from a "--" on.
 *
 * On failure, or if help is asked for, it changes nothing, returns -1, and
 * fills in *error unless that is NULL. Strings are not copied. */
int params_parse(struct params *p, int *argc, char **argv, struct params_error *error);

enum { PARAMS_OPERAND = -1 }; /* an argument that is no option, and has no name */

/* Reads a command line in order. It checks each value, and stores nothing. */
struct params_scanner {
    int option; /* the symbol of what params_next has found, or PARAMS_OPERAND */
    const char *spelling; /* such as "-o"; an abbreviation is given in full */
    const char *value; /* NULL if none was written */
    const char *meaning; /* the value, or else the one that the spelling stands for */
    long long integer; /* the meaning as a number: a bool is 0 or 1, and an enum's choices count from 0 */
    double real; /* the meaning of a float */
    int after_dashes; /* "--" has been passed */
    /* paramcat:only commands */
    enum params_command command; /* the one that has been chosen so far */
    struct params_error error;

    char **args_; /* private */
    int count_, next_, is_past_options_;
    const char *letters_; /* what is left of a cluster of short options */
    const void *found_, *pending_; /* the step's spelling, and what is left of a shortcut */
    int operand_count_, all_operands_; /* so far, and in the end if that is known */
    const char *operand_; /* the latest, or else the first that is one too many */
    /* paramcat:only digits */
    char digits_[4097]; /* the value of a -NUM, until the next step */
};

/* Starts a scanner at argv[1]. It does not change argv. */
void params_scan(struct params_scanner *s, int argc, char **argv);

/* Returns 1 for an option or an operand, and 0 at the end. For an error, or a request for help, it returns -1. */
int params_next(struct params_scanner *s);

/* Stores the step, if there is one, and the command so far. Returns 0 or, having stopped the scanner, -1. */
int params_apply(struct params *p, struct params_scanner *s);

/* Stops the scanner, with an error that names the step and gives a reason. The reason is not copied. */
void params_refuse(struct params_scanner *s, const char *reason);

/* Applies "name=value", as if it were on the command line. It fails as params_parse does. */
int params_set(struct params *p, const char *setting, struct params_error *error);

/* Is params_set for a setting of another origin, such as a line of a file. */
int params_set_from(struct params *p, enum params_option_origin origin, const char *setting, struct params_error *error);

/* Applies variables such as PREFIX_MAX_DEPTH, with a prefix of up to 128 bytes.
 * It fails as params_parse does. */
/* paramcat:only variables */
int params_set_from_env(struct params *p, const char *prefix, struct params_error *error);

/* Applies lines of "name = value", and fails as params_parse does. It cuts the text
 * up, and strings point into it, so it must be writable and must outlive *p. */
/* paramcat:only settings */
int params_set_from_text(struct params *p, char *text, struct params_error *error);

/* Applies the file that the option of DEFSETTINGS names, unless it has done so already, and fails as
 * params_parse does. The name "-" is standard input. The text goes into the buffer, which must outlive *p. */
/* paramcat:only settings-file */
int params_read_settings(struct params *p, char *buffer, size_t size, struct params_error *error);

/* Writes the settings in force, as params_set_from_text reads them. Returns 0, or -1 if the stream has failed. */
/* paramcat:only settings */
int params_write_settings(FILE *out, const struct params *p);

/* Is params_write_settings with every value pinned, so that a run replays after defaults and presets have changed. */
/* paramcat:only settings */
int params_write_all_settings(FILE *out, const struct params *p);

/* Fails as params_parse does if a required option is missing, or if two from one origin exclude each
 * other. A rival from a lower origin gets its default again. Call it after every source has been applied. */
/* paramcat:only required|exclusive */
int params_check_settings(struct params *p, struct params_error *error);

/* Writes a line for each deprecated name that has been used. The host may be NULL. Returns 0, or -1 if the stream has failed. */
/* paramcat:only deprecated */
int params_write_warnings(FILE *out, const struct params *p, const struct params_host *host);

/* Returns 1 if the user has set the named option, even to its default, else 0, or -1 if there is no such option. */
int params_is_set(const struct params *p, const char *name);

/* Writes a value as the command line has it, and returns its length as snprintf
 * does, or -1 if there is no such option. A list has commas between its items. */
int params_get(const struct params *p, const char *name, char *buffer, size_t size);

/* Returns the value of the int, bool or enum with a symbol. An enum counts from 0. */
int params_value(const struct params *p, int symbol);
#define PARAMS_VALUE(p, symbol) params_value((p), (symbol))

/* What there is to know of an option, but for its value: see params_get. */
/* paramcat:only listing */
struct params_option_info {
    const char *name;
    const char *kind; /* as the JSON catalog has it, such as "int" */
    const char *group;
    char help[PARAMS_HELP_SIZE]; /* in the environment's language */
    char default_value[PARAMS_DEFAULT_SIZE];
    char minimum[32], maximum[32]; /* empty unless it is a number */
    int minimum_excluded, maximum_excluded;
    const char *const *choices;
    int choice_count;
    int hidden;
    enum params_option_origin origin;
};

/* Describes an option, from 0 to PARAMS_COUNT - 1. Returns 0, or -1 past the last. */
/* paramcat:only listing */
int params_describe(const struct params *p, int index, struct params_option_info *info);

/* Returns the language that the environment asks for. */
const char *params_language_from_env(void);

/* Returns the language for the locale that setlocale(LC_MESSAGES, NULL) names, as GNU gettext would choose it. */
const char *params_language_of_locale(const char *messages);

/* Writes an error and a newline. Returns 0, or -1 if the stream has failed. */
int params_write_error(FILE *out, const struct params_error *error, const char *language);

/* Writes the help of every documented option, in lines of at most width
 * terminal cells. A width of 0 means 80, and the least is 10. Returns 0, or -1
 * if the stream has failed. */
int params_write_help(FILE *out, const char *language, int width);

/* Is params_write_help for one group or one option. It also returns -1 if there is neither. */
int params_write_group_help(FILE *out, const char *group, const char *language, int width);

/* Is params_write_help for one command. */
/* paramcat:only commands */
int params_write_command_help(FILE *out, enum params_command command, const char *language, int width);

/* Returns the words that choose a command, such as "remote add". */
/* paramcat:only commands */
const char *params_command_words(enum params_command command);

/* Answers an error, and returns the exit status. It writes help that was asked
 * for to out, and anything else to err. */
int params_explain_error(const struct params_error *error, FILE *out, FILE *err, const char *language, int width);

#include "prototypes.inc"

#ifdef __cplusplus
}
#endif

#endif
