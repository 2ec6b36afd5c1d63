// The seats speak the protocol and have no world: each sends a stick's move and a hash in every step. The
// delay that the relay adds is the time from a room's last input for a frame being sent to that frame
// arriving. It includes both trips through the system, and this program's own turns.
#include "net/load.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "host/enet/sockets.h"
#include "net/strand.h"
#include "os/system.h"

enum {
    SEATS = 4,
    RATE = 60,
    ROOMS_ON_A_SOCKET = 5,
    KEPT_TIMES = 256,
    AHEAD = 3, // frames that input is sent before they are due
    BUCKETS = 10000,
    BUCKET_NANOSECONDS = 50000,
};

typedef struct room room;

typedef struct seat {
    room* room;
    ENetPeer* peer;
    int64_t greeted, pulsed, confirmed;
    bool is_begun;
    cy_strand strand;
    cy_backlog notes;
} seat;

struct room {
    seat seats[SEATS];
    int number;
    int64_t start, sent; // the time of frame 0, and the latest frame that has its input
    int64_t sent_at[KEPT_TIMES];
};

typedef struct load {
    cy_string out;
    bool is_measuring, is_refused;
    int64_t delays[BUCKETS], frames;
} load;

static void say(const load* work, const seat* from, bool reliable) {
    cy_enet_send(from->peer, work->out.text, work->out.length, reliable);
}

static void send_pulse(void* user, const cy_string* out) {
    cy_enet_send(((seat*)user)->peer, out->text, out->length, false);
}

static void pulse(load* work, seat* from, int64_t now) {
    from->pulsed = now;
    cy_put_kind(&work->out, CY_SAY_PULSE);
    const int64_t numbers[] = {from->is_begun, (now - from->greeted) / CY_MILLISECOND + 1, 0,
                               from->room->sent};
    for (size_t i = 0; i < CY_COUNT(numbers); i++) {
        cy_put_number(&work->out, (uint64_t)numbers[i]);
    }
    cy_strand_send(&from->strand, &from->notes, &work->out, send_pulse, from);
}

static void hear_frames(load* work, seat* to, cy_wire* in) {
    for (int i = 0; i < 5; i++) {
        cy_get_number(in, UINT64_MAX);
    }
    cy_strand_receive(&to->strand, &to->notes, in, true, SIZE_MAX);
    if (to->strand.confirmed > to->notes.base) {
        cy_string_drop(&to->notes.bytes, (size_t)(to->strand.confirmed - to->notes.base));
        to->notes.base = to->strand.confirmed;
    }
    int64_t now = cy_clock_now();
    for (cy_string* arrived = &to->strand.arrived; arrived->length;) {
        cy_wire frames = cy_wire_of(arrived->text, arrived->length);
        cy_get_block(&frames, SIZE_MAX);
        if (frames.is_bad) {
            return;
        }
        cy_string_drop(arrived, arrived->length - (size_t)(frames.end - frames.at));
        cy_put_number(&to->notes.bytes, CY_NOTE_HASH);
        cy_put_word(&to->notes.bytes, (uint64_t)++to->confirmed);
        if (work->is_measuring && to->confirmed <= to->room->sent) {
            int64_t bucket = (now - to->room->sent_at[to->confirmed % KEPT_TIMES]) / BUCKET_NANOSECONDS;
            work->delays[bucket < BUCKETS ? bucket : BUCKETS - 1]++;
            work->frames++;
        }
    }
}

static void hear(load* work, seat* to, cy_wire in) {
    uint64_t kind = cy_get_number(&in, UINT64_MAX);
    work->is_refused |= kind == CY_SAY_REFUSED || kind == CY_SAY_DESYNC;
    if (kind == CY_SAY_PULSE && to->is_begun) {
        hear_frames(work, to, &in);
    } else if (kind == CY_SAY_GREETING) {
        cy_hello hello = {
            .is_ready = true, .wanted = 1, .needed = SEATS, .players = SEATS, .step_rate = RATE};
        snprintf(hello.room, sizeof hello.room, "load-%d", to->room->number);
        to->greeted = cy_clock_now();
        cy_put_hello(&work->out, &hello);
        say(work, to, true);
        pulse(work, to, to->greeted);
    } else if (kind == CY_SAY_WANT) {
        cy_put_kind(&work->out, CY_SAY_WORLD);
        cy_string_append(&work->out, (const uint8_t[12]){0}, 12); // a new world, from the seed 0
        say(work, to, true);
    } else if (kind == CY_SAY_BEGIN) {
        int64_t start = to->greeted + cy_get_begin(&in).start * CY_MILLISECOND;
        to->room->start = to->room->start && to->room->start < start ? to->room->start : start;
        to->is_begun = true;
        cy_string_append(&to->notes.bytes, (const uint8_t[]){CY_NOTE_HASHES_FROM, 0}, 2);
    }
}

// Rooms are spread over the step, as those of strangers would be.
static bool play(load* work, room* each, int64_t now) {
    int64_t phase = CY_SECOND / RATE * (each->number * 37 % 100) / 100;
    int64_t frame = (now - each->start + phase) * RATE / CY_SECOND + AHEAD;
    for (seat* from = each->seats; !each->start && from < each->seats + SEATS; from++) {
        if (from->greeted && now - from->pulsed > CY_SECOND / 10) {
            pulse(work, from, now);
        }
    }
    if (!each->start || frame <= each->sent) {
        return false;
    }
    while (each->sent < frame) {
        each->sent_at[++each->sent % KEPT_TIMES] = now;
    }
    for (seat* from = each->seats; from < each->seats + SEATS; from++) {
        if (from->is_begun) {
            cy_put_number(&from->notes.bytes, CY_NOTE_RECORD);
            cy_put_number(&from->notes.bytes, (uint64_t)frame);
            cy_put_block(&from->notes.bytes, "\240\002\001", 3);
            pulse(work, from, now);
        }
    }
    return true;
}

static void attend(load* work, ENetHost* host, room* rooms) {
    bool has_sent = false;
    for (int i = 0; i < ROOMS_ON_A_SOCKET; i++) {
        has_sent |= play(work, &rooms[i], cy_clock_now());
    }
    if (has_sent) {
        enet_host_flush(host);
    }
    ENetEvent event;
    for (int found = enet_host_service(host, &event, 0); found > 0;
         found = enet_host_check_events(host, &event)) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            cy_enet_welcome(event.peer);
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            hear(work, event.peer->data, cy_wire_of(event.packet->data, event.packet->dataLength));
            enet_packet_destroy(event.packet);
        }
    }
}

static pid_t start_relay(ENetAddress* address) {
    int ends[2];
    pid_t relay = pipe(ends) == 0 ? fork() : -1;
    if (relay == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execl(BIN_DIR "/coyote", "coyote", "relay", "--listen", "127.0.0.1:0", (char*)NULL);
        _exit(1);
    }
    char line[128] = {0};
    if (relay > 0) {
        close(ends[1]);
        line[read(ends[0], line, sizeof line - 1) > 0 ? strcspn(line, "\n") : 0] = 0;
        close(ends[0]);
    }
    return strrchr(line, ' ') && !cy_enet_find(strrchr(line, ' ') + 1, address, NULL) ? relay : -1;
}

static double seconds_used(pid_t process) {
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(process, &clock) == 0) {
        clock_gettime(clock, &used);
    }
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

static double megabytes_used(pid_t process) {
    char line[128];
    double megabytes = 0;
    snprintf(line, sizeof line, "/proc/%d/status", (int)process);
    FILE* status = fopen(line, "r");
    while (status && fgets(line, sizeof line, status)) {
        megabytes = strncmp(line, "VmHWM:", 6) == 0 ? strtod(line + 6, NULL) / 1024 : megabytes;
    }
    if (status) {
        fclose(status);
    }
    return megabytes;
}

static double delay_at(const load* work, double share) {
    int bucket = 0;
    for (int64_t passed = 0; bucket < BUCKETS && (double)passed < share * (double)work->frames; bucket++) {
        passed += work->delays[bucket];
    }
    return (double)bucket * BUCKET_NANOSECONDS / 1e6;
}

static void attend_for(load* work, ENetHost** hosts, room* rooms, int host_count, int64_t nanoseconds) {
    for (int64_t end = cy_clock_now() + nanoseconds; cy_clock_now() < end;) {
        for (int i = 0; i < host_count; i++) {
            attend(work, hosts[i], rooms + (size_t)i * ROOMS_ON_A_SOCKET);
        }
    }
}

static void measure(bench* run, const char* name, pid_t relay, ENetAddress address, int room_count) {
    int host_count = room_count / ROOMS_ON_A_SOCKET, seconds = bench_is_quick(run) ? 1 : 10;
    load* work = cy_alloc(NULL, sizeof *work);
    room* rooms = cy_alloc(NULL, (size_t)room_count * sizeof *rooms);
    ENetHost** hosts = cy_alloc(NULL, (size_t)host_count * sizeof(ENetHost*));
    for (int i = 0; i < room_count; i++) {
        ENetHost** host = &hosts[i / ROOMS_ON_A_SOCKET];
        *host = *host ? *host : cy_enet_open(NULL, (size_t)ROOMS_ON_A_SOCKET * SEATS);
        rooms[i].number = i;
        for (seat* each = rooms[i].seats; each < rooms[i].seats + SEATS; each++) {
            *each = (seat){&rooms[i], enet_host_connect(*host, &address, CY_ENET_CHANNELS, 0)};
            each->peer->data = each;
        }
        attend_for(work, hosts, rooms, i / ROOMS_ON_A_SOCKET + 1, 2 * CY_MILLISECOND);
    }
    attend_for(work, hosts, rooms, host_count, 2 * CY_SECOND);
    work->is_measuring = true;
    double before = seconds_used(relay);
    attend_for(work, hosts, rooms, host_count, seconds * CY_SECOND);
    bench_figure(run, name, (seconds_used(relay) - before) * 100 / seconds, "% of a core", 0, 0);
    bench_figure(run, "  its memory", megabytes_used(relay), "MB", 0, 0);
    bench_figure(run, "  frames that came after their input",
                 100.0 * (double)work->frames / (room_count * SEATS * RATE * seconds), "%", 0, 0);
    bench_figure(run, "  the delay that it adds, at the median", delay_at(work, 0.5), "ms", 0, 0);
    bench_figure(run, "  at the 99th percentile", delay_at(work, 0.99), "ms", 0, 5);
    if (work->is_refused || !work->frames) {
        bench_fail(run, name, "a seat was refused, or no frame came");
    }
    for (int i = 0; i < room_count * SEATS; i++) {
        cy_string_free(&rooms[i / SEATS].seats[i % SEATS].notes.bytes);
        cy_string_free(&rooms[i / SEATS].seats[i % SEATS].strand.arrived);
    }
    for (int i = 0; i < host_count; i++) {
        enet_host_destroy(hosts[i]);
    }
    cy_string_free(&work->out);
    cy_free(NULL, hosts);
    cy_free(NULL, rooms);
    cy_free(NULL, work);
}

void bench_relay_load(bench* run, int rooms) {
    char name[96];
    snprintf(name, sizeof name, "One relay with %d rooms of 4, at 60 steps a second", rooms);
    ENetAddress address;
    pid_t relay = start_relay(&address);
    if (relay < 0) {
        bench_fail(run, name, "the relay did not start");
        return;
    }
    measure(run, name, relay, address, rooms);
    kill(relay, SIGTERM);
    waitpid(relay, NULL, 0);
}
