/* Choosing a language. */

static int shows_utf8(struct span locale)
{
    struct span charset;
    cut(&locale, "@");
    charset = cut(&locale, ".");
    return charset.length == 0 || equal_folded(charset, whole("utf-8")) || equal_folded(charset, whole("utf8"));
}

static const char *locale_for(const char *category)
{
    const char *variables[] = {"LC_ALL", NULL, "LANG"};
    variables[1] = category;
    for (int i = 0; i < 3; i++) {
        const char *value = getenv(variables[i]);
        if (value != NULL && *value != '\0')
            return value;
    }
    return "C";
}

const char *params_language_from_env(void)
{
    const char *messages = locale_for("LC_MESSAGES"), *list = getenv("LANGUAGE");
    if (strcmp(messages, "C") == 0 || strcmp(messages, "POSIX") == 0 || !shows_utf8(whole(messages)) ||
        !shows_utf8(whole(locale_for("LC_CTYPE"))))
        return "";
    return list != NULL && *list != '\0' ? list : messages;
}

/* The parts of "base_TERRITORY.charset@modifier". */
struct locale_name {
    struct span base, territory, modifier;
};

static struct locale_name split_locale(struct span s)
{
    struct locale_name name;
    name.modifier = cut(&s, "@");
    cut(&s, ".");
    name.territory = cut(&s, "_-");
    name.base = s;
    return name;
}

/* The translations to try for each text, ending with English. */
struct chain {
    const struct translation *items[TRANSLATION_COUNT];
    int count;
};

static void add_translation(struct chain *chain, struct locale_name wanted)
{
    for (int i = 1; i < TRANSLATION_COUNT; i++) {
        struct locale_name name = split_locale(whole(translations[i].name));
        int usable = equal_folded(name.base, wanted.base) && equal_folded(name.territory, wanted.territory) &&
                     equal_folded(name.modifier, wanted.modifier);
        for (int j = 0; j < chain->count; j++)
            usable = usable && chain->items[j] != &translations[i];
        if (usable)
            chain->items[chain->count++] = &translations[i];
    }
}

static void choose(struct chain *chain, const char *language)
{
    struct span list = whole(language != NULL ? language : params_language_from_env());
    chain->count = 0;
    while (list.length > 0) {
        struct span entry = list;
        struct locale_name name;
        list = cut(&entry, ":");
        name = split_locale(entry);
        if (!shows_utf8(entry) || (name.territory.length == 0 && (equal(name.base, "C") || equal(name.base, "POSIX"))))
            break;
        /* The territory is dropped first, and then the modifier. */
        for (int dropped = 0; dropped < 4; dropped++) {
            struct locale_name form = name;
            if (dropped & 1)
                form.territory.length = 0;
            if (dropped & 2)
                form.modifier.length = 0;
            add_translation(chain, form);
        }
        if (equal_folded(name.base, whole("en")))
            break;
    }
    chain->items[chain->count++] = &translations[0];
}
