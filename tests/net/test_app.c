// The app online: its menu, devices, tools and stored files, against a second machine in the same process.
#include <stdio.h>

#include "devtools/tools.h"
#include "net/hall.h"
#include "support/rig.h"

static cable own_cable;

static cy_result plug_in(const char* address, const cy_allocator* allocator, cy_transport* transport,
                         cy_error* error) {
    (void)allocator;
    (void)error;
    assert_string_equal(address, "relay.test:7777");
    *transport = cable_transport(&own_cable, &hall);
    return CY_OK;
}

static const cy_audio_def audio = {.sounds = {{"shot", .tones = {{.frequency = 440, .seconds = 0.1f}}}}};
static cy_app_def def;

static void set_up(void) {
    rig_finish();
    open_hall();
    scratch_clear();
    def = (cy_app_def){&arena_game, .audio = &audio, .kept = {&Best_type}, .relay = "relay.test:7777",
                       .transport = plug_in};
}

static void frames(int count) {
    for (int i = 0; i < count; i++) {
        rig_frame(17 * CY_MILLISECOND);
        play_for(0.0171);
    }
}

static void type(const char* text) {
    cy_host_event event = {CY_HOST_TEXT};
    snprintf(event.text, sizeof event.text, "%s", text);
    rig_send(event);
    frames(2);
}

static void click(const char* widget) {
    rig.size = (cy_window_size){900, 900, {900, 900}, 60};
    frames(15);
    rig_click(widget);
    frames(15);
}

static const cy_online_status* status_of(const cy_app* app) {
    return cy_online_state(cy_app_online(app));
}

TEST(the_menu_hosts_gets_ready_plays_a_rematch_and_leaves_to_the_game_from_before) {
    set_up();
    cy_app* app = rig_start(&def, NULL, "--record", scratch_path("run.replay"));
    frames(40);
    rig_tap("Escape");
    uint64_t before = cy_world_hash(cy_app_world(app));
    click("Online");
    click("Your name");
    type("Wasdé");
    rig_tap("Backspace");
    rig_tap("S");
    type("s");
    click("Host");
    guest* friend = arrive((cy_online_def){.room = status_of(app)->room, .joins_only = true});
    frames(60);
    assert_string_equal(friend->status->seats[0].name, "Wasds");
    assert_int_equal(friend->status->match, 0);
    click("ready");
    frames(200);
    assert_true(friend->last_step > 150 && !cy_app_is_showing_online(app) && !cy_app_is_paused(app));

    cy_online_ready(friend->online, true);
    frames(20);
    assert_contains(rig.log, "Player 2 wants a rematch");
    rig_tap("Escape");
    click("Online");
    click("ready");
    frames(60);
    assert_int_equal(friend->status->match, 2);

    rig_tap("Escape");
    click("Online");
    click("Leave");
    assert_null(cy_app_online(app));
    assert_int_equal(cy_world_hash(cy_app_world(app)), before);
    assert_false(friend->status->seats[0].is_filled);
    assert_int_equal(rig_finish(), 0);
    assert_string_equal(scratch_list(""), "run.replay run.replay.1 run.replay.2 run.replay.3 ");
    assert_int_equal(rig_run(&def, "--headless", "--replay", scratch_path("run.replay.2")), 0);
}

TEST(a_code_is_entered_by_keys_on_the_screen_and_a_wrong_one_says_so) {
    set_up();
    const guest* host = arrive((cy_online_def){.room = "AB7", .seats = 1});
    cy_app* app = rig_start(&def, NULL, NULL);
    cy_app_show_online(app, true);
    click("Keys");
    click("A");
    click("B");
    click("Join");
    assert_string_equal(status_of(app)->error.message, "there is no room with that code");
    click("Go offline");
    click("7");
    click("Join");
    frames(100);
    assert_true(cy_seat_filled(cy_online_confirmed(host->online), 1));
}

static cy_vec2 stick_of(const guest* who, int seat) {
    return cy_axis2(cy_online_confirmed(who->online), seat, "move");
}

TEST(all_keys_drive_ones_own_seat_and_no_menu_or_tool_holds_the_match) {
    set_up();
    const guest* host = arrive((cy_online_def){.seats = 2});
    cy_app* app = rig_start(&def, &cy_developer_tools, "--room", "hall");
    frames(60);
    assert_string_equal(cy_app_action_label(app, 1, "move").text, "WASD");
    assert_string_equal(cy_app_action_label(app, 0, "move").text, "");
    assert_string_equal(cy_app_prompt(app, -1, "move").text, "WASD");
    rig_key("D", true);
    rig_key("Down", true);
    frames(20);
    assert_true(stick_of(host, 1).x > 0.7f && stick_of(host, 1).y > 0.7f);

    int64_t step = cy_steps(cy_app_world(app));
    rig_tap("F1");
    rig_tap("F8");
    rig_key("F6", true);
    rig_tap("Escape");
    frames(120);
    assert_true(cy_app_is_paused(app) && stick_of(host, 1).x == 0);
    assert_true(cy_steps(cy_app_world(app)) > step + 110 &&
                host->status->stalls + host->status->desyncs == 0);
    assert_result(cy_app_load(app, "1", NULL), CY_UNSUPPORTED);
}

TEST(two_pads_at_one_machine_have_a_seat_each) {
    set_up();
    const guest* host = arrive((cy_online_def){.seats = 3});
    rig_start(&def, NULL, "--room", "hall", "--local", "2");
    rig_send((cy_host_event){CY_HOST_PAD, .down = true, .device = 5});
    rig_send((cy_host_event){CY_HOST_PAD, .down = true, .device = 6});
    frames(60);
    rig_send((cy_host_event){CY_HOST_PAD_AXIS, CY_PAD_LEFT_X, .value = -1, .device = 5});
    rig_send((cy_host_event){CY_HOST_PAD_AXIS, CY_PAD_LEFT_X, .value = 1, .device = 6});
    frames(20);
    assert_true(stick_of(host, 1).x == -1 && stick_of(host, 2).x == 1);
}

// Gives the best that the match has at the end.
static int play_with_progress(bool is_first) {
    scratch_write("stored/kept.json", "{\"format\": \"coyote-save\", \"version\": 1, \"game\": \"arena\", "
                                      "\"game_version\": 1, \"singletons\": {\"Best\": {\"coins\": 500}}}");
    const guest* other = is_first ? NULL : arrive((cy_online_def){.seats = 2});
    rig_start(&def, NULL, "--room", "hall", "--seats", "2", "--autopilot", "--storage",
              scratch_path("stored"), "--check-rollback");
    frames(10);
    other = other ? other : arrive((cy_online_def){0});
    frames(600);
    assert_true(board_of(other)->shots[!is_first] > 3 && other->status->desyncs == 0);
    assert_int_equal(rig_finish(), 0);
    return cy_singleton(cy_online_confirmed(other->online), Best)->coins;
}

static int stored_best(void) {
    return (int)json_number_at(scratch_read("stored/kept.json", NULL), "Best.coins");
}

TEST(progress_is_neither_loaded_nor_stored_unless_the_game_asks_and_then_only_the_first_seats) {
    for (int round = 0; round < 3; round++) {
        set_up();
        def.keeps_online = round > 0;
        int best = play_with_progress(round < 2);
        assert_in_range(best, round == 1 ? 502 : 2, round == 1 ? 550 : 50);
        assert_in_range(stored_best(), round == 1 ? best - 1 : 500, round == 1 ? best + 1 : 500);
    }
}

TEST(a_desync_saves_both_worlds_and_the_replay) {
    set_up();
    arrive((cy_online_def){.seats = 2});
    cy_app* app = rig_start(&def, NULL, "--room", "hall");
    frames(100);
    cy_singleton(cy_app_run(app)->world, Board)->gifts[3] = 7;
    frames(100);
    assert_contains(rig.log, "Board.gifts[3] is 7, not 0");
    const char* files = scratch_list("stored");
    assert_contains(files, "-ours.world");
    assert_contains(files, "-theirs.world");
    assert_contains(files, ".replay");
    assert_true(json_number_at(rig_report(CY_REPORT_STATE), "net.desyncs") == 1);
}

TEST(a_saved_game_is_hosted_and_one_saved_online_has_all_its_seats_again) {
    set_up();
    def.save_slots = 1;
    cy_app* app = rig_start(&def, NULL, NULL);
    cy_post(cy_app_world(app), Gift, .player = 2, .amount = 77);
    frames(400);
    cy_app_show_online(app, true);
    click("Host");
    click("ready");
    const guest* friend = arrive((cy_online_def){.room = status_of(app)->room});
    frames(100);
    assert_true(friend->last_step > 450 && board_of(friend)->gifts[2] == 77);
    assert_ok(cy_app_save(app, "1", NULL));
    cy_app_show_online(app, true);
    click("Leave");
    assert_ok(cy_app_load(app, "1", NULL));
    cy_app_show_online(app, false);
    frames(5);
    assert_true(cy_steps(cy_app_world(app)) > 450 && cy_seat_filled(cy_app_world(app), 3));
}

TEST(a_games_own_flag_wins_and_bad_flags_are_named) {
    set_up();
    static const char* const cases[][3] = {
        {"--seats", "5", "--seats needs a whole number from 1 to 4"},
        {"--online", "a:b", "is no HOST:PORT"},
        {"--room", "a/b", "--room needs 1 to 40 letters"},
        {"--local", "2", "--local needs --online"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        assert_int_equal(rig_run(&def, cases[i][0], cases[i][1]), 2);
        assert_contains(rig.log, cases[i][2]);
    }
    def.flags[0] = (cy_flag_def){"room", CY_FLAG_TEXT};
    const cy_app* app = rig_start(&def, NULL, "--room", "the/cellar");
    assert_string_equal(cy_param(cy_world_catalog(cy_app_world(app)), "room"), "the/cellar");
    assert_null(cy_app_online(app));
    set_up();
}

RUN_TESTS(cmocka_unit_test(the_menu_hosts_gets_ready_plays_a_rematch_and_leaves_to_the_game_from_before),
          cmocka_unit_test(a_code_is_entered_by_keys_on_the_screen_and_a_wrong_one_says_so),
          cmocka_unit_test(all_keys_drive_ones_own_seat_and_no_menu_or_tool_holds_the_match),
          cmocka_unit_test(two_pads_at_one_machine_have_a_seat_each),
          cmocka_unit_test(
              progress_is_neither_loaded_nor_stored_unless_the_game_asks_and_then_only_the_first_seats),
          cmocka_unit_test(a_desync_saves_both_worlds_and_the_replay),
          cmocka_unit_test(a_saved_game_is_hosted_and_one_saved_online_has_all_its_seats_again),
          cmocka_unit_test(a_games_own_flag_wins_and_bad_flags_are_named))
