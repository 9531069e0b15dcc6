static void format_into(char *buffer, size_t size, const struct option_row *o, struct any_value v)
{
    struct text_sink sink = to_buffer(buffer, size);
    o->kind->format(&sink, o, v);
}

int params_describe(const struct params *p, int index, struct params_option_info *info)
{
    const struct option_row *o = index >= 0 && index < PARAMS_COUNT ? &options[index] : NULL;
    struct locale_chain chain = chain_for(NULL);
    struct string_span help = o != NULL ? row_in(&chain, index).help.chars : whole("");
    memset(info, 0, sizeof *info);
    if (o == NULL)
        return -1;
    info->name = o->name;
    info->kind = o->kind->name;
    info->group = o->group;
    snprintf(info->help, sizeof info->help, "%.*s", (int)help.length, help.start);
    copy_value(info->default_value, sizeof info->default_value, &initial_values, o);
    if (o->range != NULL) {
        format_into(info->minimum, sizeof info->minimum, o, o->range->min);
        format_into(info->maximum, sizeof info->maximum, o, o->range->max);
    }
    info->minimum_excluded = (o->traits & MIN_EXCLUDED) != 0;
    info->maximum_excluded = (o->traits & MAX_EXCLUDED) != 0;
    info->choices = o->choices;
    info->choice_count = count_of(o->choices);
    info->hidden = (o->traits & IS_HIDDEN) != 0;
    info->origin = (enum params_option_origin)p->origins_[index];
    return 0;
}
