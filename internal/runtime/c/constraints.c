/* paramcat:only required|exclusive */

static int check_required(struct params *p, const struct constraint_row *c, struct params_error *e)
{
    for (int i = 0; i < c->count; i++) {
        if (p->origins_[c->members[i]] > PARAMS_SET_BY_PRESET)
            return 0;
    }
    if (c->is_local && c->node != p->node_)
        return 0;
    /* paramcat:only alternatives */
    if (c->count > 1)
        e->english_ = SAY_ONE_REQUIRED;
    return refuse(e, PARAMS_ERROR_MISSING_OPTION, NULL, whole(c->flags), "");
}

/* Leaves out a bool that is off and a counter at 0. */
static int is_on(const struct params *p, int option)
{
    int is_off = is_kind(&options[option], "bool count") && load(p, &options[option]).integer == 0;
    return p->origins_[option] > PARAMS_SET_BY_PRESET && !is_off;
}

/* Returns the first member of the highest origin among those that are on, but for one, or else NO_OPTION. */
static int strongest(const struct params *p, const struct constraint_row *c, int but)
{
    int best = NO_OPTION;

    for (const int *m = c->members; m < c->members + c->count; m++) {
        if (*m != but && is_on(p, *m) && (best == NO_OPTION || p->origins_[*m] > p->origins_[best]))
            best = *m;
    }
    return best;
}

static int refuse_rivals(const struct params *p, int first, int second, struct params_error *e)
{
    const struct option_row *a = &options[first], *b = &options[second];
    int origin = p->origins_[first];

    place_error(e, p, origin, p->lines_[first]);
    e->other_line_ = p->lines_[second];
    return refuse(e, PARAMS_ERROR_RIVAL_OPTIONS, NULL, whole(called(origin, a->name, a->variable, a->flag)), called(origin, b->name, b->variable, b->flag));
}

/* Lets the option of the highest origin win, and gives the others their defaults again. */
static int settle_rivalry(struct params *p, const struct constraint_row *c, struct params_error *e)
{
    int winner = strongest(p, c, NO_OPTION);
    int loser = strongest(p, c, winner);

    if (loser != NO_OPTION && p->origins_[loser] == p->origins_[winner])
        return refuse_rivals(p, winner, loser, e);
    for (; loser != NO_OPTION; loser = strongest(p, c, winner)) {
        restore_default(p, loser);
        /* paramcat:only presets */
        for (int i = 0; i < LENGTH_OF(presets); i++) /* so that its presets apply anew */
            p->held_[i] = p->held_[i] && presets[i].then.option != loser;
    }
    return settle(p);
}

typedef int constraint_check(struct params *p, const struct constraint_row *c, struct params_error *e);

/* Goes over those of the chosen command, and then those of its ancestors. */
static int check_each(struct params *p, const struct constraint_row *constraints, constraint_check *check, struct params_error *e)
{
    for (int node = p->node_; node != NO_NODE; node = nodes[node].parent) {
        for (const struct constraint_row *c = constraints; c->count > 0; c++) {
            if (c->node == node && check(p, c, e) != 0)
                return -1;
        }
    }
    return 0;
}

int params_check_settings(struct params *p, struct params_error *error)
{
    struct params_error e = no_error;
    e.node_ = p->node_;
    /* paramcat:only exclusive */
    if (check_each(p, exclusive_options, settle_rivalry, &e) != 0)
        return hand_over(&e, error);
    /* paramcat:only required */
    if (check_each(p, required_options, check_required, &e) != 0)
        return hand_over(&e, error);
    return 0;
}
