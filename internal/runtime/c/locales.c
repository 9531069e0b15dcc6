/* paramcat:only languages */

/* The parts of "base_Script_TERRITORY.charset@modifier". */
struct locale_parts {
    struct string_span base, script, territory, modifier;
};

static struct locale_parts split_locale(struct string_span entry)
{
    struct string_span name = before(before(entry, "@"), ".");
    struct locale_parts parts;
    parts.modifier = after(entry, "@");
    parts.base = before(name, "_-");
    parts.territory = after(name, "_-");
    parts.script = before(parts.territory, "_-");
    if (parts.script.length == strlen("Latn"))
        parts.territory = after(parts.territory, "_-");
    else
        parts.script.length = 0;
    return parts;
}

static void add_locale(struct locale_chain *chain, struct string_span base, struct string_span territory, struct string_span modifier)
{
    for (int i = 1; i < LENGTH_OF(locales); i++) {
        struct locale_parts own = split_locale(whole(locales[i].name));
        int matches = equal_folded(own.base, base) && equal_folded(own.territory, territory) && equal_folded(own.modifier, modifier);
        for (int earlier = 0; earlier < chain->count; earlier++)
            matches = matches && chain->items[earlier] != &locales[i];
        if (matches) {
            chain->items[chain->count] = &locales[i];
            chain->count++;
        }
    }
}

/* Looks a word up in a list of WORD=PARTNER, with spaces between the pairs. A word that is not there is its own partner. */
static struct string_span partner_of(struct string_span word, const char *pairs)
{
    for (struct string_span rest = whole(pairs); rest.length > 0; rest = after(rest, " ")) {
        if (equal_folded(word, before(rest, "=")))
            return before(after(rest, "="), " ");
    }
    return word;
}

/* Drops the territory first, and then the modifier. Locales name a script by a
 * modifier, or for Chinese by a territory. */
static void add_script_forms(struct locale_chain *chain, struct locale_parts *name)
{
    if (is_one_of(name->script, "hans hant")) {
        int simplified = is_one_of(name->script, "hans");
        if (is_one_of(name->territory, simplified ? "SG" : "HK MO"))
            add_locale(chain, name->base, name->territory, name->modifier);
        name->territory = whole(simplified ? "CN" : "TW");
    } else if (name->modifier.length == 0) {
        name->modifier = partner_of(name->script, "latn=latin cyrl=cyrillic deva=devanagari arab=arabic");
    }
    add_locale(chain, name->base, name->territory, name->modifier);
    add_locale(chain, name->base, whole(""), name->modifier);
}

/* Adds a language under its old code if it was named by its new one, and the reverse. */
static void add_other_code(struct locale_chain *chain, struct locale_parts name)
{
    struct string_span other = partner_of(name.base, "no=nb nb=no iw=he he=iw in=id id=in tl=fil fil=tl");
    add_locale(chain, other, name.territory, whole(""));
    add_locale(chain, other, whole(""), whole(""));
}

static void add_languages(struct locale_chain *chain, const char *language)
{
    char from_system[SYSTEM_LIST_SIZE];
    struct text_sink sink = to_buffer(from_system, sizeof from_system);
    if (strcmp(language, system_languages) == 0) {
        put_system_languages(&sink);
        language = from_system;
    }
    for (struct string_span list = whole(language); list.length > 0; list = after(list, ":")) {
        struct string_span entry = before(list, ":");
        struct locale_parts name = split_locale(entry);
        if (!shows_utf8(entry) || (name.territory.length == 0 && (equal(name.base, "C") || equal(name.base, "POSIX"))))
            break;
        /* paramcat:only scripts */
        add_script_forms(chain, &name);
        add_locale(chain, name.base, name.territory, whole(""));
        add_locale(chain, name.base, whole(""), whole(""));
        add_other_code(chain, name);
        if (is_one_of(name.base, "en"))
            break;
    }
}
