/* Clusters of short options. */

/* Stands for a number that is written as an option, as in -12. */
static const char digits_flag[] = "-NUM";

static const struct spelling_row *short_option(int node, char letter)
{
    const char text[LETTER_LENGTH] = {'-', letter};
    const struct spelling_row *found = find(node, span_of(text, sizeof text));
    /* paramcat:only digits */
    if (found == NULL && letter >= '0' && letter <= '9')
        return find(node, whole(digits_flag));
    return found;
}

/* Returns the letter of a cluster that is no option, or NULL. It stops at one that takes the rest as its value. */
static const char *wrong_letter(int node, const char *arg)
{
    for (const char *letter = arg + 1; *letter != '\0'; letter++) {
        const struct spelling_row *found = short_option(node, *letter);
        if (found == NULL)
            return letter;
        if (found->form != FORM_BARE && strcmp(found->text, digits_flag) != 0)
            break;
    }
    return NULL;
}

/* Tells whether an argument is a faulty cluster, and starts as no longer spelling does. */
static int reads_as_letters(int node, const char *arg)
{
    FOR_EACH_SPELLING(s, node) {
        if (strlen(s->text) > LETTER_LENGTH && strncmp(s->text, arg, LETTER_LENGTH) == 0 && is_visible(node, s))
            return 0;
    }
    return arg[1] != '-' && !(nodes[node].traits & GO_ARGUMENTS) && wrong_letter(node, arg) != NULL;
}

/* Names only the letter that is wrong, since a password may follow it. */
static int refuse_letter(struct params_error *e, const char *arg)
{
    const char *letter = wrong_letter(e->node_, arg);
    size_t size = character_size(whole(letter));
    if (letter > arg + 1 && *letter == '=') {
        const struct spelling_row *last = short_option(e->node_, letter[-1]);
        return refuse(e, PARAMS_ERROR_UNWANTED_VALUE, last, whole(last->text), letter + 1);
    }
    e->lacks_dash_ = 1;
    return refuse(e, PARAMS_ERROR_UNKNOWN_OPTION, NULL, span_of(letter, GREATER(size, 1)), "");
}
