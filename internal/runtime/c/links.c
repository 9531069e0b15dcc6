/* paramcat:only links */

static void follow_links(struct params *p, int trigger, int origin)
{
    for (int i = 0; i < LENGTH_OF(links); i++) {
        if (links[i].trigger == trigger && holds(p, &links[i].rule))
            follow_rule(p, &links[i].rule, origin);
    }
}
