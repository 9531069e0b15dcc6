/* Finding the word that a misspelt one was meant to be. */

enum { LONGEST_WORD = 160 };

/* Counts the insertions, deletions, replacements and swaps of neighbours that
 * turn a into b. */
static size_t edits(struct string_span a, struct string_span b)
{
    size_t rows[3][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a.length; i++) {
        size_t *row = rows[i % 3];
        size_t *above = rows[(i + 2) % 3];
        size_t *two_above = rows[(i + 1) % 3];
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
        }
    }
    return rows[a.length % 3][b.length];
}

struct word_search {
    struct string_span word;
    const char *nearest; /* NULL until one is near enough */
    size_t fewest;
};

static struct word_search search_for(struct string_span word)
{
    struct word_search search = {word, NULL, LONGEST_WORD};
    return search;
}

/* Takes the candidate if it has the fewest edits so far, and differs from the
 * word in no more than about a third. */
static void consider(struct word_search *search, const char *candidate)
{
    size_t longer = GREATER(search->word.length, strlen(candidate));
    size_t count = longer > LONGEST_WORD ? search->fewest : edits(search->word, whole(candidate));
    if (count < search->fewest && count <= (longer + 1) / 3) {
        search->fewest = count;
        search->nearest = candidate;
    }
}
