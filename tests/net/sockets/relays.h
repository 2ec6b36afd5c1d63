// Real relays and players, as processes on loopback.
#ifndef COYOTE_TESTS_NET_RELAYS_H
#define COYOTE_TESTS_NET_RELAYS_H

#include "support/program.h"

typedef struct relay_process {
    pid_t id;
    char address[64];
} relay_process;

// It serves the scratch folder "site". Skips the test in a build without the relay's libraries.
relay_process start_relay(void);
void stop_program(pid_t program, int signal, int status);

// A headless examples/two-players.c, which writes NAME.json, NAME.replay and NAME.log. Its script is
// "NAME.txt".
#define start_player(name, ...) start_two_players(name, (const char* const[]){__VA_ARGS__, NULL})
pid_t start_two_players(const char* name, const char* const* flags);

// Waits for a file to hold that text, and gives the word that follows it. Valid until the next call.
const char* await_text(const char* file, const char* text);

// For "first" and "second". The first waits where the coin goes once the second has walked left to it.
void write_scripts(void);

// Of NAME.json.
void assert_both_scored(const char* name);
double state_number(const char* name, const char* keys);
void assert_same_hash(const char* name, const char* other);

#endif
