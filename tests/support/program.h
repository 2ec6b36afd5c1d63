// Running a program as a user would, in a scratch folder. Whatever goes wrong here fails the test.
//
//     const program_result* run = run_program(BIN_DIR "/walker", "--headless", "--steps", "9", "--state",
//     "-"); assert_status(run, 0); assert_contains(run->output, "\"step\": 9");
//
// Programs start in the scratch folder, with it as their home, with no display, and with silent sound.
#ifndef COYOTE_TESTS_PROGRAM_H
#define COYOTE_TESTS_PROGRAM_H

#include <sys/types.h>

#include "support/check.h"

// A path in a folder that is this test program's own and is removed when it exits. "" is the folder. The
// last 16 results stay valid.
const char* scratch_path(const char* relative);

// Empties the scratch folder.
void scratch_clear(void);

// Writes text there, making folders as needed, and returns its scratch_path.
const char* scratch_write(const char* relative, const char* text);

// A scratch file's content, or that of an absolute path, with a zero after it; NULL if it is not there. The
// last 16 results stay valid. `size` may be NULL.
const char* scratch_read(const char* path, size_t* size);

// The names in a scratch folder in order, each followed by a space. Valid until the next call.
const char* scratch_list(const char* relative);

typedef struct program_result {
    int status; // 128 plus the signal, if one ended it
    const char* output;
    const char* errors;
} program_result;

// `arguments` starts with the program, which may be on the PATH. `environment` holds "NAME=value" to set and
// "NAME" to unset, and may be NULL. Both end with NULL. It is killed if the test program dies first.
pid_t program_start(const char* const* arguments, const char* const* environment);

// Fails after two minutes. The last 4 results stay valid.
const program_result* program_wait(pid_t program);

#define run_program(...) program_wait(program_start((const char* const[]){__VA_ARGS__, NULL}, NULL))

// Shows the program's messages if the status is another.
#define assert_status(result, expected) check_status(result, expected, __FILE__, __LINE__)
void check_status(const program_result* result, int expected, const char* file, int line);

// Skips the test if the program is not on the PATH.
void require_program(const char* name);

// The number after a key in JSON text. Dots lead to later keys: "game.player.x".
double json_number_at(const char* text, const char* keys);

// For polling: sleeps briefly, and fails the test once `*waited`, which starts at 0, passes a minute.
void keep_waiting(int* waited, const char* what);

#endif
