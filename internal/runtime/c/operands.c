/* Tells whether an argument names a command, or should. */
static int expects_command(const struct argument_scanner *s, const char *word)
{
    int level = s->error->level_;
    if (s->operand_count > 0 || !(levels[level].traits & HAS_COMMANDS))
        return s->wants_help;
    return s->wants_help || levels[level].max_operands == 0 || strcmp(word, "help") == 0 || command_in(level, word) != TOP_LEVEL;
}

static int refuse_command(struct params_error *e, const char *word)
{
    struct word_search nearby = search_for(whole(word));
    for (int level = 1; level < LENGTH_OF(levels); level++) {
        if (levels[level].parent == e->level_ && !(levels[level].traits & IS_HIDDEN))
            consider(&nearby, last_word(level));
    }
    refuse(e, PARAMS_ERROR_UNKNOWN_COMMAND, NULL, whole(word), "");
    e->name_length = strlen(word);
    e->suggestion = nearby.nearest;
    return -1;
}

static int enter_command(struct argument_scanner *s, const char *word)
{
    int level = command_in(s->error->level_, word);
    if (level != TOP_LEVEL)
        s->error->level_ = level;
    else if (strcmp(word, "help") == 0)
        s->wants_help = 1;
    else
        return refuse_command(s->error, word);
    return 0;
}

static void count_operand(struct argument_scanner *s, const char *arg)
{
    if (s->operand_count <= levels[s->error->level_].max_operands)
        s->operand = arg;
    s->operand_count++;
}

/* Refuses what can be judged only once every argument has been read. */
static int check_end(const struct argument_scanner *s)
{
    const struct level_row *level = &levels[s->error->level_];
    /* paramcat:only commands */
    if (s->wants_help)
        return refuse(s->error, PARAMS_ERROR_HELP_WANTED, NULL, whole("help"), "");
    if (s->operand_count > level->max_operands)
        return refuse(s->error, PARAMS_ERROR_EXTRA_OPERAND, NULL, whole(""), s->operand);
    if (s->operand_count < level->min_operands)
        return refuse(s->error, PARAMS_ERROR_MISSING_OPERAND, NULL, whole(""), s->operand_count > 0 ? s->operand : "");
    return 0;
}
