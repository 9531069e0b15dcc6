static int same_value(struct any_value a, struct any_value b)
{
    /* paramcat:only floats */
    if (!same_real(a.real, b.real))
        return 0;
    return a.integer == b.integer && strcmp(a.text, b.text) == 0;
}

static int holds(const struct params *p, const struct rule_row *rule)
{
    for (int i = 0; i < rule->condition_count; i++) {
        if (!same_value(load(p, &options[rule->when[i].option]), rule->when[i].value))
            return 0;
    }
    return 1;
}

static void follow_rule(struct params *p, const struct rule_row *rule, int origin)
{
    struct checked_setting s = {NULL, rule->then.value, 0};
    if (origin >= p->origins_[rule->then.option])
        assign(p, rule->then.option, s, origin);
}
