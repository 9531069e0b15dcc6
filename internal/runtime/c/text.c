/* paramcat:only settings */

/* A text of settings is what TOML and INI have in common, and TOML's arrays. What
 * the two would read differently is refused. */

#define BLANKS " \t\r"
#define NAME_MARKS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.$"

/* Between double quotes, a backslash and one of the letters stand for one of the bytes. */
static const char escape_letters[] = "\\\"nrtbf";
static const char escaped_bytes[] = "\\\"\n\r\t\b\f";

struct text_reader {
    struct params *params;
    char *rest;
    struct string_span section;
    struct params_error *error; /* it counts the lines */
};

static int is_among(char c, const char *marks)
{
    return c != '\0' && strchr(marks, c) != NULL;
}

/* Passes over blanks, and tells whether one of some marks comes next. */
static int at_one_of(struct text_reader *r, const char *marks)
{
    r->rest += strspn(r->rest, BLANKS);
    return is_among(*r->rest, marks);
}

static int take_mark(struct text_reader *r, const char *mark)
{
    int found = at_one_of(r, mark);
    r->rest += found;
    return found;
}

static int at_line_end(struct text_reader *r)
{
    return at_one_of(r, "\n#;") || *r->rest == '\0';
}

static void skip_comments(struct text_reader *r)
{
    while (at_one_of(r, "\n#;")) {
        r->rest += strcspn(r->rest, "\n");
        r->rest += *r->rest == '\n';
        r->error->line++;
    }
}

static int refuse_line(struct text_reader *r, struct string_span key)
{
    if (key.length > 0)
        r->error->english_ = SAY_BAD_QUOTES;
    return refuse(r->error, PARAMS_ERROR_BAD_LINE, NULL, key, "");
}

/* Writes a code point as UTF-8, and returns where that ends. */
static char *put_code_point(char *end, unsigned long code)
{
    int more = (code > 0x7F) + (code > 0x7FF) + (code > 0xFFFF);

    end[0] = (char)(more > 0 ? (0xFF80UL >> more) | (code >> 6 * more) : code);
    for (int i = 1; i <= more; i++)
        end[i] = (char)(0x80 | ((code >> 6 * (more - i)) & 0x3F));
    return end + 1 + more;
}

/* Returns the code point of an escape, or 0 for a bad one. */
static unsigned long take_escape(struct text_reader *r)
{
    const char letter = r->rest[1];
    size_t size = letter == 'u' ? 4 : 8;
    char digits[9] = "";
    unsigned long code;

    if (is_among(letter, escape_letters)) {
        r->rest += 2;
        return (unsigned char)escaped_bytes[strchr(escape_letters, letter) - escape_letters];
    }
    if (!is_among(letter, "uU") || strspn(r->rest + 2, "0123456789ABCDEFabcdef") < size)
        return 0;
    memcpy(digits, r->rest + 2, size);
    r->rest += 2 + size;
    code = strtoul(digits, NULL, 16);
    return code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? 0 : code;
}

/* Returns NULL if the quotes are malformed. */
static char *take_quoted(struct text_reader *r)
{
    const char quote = *r->rest;
    char *text = r->rest, *end = text;

    for (r->rest++; *r->rest != quote;) {
        if (*r->rest == '\\' && quote == '"') {
            unsigned long code = take_escape(r);

            if (code == 0)
                return NULL;
            end = put_code_point(end, code);
        } else if (*r->rest == '\0' || *r->rest == '\n') {
            return NULL;
        } else {
            *end = *r->rest;
            end++;
            r->rest++;
        }
    }
    r->rest++;
    *end = '\0';
    return text;
}

/* The text moves back over the mark before it, so that its end overwrites nothing that is still to be read. */
static char *take_bare(struct text_reader *r, const char *ends)
{
    char *text = r->rest - 1;
    size_t length = 0;
    while (*r->rest != '\0' && !is_among(*r->rest, ends) && !(is_among(*r->rest, BLANKS) && is_among(r->rest[1], "#;"))) {
        r->rest[-1] = *r->rest;
        if (!is_among(*r->rest, BLANKS))
            length = (size_t)(r->rest - text);
        r->rest++;
    }
    text[length] = '\0';
    return text;
}

/* Spots a comment, an array or a table, and quotes that a word processor has spoilt. */
static int needs_quotes(const char *bare)
{
    static const char *const starts[] = {"#", ";", "[", "{", "\302\240", "\342\200\230", "\342\200\234"};
    for (int i = 0; i < LENGTH_OF(starts); i++) {
        if (is_prefix_of(whole(starts[i]), bare))
            return 1;
    }
    return strchr(bare, '"') != NULL || (*bare != '\0' && bare[strlen(bare) - 1] == '\'');
}

/* Takes the forms that only TOML has, such as +1_000, 0o17 and 0b11, and 100.0 for an integer. The plain one is never longer. */
static void make_number_plain(char *text)
{
    size_t length = 0;

    for (const char *c = text + (*text == '+'); *c != '\0'; c++) {
        text[length] = *c;
        length += *c != '_';
    }
    text[length] = '\0';
    if (length > 2 && text[0] == '0' && is_among(text[1], "ob") && strspn(text + 2, text[1] == 'o' ? "01234567" : "01") == length - 2) {
        errno = 0;
        long long n = strtoll(text + 2, NULL, text[1] == 'o' ? 8 : 2);

        if (errno == 0)
            snprintf(text, length + 1, "%lld", n);
    }
    if (strcmp(text + strcspn(text, "."), ".0") == 0 && strcspn(text, "0123456789") < length - 2)
        text[length - 2] = '\0';
}

/* Reads a value that is in quotes, or else runs up to a comment or one of some marks. */
static int apply_value(struct text_reader *r, const struct spelling_row *s, struct string_span key, const char *ends)
{
    int is_quoted = at_one_of(r, "\"'");
    char *text = is_quoted ? take_quoted(r) : take_bare(r, ends);
    if (text == NULL)
        return refuse_line(r, key);
    if (!is_quoted && options[s->option].kind->storage >= IN_STRING && needs_quotes(text))
        return refuse(r->error, PARAMS_ERROR_NOT_EXACT, s, key, "");
    /* paramcat:only numbers */
    if (!is_quoted && options[s->option].range != NULL)
        make_number_plain(text);
    return set_text(r->params, s, key, text, PARAMS_SET_BY_FILE, r->error);
}

/* An array gives all of a set, and the first items of a list. */
static void start_array(struct params *p, int option)
{
    const struct option_row *o = &options[option];
    if (p->origins_[option] < PARAMS_SET_BY_FILE || (p->origins_[option] == PARAMS_SET_BY_FILE && o->kind->storage != IN_LIST)) {
        memset((char *)p + o->offset, 0, o->size);
        p->origins_[option] = PARAMS_SET_BY_FILE;
    }
}

/* Reads one value, or an array of them for a list or a set. */
static int apply_values(struct text_reader *r, const struct spelling_row *s, struct string_span key)
{
    if (!is_kind(&options[s->option], "list set") || !take_mark(r, "["))
        return apply_value(r, s, key, "\n");
    start_array(r->params, s->option);
    for (skip_comments(r); !take_mark(r, "]"); skip_comments(r)) {
        if (at_one_of(r, ",") || *r->rest == '\0')
            return refuse_line(r, whole(""));
        if (apply_value(r, s, key, "\n,]") != 0)
            return -1;
        skip_comments(r);
        if (!take_mark(r, ",") && !at_one_of(r, "]"))
            return refuse_line(r, whole(""));
    }
    return 0;
}

static int take_name(struct text_reader *r, struct string_span *name)
{
    const char *quote = at_one_of(r, "'") ? "'" : "\"";
    int is_quoted = take_mark(r, quote);
    *name = span_of(r->rest, strspn(r->rest, NAME_MARKS));
    r->rest += name->length;
    return name->length <= MAX_NAME_LENGTH && (!is_quoted || take_mark(r, quote));
}

/* It shows no text in an error before that is known to be a name, since it may be a password. */
static int apply_statement(struct text_reader *r)
{
    char name[2 * MAX_NAME_LENGTH + 2];
    const struct spelling_row *s;
    struct string_span key;
    int is_section = take_mark(r, "[");
    int is_name = take_name(r, &key);
    if (is_name && is_section && take_mark(r, "]") && at_line_end(r)) {
        r->section = key;
        return 0;
    }
    if (!is_name || is_section || key.length == 0 || !take_mark(r, "=") || *r->rest == '=')
        return refuse_line(r, whole(""));
    if (equal(key, "$schema")) { /* it is for an editor */
        take_bare(r, "\n");
        return 0;
    }
    snprintf(name, sizeof name, "%.*s%s%.*s", (int)r->section.length, r->section.start, r->section.length > 0 ? "." : "", (int)key.length, key.start);
    s = named(ROOT_NODE, whole(name));
    if (s == NULL || (options[s->option].traits & IS_OPERAND)) {
        refuse_name(r->error, whole(name), "", FORM_NAME);
        r->error->name = key.start; /* the buffer is about to go */
        r->error->name_length = key.length;
        return -1;
    }
    /* paramcat:only places */
    r->params->lines_[s->option] = r->error->line;
    if (apply_values(r, s, key) != 0)
        return -1;
    return at_line_end(r) ? 0 : refuse_line(r, key);
}

int params_set_from_text(struct params *p, char *text, struct params_error *error)
{
    struct params changed = *p;
    struct params_error e = no_error;
    struct text_reader r = {&changed, text, {"", 0}, &e};
    r.rest += is_prefix_of(whole("\357\273\277"), text) ? 3 : 0; /* a byte-order mark */
    e.line = 1;
    for (skip_comments(&r); *r.rest != '\0'; skip_comments(&r)) {
        if (apply_statement(&r) != 0)
            return hand_over(&e, error);
    }
    *p = changed;
    return settle(p);
}
