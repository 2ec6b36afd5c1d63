#include "visit.h"

static const cy_animation* hero(const cy_world* world) {
    return cy_get(world, cy_first(world, Hero), cy_animation);
}

static void hold(cy_world* world, const char* action, float value, int steps) {
    cy_input input = {0};
    assert_ok(cy_input_set(&input, world, 0, action, value, 0));
    for (int i = 0; i < steps; i++) {
        assert_ok(cy_world_step(world, &input));
    }
}

static void press(cy_world* world, Control control, int steps) {
    assert_ok(cy_post(world, Press, control));
    wait_steps(world, steps);
}

TEST(sprig_walks_while_moving_and_idles_at_rest) {
    cy_world* world = open_garden(NULL);
    assert_string_equal(sprig_clip(hero(world)), "idle");
    hold(world, "move", -1, 12);
    assert_string_equal(sprig_clip(hero(world)), "walk");
    assert_int_equal(hero(world)->position, 2);
    assert_true(cy_get(world, cy_first(world, Hero), cy_renderable)->flip_x);
    wait_steps(world, 1);
    assert_string_equal(sprig_clip(hero(world)), "idle");
    cy_world_destroy(world);
}

TEST(the_buttons_control_sprig_alone) {
    cy_world* world = open_garden(NULL);
    wait_steps(world, 26);
    int64_t friend_time = cy_get(world, cy_first(world, Friend), cy_animation)->time;
    press(world, CONTROL_PAUSE, 40);
    assert_true(hero(world)->state == CY_CLIP_PAUSED && hero(world)->position == 1);
    assert_true(cy_get(world, cy_first(world, Friend), cy_animation)->time > friend_time);
    press(world, CONTROL_RESUME, 10);
    assert_true(hero(world)->state == CY_CLIP_PLAYING && hero(world)->position == 2);
    press(world, CONTROL_STOP, 40);
    assert_true(hero(world)->state == CY_CLIP_STOPPED && hero(world)->position == 0);
    press(world, CONTROL_PLAY, 26);
    assert_true(hero(world)->state == CY_CLIP_PLAYING && hero(world)->position == 1);
    press(world, CONTROL_HOP, 28);
    assert_string_equal(sprig_clip(hero(world)), "hop");
    wait_steps(world, 1);
    assert_string_equal(sprig_clip(hero(world)), "idle");
    assert_int_equal(cy_singleton(world, Progress)->hops, 1);
    cy_world_destroy(world);
}

TEST(friends_share_the_sheet_and_nothing_else) {
    cy_world* world = open_garden(NULL);
    assert_int_equal(cy_count(world, Friend), 3);
    cy_actor before = cy_first(world, Hero);
    for (cy_cursor each = cy_all(world, Friend); cy_next(&each); before = each.actor) {
        const cy_renderable* look = cy_get(world, each.actor, cy_renderable);
        assert_int_equal(look->frame.sheet, hero(world)->sheet);
        assert_int_not_equal(look->tint, cy_get(world, before, cy_renderable)->tint);
        assert_int_not_equal(cy_get(world, each.actor, cy_animation)->clip,
                             cy_get(world, before, cy_animation)->clip);
    }
    cy_world_destroy(world);
}

TEST(a_hop_opens_the_bud_beside_it_for_good) {
    cy_world* world = open_garden(NULL);
    hold(world, "hop", 1, 90);
    assert_int_equal(count_blooms(world), 1);
    for (int visit = 0; visit < 2; visit++) {
        assert_int_equal(cy_get(world, cy_first(world, Flower), cy_animation)->clip, cy_id_of("poppy-sway"));
        travel(world);
        travel(world);
    }
    cy_world_destroy(world);
}

TEST(the_path_leads_to_the_pond_and_back) {
    cy_world* world = open_garden(NULL);
    hold(world, "move", 1, 180);
    assert_string_equal(cy_scene_name(world), "pond");
    hold(world, "move", -1, 60);
    assert_string_equal(cy_scene_name(world), "meadow");
    cy_world_destroy(world);
}

TEST(the_autopilot_wakes_the_whole_garden_with_no_call_refused) {
    cy_world* world = open_garden(NULL);
    while (count_blooms(world) < FLOWER_COUNT) {
        pilot_step(world);
        assert_true(cy_time(world) < 30);
    }
    wait_steps(world, 600);
    size_t allocations = cy_world_measure(world).allocations;
    wait_steps(world, 1200);
    assert_int_equal(cy_world_measure(world).allocations, allocations);
    assert_string_equal(cy_world_error(world)->message, "");
    cy_world_destroy(world);
}

RUN_TESTS(cmocka_unit_test(sprig_walks_while_moving_and_idles_at_rest),
          cmocka_unit_test(the_buttons_control_sprig_alone),
          cmocka_unit_test(friends_share_the_sheet_and_nothing_else),
          cmocka_unit_test(a_hop_opens_the_bud_beside_it_for_good),
          cmocka_unit_test(the_path_leads_to_the_pond_and_back),
          cmocka_unit_test(the_autopilot_wakes_the_whole_garden_with_no_call_refused))
