// Finds the files that a replay names, after they have moved with it to another folder or machine.
//
// A replay has the hash of each, so a guess is only taken if it is right.
#include <string.h>

#include "base/hash.h"
#include "base/path.h"
#include "base/text.h"
#include "cli/inputs.h"

static bool has_content(const cy_inputs* inputs, const char* path, uint64_t hash) {
    const cy_allocator* allocator = inputs->replay.allocator;
    cy_host* host = cy_app_host(inputs->app);
    cy_bytes bytes = {0}, text = {0};
    bool matches = !host->read(host, CY_PLACE_USER, path, allocator, &bytes, NULL) &&
                   !cy_text_decode(allocator, path, bytes.data, bytes.size, &text, NULL) &&
                   cy_hash_bytes(CY_HASH_START, text.data, text.size) == hash;
    cy_free(allocator, bytes.data);
    cy_free(allocator, text.data);
    return matches;
}

// For "/old/levels/a.txt", tries "a.txt", "levels/a.txt" and "old/levels/a.txt" in the folder.
static const char* find_in(cy_inputs* inputs, const char* folder, int length, const cy_noted_file* file) {
    cy_string guess = {.allocator = inputs->replay.allocator};
    const char* found = NULL;
    for (size_t i = strlen(file->path); !found && i-- > 0;) {
        if (file->path[i] == '/' || file->path[i] == '\\') {
            cy_string_clear(&guess);
            cy_string_format(&guess, "%.*s%s", length, folder, file->path + i);
            if (!guess.failed) {
                cy_path_clean(guess.text);
                found = has_content(inputs, guess.text, file->hash)
                            ? cy_replay_keep(&inputs->replay, guess.text, strlen(guess.text))
                            : NULL;
            }
        }
    }
    cy_string_free(&guess);
    return found;
}

// From the replay's folder upward. NULL if it is not there.
static const char* find_near_replay(cy_inputs* inputs, const cy_noted_file* file) {
    cy_host* host = cy_app_host(inputs->app);
    cy_string replay = {.allocator = inputs->replay.allocator};
    host->locate(host, CY_PLACE_USER, inputs->options->given[CY_OPTION_REPLAY], &replay);
    const char* found = NULL;
    for (int length = replay.failed ? 0 : (int)replay.length; !found && length-- > 0;) {
        if (replay.text[length] == '/' || replay.text[length] == '\\') {
            found = find_in(inputs, replay.text, length, file);
        }
    }
    cy_string_free(&replay);
    return found;
}

const char* cy_moved_file(cy_inputs* inputs, const char* recorded) {
    for (size_t i = 0; i < inputs->replay.files.count; i++) {
        const cy_noted_file* file = &inputs->replay.files.items[i];
        if (strcmp(file->path, recorded) == 0 && !has_content(inputs, recorded, file->hash)) {
            return find_near_replay(inputs, file);
        }
    }
    return NULL;
}
