/* Answers "run" requests as driver.c does, with getopt_long. A refusal is just "error". */
#define _GNU_SOURCE
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct option options[] = {
    {"all", no_argument, NULL, 'a'},          {"verbose", no_argument, NULL, 'v'},
    {"output", required_argument, NULL, 'o'}, {"include", required_argument, NULL, 'I'},
    {"jobs", required_argument, NULL, 'j'},   {"rate", required_argument, NULL, 'r'},
    {"elim", no_argument, NULL, 'e'},         {"no-elim", no_argument, NULL, 'E'},
    {NULL, 0, NULL, 0}};
static const char letters[] = "avoIjre"; /* in the order of the options */

/* Returns 0 if the value is bad. */
static int store(char *value, int letter, int is_first)
{
    char *end = NULL;
    double number = 0;

    if (letter == 'j' || letter == 'r') {
        number = letter == 'j' ? strtol(optarg, &end, 10) : strtod(optarg, &end);
        sprintf(value, "%g", number);
        return *optarg != '\0' && *end == '\0' && (letter == 'j' ? -5 <= number && number <= 99 : 0 <= number && number <= 100);
    }
    if (letter == 'I')
        strcat(strcat(value, is_first ? "" : ","), optarg);
    else
        strcpy(value, letter == 'o' ? optarg : letter == 'E' ? "false" : "true");
    return 1;
}

static void run(int argc, char **argv)
{
    char values[sizeof letters][1024] = {""};
    int given[sizeof letters] = {0};
    int letter, i;

    optind = 0;
    opterr = 0;
    while ((letter = getopt_long(argc, argv, "avo:I:j:", options, NULL)) != -1) {
        const char *place = strchr(letters, letter == 'E' ? 'e' : letter);
        if (place == NULL || !store(values[place - letters], letter, !given[place - letters])) {
            printf("error");
            return;
        }
        given[place - letters] = 1;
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
