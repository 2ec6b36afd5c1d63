// `coyote ship`: finds the game, checks for the tools, and runs cmake/ship/Ship.cmake for each target.
#include <stdio.h>
#include <string.h>

#include "dev/dev.h"
#include "icon.h"
#include "os/file.h"

typedef struct Target {
    const char *name, *tool, *package;
    bool is_optional; // unless it is asked for
} Target;

static const Target targets[] = {
    {"linux", "objdump", "binutils"},
    {"web", "emcc", "emscripten"},
    {"windows", "x86_64-w64-mingw32-g++", "g++-mingw-w64-x86-64-win32", true},
};

// A target that fails leaves the others to be made.
static bool ship(const Build* build, const Target* target, const char* output, bool is_asked_for) {
    if (run_program((const char* const[]){target->tool, "--version", NULL}, build->log.text) == 127) {
        fprintf(stderr,
                "coyote: nothing is made for %s, since %s is missing; install it with: sudo apt install %s\n",
                target->name, target->tool, target->package);
        return target->is_optional && !is_asked_for;
    }
    cy_string choice = {0}, place = {0};
    cy_string_format(&choice, "-DSHIP_TO=%s", target->name);
    cy_string_format(&place, "-DOUTPUT=%s", output);
    printf("Building for %s...\n", target->name);
    bool is_made =
        !choice.failed && !place.failed &&
        run_program((const char* const[]){"cmake", choice.text, place.text, "-P", build->code.text, NULL},
                    NULL) == 0;
    cy_string_free(&choice);
    cy_string_free(&place);
    return is_made;
}

cy_result run_ship(const Request* request, cy_error* error) {
    const char* wanted = request->options[OPTION_TARGET];
    const Target *first = targets, *end = targets + CY_COUNT(targets);
    while (wanted && first < end && strcmp(first->name, wanted) != 0) {
        first++;
    }
    if (first == end) {
        return cy_fail(error, CY_USAGE, "there is no target \"%s\"; choose linux, web or windows", wanted);
    }
    Build build = {.ships = true};
    cy_string output = absolute_path(request->options[OPTION_OUTPUT]);
    cy_result result = output.failed ? out_of_memory(error) : place_build(&build, request->path, error);
    result = result ? result : open_build(&build, request->options[OPTION_GAME], error);
    result = result ? result : write_icons(build.program.text, build.folder.text, error);
    result = result ? result : cy_folder_make(NULL, output.text, error);
    for (const Target* target = first; !result && target < (wanted ? first + 1 : end); target++) {
        *request->status |= !ship(&build, target, output.text, wanted != NULL);
    }
    cy_string_free(&output);
    free_build(&build);
    return result;
}
