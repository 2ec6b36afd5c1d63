#include <string.h>

#include "base/path.h"
#include "host/headless/headless.h"
#include "os/file.h"

// Keeps what `folder` holds if that is a folder, and else empties it.
static bool settle_on(cy_string* folder) {
    if (!folder->failed && cy_file_inspect(folder->text).kind == CY_FILE_FOLDER) {
        cy_path_clean(folder->text);
        folder->length = strlen(folder->text);
        return true;
    }
    cy_string_clear(folder);
    return false;
}

static bool find_beside_program(const char* program, const char* game, cy_string* folder) {
    const char* name = cy_path_name(program);
    int home_length = (int)(name - program);
    int name_length = (int)strlen(name) - (cy_path_has_extension(name, ".exe") ? 4 : 0);
    // The game's name comes second, so that a program that was renamed still finds them.
    for (int attempt = 0; attempt < 2; attempt++) {
        cy_string_format(folder, "%.*s%.*s.assets", home_length, program, name_length, name);
        if (settle_on(folder)) {
            return true;
        }
        cy_string_format(folder, "%.*s../share/%.*s/assets", home_length, program, name_length, name);
        if (settle_on(folder)) {
            return true;
        }
        name = game;
        name_length = (int)strlen(game);
    }
    cy_string_format(folder, "%.*sassets", home_length, program);
    return settle_on(folder);
}

static void find_assets(const cy_host_def* def, cy_string* folder) {
    if (def->assets) {
        cy_string_add(folder, def->assets);
        return;
    }
    cy_string program = {.allocator = def->allocator};
    bool found =
        cy_path_known(CY_PATH_PROGRAM, &program) && find_beside_program(program.text, def->game, folder);
    cy_string_free(&program);
    if (!found) {
        cy_string_add(folder, "assets");
    }
}

static void find_storage(const cy_host_def* def, cy_known_path usual, cy_string* folder) {
    if (def->storage) {
        cy_string_add(folder, def->storage);
        return;
    }
    if (!cy_path_known(usual, folder)) {
        return;
    }
    cy_string_add(folder, "/");
    for (const char* at = def->game; *at; at++) {
        bool reserved = strchr("/\\:*?\"<>|", *at) || (at == def->game && *at == '.');
        cy_string_append(folder, reserved ? "_" : at, 1);
    }
}

void cy_place_find(const cy_host_def* def, cy_place place, cy_string* folder) {
    if (place == CY_PLACE_ASSETS) {
        find_assets(def, folder);
    } else if (place != CY_PLACE_USER) {
        find_storage(def, place == CY_PLACE_SETTINGS ? CY_PATH_CONFIG_FOLDER : CY_PATH_DATA_FOLDER, folder);
    }
}
