#include "portable/trip.h"

#include "os/file.h"

cy_bytes bytes_of(const cy_world* world) {
    cy_bytes bytes;
    assert_ok(cy_world_save(world, &bytes, NULL));
    return bytes;
}

cy_world* world_from(const cy_game* game, cy_bytes bytes) {
    cy_error error = {0};
    cy_world* world =
        cy_world_load(&(cy_world_def){.game = game, .log = &silent_log}, "saved", bytes, &error);
    assert_string_equal(error.message, "");
    assert_non_null(world);
    return world;
}

cy_world* carried(const cy_world* world, const cy_game* game) {
    cy_bytes bytes = bytes_of(world);
    cy_world* loaded = world_from(game, bytes);
    cy_free(NULL, bytes.data);
    return loaded;
}

void assert_alike(const cy_world* expected, const cy_world* actual) {
    cy_error error = {0};
    cy_world_compare(expected, actual, &error);
    assert_string_equal(error.message, "");
}

cy_world* stored_first_world(const cy_game* game) {
    cy_bytes bytes;
    assert_ok(cy_file_read(NULL, SOURCE_DIR "/tests/portable/version-1.world", &bytes, NULL));
    cy_world* world = world_from(game, bytes);
    cy_free(NULL, bytes.data);
    return world;
}
