// Chance would never get through the door, so the input is a list of edits to real traffic. Each is: how many
// messages to let pass, a kind, a place and a value; and for an invented message that many more bytes.
#include "online.h"

#include <string.h>

#include "net/arena.h"
#include "net/network.h"

enum {
    FRAMES = 80,
    LATE_FRAME = 50, // at which the network has been running for long enough that a joiner takes a world
    MACHINES = 3,
};

typedef enum edit_kind {
    SET,
    FLIP,
    CUT,
    REPEAT,
    DROP,
    INVENT,
    EDIT_KINDS,
} edit_kind;

typedef struct meddler {
    cy_transport real;
    cy_wire edits;
    int passed;
    bool from_relay;
    uint8_t again[CY_MAX_MESSAGE];
    size_t again_size;
} meddler;

static size_t meddle(meddler* self, uint8_t* bytes, size_t size) {
    if (self->edits.end - self->edits.at < 4 || self->passed++ < self->edits.at[0] % 64) {
        return size;
    }
    const uint8_t* edit = cy_get_bytes(&self->edits, 4).bytes;
    size_t place = (size_t)(edit[2] + edit[1] / EDIT_KINDS * 256) % size;
    self->passed = 0;
    switch (edit[1] % EDIT_KINDS) {
    case SET:
        bytes[place] = edit[3];
        return size;
    case FLIP:
        bytes[place] ^= (uint8_t)(1 << edit[3] % 8);
        return size;
    case CUT:
        return place;
    case REPEAT:
        memcpy(self->again, bytes, self->again_size = size);
        return size;
    case DROP:
        return 0;
    default: {
        cy_span invented = cy_get_bytes(&self->edits, edit[3] % 48);
        memcpy(self->again, invented.bytes, self->again_size = invented.size);
        return size;
    }
    }
}

static void connect_on(void* user, int shard) {
    const meddler* self = user;
    self->real.connect(self->real.user, shard);
}

static void send_on(void* user, const void* bytes, size_t size, bool reliable) {
    static uint8_t copy[CY_MAX_MESSAGE];
    meddler* self = user;
    fuzz_require(size > 0 && size <= (reliable ? CY_MAX_MESSAGE : CY_MAX_PULSE));
    memcpy(copy, bytes, size);
    self->real.send(self->real.user, copy, self->from_relay ? size : meddle(self, copy, size), reliable);
    if (self->again_size && !self->from_relay) {
        self->real.send(self->real.user, self->again, self->again_size, reliable);
        self->again_size = 0;
    }
}

static size_t receive_on(void* user, void* bytes) {
    meddler* self = user;
    size_t size = self->from_relay ? self->again_size : 0;
    if (size) {
        memcpy(bytes, self->again, size);
        self->again_size = 0;
        return size;
    }
    size = self->real.receive(self->real.user, bytes);
    return size && self->from_relay ? meddle(self, bytes, size) : size;
}

static void destroy_on(void* user) {
    const meddler* self = user;
    self->real.destroy(self->real.user);
}

static void steer(void* user, const cy_world* shown, int64_t step, cy_input* input) {
    (void)user;
    arena_steer(shown, 0, step, input->values[0]);
}

void fuzz_match(const uint8_t* data, size_t size, bool from_relay) {
    static cy_game game;
    static meddler between;
    game = arena_game;
    game.step_rate = 4; // so that few frames are many seconds
    network net = network_create();
    cable cables[MACHINES];
    cy_online* machines[MACHINES] = {0};
    int comes_at = size && data[0] >= 128 ? LATE_FRAME : 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        network_advance(&net, CY_SECOND / 4);
        for (int i = 0; i < MACHINES; i++) {
            if (frame == (i == MACHINES - 1 ? comes_at : 0)) {
                cy_online_def def = {{&game, .log = &fuzz_log},
                                     cable_transport(&cables[i], &net),
                                     "fuzz",
                                     .seats = 2,
                                     .input = steer};
                if (i == MACHINES - 1) {
                    between = (meddler){def.transport, cy_wire_of(data, size), .from_relay = from_relay};
                    def.transport = (cy_transport){connect_on, send_on, receive_on, destroy_on, &between};
                }
                machines[i] = cy_online_create(&def, NULL);
            }
            if (machines[i] && frame % 16 == 0) {
                cy_post(cy_online_shown(machines[i]), Gift, i, 1);
            }
            if (machines[i]) {
                cy_online_update(machines[i], net.now);
            }
        }
    }
    // The other two have played on together, whatever the third did.
    for (int i = 0; i < MACHINES - 1; i++) {
        const cy_online_status* status = cy_online_state(machines[i]);
        fuzz_require(status->phase == CY_ONLINE_PLAYING && status->stalls == 0);
    }
    const cy_online_status* third = cy_online_state(machines[MACHINES - 1]);
    fuzz_require(size > 0 ? third->phase != CY_ONLINE_OVER || third->error.message[0]
                          : third->phase == CY_ONLINE_PLAYING);
    for (int i = 0; i < MACHINES; i++) {
        cy_online_destroy(machines[i]);
    }
    cy_relay_destroy(net.relay);
}
