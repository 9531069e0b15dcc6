/* paramcat:only program */

/* This comes last, so that the system's macros can change none of the names above. */
#if defined __unix__ || defined __APPLE__
#include <sys/ioctl.h>
#elif defined _WIN32
#include <windows.h>
#endif

int params_terminal_width(void)
{
    const char *columns = getenv("COLUMNS");
    long width = columns != NULL && columns[strspn(columns, "0123456789")] == '\0' ? strtol(columns, NULL, 10) : 0;
    int is_stated = width > 0 && width <= 0xFFFF;
#if defined TIOCGWINSZ
    struct winsize size;
    if (!is_stated && ioctl(1, TIOCGWINSZ, &size) == 0)
        return size.ws_col;
#elif defined _WIN32
    CONSOLE_SCREEN_BUFFER_INFO console;
    if (!is_stated && GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &console))
        return console.dwSize.X;
#endif
    return is_stated ? (int)width : 0;
}

void params_exit(const struct params_error *error, const struct params_host *host)
{
    exit(explain(error, host != NULL ? host : &usual_host, stdout, stderr, params_terminal_width()));
}

/* The arguments are read first, so that a bad variable does not stand in the way of help. */
void params_parse_or_exit_as(struct params *p, int *argc, char **argv, const struct params_host *host)
{
    /* paramcat:only settings-file */
    static char settings[1024 * 1024 + 1]; /* strings point into it */
    struct params_error error;
    params_defaults(p);
    if (params_parse(p, argc, argv, &error) != 0)
        params_exit(&error, host);
    /* paramcat:only environment */
    if (params_set_from_env(p, VARIABLE_PREFIX, &error) != 0)
        params_exit(&error, host);
    /* paramcat:only settings-file */
    if (params_read_settings(p, settings, sizeof settings, &error) != 0)
        params_exit(&error, host);
    /* paramcat:only deprecated */
    params_write_warnings(stderr, p, host);
    /* paramcat:only required|exclusive */
    if (params_check_settings(p, &error) != 0)
        params_exit(&error, host);
}

void params_parse_or_exit(struct params *p, int *argc, char **argv)
{
    params_parse_or_exit_as(p, argc, argv, NULL);
}
