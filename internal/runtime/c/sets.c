static int parse_set(const struct option_row *o, const char *text, struct any_value *v)
{
    for (int more = *text != '\0'; more;) {
        size_t length = strcspn(text, ",");
        int choice = choice_index(o, span_of(text, length));
        if (choice < 0)
            return PARAMS_ERROR_UNKNOWN_VALUE;
        if (v->integer & o->rivals[choice])
            return PARAMS_ERROR_RIVAL_CHOICES;
        v->integer |= 1LL << choice;
        more = text[length] == ',';
        text += length + 1;
    }
    return ACCEPTED;
}

/* Takes out the rivals of the chosen words, and then adds those words. A preset
 * or a link, which has no spelling, gives the whole set. */
static void change_set(void *field, const struct option_row *o, struct checked_setting s, int is_first)
{
    long long *set = (long long *)field;
    (void)is_first;
    for (int i = 0; o->choices[i] != NULL; i++) {
        if (s.spelling == NULL || (s.value.integer & o->rivals[i]))
            *set &= ~o->rivals[i];
    }
    if (s.spelling == NULL || !(s.spelling->traits & REMOVES_WORDS))
        *set |= s.value.integer;
}

static const struct option_kind set_kind = {"set", IN_INTEGER, parse_set, NULL, change_set};
