/* Reading a command line. Each step returns 0 or, having filled in the error, -1. */

/* What one step finds: a setting, an argument to leave, or neither. */
struct scanned_step {
    struct checked_setting setting;
    char *left;
};

struct argument_scanner {
    int count;
    char **args;
    struct params_error *error; /* its level_ is the command that has been chosen so far */
    int next;
    const char *letters; /* what is left of a cluster of short options */
    /* paramcat:only bundles */
    const struct spelling_row *pending; /* what is left of a shortcut */
    int past_options;
    /* paramcat:only commands */
    int wants_help; /* "help" has stood for a command */
    /* paramcat:only operands */
    int operand_count;
    /* paramcat:only operands */
    const char *operand; /* the latest, or else the first that is one too many */
    struct scanned_step step; /* the last one */
};

static struct argument_scanner start_scan(int count, char **args, struct params_error *error)
{
    struct argument_scanner s;
    memset(&s, 0, sizeof s);
    s.count = count;
    s.args = args;
    s.error = error;
    s.next = 1;
    s.letters = "";
    *error = blank_error();
    return s;
}

static char *take(struct argument_scanner *s)
{
    s->next++;
    return s->args[s->next - 1];
}
