#include "console.h"

#ifdef _WIN32

#include <stdlib.h>
#include <windows.h>

/// Has MinGW's start-up code expand wildcards, which the shells of Windows leave as they are.
int _dowildcard = -1; // NOLINT: the name is MinGW's.

static UINT code_page_before;

static void restore_code_page(void)
{
    (void)SetConsoleOutputCP(code_page_before);
}

void cli_prepare_console(void)
{
    // The setting is the console's, and would outlast the command.
    code_page_before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        (void)atexit(restore_code_page);
    }
}

#else

void cli_prepare_console(void)
{
}

#endif
