// The properties of each generated effect, drawn without the sheet's pictures.
#include "base/array.h"
#include "effects/parts.h"
#include "rules/play.h"
#include "support/picture.h"
#include "tests/trial.h"

#define LAVA_LEVEL \
    "theme: cave\n..t.......................\n.p........................\n############~~~~~~~~######\n"

static const cy_particles* const particles[] = {PLATFORMER_PARTICLES};

static cy_canvas* canvas;
static cy_frame_setup setup;

static int open_window(void** state) {
    (void)state;
    canvas = open_canvas(&(cy_canvas_def){.particles = particles, .particle_count = CY_COUNT(particles)});
    return 0;
}

static int close_window(void** state) {
    (void)state;
    cy_canvas_destroy(canvas);
    return 0;
}

static Trial start(TrialDef def) {
    Trial trial = begin_with(def);
    setup = (cy_frame_setup){.width = 640, .height = 360, .world = trial.world, .fraction = 1};
    cy_canvas_catalog_changed(canvas);
    return trial;
}

static cy_bitmap look(void) {
    cy_canvas_begin(canvas, &setup);
    draw_effects(canvas, setup.world, 1);
    return end_picture(canvas);
}

// At a point of the world, in the latest frame's place.
static uint32_t color_at(cy_bitmap picture, cy_vec2 point) {
    cy_vec2 pixel = cy_canvas_convert(canvas, point, CY_SPACE_WORLD, CY_SPACE_WINDOW);
    return pixel_at(picture, (int)pixel.x, (int)pixel.y);
}

static int red(uint32_t color) {
    return (int)(color >> 16);
}

static int green(uint32_t color) {
    return (int)(color >> 8 & 0xff);
}

static int blue(uint32_t color) {
    return (int)(color & 0xff);
}

// The slide to the left, in pixels, that best matches a band of the view; `top` and `bottom` are shares of
// it.
static int slide_of(cy_bitmap before, cy_bitmap after, float top, float bottom) {
    cy_rect view = cy_canvas_view_rect(canvas);
    int best = 0;
    long least = -1;
    for (int slide = 0; slide < (int)view.width / 4; slide++) {
        long difference = 0;
        for (int y = (int)(view.y + top * view.height); y < (int)(view.y + bottom * view.height); y += 3) {
            for (int x = (int)view.x; x < (int)(view.x + view.width * 0.7f); x += 3) {
                difference += color_distance(pixel_at(after, x, y), pixel_at(before, x + slide, y));
            }
        }
        if (least < 0 || difference < least) {
            least = difference;
            best = slide;
        }
    }
    return best;
}

TEST(the_layers_scroll_at_their_own_rates_at_any_window_size) {
    static const int sizes[][2] = {{640, 360}, {333, 400}, {1100, 451}};
    static const struct {
        float top, bottom, rate;
    } layers[] = {{0, 0.035f, 0}, {0.05f, 0.37f, 0.06f}, {0.42f, 0.53f, 0.16f}, {0.6f, 0.72f, 0.3f}};
    const float distance = 1000;
    Trial trial = start((TrialDef){0});
    for (size_t size = 0; size < CY_COUNT(sizes); size++) {
        setup.width = sizes[size][0];
        setup.height = sizes[size][1];
        cy_bitmap before = look();
        cy_singleton(trial.world, cy_camera)->position.x += distance;
        cy_bitmap after = look();
        for (size_t layer = 0; layer < CY_COUNT(layers); layer++) {
            assert_near(slide_of(before, after, layers[layer].top, layers[layer].bottom),
                        distance * layers[layer].rate * cy_canvas_scale(canvas), 1);
        }
    }
    finish(&trial);
}

TEST(only_the_clouds_drift_and_the_backdrop_has_no_gap) {
    Trial trial = start((TrialDef){0});
    setup.background = CY_RGB(0xff00ff);
    cy_bitmap before = look();
    hold(&trial, NOTHING, 10 * STEP_RATE);
    cy_bitmap after = look();
    assert_near(slide_of(before, after, 0.05f, 0.37f), 0.06 * 320, 1);
    assert_int_equal(slide_of(before, after, 0.42f, 0.72f), 0);
    assert_pixel(after, 9, 0, 0x4f93ea, 1);
    assert_int_equal(count_pixels(after, 0xff00ff, 100), 0);
    finish(&trial);
}

TEST(the_clouds_are_placed_by_mulberry32) {
    uint32_t seed = 1;
    assert_near(mulberry32(&seed), 0.6270739405881613, 1e-7);
    assert_near(mulberry32(&seed), 0.002735721180215478, 1e-7);
}

// White, under the darkness alone.
static cy_bitmap look_at_light(void) {
    cy_canvas_begin(canvas, &setup);
    draw_effects(canvas, setup.world, 1);
    cy_draw_shape(canvas, &(cy_shape_def){.rect = cy_canvas_bounds(canvas), .sharp = true});
    return end_picture(canvas);
}

TEST(the_cave_is_dark_away_from_the_lantern_and_the_castle_less_so) {
    static const char* const levels[] = {
        "theme: cave\n.p........................\n##########################\n",
        "theme: castle\n.p........................\n##########################\n"};
    for (int castle = 0; castle < 2; castle++) {
        Trial trial = start((TrialDef){.level = levels[castle]});
        put_player(&trial, 5 * TILE, 7 * TILE);
        cy_vec2 lantern = middle_at(trial.world, trial.area->player, 1);
        float radius = (castle ? 0.72f : 0.46f) * VIEW_HEIGHT;
        cy_bitmap picture = look_at_light();
        uint32_t near = color_at(picture, cy_vec_add(lantern, cy_vec(0.3f * radius, 0)));
        uint32_t between = color_at(picture, cy_vec_add(lantern, cy_vec(0.66f * radius, 0)));
        uint32_t far = color_at(picture, cy_vec_add(lantern, cy_vec(1.02f * radius, 0)));
        assert_true(color_distance(near, 0xffebbd) <= 2);
        assert_near(green(between), (green(near) + green(far)) / 2.0, 8);
        assert_in_range(green(far), castle ? 120 : 40, castle ? 150 : 75);
        assert_true(blue(far) > red(far));
        finish(&trial);
    }
}

TEST(torches_flicker_unless_the_player_wants_calm) {
    Trial trial = start((TrialDef){.level = LAVA_LEVEL});
    cy_vec2 beside = cy_vec_add(current_level(trial.world)->torches[0], cy_vec(0.4f * TILE, -0.25f * TILE));
    for (int calm = 0; calm < 2; calm++) {
        setup.calm = calm;
        int least = 255;
        int most = 0;
        for (int frame = 0; frame < 8; frame++) {
            hold(&trial, NOTHING, 10);
            int level = red(color_at(look(), beside));
            least = level < least ? level : least;
            most = level > most ? level : most;
        }
        assert_true(calm ? most == least : most - least > 20);
    }
    finish(&trial);
}

TEST(lava_moves_is_unlit_and_redder_with_depth_and_sends_up_embers) {
    Trial trial = start((TrialDef){.level = LAVA_LEVEL});
    cy_rect pool = current_level(trial.world)->pools[0];
    cy_bitmap before = look();
    hold(&trial, NOTHING, STEP_RATE / 2);
    cy_bitmap after = look();
    int changed = 0;
    int shallow = 0;
    int deep = 0;
    for (int sample = 0; sample < 100; sample++) {
        cy_vec2 upper = {pool.x + pool.width * ((float)sample + 0.5f) / 100, pool.y + 0.35f * pool.height};
        cy_vec2 lower = {upper.x, pool.y + 0.95f * pool.height};
        changed += color_distance(color_at(before, upper), color_at(after, upper)) > 8;
        shallow += green(color_at(after, upper));
        deep += green(color_at(after, lower));
        assert_true(red(color_at(after, upper)) > 180);
    }
    assert_true(changed > 40);
    assert_true(shallow > 2 * deep);

    int embers = 0;
    for (int x = (int)pool.x; x < (int)(pool.x + pool.width); x += 2) {
        for (int y = (int)(pool.y - 2 * TILE); y < (int)pool.y - 8; y += 2) {
            cy_vec2 point = {(float)x, (float)y};
            embers += red(color_at(after, point)) - red(color_at(before, point)) > 90;
        }
    }
    assert_in_range(embers, 1, 200);
    finish(&trial);
}

TEST(the_iris_closes_to_black_and_opens_again) {
    Trial trial = start(
        (TrialDef){.level = "..p.......\n..{}......\n..[]......\n##########\n", .replaces_grassland = true});
    put_player(&trial, 3 * TILE, FLOOR - 2 * TILE - 1);
    HOLD_UNTIL(&trial, DOWN, iris_opening(trial.world, 1) < 0.3f);
    cy_bitmap picture = look();
    float radius = iris_opening(trial.world, 1) * 1.35f * 360;
    assert_int_not_equal(pixel_at(picture, 320 + (int)radius - 6, 180), 0);
    assert_pixel(picture, 320 + (int)radius + 6, 180, 0, 0);
    assert_pixel(picture, 320, 180 - (int)radius - 6, 0, 0);

    HOLD_UNTIL(&trial, NOTHING, trial.session->area == AREA_CAVE);
    assert_int_equal(count_pixels(look(), 0, 0), 640 * 360);
    HOLD_UNTIL(&trial, NOTHING, trial.session->stage == STAGE_PLAY);
    assert_int_equal(count_pixels(look(), 0, 0), 0);
    finish(&trial);
}

TEST(fire_is_white_at_heart_in_its_own_colour_and_the_flower_is_drawn) {
    Trial trial = start((TrialDef){0});
    const cy_vec2 ball = {4 * TILE, 9 * TILE};
    const cy_vec2 shot = {8 * TILE, 9 * TILE};
    const cy_vec2 flower = {12 * TILE, 9 * TILE};
    cy_add(trial.world, spawn_body(trial.world, ball, cy_vec(1, 1), cy_vec(600, 0)), Fireball, 0);
    cy_add(trial.world, spawn_body(trial.world, shot, cy_vec(1, 1), cy_vec(0, 600)), BossShot, 0);
    cy_add(trial.world, spawn_body(trial.world, flower, cy_vec(1, 1), cy_vec(0, 0)), Item,
           .kind = ITEM_FLOWER);
    setup.calm = true;
    cy_canvas_begin(canvas, &setup);
    draw_fire(canvas, trial.world, 1);
    cy_bitmap picture = end_picture(canvas);

    assert_true(color_distance(color_at(picture, ball), 0xffffff) < 16);
    uint32_t tail = color_at(picture, cy_vec(ball.x - 0.4f * TILE, ball.y));
    assert_true(red(tail) > 200 && green(tail) < red(tail) && blue(tail) < green(tail));
    assert_true(red(color_at(picture, cy_vec(ball.x + 0.4f * TILE, ball.y))) < 120);
    tail = color_at(picture, cy_vec(shot.x, shot.y - 0.4f * TILE));
    assert_true(green(tail) > 150 && red(tail) < green(tail) - 30);

    uint32_t stem = color_at(picture, cy_vec(flower.x, flower.y - 0.1f * TILE));
    uint32_t petal = color_at(picture, cy_vec(flower.x, flower.y - 0.92f * TILE));
    assert_true(green(stem) > red(stem) + 60 && red(petal) > green(petal) + 60);
    finish(&trial);
}

// A grey square, which is dark in its lower half.
static cy_sprite_def begin_star_frame(void) {
    static const cy_target art = {1, 2, CY_FILTER_NEAREST};
    static const uint8_t pixels[] = {160, 160, 160, 255, 20, 20, 20, 255};
    cy_canvas_begin(canvas, &setup);
    cy_use_space(canvas, CY_SPACE_WINDOW);
    assert_ok(cy_write_target(canvas, &art, pixels));
    return (cy_sprite_def){.target = &art, .position = {50, 50}, .size = {100, 100}, .fit = CY_FIT_STRETCH};
}

static int chroma(uint32_t color) {
    return color_distance(color, (color >> 8 | color << 16) & 0xffffff);
}

static cy_bitmap star_skin(int star_left) {
    draw_star_skin(canvas, begin_star_frame(), star_left);
    return end_picture(canvas);
}

TEST(the_star_is_a_moving_diagonal_rainbow_that_blinks_at_the_end) {
    Trial trial = start((TrialDef){0});
    cy_bitmap full = star_skin(STEPS(5));
    uint32_t color = pixel_at(full, 40, 10);
    assert_true(chroma(color) > 80);
    assert_pixel(full, 10, 40, color, 1);
    assert_true(color_distance(pixel_at(full, 79, 10), color) > 60);
    assert_true(color_distance(pixel_at(full, 40, 80), 0) < 70);

    assert_int_equal(count_differences(star_skin(STEPS(5) + STEP_RATE / 8), full, 0), 0);
    assert_int_equal(count_differences(star_skin(STEPS(1)), full, 0), 0);
    assert_near(chroma(pixel_at(star_skin(STEPS(1) + STEP_RATE / 8), 40, 10)), 0.35 * chroma(color), 4);
    hold(&trial, NOTHING, 30);
    assert_true(color_distance(pixel_at(star_skin(STEPS(5)), 40, 10), color) > 60);
    finish(&trial);
}

TEST(the_trail_adds_light_that_fades_and_changes_hue_with_age) {
    Trial trial = start((TrialDef){0});
    setup.background = CY_RGB(0x202020);
    uint32_t newer = 0;
    int newer_sum = 3 * 255;
    for (int index = 0; index < TRAIL_LENGTH; index++) {
        draw_star_trail(canvas, begin_star_frame(), index);
        uint32_t color = pixel_at(end_picture(canvas), 40, 10);
        int sum = red(color) + green(color) + blue(color);
        assert_true(red(color) > 0x20 && green(color) > 0x20 && blue(color) > 0x20);
        assert_true(sum < newer_sum && color_distance(color, newer) > 12);
        newer = color;
        newer_sum = sum;
    }
    finish(&trial);
}

TEST(every_generated_burst_shows_and_then_ends) {
    static const char* const names[] = {BURST_SPARKS, BURST_GOLD_SPARKS, BURST_SCORE, BURST_LIFE, BURST_DUST};
    Trial trial = start((TrialDef){0});
    setup.width = 320;
    setup.height = 180;
    for (size_t index = 0; index < CY_COUNT(names); index++) {
        cy_play_burst(trial.world, names[index], cy_vec(5 * TILE, 7 * TILE), 8);
        for (int ended = 0; ended < 2; ended++) {
            hold(&trial, NOTHING, ended ? STEPS(1.2) : 12);
            cy_canvas_begin(canvas, &setup);
            cy_canvas_draw_world(canvas);
            assert_int_equal(count_pixels(end_picture(canvas), 0, 0) == 320 * 180, ended);
        }
    }
    finish(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_layers_scroll_at_their_own_rates_at_any_window_size),
        cmocka_unit_test(only_the_clouds_drift_and_the_backdrop_has_no_gap),
        cmocka_unit_test(the_clouds_are_placed_by_mulberry32),
        cmocka_unit_test(the_cave_is_dark_away_from_the_lantern_and_the_castle_less_so),
        cmocka_unit_test(torches_flicker_unless_the_player_wants_calm),
        cmocka_unit_test(lava_moves_is_unlit_and_redder_with_depth_and_sends_up_embers),
        cmocka_unit_test(the_iris_closes_to_black_and_opens_again),
        cmocka_unit_test(fire_is_white_at_heart_in_its_own_colour_and_the_flower_is_drawn),
        cmocka_unit_test(the_star_is_a_moving_diagonal_rainbow_that_blinks_at_the_end),
        cmocka_unit_test(the_trail_adds_light_that_fades_and_changes_hue_with_age),
        cmocka_unit_test(every_generated_burst_shows_and_then_ends),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
