/* Finding spellings, which are sorted by text. */

enum { SPELLING_COUNT = LENGTH_OF(spellings) - 1 };

/* Returns the first spelling whose text is not before some text, or else the spare row. */
static const struct spelling_row *search(struct string_span text)
{
    int low = 0;
    for (int high = SPELLING_COUNT; low < high;) {
        int middle = (low + high) / 2;
        if (strncmp(spellings[middle].text, text.start, text.length) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return &spellings[low];
}

/* Returns the spelling or the name with a text, or NULL. */
static const struct spelling_row *find(int level, struct string_span text)
{
    const struct spelling_row *s = search(text);
    (void)level; /* there may be only one */
    /* paramcat:only commands */
    while (s->text != NULL && !is_within(level, s->command) && equal(text, s->text))
        s++;
    return s->text != NULL && equal(text, s->text) ? s : NULL;
}

static const struct spelling_row *named(int level, struct string_span name)
{
    const struct spelling_row *s = find(level, name);
    return s != NULL && s->form <= FORM_PARAM ? s : NULL;
}

static const struct section_row *section_named(const char *group)
{
    const struct section_row *s = sections_of_program;
    while (s->group != NULL && strcmp(s->group, group) != 0)
        s++;
    return s->group != NULL ? s : NULL;
}
