// Online play: a rollback beside its steps alone, a seat's traffic, and a relay under load.
#include "bench.h"
#include "harness/crowd.h"
#include "net/arena.h"
#include "net/load.h"
#include "net/network.h"
#include "net/seat/driver.h"

enum {
    DEPTH = 8,
    DATAGRAM_OVERHEAD = 20 + 8 + 4 + 8, // bytes of IPv4, UDP, and ENet's header and command
    FRAME_NANOSECONDS = 16666667,
};

typedef struct rollbacks {
    int repeats;
    cy_game_run run;
    cy_online* online;
    cy_world* plain;
} rollbacks;

// A frame arrives in which the other seat has moved its stick, while the shown world is DEPTH - 1 steps
// ahead. That frame is confirmed, hashed, recorded and kept, and the steps from there to the present are
// guessed again.
static void roll_back(void* user) {
    const rollbacks* work = user;
    cy_online* online = work->online;
    for (int i = 0; i < work->repeats; i++) {
        uint8_t move = online->play.confirmed % 2 ? 1 : 2;
        cy_put_block(&online->strand.arrived,
                     (const uint8_t[]){3 * CY_MAX_PLAYERS + 1, 3 * CY_MAX_ACTIONS, move}, 3);
        online->play.agreed = online->play.confirmed - DEPTH;
        cy_play_to(online, online->play.confirmed + DEPTH);
        cy_string_clear(&online->notes.bytes);
    }
}

static void step_plainly(void* user) {
    const rollbacks* work = user;
    for (int i = 0; i < work->repeats * DEPTH; i++) {
        cy_world_step(work->plain, NULL);
    }
}

static void keep_level(void* user) {
    const rollbacks* work = user;
    cy_snapshot* snapshot = cy_snapshot_create(work->run.world);
    cy_world_restore(work->plain, snapshot);
    cy_snapshot_destroy(snapshot);
}

static void compare_rollback(bench* run) {
    const char* name = "Rolling back 8 steps of 10,000 colliding actors";
    network net = network_create();
    cable end;
    rollbacks work = {bench_is_quick(run) ? 1 : 4, {crowd_create(&(crowd_def){10000})}};
    work.plain = cy_world_clone(work.run.world, NULL);
    cy_run_record(&work.run, true, NULL);
    work.online =
        cy_online_attach(&(cy_online_def){.transport = cable_transport(&end, &net)}, &work.run, NULL);
    work.online->play.is_live = true;
    roll_back(&work);
    int64_t before = work.online->status.rollbacks, confirmed = work.online->play.confirmed;
    bench_compare(
        run, &(bench_comparison){name,
                                 "each",
                                 {"Coyote", &work, NULL, roll_back, .items = work.repeats},
                                 {"8 steps alone", &work, keep_level, step_plainly, .items = work.repeats},
                                 1.3,
                                 21});
    if (work.online->status.rollbacks - before != work.online->play.confirmed - confirmed ||
        work.online->play.shown != work.online->play.confirmed + DEPTH - 1) {
        bench_fail(run, name, "the steps were not rolled back");
    }
    cy_online_destroy(work.online);
    cy_world_destroy(work.plain);
    cy_run_free(&work.run);
    cy_relay_destroy(net.relay);
}

static void steer(void* user, const cy_world* shown, int64_t step, cy_input* input) {
    arena_steer(shown, cy_online_state(*(cy_online**)user)->seat, step, input->values[0]);
}

// Every stick moves in every step, which is the worst case. A lost datagram was sent all the same.
static void measure_traffic(bench* run) {
    const float loss = 0.1f;
    int seconds = bench_is_quick(run) ? 5 : 120;
    network net = network_create();
    cable cables[4];
    cy_online* seats[4];
    for (int i = 0; i < 4; i++) {
        seats[i] = cy_online_create(&(cy_online_def){{&arena_game},
                                                     cable_transport(&cables[i], &net),
                                                     "bench",
                                                     .added_ms = 150,
                                                     .jitter_ms = 20,
                                                     .loss = loss,
                                                     .input = steer,
                                                     .user = &seats[i]},
                                    NULL);
    }
    for (int frame = 0; frame < seconds * 60 * 4; frame++) {
        network_advance(&net, FRAME_NANOSECONDS / 4);
        cy_online_update(seats[frame % 4], net.now);
    }
    const cy_online_status* status = cy_online_state(seats[0]);
    double sent =
        (double)status->bytes_sent + (double)cables[0].messages_sent / (1 - loss) * DATAGRAM_OVERHEAD;
    double received =
        (double)status->bytes_received / (1 - loss) + (double)cables[0].messages_received * DATAGRAM_OVERHEAD;
    const char* name = "A seat of 4 at 150 ms and 10% loss, with all headers, sends";
    bench_figure(run, name, sent / seconds / 1000, "KB a second", 0, 8);
    bench_figure(run, "  and is sent", received / seconds / 1000, "KB a second", 0, 8);
    if (status->phase != CY_ONLINE_PLAYING || status->desyncs || !status->rollbacks) {
        bench_fail(run, name, "the match did not run");
    }
    for (int i = 0; i < 4; i++) {
        cy_online_destroy(seats[i]);
    }
    cy_relay_destroy(net.relay);
}

void bench_net(bench* run) {
    compare_rollback(run);
    measure_traffic(run);
#ifdef BENCH_HAS_RELAY
    bench_relay_load(run, bench_is_quick(run) ? 10 : 100);
    if (!bench_is_quick(run)) {
        bench_relay_load(run, 500);
    }
#endif
}
