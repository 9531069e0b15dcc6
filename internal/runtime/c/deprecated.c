/* paramcat:only deprecated */

static void write_warning(FILE *out, const struct params *p, const struct deprecation_row *d, int origin, const struct params_host *host)
{
    struct params_error e = no_error;

    refuse(&e, PARAMS_ERROR_DEPRECATED, NULL, whole(d->old[origin - PARAMS_SET_BY_FILE]), "");
    e.suggestion = d->instead[origin - PARAMS_SET_BY_FILE];
    e.english_ = e.suggestion != NULL ? SAY_USE_INSTEAD : NULL;
    place_error(&e, p, origin, d->option);
    report(out, &e, host);
}

int params_write_warnings(FILE *out, const struct params *p, const struct params_host *host)
{
    for (int i = 0; i < LENGTH_OF(deprecations); i++) {
        for (int origin = PARAMS_SET_BY_FILE; origin <= PARAMS_SET_BY_COMMAND_LINE; origin++) {
            if (p->deprecated_uses_[i] & (1 << origin))
                write_warning(out, p, &deprecations[i], origin, host != NULL ? host : &usual_host);
        }
    }
    return ferror(out) ? -1 : 0;
}
