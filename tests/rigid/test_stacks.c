// Great weights, sleep, and the same bits however a world is run.
#include <coyote/portable.h>

#include "sim/contact/contacts.h"
#include "yard.h"

TEST(a_pyramid_of_sixty_rows_stands_for_a_minute_awake) {
    open_yard();
    cy_singleton(yard, cy_physics)->sleep_speed = 0;
    add_floor();
    cy_actor top = add_pyramid(60, 32);
    steps(3600);
    assert_near(at(top).y, -59.5 * 32, 0.005 * 60 * 32);
    assert_near(at(top).x, 0, 0.005 * 60 * 32);
}

TEST(a_box_bears_a_hundred_times_its_mass) {
    open_yard();
    add_floor();
    cy_actor light = add_box(0, -16, 32, 32), heavy = add_box(0, -48, 32, 32);
    rigid(heavy)->density = 100;
    steps(300);
    assert_near(at(heavy).y, -48, 0.05 * 64);
    assert_near(at(light).x, 0, 1);
    assert_true(rigid(heavy)->island);
}

TEST(a_tower_stands_and_sleeps) {
    for (int side = 16; side <= 64; side *= 2) {
        open_yard();
        add_floor();
        cy_actor top = 0;
        for (int i = 0; i < 10; i++) {
            top = add_box((float)(i % 3) / 2, -(float)side * ((float)i + 0.5f), (float)side, (float)side);
        }
        steps(600);
        assert_true(rigid(top)->island);
        assert_near(at(top).y, -9.5 * side, 2);
    }
}

TEST(a_sleeping_stack_falls_whatever_takes_its_footing_away) {
    for (int way = 0; way < 9; way++) {
        open_yard();
        cy_actor layer = add_tiles(), under = way < 4   ? add_wall(cy_vec(40, -8), cy_vec(16, 16), 0)
                                              : way < 8 ? add_box(40, -8, 16, 16)
                                                        : 0;
        cy_tilemap_set(yard, layer, 2, 11, under ? 0 : TILE_SOLID);
        add_box(40, -24, 12, 16);
        cy_actor top = add_box(40, -40, 12, 16), other = add_box(200, -8, 16, 16);
        steps(90);
        assert_true(rigid(top)->island && rigid(other)->island);
        if (!under) {
            cy_tilemap_set(yard, layer, 2, 11, 0);
        } else if (way % 4 == 0) {
            cy_destroy(yard, under);
        } else if (way % 4 == 1) {
            cy_enable(yard, under, false);
        } else if (way % 4 == 2) {
            cy_teleport(yard, under, cy_vec(100, -8));
        } else {
            cy_get(yard, under, cy_collider)->mask = 2;
        }
        // The change is seen in a copy, which has no caches.
        cy_world* copy = cy_world_clone(yard, NULL);
        for (int step = 0; step < 25; step++) {
            steps(1);
            cy_world_step(copy, NULL);
        }
        assert_ok(cy_world_compare(yard, copy, NULL));
        cy_world_destroy(copy);
        assert_near(at(top).y, -24, 0.5);
        assert_true(rigid(other)->island);
    }
}

TEST(a_sleeper_wakes_to_a_blow_a_push_and_a_new_gravity) {
    for (int way = 0; way < 3; way++) {
        open_yard();
        add_floor();
        cy_actor top = add_pyramid(3, 16);
        steps(90);
        assert_true(rigid(top)->island);
        if (way == 0) {
            rigid(add_ball(-60, -44, 8))->velocity.x = 900;
        } else if (way == 1) {
            cy_apply_impulse(yard, top, cy_vec(256 * 400, 0), at(top));
        } else {
            cy_singleton(yard, cy_physics)->gravity.x = 2000;
        }
        steps(20);
        assert_true(at(top).x > 20);
    }
}

static void build_jumble(void) {
    open_yard();
    add_tiles();
    cy_actor last = 0, runner = cy_spawn_at(yard, cy_vec(300, -150));
    cy_add(yard, runner, cy_body, {12, 14});
    cy_add(yard, runner, cy_collider, .size = {12, 14}, .offset = {0, -7}, .solid = true);
    cy_add(yard, runner, cy_runner, 0);
    for (int i = 0; i < 120; i++) {
        int row = i / 24;
        cy_vec2 place = {100 + 31 * (float)(i % 24), -20 - 24 * (float)row};
        cy_actor body = i % 3 ? add_box(place.x, place.y, 18, 12) : add_ball(place.x, place.y, 7);
        rigid(body)->spin_damping = 3;
        rigid(body)->bounce = (float)(i % 4) / 8;
        cy_add(yard, body, Ear, 0);
        if (i % 3 == 1) {
            cy_add(yard, body, cy_hull, {{-9, 6}, {0, -8}, {9, 6}}, 2 + i % 2, 2);
        }
        if (i % 12 == 1) {
            cy_spawn_joint(yard, (cy_joint_kind)(i / 12 % 6), last, body, place, .end = at(last),
                           .rest = i / 12 % 6 == 1 ? 10 : 0, .hertz = (float)(i % 5), .breaks_at = 3e6f);
        }
        last = body;
    }
}

TEST(every_width_of_lanes_gives_the_same_bits) {
    uint64_t expected = 0;
    for (cy_lane_set set = CY_LANES_SCALAR; set < CY_LANE_SETS; set++) {
        build_jumble();
        yard->collision->broad.lanes = set;
        steps(300);
        expected = expected ? expected : cy_world_hash(yard);
        assert_int_equal(cy_world_hash(yard), expected);
    }
}

TEST(a_rollback_and_a_saved_world_go_on_with_the_same_bits) {
    build_jumble();
    cy_snapshot* snapshot = cy_snapshot_create(yard);
    int slept = 0;
    for (int round = 0; round < 40; round++) {
        cy_destroy(yard, round % 8 == 7 ? cy_first(yard, cy_rigid) : 0);
        slept += cy_singleton(yard, cy_rigid_memory)->sleepers > 0;
        cy_bytes bytes;
        assert_ok(cy_world_save(yard, &bytes, NULL));
        cy_world* loaded = cy_world_load(&(cy_world_def){.game = &yard_game}, "a", bytes, NULL);
        cy_free(NULL, bytes.data);
        assert_ok(cy_snapshot_take(snapshot, yard));
        steps(19);
        assert_ok(cy_world_restore(yard, snapshot));
        for (int step = 0; step < 10; step++) {
            steps(1);
            cy_world_step(loaded, NULL);
        }
        cy_error error = {0};
        cy_world_compare(yard, loaded, &error);
        assert_string_equal(error.message, "");
        cy_world_destroy(loaded);
    }
    assert_true(slept > 10);
    cy_snapshot_destroy(snapshot);
}

RUN_TESTS(cmocka_unit_test(a_pyramid_of_sixty_rows_stands_for_a_minute_awake),
          cmocka_unit_test(a_box_bears_a_hundred_times_its_mass), cmocka_unit_test(a_tower_stands_and_sleeps),
          cmocka_unit_test(a_sleeping_stack_falls_whatever_takes_its_footing_away),
          cmocka_unit_test(a_sleeper_wakes_to_a_blow_a_push_and_a_new_gravity),
          cmocka_unit_test(every_width_of_lanes_gives_the_same_bits),
          cmocka_unit_test(a_rollback_and_a_saved_world_go_on_with_the_same_bits))
