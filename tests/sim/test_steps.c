// The order of a step, and time, events, commands and the camera within it.
#include "sim/access.h"
#include "sim/journal.h"

CY_STRUCT(Early, (int, unused));
CY_STRUCT(Middle, (bool, spawns), (bool, steps));
CY_STRUCT(Late, (float, glow));
CY_STRUCT(Alarm, (int, unused));
CY_STRUCT(Ping, (int, echoes));
CY_STRUCT(Cheat, (int, lives));

PLAIN_HOOK(early) {
    note("early%d", id_of(self));
}

PLAIN_HOOK(middle) {
    Middle* state = data;
    note("middle%d", id_of(self));
    if (state->spawns) {
        state->spawns = false;
        cy_actor child = cy_spawn(world);
        cy_add(world, child, Middle, 0);
        note("found%d", cy_add(world, child, Late, 0) == cy_get(world, child, Late));
    }
    if (state->steps) {
        note("%s", cy_result_name(cy_world_step(world, NULL)));
    }
}

PLAIN_HOOK(late) {
    note("late%d", id_of(self));
}

TIMER_HOOK(ring) {
    note("%d@%d", tag, (int)cy_steps(world));
}

EVENT_HOOK(hear) {
    const Ping* ping = cy_event_as(event, Ping);
    if (ping->echoes == 0) {
        note("ping%d", id_of(self));
    } else if (cy_emit(world, Ping, ping->echoes - 1)) {
        note("%s", cy_result_name(cy_world_error(world)->code));
    }
}

static void cheat(cy_world* world, const void* data) {
    note("cheat%d@%d", ((const Cheat*)data)->lives, (int)cy_steps(world));
}

CY_COMPONENT(Early, .phase = CY_PHASE_INPUT, .update = early);
CY_COMPONENT(Middle, .update = middle);
CY_COMPONENT(Late, .phase = CY_PHASE_LATE, .update = late);
CY_COMPONENT(Alarm, .timer = ring, .event = hear);
CY_EVENT(Ping);
CY_COMMAND(Cheat, .apply = cheat);

static const cy_game game = {
    .step_rate = 120,
    .types = {&Late_type, &Middle_type, &Early_type, &Alarm_type, &Ping_type, &Cheat_type},
};

static cy_actor alarm_clock(cy_world* world) {
    cy_actor actor = cy_spawn_at(world, cy_vec(0, 0));
    cy_add(world, actor, Alarm, 0);
    return actor;
}

static cy_task set_alarm(cy_world* world, cy_actor actor, double seconds, bool repeat, int tag) {
    return cy_timer_start(world, &(cy_timer_def){{actor, &Alarm_type}, seconds, repeat, tag});
}

TEST(phases_run_in_order_and_what_is_made_waits_a_step) {
    cy_world* world = world_of(&game);
    cy_actor a = cy_spawn(world);
    cy_actor b = cy_spawn(world);
    cy_add(world, a, Late, 0);
    cy_add(world, b, Middle, .spawns = true);
    cy_add(world, a, Middle, 0);
    cy_add(world, b, Early, 0);
    run_steps(world, 1);
    assert_notes("early2 middle2 found1 middle1 late1");
    run_steps(world, 1);
    assert_notes("early2 middle2 middle1 middle3 late1 late3");
    cy_world_destroy(world);
}

TEST(stepping_inside_a_step_is_refused) {
    cy_world* world = world_of(&game);
    cy_add(world, cy_spawn(world), Middle, .steps = true);
    run_steps(world, 1);
    assert_notes("middle1 STEP_IN_PROGRESS");
    assert_int_equal(cy_steps(world), 1);
    cy_world_destroy(world);
}

TEST(timers_fire_on_the_exact_step_in_the_order_made) {
    cy_world* world = world_of(&game);
    cy_actor actor = alarm_clock(world);
    set_alarm(world, actor, 0.1f, false, 2);
    set_alarm(world, actor, 0.1, false, 1);
    cy_cancel(world, set_alarm(world, actor, 0.05, false, 9));
    set_alarm(world, actor, 0.06, true, 3);
    assert_int_equal(set_alarm(world, actor, -1, false, 0), 0);
    assert_int_equal(set_alarm(world, actor, NAN, false, 0), 0);
    run_steps(world, 36);
    assert_notes("3@8 2@12 1@12 3@15 3@22 3@29 3@36");
    cy_world_destroy(world);
}

TEST(a_repeating_timer_does_not_drift_in_an_hour) {
    cy_world* world = world_of(&game);
    set_alarm(world, alarm_clock(world), 0.31, true, 1);
    for (int step = 0; step < 431800; step += 100) {
        run_steps(world, 100);
        take_notes();
    }
    run_steps(world, 100);
    assert_notes("1@431818 1@431855 1@431892"); // 11,610 times 37.2 steps is exactly the last
    cy_world_destroy(world);
}

TEST(a_quick_timer_fires_once_a_step_and_tasks_die_with_their_owner) {
    cy_world* world = world_of(&game);
    cy_actor a = alarm_clock(world);
    cy_actor b = alarm_clock(world);
    cy_task task = set_alarm(world, a, 0.001, true, 1);
    set_alarm(world, b, 0.001, true, 2);
    run_steps(world, 2);
    assert_notes("1@1 2@1 1@2 2@2");
    cy_destroy(world, a);
    assert_false(cy_is_running(world, task));
    assert_ok(cy_remove(world, b, Alarm));
    cy_add(world, b, Alarm, 0);
    run_steps(world, 2);
    assert_notes("");
    cy_world_destroy(world);
}

TEST(time_can_be_slowed_and_frozen) {
    cy_world* world = world_of(&game);
    cy_actor actor = alarm_clock(world);
    cy_add(world, actor, cy_motion, .direction = {1, 0}, .speed = 120);
    set_alarm(world, actor, 0.1, false, 1);
    assert_ok(cy_time_set_scale(world, 0.5));
    assert_ok(cy_time_freeze(world, 0.05));
    assert_result(cy_time_set_scale(world, -1), CY_INVALID_ARGUMENT);
    run_steps(world, 30);
    assert_notes("1@30");
    assert_near(cy_get(world, actor, cy_transform)->position.x, 12, 1e-4);
    assert_near(cy_time(world), 0.1, 1e-12);
    cy_world_destroy(world);
}

TEST(a_tween_waits_eases_and_ends_exactly) {
    cy_world* world = world_of(&game);
    cy_actor actor = alarm_clock(world);
    cy_tween_def def = {actor,          &cy_transform_type, "position.y",         .to = 0.3f,
                        .seconds = 0.1, .delay = 0.05,      .easing = CY_EASE_IN, .tag = 5};
    assert_true(cy_tween_start(world, &def));
    run_steps(world, 6);
    cy_get(world, actor, cy_transform)->position.y = -0.1f;
    run_steps(world, 6);
    assert_near(cy_get(world, actor, cy_transform)->position.y,
                cy_lerp(-0.1f, 0.3f, cy_ease(CY_EASE_IN, 0.5f)), 1e-6);
    run_steps(world, 7);
    assert_near(cy_get(world, actor, cy_transform)->position.y, 0.3f, 0);
    assert_notes("5@18");
    def.field = "position.z";
    assert_false(cy_tween_start(world, &def));
    assert_contains(cy_world_error(world)->message, "position.z");
    cy_world_destroy(world);
}

TEST(events_arrive_at_once_in_the_order_of_subscribing) {
    cy_world* world = world_of(&game);
    cy_actor a = alarm_clock(world);
    cy_actor b = alarm_clock(world);
    cy_actor c = alarm_clock(world);
    cy_subscribe(world, Ping, .actor = b);
    cy_subscribe(world, Ping, .actor = a, .type = &Alarm_type);
    assert_ok(cy_emit(world, Ping, 0));
    assert_ok(cy_send(world, c, Ping, 0));
    assert_notes("ping2 ping1 ping3");
    cy_destroy(world, b);
    assert_ok(cy_emit(world, Ping, 5));
    assert_ok(cy_emit(world, Ping, 500));
    assert_notes("ping1 LIMIT_EXCEEDED");
    cy_world_destroy(world);
}

TEST(commands_wait_for_the_next_step) {
    cy_world* world = world_of(&game);
    cy_add(world, cy_spawn(world), Early, 0);
    uint64_t hash = cy_world_settled_hash(world);
    assert_ok(cy_post(world, Cheat, 9));
    assert_ok(cy_post(world, cy_camera, .zoom = 3));
    assert_result(cy_post(world, Ping, 0), CY_TYPE_UNKNOWN);
    assert_int_equal(cy_world_settled_hash(world), hash);
    assert_int_not_equal(cy_world_hash(world), hash);
    run_steps(world, 2);
    assert_notes("cheat9@1 early1 early1");
    assert_near(cy_singleton(world, cy_camera)->zoom, 3, 0);
    cy_world_destroy(world);
}

TEST(drawing_interpolates_but_never_smears_a_teleport) {
    cy_world* world = world_of(&game);
    cy_actor actor = alarm_clock(world);
    cy_add(world, actor, cy_motion, .direction = {1, 0}, .speed = 1200);
    *cy_singleton(world, cy_camera) = (cy_camera){.zoom = 1, .target = actor};
    run_steps(world, 2);
    assert_near(cy_transform_at(world, actor, 0.25f).position.x, 12.5, 1e-4);
    assert_near(cy_camera_at(world, 0.25f).position.x, 12.5, 1e-4);
    assert_ok(cy_teleport(world, actor, cy_vec(500, 0)));
    assert_near(cy_transform_at(world, actor, 0.25f).position.x, 500, 0);
    cy_world_destroy(world);
}

TEST(the_camera_keeps_to_its_bounds) {
    cy_world* world = world_of(&game);
    cy_camera* camera = cy_singleton(world, cy_camera);
    *camera = (cy_camera){.zoom = 2, .target = alarm_clock(world), .bounds = {-10, 0, 1000, 100}};
    run_steps(world, 1);
    assert_near(cy_camera_view(world).x, -10, 0);
    assert_near(cy_camera_view(world).width, 320, 0);
    assert_near(camera->position.y, 50, 0);
    cy_world_destroy(world);
}

RUN_TESTS(cmocka_unit_test(phases_run_in_order_and_what_is_made_waits_a_step),
          cmocka_unit_test(stepping_inside_a_step_is_refused),
          cmocka_unit_test(timers_fire_on_the_exact_step_in_the_order_made),
          cmocka_unit_test(a_repeating_timer_does_not_drift_in_an_hour),
          cmocka_unit_test(a_quick_timer_fires_once_a_step_and_tasks_die_with_their_owner),
          cmocka_unit_test(time_can_be_slowed_and_frozen),
          cmocka_unit_test(a_tween_waits_eases_and_ends_exactly),
          cmocka_unit_test(events_arrive_at_once_in_the_order_of_subscribing),
          cmocka_unit_test(commands_wait_for_the_next_step),
          cmocka_unit_test(drawing_interpolates_but_never_smears_a_teleport),
          cmocka_unit_test(the_camera_keeps_to_its_bounds))
