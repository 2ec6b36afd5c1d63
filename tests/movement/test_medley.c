// Solids, bodies, platforms, families, chasers and queries all at once, with values that make no sense, and
// with memory running out.
#include "course.h"

enum {
    KNOWN = 120
};

CY_STRUCT(Cast, (cy_actor, actors, KNOWN), (cy_actor, layer), (float, sum), (bool, is_wild));

static int roll(cy_world* world, int sides) {
    return cy_random_int(world, "medley", 0, sides - 1);
}

static float number(cy_world* world, float usual) {
    static const float odd[] = {0, -5, 1e-30f, 1e5f, -1e12f, 3e38f, INFINITY, NAN};
    return cy_singleton(world, Cast)->is_wild && roll(world, 40) == 0
               ? odd[roll(world, 8)]
               : cy_random_range(world, "medley", 0, usual);
}

static cy_vec2 vector(cy_world* world, float usual) {
    float x = number(world, usual);
    return cy_vec(x, number(world, usual));
}

static cy_actor* someone(cy_world* world) {
    return &cy_singleton(world, Cast)->actors[roll(world, KNOWN)];
}

static void recast(cy_world* world, cy_actor* actor) {
    cy_destroy(world, *actor);
    *actor = cy_spawn_at(world, vector(world, 300));
    int kind = roll(world, 1024);
    cy_collider collider = {.radius = kind & 1 ? number(world, 9) : 0,
                            .solid = kind & 6,
                            .fixed = !(kind & 24),
                            .hears_tiles = kind & 32};
    collider.size = vector(world, 20);
    collider.mass = number(world, 5);
    cy_component_add(world, *actor, &cy_collider_type, &collider);
    cy_add(world, *actor, Ear, 0);
    cy_vec2 size = vector(world, 20);
    float speed = number(world, 300);
    switch (kind / 64) {
    case 0:
    case 1:
    case 2:
        cy_add(world, *actor, cy_body, size, {speed, 0}, .gravity = 500);
        break;
    case 3:
        cy_add(world, *actor, cy_platform, speed, .velocity = {size.x, -size.y});
        break;
    case 4:
    case 5:
        cy_add(world, *actor, cy_parent, *someone(world), size, speed);
        break;
    case 6:
    case 7:
    case 8:
        cy_add(world, *actor, cy_chaser, cy_singleton(world, Cast)->layer, speed);
        break;
    default:
        cy_add(world, *actor, cy_motion, {size.x - 10, size.y - 10}, speed);
    }
}

static void meddle(cy_world* world) {
    Cast* cast = cy_singleton(world, Cast);
    recast(world, someone(world));
    int cell = roll(world, 400);
    cy_tilemap_set(world, cast->layer, cell % 20, cell / 20, roll(world, 5) ? 0 : (cy_cell)roll(world, 4));
    cy_actor chosen = *someone(world);
    cy_enable(world, chosen, roll(world, 4));
    cy_vec2 from = vector(world, 320), to = vector(world, 320), size = vector(world, 20);
    cy_transform* transform = cy_get(world, *someone(world), cy_transform);
    if (transform) {
        *transform = (cy_transform){from, size.x, {1, 1}};
    }
    cy_flow_field* field = cy_get(world, cast->layer, cy_flow_field);
    if (field) {
        field->goals[cell % 2] = chosen;
    }
    cast->sum += cy_query_cast(world, &(cy_cast_def){from, to, .size = size, .tiles = true}).fraction;
    cast->sum += cy_query_tiles(world, from, to).fraction +
                 (float)cy_query_nearest(world, from, size.x, 0, &chosen, 1);
    cast->sum +=
        (float)cy_find_route(world, &(cy_route_def){from, to, .size = size, .smooth = true}, NULL, 0).count;
}

static void start(cy_world* world) {
    Cast* cast = cy_singleton(world, Cast);
    cast->is_wild = cy_world_seed(world) % 2;
    cast->layer = cy_spawn_tilemap(
        world, &(cy_tilemap_def){"all", .columns = 20, .rows = 20, .solid = true, .walled = true});
    cy_add(world, cast->layer, cy_flow_field, .size = {8, 8});
    for (int i = 0; i < KNOWN; i++) {
        recast(world, &cast->actors[i]);
    }
}

static void load(cy_catalog* catalog) {
    static const cy_tile tiles[] = {{0},
                                    {.collision = CY_TILE_SOLID},
                                    {.collision = CY_TILE_ONE_WAY, .path_cost = 4},
                                    {.collision = CY_TILE_SLOPE, .right = 1}};
    cy_define_tileset(catalog, "all", tiles, 4);
}

CY_SINGLETON(Cast);

static const cy_scene stage = {.name = "stage", .start = start, .update = meddle};
static const cy_game game = {
    .types = {CY_MOVER_TYPES, CY_PATH_TYPES, &Cast_type, &Ear_type}, .scenes = {&stage}, .load = load};

static cy_world* through_bytes(const cy_world* world) {
    cy_bytes bytes;
    assert_ok(cy_world_save(world, &bytes, NULL));
    cy_world* copy = cy_world_load(&(cy_world_def){.game = &game, .log = &silent_log}, "medley", bytes, NULL);
    assert_non_null(copy);
    cy_free(NULL, bytes.data);
    return copy;
}

// A loaded world has no gaps in its pools either. With the last three seeds, those decide if platforms get an
// index.
TEST(a_copy_with_no_caches_always_plays_the_same) {
    static const uint32_t seeds[] = {0, 1, 2, 3, 4, 5, 6, 7, 45, 99, 235};
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++) {
        cy_world* world =
            cy_world_create(&(cy_world_def){.game = &game, .seed = seeds[i], .log = &silent_log}, NULL);
        for (int step = 0; step < 300; step++) {
            cy_world* copy = seeds[i] < 3 ? cy_world_clone(world, NULL) : through_bytes(world);
            assert_ok(cy_world_step(world, NULL));
            assert_ok(cy_world_step(copy, NULL));
            cy_error error = {0};
            cy_world_compare(world, copy, &error);
            assert_string_equal(error.message, "");
            cy_world_destroy(copy);
        }
        assert_true(cy_singleton(world, Cast)->sum > 300);
        cy_world_destroy(world);
    }
}

static void* allocate_until_spent(void* user, void* memory, size_t old_size, size_t size) {
    (void)old_size;
    if (size == 0) {
        free(memory);
        return NULL;
    }
    return --*(int*)user == 0 ? NULL : realloc(memory, size);
}

TEST(each_allocation_in_play_can_fail) {
    int refused = 0;
    for (int allowed = 1, left = 0; left <= 0; allowed++) {
        left = 0;
        cy_allocator allocator = {allocate_until_spent, &left};
        cy_world* world = cy_world_create(
            &(cy_world_def){.game = &game, .allocator = &allocator, .log = &silent_log}, NULL);
        left = allowed;
        for (int step = 0; step < 6; step++) {
            refused += cy_world_step(world, NULL) == CY_OUT_OF_MEMORY;
        }
        cy_world_destroy(world);
    }
    assert_true(refused > 10);
}

RUN_TESTS(cmocka_unit_test(a_copy_with_no_caches_always_plays_the_same),
          cmocka_unit_test(each_allocation_in_play_can_fail))
