// Cut, damaged and invented worlds. fuzz/fuzz_world.c goes further.
#include "portable/trip.h"
#include "sim/portable/format.h"
#include "sim/world/parts.h"

CY_STRUCT(Lamp, (bool, lit), (float, glow), (cy_buffer, sparks));
CY_STRUCT(Click, (int, times));
CY_COMPONENT(Lamp, .needs = {&cy_transform_type});
CY_EVENT(Click);

static cy_actor actors[3];

static void load(cy_catalog* catalog) {
    cy_define_tileset(catalog, "rock", (const cy_tile[]){{0}, {.collision = CY_TILE_SOLID}}, 2);
}

static const cy_game game = {.name = "lamps", .types = {&Lamp_type, &Click_type}, .load = load};

static cy_world* lamps(void) {
    cy_world* world = world_of(&game);
    cy_actor gone = cy_spawn(world);
    for (int i = 0; i < 3; i++) {
        actors[i] = cy_spawn_at(world, cy_vec((float)i, 0));
        cy_add(world, actors[i], cy_collider, .radius = 2, .solid = i == 2, .swept = true);
        Lamp* lamp = cy_add(world, actors[i], Lamp, .lit = true);
        cy_buffer_resize(world, &lamp->sparks, int16_t, 2);
    }
    cy_add(world, actors[1], cy_parent, actors[0]);
    cy_spawn_tilemap(world, &(cy_tilemap_def){"rock", .columns = 2, .rows = 2, .solid = true});
    cy_tween_start(world, &(cy_tween_def){actors[0], &Lamp_type, "glow", .to = 1, .seconds = 1});
    cy_timer_start(world, &(cy_timer_def){{actors[0], &Lamp_type}, 1});
    cy_subscribe(world, Click, .actor = actors[2]);
    cy_random(world, "flicker");
    cy_play_burst(world, "puff", cy_vec(0, 0), 0);
    cy_destroy(world, gone);
    run_steps(world, 2);
    cy_post(world, cy_camera, .zoom = 2);
    return world;
}

static void assert_refused(cy_bytes bytes, cy_result code, const char* cause) {
    cy_error error = {0};
    assert_null(cy_world_load(&(cy_world_def){.game = &game}, "w.world", bytes, &error));
    assert_contains(error.message, cause);
    assert_contains(error.message, "w.world: ");
    assert_result(error.code, code);
}

TEST(a_file_that_is_cut_damaged_or_of_another_kind_is_refused_with_the_cause) {
    cy_world* world = lamps();
    cy_bytes bytes = bytes_of(world);
    assert_refused((cy_bytes){0}, CY_WORLD_INVALID, "the file is empty");
    assert_refused((cy_bytes){(uint8_t*)"{\"format\": 1}", 13}, CY_WORLD_INVALID, "not a saved world");
    for (size_t size = 4; size < bytes.size; size++) {
        assert_refused((cy_bytes){bytes.data, size}, CY_WORLD_INVALID, "cut short");
    }
    assert_refused((cy_bytes){bytes.data, bytes.size + 1}, CY_WORLD_INVALID, "too long");
    assert_refused((cy_bytes){bytes.data, CY_MAX_FILE_BYTES + 1}, CY_LIMIT_EXCEEDED, "256 MB");
    for (size_t at = CY_WORLD_DIGEST_AT; at < bytes.size; at++) {
        bytes.data[at] ^= 1 << at % 8;
        assert_refused(bytes, CY_WORLD_INVALID, "damaged");
        bytes.data[at] ^= 1 << at % 8;
    }
    bytes.data[CY_WORLD_VERSION_AT] = 2;
    assert_refused(bytes, CY_UNSUPPORTED, "version 2 of the format");
    bytes.data[4] = '\n';
    assert_refused(bytes, CY_WORLD_INVALID, "line ends");
    cy_free(NULL, bytes.data);
    cy_world_destroy(world);

    world = first_world();
    bytes = bytes_of(world);
    assert_refused(bytes, CY_WORLD_MISMATCH, "a world of \"dungeon\", not of \"lamps\"");
    cy_free(NULL, bytes.data);
    cy_world_destroy(world);
}

#define assert_invention_refused(invention, cause) \
    do { \
        cy_world* world = lamps(); \
        invention; \
        cy_bytes bytes = bytes_of(world); \
        assert_refused(bytes, CY_WORLD_INVALID, cause); \
        cy_free(NULL, bytes.data); \
        cy_world_destroy(world); \
    } while (0)

TEST(a_state_that_no_game_can_reach_is_refused) {
    const uint32_t first = 1, second = 2; // slots of lamps
    assert_invention_refused(world->kin.items[second].parent = second, "its own ancestor");
    assert_invention_refused(world->kin.items[second].parent = 0, "the parent of actor 3 is gone");
    assert_invention_refused(world->colliders->older[0] = world->colliders->number,
                             "list of components is broken");
    assert_invention_refused(world->colliders->older[0] = 0, "Lamp lacks the cy_transform");
    assert_invention_refused(world->colliders->states[0] = CY_ITEM_STOPPING, "list of components is broken");
    assert_invention_refused(world->colliders->slots[0] = 99, "a cy_collider belongs to no actor");
    assert_invention_refused(world->actors.items[first].newest = 0, "belongs to no actor");
    assert_invention_refused(world->actors.items[second].handle -= 1 << CY_SLOT_BITS,
                             "two actors have the id 2");
    assert_invention_refused(world->fixed.core.last_actor = 2, "no actor that the world has made");
    assert_invention_refused(world->fixed.core.scale = -1, "scale is out of range");
    assert_invention_refused(world->fixed.core.next_scene = 7, "a scene that its game did not have");
    assert_invention_refused(world->fixed.input.values[0][0].x = 9999, "\"move\" is out of range");
    assert_invention_refused(world->tasks[CY_TASK_TWEEN].items[0].offset = 8, "tween 1 has");
    assert_invention_refused(world->tasks[CY_TASK_TWEEN].items[0].offset = 4000, "tween 1 has");
    assert_invention_refused(world->tasks[CY_TASK_TIMER].items[0].state.left = INT64_MIN, "timer 1 has");
    assert_invention_refused(world->tasks[CY_TASK_TIMER].items[0].state.actor = 0, "timer 1 has");
    assert_invention_refused(world->tasks[CY_TASK_SUBSCRIPTION].items[0].state.subject = 1,
                             "subscription 1 has");
    assert_invention_refused(world->pairs.items[1] = world->pairs.items[0], "contacts are out of order");
    assert_invention_refused(world->buffers.items[3].item = &cy_layout_of_uint8_t, "a tile layer has");
}

TEST(a_small_file_cannot_stand_for_a_huge_world) {
    cy_world* world = lamps();
    cy_buffer* sparks = &cy_get(world, actors[0], Lamp)->sparks;
    assert_non_null(cy_buffer_resize(world, sparks, int16_t, 500000));
    for (int i = 0; i < 2000; i++) {
        cy_add(world, cy_spawn_at(world, cy_vec(0, 0)), Lamp, .sparks = *sparks);
    }
    cy_bytes bytes = bytes_of(world);
    assert_refused(bytes, CY_LIMIT_EXCEEDED, "the limit of 1 GB");
    cy_free(NULL, bytes.data);
    cy_world_destroy(world);
}

// With a checksum that matches, as a stranger's would have.
TEST(whatever_loads_after_any_byte_is_changed_can_be_stepped_and_saved_again) {
    cy_world* original = lamps();
    cy_bytes bytes = bytes_of(original);
    int loaded = 0, refused = 0;
    for (size_t at = CY_WORLD_VALUES_AT; at < bytes.size; at++) {
        for (int change = 1; change < 256; change = change * 8 + 7) {
            bytes.data[at] ^= (uint8_t)change;
            cy_world_seal(bytes.data, bytes.size);
            cy_error error = {0};
            cy_world* world =
                cy_world_load(&(cy_world_def){.game = &game, .log = &silent_log}, "w", bytes, &error);
            bytes.data[at] ^= (uint8_t)change;
            assert_true(world || error.message[0]);
            *(world ? &loaded : &refused) += 1;
            if (world) {
                cy_world_step(world, NULL);
                cy_world* again = carried(world, &game);
                assert_alike(world, again);
                cy_world_destroy(again);
            }
            cy_world_destroy(world);
        }
    }
    assert_true(loaded > 1000 && refused > 1000);
    cy_free(NULL, bytes.data);
    cy_world_destroy(original);
}

static void* allocate_until_spent(void* user, void* memory, size_t old_size UNUSED, size_t size) {
    if (size == 0) {
        free(memory);
        return NULL;
    }
    return --*(int*)user == 0 ? NULL : realloc(memory, size);
}

TEST(running_out_of_memory_at_any_point_is_a_clean_refusal) {
    cy_world* original = lamps();
    cy_bytes bytes = bytes_of(original);
    int failures = 0;
    for (int left = 0; left <= 0; failures++) {
        left = failures + 1;
        cy_error error = {0};
        const cy_allocator allocator = {allocate_until_spent, &left};
        cy_world* world = cy_world_load(&(cy_world_def){&game, .allocator = &allocator, .log = &silent_log},
                                        "w", bytes, &error);
        cy_bytes again = {0};
        if (world && !cy_world_save(world, &again, &error)) {
            assert_memory_equal(again.data, bytes.data, bytes.size);
        }
        assert_result(error.code, left <= 0 ? CY_OUT_OF_MEMORY : CY_OK);
        cy_free(&allocator, again.data);
        cy_world_destroy(world);
    }
    assert_true(failures > 100);
    cy_free(NULL, bytes.data);
    cy_world_destroy(original);
}

RUN_TESTS(cmocka_unit_test(a_file_that_is_cut_damaged_or_of_another_kind_is_refused_with_the_cause),
          cmocka_unit_test(a_state_that_no_game_can_reach_is_refused),
          cmocka_unit_test(a_small_file_cannot_stand_for_a_huge_world),
          cmocka_unit_test(whatever_loads_after_any_byte_is_changed_can_be_stepped_and_saved_again),
          cmocka_unit_test(running_out_of_memory_at_any_point_is_a_clean_refusal))
