enum { LONGEST_WORD = 160 };

/* Counts the insertions, deletions, replacements and swaps of neighbours that
 * turn a into b. It stops counting once there are more than allowed. */
static size_t edits(struct string_span a, struct string_span b, size_t allowed)
{
    size_t rows[3][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a.length; i++) {
        size_t *row = rows[i % 3];
        size_t *above = rows[(i + 2) % 3];
        size_t *two_above = rows[(i + 1) % 3];
        size_t least = LONGEST_WORD;
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
            } else if (alike(a.start[i - 1], b.start[j - 1])) {
                row[j] = above[j - 1];
            } else {
                row[j] = 1 + LESSER(above[j - 1], LESSER(above[j], row[j - 1]));
                if (i > 1 && j > 1 && alike(a.start[i - 1], b.start[j - 2]) && alike(a.start[i - 2], b.start[j - 1]))
                    row[j] = LESSER(row[j], 1 + two_above[j - 2]);
            }
            least = LESSER(least, row[j]);
        }
        if (least > allowed)
            return least;
    }
    return rows[a.length % 3][b.length];
}

/* Makes the candidate the error's suggestion if it has the fewest edits so far,
 * and differs from the word in no more than about a third. */
static void consider(struct params_error *e, struct string_span word, const char *candidate)
{
    size_t longer = GREATER(word.length, strlen(candidate));
    size_t allowed = (longer + 1) / 3;
    int may_be_near = longer <= LONGEST_WORD && longer - LESSER(word.length, strlen(candidate)) <= allowed;
    size_t count = may_be_near ? edits(word, whole(candidate), allowed) : allowed + 1;
    if (count <= allowed && (e->suggestion == NULL || count < edits(word, whole(e->suggestion), count)))
        e->suggestion = candidate;
}

/* With FORM_PARAM, only a parameter will do. */
static void consider_names(struct params_error *e, struct string_span word, enum spelling_form wanted)
{
    FOR_EACH_SPELLING(s, e->node_) {
        if ((s->form == FORM_PARAM || s->form == wanted) && is_suggestible(e->node_, s))
            consider(e, word, s->text);
    }
}
