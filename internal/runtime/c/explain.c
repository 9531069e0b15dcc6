static const struct params_host usual_host = {NULL, NULL, 0};

static const char *name_of(const struct params_host *host)
{
    return host->name != NULL ? host->name : program_name;
}

static void report(FILE *err, const struct params_error *error, const struct params_host *host)
{
    if (*name_of(host) != '\0')
        fprintf(err, "%s: ", name_of(host));
    params_write_error(err, error, host->language);
}

static int explain(const struct params_error *error, const struct params_host *host, FILE *out, FILE *err, int width)
{
    if (error->kind == PARAMS_ERROR_HELP_WANTED)
        return write_help(out, error->node_, error->value, host, width) != 0;
    /* paramcat:only completion */
    if (error->kind == PARAMS_ERROR_COMPLETION_WANTED)
        return write_completions(out, error, host);
    /* paramcat:only version */
    if (error->kind == PARAMS_ERROR_VERSION_WANTED)
        return fprintf(out, "%s %s\n", name_of(host), error->value) < 0 || fflush(out) != 0;
    report(err, error, host);
    /* paramcat:only program */
    if (*program_name != '\0') {
        struct text_sink sink = {err};
        struct error_facts facts = {error, host->name, chain_for(host->language)};
        put_phrase(&sink, &facts, SAY_SEE_HELP);
        put(&sink, "\n");
    }
    return host->usage_status != 0 ? host->usage_status : 2;
}

int params_explain_error(const struct params_error *error, FILE *out, FILE *err, const char *language, int width)
{
    struct params_host host = {NULL, language, 0};
    return explain(error, &host, out, err, width);
}
