/* The setting has no spelling if the step is an operand with no name. */
static struct checked_setting setting_of(const struct params_scanner *s)
{
    struct checked_setting setting = {(const struct spelling_row *)s->found_, {s->integer, s->real, s->meaning}, s->value == NULL};
    if (setting.spelling == NULL || setting.spelling->form == FORM_OPERAND)
        setting.operand = s->args_[s->next_ - 1];
    return setting;
}

int params_apply(struct params *p, struct params_scanner *s)
{
    if (s->found_ != NULL && (int)s->error.kind == ACCEPTED && apply_one(p, setting_of(s), PARAMS_SET_BY_COMMAND_LINE, &s->error) != 0)
        return -1;
    p->node_ = s->error.node_;
    p->is_parsed_ = 1;
    /* paramcat:only commands */
    p->command = (enum params_command)p->node_;
    return settle(p);
}

/* All is checked first, so that a failure changes nothing. A command line with
 * more steps than there is room for is then read again. */
int params_parse(struct params *p, int *argc, char **argv, struct params_error *error)
{
    struct params_scanner s, again;
    /* paramcat:only lists */
    int pending[PARAMS_COUNT] = {0};
    struct checked_setting steps[32];
    int count, kept = 1;
    params_scan(&s, *argc, argv);
    again = s;
    for (count = 0; params_next(&s) > 0; count++) {
        steps[count % LENGTH_OF(steps)] = setting_of(&s);
        /* paramcat:only lists */
        if (s.found_ != NULL && reserve_room(p, &pending[s.option], setting_of(&s), PARAMS_SET_BY_COMMAND_LINE, &s.error) != 0)
            break;
    }
    if ((int)s.error.kind != ACCEPTED)
        return hand_over(&s.error, error);
    for (int i = 0; i < count; i++) {
        struct checked_setting *step = &steps[i % LENGTH_OF(steps)];
        if (count > LENGTH_OF(steps)) {
            params_next(&again);
            *step = setting_of(&again);
        }
        if (step->spelling != NULL)
            apply(p, *step, PARAMS_SET_BY_COMMAND_LINE);
        if (step->operand != NULL) {
            argv[kept] = step->operand;
            kept++;
        }
    }
    if (kept < *argc) {
        *argc = kept;
        argv[kept] = NULL;
    }
    return params_apply(p, &s); /* there is no step, but there may be a command */
}
