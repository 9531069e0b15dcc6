/* Changes an error about an unknown name, if the name is retired. */
static void explain_retirement(struct params_error *e)
{
    struct string_span name = span_of(e->name, e->name_length);
    size_t dashes = LESSER(strspn(e->name, "-"), name.length);
    for (const struct retired_row *r = retired_names; r->name != NULL; r++) {
        if (!equal(skipping(name, dashes), r->name))
            continue;
        e->kind = r->successor != NULL ? PARAMS_ERROR_RENAMED : PARAMS_ERROR_REMOVED;
        e->suggestion = r->successor;
        if (r->successor != NULL && dashes > 0)
            e->suggestion = way_to_type(e->level_, search(whole(r->successor)));
    }
}
