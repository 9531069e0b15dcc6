/* This answers --help, into a stream that is full if it has an argument. */
#include "params.h"

int main(int argc, char **argv)
{
    struct params p;
    struct params_error e;
    char *args[] = {"solve", "--help", NULL};
    int count = 2;
    FILE *out = stdout;
#ifndef _WIN32
    char room[8];
    if (argc > 1)
        out = fmemopen(room, sizeof room, "w");
#endif
    params_defaults(&p);
    params_parse(&p, &count, args, &e);
    return params_explain_error(&e, out, stderr, "es", 80);
}
