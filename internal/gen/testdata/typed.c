/* The twin of typed.go. */
#include "params.h"

int main(int argc, char **argv)
{
    struct params p;

    params_defaults(&p);
    params_set(&p, "optimize=0", NULL);
    p.max_depth = 33;
    params_set(&p, "bias=1", NULL);
    if (p.max_depth != 33)
        puts("a preset undoes a direct write");
    params_defaults(&p);
    params_parse(&p, &argc, argv, NULL);
    printf("%s %d %d %d %g %lld %d %d %d\n", p.output, p.include.count, p.verbose, p.optimize == PARAMS_OPTIMIZE_1,
           p.decay, p.conflicts, PARAMS_VALUE(&p, PARAM_BIAS), p.order == PARAMS_ORDER_NEWEST, p.fcheck == (PARAMS_FCHECK_NONE | PARAMS_FCHECK_PROOF));
    params_msg_unreadable(stdout, "es", "f");
    putchar('\n');
    params_msg_ask(stdout, "es");
    return 0;
}
