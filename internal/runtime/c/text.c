/* Lines of "name = value". */

#define BLANKS " \t\r"

/* Between double quotes, a backslash and one of the letters stand for one of the bytes. */
static const char escape_letters[] = "\\\"nrt";
static const char escaped_bytes[] = "\\\"\n\r\t";

static struct string_span trimmed(struct string_span s)
{
    s = skipping(s, LESSER(strspn(s.start, BLANKS), s.length));
    while (s.length > 0 && strchr(BLANKS, s.start[s.length - 1]) != NULL)
        s.length--;
    return s;
}

static int is_comment(const char *text)
{
    return text[strspn(text, BLANKS)] == '\0' || text[strspn(text, BLANKS)] == '#';
}

/* Rids a value of its quotes, and of any comment after it. Returns 0 if it is malformed. */
static int unquote(char *text)
{
    const char quote = *text;
    const char *c = text + 1;
    if (quote != '"' && quote != '\'') {
        const char *end = *text == '#' ? text : strstr(text, " #");
        text[trimmed(end != NULL ? span_of(text, (size_t)(end - text)) : whole(text)).length] = '\0';
        return 1;
    }
    for (; *c != quote && *c != '\0'; c++, text++) {
        int is_escape = *c == '\\' && quote == '"';
        c += is_escape;
        if (is_escape && (*c == '\0' || strchr(escape_letters, *c) == NULL))
            return 0;
        *text = is_escape ? escaped_bytes[strchr(escape_letters, *c) - escape_letters] : *c;
    }
    *text = '\0';
    return *c == quote && is_comment(c + 1);
}

/* Changes the section, if the line starts one. */
static int set_from_line(struct params *p, struct string_span *section, char *line, struct params_error *e)
{
    struct string_span key = trimmed(before(whole(line), "="));
    size_t bracket = strcspn(line, "]");
    char *text = strchr(line, '=');
    char name[2 * MAX_NAME_LENGTH + 2];
    if (is_comment(line))
        return 0;
    if (*line == '[' && line[bracket] == ']' && is_comment(line + bracket + 1) && bracket <= MAX_NAME_LENGTH) {
        *section = trimmed(span_of(line + 1, bracket - 1));
        return 0;
    }
    if (text == NULL || key.length == 0 || key.length > MAX_NAME_LENGTH)
        return refuse(e, PARAMS_ERROR_BAD_LINE, NULL, whole(""), "");
    text += 1 + strspn(text + 1, BLANKS);
    if (!unquote(text))
        return refuse(e, PARAMS_ERROR_BAD_LINE, NULL, key, "");
    snprintf(name, sizeof name, "%.*s%s%.*s", (int)section->length, section->start, section->length > 0 ? "." : "", (int)key.length, key.start);
    if (named(TOP_LEVEL, whole(name)) != NULL)
        return set_text(p, named(TOP_LEVEL, whole(name)), key, text, PARAMS_SET_BY_FILE, e);
    refuse_name(e, whole(name), "", FORM_NAME);
    e->name = key.start; /* the buffer is about to go */
    e->name_length = key.length;
    return -1;
}

int params_set_from_text(struct params *p, char *text, struct params_error *error)
{
    struct params changed = *p;
    struct params_error e = blank_error();
    struct string_span section = whole("");
    text += is_prefix_of(whole("\357\273\277"), text) ? 3 : 0; /* a byte-order mark */
    for (e.line = 1; *text != '\0'; e.line++) {
        char *line = text + strspn(text, BLANKS);
        size_t length = strcspn(line, "\n");
        text = line + length + (line[length] == '\n');
        line[length] = '\0';
        if (set_from_line(&changed, &section, line, &e) != 0)
            return hand_over(&e, error);
    }
    return settle(p, &changed);
}

static void write_setting(FILE *out, const char *mark, const char *name, const char *text, int is_text)
{
    fprintf(out, "%s%s = %s", mark, name, is_text ? "\"" : "");
    for (; *text != '\0'; text++) {
        const char *special = strchr(escaped_bytes, *text);
        fprintf(out, special != NULL ? "\\%c" : "%c", special != NULL ? escape_letters[special - escaped_bytes] : *text);
    }
    fputs(is_text ? "\"\n" : "\n", out);
}

/* Each option that is as a default or a preset left it becomes a comment. */
int params_write_settings(FILE *out, const struct params *p)
{
    for (int i = 0; i < PARAMS_COUNT; i++) {
        const struct option_row *o = &options[i];
        char text[MAX_SETTING_LENGTH];
        int is_text = o->kind->storage >= IN_STRING;
        const char *mark = p->origins_[i] == PARAMS_SET_BY_PRESET || (p->origins_[i] == PARAMS_SET_BY_DEFAULT && is_default(p, o)) ? "# " : "";
        /* paramcat:only lists */
        for (int item = 0; o->kind == &list_kind && item < list_in(p, o)->count; item++)
            write_setting(out, mark, o->name, list_in(p, o)->items[item], 1);
        params_get(p, o->name, text, sizeof text);
        if (o->kind->storage != IN_LIST)
            write_setting(out, mark, o->name, is_text ? load(p, o).text : text, is_text);
    }
    return fflush(out) != 0 || ferror(out) ? -1 : 0;
}
