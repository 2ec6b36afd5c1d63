// Hashing, dumping and comparing by declared fields.
#include "sim/journal.h"

CY_ENUM(Mood, CALM, ANGRY);
CY_STRUCT(Tooth, (bool, gold), (double, length));
CY_STRUCT(Beast, (int8_t, size), (Mood, mood), (char, name, 6), (Tooth, teeth, 2), (cy_actor, prey),
          (cy_color, fur), (cy_buffer, trail), (float, hunger), (uint64_t, fleas));
CY_COMPONENT(Beast);
CY_EMPTY_STRUCT(Tame);
CY_COMPONENT(Tame);

static const cy_game game = {.name = "zoo", .types = {&Beast_type, &Tame_type}};

// `litter` fills the padding, and what follows the name.
static cy_world* zoo(int litter) {
    cy_world* world = world_of(&game);
    cy_actor actor = cy_spawn(world);
    Beast* beast = memset(cy_add(world, actor, Beast, 0), litter, sizeof *beast);
    beast->size = -3;
    beast->mood = ANGRY;
    memcpy(beast->name, "Zo\"", 4);
    for (int i = 0; i < 2; i++) {
        beast->teeth[i].gold = i;
        beast->teeth[i].length = 0.1 * i;
    }
    beast->prey = actor;
    beast->fur = CY_RGB(0x12ab00);
    beast->trail = (cy_buffer){0};
    beast->hunger = litter ? -NAN : NAN;
    beast->fleas = UINT64_MAX;
    cy_buffer_resize(world, &beast->trail, cy_vec2, 2)[1].y = 2.5f;
    return world;
}

static Beast* beast_in(cy_world* world) {
    return cy_get(world, cy_first(world, Beast), Beast);
}

TEST(the_hash_ignores_padding_and_the_bits_of_a_nan) {
    cy_world* clean = zoo(0);
    cy_world* dirty = zoo(0x5a);
    assert_int_equal(cy_world_hash(clean), cy_world_hash(dirty));
    cy_world_destroy(clean);
    cy_world_destroy(dirty);
}

TEST(the_hash_ignores_slots_and_gaps) {
    cy_world* worlds[] = {world_of(&game), world_of(&game)};
    for (int i = 0; i < 2; i++) {
        cy_actor a = cy_spawn_at(worlds[i], cy_vec(0, 0));
        cy_actor b = cy_spawn(worlds[i]);
        cy_destroy(worlds[i], i ? a : b);
        cy_destroy(worlds[i], i ? b : a);
        cy_actor c = cy_spawn(worlds[i]);
        cy_add(worlds[i], c, Beast, .prey = c);
    }
    assert_int_not_equal(cy_first(worlds[0], Beast), cy_first(worlds[1], Beast));
    assert_int_equal(cy_world_hash(worlds[0]), cy_world_hash(worlds[1]));
    cy_world_destroy(worlds[0]);
    cy_world_destroy(worlds[1]);
}

TEST(the_dump_shows_every_field) {
    cy_world* world = zoo(0x5a);
    char* dump = cy_world_dump(world);
    assert_contains(dump, "\"step\": 0");
    assert_contains(dump,
                    "{\"id\":1,\"enabled\":true,\"components\":{\"Beast\":{\"size\":-3,\"mood\":\"ANGRY\","
                    "\"name\":\"Zo\\\"\",\"teeth\":[{\"gold\":false,\"length\":0},{\"gold\":true,"
                    "\"length\":0.1}],\"prey\":1,\"fur\":\"#12ab00ff\",\"trail\":[{\"x\":0,\"y\":0},"
                    "{\"x\":0,\"y\":2.5}],\"hunger\":\"nan\",\"fleas\":18446744073709551615}}}");
    cy_free(NULL, dump);
    cy_world_destroy(world);
}

// Also puts `actual` right again.
static void assert_difference(cy_world* expected, cy_world* actual, const char* message) {
    cy_error error = {0};
    assert_result(cy_world_compare(expected, actual, &error), CY_DIVERGED);
    assert_string_equal(error.message, message);
    cy_snapshot* snapshot = cy_snapshot_create(expected);
    assert_ok(cy_world_restore(actual, snapshot));
    assert_ok(cy_world_compare(expected, actual, NULL));
    cy_snapshot_destroy(snapshot);
}

TEST(a_difference_is_named_by_step_actor_component_and_field) {
    cy_world* expected = zoo(0);
    cy_world* actual = zoo(0);
    cy_random(expected, "loot");
    assert_difference(expected, actual, "step 0: the random stream \"loot\" is missing");
    beast_in(actual)->teeth[1].length = 4;
    assert_difference(expected, actual, "step 0: actor 1: Beast.teeth[1].length is 4, not 0.1");
    memcpy(beast_in(actual)->name, "Sixsix", 6);
    assert_difference(expected, actual, "step 0: actor 1: Beast.name is \"Sixsix\", not \"Zo\\\"\"");
    cy_buffer_resize(actual, &beast_in(actual)->trail, cy_vec2, 2)[0].x = 1;
    assert_difference(expected, actual, "step 0: actor 1: Beast.trail[0].x is 1, not 0");
    cy_buffer_resize(actual, &beast_in(actual)->trail, cy_vec2, 3);
    assert_difference(expected, actual, "step 0: actor 1: Beast.trail holds 3 of cy_vec2, not 2 of cy_vec2");
    cy_remove(actual, cy_first(actual, Beast), Beast);
    assert_difference(expected, actual, "step 0: actor 1: Beast is missing");
    cy_spawn(actual);
    assert_difference(expected, actual, "step 0: actor 2 should not be there");
    cy_singleton(actual, cy_camera)->zoom = 2;
    assert_difference(expected, actual, "step 0: cy_camera.zoom is 2, not 1");
    cy_timer_start(actual, &(cy_timer_def){.seconds = 1});
    assert_difference(expected, actual, "step 0: a timer should not be there");
    run_steps(actual, 1);
    assert_difference(expected, actual, "step 1: world.steps is 1, not 0");
    cy_world_destroy(expected);
    cy_world_destroy(actual);
}

TEST(another_games_snapshot_is_refused) {
    cy_world* world = zoo(0);
    cy_world* other = world_of(&(cy_game){.name = "zoo"});
    cy_snapshot* snapshot = cy_snapshot_create(other);
    assert_result(cy_world_restore(world, snapshot), CY_INVALID_ARGUMENT);
    assert_int_equal(cy_count(world, Beast), 1);
    cy_snapshot_destroy(snapshot);
    cy_world_destroy(other);
    cy_world_destroy(world);
}

TEST(an_empty_struct_counts_by_being_there) {
    cy_world* world = world_of(&game);
    cy_actor actor = cy_spawn_at(world, cy_vec(3, 4));
    uint64_t wild = cy_world_hash(world);
    assert_non_null(cy_add(world, actor, Tame, 0));
    assert_int_not_equal(cy_world_hash(world), wild);
    char* dump = cy_world_dump(world);
    assert_contains(dump, "\"Tame\":{}");
    cy_free(NULL, dump);
    cy_world_destroy(world);
}

TEST(an_actor_that_is_gone_is_at_the_origin) {
    cy_world* world = world_of(&game);
    cy_actor actor = cy_spawn_at(world, cy_vec(3, 4));
    assert_true(cy_position(world, actor).x == 3 && cy_position(world, actor).y == 4);
    cy_destroy(world, actor);
    assert_true(cy_position(world, actor).x == 0 && cy_position(world, actor).y == 0);
    cy_world_destroy(world);
}

RUN_TESTS(cmocka_unit_test(an_empty_struct_counts_by_being_there),
          cmocka_unit_test(an_actor_that_is_gone_is_at_the_origin),
          cmocka_unit_test(the_hash_ignores_padding_and_the_bits_of_a_nan),
          cmocka_unit_test(the_hash_ignores_slots_and_gaps), cmocka_unit_test(the_dump_shows_every_field),
          cmocka_unit_test(a_difference_is_named_by_step_actor_component_and_field),
          cmocka_unit_test(another_games_snapshot_is_refused))
