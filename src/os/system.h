// The clock, the command line and other programs.
#ifndef COYOTE_OS_SYSTEM_H
#define COYOTE_OS_SYSTEM_H

#include <coyote/base.h>

// A steady clock, in nanoseconds.
int64_t cy_clock_now(void);
void cy_clock_sleep(int64_t nanoseconds);

// On Windows, replaces main's arguments by UTF-8 and returns the block that holds them, which the caller
// frees. Elsewhere they are UTF-8 already, and this gives NULL.
void* cy_utf8_arguments(const cy_allocator* allocator, int* argc, char*** argv);

// Whether standard error goes to a person's terminal.
bool cy_log_is_terminal(void);

// Until it is called with NULL: a crash calls `rescue` and then takes its course, and a signal that asks the
// program to end is only noted. One that stays unnoticed for some seconds, or comes twice, counts as a crash.
// Signals that the program handles or ignores itself are left alone.
void cy_signals_guard(void (*rescue)(void* user), void* user);
int cy_signals_take_notice(void); // the noted signal, or 0

// Another program, found on the PATH and started without a shell. It reads what is written to it, and its
// messages go where ours do. `arguments` starts with its name and ends with NULL.
typedef struct cy_process cy_process;

// CY_UNSUPPORTED if it is not installed.
cy_result cy_process_start(const cy_allocator* allocator, const char* const* arguments, cy_process** process,
                           cy_error* error);

// False once it has stopped reading.
bool cy_process_write(cy_process* process, const void* bytes, size_t size);

// Ends its input, waits for it and frees it. True if its status was 0.
bool cy_process_finish(cy_process* process);

#endif
