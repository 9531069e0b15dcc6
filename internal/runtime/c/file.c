/* paramcat:only settings-file */

/* Returns 0, or else a value for errno. */
static int read_text(const char *path, char *buffer, size_t size)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    size_t length = file != NULL ? fread(buffer, 1, size, file) : 0;
    int failure = file == NULL || ferror(file) ? errno : 0;

    if (file != NULL && file != stdin)
        fclose(file);
    if (length == size)
        return EFBIG;
    buffer[length] = '\0';
    return strlen(buffer) < length ? EILSEQ : failure; /* UTF-16 has zeros */
}

int params_read_settings(struct params *p, char *buffer, size_t size, struct params_error *error)
{
    struct params_error e = no_error;
    const char *path = load(p, &options[SETTINGS_OPTION]).text;
    int failure;

    if (*path == '\0' || path == p->file_ || !may_choose(p, SETTINGS_NODE))
        return 0;
    failure = read_text(path, buffer, size);
    if (failure == ENOENT && p->origins_[SETTINGS_OPTION] <= PARAMS_SET_BY_PRESET)
        return 0;
    if (failure != 0) {
        e.node_ = p->node_;
        e.reason_ = strerror(failure);
        refuse(&e, PARAMS_ERROR_UNREADABLE, NULL, whole(path), "");
        return hand_over(&e, error);
    }
    if (params_set_from_text(p, buffer, &e) != 0) {
        e.file = path;
        return hand_over(&e, error);
    }
    p->file_ = path;
    return 0;
}
