// A world that loads the input as its files.
#include "support.h"

#include <string.h>

#include <coyote/world.h>

typedef struct fuzz_files {
    const uint8_t* data;
    size_t size;
    size_t next;
} fuzz_files;

static const char separator[] = "\f\f\f\f";

static cy_result read_next(void* user, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                           cy_error* error) {
    const size_t gap = sizeof separator - 1;
    fuzz_files* files = user;
    size_t start = files->next;
    size_t end = start;
    while (end < files->size && (files->size - end < gap || files->data[end] != '\f' ||
                                 memcmp(files->data + end, separator, gap) != 0)) {
        end++;
    }
    files->next = end < files->size ? end + gap : 0;
    return fuzz_copy(files->data + start, end - start, path, allocator, bytes, error);
}

cy_world* fuzz_world_of(const cy_game* game, const uint8_t* data, size_t size) {
    fuzz_files files = {data, size};
    cy_error error = {0};
    cy_world* world = cy_world_create(
        &(cy_world_def){.game = game, .files = {read_next, &files}, .log = &fuzz_log}, &error);
    fuzz_require(world || (error.code && error.message[0]));
    return world;
}

cy_world* fuzz_world(void (*load)(cy_catalog* catalog), const uint8_t* data, size_t size) {
    static const cy_scene scene = {.name = "fuzz"};
    // The world keeps its own copy of the game.
    return fuzz_world_of(&(cy_game){.name = "fuzz", .scenes = {&scene}, .load = load}, data, size);
}
