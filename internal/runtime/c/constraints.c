static int is_in_play(const struct params_error *e, const struct mention_row *m)
{
    (void)e; /* there may be only one level */
    /* paramcat:only commands */
    if (!is_within(e->level_, m->level))
        return 0;
    return m->option != NO_OPTION;
}

static int check_required(const struct params *p, struct params_error *e)
{
    for (const struct mention_row *m = required_options; m < required_options + LENGTH_OF(required_options); m++) {
        if (is_in_play(e, m) && p->origins_[m->option] <= PARAMS_SET_BY_PRESET)
            return refuse(e, PARAMS_ERROR_MISSING_OPTION, NULL, whole(m->flag), "");
    }
    return 0;
}

/* A bool that was turned off does not count, so that a user can overrule a file or a variable. */
static int is_given(const struct params *p, int option)
{
    int is_off = strcmp(options[option].kind->name, "bool") == 0 && load(p, &options[option]).integer == 0;
    return p->origins_[option] > PARAMS_SET_BY_PRESET && !is_off;
}

static int check_exclusive(const struct params *p, struct params_error *e)
{
    const char *first = NULL;
    for (const struct mention_row *m = exclusive_options; m < exclusive_options + LENGTH_OF(exclusive_options); m++) {
        if (m->option == NO_OPTION)
            first = NULL;
        if (!is_in_play(e, m) || !is_given(p, m->option))
            continue;
        if (first != NULL)
            return refuse(e, PARAMS_ERROR_RIVAL_OPTIONS, NULL, whole(first), m->flag);
        first = m->flag;
    }
    return 0;
}

int params_check_settings(const struct params *p, struct params_error *error)
{
    struct params_error e = blank_error();
    /* paramcat:only commands */
    e.level_ = (int)p->command;
    /* paramcat:only required */
    if (check_required(p, &e) != 0)
        return hand_over(&e, error);
    /* paramcat:only exclusive */
    if (check_exclusive(p, &e) != 0)
        return hand_over(&e, error);
    return 0;
}
