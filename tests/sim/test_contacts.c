#include "sim/journal.h"

CY_STRUCT(Ear, (bool, fragile), (cy_vec2, normal), (float, depth));

CONTACT_HOOK(hear) {
    Ear* ear = data;
    note("%d%c%d", id_of(self), "+=-"[contact->state], id_of(contact->other));
    ear->normal = contact->normal;
    ear->depth = contact->depth;
    if (ear->fragile) {
        cy_destroy(world, self);
    }
}

CY_COMPONENT(Ear, .contact = hear);

static const cy_game game = {.types = {&Ear_type}};

static cy_actor add(cy_world* world, float x, float y, cy_collider collider) {
    cy_actor actor = cy_spawn_at(world, cy_vec(x, y));
    assert_non_null(cy_component_add(world, actor, &cy_collider_type, &collider));
    cy_add(world, actor, Ear, 0);
    return actor;
}

#define ADD(world, x, y, ...) add(world, x, y, (cy_collider){__VA_ARGS__})

static cy_vec2 place(const cy_world* world, cy_actor actor) {
    return cy_get(world, actor, cy_transform)->position;
}

static void launch(cy_world* world, cy_actor actor, float x, float y) { // in units for each 1/60 s
    cy_add(world, actor, cy_motion, .direction = {x, y}, .speed = 60);
}

TEST(enter_stay_and_exit_come_in_order_and_touching_counts) {
    cy_world* world = world_of(&game);
    cy_actor late = cy_spawn_at(world, cy_vec(10, 0));
    ADD(world, 0, 0, .radius = 5);
    cy_actor box = ADD(world, 20, 0, .size = {10, 10});
    cy_add(world, late, cy_collider, .radius = 5);
    cy_add(world, late, Ear, 0);
    run_steps(world, 2);
    assert_notes("1+2 2+1 1+3 3+1 1=2 2=1 1=3 3=1");
    assert_near(cy_get(world, box, Ear)->normal.x, -1, 0);
    cy_teleport(world, box, cy_vec(20.001f, 0));
    run_steps(world, 1);
    assert_notes("1=2 2=1 1-3 3-1");
    cy_world_destroy(world);
}

TEST(exit_reaches_only_a_survivor_that_had_enter) {
    cy_world* world = world_of(&game);
    cy_actor a = ADD(world, 0, 0, .radius = 5);
    cy_actor b = ADD(world, 0, 0, .radius = 5);
    run_steps(world, 1);
    cy_enable(world, a, false);
    run_steps(world, 2);
    cy_enable(world, a, true);
    run_steps(world, 1);
    cy_destroy(world, b);
    run_steps(world, 2);
    assert_notes("1+2 2+1 2-1 1+2 2+1 1-2");

    cy_get(world, a, Ear)->fragile = true;
    ADD(world, 0, 0, .radius = 5);
    ADD(world, 0, 0, .radius = 5);
    run_steps(world, 2);
    assert_notes("1+3 3+4 4+3 3=4 4=3");
    assert_ok(cy_scene_change(world, cy_scene_name(world)));
    run_steps(world, 1);
    assert_notes("");
    cy_world_destroy(world);
}

TEST(both_masks_must_agree) {
    cy_world* world = world_of(&game);
    ADD(world, 0, 0, .radius = 5, .layer = 1, .mask = 2 | 1u << 31);
    ADD(world, 0, 0, .radius = 5, .layer = 2, .mask = 4);
    ADD(world, 0, 0, .radius = 5, .layer = 1u << 31, .mask = 3);
    run_steps(world, 1);
    assert_notes("1+3 3+1");
    cy_world_destroy(world);
}

TEST(boxes_and_offsets_turn_with_their_actor) {
    cy_world* world = world_of(&game);
    cy_actor plank = ADD(world, 0, 0, .size = {100, 2}, .offset = {50, 0});
    ADD(world, 60, 60, .radius = 1);
    ADD(world, 60, 50, .size = {4, 4});
    ADD(world, 30, 31, .size = {4, 4});
    run_steps(world, 1);
    assert_notes("");
    cy_get(world, plank, cy_transform)->rotation = CY_PI / 4;
    run_steps(world, 1);
    assert_notes("1+2 2+1 1+4 4+1");
    cy_world_destroy(world);
}

TEST(solids_give_way_by_inverse_mass_and_triggers_do_not) {
    cy_world* world = world_of(&game);
    cy_actor light = ADD(world, 0, 0, .radius = 5, .solid = true);
    cy_actor heavy = ADD(world, 6, 0, .radius = 5, .solid = true, .mass = 3);
    cy_actor ghost = ADD(world, 3, 0, .radius = 5);
    cy_actor crate = ADD(world, 100, -8, .size = {10, 10}, .solid = true);
    cy_actor floor = ADD(world, 100, 0, .size = {50, 10}, .solid = true, .fixed = true);
    run_steps(world, 1);
    assert_near(place(world, light).x, -3, 1e-6);
    assert_near(place(world, heavy).x, 7, 1e-6);
    assert_near(place(world, ghost).x, 3, 0);
    assert_near(place(world, crate).y, -10, 0);
    assert_near(place(world, floor).y, 0, 0);
    assert_near(cy_get(world, crate, Ear)->depth, 2, 0);
    assert_near(cy_get(world, crate, Ear)->normal.y, 1, 0);
    cy_world_destroy(world);
}

static bool bullet_hits(int step_rate, float speed, cy_collider bullet, cy_collider wall) {
    cy_world* world = world_of(&(cy_game){.step_rate = step_rate, .types = {&Ear_type}});
    cy_actor shot = add(world, 0, 0, bullet);
    cy_get(world, shot, Ear)->fragile = true;
    cy_add(world, shot, cy_motion, .direction = {1, 0}, .speed = speed);
    cy_get(world, add(world, 125, 0.5f, wall), cy_transform)->rotation = 0.1f;
    run_steps(world, step_rate / 10);
    bool hit = !cy_is_alive(world, shot);
    cy_world_destroy(world);
    return hit;
}

TEST(a_fast_bullet_misses_at_a_large_step_hits_at_a_small_one_and_always_hits_when_swept) {
    const cy_collider bullets[] = {{.radius = 1}, {.size = {2, 1}}};
    const cy_collider walls[] = {{.radius = 2}, {.size = {2, 50}}};
    for (int i = 0; i < 4; i++) {
        cy_collider bullet = bullets[i / 2];
        assert_false(bullet_hits(60, 3000, bullet, walls[i % 2]));
        assert_true(bullet_hits(1000, 3000, bullet, walls[i % 2]));
        bullet.swept = true;
        for (int power = 0; power < 10; power++) {
            assert_true(bullet_hits(60, 3000 * powf(10, (float)power), bullet, walls[i % 2]));
        }
        assert_false(bullet_hits(60, -3000, bullet, walls[i % 2]));
    }
}

TEST(a_swept_collider_meets_what_crosses_it_but_not_what_was_there_at_another_time) {
    cy_world* world = world_of(&game);
    launch(world, ADD(world, -100, 0, .radius = 1, .swept = true), 200, 0);
    launch(world, ADD(world, 0, -100, .radius = 1), 0, 200);
    launch(world, ADD(world, 50, -20, .radius = 1), 0, 200);
    run_steps(world, 2);
    assert_notes("1+2 2+1 1-2 2-1");
    cy_world_destroy(world);
}

TEST(a_swept_solid_stops_at_the_first_wall_and_hides_what_is_behind) {
    cy_world* world = world_of(&game);
    ADD(world, 200, 0, .size = {2, 500}, .solid = true, .fixed = true);
    ADD(world, 150, 15, .radius = 10);
    ADD(world, 100, 0, .size = {2, 500}, .solid = true, .fixed = true);
    cy_actor ball = ADD(world, 0, 0, .radius = 4, .solid = true, .swept = true);
    launch(world, ball, 1000, 100);
    run_steps(world, 1);
    assert_notes("3+4 4+3");
    assert_near(place(world, ball).x, 95, 1e-3);
    assert_near(place(world, ball).y, 100, 1e-3);
    assert_near(cy_get(world, ball, Ear)->normal.x, 1, 0);
    cy_world_destroy(world);
}

TEST(a_swept_solid_slides_over_joins_and_never_leaves_a_closed_room) {
    cy_world* world = world_of(&game);
    for (int i = 0; i < 10; i++) {
        ADD(world, 16.0f * (float)i, 16, .size = {16, 16}, .solid = true, .fixed = true, .layer = 2,
            .mask = 1);
    }
    cy_actor crate = ADD(world, 0, 0, .size = {16, 16}, .solid = true, .swept = true);
    launch(world, crate, 13, 5);
    run_steps(world, 10);
    assert_near(place(world, crate).x, 130, 0.01);
    assert_near(place(world, crate).y, 0, 0.01);
    cy_world_destroy(world);

    world = world_of(&game);
    for (int side = 0; side < 3; side++) {
        cy_vec2 at = cy_vec_rotate(cy_vec(100, 0), (float)side * CY_TAU / 3);
        cy_actor wall = ADD(world, at.x, at.y, .size = {1, 400}, .solid = true, .fixed = true, .mask = 2);
        cy_get(world, wall, cy_transform)->rotation = (float)side * CY_TAU / 3;
    }
    cy_actor ball = ADD(world, 0, 0, .radius = 2, .solid = true, .swept = true, .layer = 2);
    launch(world, ball, 0, 0);
    for (int step = 0; step < 20000; step++) {
        float speed = powf(10, cy_random_range(world, "throw", 0, 5));
        float angle = cy_random_range(world, "throw", 0, CY_TAU);
        cy_get(world, ball, cy_motion)->direction = cy_vec_rotate(cy_vec(speed, 0), angle);
        run_steps(world, 1);
        take_notes();
        for (int side = 0; side < 3; side++) {
            assert_true(cy_vec_rotate(place(world, ball), (float)-side * CY_TAU / 3).x < 98);
        }
    }
    cy_world_destroy(world);
}

TEST(what_is_not_finite_touches_nothing) {
    cy_world* world = world_of(&game);
    ADD(world, 0, 0, .radius = 5, .swept = true);
    ADD(world, NAN, 0, .radius = 5);
    ADD(world, 0, INFINITY, .size = {5, 5});
    ADD(world, 0, 0, .size = {NAN, 5});
    ADD(world, 0, 0, .radius = 1e30f);
    run_steps(world, 1);
    assert_notes("1+5 5+1");
    assert_int_equal(cy_query_point(world, cy_vec(0, 0), 0, NULL, 0), 2);
    assert_int_equal(cy_query_point(world, cy_vec(NAN, 0), 0, NULL, 0), 0);
    cy_world_destroy(world);
}

TEST(queries_give_the_oldest_first) {
    cy_world* world = world_of(&game);
    cy_actor oldest = cy_spawn_at(world, cy_vec(20, 0));
    cy_actor box = ADD(world, 10, 0, .size = {4, 4}, .layer = 2);
    cy_actor ball = ADD(world, 0, 0, .radius = 2);
    cy_add(world, oldest, cy_collider, .radius = 2);
    cy_actor found[3] = {0};
    assert_int_equal(cy_query_circle(world, cy_vec(10, 0), 8, 0, found, 2), 3);
    assert_memory_equal(found, ((cy_actor[]){oldest, box, 0}), sizeof found);
    assert_int_equal(cy_query_point(world, cy_vec(12, 2), 0, found, 3), 1);
    assert_int_equal(cy_query_point(world, cy_vec(12, 2), 1, found, 3), 0);
    assert_int_equal(cy_query_box(world, cy_vec(10, 0), cy_vec(1, 30), 0, 0, found, 3), 1);
    assert_int_equal(cy_query_box(world, cy_vec(10, 0), cy_vec(1, 30), CY_PI / 2, 0, found, 3), 3);

    cy_ray_hit hit = cy_query_ray(world, cy_vec(-12, 0), cy_vec(88, 0), 0);
    assert_int_equal(hit.actor, ball);
    assert_near(hit.point.x, -2, 1e-6);
    assert_near(hit.normal.x, -1, 1e-6);
    assert_near(hit.fraction, 0.1, 1e-6);
    assert_near(cy_query_ray(world, cy_vec(11, 9), cy_vec(11, -9), 0).normal.y, 1, 0);
    assert_int_equal(cy_query_ray(world, cy_vec(-12, 0), cy_vec(-3, 0), 0).actor, 0);
    assert_near(cy_query_ray(world, cy_vec(0, 0), cy_vec(50, 0), 0).fraction, 0, 0);
    cy_enable(world, ball, false);
    assert_int_equal(cy_query_ray(world, cy_vec(-12, 0), cy_vec(88, 0), 0).actor, box);
    cy_world_destroy(world);
}

RUN_TESTS(
    cmocka_unit_test(enter_stay_and_exit_come_in_order_and_touching_counts),
    cmocka_unit_test(exit_reaches_only_a_survivor_that_had_enter), cmocka_unit_test(both_masks_must_agree),
    cmocka_unit_test(boxes_and_offsets_turn_with_their_actor),
    cmocka_unit_test(solids_give_way_by_inverse_mass_and_triggers_do_not),
    cmocka_unit_test(a_fast_bullet_misses_at_a_large_step_hits_at_a_small_one_and_always_hits_when_swept),
    cmocka_unit_test(a_swept_collider_meets_what_crosses_it_but_not_what_was_there_at_another_time),
    cmocka_unit_test(a_swept_solid_stops_at_the_first_wall_and_hides_what_is_behind),
    cmocka_unit_test(a_swept_solid_slides_over_joins_and_never_leaves_a_closed_room),
    cmocka_unit_test(what_is_not_finite_touches_nothing), cmocka_unit_test(queries_give_the_oldest_first))
