/* Reading a command line. Each step returns 0 or, having filled in the error, -1. */

struct argument_scanner {
    int count;
    char **args;
    int next;
    const char *letters; /* what is left of a cluster of short options */
    int past_options;

    /* What the last step found: a setting, an argument to leave, or neither. */
    struct checked_setting setting;
    char *left;
    struct params_error *error;
};

static struct argument_scanner start_scan(int count, char **args, struct params_error *error)
{
    struct argument_scanner s = {0, NULL, 1, "", 0, {NULL, {0, 0, NULL}}, NULL, NULL};
    s.count = count;
    s.args = args;
    s.error = error;
    return s;
}

static char *take(struct argument_scanner *s)
{
    s->next++;
    return s->args[s->next - 1];
}

static int scan_value(struct argument_scanner *s, const struct spelling_row *found, const char *text)
{
    if (found->option == NO_OPTION)
        return ask_for_help(s->error, found->text, text);
    if (*text == '\0' && (found->form == FORM_WORD || found->form == FORM_JOINED))
        return refuse(s->error, PARAMS_ERROR_MISSING_VALUE, found, whole(found->text), "");
    return read_value(&s->setting, found, whole(found->text), text, found->form == FORM_LONG || found->form == FORM_SHORT, s->error);
}

static int scan_separate_value(struct argument_scanner *s, const struct spelling_row *found)
{
    if (s->next >= s->count)
        return refuse(s->error, PARAMS_ERROR_MISSING_VALUE, found, whole(found->text), "");
    return scan_value(s, found, take(s));
}

/* Leaves an option to other code, unless there is none. */
static int scan_unknown(struct argument_scanner *s, char *arg)
{
    if (*program_name != '\0')
        return refuse_option(s->error, arg);
    s->left = arg;
    return 0;
}

static int scan_long(struct argument_scanner *s, char *arg)
{
    struct string_span name = span_of(arg, strcspn(arg, "="));
    int has_value = arg[name.length] == '=';
    const char *text = arg + name.length + has_value;
    const struct spelling_row *found = find(name);
    if (HAS_PARAMETERS != 0 && equal(name, "--param"))
        return read_named(&s->setting, !has_value && s->next < s->count ? take(s) : text, FORM_PARAM, s->error);
    if (found == NULL)
        return scan_unknown(s, arg);
    if (has_value && found->form == FORM_BARE)
        return refuse(s->error, PARAMS_ERROR_UNWANTED_VALUE, found, name, text);
    if (has_value)
        return scan_value(s, found, text);
    if (found->form == FORM_LONG)
        return scan_separate_value(s, found);
    return scan_value(s, found, found->implies);
}

static const struct spelling_row *short_option(char letter)
{
    char text[LETTER_LENGTH] = {'-', '\0'};
    const struct spelling_row *found;
    text[1] = letter;
    found = find(span_of(text, sizeof text));
    return found != NULL && (found->form == FORM_BARE || found->form == FORM_SHORT) ? found : NULL;
}

/* Tells whether every letter is an option, up to one that takes the rest as its value. */
static int is_cluster(const char *letters)
{
    for (; *letters != '\0'; letters++) {
        const struct spelling_row *found = short_option(*letters);
        if (found == NULL || found->form == FORM_SHORT)
            return found != NULL;
    }
    return 1;
}

/* Tells whether an argument is a one-dash word, its start or a misspelling of
 * it. Then -host is never taken for -h with the value "ost". */
static int resembles_word(struct string_span arg)
{
    const size_t letters_per_slip = 4;
    for (int i = 0; i < WORD_TOTAL && arg.length > LETTER_LENGTH && arg.length <= LONGEST_WORD; i++) {
        struct string_span word = before(whole(spellings[one_dash_words[i]].text), "=");
        int is_start = arg.length > letters_per_slip && is_prefix_of(arg, word.start);
        if (is_start || edits(arg, word) <= (word.length - 1) / letters_per_slip)
            return 1;
    }
    return 0;
}

static int scan_letter(struct argument_scanner *s)
{
    const struct spelling_row *found = short_option(*s->letters);
    const char *joined = s->letters + 1;
    s->letters = found->form == FORM_BARE ? joined : "";
    if (found->form == FORM_BARE)
        return scan_value(s, found, found->implies);
    return *joined == '\0' ? scan_separate_value(s, found) : scan_value(s, found, joined);
}

/* Tries a word, then a word with a value joined to it, then a cluster. */
static int scan_one_dash(struct argument_scanner *s, char *arg)
{
    size_t length = strcspn(arg, "=");
    struct string_span word = span_of(arg, arg[length] == '=' ? length + 1 : length);
    const struct spelling_row *found = find(word);
    if (found != NULL && found->form == FORM_BARE)
        return scan_value(s, found, found->implies);
    if (found != NULL && found->form == FORM_WORD)
        return scan_value(s, found, arg + word.length);
    for (int i = 0; i < PREFIX_TOTAL; i++) {
        struct string_span prefix = whole(spellings[prefixes[i]].text);
        if (is_prefix_of(prefix, arg))
            return scan_value(s, &spellings[prefixes[i]], arg + prefix.length);
    }
    if (!is_cluster(arg + 1) || resembles_word(span_of(arg, length)))
        return scan_unknown(s, arg);
    s->letters = arg + 1;
    return scan_letter(s);
}

static int has_more(const struct argument_scanner *s)
{
    return s->next < s->count || *s->letters != '\0';
}

static int scan(struct argument_scanner *s)
{
    char *arg;
    s->setting.spelling = NULL;
    s->left = NULL;
    if (*s->letters != '\0')
        return scan_letter(s);
    arg = take(s);
    if (s->past_options || arg[0] != '-' || arg[1] == '\0') {
        s->left = arg;
        return 0;
    }
    if (strcmp(arg, "--") == 0) {
        s->past_options = 1;
        s->left = *program_name == '\0' ? arg : NULL; /* the rest is for another parser */
        return 0;
    }
    return arg[1] == '-' ? scan_long(s, arg) : scan_one_dash(s, arg);
}

/* Returns the place of an option among the lists, or LIST_TOTAL. */
static int list_index(int option)
{
    int i = options[option].kind == KIND_LIST ? 0 : LIST_TOTAL;
    while (i < LIST_TOTAL && lists[i] != option)
        i++;
    return i;
}

static int check_arguments(const struct params *p, struct argument_scanner s)
{
    int pending[LIST_TOTAL + 1] = {0};
    while (has_more(&s)) {
        int *items;
        if (scan(&s) != 0)
            return -1;
        if (s.setting.spelling == NULL)
            continue;
        items = &pending[list_index(s.setting.spelling->option)];
        if (check_room(p, &s.setting, PARAMS_SET_BY_COMMAND_LINE, *items, s.error) != 0)
            return -1;
        *items += 1;
    }
    return 0;
}

/* The arguments are read twice, so that a failure changes nothing. */
int params_parse(struct params *p, int *argc, char **argv, struct params_error *error)
{
    struct params_error e;
    struct argument_scanner s = start_scan(*argc, argv, &e);
    int kept = 1;
    if (check_arguments(p, s) != 0)
        return hand_over(&e, error);
    while (has_more(&s)) {
        scan(&s);
        if (s.setting.spelling != NULL)
            apply(p, s.setting, PARAMS_SET_BY_COMMAND_LINE);
        if (s.left != NULL) {
            argv[kept] = s.left;
            kept++;
        }
    }
    settle(p);
    if (kept < *argc) {
        *argc = kept;
        argv[kept] = NULL;
    }
    return 0;
}
