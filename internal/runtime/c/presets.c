/* paramcat:only presets */

/* A merge of generated files can leave the header's count behind. This then fails to compile. */
typedef char presets_are_counted[sizeof initial_values.held_ == LENGTH_OF(presets) ? 1 : -1];

/* Takes all the presets for one option. It leaves the field alone unless one of
 * them starts or stops holding, since the program may have written it. */
static void apply_presets_of_one(struct params *p, int first, int end)
{
    int index = presets[first].then.option;
    int changed = 0;
    for (int i = first; i < end; i++) {
        int now = holds(p, &presets[i]) && is_within(p->node_, presets[i].node);
        changed = changed || now != p->held_[i];
        p->held_[i] = (unsigned char)now;
    }
    if (!changed || p->origins_[index] > PARAMS_SET_BY_PRESET)
        return;
    restore_default(p, index);
    for (int i = first; i < end; i++) {
        if (p->held_[i])
            follow_rule(p, &presets[i], PARAMS_SET_BY_PRESET);
    }
}

static void apply_presets(struct params *p)
{
    for (int first = 0; first < LENGTH_OF(presets);) {
        int end = first + 1;
        while (end < LENGTH_OF(presets) && presets[end].then.option == presets[first].then.option)
            end++;
        apply_presets_of_one(p, first, end);
        first = end;
    }
}

/* Undoes what the program has written over a preset's value. */
static void reapply_presets(struct params *p)
{
    memset(p->held_, 0, sizeof p->held_);
    apply_presets(p);
}
