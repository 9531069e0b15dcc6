/* Filling in errors. Each function that does so returns -1. */

static struct params_error blank_error(void)
{
    struct params_error e;
    memset(&e, 0, sizeof e);
    return e;
}

/* The spelling is NULL where there is no option to speak of. */
static int refuse(struct params_error *e, int kind, const struct spelling_row *s, struct string_span name, const char *text)
{
    struct word_search nearby = search_for(whole(text));
    e->kind = (enum params_error_kind)kind;
    e->name = name.start;
    e->name_length = before(name, "=").length;
    e->value = text;
    e->option_ = s != NULL ? GREATER(s->option, (int)NO_OPTION) : (int)NO_OPTION;
    e->is_option_ = s == NULL || s->form != FORM_PARAM;
    e->prefix_ = NULL;
    /* paramcat:only enums|sets */
    for (int i = 0; kind == PARAMS_ERROR_UNKNOWN_VALUE && options[e->option_].choices[i] != NULL; i++)
        consider(&nearby, options[e->option_].choices[i]);
    /* paramcat:only bools */
    if (kind == PARAMS_ERROR_NOT_BOOL) {
        consider(&nearby, "true");
        consider(&nearby, "false");
    }
    for (int i = 0; kind == PARAMS_ERROR_UNKNOWN_GROUP && sections_of_program[i].group != NULL; i++)
        consider(&nearby, sections_of_program[i].group);
    e->suggestion = nearby.nearest;
    return -1;
}

static int hand_over(const struct params_error *e, struct params_error *error)
{
    if (error != NULL)
        *error = *e;
    return -1;
}

/* Returns the spelling that a name was taken from, or else the name. */
static const char *way_to_type(int level, const struct spelling_row *name)
{
    static const char *const around[][2] = {{"--", ""}, {"-", ""}, {"-", "="}};
    for (int i = 0; i < LENGTH_OF(around); i++) {
        char text[MAX_NAME_LENGTH + 4];
        snprintf(text, sizeof text, "%s%.*s%s", around[i][0], (int)MAX_NAME_LENGTH, name->text, around[i][1]);
        if (find(level, whole(text)) != NULL)
            return find(level, whole(text))->text;
    }
    return name->text;
}
