/* The fields of struct params, which are reached by their offsets. */

/* Returns the bytes of a value that an option's field holds. For an integer those are
 * the low ones, since some compilers make an enum as small as its values allow. */
static void *stored_part(struct any_value *v, const struct option_row *o)
{
    const int one = 1;
    int is_little_endian = *(const char *)&one;
    if (o->kind->storage == IN_INTEGER)
        return (char *)&v->integer + (is_little_endian ? 0 : sizeof v->integer - o->size);
    return o->kind->storage == IN_DOUBLE ? (void *)&v->real : (void *)&v->text;
}

/* Tells whether an option's kind is in a list of names, with spaces between them. */
static int is_kind(const struct option_row *o, const char *names)
{
    return is_one_of(whole(o->kind->name), names);
}

/* Gives nothing for a list. */
static struct any_value load(const struct params *p, const struct option_row *o)
{
    struct any_value v = INTEGER_VALUE(0);
    if (o->kind->storage != IN_LIST)
        memcpy(stored_part(&v, o), (const char *)p + o->offset, o->size);
    if (o->size == sizeof(int)) /* it has a sign */
        v.integer = (int)v.integer;
    if (v.text == NULL)
        v.text = "";
    return v;
}

static void assign(struct params *p, int index, struct checked_setting s, int origin)
{
    const struct option_row *o = &options[index];
    void *field = (char *)p + o->offset;
    if (o->kind->combine != NULL)
        o->kind->combine(field, o, s, origin != p->origins_[index]);
    else
        memcpy(field, stored_part(&s.value, o), o->size);
    p->origins_[index] = (unsigned char)origin;
}

static void restore_default(struct params *p, int index)
{
    const struct option_row *o = &options[index];
    memcpy((char *)p + o->offset, (const char *)&initial_values + o->offset, o->size);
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
    return (const struct params_string_list *)(const void *)((const char *)p + o->offset);
}

/* Returns an item of a list, or a word of a set, or NULL if that place has none. */
static const char *item_of(const struct params *p, const struct option_row *o, int i)
{
    /* paramcat:only lists */
    if (o->kind == &list_kind)
        return i < list_in(p, o)->count ? list_in(p, o)->items[i] : NULL;
    return i < count_of(o->choices) && (load(p, o).integer & (1LL << i)) ? o->choices[i] : NULL;
}

/* paramcat:only lists|sets|settings */
typedef void item_writer(struct text_sink *sink, const char *item);

static void put_items(struct text_sink *sink, const struct params *p, const struct option_row *o, const char *separator, item_writer *put_one)
{
    const char *lead = "";
    for (int i = 0; i < count_of(o->choices) || item_of(p, o, i) != NULL; i++) {
        if (item_of(p, o, i) != NULL) {
            put(sink, lead);
            put_one(sink, item_of(p, o, i));
            lead = separator;
        }
    }
}

/* Returns its length, as snprintf does. */
static int copy_value(char *buffer, size_t size, const struct params *p, const struct option_row *o)
{
    struct text_sink sink = to_buffer(buffer, size);
    if (o->kind->format != NULL)
        o->kind->format(&sink, o, load(p, o));
    /* paramcat:only lists|sets */
    if (o->kind->format == NULL)
        put_items(&sink, p, o, ",", put);
    return (int)sink.length;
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
    to_buffer(buffer, size); /* it is empty if there is no such option */
    return s != NULL ? copy_value(buffer, size, p, &options[s->option]) : -1;
}
