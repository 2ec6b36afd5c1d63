#include "sim/journal.h"

static const cy_game game = {
    .players = 2,
    .actions = {{"move", CY_ACTION_AXIS2}, {"jump"}, {"turn", CY_ACTION_AXIS}, {"aim", CY_ACTION_POINTER}},
};

typedef struct rig {
    cy_world* world;
    cy_controls* controls;
    cy_source keys, pad;
} rig;

static rig open_rig(void) {
    rig made = {.world = world_of(&game)};
    made.controls = cy_controls_create(made.world);
    made.keys = cy_source_open(made.controls, &(cy_source_def){.lasting = true});
    made.pad = cy_source_open(made.controls, &(cy_source_def){0});
    return made;
}

static void close_rig(rig* made) {
    cy_controls_destroy(made->controls);
    cy_world_destroy(made->world);
}

// Notes "jump" as three letters, for held, pressed and released.
static void step(rig* made) {
    cy_input input;
    cy_controls_take(made->controls, &input);
    assert_ok(cy_world_step(made->world, &input));
    note("%c%c%c", cy_held(made->world, 0, "jump") ? 'H' : '-',
         cy_pressed(made->world, 0, "jump") ? 'P' : '-', cy_released(made->world, 0, "jump") ? 'R' : '-');
}

static void set(rig* made, cy_source source, const char* action, float x, float y) {
    assert_ok(cy_source_set(made->controls, source, action, x, y));
}

TEST(buttons_combine_by_or) {
    rig made = open_rig();
    set(&made, made.keys, "jump", 1, 0);
    step(&made);
    set(&made, made.pad, "jump", 1, 0);
    set(&made, made.keys, "jump", 0, 0);
    step(&made);
    cy_source_close(made.controls, made.pad);
    step(&made);
    step(&made);
    assert_notes("HP- H-- --R ---");
    assert_result(cy_source_set(made.controls, made.pad, "jump", 1, 0), CY_NOT_FOUND);
    close_rig(&made);
}

TEST(a_tap_between_steps_is_seen_once_unless_forgotten) {
    rig made = open_rig();
    for (int forget = 0; forget < 2; forget++) {
        set(&made, made.keys, "jump", 1, 0);
        set(&made, made.keys, "jump", 0, 0);
        if (forget) {
            cy_controls_forget_taps(made.controls);
        }
        step(&made);
        step(&made);
    }
    assert_notes("-PR --- --- ---");
    close_rig(&made);
}

TEST(axes_add_clamp_and_are_capped_at_length_one) {
    rig made = open_rig();
    set(&made, made.keys, "turn", 1, 0);
    set(&made, made.pad, "turn", -0.25f, 0);
    set(&made, made.keys, "move", 1, -1);
    set(&made, made.pad, "move", 1, 0);
    set(&made, made.pad, "aim", 100.5f, -3);
    step(&made);
    assert_near(cy_axis(made.world, 0, "turn"), 0.75, 0);
    assert_near(cy_axis2(made.world, 0, "move").x, sqrt(0.5), 1e-6);
    assert_near(cy_axis2(made.world, 0, "move").y, -sqrt(0.5), 1e-6);
    assert_near(cy_pointer(made.world, 0, "aim").x, 100.5, 0);
    assert_near(cy_axis(made.world, 1, "turn"), 0, 0);
    close_rig(&made);
}

TEST(bad_values_are_refused) {
    rig made = open_rig();
    assert_result(cy_source_set(made.controls, made.keys, "turn", 1.01f, 0), CY_INVALID_ARGUMENT);
    assert_result(cy_source_set(made.controls, made.keys, "move", 0, NAN), CY_INVALID_ARGUMENT);
    assert_result(cy_source_set(made.controls, made.keys, "aim", INFINITY, 0), CY_INVALID_ARGUMENT);
    assert_result(cy_source_set(made.controls, made.keys, "jump", 0.5f, 0), CY_INVALID_ARGUMENT);
    assert_result(cy_source_set(made.controls, made.keys, "fly", 1, 0), CY_NOT_FOUND);
    assert_false(cy_source_open(made.controls, &(cy_source_def){.player = 2}));
    assert_result(cy_world_step(made.world, &(cy_input){.values[1][1] = {2, 0}}), CY_INVALID_ARGUMENT);
    assert_int_equal(cy_steps(made.world), 0);
    assert_false(cy_held(made.world, 0, "turn"));
    assert_contains(cy_world_error(made.world)->message, "\"turn\" is an axis");
    close_rig(&made);
}

TEST(a_scene_ends_its_sources_with_a_release) {
    rig made = open_rig();
    set(&made, made.pad, "jump", 1, 0);
    step(&made);
    assert_ok(cy_scene_change(made.world, cy_scene_name(made.world)));
    step(&made);
    set(&made, made.keys, "jump", 1, 0);
    step(&made);
    assert_notes("HP- --R HP-");
    close_rig(&made);
}

TEST(each_player_steers_a_character_of_their_own) {
    cy_world* world = world_of(&game);
    cy_actor first = cy_spawn_character(world, &(cy_character_def){0});
    cy_actor second = cy_spawn_character(world, &(cy_character_def){.player = 1, .speed = 60});
    cy_input input = {0};
    assert_ok(cy_input_set(&input, world, 1, "move", 0, 1));
    assert_ok(cy_world_step(world, &input));
    assert_near(cy_get(world, first, cy_transform)->position.y, 0, 0);
    assert_near(cy_get(world, second, cy_transform)->position.y, 1, 1e-6);
    cy_world_destroy(world);
}

RUN_TESTS(cmocka_unit_test(buttons_combine_by_or),
          cmocka_unit_test(a_tap_between_steps_is_seen_once_unless_forgotten),
          cmocka_unit_test(axes_add_clamp_and_are_capped_at_length_one),
          cmocka_unit_test(bad_values_are_refused), cmocka_unit_test(a_scene_ends_its_sources_with_a_release),
          cmocka_unit_test(each_player_steers_a_character_of_their_own))
