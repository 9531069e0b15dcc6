/* paramcat:only commands */

static int refuse_command(struct params_error *e, const char *word)
{
    refuse(e, PARAMS_ERROR_UNKNOWN_COMMAND, NULL, whole(word), "");
    for (const struct spelling_row *s = nodes[e->node_].commands.spellings; s != NULL && s->text != NULL; s++) {
        if (!(s->traits & IS_ALIAS))
            consider(e, whole(word), s->text);
    }
    return -1;
}

static void put_commands(struct text_sink *sink, const struct spelling_index *words)
{
    size_t start = sink->length;
    for (size_t i = 0; i < words->count; i++) {
        if (!(words->spellings[i].traits & IS_ALIAS))
            put_item(sink, start, words->spellings[i].text);
    }
}

/* Takes the words after a request for help. Returns the first that names no command, or else "". */
static const char *enter_commands_ahead(struct params_scanner *s)
{
    for (int i = s->next_; i < s->count_; i++) {
        const struct spelling_row *found = find_in(&nodes[s->error.node_].commands, whole(s->args_[i]));
        if (found != NULL && s->operand_count_ == 0)
            s->error.node_ = found->option;
        else if (s->args_[i][0] != '-')
            return s->args_[i];
    }
    return "";
}

/* Tells whether an argument names a command, or should. */
static int expects_command(const struct params_scanner *s, const char *word)
{
    const struct node_row *n = &nodes[s->error.node_];
    if (s->operand_count_ > 0 || s->after_dashes || n->commands.count == 0)
        return 0;
    return n->max_operands == 0 || strcmp(word, "help") == 0 || find_in(&n->commands, whole(word)) != NULL;
}

static int enter_command(struct params_scanner *s, const char *word)
{
    const struct spelling_row *found = find_in(&nodes[s->error.node_].commands, whole(word));
    const char *stranger;
    if (found != NULL) {
        s->error.node_ = found->option;
        return 0;
    }
    if (strcmp(word, "help") != 0)
        return refuse_command(&s->error, word);
    stranger = enter_commands_ahead(s);
    return *stranger != '\0' ? refuse_command(&s->error, stranger) : request_help(&s->error, word, "");
}

const char *params_command_words(enum params_command command)
{
    return after(whole(nodes[command].program), " ").start;
}
