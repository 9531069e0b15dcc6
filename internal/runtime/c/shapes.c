/* paramcat:only shapes */

/* The marks of a shape. */
enum {
    MARK_JOINED = '-', /* continues the character before it, as an accent does */
    MARK_CELL = '0', /* plus a width: starts a character */
    MARK_BREAK = 'a' /* plus a width: starts a character that may start a line */
};

/* Is line_end for a text that has a shape. */
static struct text_place shaped_line_end(struct measured_text t, int room)
{
    struct text_place here = {0, 0, 0};
    struct text_place last_break = {0, 0, 0};
    for (; here.bytes < t.chars.length; here.bytes++) {
        unsigned char c = (unsigned char)t.chars.start[here.bytes];
        int mark;
        if ((c & 0xC0) == 0x80)
            continue;
        mark = t.shape[here.code_points];
        if (mark != MARK_JOINED) {
            int cells = mark >= MARK_BREAK ? mark - MARK_BREAK : mark - MARK_CELL;
            int overflows = here.cells + cells > room;
            if (c == ' ' || mark >= MARK_BREAK)
                last_break = here;
            if (overflows && last_break.bytes > 0)
                return last_break;
            if (overflows && here.bytes > 0 && c >= 0x80)
                return here;
            here.cells += cells;
        }
        here.code_points++;
    }
    return here;
}
