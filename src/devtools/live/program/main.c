// The program that runs a game under `coyote dev`: NAME-dev FOLDER VERSION WORLD FLAGS...
//
// It holds the whole engine. The game is a shared object, whose `main` is called for each version and whose
// call of cy_run the linker has sent here. No version is unloaded, since the engine may still point to its
// constants.
#define _GNU_SOURCE

#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "devtools/live/live.h"

typedef int main_function(int argc, char** argv);

typedef struct version {
    cy_app_def def;
    cy_game game;
    struct version* earlier;
} version;

static struct {
    cy_live_def live;
    int argc;
    char** argv;
    bool is_running;
    version* latest;
    const void* code; // where the version that was opened last lies
    cy_live_path crash;
} program;

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names
int __wrap_cy_run(const cy_app_def* def, int argc, char** argv);
int __wrap_cy_run_shipped(const cy_app_def* def, int argc, char** argv);

// As in a browser, a later `main` gets 0 at once while its game goes on.
int __wrap_cy_run(const cy_app_def* def, int argc, char** argv) {
    if (!program.is_running) {
        program.is_running = true;
        return cy_run_live(def, argc, argv, &program.live);
    }
    version* made = def && def->game ? malloc(sizeof *made) : NULL;
    if (made) {
        *made = (version){*def, *def->game, program.latest};
        made->game.name = made->game.name ? made->game.name : "game";
        made->def.game = &made->game;
        program.latest = made;
    }
    return 0;
}

int __wrap_cy_run_shipped(const cy_app_def* def, int argc, char** argv) {
    return __wrap_cy_run(def, argc, argv);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

static main_function* open_main(int number, cy_error* error) {
    cy_live_path path = cy_live_file_in(program.live.folder, "%d.so", number);
    void* code = dlopen(path.text, RTLD_NOW | RTLD_LOCAL);
    void* address = code ? dlsym(code, "main") : NULL;
    Dl_info place;
    if (!address || !dladdr(address, &place)) {
        const char* cause = code ? "it has no `main`" : dlerror();
        size_t length = strlen(path.text);
        cy_fail(error, CY_INVALID_DEFINITION, "%s",
                strncmp(cause, path.text, length) == 0 ? cause + length + 2 : cause);
        return NULL;
    }
    program.code = place.dli_fbase;
    main_function* found;
    memcpy((void*)&found, (void*)&address, sizeof found);
    return found;
}

static const cy_app_def* open_code(int number, cy_error* error) {
    const version* before = program.latest;
    main_function* its_main = open_main(number, error);
    if (its_main && (its_main(program.argc, program.argv), program.latest == before)) {
        cy_fail(error, CY_INVALID_DEFINITION, "its `main` did not call cy_run with a game");
    }
    return program.latest == before ? NULL : &program.latest->def;
}

// The third frame is where it happened. Those after it are where a call returns to, which may be the next
// line.
static void note_crash(int number) {
    void* frames[64];
    int count =
        backtrace(frames, sizeof frames / sizeof *frames); // NOLINT(bugprone-signal-handler,cert-sig30-c)
    Dl_info place;
    for (int i = 2; i < count; i++) {
        if (dladdr(frames[i], &place) && place.dli_fbase == program.code) { // NOLINT(bugprone-signal-handler)
            uint64_t offset = (uint64_t)((const char*)frames[i] - (const char*)program.code) - (i > 2);
            int file = open(program.crash.text, O_WRONLY | O_CREAT | O_TRUNC, 0600);
            count = write(file, &offset, sizeof offset) < 0 ? 0 : i;
        }
    }
    raise(number);
}

static void watch_for_crashes(void) {
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    program.crash = cy_live_file_in(program.live.folder, CY_LIVE_CRASH);
    backtrace(&(void*){NULL}, 1); // its first call allocates
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        sigaction(numbers[i],
                  &(struct sigaction){.sa_handler = note_crash, .sa_flags = SA_RESETHAND | SA_ONSTACK}, NULL);
    }
}

int main(int argc, char** argv) {
    if (argc < 4) {
        fprintf(stderr, "%s is started by `coyote dev`.\n", argv[0]);
        return 2;
    }
    program.live =
        (cy_live_def){argv[1], (int)strtol(argv[2], NULL, 10), argv[3][0] ? argv[3] : NULL, open_code};
    argv[3] = argv[0];
    program.argc = argc - 3;
    program.argv = argv + 3;
    watch_for_crashes();
    cy_error error;
    main_function* first = open_main(program.live.version, &error);
    if (!first) {
        fprintf(stderr, "error: the game's code cannot be used: %s\n", error.message);
        return CY_LIVE_UNUSABLE;
    }
    return first(program.argc, program.argv);
}
