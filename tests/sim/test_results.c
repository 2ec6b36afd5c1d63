// Results where two features meet: sweeps and what moves them, tweens and each other, restores, and what
// tells worlds apart.
#include "base/array.h"
#include "sim/journal.h"

CY_STRUCT(Shot, (int, hits));
CY_STRUCT(Rally, (int, left), (int64_t, ended));
CY_STRUCT(Shove, (cy_actor, actor));
CY_STRUCT(Plan, (cy_actor, moved_by_scene));

static void shove(cy_world* world, cy_actor actor) {
    cy_get(world, actor, cy_transform)->position.y += 500;
}

static cy_task glide(cy_world* world, cy_actor actor, const char* field, float to, double seconds) {
    return cy_tween_start(world, &(cy_tween_def){actor, &cy_transform_type, field, .to = to,
                                                 .to_vec2 = {to, to}, .seconds = seconds, .tag = 1});
}

CONTACT_HOOK(count_hit) {
    ((Shot*)data)->hits += contact->state == CY_ENTER;
}

TIMER_HOOK(shove_self) {
    if (tag == 0) {
        shove(world, self);
    }
}

TIMER_HOOK(return_ball) {
    Rally* rally = data;
    rally->ended = cy_steps(world);
    if (tag && --rally->left) {
        glide(world, self, "rotation", (float)rally->left, 0.035);
    }
}

static void apply_shove(cy_world* world, const void* data) {
    shove(world, ((const Shove*)data)->actor);
}

static void update_scene(cy_world* world) {
    Plan* plan = cy_singleton(world, Plan);
    if (plan->moved_by_scene) {
        shove(world, plan->moved_by_scene);
        plan->moved_by_scene = 0;
    }
}

CY_COMPONENT(Shot, .contact = count_hit, .timer = shove_self);
CY_COMPONENT(Rally, .timer = return_ball);
CY_COMMAND(Shove, .apply = apply_shove);
CY_SINGLETON(Plan, .phase = CY_PHASE_UPDATE);

static const cy_scene scene = {.name = "scene", .update = update_scene};
static const cy_game game = {
    .name = "results", .types = {&Shot_type, &Rally_type, &Shove_type, &Plan_type}, .scenes = {&scene}};

typedef enum mover {
    BY_TWEEN,
    BY_TIMER,
    BY_SCENE,
    BY_COMMAND,
    BY_HAND,
    BY_PARENT,
    BY_TELEPORT,
} mover;

// One of a shot and a thin gate goes right past the other. After each step the world is swapped for a copy.
static int hits_when_moved(mover how, bool gate_moves) {
    cy_world* world = world_of(&game);
    cy_actor shot = cy_spawn_at(world, cy_vec(0, gate_moves ? 271 : 0));
    cy_actor gate = cy_spawn_at(world, cy_vec(0, gate_moves ? 0 : 271));
    cy_add(world, shot, cy_collider, .radius = 0.5f, .swept = true);
    cy_add(world, gate, cy_collider, .size = {40, 1});
    cy_add(world, shot, Shot, 0);
    cy_add(world, gate, Shot, 0);
    cy_actor moved = gate_moves ? gate : shot;
    run_steps(world, 2);
    if (how == BY_PARENT) {
        moved = cy_add(world, moved, cy_parent, .actor = cy_spawn_at(world, cy_vec(0, 0)))->actor;
    }
    if (how == BY_TWEEN || how == BY_PARENT) {
        glide(world, moved, "position.y", 500, 0.05);
    } else if (how == BY_TIMER) {
        cy_timer_start(world, &(cy_timer_def){{moved}, .seconds = 0.02});
    } else if (how == BY_SCENE) {
        cy_singleton(world, Plan)->moved_by_scene = moved;
    } else if (how == BY_COMMAND) {
        cy_post(world, Shove, moved);
    } else if (how == BY_HAND) {
        shove(world, moved);
    } else {
        cy_teleport(world, moved, cy_vec(0, 500));
    }
    for (int step = 0; step < 8; step++) {
        run_steps(world, 1);
        cy_world* copy = cy_world_clone(world, NULL);
        cy_world_destroy(world);
        world = copy;
    }
    int hits = cy_get(world, shot, Shot)->hits;
    cy_world_destroy(world);
    return hits;
}

TEST(a_swept_collider_hits_what_it_crosses_however_either_was_moved) {
    for (mover how = BY_TWEEN; how <= BY_TELEPORT; how++) {
        assert_int_equal(hits_when_moved(how, false), how != BY_TELEPORT);
        assert_int_equal(hits_when_moved(how, true), how != BY_TELEPORT);
    }
}

TEST(a_newer_tween_takes_over_what_it_moves) {
    cy_world* world = world_of(&game);
    cy_actor lift = cy_spawn_at(world, cy_vec(0, 0));
    cy_task older = glide(world, lift, "position.x", 90, 2);
    cy_task other = glide(world, lift, "rotation", 1, 2);
    run_steps(world, 20);
    glide(world, lift, "position", -5, 0.1);
    run_steps(world, 10);
    assert_true(!cy_is_running(world, older) && cy_is_running(world, other));
    run_steps(world, 200);
    assert_near(cy_position(world, lift).x, -5, 0);
    cy_world_destroy(world);
}

TEST(tweens_that_follow_each_other_keep_time) {
    cy_world* world = world_of(&game);
    cy_actor ball = cy_spawn_at(world, cy_vec(0, 0));
    cy_add(world, ball, Rally, .left = 100);
    glide(world, ball, "rotation", 1, 0.035);
    run_steps(world, 400);
    assert_int_equal(cy_get(world, ball, Rally)->ended, 210);
    cy_world_destroy(world);
}

TEST(the_camera_outlives_a_target_that_is_not_finite) {
    const float places[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < 2 * CY_COUNT(places); i++) {
        cy_world* world = world_of(&game);
        cy_actor star = cy_spawn_at(world, cy_vec(7, places[i / 2]));
        cy_camera* camera = cy_singleton(world, cy_camera);
        camera->target = star;
        camera->lag = i % 2 ? 0.05f : 0;
        run_steps(world, 2);
        assert_true(isfinite(camera->position.y));
        cy_get(world, star, cy_transform)->position.y = 30;
        run_steps(world, 120);
        assert_near(camera->position.y, 30, 0.01);
        cy_world_destroy(world);
    }
}

TEST(a_restore_has_the_snapshots_commands_and_no_others) {
    cy_world* world = world_of(&game);
    cy_actor early = cy_spawn_at(world, cy_vec(0, 0));
    cy_actor late = cy_spawn_at(world, cy_vec(0, 0));
    cy_post(world, Shove, early);
    cy_snapshot* snapshot = cy_snapshot_create(world);
    run_steps(world, 1);
    cy_post(world, Shove, late);
    assert_ok(cy_world_restore(world, snapshot));
    run_steps(world, 1);
    assert_true(cy_position(world, early).y == 500 && cy_position(world, late).y == 0);
    cy_snapshot_destroy(snapshot);
    cy_world_destroy(world);
}

#define with_params(...) cy_world_create(&(cy_world_def){.game = &game, .params = {__VA_ARGS__}}, NULL)

TEST(parameters_tell_worlds_apart_and_go_with_a_snapshot) {
    cy_world* mild = with_params({"heat", "mild"}, {"map", "a.txt", .is_path = true});
    cy_world* same =
        with_params({"skin", "red", .view_only = true}, {"map", "b.txt", .is_path = true}, {"heat", "mild"});
    cy_world* hot = with_params({"heat", "hot"}, {"map", "a.txt", .is_path = true});
    cy_error error;
    assert_ok(cy_world_compare(mild, same, NULL));
    assert_result(cy_world_compare(mild, hot, &error), CY_DIVERGED);
    assert_contains(error.message, "the parameter \"heat\" is hot, not mild");
    cy_snapshot* snapshot = cy_snapshot_create(hot);
    cy_world_destroy(hot);
    assert_ok(cy_world_restore(mild, snapshot));
    cy_snapshot_destroy(snapshot);
    assert_string_equal(cy_param(cy_world_catalog(mild), "heat"), "hot");
    cy_world_destroy(mild);
    cy_world_destroy(same);
}

TEST(the_dump_has_all_that_the_hash_has) {
    cy_world* world = with_params({"heat", "mild"});
    cy_actor shot = cy_spawn_at(world, cy_vec(3, 4));
    cy_add(world, shot, cy_collider, .radius = 1, .swept = true);
    cy_add(world, cy_spawn_at(world, cy_vec(3, 4)), cy_collider, .radius = 1);
    cy_random(world, "weather");
    cy_timer_start(world, &(cy_timer_def){.seconds = 1, .tag = 77});
    glide(world, shot, "rotation", 2.5f, 1);
    cy_play_burst(world, "dust", cy_vec(0, 0), 41);
    run_steps(world, 1);
    cy_post(world, Shove, shot);
    char* dump = cy_world_dump(world);
    const char* const parts[] = {"\"heat\": \"mild\"",
                                 "\"weather\"",
                                 "\"tag\":77",
                                 "\"to\":{\"x\":2.5",
                                 "\"value\":41",
                                 "\"older\":1",
                                 "{\"Shove\":{",
                                 "\"swept_from\":{\"x\":3",
                                 "\"move\":[0,0]",
                                 "\"frozen\"",
                                 "\"cy_collider\": [1,2]"};
    for (size_t i = 0; i < CY_COUNT(parts); i++) {
        assert_contains(dump, parts[i]);
    }
    cy_free(NULL, dump);
    cy_world_destroy(world);
}

TEST(repeats_of_a_sound_give_way_to_another_wherever_it_comes) {
    for (int place = 0; place <= 200; place += 50) {
        cy_world* world = world_of(&game);
        for (int i = 0; i <= 200; i++) {
            cy_play_sound(world, i == place ? "gong" : "tick");
        }
        size_t count;
        const cy_cue* cues = cy_world_cues(world, &count);
        size_t gongs = 0;
        for (size_t i = 0; i < count; i++) {
            gongs += cues[i].sound == cy_id_of("gong");
        }
        assert_int_equal(gongs, 1);
        cy_world_destroy(world);
    }
}

RUN_TESTS(cmocka_unit_test(a_swept_collider_hits_what_it_crosses_however_either_was_moved),
          cmocka_unit_test(a_newer_tween_takes_over_what_it_moves),
          cmocka_unit_test(tweens_that_follow_each_other_keep_time),
          cmocka_unit_test(the_camera_outlives_a_target_that_is_not_finite),
          cmocka_unit_test(a_restore_has_the_snapshots_commands_and_no_others),
          cmocka_unit_test(parameters_tell_worlds_apart_and_go_with_a_snapshot),
          cmocka_unit_test(the_dump_has_all_that_the_hash_has),
          cmocka_unit_test(repeats_of_a_sound_give_way_to_another_wherever_it_comes))
