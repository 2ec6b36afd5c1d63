// A loaded map as actors.
#include "loading.h"

static char spawned[64];

static void note_coin(cy_world* world, cy_actor actor, const cy_map_object* object) {
    assert_non_null(cy_get(world, actor, cy_renderable));
    assert_vector(cy_get(world, actor, cy_transform)->position, object->position.x + 100, object->position.y);
    strncat(spawned, "c", 2);
}

static void note_other(cy_world* world, cy_actor actor, const cy_map_object* object) {
    assert_true(cy_is_alive(world, actor));
    strncat(spawned, object->id, 2);
}

static cy_world* spawn(const char* path) {
    load_map(path);
    assert_ok(cy_spawn_map(map_world(), &(cy_map_spawn_def){.map = "map"}));
    return map_world();
}

static void run(cy_world* world, int steps) {
    for (int i = 0; i < steps; i++) {
        assert_ok(cy_world_step(world, NULL));
    }
}

TEST(objects_go_to_the_first_spawner_that_fits) {
    load_map(FIXTURES "layers.tmx");
    cy_map_spawn_def def = {
        .map = "map", .position = {100, 0}, .spawners = {{"Coin", note_coin}, {"start", note_other}}};
    assert_ok(cy_spawn_map(map_world(), &def));
    assert_string_equal(spawned, "cc4");
    spawned[0] = 0;
    def.spawners[1].type = "*";
    assert_ok(cy_spawn_map(map_world(), &def));
    assert_string_equal(spawned, "78cc34569");
    assert_result(cy_spawn_map(map_world(), &(cy_map_spawn_def){.map = "other"}), CY_NOT_FOUND);
}

static cy_actor dressed;

static void dress(cy_world* world, cy_actor actor, const cy_map_object* object) {
    (void)object;
    dressed = actor;
    cy_add(world, actor, cy_renderable, .size = {4, 4});
}

static void dress_in_front(cy_world* world, cy_actor actor, const cy_map_object* object) {
    dress(world, actor, object);
    cy_get(world, actor, cy_renderable)->z = 99;
}

TEST(a_spawners_picture_lies_in_its_layer_unless_it_has_a_z) {
    load_map(FIXTURES "layers.tmx");
    const cy_map* map = cy_map_find(cy_world_catalog(map_world()), "map");
    const cy_map_layer* shapes = &map->layers[map->layer_count - 1];
    assert_string_equal(shapes->name, "shapes");
    cy_map_spawn_def def = {.map = "map", .z = 10, .spawners = {{"start", dress}}};
    assert_ok(cy_spawn_map(map_world(), &def));
    assert_int_equal(cy_get(map_world(), dressed, cy_renderable)->z, 10 + shapes->tilemap.z);
    def.spawners[0].spawn = dress_in_front;
    assert_ok(cy_spawn_map(map_world(), &def));
    assert_int_equal(cy_get(map_world(), dressed, cy_renderable)->z, 99);
}

static float landing(cy_world* world, float x) {
    cy_actor box = cy_spawn_at(world, cy_vec(x, -20));
    cy_add(world, box, cy_body, .size = {2, 2}, .velocity = {0, 600});
    run(world, 12);
    assert_true(cy_get(world, box, cy_body)->grounded);
    return cy_get(world, box, cy_transform)->position.y;
}

TEST(bodies_land_on_a_maps_tiles) {
    cy_world* world = spawn(FIXTURES "layers.tmx");
    assert_near(landing(world, 8), 16, 0.01);  // one-way
    assert_near(landing(world, 24), 48, 0.01); // solid, past a distant layer
    assert_near(landing(world, 55), 44, 0.01); // a slope from a shape
    assert_near(landing(world, 71), 36, 0.01); // a slope from properties
    assert_near(landing(world, 88), 0, 0.01);  // a hidden layer that is all solid
    world = spawn(FIXTURES "world.ldtk");
    assert_near(landing(world, 39), 40, 0.01);
    world = spawn(FIXTURES "isometric.tmx");
    assert_false(cy_get(world, cy_map_layer_actor(world, "map", "ground"), cy_tilemap)->solid);
}

TEST(an_edit_is_in_the_snapshot_and_leaves_the_map_alone) {
    cy_world* world = spawn(FIXTURES "layers.tmx");
    cy_actor ground = cy_map_layer_actor(world, "map", "ground");
    cy_snapshot* before = cy_snapshot_create(world);
    assert_ok(cy_tilemap_set(world, ground, 0, 3, 0));
    assert_int_equal(cy_map_layer_actor(world, "map", "ground"), ground);
    assert_int_equal(cy_tilemap_get(world, ground, 0, 3), 0);
    assert_int_equal(layer_named(cy_map_find(cy_world_catalog(world), "map"), "ground")->tilemap.cells[18],
                     1);
    assert_ok(cy_world_restore(world, before));
    assert_int_equal(cy_tilemap_get(world, ground, 0, 3), 1);
    assert_int_equal(cy_map_layer_actor(world, "map", "shapes"), 0);
    cy_snapshot_destroy(before);
}

TEST(an_animated_tile_object_plays) {
    cy_world* world = spawn(FIXTURES "layers.tmx");
    cy_actor gem = cy_first(world, cy_animation);
    assert_int_equal(cy_get(world, gem, cy_renderable)->frame.index, 5);
    run(world, 8);
    assert_int_equal(cy_get(world, gem, cy_renderable)->frame.index, 6);
    run(world, 15);
    assert_int_equal(cy_get(world, gem, cy_renderable)->frame.index, 5);
}

TEST(both_of_tileds_formats_give_the_same_world) {
    uint64_t hash = cy_world_hash(spawn(FIXTURES "layers.tmx"));
    assert_int_equal(cy_world_hash(spawn(FIXTURES "layers.tmj")), hash);
    assert_int_not_equal(cy_world_hash(spawn(FIXTURES "flips.tmx")), hash);
}

RUN_TESTS(cmocka_unit_test(a_spawners_picture_lies_in_its_layer_unless_it_has_a_z),
          cmocka_unit_test(objects_go_to_the_first_spawner_that_fits),
          cmocka_unit_test(bodies_land_on_a_maps_tiles),
          cmocka_unit_test(an_edit_is_in_the_snapshot_and_leaves_the_map_alone),
          cmocka_unit_test(an_animated_tile_object_plays),
          cmocka_unit_test(both_of_tileds_formats_give_the_same_world))
