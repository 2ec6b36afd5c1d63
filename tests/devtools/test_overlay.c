// The overlay and its inspector, and that a shipped game has neither.
#include "driving.h"

// The window is twice the view's size.
static void click_world(float x, float y) {
    click_at(cy_canvas_convert(app->view.canvas, cy_vec(x, y), CY_SPACE_WORLD, CY_SPACE_WINDOW));
}

TEST(f1_shows_the_counts_and_hides_them_and_the_game_keeps_its_keys) {
    write_assets();
    start_workshop(NULL);
    assert_null(value_shown("Actors"));
    rig_tap("F1");
    assert_contains(value_shown("Actors"), "2, in ");
    assert_contains(value_shown("Images"), "1, in ");
    assert_contains(value_shown("Frame"), "16.7 ms, worst 16.7");
    assert_contains(value_shown("Step"), " ms");
    assert_contains(value_shown("Draw calls"), " quads");
    rig_key("Right", true);
    rig_frames(10);
    assert_near(ball_position().x, BALL_START.x + 10, 0);
    assert_contains(rig_report(CY_REPORT_APP), "\"overlay\":true");
    rig_tap("F1");
    assert_null(value_shown("Actors"));
}

TEST(a_click_shows_each_kind_of_field_of_the_actor_under_it) {
    static const char* const rows[][2] = {
        {"Inspect", "Actor 1"}, {"position", "300, 150"}, {"Ball", ""},        {"age", "4"},
        {"name", "\"Rolo\""},   {"wall", "actor 2"},      {"mood", "SLEEPY"},  {"color", "#ff8000ff"},
        {"sheet", "sheet"},     {"home", "1, 2, 3 × 4"},  {"load", "5 items"}, {"radius", "20"},
        {"solid", "false"},     {"frame.sheet", "none"},
    };
    write_assets();
    start_workshop(NULL);
    click_world(BALL_START.x, BALL_START.y);
    rig_tap("F1");
    rig_tap("F8");
    assert_string_equal(value_shown("Inspect"), "No actor");
    click_world(BALL_START.x + BALL_RADIUS, BALL_START.y);
    for (size_t i = 0; i < CY_COUNT(rows); i++) {
        assert_non_null(value_shown(rows[i][0]));
        assert_string_equal(value_shown(rows[i][0]), rows[i][1]);
    }
    rig_tap("F7");
    assert_string_equal(value_shown("age"), "3");

    rig_click("Step back");
    assert_string_equal(value_shown("Inspect"), "Actor 1");
    click_world(400, 195);
    assert_string_equal(value_shown("Inspect"), "Actor 2");
    assert_null(value_shown("age"));
    click_world(BALL_START.x + BALL_RADIUS, BALL_START.y + BALL_RADIUS);
    assert_string_equal(value_shown("Inspect"), "No actor");
}

TEST(of_two_actors_under_a_click_the_smaller_is_taken) {
    write_assets();
    scratch_write("level.txt", "300");
    start_workshop(NULL);
    rig_tap("F1");
    click_world(BALL_START.x, BALL_START.y);
    assert_string_equal(value_shown("Inspect"), "Actor 1");
}

TEST(the_inspector_also_pages_through_the_singletons) {
    write_assets();
    start_workshop(NULL);
    rig_tap("F1");
    click_slider("Inspect", 0.95f);
    assert_string_equal(value_shown("Inspect"), "Knobs");
    assert_string_equal(value_shown("small[1]"), "200");
    assert_string_equal(value_shown("fine"), "0.5");
    assert_int_equal(rig_finish(), 0);
}

static bool holds_text(const char* program, const char* text) {
    size_t size;
    const char* bytes = scratch_read(program, &size);
    assert_non_null(bytes);
    return memmem(bytes, size, text, strlen(text)) != NULL;
}

TEST(a_shipped_game_links_none_of_the_tools) {
    static const char* const marks[] = {"hold F6 to rewind", "coyote-tuning", "Not reloaded", "Draw calls"};
    for (size_t i = 0; i < CY_COUNT(marks); i++) {
        assert_true(holds_text(WORKSHOP, marks[i]));
        assert_false(holds_text(SHIPPED, marks[i]));
    }
}

RUN_TESTS(cmocka_unit_test(f1_shows_the_counts_and_hides_them_and_the_game_keeps_its_keys),
          cmocka_unit_test(a_click_shows_each_kind_of_field_of_the_actor_under_it),
          cmocka_unit_test(of_two_actors_under_a_click_the_smaller_is_taken),
          cmocka_unit_test(the_inspector_also_pages_through_the_singletons),
          cmocka_unit_test(a_shipped_game_links_none_of_the_tools))
