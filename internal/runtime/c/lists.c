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

static const struct option_kind list_kind = {"list", IN_LIST, parse_text, NULL, append_item};
