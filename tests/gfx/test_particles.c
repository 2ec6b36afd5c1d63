#include "gfx/stage.h"

static cy_particle seen[64];
static int seen_count;

static void note(cy_canvas* canvas, const cy_particle* particle) {
    (void)canvas;
    assert_true(seen_count < 64);
    seen[seen_count++] = *particle;
}

static void open_with(const cy_particles* particles) {
    static const cy_particles* listed[1];
    listed[0] = particles;
    open_stage(NULL, &(cy_canvas_def){.particles = listed, .particle_count = 1});
    run_steps(1);
}

static int particles_after(int steps) {
    run_steps(steps);
    seen_count = 0;
    cy_canvas_skip(begin_frame());
    return seen_count;
}

TEST(a_particle_flies_falls_spins_shrinks_fades_and_ends) {
    static const cy_vec2 velocity = {-20, -40};
    static const cy_particles chunk = {"chunk",     .seconds = 1, .velocities = &velocity, .gravity = 80,
                                       .spin = {6}, .draw = note, .growth = -0.5f,         .fade = 0.5f};
    open_with(&chunk);
    cy_play_burst(stage.world, "chunk", cy_vec(30, 30), 7);
    assert_int_equal(particles_after(45), 1);
    assert_near(seen[0].position.x, 15, 1e-4);
    assert_near(seen[0].position.y, 22.5, 1e-4);
    assert_near(seen[0].rotation, -4.5, 1e-4);
    assert_near(seen[0].size, 5, 1e-4);
    assert_near(seen[0].color & 0xff, 127.5, 1);
    assert_int_equal(seen[0].value, 7);
    assert_int_equal(particles_after(15), 0);
}

TEST(a_ring_is_even_and_the_same_after_a_restore) {
    static const cy_particles ring = {"ring", .speed = {60, 120}, .draw = note};
    open_with(&ring);
    cy_play_burst(stage.world, "ring", cy_vec(0, 0), 8);
    cy_snapshot* snapshot = cy_snapshot_create(stage.world);
    assert_int_equal(particles_after(10), 8);
    for (int index = 0; index < 8; index++) {
        cy_vec2 next = cy_vec_normalize(seen[(index + 1) % 8].position);
        assert_near(cy_vec_length(seen[index].position), 15, 5.001);
        assert_near(cy_vec_dot(cy_vec_normalize(seen[index].position), next), sqrt(0.5), 1e-4);
    }
    cy_vec2 first = seen[0].position;
    uint64_t hash = cy_world_hash(stage.world);

    assert_ok(cy_world_restore(stage.world, snapshot));
    cy_snapshot_destroy(snapshot);
    for (int step = 0; step < 10; step++) {
        particles_after(1);
    }
    assert_true(seen[0].position.x == first.x && seen[0].position.y == first.y);
    assert_int_equal(cy_world_hash(stage.world), hash);
}

TEST(a_full_pool_drops_the_oldest) {
    static const cy_particles pooled = {"pooled", .count = 4, .pool = 10, .draw = note};
    open_with(&pooled);
    for (int burst = 0; burst < 5; burst++) {
        cy_play_burst(stage.world, "pooled", cy_vec(0, 0), burst);
    }
    assert_int_equal(particles_after(1), 10);
    assert_int_equal(seen[0].value, 2);
    assert_int_equal(seen[9].value, 4);
}

TEST(bursts_leave_the_random_streams_alone) {
    static const cy_particles sparks = {"sparks", .speed = {10, 90}, .draw = note};
    open_with(&sparks);
    cy_world* quiet = cy_world_clone(stage.world, NULL);
    cy_play_burst(stage.world, "sparks", cy_vec(0, 0), 20);
    assert_int_equal(particles_after(1), 20);
    assert_true(cy_random(stage.world, "game") == cy_random(quiet, "game"));
    cy_world_destroy(quiet);
}

TEST(each_look_is_drawn) {
    static const double areas[][2] = {[CY_PARTICLE_DOT] = {310, 318},
                                      [CY_PARTICLE_SQUARE] = {399, 401},
                                      [CY_PARTICLE_STAR] = {60, 130},
                                      [CY_PARTICLE_NUMBER] = {150, 400}};
    static cy_particles particles = {"look", .count = 1, .size = 20};
    open_with(&particles);
    cy_play_burst(stage.world, "look", cy_vec(32, 32), 800);
    for (int look = CY_PARTICLE_DOT; look <= CY_PARTICLE_NUMBER; look++) {
        particles.look = look;
        assert_in_range(red_area(world_picture()), areas[look][0], areas[look][1]);
    }
    particles.sheet = "pair";
    assert_int_equal(count_pixels(picture_of_world(stage.canvas, &stage.setup, NULL), RED, 0), 400);
}

TEST(a_burst_that_is_not_listed_is_reported_once) {
    static const cy_particles known = {"known", .draw = note};
    open_with(&known);
    cy_play_burst(stage.world, "mistyped", cy_vec(0, 0), 1);
    cy_play_burst(stage.world, "known", cy_vec(0, 0), 1);
    assert_int_equal(particles_after(1) + particles_after(1), 2);
    assert_int_equal(stage.logged, 1);
    assert_contains(stage.last_line, "\"mistyped\"; add it to the app's `particles`");
    assert_result(cy_canvas_failure(stage.canvas)->code, CY_NOT_FOUND);
}

TEST(a_misspelt_frame_of_an_effect_is_named) {
    static const cy_particles dust = {"dust", .sheet = "pair", .frame = "puf"};
    open_with(&dust);
    particles_after(1);
    particles_after(1);
    assert_int_equal(stage.logged, 1);
    assert_contains(cy_canvas_failure(stage.canvas)->message,
                    "no frame \"puf\" for the particle effect \"dust\"");
}

RUN_TESTS(STAGE_TEST(a_particle_flies_falls_spins_shrinks_fades_and_ends),
          STAGE_TEST(a_ring_is_even_and_the_same_after_a_restore), STAGE_TEST(a_full_pool_drops_the_oldest),
          STAGE_TEST(bursts_leave_the_random_streams_alone), STAGE_TEST(each_look_is_drawn),
          STAGE_TEST(a_misspelt_frame_of_an_effect_is_named),
          STAGE_TEST(a_burst_that_is_not_listed_is_reported_once))
