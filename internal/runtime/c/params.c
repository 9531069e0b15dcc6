#define PARAMS_NO_SYMBOLS /* they could clash with the names below */
#include "params.h"

#include <float.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GNUC__
/* C99 promises only 4095 bytes in a string, but no compiler in use stops there. */
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif

#include "span.c"

#include "table.c"

#include "console.c"

#include "sink.c"

#include "numeral.c"

#include "kinds.c"

#include "fields.c"

#include "suggest.c"

#include "refusals.c"

#include "set.c"

#include "scan.c"

#include "environment.c"

#include "language.c"

#include "texts.c"

#include "layout.c"

#include "help.c"

#include "errors.c"

#include "functions.inc"
