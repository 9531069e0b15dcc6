/* paramcat:only synonyms */

struct synonym_row {
    const char *word; /* NULL after the last */
    const char *choice;
};

static int is_word(const struct option_row *o, struct string_span typed, const char *word)
{
    for (size_t i = 0; i < typed.length; i++) {
        if (word[i] != (o->traits & IGNORES_CASE ? lower_case(typed.start[i]) : typed.start[i]))
            return 0;
    }
    return word[typed.length] == '\0';
}

/* Returns the choice that a word stands for, or else the word. */
static struct string_span choice_for(const struct option_row *o, struct string_span word)
{
    for (const struct synonym_row *s = o->synonyms; s != NULL && s->word != NULL; s++) {
        if (is_word(o, word, s->word))
            return whole(s->choice);
    }
    for (const char *const *choice = o->choices; *choice != NULL; choice++) {
        if (is_word(o, word, *choice))
            return whole(*choice);
    }
    return word;
}
