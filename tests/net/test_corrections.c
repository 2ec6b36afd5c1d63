// What the player hears and sees of a wrong guess, and what becomes of a desync.
#include <stdio.h>

#include "audio/audio.h"
#include "net/hall.h"
#include "net/seat/sounds.h"

static const cy_action_value still[3], right[3] = {{CY_INPUT_UNIT}};

TEST(each_sound_plays_once_through_a_thousand_rollbacks) {
    open_hall();
    const cy_online_def def = {.seats = 3, .added_ms = 150, .jitter_ms = 20, .loss = 0.1f};
    guest* seats[] = {arrive(def), arrive(def), arrive(def)};
    play_for(60);
    for (int i = 0; i < 3; i++) {
        seats[i]->holds = still;
    }
    play_for(2);
    for (int i = 0; i < 3; i++) {
        assert_in_range(seats[i]->status->rollbacks, 1000, 4000);
        assert_in_range(seats[i]->confirmed_sounds, 100, 130);
        assert_int_equal(seats[i]->sounds, seats[i]->confirmed_sounds);
    }
}

static int played, stopped;

static void count_sound(void* user, const cy_cue* cue, bool plays) {
    (void)user;
    (void)cue;
    ++*(plays ? &played : &stopped);
}

TEST(a_sound_that_is_moved_is_not_repeated_and_one_that_is_taken_back_stops) {
    cy_world* world = cy_world_create(&(cy_world_def){.game = &arena_game}, NULL);
    cy_play_sound(world, "shot");
    static cy_sound_ledger ledger;
    const cy_online_def def = {.sound = count_sound};
    ledger = (cy_sound_ledger){&def, 60};
    cy_sounds_hear(&ledger, world, 100, 100);
    cy_sounds_doubt(&ledger, 95, 102);
    cy_sounds_hear(&ledger, world, 104, 104);
    cy_sounds_settle(&ledger, 96, 110);
    assert_true(played == 1 && stopped == 0);
    cy_sounds_hear(&ledger, world, 105, 110);
    assert_int_equal(played, 2);

    cy_sounds_doubt(&ledger, 105, 111);
    cy_sounds_settle(&ledger, 104, 118);
    assert_int_equal(stopped, 1);
    cy_sounds_hear(&ledger, world, 107, 119);
    cy_sounds_settle(&ledger, 200, 210);
    assert_true(played == 2 && stopped == 1 && ledger.count == 0);
    cy_world_destroy(world);
}

static float loudness(cy_audio* audio) {
    float samples[2 * 1024], loudest = 0;
    cy_audio_render(audio, samples, 1024); // in which one that is stopped fades
    cy_audio_render(audio, samples, 1024);
    for (size_t i = 0; i < CY_COUNT(samples); i++) {
        loudest = cy_max(loudest, fabsf(samples[i]));
    }
    return loudest;
}

TEST(taking_a_sound_back_silences_its_latest_play_alone) {
    static const cy_audio_def def = {.sounds = {{"horn", {{.frequency = 440, .seconds = 5}}}}};
    cy_audio* audio;
    assert_ok(cy_audio_create(&def, NULL, &audio, NULL));
    const cy_cue horn = {cy_id_of("horn")};
    cy_audio_play(audio, &horn);
    cy_audio_play(audio, &horn);
    cy_audio_take_back(audio, horn.sound);
    assert_true(loudness(audio) > 0.01f);
    cy_audio_take_back(audio, horn.sound);
    assert_true(loudness(audio) == 0);
    cy_audio_destroy(audio);
}

TEST(a_corrected_actor_glides_to_its_place) {
    open_hall();
    const cy_online_def def = {.seats = 2, .added_ms = 200, .input_delay = -1};
    guest *first = arrive(def), *second = arrive(def);
    first->holds = second->holds = still;
    play_for(3);
    const cy_world* world = cy_online_shown(first->online);
    cy_actor other = board_of(first)->heroes[1];
    float place = cy_position(world, other).x, drawn = place, longest_jump = 0, longest_glide = 0;
    second->holds = right;
    for (int ms = 0; ms < 1500; ms++) {
        play_for(0.001);
        second->holds = ms > 400 ? still : right;
        float now_drawn = cy_transform_at(world, other, first->status->fraction).position.x;
        longest_jump = cy_max(longest_jump, fabsf(cy_position(world, other).x - place));
        longest_glide = cy_max(longest_glide, fabsf(now_drawn - drawn));
        place = cy_position(world, other).x;
        drawn = now_drawn;
    }
    assert_true(longest_jump > 45);
    assert_true(longest_glide < longest_jump / 3);
    assert_true(drawn == place);
}

static int64_t spoil(const guest* who) {
    cy_world* world = (cy_world*)cy_online_confirmed(who->online);
    cy_get(world, board_of(who)->heroes[1], Rover)->luck = 13;
    return cy_steps(world) + 1;
}

static void assert_named(const guest* odd, int64_t step, uint64_t actor) {
    char expected[200];
    snprintf(expected, sizeof expected, "at step %d; step %d: actor %d: Rover.luck is 13, not 0", (int)step,
             (int)step, (int)actor);
    assert_contains(odd->desync, expected);
    const cy_world_def def = {.game = &arena_game};
    cy_world *ours = cy_world_load(&def, "ours", odd->ours, NULL),
             *theirs = cy_world_load(&def, "theirs", odd->theirs, NULL);
    assert_true(cy_steps(ours) == step && cy_steps(theirs) == step);
    assert_result(cy_world_compare(ours, theirs, NULL), CY_DIVERGED);
    assert_non_null(memmem(odd->replay.data, odd->replay.size, "coyote-replay", strlen("coyote-replay")));
    cy_world_destroy(ours);
    cy_world_destroy(theirs);
}

TEST(a_desync_is_named_and_the_odd_one_comes_back_even_if_it_came_first) {
    open_hall();
    const cy_online_def def = {.seats = 3, .added_ms = 150, .jitter_ms = 20, .loss = 0.1f};
    guest *odd = arrive(def), *second = arrive(def), *third = arrive(def);
    play_for(3);
    uint64_t actor = cy_actor_id(board_of(odd)->heroes[1]);
    int64_t step = spoil(odd);
    play_for(5);
    assert_named(odd, step, actor);
    assert_true(odd->replaced == 2 && second->replaced == 1 && third->replaced == 1);
    assert_true(odd->status->desyncs == 1 && second->status->desyncs == 1);
    assert_contains(hall_log, "another player went out of step at step");
    assert_agree(odd, second);
    assert_int_equal(second->status->stalls, 0);
    int shots = board_of(second)->shots[0];
    play_for(4);
    assert_true(board_of(second)->shots[0] > shots);
}

TEST(of_two_the_first_is_right_and_watchers_have_no_say) {
    open_hall();
    guest *first = arrive((cy_online_def){.seats = 2}), *second = arrive((cy_online_def){0});
    guest* watcher = arrive((cy_online_def){.watches = true, .added_ms = 200});
    play_for(2);
    spoil(second);
    spoil(watcher);
    play_for(4);
    assert_true(first->replaced == 1 && second->replaced == 2 && watcher->replaced == 2);
    assert_int_equal(first->status->desyncs, 1);
    assert_contains(watcher->desync, "Rover.luck is 13, not 0");
    assert_agree(first, second);
    assert_agree(first, watcher);
    open_hall();
}

RUN_TESTS(cmocka_unit_test(each_sound_plays_once_through_a_thousand_rollbacks),
          cmocka_unit_test(a_sound_that_is_moved_is_not_repeated_and_one_that_is_taken_back_stops),
          cmocka_unit_test(taking_a_sound_back_silences_its_latest_play_alone),
          cmocka_unit_test(a_corrected_actor_glides_to_its_place),
          cmocka_unit_test(a_desync_is_named_and_the_odd_one_comes_back_even_if_it_came_first),
          cmocka_unit_test(of_two_the_first_is_right_and_watchers_have_no_say))
