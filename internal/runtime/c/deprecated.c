/* paramcat:only deprecated */

static void write_warning(FILE *out, const struct params *p, const struct retired_row *r, int origin, const struct params_host *host)
{
    const struct option_row *o = &options[r->option];
    struct params_error e = no_error;

    refuse(&e, PARAMS_ERROR_DEPRECATED, NULL, whole(called(origin, r->name, r->variable, r->flag)), "");
    if (strcmp(o->name, r->name) != 0) {
        e.suggestion = called(origin, o->name, o->variable, r->new_flag);
        e.english_ = SAY_USE_INSTEAD;
    }
    place_error(&e, p, origin, p->deprecated_uses_[r - retired_names].line);
    report(out, &e, host);
}

int params_write_warnings(FILE *out, const struct params *p, const struct params_host *host)
{
    for (int i = 0; retired_names[i].name != NULL; i++) {
        for (int origin = PARAMS_SET_BY_FILE; origin <= PARAMS_SET_BY_COMMAND_LINE; origin++) {
            if (p->deprecated_uses_[i].origins & (1 << origin))
                write_warning(out, p, &retired_names[i], origin, host != NULL ? host : &usual_host);
        }
    }
    return ferror(out) ? -1 : 0;
}
