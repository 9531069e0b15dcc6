/* Answers "run" requests as driver.c does, with getopt_long. A refusal is just "error".
 * $OPTION_MODE goes before the letters, as "+" does. */
#define _GNU_SOURCE
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The first rows are the options, in the order of params.def. */
static const struct option options[] = {
    {"all", no_argument, NULL, 'a'},          {"verbose", no_argument, NULL, 'v'},
    {"output", required_argument, NULL, 'o'}, {"include", required_argument, NULL, 'I'},
    {"jobs", required_argument, NULL, 'j'},   {"rate", required_argument, NULL, 'r'},
    {"elim", no_argument, NULL, 'e'},         {"color", optional_argument, NULL, 'c'},
    {"tag", optional_argument, NULL, 't'},    {"level", optional_argument, NULL, 'l'},
    {"debug", no_argument, NULL, 'd'},        {"no-elim", no_argument, NULL, 'E'},
    {"no-level", no_argument, NULL, 'L'},     {"silent", no_argument, NULL, 's'},
    {"still", no_argument, NULL, 's'},        {"best", no_argument, NULL, '9'},
    {NULL, 0, NULL, 0}};
static const char letters[] = "avoIjrectld";

static char values[sizeof letters][1024];
static int given[sizeof letters];

static int index_of(int letter)
{
    return (int)(strchr(letters, letter) - letters);
}

static int set(int letter, const char *text)
{
    strcpy(values[index_of(letter)], text);
    given[index_of(letter)] = 1;
    return 1;
}

static int set_number(int letter, const char *text)
{
    char *end, shown[64];
    double number = letter == 'r' ? strtod(text, &end) : strtol(text, &end, 10);
    sprintf(shown, "%g", number);
    set(letter, shown);
    return *text != '\0' && *end == '\0' && (letter == 'r' ? 0 <= number && number <= 100 : -5 <= number && number <= 99);
}

/* Returns 0 if the option or its value is bad. */
static int take(int letter)
{
    char text[1024];
    switch (letter) {
    case 'a': case 'v': case 'e': return set(letter, "true");
    case 'E': return set('e', "false");
    case 'o': return set(letter, optarg);
    case 'j': case 'r': return set_number(letter, optarg);
    case 'c': return set(letter, optarg != NULL ? optarg : "auto");
    case 't': return set(letter, optarg != NULL ? optarg : "");
    case 'l': return set_number(letter, optarg != NULL ? optarg : "1");
    case 'L': return set('l', "0");
    case '9': return set('l', "9");
    case 's': return set('v', "false") && set('d', "0");
    case 'd':
        sprintf(text, "%d", atoi(values[index_of('d')]) + 1);
        return set(letter, text);
    case 'I':
        snprintf(text, sizeof text, "%.500s%s%.500s", values[index_of('I')], given[index_of('I')] ? "," : "", optarg);
        return set(letter, text);
    default: return 0;
    }
}

static void run(int argc, char **argv)
{
    char shorts[64];
    int letter, i;

    sprintf(shorts, "%savo:I:j:ct::ds9", getenv("OPTION_MODE"));
    memset(values, 0, sizeof values);
    memset(given, 0, sizeof given);
    optind = 0;
    opterr = 0;
    while ((letter = getopt_long(argc, argv, shorts, options, NULL)) != -1) {
        if (!take(letter)) {
            printf("error");
            return;
        }
    }
    for (i = optind; i < argc; i++)
        printf("<%s>\n", argv[i]);
    for (i = 0; letters[i] != '\0'; i++) {
        if (given[i])
            printf("%s=%s@4\n", options[i].name, values[i]);
    }
}

int main(void)
{
    char request[4096];

    while (fgets(request, sizeof request, stdin) != NULL) {
        char *fields[64], *rest = request;
        int count = 0;
        request[strcspn(request, "\n")] = '\0';
        while (rest != NULL)
            fields[count++] = strsep(&rest, "\t");
        run(count - 2, fields + 2);
        putchar('\f');
    }
    return 0;
}
