#define PARAMS_NO_SYMBOLS /* they could clash with the names below */
#include "params.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GNUC__
/* C99 promises only 4095 bytes in a string, but no compiler in use stops there. */
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif

#include "table.c"

#include "language.c"

#include "set.c"

#include "errors.c"

#include "help.c"
