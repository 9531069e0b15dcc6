/* The twin of driver.go. It runs in the locale that $DRIVER_LOCALE names. */
#define _POSIX_C_SOURCE 200809L
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "params.h"

#if !defined HAS_required && !defined HAS_exclusive
#define params_check_settings(p, e) 0
#endif

static char value[1 << 16];

static void list(void)
{
    struct params p;
    struct params_option_info o;
    int i, j;

    params_defaults(&p);
    for (i = 0; params_describe(&p, i, &o) == 0; i++) {
        params_get(&p, o.name, value, sizeof value);
        printf("%s\n%s\n", o.help, o.default_value);
        printf("%s=%s %s %s %s%s %s%s [", o.name, value, o.kind, o.group,
               o.minimum_excluded ? ">" : "", o.minimum, o.maximum_excluded ? "<" : "", o.maximum);
        for (j = 0; j < o.choice_count; j++)
            printf("%s%s", j > 0 ? "|" : "", o.choices[j]);
        printf("]%s\n", o.hidden ? " hidden" : "");
    }
}

static int report(int result, const struct params_error *e, const char *language)
{
    if (result != 0) {
        printf("error %d\n", (int)e->kind);
        printf("status %d\n", params_explain_error(e, stdout, stdout, language, 60));
    }
    return result;
}

static void run(int count, char **steps, const char *language)
{
    struct params p;
    struct params_error e;
    struct params_option_info o;
    int i;

    params_defaults(&p);
    for (; count > 0 && strcmp(*steps, "parse:") != 0; count--, steps++) {
        char *text = strchr(*steps, ':') + 1;
        while (**steps == 't' && strchr(text, '|') != NULL)
            *strchr(text, '|') = '\n';
        while (**steps == 't' && strchr(text, '^') != NULL)
            *strchr(text, '^') = '\t';
        if (**steps == 't')
            report(params_set_from_text(&p, text, &e), &e, language);
        else if (**steps == 'w')
            params_write_settings(stdout, &p);
        else if (**steps == 'a')
            params_write_all_settings(stdout, &p);
        else if (**steps == 's')
            report(params_set(&p, text, &e), &e, language);
        else if (**steps == 'f')
            report(params_set_from(&p, PARAMS_SET_BY_FILE, text, &e), &e, language);
        else
            report(params_set_from_env(&p, text, &e), &e, language);
    }
    if (count > 0 && report(params_parse(&p, &count, steps, &e) != 0 || params_check_settings(&p, &e) != 0, &e, language) == 0) {
#ifdef HAS_commands
        if (p.command != PARAMS_NO_COMMAND)
            printf("[%s]\n", params_command_words(p.command));
#endif
        for (i = 1; i < count; i++)
            printf("<%s>\n", steps[i]);
    }
#ifdef HAS_deprecated
    params_write_warnings(stdout, &p, &(struct params_host){NULL, language, 0});
#endif
    for (i = 0; params_describe(&p, i, &o) == 0; i++) {
        params_get(&p, o.name, value, sizeof value);
        if (o.origin != PARAMS_SET_BY_DEFAULT)
            printf("%s=%s@%d\n", o.name, value, (int)o.origin);
    }
}

static void answer(int count, char **fields)
{
    const char *language = strcmp(fields[1], "env") == 0 ? NULL : fields[1];

    if (strcmp(fields[0], "help") == 0)
        params_write_help(stdout, language, atoi(fields[2]));
    else if (strcmp(fields[0], "list") == 0)
        list();
    else if (strcmp(fields[0], "env") == 0 && strcmp(fields[2], "(unset)") == 0)
        unsetenv(fields[1]);
    else if (strcmp(fields[0], "env") == 0)
        setenv(fields[1], fields[2], 1);
    else
        run(count - 2, fields + 2, language);
}

int main(void)
{
    static char request[1 << 16];
    char *fields[1024];

    if (setlocale(LC_ALL, getenv("DRIVER_LOCALE")) == NULL)
        return 3;
    while (fgets(request, sizeof request, stdin) != NULL) {
        int count = 0;
        const char *field;
        /* Copies on the heap let the sanitizer see a read past their ends. */
        for (field = request; *field != '\0'; field += strcspn(field, "\t\n") + 1)
            fields[count++] = strndup(field, strcspn(field, "\t\n"));
        fields[count] = NULL;
        answer(count, fields);
        putchar('\f');
    }
    return 0;
}
