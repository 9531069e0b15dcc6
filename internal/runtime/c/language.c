/* Choosing a language. */

static int shows_utf8(struct string_span locale)
{
    struct string_span charset = after(before(locale, "@"), ".");
    return charset.length == 0 || equal_folded(charset, whole("utf-8")) || equal_folded(charset, whole("utf8"));
}

static const char *locale_for(const char *category)
{
    const char *variables[] = {"LC_ALL", NULL, "LANG"};
    variables[1] = category;
    for (int i = 0; i < 3; i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && *name != '\0')
            return name;
    }
    return "";
}

enum { SYSTEM_LIST_SIZE = 512 };

#ifdef _WIN32
/* Stands for the user's display languages, which there is no static buffer to return. */
static const char system_languages[] = "(system)";

/* This spares the program the macros of <windows.h>. */
#ifdef __cplusplus
extern "C"
#endif
__declspec(dllimport) int __stdcall GetUserPreferredUILanguages(unsigned long, unsigned long *, wchar_t *, unsigned long *);

static void put_system_languages(struct text_sink *sink)
{
    const unsigned long mui_language_name = 8;
    wchar_t names[SYSTEM_LIST_SIZE];
    unsigned long count, size = SYSTEM_LIST_SIZE;
    if (!GetUserPreferredUILanguages(mui_language_name, &count, names, &size))
        return;
    for (unsigned long i = 0; i < size; i++)
        put_char(sink, names[i] != 0 ? (char)names[i] : ':');
}
#else
static const char system_languages[] = "";

static void put_system_languages(struct text_sink *sink)
{
    (void)sink;
}
#endif

const char *params_language_from_env(void)
{
    const char *messages = locale_for("LC_MESSAGES");
    const char *list = getenv("LANGUAGE");
    if (*messages == '\0')
        messages = system_languages;
    if (*messages == '\0' || strcmp(messages, "C") == 0 || strcmp(messages, "POSIX") == 0)
        return "";
    if (!shows_utf8(whole(messages)) || !shows_utf8(whole(locale_for("LC_CTYPE"))))
        return "";
    return list != NULL && *list != '\0' ? list : messages;
}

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

/* The locales to try for each text, ending with English. */
struct locale_chain {
    const struct locale_row *items[LOCALE_TOTAL];
    int count;
};

static int is_in_chain(const struct locale_chain *chain, const struct locale_row *locale)
{
    for (int i = 0; i < chain->count; i++) {
        if (chain->items[i] == locale)
            return 1;
    }
    return 0;
}

static void add_locale(struct locale_chain *chain, struct string_span base, struct string_span territory, struct string_span modifier)
{
    for (int i = 1; i < LOCALE_TOTAL; i++) {
        struct locale_parts own = split_locale(whole(locales[i].name));
        int matches = equal_folded(own.base, base) && equal_folded(own.territory, territory) && equal_folded(own.modifier, modifier);
        if (matches && !is_in_chain(chain, &locales[i])) {
            chain->items[chain->count] = &locales[i];
            chain->count++;
        }
    }
}

static int is_one_of(struct string_span word, const char *list)
{
    for (struct string_span rest = whole(list); rest.length > 0; rest = after(rest, " ")) {
        if (equal_folded(word, before(rest, " ")))
            return 1;
    }
    return 0;
}

static struct string_span modifier_of(struct string_span script)
{
    static const char *const names[][2] = {{"latn", "latin"}, {"cyrl", "cyrillic"}, {"deva", "devanagari"}, {"arab", "arabic"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (is_one_of(script, names[i][0]))
            return whole(names[i][1]);
    }
    return script;
}

/* Drops the territory first, and then the modifier. Locales name a script by a
 * modifier, or for Chinese by a territory. */
static void add_forms(struct locale_chain *chain, struct locale_parts name)
{
    struct string_span usual = name.territory;
    if (is_one_of(name.script, "hans hant")) {
        int simplified = is_one_of(name.script, "hans");
        usual = whole(simplified ? "CN" : "TW");
        if (!is_one_of(name.territory, simplified ? "SG" : "HK MO"))
            name.territory = usual;
    } else if (name.modifier.length == 0) {
        name.modifier = modifier_of(name.script);
    }
    for (int round = 0; round < 2; round++) {
        add_locale(chain, name.base, name.territory, name.modifier);
        add_locale(chain, name.base, usual, name.modifier);
        add_locale(chain, name.base, whole(""), name.modifier);
        name.modifier.length = 0;
    }
}

static void choose(struct locale_chain *chain, const char *language)
{
    char from_system[SYSTEM_LIST_SIZE];
    struct text_sink sink = to_buffer(from_system, sizeof from_system);
    if (language == NULL)
        language = params_language_from_env();
    if (strcmp(language, system_languages) == 0) {
        put_system_languages(&sink);
        language = from_system;
    }
    chain->count = 0;
    for (struct string_span list = whole(language); list.length > 0; list = after(list, ":")) {
        struct string_span entry = before(list, ":");
        struct locale_parts name = split_locale(entry);
        if (!shows_utf8(entry) || (name.territory.length == 0 && (equal(name.base, "C") || equal(name.base, "POSIX"))))
            break;
        add_forms(chain, name);
        if (is_one_of(name.base, "en"))
            break;
    }
    chain->items[chain->count] = &locales[0];
    chain->count++;
}
