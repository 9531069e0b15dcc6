static void count_operand(struct params_scanner *s, const char *arg)
{
    if (s->operand_count_ <= nodes[s->error.node_].max_operands)
        s->operand_ = arg;
    s->operand_count_++;
}

/* Gives the last of all the arguments to the trailing operands, and the others in order. */
static const struct spelling_row *operand_at(const struct node_row *n, int place, int all)
{
    int from_end = GREATER(all, n->min_operands) - place;
    if (from_end > 0 && from_end <= n->trailing)
        return &n->operands[n->named_count - from_end];
    return &n->operands[LESSER(place, n->named_count - n->trailing - 1)];
}

/* Reads the rest of the line with a copy of the scanner, to which no operand has a name. */
static int count_ahead(struct params_scanner ahead)
{
    ahead.all_operands_ = -1;
    while (params_next(&ahead) > 0)
        continue;
    return ahead.operand_count_;
}

/* Returns the one that the latest argument is for, or NULL. */
static const struct spelling_row *named_operand(struct params_scanner *s)
{
    const struct node_row *n = &nodes[s->error.node_];
    if (n->operands == NULL || s->operand_count_ > n->max_operands || s->all_operands_ < 0)
        return NULL;
    if (n->trailing > 0 && s->all_operands_ == 0)
        s->all_operands_ = count_ahead(*s);
    return operand_at(n, s->operand_count_ - 1, s->all_operands_);
}

/* Refuses what can be judged only once every argument has been read. */
static int check_end(struct params_scanner *s)
{
    const struct node_row *n = &nodes[s->error.node_];
    if (s->operand_count_ > n->max_operands)
        return refuse(&s->error, PARAMS_ERROR_EXTRA_OPERAND, NULL, whole(""), s->operand_);
    /* paramcat:only commands */
    if (n->traits & NEEDS_COMMAND)
        return refuse(&s->error, PARAMS_ERROR_MISSING_COMMAND, NULL, whole(""), "");
    if (s->operand_count_ >= n->min_operands)
        return 0;
    /* paramcat:only named-operands */
    if (n->operands != NULL) {
        const struct spelling_row *missing = operand_at(n, s->operand_count_, 0);
        s->error.english_ = SAY_MISSING_NAMED;
        return refuse(&s->error, PARAMS_ERROR_MISSING_OPERAND, missing, whole(missing->text), "");
    }
    s->error.english_ = s->operand_count_ > 0 ? SAY_MISSING_AFTER : NULL;
    return refuse(&s->error, PARAMS_ERROR_MISSING_OPERAND, NULL, whole(""), s->operand_count_ > 0 ? s->operand_ : "");
}
