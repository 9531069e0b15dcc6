/* Checking settings, and applying them. */

/* A value that has been checked, and the spelling that gave it. */
struct checked_setting {
    const struct spelling_row *spelling;
    struct any_value value;
};

/* The name is what to call the option in an error. */
static int read_value(struct checked_setting *out, const struct spelling_row *s, struct string_span name, const char *text,
                      int exponents, struct params_error *e)
{
    const struct option_row *o = &options[s->option];
    struct any_value value = {0, 0, NULL};
    int refusal;
    if (name.length + 1 + strlen(text) > MAX_SETTING_LENGTH && !holds_text(o))
        return refuse(e, PARAMS_ERROR_TOO_LONG, s, name, text);
    if (*text == '\0' && !holds_text(o) && o->kind != KIND_SET)
        return refuse(e, PARAMS_ERROR_MISSING_VALUE, s, name, text);
    refusal = kinds[o->kind].parse(o, text, exponents, &value);
    if (refusal != ACCEPTED)
        return refuse(e, refusal, s, name, text);
    out->spelling = s;
    out->value = value;
    return 0;
}

/* Checks a "name=value". With FORM_PARAM, only a parameter will do. */
static int read_named(struct checked_setting *out, const char *written, enum spelling_form wanted, struct params_error *e)
{
    struct string_span name = span_of(written, strcspn(written, "="));
    int has_value = written[name.length] == '=';
    const char *text = written + name.length + has_value;
    const struct spelling_row *s = named(name);
    int is_known = s != NULL && (wanted == FORM_NAME || s->form == FORM_PARAM);
    if (*written == '\0')
        return refuse(e, PARAMS_ERROR_MISSING_ARGUMENT, NULL, name, text);
    if (!is_known && strlen(written) > MAX_SETTING_LENGTH)
        return refuse(e, PARAMS_ERROR_TOO_LONG, NULL, name, text);
    if (!is_known)
        return refuse_name(e, name, text, wanted);
    if (!has_value || (*text == '\0' && wanted == FORM_PARAM))
        return refuse(e, PARAMS_ERROR_MISSING_VALUE, s, name, text);
    return read_value(out, s, name, text, wanted == FORM_NAME && (options[s->option].traits & TRAIT_EXPONENTS), e);
}

/* Fails if a list has no room for an item, after the pending ones. */
static int check_room(const struct params *p, const struct checked_setting *s, int origin, int pending, struct params_error *e)
{
    const struct option_row *o = &options[s->spelling->option];
    if (o->kind != KIND_LIST)
        return 0;
    if (p->origins_[s->spelling->option] == origin)
        pending += ((const struct params_string_list *)field_in(p, o))->count;
    if (pending >= PARAMS_LIST_LIMIT)
        return refuse(e, PARAMS_ERROR_TOO_MANY, s->spelling, whole(s->spelling->text), s->value.text);
    return 0;
}

static void assign(struct params *p, int index, struct any_value value, int origin)
{
    const struct option_row *o = &options[index];
    if (origin < p->origins_[index])
        return;
    if (origin > p->origins_[index] && o->kind == KIND_LIST)
        reset(p, o);
    store(p, o, value);
    p->origins_[index] = (unsigned char)origin;
}

static int same_value(struct any_value a, struct any_value b)
{
    return a.integer == b.integer && same_real(a.real, b.real) && strcmp(a.text != NULL ? a.text : "", b.text != NULL ? b.text : "") == 0;
}

static int holds(const struct params *p, const struct rule_row *rule)
{
    for (int i = 0; i < rule->condition_count; i++) {
        const struct assignment_row *condition = &conditions[rule->first_condition + i];
        if (!same_value(load(p, &options[condition->option]), condition->value))
            return 0;
    }
    return 1;
}

/* Stores a setting, and then what is linked to it. */
static void apply(struct params *p, struct checked_setting s, int origin)
{
    int index = s.spelling->option;
    const struct option_row *o = &options[index];
    if (origin < p->origins_[index])
        return;
    if (o->kind == KIND_SET)
        s.value.integer = change_set(o, load(p, o).integer, s.value.integer, s.spelling->removes);
    assign(p, index, s.value, origin);
    for (int i = 0; i < LINK_TOTAL; i++) {
        if (links[i].trigger == index && holds(p, &links[i]))
            assign(p, links[i].then.option, links[i].then.value, origin);
    }
}

/* Takes all the presets for one option. It leaves the field alone unless one of
 * them starts or stops holding, since the program may have written it. */
static void settle_option(struct params *p, int first, int end)
{
    int index = presets[first].then.option;
    int changed = 0;
    for (int i = first; i < end; i++) {
        int now = holds(p, &presets[i]);
        changed = changed || now != p->held_[i];
        p->held_[i] = (unsigned char)now;
    }
    if (!changed || p->origins_[index] > PARAMS_SET_BY_PRESET)
        return;
    reset(p, &options[index]);
    p->origins_[index] = PARAMS_SET_BY_DEFAULT;
    for (int i = first; i < end; i++) {
        if (p->held_[i])
            assign(p, index, presets[i].then.value, PARAMS_SET_BY_PRESET);
    }
}

/* Ends every change, by bringing the presets into line with it. */
static void settle(struct params *p)
{
    for (int first = 0; first < PRESET_TOTAL;) {
        int end = first + 1;
        while (end < PRESET_TOTAL && presets[end].then.option == presets[first].then.option)
            end++;
        settle_option(p, first, end);
        first = end;
    }
}

void params_defaults(struct params *p)
{
    *p = initial_values;
    settle(p);
}

int params_set_from(struct params *p, enum params_option_origin origin, const char *setting, struct params_error *error)
{
    struct checked_setting s = {NULL, {0, 0, NULL}};
    struct params_error e;
    if (read_named(&s, setting, FORM_NAME, &e) != 0 || check_room(p, &s, (int)origin, 0, &e) != 0)
        return hand_over(&e, error);
    apply(p, s, (int)origin);
    settle(p);
    return 0;
}

int params_set(struct params *p, const char *setting, struct params_error *error)
{
    return params_set_from(p, PARAMS_SET_BY_COMMAND_LINE, setting, error);
}
