#include "net/sockets/relays.h"

#include <signal.h>
#include <stdio.h>

const char* await_text(const char* file, const char* text) {
    static char word[64];
    for (int waited = 0;; keep_waiting(&waited, text)) {
        const char* content = scratch_read(file, NULL);
        const char* found = content ? strstr(content, text) : NULL;
        if (found && strchr(found, '\n')) {
            found += strlen(text);
            snprintf(word, sizeof word, "%.*s", (int)strcspn(found, " \n"), found);
            return word;
        }
    }
}

relay_process start_relay(void) {
    static int count;
    if (strstr(run_program(BIN_DIR "/coyote", "relay", "--serve", "nowhere")->errors, "has no relay")) {
        skip();
    }
    char log[32];
    snprintf(log, sizeof log, "relay-%d.log", ++count);
    scratch_write("site/index.html", "<title>Home</title>");
    const char* const arguments[] = {
        "sh", "-c", "exec \"$0\" relay --listen 127.0.0.1:0 --serve site >\"$1\"", BIN_DIR "/coyote",
        log,  NULL}; // NOLINT(bugprone-suspicious-missing-comma)
    relay_process relay = {program_start(arguments, NULL)};
    snprintf(relay.address, sizeof relay.address, "%s", await_text(log, "listening on "));
    return relay;
}

void stop_program(pid_t program, int signal, int status) {
    kill(program, signal);
    assert_status(program_wait(program), status);
}

pid_t start_two_players(const char* name, const char* const* flags) {
    const char* arguments[32] = {"sh", "-c",
                                 "n=$1; shift; touch $n.txt; exec \"$0\" --headless --input $n.txt --state "
                                 "$n.json --record $n.replay \"$@\" 2>$n.log"};
    arguments[3] = BIN_DIR "/example-two-players";
    arguments[4] = name;
    for (int i = 0; flags[i]; i++) {
        arguments[5 + i] = flags[i];
    }
    return program_start(arguments, NULL);
}

static const char* state_of(const char* name) {
    char file[64];
    snprintf(file, sizeof file, "%s.json", name);
    const char* state = scratch_read(file, NULL);
    assert_non_null(state);
    return state;
}

double state_number(const char* name, const char* keys) {
    return json_number_at(state_of(name), keys);
}

void assert_same_hash(const char* name, const char* other) {
    const char *first = strstr(state_of(name), "\"hash\""), *second = strstr(state_of(other), "\"hash\"");
    assert_true(first && second);
    assert_memory_equal(first, second, strcspn(first, "\n"));
}

void write_scripts(void) {
    scratch_write("first.txt", "0 move -0.43 0.9\n32 move 0 0\n");
    scratch_write("second.txt", "0 move -1 0\n");
}

void assert_both_scored(const char* name) {
    const char* points = strstr(state_of(name), "\"points\"");
    assert_non_null(points);
    char* rest;
    assert_true(strtol(strchr(points, '[') + 1, &rest, 10) > 0 && strtol(rest + 1, NULL, 10) > 0);
}
