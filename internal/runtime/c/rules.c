static int holds(const struct params *p, const struct rule_row *rule)
{
    for (int i = 0; i < rule->condition_count; i++) {
        struct any_value actual = load(p, &options[rule->when[i].option]), wanted = rule->when[i].value;
        /* paramcat:only floats */
        if (!same_real(actual.real, wanted.real))
            return 0;
        if (actual.integer != wanted.integer || strcmp(actual.text, wanted.text) != 0)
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
