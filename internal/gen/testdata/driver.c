/* The twin of driver.go. */
#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>
#include <string.h>

#include "params.h"

static char *cut(char *text, char separator)
{
    char *at = strchr(text, separator);
    *at = '\0';
    return at + 1;
}

int main(void)
{
    static char request[1 << 16];
    for (; fgets(request, sizeof request, stdin) != NULL; putchar('\f')) {
        char *second = cut(request, '\t'), *third = cut(second, '\t');
        struct params p;
        struct params_error e;
        char *language;
        cut(third, '\n');
        /* Copies on the heap let the sanitizer see a read past their ends. */
        third = strdup(third);
        language = strcmp(second, "env") == 0 ? NULL : strdup(second);
        params_defaults(&p);
        if (strcmp(request, "help") == 0) {
            params_write_help(stdout, language, atoi(third));
        } else if (strcmp(request, "env") == 0 && strcmp(third, "(unset)") == 0) {
            unsetenv(second);
        } else if (strcmp(request, "env") == 0) {
            setenv(second, third, 1);
        } else if (params_set(&p, third, &e) != 0) {
            printf("%d ", (int)e.kind);
            params_write_error(stdout, &e, language);
        }
        free(third);
        free(language);
    }
    return 0;
}
