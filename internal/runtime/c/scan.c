static int scan_value(struct argument_scanner *s, const struct spelling_row *found, const char *text)
{
    if (found->option == NO_OPTION) {
        int is_known = *text == '\0' || section_named(text) != NULL;
        /* paramcat:only commands */
        if (*text != '\0') /* the groups are the program's */
            s->error->level_ = TOP_LEVEL;
        return refuse(s->error, is_known ? PARAMS_ERROR_HELP_WANTED : PARAMS_ERROR_UNKNOWN_GROUP, NULL, whole(found->text), text);
    }
    /* paramcat:only version */
    if (found->option == VERSION_OPTION)
        return refuse(s->error, PARAMS_ERROR_VERSION_WANTED, NULL, whole(found->text), PARAMS_VERSION);
    return read_value(&s->step.setting, found, whole(found->text), text, s->error);
}

/* Takes a spelling that has no value written. */
static int scan_bare(struct argument_scanner *s, const struct spelling_row *found)
{
    int result = scan_value(s, found, found->implies);
    /* paramcat:only counts */
    s->step.setting.is_use = found->traits & COUNTS_USES;
    /* paramcat:only bundles */
    s->pending = found->traits & GOES_ON ? found + 1 : NULL;
    return result;
}

/* Takes a one-dash word, and the text that is joined to it. */
static int scan_word(struct argument_scanner *s, const struct spelling_row *found, const char *text)
{
    if (*text != '\0')
        return scan_value(s, found, text);
    if (found->form == FORM_BARE || found->form == FORM_SUFFIX)
        return scan_bare(s, found);
    return refuse(s->error, PARAMS_ERROR_MISSING_VALUE, found, whole(found->text), "");
}

static int scan_separate_value(struct argument_scanner *s, const struct spelling_row *found)
{
    if (s->next >= s->count)
        return refuse(s->error, PARAMS_ERROR_MISSING_VALUE, found, whole(found->text), "");
    return scan_value(s, found, take(s));
}

static int scan_unknown(struct argument_scanner *s, char *arg)
{
    /* paramcat:only shared */
    if (*program_name == '\0') { /* it is for another parser */
        s->step.left = arg;
        return 0;
    }
    /* paramcat:only words */
    if (refuse_misused_word(s->error, arg) != 0)
        return -1;
    return refuse_option(s->error, arg);
}

static int scan_long(struct argument_scanner *s, char *arg)
{
    struct string_span name = span_of(arg, strcspn(arg, "="));
    int has_value = arg[name.length] == '=';
    const char *text = arg + name.length + has_value;
    const struct spelling_row *found = find(s->error->level_, name);
    /* paramcat:only params */
    if (equal(name, "--param"))
        return read_named(&s->step.setting, !has_value && s->next < s->count ? take(s) : text, FORM_PARAM, s->error);
    /* paramcat:only abbreviations */
    if (found == NULL && is_ambiguous(s->error->level_, name))
        return refuse(s->error, PARAMS_ERROR_AMBIGUOUS_OPTION, NULL, name, "");
    /* paramcat:only abbreviations */
    if (found == NULL)
        found = next_candidate(s->error->level_, name, search(name));
    if (found == NULL)
        return scan_unknown(s, arg);
    if (has_value && found->form == FORM_BARE)
        return refuse(s->error, PARAMS_ERROR_UNWANTED_VALUE, found, whole(found->text), text);
    if (!has_value && found->form == FORM_LONG)
        return scan_separate_value(s, found);
    return has_value ? scan_value(s, found, text) : scan_bare(s, found);
}

static const struct spelling_row *short_option(int level, char letter)
{
    const char text[LETTER_LENGTH] = {'-', letter};
    return find(level, span_of(text, sizeof text));
}

/* Tells whether every letter is an option, up to one that takes the rest as its value. */
static int is_cluster(int level, const char *arg)
{
    for (const char *letter = arg + 1; *letter != '\0'; letter++) {
        const struct spelling_row *found = short_option(level, *letter);
        if (found == NULL)
            return 0;
        if (found->form != FORM_BARE)
            break;
    }
    /* paramcat:only words */
    if (resembles_word(level, arg))
        return 0;
    return 1;
}

static int scan_letter(struct argument_scanner *s)
{
    const struct spelling_row *found = short_option(s->error->level_, *s->letters);
    const char *joined = s->letters + 1;
    s->letters = found->form == FORM_BARE ? joined : "";
    if (found->form == FORM_BARE)
        return scan_bare(s, found);
    /* paramcat:only words */
    if (found->form != FORM_SHORT)
        return scan_word(s, found, joined);
    return *joined == '\0' ? scan_separate_value(s, found) : scan_value(s, found, joined);
}

static int scan_one_dash(struct argument_scanner *s, char *arg)
{
    /* paramcat:only words */
    const struct spelling_row *word = find_word(s->error->level_, arg);
    /* paramcat:only words */
    if (word != NULL)
        return scan_word(s, word, arg + strlen(word->text));
    if (!is_cluster(s->error->level_, arg))
        return scan_unknown(s, arg);
    s->letters = arg + 1;
    return scan_letter(s);
}

static int scan_operand(struct argument_scanner *s, char *arg)
{
    /* paramcat:only commands */
    if (!s->past_options && expects_command(s, arg))
        return enter_command(s, arg);
    /* paramcat:only operands */
    count_operand(s, arg);
    /* paramcat:only options-first */
    if (levels[s->error->level_].traits & OPTIONS_FIRST)
        s->past_options = 1;
    s->step.left = arg;
    return 0;
}

static int has_more(const struct argument_scanner *s)
{
    /* paramcat:only bundles */
    if (s->pending != NULL)
        return 1;
    return s->next < s->count || *s->letters != '\0';
}

static int scan(struct argument_scanner *s)
{
    char *arg;
    s->step.setting.spelling = NULL;
    s->step.left = NULL;
    /* paramcat:only bundles */
    if (s->pending != NULL)
        return scan_bare(s, s->pending);
    if (*s->letters != '\0')
        return scan_letter(s);
    arg = take(s);
    if (s->past_options || arg[0] != '-' || arg[1] == '\0')
        return scan_operand(s, arg);
    if (strcmp(arg, "--") == 0) {
        s->past_options = 1;
        /* paramcat:only shared */
        s->step.left = arg; /* the rest is for another parser */
        return 0;
    }
    /* paramcat:only go-flag */
    if (levels[s->error->level_].traits & GO_SYNTAX)
        return scan_long(s, arg + (arg[1] == '-'));
    return arg[1] == '-' ? scan_long(s, arg) : scan_one_dash(s, arg);
}

/* All is checked first, so that a failure changes nothing. A command line with
 * more steps than there is room for is then read again. */
int params_parse(struct params *p, int *argc, char **argv, struct params_error *error)
{
    struct params_error e;
    struct argument_scanner s = start_scan(*argc, argv, &e);
    /* paramcat:only lists */
    struct pending_items pending = {{0}};
    struct scanned_step steps[32];
    int count, kept = 1;
    for (count = 0; has_more(&s); count++) {
        if (scan(&s) != 0)
            return hand_over(&e, error);
        steps[count % LENGTH_OF(steps)] = s.step;
        /* paramcat:only lists */
        if (s.step.setting.spelling != NULL && reserve_room(p, &pending, s.step.setting, PARAMS_SET_BY_COMMAND_LINE, &e) != 0)
            return hand_over(&e, error);
    }
    /* paramcat:only operands */
    if (check_end(&s) != 0)
        return hand_over(&e, error);
    /* paramcat:only commands */
    p->command = (enum params_command)e.level_;
    s = start_scan(*argc, argv, &e);
    for (int i = 0; i < count; i++) {
        if (count > LENGTH_OF(steps))
            scan(&s);
        else
            s.step = steps[i];
        if (s.step.setting.spelling != NULL)
            apply(p, s.step.setting, PARAMS_SET_BY_COMMAND_LINE);
        if (s.step.left != NULL) {
            argv[kept] = s.step.left;
            kept++;
        }
    }
    /* paramcat:only presets */
    apply_presets(p);
    if (kept < *argc) {
        *argc = kept;
        argv[kept] = NULL;
    }
    return 0;
}
