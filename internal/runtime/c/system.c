/* paramcat:only languages */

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
    for (unsigned long i = 0; i < size; i++) {
        const char c = names[i] != 0 ? (char)names[i] : ':';
        put_span(sink, span_of(&c, 1));
    }
}
#else
static const char system_languages[] = "";
#define put_system_languages(sink) (void)(sink)
#endif
