// `coyote dev`, on Linux. src/devtools/live/live.h describes how it talks to the game.
#ifndef COYOTE_TOOL_DEV_H
#define COYOTE_TOOL_DEV_H

#include <sys/types.h>

#include "devtools/live/live.h"
#include "tool.h"

// process.c. The program dies with the tool. With a `log`, all that it prints goes to that file, in plain
// ASCII.
pid_t start_program(const char* const* arguments, const char* log);
bool has_ended(pid_t program, int* status);
int run_program(const char* const* arguments, const char* log); // 127 if it is not installed

// build.c
typedef struct Build {
    cy_string source, folder;
    cy_string game, code, program; // its target, and the files that it makes
    cy_live_path log;
    pid_t running; // or 0
    bool ships;    // then `code` is the script that ships it, and `program` the folder of its CMakeLists.txt
} Build;

// The first makes the build's folder. The second sets the project up there, and finds the game. The caller
// frees the build either way.
cy_result place_build(Build* build, const char* source, cy_error* error);
cy_result open_build(Build* build, const char* game, cy_error* error);
void free_build(Build* build);
void start_build(Build* build);

// Prints what the build said beyond its progress, and adds the first error to `shown`.
void report_build(const Build* build, cy_string* shown);

// watch.c
typedef struct Watch {
    int descriptor;
    CY_ARRAY(char*) folders; // by the number of their watch
} Watch;

cy_result open_watch(Watch* watch, const char* folder, cy_error* error);
void free_watch(Watch* watch);

// Waits up to that long. True if a source file or a build file has changed.
bool has_source_changed(Watch* watch, int milliseconds);

#endif
