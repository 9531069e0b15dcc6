#define PARAMS_NO_SYMBOLS /* they could clash with the names below */
#include "params.h"

#include <errno.h>
/* paramcat:only floats */
#include <float.h>
#include <limits.h>
/* paramcat:only floats */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GNUC__
/* C99 promises only 4095 bytes in a string, but no compiler in use stops there. */
#pragma GCC diagnostic ignored "-Woverlength-strings"
/* A row of a table leaves out the columns at its end that are zero. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#endif

#include "span.c"
#include "console.c"
#include "sink.c"
#include "printable.c"
#include "table.c"
#include "integer.c"
#include "decimal.c"
#include "exponents.c"
#include "goliterals.c"
#include "ints.c"
#include "counts.c"
#include "sizes.c"
#include "bytesizes.c"
#include "durations.c"
#include "floats.c"
#include "bools.c"
#include "strings.c"
#include "lists.c"
#include "synonyms.c"
#include "enums.c"
#include "sets.c"
#include "tables.inc"
#include "find.c"
#include "fields.c"
#include "suggest.c"
#include "refuse.c"
#include "retired.c"
#include "letters.c"
#include "refusals.c"
#include "rules.c"
#include "presets.c"
#include "links.c"
#include "room.c"
#include "apply.c"
#include "words.c"
#include "abbreviations.c"
#include "commands.c"
#include "operands.c"
#include "scanner.c"
#include "parse.c"
#include "environment.c"
#include "text.c"
#include "file.c"
#include "write.c"
#include "constraints.c"
#include "system.c"
#include "language.c"
#include "locales.c"
#include "texts.c"
#include "layout.c"
#include "help.c"
#include "describe.c"
#include "errors.c"
#include "complete.c"
#include "explain.c"
#include "deprecated.c"
#include "messages.c"
#include "plurals.c"
#include "functions.inc"
#include "exit.c"
