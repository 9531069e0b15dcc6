/* Storing what a scanner finds. */

/* The setting has no spelling if the step is an operand with no name. */
static struct checked_setting setting_of(const struct params_scanner *s)
{
    struct checked_setting setting = {(const struct spelling_row *)s->found_, {s->integer, s->real, s->meaning}, s->value == NULL};
    return setting;
}

static int end_step(struct params *p, const struct params_scanner *s)
{
    p->node_ = s->error.node_;
    p->is_parsed_ = 1;
    /* paramcat:only commands */
    p->command = (enum params_command)p->node_;
    return settle(p);
}

int params_apply(struct params *p, struct params_scanner *s)
{
    if (s->found_ != NULL && (int)s->error.kind == ACCEPTED && apply_one(p, setting_of(s), PARAMS_SET_BY_COMMAND_LINE, &s->error) != 0)
        return -1;
    return end_step(p, s);
}

struct scanned_step {
    struct checked_setting setting;
    char *operand; /* or NULL */
};

static struct scanned_step step_of(const struct params_scanner *s)
{
    struct scanned_step step = {setting_of(s), NULL};
    if (step.setting.spelling == NULL || step.setting.spelling->form == FORM_OPERAND)
        step.operand = s->args_[s->next_ - 1];
    return step;
}

/* All is checked first, so that a failure changes nothing. A command line with
 * more steps than there is room for is then read again. */
int params_parse(struct params *p, int *argc, char **argv, struct params_error *error)
{
    struct params_scanner s, again;
    /* paramcat:only lists */
    struct pending_items pending = {{0}};
    struct scanned_step steps[32];
    int count, kept = 1;
    params_scan(&s, *argc, argv);
    again = s;
    for (count = 0; params_next(&s) > 0; count++) {
        steps[count % LENGTH_OF(steps)] = step_of(&s);
        /* paramcat:only lists */
        if (s.found_ != NULL && reserve_room(p, &pending, setting_of(&s), PARAMS_SET_BY_COMMAND_LINE, &s.error) != 0)
            break;
    }
    if ((int)s.error.kind != ACCEPTED)
        return hand_over(&s.error, error);
    for (int i = 0; i < count; i++) {
        struct scanned_step *step = &steps[i % LENGTH_OF(steps)];
        if (count > LENGTH_OF(steps)) {
            params_next(&again);
            *step = step_of(&again);
        }
        if (step->setting.spelling != NULL)
            apply(p, step->setting, PARAMS_SET_BY_COMMAND_LINE);
        if (step->operand != NULL) {
            argv[kept] = step->operand;
            kept++;
        }
    }
    if (kept < *argc) {
        *argc = kept;
        argv[kept] = NULL;
    }
    return end_step(p, &s);
}
