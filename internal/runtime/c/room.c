/* paramcat:only lists */

/* Counts a setting among the items that a change is about to give its list, or fails if there will be no room for it. */
static int reserve_room(const struct params *p, int *pending, struct checked_setting s, int origin, struct params_error *e)
{
    const struct option_row *o = &options[s.spelling->option];
    if (o->kind != &list_kind)
        return 0;
    *pending += 1;
    if (*pending + (p->origins_[s.spelling->option] == origin ? list_in(p, o)->count : 0) > PARAMS_LIST_LIMIT)
        return refuse(e, PARAMS_ERROR_TOO_MANY, s.spelling, whole(s.spelling->text), s.value.text);
    return 0;
}
