// examples/two-players.c, as it is, played online by real processes.
#include <signal.h>
#include <stdio.h>

#include "net/sockets/relays.h"

#define GAME BIN_DIR "/example-two-players"

static void assert_ends_well(pid_t program, const char* name, int seat) {
    assert_status(program_wait(program), 0);
    assert_true(state_number(name, "net.seat") == seat && state_number(name, "net.desyncs") == 0);
    assert_true(state_number(name, "net.bytes_sent") > 0 && state_number(name, "net.bytes_received") > 0);
    char replay[64];
    snprintf(replay, sizeof replay, "%s.replay", name);
    assert_status(run_program(GAME, "--headless", "--replay", replay, "--state", "replayed.json"), 0);
    assert_same_hash(name, "replayed");
}

TEST(two_seats_and_a_watcher_agree_over_a_bad_line) {
    scratch_clear();
    relay_process relay = start_relay();
    write_scripts();
    pid_t first = start_player("first", "--online", relay.address, "--steps", "200");
    char link[64];
    await_text("first.log", "room ");
    snprintf(link, sizeof link, "%s", await_text("first.log", ": "));
    pid_t watcher = start_player("watcher", "--online", link, "--steps", "200", "--watch");
    await_text("watcher.log", "room ");
    pid_t second =
        start_player("second", "--online", link, "--steps", "200", "--net-delay", "150", "--net-loss", "10");
    assert_ends_well(first, "first", 0);
    assert_ends_well(second, "second", 1);
    assert_ends_well(watcher, "watcher", -1);
    assert_same_hash("first", "second");
    assert_same_hash("first", "watcher");
    assert_both_scored("first");
    assert_true(state_number("second", "step") == 200 && state_number("second", "net.ping") >= 150);
    assert_true(state_number("first", "net.rollbacks") > 0);
    stop_program(relay.id, SIGTERM, 0);
}

static void await_step(const char* name, int step) {
    char replay[64];
    snprintf(replay, sizeof replay, "%s.replay", name);
    for (int waited = 0;; keep_waiting(&waited, "a step")) {
        const char* text = scratch_read(replay, NULL);
        const char* steps = text ? strstr(text, "\"steps\":") : NULL;
        if (steps && strtol(steps + strlen("\"steps\":"), NULL, 10) >= step) {
            return;
        }
    }
}

TEST(a_late_joiner_is_killed_and_started_again_and_the_first_never_waits) {
    scratch_clear();
    relay_process relay = start_relay();
    write_scripts();
    pid_t first =
        start_player("first", "--online", relay.address, "--room", "den", "--seats", "1", "--steps", "780");
    await_step("first", 60);
    pid_t killed = start_player("second", "--online", relay.address, "--room", "den", "--steps", "780");
    await_step("second", 180);
    stop_program(killed, SIGKILL, 128 + SIGKILL);
    scratch_write("again.txt", "0 move 0 1\n");
    pid_t again = start_player("again", "--online", relay.address, "--room", "DEN", "--steps", "780");
    assert_ends_well(first, "first", 0);
    assert_ends_well(again, "again", 1);
    assert_same_hash("first", "again");
    assert_both_scored("first");
    assert_true(state_number("first", "net.stalls") == 0);
    assert_true(state_number("first", "actors.settled_at.cy_transform.y") > 340);
    assert_contains(scratch_read("first.log", NULL), "Player 2 has joined.");
    stop_program(relay.id, SIGTERM, 0);
}

TEST(a_game_is_the_relay_of_one_room) {
    scratch_clear();
    stop_program(start_relay().id, SIGINT, 0); // or skips
    write_scripts();
    pid_t first =
        start_player("first", "--host", "--online", "127.0.0.1:0", "--room", "den", "--steps", "120");
    char address[64];
    snprintf(address, sizeof address, "%s", await_text("first.log", "listening on "));
    await_text("first.log", "room ");
    const program_result* other =
        run_program(GAME, "--headless", "--steps", "9", "--online", address, "--room", "other");
    assert_status(other, 1);
    assert_contains(other->errors, "the relay is full");
    pid_t second = start_player("second", "--online", address, "--room", "den", "--steps", "120");
    assert_ends_well(first, "first", 0);
    assert_ends_well(second, "second", 1);
    assert_same_hash("first", "second");
    assert_both_scored("second");
}

TEST(a_dead_relay_gives_a_message_and_keeps_the_recording) {
    scratch_clear();
    relay_process relay = start_relay();
    write_scripts();
    pid_t first = start_player("first", "--online", relay.address, "--seats", "1", "--steps", "9999");
    await_step("first", 70);
    stop_program(relay.id, SIGKILL, 128 + SIGKILL);
    scratch_write("never.replay", "an older one");
    pid_t never = start_player("never", "--online", relay.address, "--steps", "9");
    assert_status(program_wait(first), 1);
    assert_contains(scratch_read("first.log", NULL), "the relay is gone");
    assert_status(run_program(GAME, "--headless", "--replay", "first.replay", "--state", "replayed.json"), 0);
    assert_same_hash("first", "replayed");
    assert_true(state_number("replayed", "step") >= 70);
    assert_status(program_wait(never), 1);
    assert_contains(scratch_read("never.log", NULL), "no relay answers there");
    assert_string_equal(scratch_read("never.replay", NULL), "an older one");
}

RUN_TESTS(cmocka_unit_test(two_seats_and_a_watcher_agree_over_a_bad_line),
          cmocka_unit_test(a_late_joiner_is_killed_and_started_again_and_the_first_never_waits),
          cmocka_unit_test(a_game_is_the_relay_of_one_room),
          cmocka_unit_test(a_dead_relay_gives_a_message_and_keeps_the_recording))
