/* Checking settings, and applying them. */

/* The name is what to call the option in an error. */
static int read_value(struct checked_setting *out, const struct spelling_row *s, struct string_span name, const char *text, struct params_error *e)
{
    const struct option_row *o = &options[s->option];
    struct checked_setting checked = {s, INTEGER_VALUE(0), 0};
    int refusal;
    if (name.length + 1 + strlen(text) > MAX_SETTING_LENGTH && o->kind->storage < IN_STRING)
        return refuse(e, PARAMS_ERROR_TOO_LONG, s, name, text);
    refusal = o->kind->parse(o, text, &checked.value);
    if (refusal == ACCEPTED && o->range != NULL && !in_range(o, checked.value))
        refusal = PARAMS_ERROR_OUT_OF_RANGE;
    if (refusal != ACCEPTED)
        return refuse(e, *text == '\0' ? (int)PARAMS_ERROR_MISSING_VALUE : refusal, s, name, text);
    *out = checked;
    return 0;
}

/* Checks a "name=value". With FORM_PARAM, only a parameter will do. */
static int read_named(struct checked_setting *out, const char *written, enum spelling_form wanted, struct params_error *e)
{
    struct string_span name = span_of(written, strcspn(written, "="));
    int has_value = written[name.length] == '=';
    const char *text = written + name.length + has_value;
    const struct spelling_row *s = named(e->level_, name);
    /* paramcat:only params */
    if (*written == '\0')
        return refuse(e, PARAMS_ERROR_MISSING_ARGUMENT, NULL, name, text);
    if (s == NULL || s->form < wanted)
        return refuse_name(e, name, text, wanted);
    if (!has_value || (*text == '\0' && wanted == FORM_PARAM))
        return refuse(e, PARAMS_ERROR_MISSING_VALUE, s, name, text);
    return read_value(out, s, name, text, e);
}

/* Stores a setting, unless the option has a value that outranks it. */
static void apply(struct params *p, struct checked_setting s, int origin)
{
    if (origin < p->origins_[s.spelling->option])
        return;
    assign(p, s.spelling->option, s, origin);
    /* paramcat:only links */
    follow_links(p, s.spelling->option, origin);
}

/* Is apply for a setting that comes by itself. */
static int apply_one(struct params *p, struct checked_setting s, int origin, struct params_error *e)
{
    /* paramcat:only lists */
    struct pending_items pending = {{0}};
    /* paramcat:only lists */
    if (reserve_room(p, &pending, s, origin, e) != 0)
        return -1;
    (void)e; /* only a list can fail */
    apply(p, s, origin);
    return 0;
}

static int set_text(struct params *p, const struct spelling_row *s, struct string_span name, const char *text, int origin, struct params_error *e)
{
    struct checked_setting checked = NO_SETTING;
    return read_value(&checked, s, name, text, e) != 0 ? -1 : apply_one(p, checked, origin, e);
}

/* Ends a change that was made to a copy, so that a failure would have changed nothing. */
static int settle(struct params *p, const struct params *changed)
{
    *p = *changed;
    /* paramcat:only presets */
    apply_presets(p);
    return 0;
}

void params_defaults(struct params *p)
{
    settle(p, &initial_values);
}

int params_set_from(struct params *p, enum params_option_origin origin, const char *setting, struct params_error *error)
{
    struct checked_setting s = NO_SETTING;
    struct params_error e = blank_error();
    if (read_named(&s, setting, FORM_NAME, &e) != 0 || apply_one(p, s, (int)origin, &e) != 0)
        return hand_over(&e, error);
    /* paramcat:only presets */
    apply_presets(p);
    return 0;
}

int params_set(struct params *p, const char *setting, struct params_error *error)
{
    return params_set_from(p, PARAMS_SET_BY_COMMAND_LINE, setting, error);
}
