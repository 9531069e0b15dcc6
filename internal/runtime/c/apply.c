/* Checks a value for the setting's spelling, and puts it in the setting. The name is what to call the option in an error. */
static int read_value(struct checked_setting *setting, struct string_span name, const char *text, struct params_error *e)
{
    const struct spelling_row *s = setting->spelling;
    const struct option_row *o = &options[s->option];
    int refusal;
    if (name.length + 1 + strlen(text) > MAX_SETTING_LENGTH && o->kind->storage < IN_STRING)
        return refuse(e, PARAMS_ERROR_TOO_LONG, s, name, text);
    refusal = o->kind->parse(o, text, &setting->value);
    /* paramcat:only intervals */
    if (refusal == PARAMS_ERROR_OUT_OF_RANGE && o->range->interval != NULL)
        e->english_ = SAY_TOO_LARGE;
    /* paramcat:only numbers */
    if (refusal == ACCEPTED && o->range != NULL && !in_range(o, setting->value))
        refusal = PARAMS_ERROR_OUT_OF_RANGE;
    return refusal != ACCEPTED ? refuse_value(e, refusal, s, name, text) : 0;
}

/* Returns the name in a "name=value" or, having filled in the error, NULL. With FORM_PARAM, only a parameter will do. */
static const struct spelling_row *spelling_in_setting(const char *written, enum spelling_form wanted, struct params_error *e)
{
    struct string_span name = span_of(written, strcspn(written, "="));
    int has_value = written[name.length] == '=';
    const char *text = written + name.length + has_value;
    const struct spelling_row *s = named(e->node_, name);
    if (s == NULL || s->form < wanted)
        refuse_name(e, name, text, wanted);
    else if (!has_value || (*text == '\0' && wanted == FORM_PARAM))
        refuse(e, PARAMS_ERROR_MISSING_VALUE, s, name, text);
    else
        return s;
    /* paramcat:only params */
    if (*written == '\0')
        refuse(e, PARAMS_ERROR_MISSING_ARGUMENT, NULL, name, text);
    return NULL;
}

/* Stores a setting, unless the option has a value that outranks it. */
static void apply(struct params *p, struct checked_setting s, int origin)
{
    /* paramcat:only deprecated */
    for (int i = 0; s.spelling->deprecated != NULL && retired_names[i].name != NULL; i++) {
        if (strcmp(retired_names[i].name, s.spelling->deprecated) != 0)
            continue;
        p->deprecated_uses_[i].origins |= 1 << origin;
        if (origin == PARAMS_SET_BY_FILE)
            p->deprecated_uses_[i].line = p->lines_[s.spelling->option];
    }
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
    int pending = 0;
    /* paramcat:only lists */
    if (reserve_room(p, &pending, s, origin, e) != 0)
        return -1;
    (void)e; /* only a list can fail */
    apply(p, s, origin);
    return 0;
}

static int set_text(struct params *p, const struct spelling_row *s, struct string_span name, const char *text, int origin, struct params_error *e)
{
    struct checked_setting setting = {s, INTEGER_VALUE(0), 0};
    return read_value(&setting, name, text, e) != 0 ? -1 : apply_one(p, setting, origin, e);
}

/* Ends every change. */
static int settle(struct params *p)
{
    (void)p; /* there may be nothing to do */
    /* paramcat:only presets */
    apply_presets(p);
    return 0;
}

void params_defaults(struct params *p)
{
    *p = initial_values;
    settle(p);
}

int params_set_from(struct params *p, enum params_option_origin origin, const char *setting, struct params_error *error)
{
    struct params_error e = no_error;
    const struct spelling_row *s = spelling_in_setting(setting, FORM_NAME, &e);
    if (s == NULL || set_text(p, s, whole(s->text), strchr(setting, '=') + 1, (int)origin, &e) != 0)
        return hand_over(&e, error);
    return settle(p);
}

int params_set(struct params *p, const char *setting, struct params_error *error)
{
    return params_set_from(p, PARAMS_SET_BY_COMMAND_LINE, setting, error);
}
