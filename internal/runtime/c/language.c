static int shows_utf8(struct string_span locale)
{
    struct string_span charset = after(before(locale, "@"), ".");
    return charset.length == 0 || is_one_of(charset, "utf-8 utf8");
}

static const char *locale_for(const char *category)
{
    const char *variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < LENGTH_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && *name != '\0')
            return name;
    }
    return "";
}

const char *params_language_of_locale(const char *messages)
{
    const char *list = getenv("LANGUAGE");
    if (messages == NULL || *messages == '\0' || strcmp(messages, "C") == 0 || strcmp(messages, "POSIX") == 0)
        return "";
    if (!shows_utf8(whole(messages)) || !shows_utf8(whole(locale_for("LC_CTYPE"))))
        return "";
    return list != NULL && *list != '\0' ? list : messages;
}

const char *params_language_from_env(void)
{
    const char *messages = locale_for("LC_MESSAGES");
    /* paramcat:only languages */
    if (*messages == '\0')
        messages = system_languages;
    return params_language_of_locale(messages);
}

/* The locales to try for each text, ending with English. */
struct locale_chain {
    const struct locale_row *items[LENGTH_OF(locales)];
    int count;
};
