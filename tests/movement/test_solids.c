// Solid colliders against each other, tiles and platforms.
#include "course.h"
#include "sim/contact/shape.h"

static const char room[] = "####################\n"
                           "#..................#\n"
                           "#..................#\n"
                           "#.........#........#\n"
                           "#.........#........#\n"
                           "#..................#\n"
                           "#..---.............#\n"
                           "#..................#\n"
                           "#....../#\\....12#..#\n"
                           "####################\n";

static void idle(const course* run, int steps) {
    steer(run, steps, 0, false);
}

static double overlap_of(const course* run, cy_actor a, cy_actor b) {
    cy_figure first = cy_figure_of(cy_get(run->world, a, cy_collider), cy_get(run->world, a, cy_transform));
    cy_figure second = cy_figure_of(cy_get(run->world, b, cy_collider), cy_get(run->world, b, cy_transform));
    cy_meeting meeting;
    return cy_figures_overlap(&first, &second, &meeting) ? meeting.depth : 0;
}

static bool is_in_tiles(const course* run, cy_actor actor) {
    const cy_collider* collider = cy_get(run->world, actor, cy_collider);
    const cy_transform* transform = cy_get(run->world, actor, cy_transform);
    cy_vec2 at = cy_vec_add(transform->position, collider->offset);
    return cy_query_cast(run->world, &(cy_cast_def){at, at, collider->radius - 0.03f,
                                                    cy_vec_sub(collider->size, cy_vec(0.06f, 0.06f)),
                                                    transform->rotation, .mask = 1u << 31, .tiles = true})
        .actor;
}

TEST(a_crowd_stays_behind_a_thin_wall_and_out_of_each_other_at_any_speed) {
    for (int power = 0; power < 4; power++) {
        course run = course_of(".\n");
        cy_actor wall = SOLID_AT(&run, 300, 0, .size = {1, 1e6f}, .fixed = true);
        cy_actor crowd[100];
        for (int i = 0; i < 100; i++) {
            crowd[i] = SOLID_AT(&run, (float)(100 + i % 10 * 14), floorf((float)i / 10) * 14 - 63,
                                .radius = i % 7 ? 6 : 0, .size = {10, 10}, .mass = (float)(1 + i % 3 * 20));
        }
        for (int step = 0; step < 200; step++) {
            for (int i = 0; i < 100; i++) {
                cy_vec2 way = cy_vec_normalize(cy_vec_sub(cy_vec(400, 0), place_of(&run, crowd[i])));
                drive(&run, crowd[i], 4 * powf(5, (float)power) * way.x, 4 * powf(5, (float)power) * way.y);
            }
            idle(&run, 1);
            for (int i = 0; i < 100; i++) {
                assert_true(place_of(&run, crowd[i]).x < 300 && overlap_of(&run, crowd[i], wall) < 0.03);
                for (int other = 0; other < i; other++) {
                    assert_true(overlap_of(&run, crowd[i], crowd[other]) < 0.05);
                }
            }
        }
        for (int i = 0; i < 100; i++) {
            assert_true(cy_vec_length(cy_vec_sub(place_of(&run, crowd[i]), cy_vec(300, 0))) < 170);
        }
        cy_world_destroy(run.world);
    }
}

TEST(stacks_keep_their_height_in_any_order_and_with_any_masses) {
    for (int variant = 0; variant < 8; variant++) {
        course run = course_of(variant & 4 ? "###\n" : "...\n");
        if (!(variant & 4)) {
            SOLID_AT(&run, 24, 8, .size = {48, 16}, .fixed = true);
        }
        cy_actor top = 0;
        for (int i = 0; i < 100; i++) {
            float level = (float)(variant & 1 ? 99 - i : i);
            cy_actor box = SOLID_AT(&run, 24, -9 - 17 * level, .size = {16, 16},
                                    .radius = variant == 6 ? 8 : 0, .mass = variant & 2 ? 1 + 10 * level : 1);
            drive(&run, box, 0, 2);
            top = level == 99 ? box : top;
        }
        idle(&run, 300);
        assert_near(place_of(&run, top).y, 8 - 1600, 0.5);
        assert_near(place_of(&run, top).x, 24, 0);
        cy_world_destroy(run.world);
    }
}

TEST(a_row_is_pushed_at_the_speed_that_its_masses_give) {
    for (int heavy = 0; heavy < 2; heavy++) {
        course run = course_of(".\n");
        cy_actor last = 0;
        for (int i = 1; i <= 3; i++) {
            last = SOLID_AT(&run, 10.0f * (float)i, 0, .size = {10, 10});
        }
        cy_actor pusher = SOLID_AT(&run, 0, 0, .size = {10, 10}, .mass = heavy ? 97 : 1);
        drive(&run, pusher, 2, 0);
        idle(&run, 50);
        assert_near(place_of(&run, pusher).x, heavy ? 97 : 25, 0.5);
        assert_near(place_of(&run, last).x - place_of(&run, pusher).x, 30, 0.05);
        cy_world_destroy(run.world);
    }
}

TEST(two_that_meet_head_on_stop_each_other_at_any_speed_and_hear_of_it) {
    for (int power = 0; power < 12; power++) {
        course run = course_of(".\n");
        float speed = 50 * powf(4, floorf((float)power / 2));
        cy_actor left = SOLID_AT(&run, -40, 0, .radius = power & 1 ? 1 : 0, .size = {2, 2});
        cy_actor right = SOLID_AT(&run, 40, 0, .radius = 1);
        cy_add(run.world, left, Ear, 0);
        drive(&run, left, speed, 0);
        drive(&run, right, -speed, 0);
        idle(&run, 3);
        assert_near(place_of(&run, left).x, -1, 0.02);
        assert_near(place_of(&run, right).x, 1, 0.02);
        assert_memory_equal(cy_get(run.world, left, Ear)->heard, ((int[]){1, 2, 0}), 3 * sizeof(int));
        cy_world_destroy(run.world);
    }
}

TEST(what_is_thrown_at_a_wall_pushes_nothing_behind_it) {
    course run = course_of(room);
    cy_actor ball = SOLID_AT(&run, 40, 60, .radius = 4, .mass = 100);
    cy_actor crate = SOLID_AT(&run, 100, 60, .size = {8, 8});
    cy_actor hidden = SOLID_AT(&run, 190, 60, .size = {8, 8});
    drive(&run, ball, 5000, 0);
    idle(&run, 2);
    assert_near(place_of(&run, crate).x, 156, 0.02);
    assert_near(place_of(&run, ball).x, 148, 0.02);
    assert_near(place_of(&run, hidden).x, 190, 0);
    cy_world_destroy(run.world);
}

TEST(a_tween_a_write_and_a_parent_are_all_stopped_and_a_teleport_is_not) {
    course run = course_of(room);
    cy_actor tweened = SOLID_AT(&run, 40, 54, .radius = 4);
    cy_actor written = SOLID_AT(&run, 40, 64, .radius = 4);
    cy_actor cart = cy_spawn_at(run.world, cy_vec(40, 74));
    cy_actor bumper = SOLID_AT(&run, 0, 0, .radius = 4);
    cy_add(run.world, bumper, cy_parent, cart, .offset = {20, 0});
    idle(&run, 1);
    cy_tween_start(run.world,
                   &(cy_tween_def){tweened, &cy_transform_type, "position.x", .to = 290, .seconds = 0.05});
    drive(&run, cart, 70, 0);
    cy_get(run.world, written, cy_transform)->position.x = 250;
    for (int step = 0; step < 5; step++) {
        idle(&run, 1);
        assert_true(place_of(&run, tweened).x < 156.01f && place_of(&run, bumper).x < 156.01f);
    }
    assert_near(place_of(&run, tweened).x, 156, 0.01);
    assert_near(place_of(&run, written).x, 156, 0.01);
    assert_near(place_of(&run, cart).x, 136, 0.01);
    cy_teleport(run.world, written, cy_vec(250, 64));
    cy_enable(run.world, tweened, false);
    cy_get(run.world, tweened, cy_transform)->position.x = 200;
    cy_enable(run.world, tweened, true);
    idle(&run, 1);
    assert_near(place_of(&run, written).x, 250, 0);
    assert_near(place_of(&run, tweened).x, 200, 0);
    cy_world_destroy(run.world);
}

TEST(a_wall_that_moves_shoves_a_whole_row_and_crushes_nothing_into_tiles) {
    for (int by_tween = 0; by_tween < 2; by_tween++) {
        course run = course_of(room);
        cy_actor piston = SOLID_AT(&run, 30, 64, .size = {10, 30}, .fixed = true);
        cy_actor crates[4];
        for (int i = 0; i < 4; i++) {
            crates[i] = SOLID_AT(&run, (float)(90 - 12 * i), 64, .size = {10, 10}, .mass = 1000);
        }
        idle(&run, 1);
        if (by_tween) {
            cy_tween_start(run.world, &(cy_tween_def){piston, &cy_transform_type, "position.x", .to = 100,
                                                      .seconds = 0.01});
        } else {
            drive(&run, piston, 70, 0);
        }
        idle(&run, 1);
        for (int i = 0; i < 4; i++) {
            assert_near(place_of(&run, crates[i]).x, 140 - 10 * i, 0.02);
        }
        drive(&run, piston, 1, 0);
        for (int step = 0; step < 55; step++) {
            idle(&run, 1);
            for (int i = 0; i < 4; i++) {
                assert_true(place_of(&run, crates[i]).x < 160 && !is_in_tiles(&run, crates[i]));
            }
        }
        cy_world_destroy(run.world);
    }
}

TEST(what_starts_in_a_wall_comes_out_by_the_nearest_way) {
    course run = course_of(".......\n.#####.\n.#####.\n.#####.\n.#####.\n.#####.\n.......\n");
    cy_actor deep = SOLID_AT(&run, 74, 56, .radius = 4);
    cy_actor covered = SOLID_AT(&run, 40, 6, .size = {8, 8});
    for (int i = 0; i < 25; i++) {
        SOLID_AT(&run, (float)(200 + i % 5 * 16), floorf((float)i / 5) * 16, .size = {16, 16}, .fixed = true);
    }
    cy_actor among_boxes = SOLID_AT(&run, 232, 45, .size = {6, 6});
    idle(&run, 1);
    assert_near(place_of(&run, deep).x, 100, 0.01);
    assert_near(place_of(&run, among_boxes).y, 75, 0.01);
    cy_tilemap_set(run.world, run.layer, 2, 0, SOLID);
    idle(&run, 1);
    assert_near(place_of(&run, covered).y, -4, 0.01);
    cy_world_destroy(run.world);
}

TEST(slopes_ledges_platforms_and_walled_sides_stop_colliders) {
    course run = course_of(room);
    cy_actor ball = SOLID_AT(&run, 122, 100, .radius = 4);
    cy_actor on_ledge = SOLID_AT(&run, 70, 120, .size = {8, 8});
    cy_actor bat = SOLID_AT(&run, 40, 30, .radius = 4, .over_tiles = true);
    cy_actor lift = cy_spawn_at(run.world, cy_vec(200, 100));
    cy_add(run.world, lift, cy_platform, .width = 30, .velocity = {30, -60});
    cy_actor cargo = SOLID_AT(&run, 200, 90, .radius = 4);
    drive(&run, ball, 0, 3);
    drive(&run, bat, 0, 10);
    drive(&run, cargo, 0, 50);
    drive(&run, on_ledge, 0, -50);
    idle(&run, 1);
    drive(&run, on_ledge, 0, 500);
    idle(&run, 39);
    assert_near(place_of(&run, ball).y, 140, 0.01);
    assert_near(place_of(&run, ball).x, 109.5, 1);
    assert_near(place_of(&run, on_ledge).y, 92, 0.01);
    assert_near(place_of(&run, bat).y, 430, 0.01);
    assert_near(place_of(&run, cargo).y, 56, 0.01);
    assert_near(place_of(&run, cargo).x, 219.5, 0.01);
    cy_get(run.world, run.layer, cy_tilemap)->walled = true;
    cy_teleport(run.world, ball, cy_vec(100, -500));
    drive(&run, ball, 1000, 0);
    idle(&run, 1);
    assert_near(place_of(&run, ball).x, 316, 0.01);
    cy_world_destroy(run.world);
}

TEST(a_solid_slides_along_tiles_and_hears_of_them_only_if_it_asks) {
    course run = course_of(room);
    cy_actor ball = SOLID_AT(&run, 30, 30, .radius = 4, .hears_tiles = true);
    cy_actor box = SOLID_AT(&run, 290, 20, .size = {8, 8}, .mask = 2);
    cy_add(run.world, ball, Ear, 0);
    cy_add(run.world, box, Ear, 0);
    drive(&run, ball, 7, -20);
    drive(&run, box, -7, -20);
    idle(&run, 30);
    assert_near(place_of(&run, ball).x, 240, 0.01);
    assert_near(place_of(&run, box).x, 80, 0.01);
    const Ear* ear = cy_get(run.world, ball, Ear);
    assert_memory_equal(ear->heard, ((int[]){1, 29, 0}), sizeof ear->heard);
    assert_int_equal(ear->other, run.layer);
    assert_near(ear->normal.y, -1, 0);
    assert_int_equal(cy_get(run.world, box, Ear)->heard[CY_ENTER], 0);
    cy_world_destroy(run.world);
}

static size_t heap_memory(int count, float spread) {
    course run = course_of(".\n");
    for (int i = 0; i < count; i++) {
        float x = cy_random_range(run.world, "x", 0, spread);
        SOLID_AT(&run, x, cy_random_range(run.world, "y", 0, spread), .radius = 6);
    }
    idle(&run, 100);
    size_t most_at_a_point = 0;
    for (cy_cursor each = cy_all(run.world, cy_collider); cy_next(&each);) {
        size_t here = cy_query_point(run.world, place_of(&run, each.actor), 0, NULL, 0);
        most_at_a_point = here > most_at_a_point ? here : most_at_a_point;
    }
    assert_in_range(most_at_a_point, 1, spread > 0 ? 8 : 1);
    size_t bytes = cy_world_measure(run.world).live_bytes;
    cy_world_destroy(run.world);
    return bytes;
}

TEST(a_heap_spreads_out_and_its_memory_grows_with_its_size) {
    assert_true(heap_memory(3000, 0) < 15 * heap_memory(300, 0));
    assert_true(heap_memory(3000, 50) < 15 * heap_memory(300, 50));
}

static void add_any_solid(const course* run, int i) {
    cy_actor actor = SOLID_AT(run, (float)(24 + i % 18 * 16), i < 18 ? 24 : 40, .radius = i % 3 ? 0 : 5,
                              .size = {9, 7}, .mass = (float)(i % 5));
    if (i % 3 == 1) {
        cy_get(run->world, actor, cy_transform)->rotation = (float)i;
    } else if (i % 3 == 2) {
        cy_get(run->world, actor, cy_collider)->offset.y = -3.5f;
        cy_add(run->world, actor, cy_body, .size = {9, 7}, .gravity = 900);
    }
    drive(run, actor, 0, 0);
}

static void shake(const course* run) {
    for (cy_cursor each = cy_all(run->world, cy_motion); cy_next(&each);) {
        if (cy_random_int(run->world, "shake", 0, 9) == 0) {
            float speed = powf(10, cy_random_range(run->world, "shake", -2, 3));
            ((cy_motion*)each.data)->direction =
                cy_vec_rotate(cy_vec(speed, 0), cy_random_range(run->world, "shake", 0, CY_TAU));
        }
    }
    idle(run, 1);
}

TEST(however_a_full_room_is_shaken_nothing_ends_inside_anything_and_a_copy_agrees) {
    course run = course_of(room);
    cy_actor plank = SOLID_AT(&run, 230, 80, .size = {60, 1}, .fixed = true);
    cy_get(run.world, plank, cy_transform)->rotation = 0.4f;
    for (int i = 0; i < 36; i++) {
        add_any_solid(&run, i);
    }
    for (int step = 0; step < 3000; step++) {
        course copy = {step % 50 ? NULL : cy_world_clone(run.world, NULL)};
        shake(&run);
        if (copy.world) {
            shake(&copy);
            assert_int_equal(cy_world_hash(copy.world), cy_world_hash(run.world));
            cy_world_destroy(copy.world);
        }
        for (cy_cursor each = cy_all(run.world, cy_motion); cy_next(&each);) {
            cy_vec2 at = place_of(&run, each.actor);
            assert_true(at.x > 16 && at.x < 304 && at.y > 16 && at.y < 144.1f);
            assert_false(is_in_tiles(&run, each.actor));
            for (cy_cursor other = cy_all(run.world, cy_collider);
                 cy_next(&other) && other.actor < each.actor;) {
                assert_near(overlap_of(&run, each.actor, other.actor), 0, 0.05);
            }
        }
    }
    cy_world_destroy(run.world);
}

RUN_TESTS(cmocka_unit_test(a_crowd_stays_behind_a_thin_wall_and_out_of_each_other_at_any_speed),
          cmocka_unit_test(stacks_keep_their_height_in_any_order_and_with_any_masses),
          cmocka_unit_test(a_row_is_pushed_at_the_speed_that_its_masses_give),
          cmocka_unit_test(two_that_meet_head_on_stop_each_other_at_any_speed_and_hear_of_it),
          cmocka_unit_test(what_is_thrown_at_a_wall_pushes_nothing_behind_it),
          cmocka_unit_test(a_tween_a_write_and_a_parent_are_all_stopped_and_a_teleport_is_not),
          cmocka_unit_test(a_wall_that_moves_shoves_a_whole_row_and_crushes_nothing_into_tiles),
          cmocka_unit_test(what_starts_in_a_wall_comes_out_by_the_nearest_way),
          cmocka_unit_test(slopes_ledges_platforms_and_walled_sides_stop_colliders),
          cmocka_unit_test(a_solid_slides_along_tiles_and_hears_of_them_only_if_it_asks),
          cmocka_unit_test(a_heap_spreads_out_and_its_memory_grows_with_its_size),
          cmocka_unit_test(however_a_full_room_is_shaken_nothing_ends_inside_anything_and_a_copy_agrees))
