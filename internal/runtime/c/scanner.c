/* Reading a command line. Each step returns 1 if it has found an option or an
 * operand, 0 if it has not, and -1 if it has filled in the error. */

void params_scan(struct params_scanner *s, int argc, char **argv)
{
    memset(s, 0, sizeof *s);
    s->spelling = "";
    s->meaning = "";
    s->count_ = argc;
    s->args_ = argv;
    s->next_ = 1;
    s->letters_ = "";
}

static const char *take(struct params_scanner *s)
{
    s->next_++;
    return s->args_[s->next_ - 1];
}

/* Stands for the spelling of an operand that has no name. */
static const struct spelling_row unnamed = {"", FORM_OPERAND, PARAMS_OPERAND};

/* The text is NULL if no value is written. */
static int scan_value(struct params_scanner *s, const struct spelling_row *found, const char *text)
{
    struct checked_setting setting = {found, INTEGER_VALUE(0), text == NULL};
    const char *meaning = text != NULL ? text : found->implies;
    /* paramcat:only version */
    if (found->option == VERSION_OPTION)
        return refuse(&s->error, PARAMS_ERROR_VERSION_WANTED, NULL, whole(found->text), PARAMS_VERSION);
    /* paramcat:only program */
    if (found->option == HELP_OPTION) {
        /* paramcat:only commands */
        enter_commands_ahead(s);
        return request_help(&s->error, found->text, meaning);
    }
    /* paramcat:only abbreviations */
    if (found != &unnamed)
        meaning = choice_starting_with(&options[found->option], meaning);
    if (found != &unnamed && read_value(&setting, whole(found->text), meaning, &s->error) != 0)
        return -1;
    s->option = found->option;
    s->spelling = found->text;
    s->value = text;
    s->meaning = meaning;
    s->integer = setting.value.integer;
    s->real = setting.value.real;
    s->found_ = found != &unnamed ? found : NULL;
    s->pending_ = text == NULL && (found->traits & GOES_ON) ? found + 1 : NULL;
    return 1;
}

/* Takes a spelling, and the value that is in the same argument or else NULL. */
static int scan_flag(struct params_scanner *s, const struct spelling_row *found, const char *text)
{
    if (text != NULL && found->form == FORM_BARE)
        return refuse(&s->error, PARAMS_ERROR_UNWANTED_VALUE, found, whole(found->text), text);
    if (text == NULL && (found->form == FORM_LONG || found->form == FORM_SHORT) && s->next_ < s->count_)
        text = take(s);
    if (text == NULL && found->form >= FORM_LONG && found->form <= FORM_JOINED)
        return refuse(&s->error, PARAMS_ERROR_MISSING_VALUE, found, whole(found->text), "");
    return scan_value(s, found, text);
}

/* Takes an argument that starts with a dash. */
static int scan_unknown(struct params_scanner *s, const char *arg)
{
    struct params_error *e = &s->error;
    struct string_span name = before(whole(arg), "=");
    /* paramcat:only shared */
    if (*program_name == '\0') /* it is for another parser */
        return scan_value(s, &unnamed, arg);
    /* paramcat:only words */
    if (refuse_misused_word(e, arg) != 0)
        return -1;
    refuse(e, PARAMS_ERROR_UNKNOWN_OPTION, NULL, name, after(whole(arg), "=").start);
    e->suggestion = suggest_option(e, name);
    /* paramcat:only retired */
    explain_retirement(e);
    if (e->kind == PARAMS_ERROR_UNKNOWN_OPTION && e->suggestion == NULL && reads_as_letters(e->node_, arg))
        return refuse_letter(e, arg);
    return -1;
}

static int scan_parameter(struct params_scanner *s, const char *written)
{
    const struct spelling_row *found;
    if (written == NULL)
        written = s->next_ < s->count_ ? take(s) : "";
    found = spelling_in_setting(written, FORM_PARAM, &s->error);
    return found != NULL ? scan_value(s, found, strchr(written, '=') + 1) : -1;
}

/* Takes an argument whose name no option has in full. */
static int scan_abbreviated(struct params_scanner *s, const char *arg, struct string_span name, const char *text)
{
    const struct spelling_row *found = spelling_starting_with(s->error.node_, name);
    struct text_sink nowhere = {NULL};
    /* paramcat:only retired */
    if (retirement_of(s->error.node_, name) != NULL)
        return scan_unknown(s, arg);
    if (found != NULL)
        return scan_flag(s, found, text);
    if (put_candidates(&nowhere, s->error.node_, name))
        return refuse(&s->error, PARAMS_ERROR_AMBIGUOUS_OPTION, NULL, name, "");
    return scan_unknown(s, arg);
}

static int scan_long(struct params_scanner *s, const char *arg)
{
    struct string_span name = span_of(arg, strcspn(arg, "="));
    const char *text = arg[name.length] == '=' ? arg + name.length + 1 : NULL;
    const struct spelling_row *found;
    /* paramcat:only params */
    if (equal(name, "--param"))
        return scan_parameter(s, text);
    found = find(s->error.node_, name);
    /* paramcat:only abbreviations */
    if (found == NULL)
        return scan_abbreviated(s, arg, name, text);
    return found != NULL ? scan_flag(s, found, text) : scan_unknown(s, arg);
}

/* The digits are copied, since letters may follow them. */
static int scan_digits(struct params_scanner *s, const struct spelling_row *found)
{
    struct string_span digits = span_of(s->letters_, strspn(s->letters_, "0123456789"));
    struct text_sink copy = to_buffer(s->digits_, sizeof s->digits_);
    put_span(&copy, digits);
    s->letters_ += digits.length;
    if (scan_value(s, found, s->digits_) > 0)
        return 1;
    if (s->error.value != s->digits_) /* it is a secret */
        return -1;
    s->error.value = digits.start; /* the error may outlive the scanner */
    s->error.letters_after_ = strlen(s->letters_);
    return -1;
}

static int scan_letter(struct params_scanner *s)
{
    const struct spelling_row *found = short_option(s->error.node_, *s->letters_);
    const char *rest = s->letters_ + 1;
    /* paramcat:only digits */
    if (strcmp(found->text, digits_flag) == 0)
        return scan_digits(s, found);
    s->letters_ = found->form == FORM_BARE ? rest : "";
    return scan_flag(s, found, found->form == FORM_BARE || *rest == '\0' ? NULL : rest);
}

static int scan_one_dash(struct params_scanner *s, const char *arg)
{
    /* paramcat:only words */
    const struct spelling_row *word = find_word(s->error.node_, arg);
    /* paramcat:only words */
    if (word != NULL)
        return word->form == FORM_LONG ? scan_long(s, arg) : scan_flag(s, word, strcmp(arg, word->text) != 0 ? arg + strlen(word->text) : NULL);
    /* paramcat:only words */
    if (resembles_word(s->error.node_, arg))
        return scan_unknown(s, arg);
    if (wrong_letter(s->error.node_, arg) != NULL)
        return scan_unknown(s, arg);
    s->letters_ = arg + 1;
    return scan_letter(s);
}

static int scan_operand(struct params_scanner *s, const char *arg)
{
    /* paramcat:only commands */
    if (expects_command(s, arg))
        return enter_command(s, arg);
    /* paramcat:only options-first */
    if (nodes[s->error.node_].traits & OPTIONS_FIRST)
        s->is_past_options_ = 1;
    /* paramcat:only operands */
    count_operand(s, arg);
    /* paramcat:only named-operands */
    if (named_operand(s) != NULL)
        return scan_value(s, named_operand(s), arg);
    return scan_value(s, &unnamed, arg);
}

static int scan_argument(struct params_scanner *s, const char *arg)
{
    if (s->is_past_options_ || arg[0] != '-' || arg[1] == '\0')
        return scan_operand(s, arg);
    if (strcmp(arg, "--") == 0) {
        s->after_dashes = 1;
        s->is_past_options_ = 1;
        return *program_name == '\0' ? scan_value(s, &unnamed, arg) : 0; /* another parser needs to see it */
    }
    /* paramcat:only completion */
    if (strcmp(arg, "--__complete") == 0) {
        s->error.words_ = s->args_ + s->next_ - 1;
        s->error.word_count_ = s->count_ - s->next_ + 1;
        return refuse(&s->error, PARAMS_ERROR_COMPLETION_WANTED, NULL, whole(arg), "");
    }
    /* paramcat:only go-flag */
    if (nodes[ROOT_NODE].traits & GO_ARGUMENTS)
        return scan_long(s, arg + (arg[1] == '-'));
    return arg[1] == '-' ? scan_long(s, arg) : scan_one_dash(s, arg);
}

static int is_inside_argument(const struct params_scanner *s)
{
    return s->pending_ != NULL || *s->letters_ != '\0';
}

static int scan_step(struct params_scanner *s)
{
    s->found_ = NULL;
    /* paramcat:only bundles */
    if (s->pending_ != NULL) {
        const struct spelling_row *pending = (const struct spelling_row *)s->pending_;
        s->pending_ = NULL;
        return scan_value(s, pending, NULL);
    }
    return *s->letters_ != '\0' ? scan_letter(s) : scan_argument(s, take(s));
}

int params_next(struct params_scanner *s)
{
    int result = 0;
    s->found_ = NULL;
    if ((int)s->error.kind != ACCEPTED)
        return -1;
    while (result == 0 && (s->next_ < s->count_ || is_inside_argument(s)))
        result = scan_step(s);
    /* paramcat:only commands */
    s->command = (enum params_command)s->error.node_;
    /* paramcat:only operands */
    if (result == 0)
        return check_end(s);
    return result;
}

void params_refuse(struct params_scanner *s, const char *reason)
{
    const char *name = *s->spelling != '\0' ? s->spelling : nodes[s->error.node_].program;
    refuse(&s->error, PARAMS_ERROR_REFUSED, (const struct spelling_row *)s->found_, whole(name), s->meaning);
    s->error.english_ = SAY_BAD_VALUE;
    s->error.reason_ = reason;
}
