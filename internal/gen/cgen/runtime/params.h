/* The program's tunable parameters: their values, their parser and their help.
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

/* Why a setting was refused. */
enum params_error_kind {
    PARAMS_ERROR_MISSING_ARGUMENT = 1, /* nothing follows --param */
    PARAMS_ERROR_MISSING_VALUE, /* a name with no "=value" */
    PARAMS_ERROR_UNKNOWN_NAME, /* no such parameter */
    PARAMS_ERROR_NOT_INTEGER, /* not decimal or 0x digits */
    PARAMS_ERROR_OUT_OF_RANGE, /* neither in the range nor the default */
    PARAMS_ERROR_UNKNOWN_VALUE, /* not one of the enum's choices */
    PARAMS_ERROR_RENAMED, /* the suggestion is the new name */
    PARAMS_ERROR_REMOVED, /* the parameter is gone for good */
    PARAMS_ERROR_TOO_LONG /* the setting is over 4096 bytes */
};

/* A refused setting. The name and the value point into the caller's string. */
struct params_error {
    enum params_error_kind kind;
    const char *name; /* not terminated: see name_length */
    size_t name_length;
    const char *value;
    const char *suggestion; /* the name or choice probably meant, or NULL */
};

/* Gives every parameter its default, and marks none as set. */
void params_defaults(struct params *p);

/* Applies "name=value" and returns 0. On failure it changes nothing, returns
 * -1, and fills in *error unless that is NULL. */
int params_set(struct params *p, const char *setting, struct params_error *error);

/* Applies each "--param name=value" and "--param=name=value" after argv[0], up
 * to a "--", and removes them from *argc and argv. It fails as params_set does. */
int params_parse(struct params *p, int *argc, char **argv, struct params_error *error);

/* Returns 1 if the named parameter has been set, even to its default, else 0. */
int params_is_set(const struct params *p, const char *name);

/* Returns the value of the parameter with a symbol. An enum counts from 0. */
int params_value(const struct params *p, int symbol);
#define PARAMS_VALUE(p, symbol) params_value((p), (symbol))

/* Returns the language that the environment asks for. */
const char *params_language_from_env(void);

/* Writes an error and a newline. Returns 0, or -1 if the stream has failed. */
int params_write_error(FILE *out, const struct params_error *error, const char *language);

/* Writes the help of every documented parameter, in lines of at most width
 * terminal cells. A width of 0 means 80, and the least is 10. Returns 0, or -1
 * if the stream has failed. */
int params_write_help(FILE *out, const char *language, int width);

#ifdef __cplusplus
}
#endif

#endif
