// Starts a game: writes the template's files, with the game's name and Coyote's place filled in.
#include <stdio.h>
#include <string.h>

#include "base/path.h"
#include "os/file.h"
#include "template.h"
#include "tool.h"

#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

// These would end or change a string in C, CMake or a Makefile, or cannot be in a file's name on Windows.
#define BARRED_CHARACTERS "\"'\\$;#%=:*?<>|[]"

typedef enum Blank {
    BLANK_NAME,   // the folder's, and so the program's
    BLANK_TARGET, // the same where CMake allows it, and else "game"
    BLANK_RENAME, // CMake code that names the program, where those two differ
    BLANK_RUN,    // the shell's word for the program
    BLANK_PREFIX,
    BLANK_VERSION,
    BLANK_COUNT,
} Blank;

static const char* const marks[BLANK_COUNT] = {"@NAME@", "@TARGET@", "@RENAME@",
                                               "@RUN@",  "@PREFIX@", "@VERSION@"};

static bool is_plain(const char* text, const char* also) {
    for (; *text; text++) {
        if (!strchr(PLAIN_CHARACTERS, *text) && !strchr(also, *text)) {
            return false;
        }
    }
    return true;
}

static bool is_among(const char* name, const char* const* names) {
    while (*names && strcmp(name, *names) != 0) {
        names++;
    }
    return *names != NULL;
}

static cy_result check_name(const char* name, cy_error* error) {
    static const char* const taken[] = {"", "Makefile", "CMakeFiles", "Testing", NULL};
    if (is_among(name, taken)) {
        return cy_fail(error, CY_USAGE, "a game cannot be named \"%s\", since the build needs that name",
                       name);
    }
    for (const char* at = name; *at; at++) {
        if ((uint8_t)*at < ' ' || strchr(BARRED_CHARACTERS, *at)) {
            return cy_fail(error, CY_USAGE, "the folder names the program, so it cannot have any of %s",
                           BARRED_CHARACTERS);
        }
    }
    return CY_OK;
}

static cy_result check_folder(const char* folder, cy_error* error) {
    cy_file_kind kind = cy_file_inspect(folder).kind;
    if (kind != CY_FILE_FOLDER) {
        return kind ? cy_fail_at(error, CY_FILE_UNWRITABLE, folder, 0, 0, "this is a file, not a folder")
                    : CY_OK;
    }
    cy_names names = {0};
    cy_result result = cy_folder_list(NULL, folder, &names, error);
    if (!result && names.count) {
        result = cy_fail_at(error, CY_FILE_UNWRITABLE, folder, 0, 0, "the folder is not empty: it has %s",
                            names.items[0]);
    }
    cy_names_free(NULL, &names);
    return result;
}

// The folder above the tool's own, as the inside of a CMake string.
static void add_prefix(cy_string* out) {
    cy_string path = {0};
    if (cy_path_known(CY_PATH_PROGRAM, &path)) {
        cy_string_add(&path, "/../..");
        cy_path_clean(path.text);
    }
    for (const char* at = path.text; at && *at; at++) {
        cy_string_format(out, "%s%c", strchr("\"\\$;", *at) ? "\\" : "", *at);
    }
    cy_string_free(&path);
}

static void fill_blanks(const char* name, cy_string* blanks) {
    static const char* const reserved[] = {"all",     "clean",   "coyote", "depend", "help", "test",
                                           "install", "package", "record", "m",      NULL};
    bool is_target = is_plain(name, "") && name[0] != '-' && !is_among(name, reserved);
    cy_string_add(&blanks[BLANK_NAME], name);
    cy_string_add(&blanks[BLANK_TARGET], is_target ? name : "game");
    if (!is_target) {
        cy_string_format(
            &blanks[BLANK_RENAME],
            "if(NOT EMSCRIPTEN)\n  set_target_properties(game PROPERTIES OUTPUT_NAME \"%s\")\nendif()\n",
            name);
    }
    cy_string_format(&blanks[BLANK_RUN], is_plain(name, ".") ? "build/%s" : "'build/%s'", name);
    add_prefix(&blanks[BLANK_PREFIX]);
    cy_string_add(&blanks[BLANK_VERSION], CY_VERSION);
}

static void expand(const TemplateFile* file, const cy_string* blanks, cy_string* out) {
    for (const char* at = file->bytes; at < file->bytes + file->size;) {
        int blank = 0;
        while (blank < BLANK_COUNT && strncmp(at, marks[blank], strlen(marks[blank])) != 0) {
            blank++;
        }
        if (blank == BLANK_COUNT) {
            cy_string_append(out, at++, 1);
            continue;
        }
        cy_string_add(out, blanks[blank].text ? blanks[blank].text : "");
        out->failed |= blanks[blank].failed;
        at += strlen(marks[blank]);
    }
}

const TemplateFile* find_template_file(const char* kind, const char* path) {
    const TemplateFile* file = template_files;
    while (file->path && (strcmp(file->kind, kind) != 0 || strcmp(file->path, path) != 0)) {
        file++;
    }
    return file->path ? file : NULL;
}

// Where the kind and the common files have one name, as for the README, the common one comes after.
static cy_result write_file(const char* folder, const TemplateFile* file, const cy_string* blanks,
                            cy_error* error) {
    cy_string path = {0};
    cy_string content = {0};
    cy_string_format(&path, "%s/%.*s", folder, (int)(cy_path_name(file->path) - file->path), file->path);
    cy_result result = path.failed ? out_of_memory(error) : cy_folder_make(NULL, path.text, error);
    cy_string_add(&path, cy_path_name(file->path));
    expand(file, blanks, &content);
    const TemplateFile* ending = find_template_file("common", file->path);
    if (ending && ending != file) {
        expand(ending, blanks, &content);
    }
    if (!result) {
        result = path.failed || content.failed
                     ? out_of_memory(error)
                     : cy_file_write(NULL, path.text, content.text, content.length, error);
    }
    cy_string_free(&content);
    cy_string_free(&path);
    return result;
}

static cy_result write_game(const char* folder, const char* name, const char* kind, cy_error* error) {
    cy_string blanks[BLANK_COUNT] = {0};
    fill_blanks(name, blanks);
    cy_result result = CY_OK;
    for (const TemplateFile* file = template_files; file->path && !result; file++) {
        bool is_common = strcmp(file->kind, "common") == 0 && !find_template_file(kind, file->path);
        result = is_common || strcmp(file->kind, kind) == 0 ? write_file(folder, file, blanks, error) : CY_OK;
    }
    if (!result) {
        printf("Started a game in %s. In that folder, build and play it with:\n\n"
               "    cmake -B build && cmake --build build && %s\n\n"
               "Or, on Linux, run `coyote dev` there, and change the code while it plays.\n",
               folder, blanks[BLANK_RUN].text);
    }
    for (int i = 0; i < BLANK_COUNT; i++) {
        cy_string_free(&blanks[i]);
    }
    return result;
}

cy_result run_new(const Request* request, cy_error* error) {
    const char* kind = request->options[OPTION_TEMPLATE] ? request->options[OPTION_TEMPLATE] : "top-down";
    if (!find_template_file(kind, "main.c")) {
        return cy_fail(error, CY_USAGE, "there is no template \"%s\"; choose platformer, top-down or online",
                       kind);
    }
    cy_string absolute = absolute_path(request->path);
    if (absolute.failed) {
        cy_string_free(&absolute);
        return out_of_memory(error);
    }
    const char* name = cy_path_name(absolute.text);
    cy_result result = check_folder(request->path, error);
    result = result ? result : check_name(name, error);
    result = result ? result : write_game(request->path, name, kind, error);
    cy_string_free(&absolute);
    return result;
}
