#include "sim/journal.h"

CY_STRUCT(Hull, (int, plates));
CY_STRUCT(Engine, (bool, explodes));
CY_STRUCT(Breeder, (int, young));
CY_EMPTY_STRUCT(Stray);
CY_STRUCT(Score, (int, points));

PLAIN_HOOK(stop_hull) {
    note("hull%d", id_of(self));
}

PLAIN_HOOK(run_engine) {
    note("run%d", id_of(self));
    if (((Engine*)data)->explodes) {
        cy_destroy(world, self);
    }
}

PLAIN_HOOK(stop_engine) {
    note("engine%d:%d", id_of(self), cy_get(world, self, Hull)->plates);
    if (((Engine*)data)->explodes) {
        cy_destroy(world, self);
    }
}

PLAIN_HOOK(breed) {
    Breeder* breeder = data;
    for (int young = breeder->young; young > 0; young--) {
        cy_add(world, cy_spawn(world), Breeder, 0);
        breeder->young--;
    }
}

CY_COMPONENT(Hull, .stop = stop_hull);
CY_COMPONENT(Engine, .needs = {&Hull_type}, .update = run_engine, .stop = stop_engine);
CY_COMPONENT(Breeder, .update = breed);
CY_COMPONENT(Stray);
CY_SINGLETON(Score, .initial = &(const Score){7});

static void stop_first(cy_world* world) {
    note("stop:%d", (int)cy_count(world, Hull));
}

static void start_second(cy_world* world) {
    note("start:%d", (int)cy_count(world, Hull));
}

static void update_first(cy_world* world) {
    if (cy_singleton(world, Score)->points == 100) {
        cy_scene_change(world, "second");
        note("asked:%s", cy_scene_name(world));
    }
}

static const cy_scene first = {.name = "first", .update = update_first, .stop = stop_first};
static const cy_scene second = {.name = "second", .start = start_second};
static const cy_game game = {.types = {&Hull_type, &Engine_type, &Breeder_type, &Score_type},
                             .scenes = {&first, &second}};

static cy_actor ship(cy_world* world, bool explodes) {
    cy_actor actor = cy_spawn_at(world, cy_vec(0, 0));
    cy_add(world, actor, Hull, .plates = 3);
    cy_add(world, actor, Engine, .explodes = explodes);
    return actor;
}

TEST(components_go_newest_first_and_can_read_what_they_need) {
    cy_world* world = world_of(&game);
    cy_actor actor = ship(world, false);
    cy_destroy(world, actor);
    cy_destroy(world, actor);
    assert_notes("engine1:3 hull1");
    cy_world_destroy(world);
}

TEST(a_stale_handle_finds_nothing_though_its_slot_is_reused) {
    cy_world* world = world_of(&game);
    cy_actor old = ship(world, false);
    cy_destroy(world, old);
    cy_actor fresh = ship(world, false);
    assert_int_equal(id_of(fresh), 2);
    assert_null(cy_get(world, old, Hull));
    assert_null(cy_get(world, 0, Hull));
    assert_null(cy_add(world, old, Breeder, 0));
    assert_result(cy_world_error(world)->code, CY_ACTOR_GONE);
    cy_destroy(world, old);
    cy_enable(world, old, false);
    assert_true(cy_is_enabled(world, fresh));
    cy_world_destroy(world);
}

TEST(refusals_are_named_and_change_nothing) {
    cy_world* world = world_of(&game);
    cy_actor bare = cy_spawn(world);
    cy_actor actor = ship(world, false);
    uint64_t hash = cy_world_hash(world);
    assert_null(cy_add(world, bare, Engine, 0));
    assert_result(cy_world_error(world)->code, CY_COMPONENT_MISSING);
    assert_string_equal(cy_world_error(world)->message, "Engine needs Hull; add that to the actor first");
    assert_null(cy_add(world, actor, Hull, 0));
    assert_result(cy_world_error(world)->code, CY_COMPONENT_EXISTS);
    assert_non_null(cy_add(world, actor, Stray, 0));
    assert_result(cy_world_error(world)->code, CY_TYPE_UNKNOWN);
    assert_non_null(cy_add(world, actor, Score, 0));
    assert_result(cy_remove(world, actor, Hull), CY_COMPONENT_NEEDED);
    assert_result(cy_remove(world, bare, Hull), CY_COMPONENT_MISSING);
    assert_result(cy_scene_change(world, "third"), CY_NOT_FOUND);
    assert_int_equal(cy_world_hash(world), hash);
    cy_world_destroy(world);
}

TEST(an_actor_can_destroy_itself_in_update_and_in_stop) {
    cy_world* world = world_of(&game);
    ship(world, true);
    ship(world, false);
    run_steps(world, 1);
    assert_notes("run1 engine1:3 hull1 run2");
    cy_actor third = ship(world, true);
    assert_ok(cy_remove(world, third, Engine));
    assert_notes("engine3:3 hull3");
    assert_false(cy_is_alive(world, third));
    cy_world_destroy(world);
}

TEST(disabling_stops_hooks_and_keeps_the_order) {
    cy_world* world = world_of(&game);
    cy_actor a = ship(world, false);
    cy_actor b = ship(world, false);
    ship(world, false);
    cy_enable(world, a, false);
    assert_ok(cy_enable_component(world, b, Engine, false));
    run_steps(world, 1);
    assert_notes("run3");
    cy_enable(world, b, false);
    cy_enable(world, b, true);
    cy_enable(world, a, true);
    run_steps(world, 1);
    assert_notes("run1 run3");
    cy_world_destroy(world);
}

TEST(a_pointer_survives_thousands_of_spawns) {
    cy_world* world = world_of(&game);
    cy_actor mother = cy_spawn(world);
    cy_add(world, mother, Breeder, .young = 5000);
    run_steps(world, 1);
    assert_int_equal(cy_get(world, mother, Breeder)->young, 0);
    assert_int_equal(cy_count(world, Breeder), 5001);
    cy_world_destroy(world);
}

TEST(a_scene_ends_with_the_step_and_singletons_outlive_it) {
    cy_world* world = world_of(&game);
    assert_int_equal(cy_singleton(world, Score)->points, 7);
    ship(world, false);
    cy_singleton(world, Score)->points = 100;
    run_steps(world, 1);
    assert_notes("run1 asked:first stop:1 engine1:3 hull1 start:0");
    assert_int_equal(cy_singleton(world, Score)->points, 100);
    assert_int_equal(id_of(cy_spawn(world)), 2);
    cy_world_destroy(world);
}

TEST(a_child_follows_and_dies_with_its_parent) {
    cy_world* world = world_of(&game);
    cy_actor child = ship(world, false);
    cy_actor parent = ship(world, false);
    cy_actor grandchild = cy_spawn_at(world, cy_vec(0, 0));
    cy_add(world, grandchild, cy_parent, .actor = child, .offset = {1, 0});
    cy_add(world, child, cy_parent, .actor = parent, .offset = {10, 0});
    assert_null(cy_add(world, parent, cy_parent, .actor = grandchild));
    *cy_get(world, parent, cy_transform) = (cy_transform){{100, 50}, CY_PI / 2, {2, 2}};
    run_steps(world, 1);
    assert_near(cy_get(world, grandchild, cy_transform)->position.x, 100, 1e-4);
    assert_near(cy_get(world, grandchild, cy_transform)->position.y, 72, 1e-4);
    take_notes();
    cy_destroy(world, parent);
    assert_notes("engine1:3 hull1 engine2:3 hull2");
    assert_int_equal(cy_world_measure(world).actors, 0);
    cy_world_destroy(world);
}

TEST(a_million_actors_fit_even_as_one_chain) {
    cy_world* world = world_of(&game);
    cy_actor root = cy_spawn_at(world, cy_vec(0, 0));
    cy_actor last = root;
    for (int i = 1; i < 1000000; i++) {
        cy_actor link = cy_spawn_at(world, cy_vec(0, 0));
        cy_add(world, link, cy_parent, .actor = last, .offset = {1, 0});
        last = link;
    }
    cy_teleport(world, root, cy_vec(1, 0));
    assert_near(cy_get(world, last, cy_transform)->position.x, 1000000, 0);
    cy_destroy(world, root);
    assert_int_equal(cy_world_measure(world).actors, 0);
    cy_world_destroy(world);
}

static void assert_refused(const cy_game* bad, const char* cause) {
    cy_error error = {0};
    assert_null(cy_world_create(&(cy_world_def){.game = bad}, &error));
    assert_result(error.code, CY_INVALID_DEFINITION);
    assert_contains(error.message, cause);
}

TEST(a_bad_definition_is_refused_with_its_cause) {
    assert_refused(&(cy_game){.step_rate = -1}, "step rate is -1");
    assert_refused(&(cy_game){.players = 9}, "9 players");
    assert_refused(&(cy_game){.types = {&Engine_type}}, "Engine needs Hull");
    assert_refused(&(cy_game){.scenes = {&first, &first}}, "\"first\"");
    assert_refused(&(cy_game){.actions = {{"jump"}, {"jump"}}}, "\"jump\"");
    assert_refused(&(cy_game){.actions = {{"two words"}}}, "one word");
}

RUN_TESTS(cmocka_unit_test(components_go_newest_first_and_can_read_what_they_need),
          cmocka_unit_test(a_stale_handle_finds_nothing_though_its_slot_is_reused),
          cmocka_unit_test(refusals_are_named_and_change_nothing),
          cmocka_unit_test(an_actor_can_destroy_itself_in_update_and_in_stop),
          cmocka_unit_test(disabling_stops_hooks_and_keeps_the_order),
          cmocka_unit_test(a_pointer_survives_thousands_of_spawns),
          cmocka_unit_test(a_scene_ends_with_the_step_and_singletons_outlive_it),
          cmocka_unit_test(a_child_follows_and_dies_with_its_parent),
          cmocka_unit_test(a_million_actors_fit_even_as_one_chain),
          cmocka_unit_test(a_bad_definition_is_refused_with_its_cause))
