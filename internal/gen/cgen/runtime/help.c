/* Laying out help. */

/* The marks of a shape. */
enum {
    SHAPE_JOINED = '-', /* continues the character before it, as an accent does */
    SHAPE_CELL = '0', /* plus its width: starts a character */
    SHAPE_BREAK = 'a' /* plus its width: starts a character that may start a line */
};

enum {
    DEFAULT_WIDTH = 80,
    MIN_WIDTH = 10,
    TERM_INDENT = 2, /* before a name */
    TERM_GAP = 2, /* between a name and its text */
    UNDER_INDENT = 6, /* before a text, on a page too narrow for two columns */
    MAX_COLUMN = 32, /* longer names have their text under them */
    MIN_TEXT_WIDTH = 36 /* a second column is not worth having if it is narrower */
};

static void skip_code_point(struct text *t)
{
    do
        t->chars++;
    while ((*t->chars & 0xC0) == 0x80);
    t->shape += *t->shape != '\0';
}

/* Moves *t past whole characters, up to a width of room but at least one, and
 * returns their width. If at_break is set it also stops where a line may break. */
static int advance(struct text *t, int room, int at_break)
{
    int width = 0;
    for (const char *start = t->chars; *t->chars != '\0'; skip_code_point(t)) {
        int mark = *t->shape != '\0' ? *t->shape : SHAPE_CELL + 1;
        int cells = mark >= SHAPE_BREAK ? mark - SHAPE_BREAK : mark >= SHAPE_CELL ? mark - SHAPE_CELL : 0;
        if (t->chars > start && mark != SHAPE_JOINED &&
            (cells > room - width || (at_break && (mark >= SHAPE_BREAK || *t->chars == ' '))))
            break;
        width += cells;
    }
    return width;
}

/* A page writes lines no wider than its width in terminal cells. */
struct page {
    FILE *out;
    int width;
    int column; /* where the text of each row starts */
    int indent; /* where the lines being written start */
    int used; /* cells taken in the current line */
};

static int mid_line(const struct page *page)
{
    return page->used > 0 && page->used >= page->indent;
}

static void end_line(struct page *page)
{
    if (page->used > 0)
        fputc('\n', page->out);
    page->used = 0;
}

/* Adds a text after a space, breaking lines as needed. */
static void write_text(struct page *page, struct text t)
{
    for (int space = 1; *t.chars != '\0';) {
        const char *start = t.chars;
        int width = advance(&t, page->width - page->indent, 1);
        if (mid_line(page) && page->used + space + width > page->width)
            end_line(page);
        if (!mid_line(page))
            space = page->indent - page->used;
        for (int i = 0; i < space; i++)
            fputc(' ', page->out);
        fwrite(start, 1, (size_t)(t.chars - start), page->out);
        page->used += space + width;
        space = *t.chars == ' ';
        if (space)
            skip_code_point(&t);
    }
}

static void write_row(struct page *page, const struct chain *chain, int index)
{
    struct text name = {"", ""}, help = {"", ""}, details = {"", ""}, measured;
    name.chars = parameters[index].name;
    for (int i = chain->count - 1; i >= 0; i--) {
        const struct translation *t = chain->items[i];
        if (*t->help[index].chars != '\0')
            help = t->help[index];
        if (*t->details[index].chars != '\0')
            details = t->details[index];
    }
    page->indent = TERM_INDENT;
    write_text(page, name);
    if (page->used + TERM_GAP > page->column)
        end_line(page);
    page->indent = page->column;
    write_text(page, help);
    /* The details read best in one piece. */
    measured = details;
    if (mid_line(page) && page->used + 1 + advance(&measured, INT_MAX, 0) > page->width)
        end_line(page);
    write_text(page, details);
    end_line(page);
}

int params_write_help(FILE *out, const char *language, int width)
{
    struct page page = {NULL, 0, UNDER_INDENT, 0, 0};
    struct chain chain;
    int first = 0;
    page.out = out;
    page.width = width <= 0 ? DEFAULT_WIDTH : width < MIN_WIDTH ? MIN_WIDTH : width;
    choose(&chain, language);
    while (*chain.items[first]->heading.chars == '\0')
        first++;
    write_text(&page, chain.items[first]->heading);
    end_line(&page);
    for (int i = 0; i < PARAMS_COUNT && page.width >= MAX_COLUMN + MIN_TEXT_WIDTH; i++) {
        int column = (int)least(TERM_INDENT + strlen(parameters[i].name) + TERM_GAP, MAX_COLUMN);
        if (!parameters[i].hidden && column > page.column)
            page.column = column;
    }
    for (int i = 0; i < PARAMS_COUNT; i++) {
        if (!parameters[i].hidden)
            write_row(&page, &chain, i);
    }
    return ferror(out) ? -1 : 0;
}
