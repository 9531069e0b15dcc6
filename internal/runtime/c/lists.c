/* A list takes all its items from one origin. */
static void append_item(void *field, const struct option_row *o, struct checked_setting s, int is_first)
{
    struct params_string_list *list = (struct params_string_list *)field;
    (void)o;
    if (is_first)
        list->count = 0;
    if (list->count < PARAMS_LIST_LIMIT) {
        list->items[list->count] = s.value.text;
        list->count++;
    }
}

static void put_list(struct text_sink *sink, const struct params_string_list *list)
{
    for (int i = 0; i < list->count; i++) {
        put(sink, i > 0 ? "," : "");
        put(sink, list->items[i]);
    }
}

static const struct option_kind list_kind = {"list", IN_LIST, parse_text, format_text, append_item};
