// Signals belong to the process, so this is the engine's only state outside its own structs.
#include <signal.h>

#include "os/system.h"
#include "os/win32/wide.h"

enum {
    CLOSING_MILLISECONDS = 4000 // Windows gives a console's programs five seconds
};

static struct {
    void (*volatile rescue)(void* user);
    void* user;
    volatile LONG ending;
    LPTOP_LEVEL_EXCEPTION_FILTER before;
} guard;

static LONG WINAPI on_crash(EXCEPTION_POINTERS* crash) {
    void (*rescue)(void*) = guard.rescue;
    guard.rescue = NULL;
    if (rescue) {
        rescue(guard.user);
    }
    return guard.before ? guard.before(crash) : EXCEPTION_CONTINUE_SEARCH;
}

// It runs on a thread of its own. After a console is closed, the program ends when this returns.
static BOOL WINAPI on_ending(DWORD event) {
    bool is_first = InterlockedExchange(&guard.ending, event == CTRL_C_EVENT ? SIGINT : SIGTERM) == 0;
    if (event >= CTRL_CLOSE_EVENT) {
        Sleep(CLOSING_MILLISECONDS);
    }
    return is_first;
}

void cy_signals_guard(void (*rescue)(void* user), void* user) {
    if (!rescue != !guard.rescue) {
        SetConsoleCtrlHandler(on_ending, rescue != NULL);
        guard.before = SetUnhandledExceptionFilter(rescue ? on_crash : guard.before);
    }
    guard.ending = 0;
    guard.user = user;
    guard.rescue = rescue;
}

int cy_signals_take_notice(void) {
    return (int)guard.ending;
}
