/* Tells whether a command is some other one, or is under it. */
static int is_within(int level, int ancestor)
{
    while (level != ancestor && level != TOP_LEVEL)
        level = levels[level].parent;
    return level == ancestor;
}

static const char *last_word(int level)
{
    return strrchr(levels[level].program, ' ') + 1;
}

/* Returns the command right under a level that has a word, or else TOP_LEVEL. */
static int command_in(int parent, const char *word)
{
    for (int level = 1; level < LENGTH_OF(levels); level++) {
        if (levels[level].parent == parent && strcmp(last_word(level), word) == 0)
            return level;
    }
    return TOP_LEVEL;
}

const char *params_command_words(enum params_command command)
{
    return after(whole(levels[command].program), " ").start;
}
