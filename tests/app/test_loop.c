// The loop's pace, pausing, loading and failing.
#include "app/state.h"
#include "base/meter.h"
#include "os/file.h"
#include "support/rig.h"
#include "toy.h"

static float drawn_x;

static void note_walker(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)canvas;
    drawn_x = cy_transform_at(world, cy_singleton(world, Tally)->walker, fraction).position.x;
}

// Gives the hash after ten seconds of walking at 120 units a second.
static uint64_t walk_at(int hertz) {
    cy_app_def def = toy_app();
    def.draw = note_walker;
    cy_app* app = rig_start(&def, NULL, "--input", scratch_write("walk.txt", "0 move 1 0\n100 jump 1"));
    for (int64_t frame = 1; frame <= 10 * hertz; frame++) {
        float before = drawn_x;
        rig_frame(frame * CY_NANOSECONDS / hertz - (frame - 1) * CY_NANOSECONDS / hertz);
        if (frame > hertz / 10) {
            assert_near(drawn_x - before, 120.0 / hertz, 0.002);
        }
    }
    assert_int_equal(cy_steps(cy_app_world(app)), 600);
    uint64_t hash = cy_world_hash(cy_app_world(app));
    assert_int_equal(rig_finish(), 0);
    return hash;
}

TEST(every_refresh_rate_gives_even_motion_and_the_same_world) {
    const int rates[] = {30, 75, 144, 240};
    uint64_t hash = walk_at(60);
    for (size_t i = 0; i < CY_COUNT(rates); i++) {
        assert_int_equal(walk_at(rates[i]), hash);
    }
}

TEST(a_stall_runs_a_quarter_of_a_second_and_a_clock_that_goes_back_runs_nothing) {
    cy_app_def def = toy_app();
    cy_app* app = rig_start(&def, NULL, "--steps", "40");
    rig_frame(3600 * CY_NANOSECONDS);
    rig_frame(-CY_NANOSECONDS);
    assert_int_equal(cy_steps(cy_app_world(app)), 15);
    assert_true(rig_frame(CY_NANOSECONDS));
    assert_false(rig_frame(CY_NANOSECONDS));
    assert_int_equal(cy_steps(cy_app_world(app)), 40);
    assert_int_equal(rig_finish(), 0);
}

static void pause_at_once(cy_app* app) {
    cy_app_pause(app, true);
}

TEST(a_headless_run_ignores_pausing) {
    cy_app_def def = toy_app();
    def.start = pause_at_once;
    scratch_write("pause.txt", "3 pause 1");
    assert_int_equal(rig_run(&def, "--headless", "--steps", "9", "--input", scratch_path("pause.txt"),
                             "--state", scratch_path("state.json")),
                     0);
    assert_int_equal(json_number_at(scratch_read("state.json", NULL), "step"), 9);
}

TEST(steady_play_allocates_nothing_and_a_run_frees_all) {
    static cy_meter meter;
    cy_meter_init(&meter, NULL);
    cy_app_def def = toy_app();
    def.allocator = &meter.allocator;
    scratch_clear();
    rig_start(&def, NULL, "--record", scratch_path("run.replay"));
    rig_tap("Space");
    rig_frames(130);
    size_t allocations = meter.allocations;
    for (int i = 0; i < 300; i++) {
        rig_tap(i % 2 ? "D" : "ShiftLeft");
    }
    assert_int_equal(meter.allocations, allocations);
    assert_int_equal(rig_finish(), 0);
    assert_int_equal(meter.live_bytes, 0);
}

static void* resize_scarcely(void* user, void* memory, size_t old_size, size_t new_size) {
    (void)old_size;
    if (new_size == 0) {
        free(memory);
        return NULL;
    }
    return (*(int*)user)-- == 0 ? NULL : realloc(memory, new_size);
}

TEST(running_out_of_memory_anywhere_is_survived_and_leaks_nothing) {
    static cy_meter meter;
    static int left;
    static const cy_allocator scarce = {resize_scarcely, &left};
    cy_meter_init(&meter, &scarce);
    cy_app_def def = toy_app();
    def.allocator = &meter.allocator;
    scratch_clear();
    int failures = 0;
    for (int allowed = 0; left <= 0; allowed++) {
        left = allowed;
        if (rig_start(&def, NULL, "--replay", FIXTURES "/version-1.replay", "--check-rollback", "--record",
                      "/dev/null")) {
            rig_frames(3);
        }
        failures += rig_finish() == 1;
        assert_int_equal(meter.live_bytes, 0);
    }
    assert_true(failures > 20);
}

static void define_sheets(cy_catalog* catalog) {
    cy_define_sheet(catalog, &(cy_sheet_def){.name = "first", .image = "first.png"});
    cy_define_sheet(catalog, &(cy_sheet_def){.name = "second", .image = "second.png"});
}

static bool wants_second;

static void draw_sheets(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)world;
    (void)fraction;
    cy_hold_sheet(canvas, "first", NULL);
    if (wants_second) {
        cy_hold_sheet(canvas, "second", NULL);
    } else {
        cy_release_sheet(canvas, "second");
    }
}

static void write_image(const char* name) {
    uint8_t pixel[4] = {255, 0, 0, 255};
    cy_bytes png;
    assert_ok(cy_png_encode(NULL, &(cy_bitmap){pixel, 1, 1}, &png, NULL));
    assert_ok(cy_file_write(NULL, scratch_path(name), png.data, png.size, NULL));
    cy_free(NULL, png.data);
}

static cy_app* start_with_sheets(void) {
    cy_app_def def = toy_app();
    def.load = define_sheets;
    def.draw = draw_sheets;
    wants_second = false;
    scratch_clear();
    write_image("first.png");
    return rig_start(&def, NULL, NULL);
}

TEST(the_world_waits_for_its_first_images_and_for_no_later_ones) {
    cy_app* app = start_with_sheets();
    write_image("second.png");
    rig.holds_loads = true;
    rig_frames(30);
    assert_int_equal(cy_steps(cy_app_world(app)), 0);
    assert_true(cy_view_loading(&app->view).pending == 1 && cy_view_loading(&app->view).progress == 0);
    rig_load();
    assert_true(cy_view_loading(&app->view).pending == 0 && cy_view_loading(&app->view).progress == 1);

    wants_second = rig.holds_loads = true;
    rig_frames(30);
    assert_int_equal(cy_steps(cy_app_world(app)), 30);
    assert_contains(rig_report(CY_REPORT_APP), "{\"images\":2,\"pending\":1,\"failed\":0}");
    rig_load();
    assert_contains(rig_report(CY_REPORT_APP), "{\"images\":2,\"pending\":0,\"failed\":0}");
    assert_int_equal(rig_finish(), 0);
}

TEST(a_load_that_is_let_go_is_cancelled_and_a_bad_one_is_told) {
    cy_app* app = start_with_sheets();
    scratch_write("second.png", "not a picture");
    rig_load();
    wants_second = rig.holds_loads = true;
    rig_frames(2);
    wants_second = false;
    rig_frames(2);
    assert_true(cy_view_loading(&app->view).images == 1 && cy_view_loading(&app->view).pending == 0);
    rig_load();
    assert_string_equal(rig.log, "");

    wants_second = true;
    rig_load();
    assert_int_equal(cy_view_loading(&app->view).failed, 1);
    assert_contains(rig.log, "second.png");
    assert_int_equal(rig_finish(), 0);
}

TEST(a_failed_start_stays_on_screen_until_escape) {
    cy_app_def def = toy_app();
    assert_non_null(rig_start(&def, NULL, "--level", "/nowhere/level.txt"));
    assert_contains(rig.log, "/nowhere/level.txt");
    rig_key("Space", true);
    assert_true(rig_frame(CY_NANOSECONDS));
    rig_key("Escape", true);
    assert_false(rig_frame(0));
    assert_int_equal(rig_finish(), 1);
}

static float loudest_in_a_tenth_of_a_second(void) {
    static float samples[2 * CY_AUDIO_RATE / 10];
    cy_audio_render(rig.audio, samples, CY_AUDIO_RATE / 10);
    float loudest = 0;
    for (size_t i = 0; i < CY_COUNT(samples); i++) {
        loudest = cy_max(loudest, fabsf(samples[i]));
    }
    return loudest;
}

TEST(a_menus_sound_plays_in_a_pause_and_leaves_the_world_alone) {
    cy_app_def def = toy_app();
    cy_app* app = rig_start(&def, NULL, "--play");
    cy_app_pause(app, true);
    rig_frames(2);
    uint64_t hash = cy_world_hash(cy_app_world(app));
    assert_near(loudest_in_a_tenth_of_a_second(), 0, 0);
    cy_app_play_sound(app, "beep");
    rig_frames(1);
    assert_true(loudest_in_a_tenth_of_a_second() > 0.01f);
    assert_int_equal(cy_world_hash(cy_app_world(app)), hash);
    assert_int_equal(rig_finish(), 0);
}

RUN_TESTS(cmocka_unit_test(a_menus_sound_plays_in_a_pause_and_leaves_the_world_alone),
          cmocka_unit_test(every_refresh_rate_gives_even_motion_and_the_same_world),
          cmocka_unit_test(a_stall_runs_a_quarter_of_a_second_and_a_clock_that_goes_back_runs_nothing),
          cmocka_unit_test(a_headless_run_ignores_pausing),
          cmocka_unit_test(steady_play_allocates_nothing_and_a_run_frees_all),
          cmocka_unit_test(running_out_of_memory_anywhere_is_survived_and_leaks_nothing),
          cmocka_unit_test(the_world_waits_for_its_first_images_and_for_no_later_ones),
          cmocka_unit_test(a_load_that_is_let_go_is_cancelled_and_a_bad_one_is_told),
          cmocka_unit_test(a_failed_start_stays_on_screen_until_escape))
