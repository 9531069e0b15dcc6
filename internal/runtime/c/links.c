static void follow_links(struct params *p, int trigger, int origin)
{
    for (int i = 0; i < LENGTH_OF(links); i++) {
        /* A file's own value stays, wherever in the file it is. */
        int is_files_own = origin == PARAMS_SET_BY_FILE && p->origins_[links[i].rule.then.option] == origin;
        if (links[i].trigger == trigger && holds(p, &links[i].rule) && !is_files_own)
            follow_rule(p, &links[i].rule, origin);
    }
}
