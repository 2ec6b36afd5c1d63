// Matches on bad lines, with players who come and go.
#include "net/hall.h"

static const cy_online_def bad_line = {.added_ms = 150, .jitter_ms = 20, .loss = 0.1f};

static void assert_recorded(const guest* who) {
    cy_bytes replay = cy_online_replay(who->online);
    assert_int_equal(verify_replay(replay, &arena_game), cy_world_hash(cy_online_confirmed(who->online)));
    cy_free(NULL, replay.data);
}

static void assert_untroubled(const guest* who) {
    assert_int_equal(who->status->phase, CY_ONLINE_PLAYING);
    assert_int_equal(who->status->stalls, 0);
    assert_int_equal(who->status->desyncs, 0);
}

TEST(four_seats_play_ten_minutes_on_a_bad_line_with_clocks_that_drift) {
    open_hall();
    guest* seats[4];
    for (int i = 0; i < 4; i++) {
        seats[i] = arrive(bad_line);
        seats[i]->drift = (i - 1.5) * 0.002;
    }
    play_for(601);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(seats[i]->status->seat, i);
        assert_untroubled(seats[i]);
        assert_agree(seats[0], seats[i]);
        assert_in_range(seats[i]->last_step, 35950, 36100);
        assert_true(seats[i]->status->rollbacks > 10000);
        assert_int_equal(seats[i]->status->input_delay, 3);
        assert_in_range(seats[i]->status->ping, 140, 200);
        assert_true(board_of(seats[0])->coins[i] > 50 && board_of(seats[0])->shots[i] > 350);
        assert_int_equal(seats[i]->replaced, 1);
    }
    assert_true(board_of(seats[0])->rounds > 50);
    assert_recorded(seats[2]);
}

TEST(ones_own_input_shows_in_the_next_frame_and_guesses_are_never_compared) {
    static const cy_action_value still[3], right[3] = {{CY_INPUT_UNIT}};
    open_hall();
    const cy_online_def far = {.seats = 2, .added_ms = 300, .input_delay = -1};
    guest *first = arrive(far), *second = arrive(far);
    play_for(5);
    first->holds = still;
    play_for(1);
    first->holds = right;
    play_for(0.035);
    assert_true(cy_axis2(cy_online_shown(first->online), 0, "move").x == 1);
    assert_true(cy_axis2(cy_online_confirmed(first->online), 0, "move").x == 0);
    play_for(1);
    assert_true(cy_axis2(cy_online_confirmed(second->online), 0, "move").x == 1);
    assert_agree(first, second);
    assert_untroubled(first);
    assert_untroubled(second);
}

TEST(on_a_good_line_there_is_no_input_delay) {
    open_hall();
    guest *near = arrive((cy_online_def){.seats = 2}), *middle = arrive((cy_online_def){.added_ms = 50});
    play_for(5);
    assert_int_equal(near->status->input_delay, 0);
    assert_int_equal(middle->status->input_delay, 1);
}

TEST(the_others_agree_on_when_a_seat_dropped_and_never_wait_for_it) {
    open_hall();
    cy_online_def def = bad_line;
    def.seats = 3;
    guest *first = arrive(def), *second = arrive(def), *third = arrive(def);
    play_for(5);
    second->is_frozen = true;
    int64_t frozen_at = first->last_step;
    play_for(6);
    assert_in_range(board_of(first)->left_at[1], frozen_at + 170, frozen_at + 220);
    assert_int_equal(board_of(first)->left_at[1], board_of(third)->left_at[1]);
    assert_false(cy_seat_filled(cy_online_confirmed(third->online), 1));
    assert_true(cy_axis2(cy_online_confirmed(third->online), 1, "move").x == 0);

    int shots = board_of(first)->shots[1];
    second->is_frozen = false;
    play_for(8);
    assert_int_equal(second->status->seat, 1);
    assert_true(board_of(first)->shots[1] > shots);
    assert_int_equal(second->replaced, 1); // it went on from its own world
    assert_agree(first, second);
    assert_agree(first, third);
    assert_untroubled(first);
    assert_untroubled(third);
    assert_recorded(second);
}

TEST(a_seat_may_drop_before_the_first_step) {
    for (int is_polite = 0; is_polite < 2; is_polite++) {
        open_hall();
        guest *first = arrive((cy_online_def){.seats = 2}), *second = arrive((cy_online_def){0});
        play_for(0.15);
        assert_true(first->status->match == 1 && first->last_step == 0);
        second->cable.is_cut = !is_polite;
        second->is_frozen = true;
        if (is_polite) {
            leave(second);
        }
        play_for(6);
        assert_true(first->last_step > 300 && board_of(first)->coins[0] > 0);
        assert_int_equal(board_of(first)->first_seats, 2);
        assert_false(cy_seat_filled(cy_online_confirmed(first->online), 1));
        assert_untroubled(first);
    }
}

TEST(a_tap_that_comes_late_is_not_lost) {
    static const cy_action_value still[3], firing[3] = {{0}, {1}};
    open_hall();
    guest *first = arrive((cy_online_def){.seats = 2}), *second = arrive((cy_online_def){0});
    second->holds = still;
    play_for(2);
    second->cable.is_cut = true;
    second->holds = firing;
    play_for(0.1);
    second->holds = still;
    play_for(1.5);
    assert_int_equal(second->status->stalls, 1);
    second->cable.is_cut = false;
    play_for(2);
    assert_int_equal(board_of(first)->shots[1], 1);
    assert_agree(first, second);
    assert_untroubled(first);
}

TEST(late_joiners_and_watchers_replay_a_short_match_and_take_the_world_of_a_long_one) {
    open_hall();
    cy_online_def def = bad_line;
    def.seats = 1;
    def.world.params[0] = (cy_param_def){"ballast", "500"};
    guest* first = arrive(def);
    play_for(4);
    guest* early = arrive(def);
    play_for(20);
    guest* late = arrive(def);
    def.watches = true;
    guest* watcher = arrive(def);
    play_for(25);
    assert_true(early->hashes.items[1] && !late->hashes.items[600] && !watcher->hashes.items[600]);
    assert_true(early->status->seat == 1 && late->status->seat == 2 && watcher->status->seat == -1);
    assert_true(board_of(first)->coins[1] > 0 && board_of(first)->coins[2] > 0);
    assert_int_equal(first->status->watchers, 1);
    const guest* all[] = {first, early, late, watcher};
    for (size_t i = 0; i < CY_COUNT(all); i++) {
        assert_agree(first, all[i]);
        assert_untroubled(all[i]);
        assert_recorded(all[i]);
    }
    assert_int_equal(watcher->status->rollbacks, 0);
}

TEST(a_program_that_is_started_again_gets_its_seat_in_a_full_room) {
    open_hall();
    guest *first = arrive((cy_online_def){.players = 3}), *killed = arrive((cy_online_def){0});
    play_for(15);
    killed->is_frozen = true;
    guest* again = arrive((cy_online_def){0});
    play_for(8);
    assert_int_equal(again->status->seat, 3);
    assert_true(cy_seat_filled(cy_online_confirmed(first->online), 3));
    assert_agree(first, again);
    assert_untroubled(first);
}

TEST(one_who_was_away_for_longer_than_the_relay_remembers_takes_a_world) {
    open_hall();
    guest *first = arrive((cy_online_def){.seats = 2}), *second = arrive((cy_online_def){0});
    play_for(2);
    second->is_frozen = true;
    play_for(300);
    second->is_frozen = false;
    play_for(8);
    assert_int_equal(second->replaced, 2);
    assert_agree(first, second);
}

TEST(eight_seats_at_three_machines_and_at_other_step_rates) {
    static const int rates[] = {20, 120};
    for (size_t i = 0; i < CY_COUNT(rates); i++) {
        open_hall();
        static cy_game game;
        game = arena_game;
        game.players = 8;
        game.step_rate = rates[i];
        cy_online_def def = bad_line;
        def.world.game = &game;
        def.players = 3;
        guest *first = arrive(def), *second = arrive(def);
        def.players = 2;
        guest* third = arrive(def);
        play_for(20);
        assert_true(third->status->seats[6].local == 0 && third->status->seats[7].local == 1);
        for (int seat = 0; seat < 8; seat++) {
            assert_true(board_of(first)->shots[seat] >= 3);
        }
        assert_agree(first, second);
        assert_agree(first, third);
        assert_untroubled(third);
    }
}

TEST(a_match_and_a_rematch_start_when_every_seat_is_ready) {
    open_hall();
    cy_online_def def = bad_line;
    def.seats = 2;
    def.waits = true;
    guest *first = arrive(def), *second = arrive(def);
    for (int match = 1; match <= 2; match++) {
        cy_online_ready(first->online, true);
        play_for(2);
        assert_int_equal(second->status->match, match - 1);
        assert_true(second->status->seats[0].is_ready && !second->status->seats[1].is_ready);
        cy_online_ready(second->online, true);
        play_for(30);
        assert_int_equal(first->status->match, match);
        assert_in_range(first->last_step, 1650, 1800);
        assert_int_equal(cy_world_seed(cy_online_confirmed(second->online)), match - 1);
        assert_true(board_of(first)->rounds > 1);
        assert_agree(first, second);
        assert_untroubled(second);
        assert_recorded(second);
    }
}

TEST(a_dead_relay_ends_the_match_and_leaves_its_recording) {
    open_hall();
    guest* alone = arrive((cy_online_def){.seats = 1});
    play_for(4);
    alone->cable.is_cut = true;
    play_for(4);
    assert_int_equal(alone->status->phase, CY_ONLINE_CONNECTING);
    play_for(5);
    assert_int_equal(alone->status->phase, CY_ONLINE_OVER);
    assert_string_equal(alone->status->error.message, "the relay is gone");
    assert_true(alone->last_step > 200);
    assert_recorded(alone);
}

static bool bring_progress(void* user, cy_world* world) {
    (void)user;
    cy_post(world, Best, 1000);
    return true;
}

TEST(the_first_seat_can_open_with_a_world_of_its_own) {
    open_hall();
    guest* first = arrive((cy_online_def){.seats = 2, .opening = bring_progress, .world.seed = 9});
    guest* second = arrive(bad_line);
    play_for(4);
    guest* third = arrive(bad_line);
    play_for(4);
    assert_in_range(cy_singleton(cy_online_confirmed(third->online), Best)->coins, 1001, 1050);
    assert_int_equal(cy_world_seed(cy_online_confirmed(second->online)), 9);
    assert_agree(first, second);
    assert_agree(first, third);
    assert_recorded(second);
    assert_string_equal(hall_log, "");
    open_hall();
}

RUN_TESTS(cmocka_unit_test(four_seats_play_ten_minutes_on_a_bad_line_with_clocks_that_drift),
          cmocka_unit_test(ones_own_input_shows_in_the_next_frame_and_guesses_are_never_compared),
          cmocka_unit_test(on_a_good_line_there_is_no_input_delay),
          cmocka_unit_test(the_others_agree_on_when_a_seat_dropped_and_never_wait_for_it),
          cmocka_unit_test(a_seat_may_drop_before_the_first_step),
          cmocka_unit_test(a_tap_that_comes_late_is_not_lost),
          cmocka_unit_test(late_joiners_and_watchers_replay_a_short_match_and_take_the_world_of_a_long_one),
          cmocka_unit_test(a_program_that_is_started_again_gets_its_seat_in_a_full_room),
          cmocka_unit_test(one_who_was_away_for_longer_than_the_relay_remembers_takes_a_world),
          cmocka_unit_test(eight_seats_at_three_machines_and_at_other_step_rates),
          cmocka_unit_test(a_match_and_a_rematch_start_when_every_seat_is_ready),
          cmocka_unit_test(a_dead_relay_ends_the_match_and_leaves_its_recording),
          cmocka_unit_test(the_first_seat_can_open_with_a_world_of_its_own))
