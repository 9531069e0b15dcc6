/* paramcat:only completion */

/* Answering a shell's script. There is a line "WORD\tHELP" for each offer or,
 * with no offers, perhaps "\tfiles\tPREFIX" or "\tfolders\tPREFIX". */

struct word_completion {
    struct text_sink out;
    const struct params_host *host;
    struct locale_chain chain;
    int node;
    const char *word;
};

/* The prefix is a start of the word that is being completed. */
static void offer_word(struct word_completion *c, size_t prefix, const char *text, const char *suffix, struct string_span help)
{
    if (!is_prefix_of(whole(c->word + prefix), text))
        return;
    put_printable(&c->out, span_of(c->word, prefix), (size_t)-1);
    put_printable(&c->out, whole(text), (size_t)-1);
    put(&c->out, suffix);
    put(&c->out, "\t");
    put_span(&c->out, help);
    put(&c->out, "\n");
}

static void offer_commands(struct word_completion *c)
{
    const struct spelling_index *words = &nodes[c->node].commands;
    for (size_t i = 0; i < words->count; i++) {
        if (!(words->spellings[i].traits & IS_ALIAS))
            offer_word(c, 0, words->spellings[i].text, "", row_in(&c->chain, words->spellings[i].row).help.chars);
    }
    if (words->count > 0 && find_in(words, whole("help")) == NULL)
        offer_word(c, 0, "help", "", whole(""));
}

static void offer_parameters(struct word_completion *c, size_t prefix)
{
    FOR_EACH_SPELLING(s, c->node) {
        if (s->form == FORM_PARAM && is_suggestible(c->node, s))
            offer_word(c, prefix, s->text, "=", row_in(&c->chain, s->row).help.chars);
    }
}

static void offer_options(struct word_completion *c)
{
    size_t second_dash = (nodes[ROOT_NODE].traits & GO_ARGUMENTS) && c->word[1] == '-';
    FOR_EACH_SPELLING(s, c->node) {
        if (s->text[0] == '-' && strcmp(s->text, digits_flag) != 0 && is_suggestible(c->node, s))
            offer_word(c, second_dash, s->text, "", row_in(&c->chain, s->row).help.chars);
    }
    /* paramcat:only params */
    FOR_EACH_SPELLING(s, c->node) {
        if (s->form == FORM_PARAM && is_visible(c->node, s)) {
            offer_word(c, 0, "--param", "", whole(phrase_in(&c->chain, SAY_SET_PARAMETER)));
            break;
        }
    }
}

/* The program's own values take the place of those that the option's kind has. */
static void offer_values(struct word_completion *c, int option, size_t prefix)
{
    static const char *const truths[] = {"true", "false", NULL};
    const struct option_row *o = option != PARAMS_OPERAND ? &options[option] : NULL;
    const char *const *values = c->host->offer != NULL ? c->host->offer(option, c->word + prefix) : NULL;
    int takes_paths = values == NULL && (o == NULL || o->kind->storage >= IN_STRING);
    if (values == NULL && o != NULL)
        values = is_kind(o, "bool") ? truths : o->choices;
    for (int i = 0; values != NULL && values[i] != NULL; i++)
        offer_word(c, prefix, values[i], "", whole(""));
    if (takes_paths && c->out.length == 0) {
        put(&c->out, o != NULL && (o->traits & TAKES_FOLDER) ? "\tfolders\t" : "\tfiles\t");
        put_printable(&c->out, span_of(c->word, prefix), (size_t)-1);
        put(&c->out, "\n");
    }
}

/* Returns the option whose value ends the word, and gives the length of what is before that value. */
static int valued_option(const struct params_scanner *end, const char *word, size_t *prefix)
{
    const struct spelling_row *found = (const struct spelling_row *)end->found_;
    int form = found != NULL ? (int)found->form : end->error.form_;
    const char *text = found != NULL ? end->value : end->error.value;
    size_t length = text != NULL ? strlen(text) : 0;
    *prefix = strlen(word) - LESSER(length, strlen(word));
    if (form == FORM_BARE || (length > 0 && strcmp(word + *prefix, text) != 0))
        return NO_OPTION;
    if (length == 0 && *word != '\0' && word[*prefix - 1] != '=' && form < FORM_JOINED)
        return NO_OPTION;
    return found != NULL ? found->option : end->error.option_;
}

/* Takes the scanner before and after the last word's step. */
static void offer_for(struct word_completion *c, const struct params_scanner *start, const struct params_scanner *end)
{
    size_t prefix;
    int valued = valued_option(end, c->word, &prefix);
    int is_alone = start->next_ == start->count_ - 1;
    int is_option = is_alone && *c->word == '-' && !start->is_past_options_;
    if (is_alone && !is_option && start->operand_count_ == 0 && !start->after_dashes)
        offer_commands(c);
    /* paramcat:only params */
    if (is_option ? is_prefix_of(whole("--param="), c->word) : !is_alone && strcmp(start->args_[start->next_], "--param") == 0) {
        size_t before_name = is_prefix_of(whole("--param="), c->word) ? strlen("--param=") : 0;
        if (strchr(c->word + before_name, '=') == NULL) {
            offer_parameters(c, before_name);
            return;
        }
    }
    if (valued != NO_OPTION)
        offer_values(c, valued, prefix);
    else if (is_option)
        offer_options(c);
    else if (is_alone && start->operand_count_ < nodes[c->node].max_operands)
        offer_values(c, PARAMS_OPERAND, 0);
}

/* Passes over mistakes, and then looks at the step that took the last word. */
static int write_completions(FILE *out, const struct params_error *request, const struct params_host *host)
{
    struct word_completion c = {{out}, host, chain_for(host->language), ROOT_NODE, request->words_[request->word_count_ - 1]};
    struct params_scanner s, start;
    params_scan(&s, request->word_count_, request->words_);
    start = s;
    while (s.next_ < s.count_ || is_inside_argument(&s)) {
        int node = s.error.node_;
        s.error = no_error;
        s.error.node_ = node;
        s.error.option_ = NO_OPTION;
        if (!is_inside_argument(&s))
            start = s;
        if (scan_step(&s) < 0)
            s.error.node_ = node; /* a request for help has looked ahead */
    }
    c.node = start.error.node_;
    if (request->word_count_ > 1)
        offer_for(&c, &start, &s);
    return fflush(out) != 0;
}

int params_write_completion_script(FILE *out, const char *shell)
{
    const char *script = translation_in(completion_scripts, shell);
    return script == NULL || fputs(script, out) < 0 || fflush(out) != 0 ? -1 : 0;
}
