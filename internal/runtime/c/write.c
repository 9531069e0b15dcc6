/* paramcat:only settings */

static void put_quoted(struct text_sink *sink, const char *text)
{
    put(sink, "\"");
    for (const char *c = text; *c != '\0'; c++) {
        if (is_among(*c, escaped_bytes))
            fprintf(sink->stream, "\\%c", escape_letters[strchr(escaped_bytes, *c) - escaped_bytes]);
        else
            fprintf(sink->stream, (unsigned char)*c < ' ' || *c == 0x7F ? "\\u%04X" : "%c", *c);
    }
    put(sink, "\"");
}

/* Quotes "a.b" if there is also an option "a", which TOML cannot take for a table as well. */
static void put_key(struct text_sink *sink, const char *name)
{
    const char *dot = strchr(name, '.');
    while (dot != NULL && named(ROOT_NODE, span_of(name, (size_t)(dot - name))) == NULL)
        dot = strchr(dot + 1, '.');
    if (dot != NULL)
        put_quoted(sink, name);
    else
        put(sink, name);
}

static void put_toml(struct text_sink *sink, const struct params *p, const struct option_row *o)
{
    if (o->traits & IS_SECRET) {
        put(sink, "***");
    } else if (is_kind(o, "list set")) {
        put(sink, "[");
        put_items(sink, p, o, ", ", put_quoted);
        put(sink, "]");
    } else if (is_kind(o, "string")) {
        put_quoted(sink, load(p, o).text);
    } else {
        const char *quote = is_kind(o, "enum size duration") ? "\"" : "";
        put(sink, quote);
        o->kind->format(sink, o, load(p, o));
        put(sink, quote);
    }
}

static int have_one_value(const struct params *p, const struct params *other, const struct option_row *o)
{
    struct any_value a = load(p, o), b = load(other, o);
    for (int i = 0; o->kind->storage == IN_LIST && (item_of(p, o, i) != NULL || item_of(other, o, i) != NULL); i++) {
        if (item_of(p, o, i) != item_of(other, o, i))
            return 0;
    }
    return a.integer == b.integer && memcmp(&a.real, &b.real, sizeof a.real) == 0 && strcmp(a.text, b.text) == 0;
}

static void put_setting(struct text_sink *sink, const struct params *p, const struct option_row *o, int is_comment)
{
    if (o->traits & IS_OPERAND)
        return;
    put(sink, is_comment || (o->traits & IS_SECRET) ? "# " : "");
    put_key(sink, o->name);
    put(sink, " = ");
    put_toml(sink, p, o);
    put(sink, "\n");
}

/* Each option that is as a default or a preset left it becomes a comment. */
int params_write_settings(FILE *out, const struct params *p)
{
    struct text_sink sink = {out};
    struct params untouched = *p;

    /* paramcat:only presets */
    reapply_presets(&untouched);
    for (int i = 0; i < PARAMS_COUNT; i++) {
        const struct params *left = p->origins_[i] == PARAMS_SET_BY_PRESET ? &untouched : &initial_values;

        put_setting(&sink, p, &options[i], p->origins_[i] <= PARAMS_SET_BY_PRESET && have_one_value(p, left, &options[i]));
    }
    return fflush(out) != 0 || ferror(out) ? -1 : 0;
}

int params_write_all_settings(FILE *out, const struct params *p)
{
    struct text_sink sink = {out};

    fprintf(out, "# %s", program_name);
    /* paramcat:only version */
    put_printable(&sink, whole(" " PARAMS_VERSION), (size_t)-1);
    put(&sink, "\n");
    for (int i = 0; i < PARAMS_COUNT; i++)
        put_setting(&sink, p, &options[i], p->origins_[i] <= PARAMS_SET_BY_PRESET && (options[i].traits & ONLY_IF_GIVEN));
    return fflush(out) != 0 || ferror(out) ? -1 : 0;
}
