/* Finding spellings. A node sees its own, and then those that it inherits. */

static const struct spelling_row *find_in(const struct spelling_index *index, struct string_span text)
{
    unsigned char digest = 0;
    for (size_t i = 0; i < text.length; i++)
        digest = (unsigned char)(digest * 31 + (unsigned char)text.start[i]);
    for (size_t i = 0; i < index->count; i++) {
        const unsigned char *match = (const unsigned char *)memchr(index->digests + i, digest, index->count - i);
        if (match == NULL)
            break;
        i = (size_t)(match - index->digests);
        if (equal(text, index->spellings[i].text))
            return &index->spellings[i];
    }
    return NULL;
}

/* Returns the nearest spelling or name with a text, or NULL. */
static const struct spelling_row *find(int node, struct string_span text)
{
    for (int owner = node; owner != NO_NODE; owner = nodes[owner].parent) {
        const struct spelling_row *s = find_in(&nodes[owner].flags, text);
        if (s != NULL && (owner == node || !(s->traits & IS_LOCAL)))
            return s;
    }
    return NULL;
}

static const struct spelling_row *named(int node, struct string_span name)
{
    const struct spelling_row *s = find(node, name);
    return s != NULL && s->form <= FORM_PARAM ? s : NULL;
}

/* Goes on from the end of a node's flags to those of its ancestors. Returns NULL after the root's. */
static const struct spelling_row *or_inherited(const struct spelling_row *s)
{
    /* paramcat:only commands */
    while (s->text == NULL && s->option != NO_NODE)
        s = nodes[s->option].flags.spellings;
    return s->text != NULL ? s : NULL;
}

#define FOR_EACH_SPELLING(s, node) for (const struct spelling_row *s = or_inherited(nodes[node].flags.spellings); s != NULL; s = or_inherited(s + 1))

/* A spelling is out of a node's sight if it is local to an ancestor, or if a nearer one has its text. */
static int is_visible(int node, const struct spelling_row *s)
{
    return find(node, whole(s->text)) == s;
}

static int is_suggestible(int node, const struct spelling_row *s)
{
    return is_visible(node, s) && !(s->traits & IS_ALIAS) && (s->option < 0 || !(options[s->option].traits & IS_HIDDEN));
}

static int is_within(int node, int ancestor)
{
    while (node != ancestor && node > ROOT_NODE)
        node = nodes[node].parent;
    return node == ancestor;
}

/* Tells whether a node or one under it has been chosen, or whether that is not known yet. */
static int may_choose(const struct params *p, int node)
{
    return !p->is_parsed_ || is_within(p->node_, node);
}

/* Returns the spelling that a name was taken from, or else what has the name as its text, or NULL. */
static const struct spelling_row *way_to_type(int node, const char *name)
{
    static const char *const around[][2] = {{"--", ""}, {"-", ""}, {"-", "="}, {"", ""}};
    const struct spelling_row *found = NULL;
    for (int i = 0; i < LENGTH_OF(around) && found == NULL; i++) {
        char text[MAX_NAME_LENGTH + 8];
        snprintf(text, sizeof text, "%s%.*s%s", around[i][0], MAX_NAME_LENGTH + 4, name, around[i][1]);
        found = find(node, whole(text));
    }
    return found;
}

/* Takes an option's name or one of its spellings, with or without dashes. Returns NO_OPTION if help has none. */
static int documented_option(int node, const char *topic)
{
    const struct spelling_row *s = way_to_type(node, topic);
    return s != NULL && s->option >= 0 && !(options[s->option].traits & IS_HIDDEN) ? s->option : (int)NO_OPTION;
}

static const struct section_row *section_named(int node, const char *group)
{
    const struct section_row *s = nodes[node].sections;
    while (s->group != NULL && strcmp(s->group, group) != 0)
        s++;
    return s->group != NULL ? s : NULL;
}
