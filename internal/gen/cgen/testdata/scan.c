/* Prints each step of a command line, and then the error or what was stored. */
#include <string.h>

#include "params.h"

int main(int argc, char **argv)
{
    struct params p;
    struct params_scanner s;
    struct params_host host = {"safe", "es", 0};
    int result;

    params_defaults(&p);
    params_scan(&s, argc, argv);
    while ((result = params_next(&s)) > 0) {
        printf("%s value=%s meaning=%s integer=%lld dashes=%d [%s]\n", s.spelling, s.value != NULL ? s.value : "NULL", s.meaning,
               s.integer, s.after_dashes, params_command_words(s.command));
        if (s.option == OPT_KEY && strcmp(s.value, "bad") == 0)
            params_refuse(&s, "no such key");
        params_apply(&p, &s);
    }
    if (result < 0 && s.error.kind == PARAMS_ERROR_HELP_WANTED)
        params_exit(&s.error, &host);
    if (result < 0)
        params_explain_error(&s.error, stdout, stdout, "", 0);
    else
        printf("verbose=%d lines=%d port=%d files=%d target=%s\n", p.verbose, p.lines, p.remote.add.port, p.cp.file.count, p.cp.target);
    return params_is_set(&p, "port") != -1;
}
