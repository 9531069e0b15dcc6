/* Wrapping text, in paragraphs and in two columns. */

enum {
    DEFAULT_WIDTH = 80,
    MIN_WIDTH = 10,
    TERM_INDENT = 2, /* before a term */
    TERM_GAP = 2, /* between a term and its text */
    UNDER_INDENT = 6, /* before a text, on a page too narrow for two columns */
    MAX_COLUMN = 32, /* longer terms have their text under them */
    MIN_TEXT_WIDTH = 36 /* a second column is not worth having if it is narrower */
};

/* The marks of a shape. */
/* paramcat:only shapes */
enum {
    MARK_JOINED = '-', /* continues the character before it, as an accent does */
    MARK_CELL = '0', /* plus a width: starts a character */
    MARK_BREAK = 'a' /* plus a width: starts a character that may start a line */
};

/* A point between two characters of a text. */
struct text_place {
    size_t bytes;
    int cells;
};

/* Returns where the first line ends if it has room for so many cells. A word
 * that is too wide is cut, but never before an ASCII character, so that a name
 * or a URL stays whole. */
static struct text_place line_end(struct measured_text t, int room)
{
    struct text_place here = {0, 0};
    struct text_place last_break = {0, 0};
    for (; here.bytes < t.chars.length; here.bytes++) {
        unsigned char c = (unsigned char)t.chars.start[here.bytes];
        int cells = 1;
        if ((c & 0xC0) == 0x80)
            continue;
        /* paramcat:only shapes */
        if (*t.shape != '\0') {
            int mark = *t.shape;
            t.shape++;
            if (mark == MARK_JOINED)
                continue;
            if (mark >= MARK_BREAK)
                last_break = here;
            cells = mark >= MARK_BREAK ? mark - MARK_BREAK : mark - MARK_CELL;
        }
        if (c == ' ')
            last_break = here;
        if (here.cells + cells > room && last_break.bytes > 0)
            return last_break;
        if (here.cells + cells > room && here.bytes > 0 && c >= 0x80)
            return here;
        here.cells += cells;
    }
    return here;
}

/* Returns the text from a place on, without the space that is there. */
static struct measured_text text_after(struct measured_text t, struct text_place place)
{
    size_t space = place.bytes < t.chars.length && t.chars.start[place.bytes] == ' ';
    /* paramcat:only shapes */
    for (size_t i = 0; i < place.bytes + space && *t.shape != '\0'; i++)
        t.shape += (t.chars.start[i] & 0xC0) != 0x80;
    t.chars = skipping(t.chars, place.bytes + space);
    return t;
}

static int width_of(struct measured_text t)
{
    return line_end(t, INT_MAX).cells;
}

/* A page writes lines no wider than its width in terminal cells. */
struct help_page {
    struct text_sink out;
    int width;
    int column; /* where the text of each row starts */
    int used; /* cells taken in the current line */
    int line_open;
};

/* Moves the second column to the right of a term, if there is room. */
static void fit_column(struct help_page *page, struct measured_text term)
{
    int wanted = TERM_INDENT + width_of(term) + TERM_GAP;
    if (page->width >= MAX_COLUMN + MIN_TEXT_WIDTH)
        page->column = GREATER(page->column, LESSER(wanted, (int)MAX_COLUMN));
}

static void end_line(struct help_page *page)
{
    if (page->line_open)
        put(&page->out, "\n");
    page->line_open = 0;
    page->used = 0;
}

/* Leaves its last line open. */
static void write_text(struct help_page *page, struct measured_text t, int indent)
{
    while (t.chars.length > 0) {
        struct text_place end = line_end(t, page->width - indent);
        /* A word that does not fit takes from the indent. */
        int start = LESSER(indent, GREATER(page->width - end.cells, 0));
        if (start < indent)
            end_line(page);
        for (; page->used < start; page->used++)
            put(&page->out, " ");
        put_span(&page->out, span_of(t.chars.start, end.bytes));
        page->used += end.cells;
        page->line_open = 1;
        t = text_after(t, end);
        if (t.chars.length > 0)
            end_line(page);
    }
}

static void write_paragraph(struct help_page *page, struct measured_text t)
{
    write_text(page, t, 0);
    end_line(page);
}

/* Writes a paragraph after a blank line, or without one if the page is empty. */
static void start_block(struct help_page *page, const char *text)
{
    put(&page->out, page->out.length > 0 ? "\n" : "");
    write_paragraph(page, measured(text));
}

static void write_row(struct help_page *page, struct help_row row)
{
    int indent;
    write_text(page, row.usage, TERM_INDENT);
    if (page->used + TERM_GAP > page->column)
        end_line(page);
    write_text(page, row.help, page->column);
    /* The details read best in one piece. */
    indent = GREATER(page->column, page->used + 1);
    if (row.help.chars.length > 0 && indent + width_of(row.details) > page->width) {
        end_line(page);
        indent = page->column;
    }
    write_text(page, row.details, indent);
    end_line(page);
}
