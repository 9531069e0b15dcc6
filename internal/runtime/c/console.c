/* paramcat:only unicode */

/* A Windows console reads bytes in its own code page, so it is given UTF-16. */

#ifdef _WIN32
#include <io.h>

/* These spare the program the macros of <windows.h>. */
#ifdef __cplusplus
extern "C" {
#endif
__declspec(dllimport) int __stdcall GetConsoleMode(void *, unsigned long *);
__declspec(dllimport) int __stdcall MultiByteToWideChar(unsigned, unsigned long, const char *, int, wchar_t *, int);
__declspec(dllimport) int __stdcall WriteConsoleW(void *, const void *, unsigned long, unsigned long *, void *);
#ifdef __cplusplus
}
#endif

/* Returns the length of the longest start of s that fits in a size, and cuts no character in two. */
static size_t whole_characters(struct string_span s, size_t size)
{
    size_t length = LESSER(s.length, size);
    while (length > 1 && length < s.length && (s.start[length] & 0xC0) == 0x80)
        length--;
    return length;
}

/* Returns 0, having written nothing, if the stream is not a console. */
static int write_to_console(FILE *stream, struct string_span s)
{
    enum { UTF8_CODE_PAGE = 65001, PIECE_SIZE = 256 };
    void *console = (void *)_get_osfhandle(_fileno(stream));
    unsigned long unused;
    if (!GetConsoleMode(console, &unused))
        return 0;
    fflush(stream);
    while (s.length > 0) {
        wchar_t wide[PIECE_SIZE];
        size_t length = whole_characters(s, PIECE_SIZE);
        int count = MultiByteToWideChar(UTF8_CODE_PAGE, 0, s.start, (int)length, wide, PIECE_SIZE);
        WriteConsoleW(console, wide, (unsigned long)count, &unused, NULL);
        s = skipping(s, length);
    }
    return 1;
}
#else
#define write_to_console(stream, s) 0
#endif
