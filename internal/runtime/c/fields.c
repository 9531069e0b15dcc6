/* The fields of struct params, which are reached by their offsets. */

static void *field_of(struct params *p, const struct option_row *o)
{
    return (char *)p + o->offset;
}

static const void *field_in(const struct params *p, const struct option_row *o)
{
    return (const char *)p + o->offset;
}

/* Some compilers make an enum as small as its values allow. */
static int load_enum(const void *field, size_t size)
{
    unsigned char byte = 0;
    unsigned short half = 0;
    int full = 0;
    memcpy(size == sizeof full ? (void *)&full : size == sizeof half ? (void *)&half : (void *)&byte, field, size);
    return byte + half + full;
}

static void store_enum(void *field, size_t size, int full)
{
    unsigned char byte = (unsigned char)full;
    unsigned short half = (unsigned short)full;
    memcpy(field, size == sizeof full ? (void *)&full : size == sizeof half ? (void *)&half : (void *)&byte, size);
}

/* Gives nothing for a list. */
static struct any_value load(const struct params *p, const struct option_row *o)
{
    const void *field = field_in(p, o);
    struct any_value v = {0, 0, NULL};
    switch (kinds[o->kind].storage) {
    case IN_INT: v.integer = *(const int *)field; break;
    case IN_ENUM: v.integer = load_enum(field, o->size); break;
    case IN_LONG_LONG: v.integer = *(const long long *)field; break;
    case IN_DOUBLE: v.real = *(const double *)field; break;
    case IN_STRING: v.text = *(const char *const *)field; break;
    case IN_LIST: break;
    }
    return v;
}

static void append(struct params_string_list *list, const char *item)
{
    if (list->count < PARAMS_LIST_LIMIT) {
        list->items[list->count] = item;
        list->count++;
    }
}

/* Adds to a list. */
static void store(struct params *p, const struct option_row *o, struct any_value v)
{
    void *field = field_of(p, o);
    const char *text = v.text != NULL ? v.text : "";
    switch (kinds[o->kind].storage) {
    case IN_INT: *(int *)field = (int)v.integer; break;
    case IN_ENUM: store_enum(field, o->size, (int)v.integer); break;
    case IN_LONG_LONG: *(long long *)field = v.integer; break;
    case IN_DOUBLE: *(double *)field = v.real; break;
    case IN_STRING: *(const char **)field = text; break;
    case IN_LIST: append((struct params_string_list *)field, text); break;
    }
}

static void reset(struct params *p, const struct option_row *o)
{
    if (o->kind == KIND_LIST)
        ((struct params_string_list *)field_of(p, o))->count = 0;
    else
        store(p, o, o->initial);
}

int params_value(const struct params *p, int symbol)
{
    return symbol >= 0 && symbol < PARAMS_COUNT ? (int)load(p, &options[symbol]).integer : 0;
}

int params_is_set(const struct params *p, const char *name)
{
    const struct spelling_row *s = named(whole(name));
    return s != NULL && p->origins_[s->option] > PARAMS_SET_BY_PRESET;
}

static void put_list(struct text_sink *sink, const struct params_string_list *list)
{
    for (int i = 0; i < list->count; i++) {
        put(sink, i > 0 ? "," : "");
        put(sink, list->items[i]);
    }
}

int params_get(const struct params *p, const char *name, char *buffer, size_t size)
{
    const struct spelling_row *s = named(whole(name));
    const struct option_row *o = s != NULL ? &options[s->option] : NULL;
    struct text_sink sink = to_buffer(buffer, size);
    if (o == NULL)
        return -1;
    if (o->kind == KIND_LIST)
        put_list(&sink, (const struct params_string_list *)field_in(p, o));
    else
        kinds[o->kind].format(&sink, o, load(p, o));
    return (int)sink.length;
}

int params_describe(const struct params *p, int index, struct params_option_info *info)
{
    const struct option_row *o = index >= 0 && index < PARAMS_COUNT ? &options[index] : NULL;
    struct text_sink minimum = to_buffer(info->minimum, sizeof info->minimum);
    struct text_sink maximum = to_buffer(info->maximum, sizeof info->maximum);
    if (o == NULL)
        return -1;
    info->name = o->name;
    info->kind = kinds[o->kind].name;
    info->group = o->group;
    if (kinds[o->kind].has_range) {
        kinds[o->kind].format(&minimum, o, o->min);
        kinds[o->kind].format(&maximum, o, o->max);
    }
    info->minimum_excluded = (o->traits & TRAIT_MIN_EXCLUDED) != 0;
    info->maximum_excluded = (o->traits & TRAIT_MAX_EXCLUDED) != 0;
    info->choices = o->choices;
    info->choice_count = o->choice_count;
    info->hidden = (o->traits & TRAIT_HIDDEN) != 0;
    info->origin = (enum params_option_origin)p->origins_[index];
    return 0;
}
