/* paramcat:only lists */

/* How many items a change is about to give each list. */
struct pending_items {
    int counts[LENGTH_OF(lists)];
};

/* Counts a setting's item, or fails if its list will have no room for it. */
static int reserve_room(const struct params *p, struct pending_items *pending, struct checked_setting s, int origin, struct params_error *e)
{
    const struct option_row *o = &options[s.spelling->option];
    int i = 0;
    int kept = 0;
    if (o->kind != &list_kind)
        return 0;
    while (lists[i] != s.spelling->option)
        i++;
    if (p->origins_[s.spelling->option] == origin)
        kept = list_in(p, o)->count;
    pending->counts[i]++;
    if (kept + pending->counts[i] > PARAMS_LIST_LIMIT)
        return refuse(e, PARAMS_ERROR_TOO_MANY, s.spelling, whole(s.spelling->text), s.value.text);
    return 0;
}
