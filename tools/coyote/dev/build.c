// Sets a game up by its own CMake files, and builds its code as a shared object.
#include <stdio.h>
#include <string.h>

#include "base/path.h"
#include "dev.h"
#include "os/file.h"

#define GAMES \
    "coyote-games" // coyote_add_game writes a file there for each: its code's path, and its program's

enum {
    SHOWN_LINES = 12
};

static cy_result configure(const Build* build, cy_error* error) {
    cy_string root = {0};
    cy_string_add(&root, "-Dcoyote_ROOT=");
    cy_path_known(CY_PATH_PROGRAM, &root);
    cy_string_add(&root, "/../..");
    bool is_new =
        cy_file_inspect(cy_live_file_in(build->folder.text, "CMakeCache.txt").text).kind == CY_FILE_NONE;
    bool has_ninja =
        is_new && run_program((const char* const[]){"ninja", "--version", NULL}, build->log.text) == 0;
    if (root.failed) {
        return out_of_memory(error);
    }
    cy_path_clean(strchr(root.text, '=') + 1);
    const char* const arguments[] = {"cmake",
                                     "-S",
                                     build->source.text,
                                     "-B",
                                     build->folder.text,
                                     root.text,
                                     build->ships ? "-DCOYOTE_SHIPPING=ON" : "-DCOYOTE_DEV=ON",
                                     "-DCMAKE_POSITION_INDEPENDENT_CODE=ON",
                                     build->ships ? "-DCMAKE_BUILD_TYPE=Release" : "-DCMAKE_BUILD_TYPE=Dev",
                                     "-DCMAKE_C_FLAGS_DEV=-O1 -g",
                                     "-DCMAKE_CXX_FLAGS_DEV=-O1 -g",
                                     "--no-warn-unused-cli",
                                     "--log-level=WARNING",
                                     has_ninja ? "-GNinja" : NULL,
                                     NULL};
    int status = run_program(arguments, build->log.text);
    cy_string_free(&root);
    if (status == 127) {
        return cy_fail(error, CY_UNSUPPORTED,
                       "cmake cannot be run; install it, as with: sudo apt install cmake");
    }
    if (status) {
        report_build(build, NULL);
        return cy_fail_at(error, CY_INVALID_DEFINITION, build->source.text, 0, 0,
                          "CMake could not set the game up");
    }
    return CY_OK;
}

static cy_result choose_game(Build* build, const char* wanted, cy_error* error) {
    cy_names names = {0};
    cy_string all = {0};
    cy_folder_list(NULL, cy_live_file_in(build->folder.text, GAMES).text, &names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        cy_string_format(&all, "%s%s", i ? ", " : "", names.items[i]);
        if (wanted ? strcmp(wanted, names.items[i]) == 0 : names.count == 1) {
            cy_string_add(&build->game, names.items[i]);
        }
    }
    cy_result result = CY_OK;
    if (names.count == 0) {
        result = cy_fail_at(error, CY_NOT_FOUND, build->source.text, 0, 0,
                            "its CMakeLists.txt makes no game with coyote_add_game");
    } else if (!build->game.length) {
        result = cy_fail(error, CY_USAGE, "choose a game with --game, from: %s", all.text ? all.text : "");
    }
    cy_string_free(&all);
    cy_names_free(NULL, &names);
    return result;
}

static cy_result find_files(Build* build, cy_error* error) {
    cy_bytes bytes = {0};
    cy_result result = cy_file_read(
        NULL, cy_live_file_in(build->folder.text, GAMES "/%s", build->game.text).text, &bytes, error);
    if (!result) {
        const char* text = (const char*)bytes.data;
        size_t length = strcspn(text, "\n");
        cy_string_append(&build->code, text, length);
        cy_string_add(&build->program, text + length + (text[length] != 0));
    }
    cy_free(NULL, bytes.data);
    return build->code.failed || build->program.failed ? out_of_memory(error) : result;
}

// A game that the project no longer has must not stay in the list.
static void forget_games(const Build* build) {
    cy_names names = {0};
    cy_folder_list(NULL, cy_live_file_in(build->folder.text, GAMES).text, &names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        cy_file_remove(cy_live_file_in(build->folder.text, GAMES "/%s", names.items[i]).text);
    }
    cy_names_free(NULL, &names);
}

cy_result place_build(Build* build, const char* source, cy_error* error) {
    build->source = absolute_path(source);
    cy_string_format(&build->folder, "%s/build/%s", build->source.failed ? "" : build->source.text,
                     build->ships ? "ship/linux" : "dev");
    if (build->source.failed || build->folder.failed) {
        return out_of_memory(error);
    }
    if (cy_file_inspect(cy_live_file_in(build->source.text, "CMakeLists.txt").text).kind == CY_FILE_NONE) {
        return cy_fail_at(error, CY_FILE_MISSING, build->source.text, 0, 0,
                          "there is no CMakeLists.txt here; `coyote new` starts a game");
    }
    return cy_folder_make(NULL, build->folder.text, error);
}

cy_result open_build(Build* build, const char* game, cy_error* error) {
    build->log = cy_live_file_in(build->folder.text, "build.log");
    forget_games(build);
    cy_result result = configure(build, error);
    result = result ? result : choose_game(build, game, error);
    return result ? result : find_files(build, error);
}

void free_build(Build* build) {
    cy_string* texts[] = {&build->source, &build->folder, &build->game, &build->code, &build->program};
    for (size_t i = 0; i < CY_COUNT(texts); i++) {
        cy_string_free(texts[i]);
    }
}

void start_build(Build* build) {
    const char* const arguments[] = {"cmake", "--build", build->folder.text, "--target", build->game.text,
                                     "-j",    NULL};
    build->running = start_program(arguments, build->log.text);
}

static bool is_progress(const char* line) {
    static const char* const starts[] = {"[",       "ninja:", "make",        "gmake",
                                         "FAILED:", "-- ",    "Consolidate", "Scanning"};
    for (size_t i = 0; i < CY_COUNT(starts); i++) {
        if (strncmp(line, starts[i], strlen(starts[i])) == 0 && !strstr(line, "rror:") &&
            !strstr(line, "No rule")) {
            return true;
        }
    }
    return false;
}

// Paths are given from the game's folder.
static void add_shown(const Build* build, const char* line, cy_string* shown) {
    while (*line) {
        bool is_path =
            strncmp(line, build->source.text, build->source.length) == 0 && line[build->source.length] == '/';
        cy_string_append(shown, line, is_path ? 0 : 1);
        line += is_path ? build->source.length + 1 : 1;
    }
}

void report_build(const Build* build, cy_string* shown) {
    cy_bytes log = {0};
    int lines = 0;
    bool is_command = false; // Ninja repeats the one that failed
    cy_file_read(NULL, build->log.text, &log, NULL);
    for (char *line = (char*)log.data, *end; line && *line; line = end) {
        end = line + strcspn(line, "\n");
        bool has_more = *end != 0;
        *end = 0;
        end += has_more;
        bool is_told = !is_command && !is_progress(line);
        is_command = strncmp(line, "FAILED:", strlen("FAILED:")) == 0;
        if (is_told) {
            fprintf(stderr, "%s\n", line);
        }
        if (is_told && shown && (lines || strstr(line, "rror") || strstr(line, "ld: ")) &&
            lines++ < SHOWN_LINES) {
            cy_string_add(shown, lines > 1 ? "\n" : "");
            add_shown(build, line, shown);
        }
    }
    cy_free(NULL, log.data);
}
