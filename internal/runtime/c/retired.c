/* Takes a name with any dashes, and returns NULL unless it has stopped working. */
static const struct retired_row *retirement_of(int node, struct string_span name)
{
    name = skipping(name, LESSER(strspn(name.start, "-"), name.length));
    for (const struct retired_row *r = retired_names; r->name != NULL; r++) {
        if (!r->still_works && (equal(name, r->name) || (equal(name, r->flag) && is_within(node, r->node))))
            return r;
    }
    return NULL;
}

static void explain_retirement(struct params_error *e)
{
    struct string_span name = span_of(e->name, e->name_length);
    const struct retired_row *r = retirement_of(e->node_, name);
    if (r == NULL)
        return;
    e->kind = r->option != NO_OPTION ? PARAMS_ERROR_RENAMED : PARAMS_ERROR_REMOVED;
    e->suggestion = r->option != NO_OPTION && equal(name, r->name) ? options[r->option].name : r->new_flag;
}
