// What the view draws, with no window.
#include <stdio.h>

#include "effects/effects.h"
#include "os/file.h"
#include "rules/rules.h"
#include "support/picture.h"
#include "support/program.h"
#include "view/art.h"
#include "view/lettering.h"
#include "view/view.h"

#define WIDTH 640
#define HEIGHT 360
#define PIXELS_PER_UNIT (HEIGHT / VIEW_HEIGHT)

static const cy_particles* const particles[] = {PLATFORMER_PARTICLES};

static cy_canvas* canvas;
static cy_game game;
static const char* atlas_in_place_of_ours;

static cy_result read_asset(void* user, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                            cy_error* error) {
    (void)user;
    char full[1024];
    bool is_replaced = atlas_in_place_of_ours && strcmp(path, "art.xml") == 0;
    snprintf(full, sizeof full, "%s%s",
             is_replaced || path[0] == '/' ? "" : SOURCE_DIR "/games/platformer/assets/",
             is_replaced ? atlas_in_place_of_ours : path);
    return cy_file_read(allocator, full, bytes, error);
}

static void load(cy_catalog* catalog) {
    platformer_game.load(catalog);
    load_art(catalog);
}

#define try_world(error, ...) make_world(error, (cy_world_def){.params = {__VA_ARGS__}})
#define start_world(...) try_world(NULL, __VA_ARGS__)
#define PLAYING(area) \
    {"play", "1"}, { \
        "area", area \
    }

static cy_world* make_world(cy_error* error, cy_world_def def) {
    game = platformer_game;
    game.load = load;
    def.game = &game;
    def.seed = 1;
    def.files = (cy_files){read_asset};
    cy_world* world = cy_world_create(&def, error);
    assert_true(world || error);
    if (!canvas) {
        canvas = open_canvas(&(cy_canvas_def){.log = &silent_log,
                                              .files = def.files,
                                              .particles = particles,
                                              .particle_count = CY_COUNT(particles)});
    }
    cy_canvas_catalog_changed(canvas);
    return world;
}

static void draw_all(cy_canvas* onto, const cy_world* world, float fraction) {
    if (!draw_failure(onto, world)) {
        draw_scene(onto, world, fraction);
        draw_hud(onto, world);
        draw_stage_banner(onto, world, "Space");
    }
}

static cy_bitmap look(const cy_world* world) {
    cy_frame_setup setup = {.width = WIDTH, .height = HEIGHT, .world = world, .fraction = 1};
    return picture_of_world(canvas, &setup, draw_all);
}

static void run(cy_world* world, int steps) {
    for (int i = 0; i < steps; i++) {
        assert_ok(cy_world_step(world, NULL));
    }
}

// The pixels that differ within a rectangle of the view's units.
static int differences_in(cy_bitmap a, cy_bitmap b, cy_rect rect) {
    int count = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            count += cy_rect_contains(rect, cy_vec((float)x / PIXELS_PER_UNIT, (float)y / PIXELS_PER_UNIT)) &&
                     color_distance(pixel_at(a, x, y), pixel_at(b, x, y)) > 8;
        }
    }
    return count;
}

static cy_rect around_player(const cy_world* world) {
    cy_vec2 feet = cy_get(world, cy_singleton(world, Area)->player, cy_transform)->position;
    return cy_box_at(cy_vec(feet.x - cy_camera_view(world).x, feet.y + 4), cy_vec(2.4f * TILE, 2.4f * TILE));
}

TEST(the_title_has_the_logo_in_place_of_the_totals_and_its_camera_sweeps) {
    cy_world* world = start_world({0});
    cy_bitmap first = look(world);
    keep_picture(first, "title");
    assert_true(count_pixels(first, INK >> 8, 4) > 5000);
    cy_singleton(world, Session)->score = 888888;
    assert_int_equal(count_differences(first, look(world), 0), 0);
    run(world, STEPS(10));
    assert_true(differences_in(first, look(world), (cy_rect){0, 9 * TILE, VIEW_WIDTH, 3 * TILE}) > 2000);
    cy_world_destroy(world);
}

TEST(every_area_has_all_its_pictures_and_drawing_leaves_the_world_alone) {
    for (AreaId area = AREA_GRASSLAND; area <= AREA_CASTLE; area++) {
        cy_world* world = start_world(PLAYING(area_name(area)));
        run(world, 30);
        uint64_t hash = cy_world_hash(world);
        cy_bitmap picture = look(world);
        keep_picture(picture, area_name(area));
        assert_null(cy_canvas_failure(canvas));
        assert_int_equal(cy_canvas_measure(canvas).images, 1);
        assert_true(cy_world_hash(world) == hash);
        assert_int_equal(count_differences(picture, look(world), 0), 0);
        cy_world_destroy(world);
    }
}

TEST(each_total_shows_in_a_place_of_its_own) {
    cy_world* world = start_world(PLAYING("1-1"));
    Session* session = cy_singleton(world, Session);
    const struct {
        int* total;
        int value;
        cy_rect place;
    } totals[] = {
        {&session->score, 987654, {20, 30, 180, 70}},
        {&session->coins, 99, {240, 30, 90, 70}},
        {&session->clock, STEPS(12), {480, 30, 110, 70}},
        {&session->lives, 42, {630, 30, 90, 70}},
    };
    for (size_t i = 0; i < CY_COUNT(totals); i++) {
        cy_bitmap before = look(world);
        *totals[i].total = totals[i].value;
        cy_bitmap after = look(world);
        assert_true(count_differences(before, after, 8) > 20);
        assert_int_equal(differences_in(before, after, totals[i].place), count_differences(before, after, 8));
    }
    cy_world_destroy(world);
}

TEST(the_boss_loses_a_red_pip_with_each_hit) {
    cy_world* world = start_world(PLAYING("1-3"));
    run(world, 2);
    Boss* boss = cy_get(world, cy_singleton(world, Area)->boss, Boss);
    int red[BOSS_HEALTH + 1];
    for (int health = BOSS_HEALTH; health >= 0; health--) {
        boss->health = health;
        cy_bitmap top = look(world);
        top.height = (int)(1.3f * TILE * PIXELS_PER_UNIT);
        red[health] = count_pixels(top, RED >> 8, 24);
    }
    assert_int_equal(red[0], 0);
    assert_true(red[1] > 15);
    assert_near(red[2], 2 * red[1], red[1] / 2.0);
    assert_near(red[3], 3 * red[1], red[1] / 2.0);
    cy_world_destroy(world);
}

TEST(four_stages_have_banners_and_no_two_are_alike) {
    static const Stage stages[] = {STAGE_PLAY, STAGE_READY, STAGE_CLEAR, STAGE_WON, STAGE_GAME_OVER};
    cy_world* world = start_world(PLAYING("1-1"));
    Session* session = cy_singleton(world, Session);
    session->stage_age = STEPS(1);
    for (size_t i = 0; i < CY_COUNT(stages); i++) {
        session->stage = stages[i];
        cy_bitmap picture = look(world);
        session->stage = stages[(i + 1) % CY_COUNT(stages)];
        assert_true(differences_in(picture, look(world), (cy_rect){500, 390, 750, 200}) > 500);
    }
    cy_world_destroy(world);
}

static cy_bitmap look_at_ready(const char* file) {
    cy_world* world = start_world(PLAYING("1-1"), {"level", scratch_write(file, "p.F\n###\n")});
    cy_singleton(world, Session)->stage = STAGE_READY;
    cy_bitmap picture = look(world);
    cy_world_destroy(world);
    return picture;
}

TEST(a_level_of_ones_own_is_announced_by_its_files_name) {
    const cy_rect banner = {500, 390, 750, 200};
    cy_bitmap first = look_at_ready("here/canyon.txt");
    assert_int_equal(differences_in(first, look_at_ready("elsewhere/canyon.txt"), banner), 0);
    assert_true(differences_in(first, look_at_ready("here/mesa.txt"), banner) > 50);
}

TEST(every_form_and_pose_looks_different_and_stays_by_the_players_feet) {
    cy_world* world = start_world(PLAYING("1-1"));
    run(world, 2);
    Player* player = cy_get(world, cy_singleton(world, Area)->player, Player);
    for (int i = 1; i < FORM_COUNT * POSE_COUNT; i++) {
        cy_bitmap before = look(world);
        cy_singleton(world, Session)->form = (Form)(i / POSE_COUNT);
        player->pose = (Pose)(i % POSE_COUNT);
        cy_bitmap after = look(world);
        assert_true(count_differences(before, after, 8) > 30);
        assert_int_equal(differences_in(before, after, around_player(world)),
                         count_differences(before, after, 8));
    }
    cy_world_destroy(world);
}

TEST(a_frame_missing_from_our_sheet_is_named) {
    atlas_in_place_of_ours = scratch_write(
        "art.xml", "<TextureAtlas imagePath='art.png'><SubTexture name='slime_1' x='0' y='0' width='4' "
                   "height='4'/></TextureAtlas>");
    cy_error error;
    cy_world* world = try_world(&error, {0});
    atlas_in_place_of_ours = NULL;
    assert_null(world);
    assert_string_equal(error.message, "art.xml: there is no frame \"slime_2\"");
}

static int count_ours(const Picture* pictures, int count) {
    int ours = 0;
    for (int i = 0; i < count; i++) {
        ours += pictures[i].frame.sheet == cy_id_of("art");
    }
    return ours;
}

TEST(kenneys_art_changes_the_picture_and_nothing_else) {
    for (AreaId area = AREA_GRASSLAND; area <= AREA_CASTLE; area++) {
        cy_world* ours = start_world(PLAYING(area_name(area)));
        run(ours, 60);
        cy_bitmap before = look(ours);
        cy_world* theirs =
            start_world(PLAYING(area_name(area)), {"art", corpus_path("kenney"), .view_only = true});
        run(theirs, 60);
        assert_true(differences_in(before, look(theirs), around_player(theirs)) > 300);
        assert_null(cy_canvas_failure(canvas));
        assert_true(cy_world_hash(ours) == cy_world_hash(theirs));

        // Only the platform, the pipe, the pole, the clock and the logo fall back.
        const Art* art = art_of(theirs);
        assert_int_equal(count_ours(art->things, THING_COUNT), 11);
        assert_int_equal(count_ours(art->player[area], POSE_COUNT), 0);
        assert_int_equal(count_ours(art->pieces[area], PIECE_STONE + 1), 0);
        cy_world_destroy(ours);
        cy_world_destroy(theirs);
    }
}

static void write_empty_pack(void) {
    static const char* const sheets[] = {"players", "enemies", "items", "tiles", "hud"};
    for (size_t i = 0; i < CY_COUNT(sheets); i++) {
        char name[32];
        snprintf(name, sizeof name, "pack/%s.xml", sheets[i]);
        scratch_write(name, "<TextureAtlas imagePath='gone.png'><SubTexture name='star.png' x='0' y='0' "
                            "width='4' height='4'/></TextureAtlas>");
    }
}

TEST(frames_that_a_pack_lacks_are_ours_and_a_missing_image_is_a_red_screen) {
    write_empty_pack();
    cy_world* world = start_world(PLAYING("1-1"), {"art", scratch_path("pack")});
    assert_int_equal(count_ours(art_of(world)->things, THING_COUNT), THING_COUNT - 1);
    assert_int_equal(count_ours(art_of(world)->player[FORM_FIRE], POSE_COUNT), POSE_COUNT);
    cy_bitmap picture = look(world);
    keep_picture(picture, "failure");
    assert_pixel(picture, WIDTH / 2, HEIGHT - 10, 0x8f1626, 2);
    assert_true(count_pixels(picture, 0xffffff, 90) > 200);
    cy_world_destroy(world);
}

TEST(a_sheet_missing_from_a_pack_is_named) {
    write_empty_pack();
    assert_true(cy_file_remove(scratch_path("pack/tiles.xml")));
    cy_error error;
    assert_null(try_world(&error, {"art", scratch_path("pack")}));
    assert_result(error.code, CY_FILE_MISSING);
    assert_contains(error.message, "pack/tiles.xml");
}

static int close_canvas(void** state) {
    (void)state;
    cy_canvas_destroy(canvas);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_has_the_logo_in_place_of_the_totals_and_its_camera_sweeps),
        cmocka_unit_test(every_area_has_all_its_pictures_and_drawing_leaves_the_world_alone),
        cmocka_unit_test(each_total_shows_in_a_place_of_its_own),
        cmocka_unit_test(the_boss_loses_a_red_pip_with_each_hit),
        cmocka_unit_test(four_stages_have_banners_and_no_two_are_alike),
        cmocka_unit_test(a_level_of_ones_own_is_announced_by_its_files_name),
        cmocka_unit_test(every_form_and_pose_looks_different_and_stays_by_the_players_feet),
        cmocka_unit_test(a_frame_missing_from_our_sheet_is_named),
        cmocka_unit_test(kenneys_art_changes_the_picture_and_nothing_else),
        cmocka_unit_test(frames_that_a_pack_lacks_are_ours_and_a_missing_image_is_a_red_screen),
        cmocka_unit_test(a_sheet_missing_from_a_pack_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, close_canvas);
}
