#include <coyote/sim.h>

#include "support/check.h"

enum {
    BURIED = 1,
    MIDDLE,
    EDGE,
    RAMP,
    TILE_COUNT,
    SIDE = 100,
};

static const cy_cell scenery[SIDE * SIDE] = {[SIDE + 2] = EDGE};

static void load(cy_catalog* catalog) {
    cy_tile_frame frames[] = {{{7, 0}, 0.25f}, {{7, 1}, 0.5f}};
    cy_tile tiles[TILE_COUNT] = {
        [BURIED] = {.terrain = 1, .joined = CY_NORTH, .size = {20, 40}},
        [MIDDLE] = {.terrain = 1, .joined = CY_EAST | CY_WEST, .apart = CY_NORTH_EAST, .offset = {-3, 2}},
        [EDGE] = {.terrain = 1, .animation = frames, .animation_count = 2},
        [RAMP] = {.terrain = 1, .fixed = true, .collision = CY_TILE_SLOPE, .right = 1},
    };
    const char* fault = cy_param(catalog, "fault");
    fault = fault ? fault : "";
    tiles[RAMP].right += strcmp(fault, "slope") == 0 ? 1.0f : 0;
    frames[1].seconds *= strcmp(fault, "time") == 0 ? 0 : 1.0f;
    cy_define_tileset(catalog, "tiles", tiles, TILE_COUNT);
    cy_define_grid(catalog, "scenery", scenery, strcmp(fault, "grid") == 0 ? 1000000 : SIDE, SIDE);
}

static const cy_scene scene = {.name = "scene"};
static const cy_game game = {.name = "tiles", .scenes = {&scene}, .load = load};

static cy_world* create(const char* fault, cy_error* error) {
    return cy_world_create(&(cy_world_def){.game = &game, .params = {{"fault", fault}}, .log = &silent_log},
                           error);
}

static cy_actor spawn_empty(cy_world* world) {
    return cy_spawn_tilemap(
        world, &(cy_tilemap_def){.tileset = "tiles", .columns = 6, .rows = 4, .position = {8, 0}});
}

TEST(edits_are_hashed_and_a_snapshot_has_them) {
    cy_world* world = create("", NULL);
    cy_actor layer = spawn_empty(world);
    uint64_t before = cy_world_hash(world);
    assert_ok(cy_tilemap_set(world, layer, 5, 3, EDGE | CY_CELL_FLIP_X));
    assert_true(cy_world_hash(world) != before);
    cy_snapshot* snapshot = cy_snapshot_create(world);
    assert_ok(cy_tilemap_set(world, layer, 5, 3, 0));
    assert_true(cy_world_hash(world) == before);
    assert_ok(cy_world_restore(world, snapshot));
    assert_int_equal(cy_tilemap_get(world, layer, 5, 3), EDGE | CY_CELL_FLIP_X);
    assert_int_equal(cy_tilemap_get(world, layer, 6, 3), 0);
    cy_snapshot_destroy(snapshot);
    cy_world_destroy(world);
}

TEST(a_grid_is_shared_until_its_first_edit) {
    cy_world* world = create("", NULL);
    cy_actor layer = cy_spawn_tilemap(world, &(cy_tilemap_def){.tileset = "tiles", .grid = "scenery"});
    assert_result(cy_tilemap_set(world, layer, 0, 0, TILE_COUNT), CY_INVALID_ARGUMENT);
    assert_ptr_equal(cy_tilemap_cells(world, cy_get(world, layer, cy_tilemap)), scenery);
    cy_snapshot* snapshot = cy_snapshot_create(world);
    assert_true(cy_snapshot_size(snapshot) < sizeof scenery / 2);
    assert_ok(cy_tilemap_set(world, layer, 0, 0, RAMP));
    assert_int_equal(cy_tilemap_get(world, layer, 0, 0), RAMP);
    assert_int_equal(cy_tilemap_get(world, layer, 2, 1), EDGE);
    assert_ok(cy_world_restore(world, snapshot));
    assert_ptr_equal(cy_tilemap_cells(world, cy_get(world, layer, cy_tilemap)), scenery);
    cy_snapshot_destroy(snapshot);
    cy_world_destroy(world);
}

TEST(terrain_takes_its_tile_from_its_neighbours) {
    cy_world* world = create("", NULL);
    cy_actor layer = spawn_empty(world);
    for (int column = 0; column < 4; column++) {
        assert_ok(cy_tilemap_set(world, layer, column, 3, BURIED));
    }
    assert_ok(cy_tilemap_join(world, layer));
    assert_int_equal(cy_tilemap_get(world, layer, 0, 3), MIDDLE); // it carries on past the edge
    assert_int_equal(cy_tilemap_get(world, layer, 3, 3), EDGE);
    assert_ok(cy_tilemap_paint(world, layer, 2, 2, RAMP));
    assert_int_equal(cy_tilemap_get(world, layer, 2, 2), RAMP);
    assert_int_equal(cy_tilemap_get(world, layer, 2, 3), BURIED);
    assert_int_equal(cy_tilemap_get(world, layer, 1, 3), EDGE);
    assert_ok(cy_tilemap_paint(world, layer, 2, 2, 0));
    assert_int_equal(cy_tilemap_get(world, layer, 1, 3), MIDDLE);
    cy_world_destroy(world);
}

TEST(a_tileset_keeps_its_animations_and_knows_its_extent) {
    cy_world* world = create("", NULL);
    const cy_tileset* tileset = cy_tileset_find(cy_world_catalog(world), cy_id_of("tiles"));
    const double times[] = {0, 0.24, 0.25, 0.74, 0.75, 75000.3, -0.1};
    const int frames[] = {0, 0, 1, 1, 0, 1, 1};
    for (size_t i = 0; i < sizeof times / sizeof *times; i++) {
        assert_int_equal(cy_tile_frame_at(&tileset->tiles[EDGE], times[i]).index, frames[i]);
    }
    assert_near(tileset->largest.y, 40, 0);
    assert_near(tileset->farthest.x, 3, 0);
    cy_world_destroy(world);
}

static void assert_range(const cy_world* world, cy_actor layer, cy_rect area, cy_cell_range expected) {
    cy_cell_range range = cy_tilemap_range(world, layer, area);
    assert_memory_equal(&range, &expected, sizeof range);
}

TEST(a_range_holds_only_the_cells_that_share_area) {
    cy_world* world = create("", NULL);
    cy_actor layer = spawn_empty(world);
    assert_range(world, layer, (cy_rect){24, 16, 32, 17}, (cy_cell_range){1, 1, 3, 3});
    assert_range(world, layer, (cy_rect){24, 16, 0, 0}, (cy_cell_range){1, 1, 2, 2});
    assert_range(world, layer, (cy_rect){-1e30f, -1e30f, 3e30f, 3e30f}, (cy_cell_range){0, 0, 6, 4});
    assert_range(world, layer, (cy_rect){0, 0, 8, 8}, (cy_cell_range){0});
    assert_range(world, layer, (cy_rect){NAN, 0, 8, 8}, (cy_cell_range){0});
    cy_world_destroy(world);
}

static void assert_refused(cy_world* world, cy_tilemap_def def, cy_result code) {
    assert_true(cy_spawn_tilemap(world, &def) == 0);
    assert_result(cy_world_error(world)->code, code);
    assert_int_equal(cy_world_measure(world).actors, 0);
}

TEST(bad_layers_and_edits_are_refused) {
    cy_world* world = create("", NULL);
    assert_refused(world, (cy_tilemap_def){.tileset = "lost", .columns = 1, .rows = 1}, CY_NOT_FOUND);
    assert_refused(world, (cy_tilemap_def){.tileset = "tiles", .columns = 1}, CY_INVALID_ARGUMENT);
    assert_refused(world, (cy_tilemap_def){.tileset = "tiles", .grid = "lost"}, CY_NOT_FOUND);
    assert_refused(world, (cy_tilemap_def){.tileset = "tiles", .columns = 65536, .rows = 65536},
                   CY_LIMIT_EXCEEDED);
    assert_refused(
        world,
        (cy_tilemap_def){.tileset = "tiles", .grid = "scenery", .solid = true, .layout = {CY_ISOMETRIC}},
        CY_UNSUPPORTED);
    assert_result(cy_tilemap_set(world, spawn_empty(world), -1, 0, EDGE), CY_INVALID_ARGUMENT);
    assert_result(cy_tilemap_join(world, cy_spawn(world)), CY_COMPONENT_MISSING);
    cy_world_destroy(world);
}

TEST(bad_definitions_fail_the_load) {
    cy_error error;
    assert_null(create("slope", &error));
    assert_contains(error.message, "tileset \"tiles\": tile 4: a slope's heights");
    assert_null(create("time", &error));
    assert_result(error.code, CY_MAP_INVALID);
    assert_null(create("grid", &error));
    assert_result(error.code, CY_LIMIT_EXCEEDED);
}

RUN_TESTS(cmocka_unit_test(edits_are_hashed_and_a_snapshot_has_them),
          cmocka_unit_test(a_grid_is_shared_until_its_first_edit),
          cmocka_unit_test(terrain_takes_its_tile_from_its_neighbours),
          cmocka_unit_test(a_tileset_keeps_its_animations_and_knows_its_extent),
          cmocka_unit_test(a_range_holds_only_the_cells_that_share_area),
          cmocka_unit_test(bad_layers_and_edits_are_refused), cmocka_unit_test(bad_definitions_fail_the_load))
