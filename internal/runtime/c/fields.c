/* The fields of struct params, which are reached by their offsets. */

/* Some compilers make an enum as small as its values allow. */
union sized_integer {
    unsigned char byte;
    unsigned short half;
    int full;
    long long wide;
};

static long long load_integer(const void *field, size_t size)
{
    union sized_integer n;
    memcpy(&n, field, size);
    return size == sizeof n.byte ? n.byte : size == sizeof n.half ? n.half : size == sizeof n.full ? n.full : n.wide;
}

static void store_integer(void *field, size_t size, long long value)
{
    union sized_integer n;
    if (size == sizeof n.byte)
        n.byte = (unsigned char)value;
    else if (size == sizeof n.half)
        n.half = (unsigned short)value;
    else if (size == sizeof n.full)
        n.full = (int)value;
    else
        n.wide = value;
    memcpy(field, &n, size);
}

static const void *field_in(const struct params *p, const struct option_row *o)
{
    return (const char *)p + o->offset;
}

/* Tells whether an option's kind is in a list of names, with spaces between them. */
static int is_kind(const struct option_row *o, const char *names)
{
    return is_one_of(whole(o->kind->name), names);
}

/* Gives nothing for a list. */
static struct any_value load(const struct params *p, const struct option_row *o)
{
    const void *field = field_in(p, o);
    struct any_value v = INTEGER_VALUE(0);
    if (o->kind->storage == IN_INTEGER)
        v.integer = load_integer(field, o->size);
    /* paramcat:only floats */
    if (o->kind->storage == IN_DOUBLE)
        v.real = *(const double *)field;
    if (o->kind->storage == IN_STRING && *(const char *const *)field != NULL)
        v.text = *(const char *const *)field;
    return v;
}

static void assign(struct params *p, int index, struct checked_setting s, int origin)
{
    const struct option_row *o = &options[index];
    void *field = (char *)p + o->offset;
    if (o->kind->combine != NULL)
        o->kind->combine(field, o, s, origin != p->origins_[index]);
    else if (o->kind->storage == IN_INTEGER)
        store_integer(field, o->size, s.value.integer);
    else if (o->kind->storage == IN_DOUBLE)
        *(double *)field = s.value.real;
    else
        *(const char **)field = s.value.text;
    p->origins_[index] = (unsigned char)origin;
}

static void restore_default(struct params *p, int index)
{
    const struct option_row *o = &options[index];
    memcpy((char *)p + o->offset, field_in(&initial_values, o), o->size);
    p->origins_[index] = PARAMS_SET_BY_DEFAULT;
}

/* A default is accepted even if it is outside the range. */
static int in_range(const struct option_row *o, struct any_value v)
{
    /* paramcat:only floats */
    if (o->kind == &float_kind)
        return real_in_range(o, v.real) || same_real(v.real, load(&initial_values, o).real);
    return (v.integer >= o->range->min.integer && v.integer <= o->range->max.integer) || v.integer == load(&initial_values, o).integer;
}

static const struct params_string_list *list_in(const struct params *p, const struct option_row *o)
{
    return (const struct params_string_list *)field_in(p, o);
}

static void put_value(struct text_sink *sink, const struct params *p, const struct option_row *o)
{
    /* paramcat:only lists */
    if (o->kind == &list_kind)
        put_list(sink, list_in(p, o));
    o->kind->format(sink, o, load(p, o));
}

int params_value(const struct params *p, int symbol)
{
    return symbol >= 0 && symbol < PARAMS_COUNT ? (int)load(p, &options[symbol]).integer : 0;
}

int params_is_set(const struct params *p, const char *name)
{
    const struct spelling_row *s = named(ROOT_NODE, whole(name));
    return s != NULL ? p->origins_[s->option] > PARAMS_SET_BY_PRESET : -1;
}

int params_get(const struct params *p, const char *name, char *buffer, size_t size)
{
    const struct spelling_row *s = named(ROOT_NODE, whole(name));
    struct text_sink sink = to_buffer(buffer, size);
    if (s == NULL)
        return -1;
    put_value(&sink, p, &options[s->option]);
    return (int)sink.length;
}
