#include "net/hall.h"

#include <stdio.h>

#include "run/run.h"

network hall;
char hall_log[4096];

static guest guests[40];
static int guest_count;

static void write_log(void* user, cy_log_level level, const char* line) {
    (void)user;
    (void)level;
    size_t length = strlen(hall_log);
    snprintf(hall_log + length, sizeof hall_log - length, "%s\n", line);
}

void leave(guest* who) {
    cy_online_destroy(who->online);
    who->online = NULL;
}

void open_hall(void) {
    while (guest_count) {
        guest* who = &guests[--guest_count];
        leave(who);
        cy_array_free(NULL, &who->hashes);
        cy_free(NULL, who->ours.data);
        cy_free(NULL, who->theirs.data);
        cy_free(NULL, who->replay.data);
    }
    cy_relay_destroy(hall.relay);
    hall = network_create();
    hall_log[0] = 0;
}

static void steer(void* user, const cy_world* shown, int64_t step, cy_input* input) {
    const guest* who = user;
    for (int seat = 0; seat < CY_MAX_PLAYERS; seat++) {
        if (who->status->seats[seat].local >= 0) {
            arena_steer(shown, seat, step, input->values[who->status->seats[seat].local]);
        }
    }
    if (who->holds) {
        memcpy(input->values[0], who->holds, 3 * sizeof *who->holds);
    }
}

static bool note_step(void* user, const cy_world* world) {
    guest* who = user;
    who->last_step = cy_steps(world);
    while (who->hashes.count <= (size_t)who->last_step) {
        assert_true(cy_array_push(NULL, &who->hashes, 0));
    }
    who->hashes.items[who->last_step] = cy_world_hash(world);
    size_t cues;
    cy_world_cues(world, &cues);
    who->confirmed_sounds += (int)cues;
    return true;
}

static void note_sound(void* user, const cy_cue* cue, bool plays) {
    assert_int_equal(cue->sound, cy_id_of("shot"));
    ++*(plays ? &((guest*)user)->sounds : &((guest*)user)->stopped_sounds);
}

static void note_replacing(void* user, bool is_done) {
    guest* who = user;
    who->replaced += is_done;
    who->hashes.count = 0;
}

static void keep(cy_bytes* kept, cy_bytes bytes) {
    assert_true(bytes.size > 0);
    *kept = (cy_bytes){cy_realloc(NULL, kept->data, bytes.size), bytes.size};
    memcpy(kept->data, bytes.data, bytes.size);
}

static void note_desync(void* user, const cy_desync* desync) {
    guest* who = user;
    snprintf(who->desync, sizeof who->desync, "%s", desync->message);
    keep(&who->ours, desync->ours);
    keep(&who->theirs, desync->theirs);
    keep(&who->replay, desync->replay);
}

guest* arrive(cy_online_def def) {
    static const cy_log log = {write_log};
    assert_true(guest_count < (int)CY_COUNT(guests));
    guest* who = &guests[guest_count++];
    *who = (guest){.clock = guest_count * INT64_C(98765432101), .next_frame = hall.now};
    def.world.game = def.world.game ? def.world.game : &arena_game;
    def.world.log = &log;
    def.room = !def.room ? "hall" : def.room[0] ? def.room : NULL;
    def.transport = cable_transport(&who->cable, &hall);
    def.input = steer;
    def.confirmed = note_step;
    def.sound = note_sound;
    def.replacing = note_replacing;
    def.desync = note_desync;
    def.user = who;
    cy_error error = {0};
    who->online = cy_online_create(&def, &error);
    assert_string_equal(error.message, "");
    who->status = cy_online_state(who->online);
    play_for(def.added_ms * 0.003 + 0.05); // so that seats go in the order of these calls
    return who;
}

void play_for(double seconds) {
    for (int left = (int)(seconds * 1000); left > 0; left--) {
        network_advance(&hall, CY_MILLISECOND);
        for (guest* who = guests; who < guests + guest_count; who++) {
            who->clock += (int64_t)((1 + who->drift) * (double)CY_MILLISECOND);
            if (hall.now >= who->next_frame) {
                who->next_frame += CY_SECOND / 60 + (who - guests) * 9000;
                if (who->online && !who->is_frozen) {
                    cy_online_update(who->online, who->clock);
                }
            }
        }
    }
}

const Board* board_of(const guest* who) {
    return cy_singleton(cy_online_confirmed(who->online), Board);
}

void assert_agree(const guest* a, const guest* b) {
    assert_string_equal(a->status->error.message, "");
    assert_string_equal(b->status->error.message, "");
    assert_true(llabs(a->last_step - b->last_step) < 40);
    size_t common = 0;
    for (size_t step = 0; step < a->hashes.count && step < b->hashes.count; step++) {
        if (a->hashes.items[step] && b->hashes.items[step]) {
            assert_int_equal(a->hashes.items[step], b->hashes.items[step]);
            common++;
        }
    }
    assert_true(common >= 60);
}

uint64_t verify_replay(cy_bytes bytes, const cy_game* game) {
    cy_replay replay = {0};
    cy_error error = {0};
    assert_ok(cy_replay_read(&replay, "match", bytes.data, bytes.size, &error));
    cy_world_def def = {.game = game, .seed = replay.seed};
    memcpy(def.params, replay.params, sizeof def.params);
    cy_game_run run = {replay.world.size ? cy_world_load(&def, "match", replay.world, &error)
                                         : cy_world_create(&def, &error)};
    assert_non_null(run.world);
    cy_result result = cy_run_replay(&run, &replay, "match", &error);
    while (!result && cy_run_has_tape_ahead(&run)) {
        result = cy_run_step_tape(&run, &error);
    }
    assert_string_equal(error.message, "");
    uint64_t hash = cy_world_hash(run.world);
    cy_run_free(&run);
    return hash;
}
