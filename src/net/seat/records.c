// What a seat puts into a frame, and what every machine makes of it.
//
// A record is a command, or changes of actions. Each starts with a byte: the kind times 32, plus the action.
// An axis or pointer has the differences of x, y or both. A command has its type's name and its value as
// JSON, each with a zero. Whatever is wrong in a record, all machines pass over it alike.
#include <string.h>

#include "net/seat/driver.h"

typedef enum change_kind {
    RELEASE,
    PRESS,
    TAP,
    MOVE_X,
    MOVE_Y,
    MOVE_BOTH,
    COMMAND,
} change_kind;

enum {
    MOST_WAITING = 64 * 1024 // bytes of commands and records that the relay has yet to take
};

static bool is_allowed(const cy_world* world, int seat, const cy_type* type, const void* value) {
    const cy_game* game = cy_world_game(world);
    return type != &cy_seats_command_type && game->allows && game->allows(world, seat, type, value);
}

static void tell_of_command(cy_online* online, const cy_type* type, const char* cause) {
    if (!online->play.has_told_of_command) {
        online->play.has_told_of_command = true;
        cy_print(online->def.world.log, CY_LOG_WARNING, "%s is not sent to the other players: %s",
                 type->layout->name, cause);
    }
}

// It goes as the first of this machine's seats that may post it.
static void take_command(cy_online* online, const cy_world* world, const cy_type* type, const void* value) {
    int player = 0;
    while (cy_online_seat_of(online, player) >= 0 &&
           !is_allowed(world, cy_online_seat_of(online, player), type, value)) {
        player++;
    }
    cy_json_writer json = {.out = {online->allocator}};
    cy_write_value(&json, NULL, world, type->layout, value);
    size_t name_size = strlen(type->layout->name) + 1, size = 1 + name_size + json.out.length + 1;
    cy_string* commands = &online->play.commands;
    if (cy_online_seat_of(online, player) < 0) {
        tell_of_command(online, type, "the game's `allows` hook does not allow it");
    } else if (json.out.failed || size > CY_MAX_RECORD) {
        tell_of_command(online, type, "as JSON it is over the limit of 1,000 bytes");
    } else if (commands->length + online->notes.bytes.length > MOST_WAITING) {
        tell_of_command(online, type, "commands are posted faster than the limit of 8 KB a second");
    } else {
        cy_put_number(commands, (uint64_t)player);
        cy_put_number(commands, size);
        cy_string_append(commands, &(uint8_t){COMMAND * CY_MAX_ACTIONS}, 1);
        cy_string_append(commands, type->layout->name, name_size);
        cy_string_append(commands, json.out.text, json.out.length + 1);
    }
    cy_string_free(&json.out);
}

void cy_records_take_commands(cy_online* online, cy_world* world, size_t from) {
    const cy_type* type;
    const void* value;
    for (size_t i = from; cy_world_queued(world, i, &type, &value); i++) {
        take_command(online, world, type, value);
    }
    cy_world_keep_queued(world, from);
}

static void send_record(cy_online* online, int player, int64_t frame, cy_span bytes) {
    cy_own_record record = {frame, cy_online_seat_of(online, player), bytes.size};
    if (!bytes.size || record.seat < 0) {
        return;
    }
    cy_string_append(&online->play.pending, &record, sizeof record);
    cy_string_append(&online->play.pending, bytes.bytes, bytes.size);
    cy_put_number(&online->notes.bytes, CY_NOTE_RECORD + (uint64_t)player);
    cy_put_number(&online->notes.bytes, (uint64_t)frame);
    cy_put_block(&online->notes.bytes, bytes.bytes, bytes.size);
}

static void put_change(cy_string* out, change_kind kind, int action) {
    cy_string_append(out, &(uint8_t){(uint8_t)((int)kind * CY_MAX_ACTIONS + action)}, 1);
}

static void put_action(cy_string* out, int action, cy_action_kind kind, cy_action_value from,
                       cy_action_value to) {
    if (kind == CY_ACTION_BUTTON) {
        if (to.y) {
            put_change(out, TAP, action);
        }
        if (to.x != from.x) {
            put_change(out, to.x ? PRESS : RELEASE, action);
        }
    } else if (to.x != from.x || to.y != from.y) {
        put_change(out, to.y == from.y ? MOVE_X : to.x == from.x ? MOVE_Y : MOVE_BOTH, action);
        if (to.x != from.x) {
            cy_put_signed(out, (int64_t)to.x - from.x);
        }
        if (to.y != from.y) {
            cy_put_signed(out, (int64_t)to.y - from.y);
        }
    }
}

static cy_span span_of(const cy_string* string) {
    return (cy_span){(const uint8_t*)string->text, string->length};
}

void cy_records_send(cy_online* online, int64_t frame, const cy_input* input) {
    cy_play* play = &online->play;
    for (cy_wire in = cy_wire_of(play->commands.text, play->commands.length); in.at < in.end;) {
        int player = (int)cy_get_number(&in, CY_MAX_PLAYERS);
        send_record(online, player, frame, cy_get_block(&in, CY_MAX_RECORD));
    }
    cy_string_clear(&play->commands);
    const cy_action* actions = cy_world_game(online->shown)->actions;
    for (int player = 0; player < online->hello.wanted; player++) {
        cy_string_clear(&online->scratch);
        for (int i = 0; i < cy_action_count(online->shown); i++) {
            cy_action_value given = input->values[player][i], *sent = &play->sent.values[player][i];
            given = actions[i].app_only ? *sent : cy_action_value_within(actions[i].kind, given.x, given.y);
            put_action(&online->scratch, i, actions[i].kind, *sent, given);
            *sent = given;
        }
        send_record(online, player, frame, span_of(&online->scratch));
    }
}

// Nobody else is thought to have done anything new. What is overdue is thought to come in the very next
// frame.
cy_span cy_records_guess(cy_online* online, int64_t frame) {
    const cy_string* pending = &online->play.pending;
    cy_string_clear(&online->scratch);
    cy_own_record record;
    for (size_t at = 0; at < pending->length && !pending->failed; at += sizeof record + record.size) {
        memcpy(&record, pending->text + at, sizeof record);
        if (record.frame == frame || (record.frame < frame && frame == online->play.confirmed + 1)) {
            cy_put_number(&online->scratch, (record.size + 1) * CY_MAX_PLAYERS + (size_t)record.seat);
            cy_string_append(&online->scratch, pending->text + at + sizeof record, record.size);
        }
    }
    return span_of(&online->scratch);
}

typedef struct frame_record {
    int seat;
    uint64_t code;
    cy_span bytes;
} frame_record;

static bool next_record(cy_wire* in, frame_record* record) {
    uint64_t head = cy_get_number(in, (CY_MAX_RECORD + 2) * CY_MAX_PLAYERS - 1);
    uint64_t code = head / CY_MAX_PLAYERS;
    cy_span bytes = cy_get_bytes(in, code >= CY_RECORD_BYTES ? (size_t)code - 1 : 0);
    *record = (frame_record){(int)(head % CY_MAX_PLAYERS), code, bytes};
    return !in->is_bad;
}

void cy_records_confirm(cy_online* online, cy_span frame) {
    cy_string* pending = &online->play.pending;
    cy_wire in = cy_wire_of(frame.bytes, frame.size);
    for (frame_record record; pending->length && !pending->failed && next_record(&in, &record);) {
        cy_own_record own;
        memcpy(&own, pending->text, sizeof own);
        if (own.seat == record.seat && own.size == record.bytes.size &&
            memcmp(pending->text + sizeof own, record.bytes.bytes, own.size) == 0) {
            cy_string_drop(pending, sizeof own + own.size);
        }
    }
}

static void post_command(cy_world* world, int seat, cy_span bytes) {
    const char *name = (const char*)bytes.bytes, *end = name + bytes.size;
    if (!bytes.size || end[-1] || name + strlen(name) + 1 == end) {
        return;
    }
    const cy_type* type = cy_world_type_named(world, name);
    bool can_be_posted = type && (type->role == CY_ROLE_COMMAND || type->role == CY_ROLE_SINGLETON) &&
                         !cy_layout_has_buffers(type->layout) && cy_world_game(world)->allows;
    void* value = can_be_posted ? cy_command_read(world, type, name + strlen(name) + 1, NULL) : NULL;
    if (value && is_allowed(world, seat, type, value)) {
        cy_command_post(world, type, value);
    }
    cy_free(cy_world_allocator(world), value);
}

// Records that come late share a frame. A button that changes twice in it has been tapped.
static void apply_record(cy_world* world, const frame_record* record, cy_input* input, uint32_t* changed) {
    const cy_action* actions = cy_world_game(world)->actions;
    for (cy_wire in = cy_wire_of(record->bytes.bytes, record->bytes.size); in.at < in.end;) {
        change_kind kind = (change_kind)(*in.at / CY_MAX_ACTIONS);
        int action = *in.at++ % CY_MAX_ACTIONS;
        if (kind >= COMMAND) {
            post_command(world, record->seat, cy_get_rest(&in));
            return;
        }
        if (action >= cy_action_count(world) || (kind <= TAP) != (actions[action].kind == CY_ACTION_BUTTON)) {
            return;
        }
        cy_action_value* value = &input->values[record->seat][action];
        if (kind <= TAP) {
            value->y |= kind == TAP || *changed >> action & 1;
            value->x = kind == TAP ? value->x : kind == PRESS;
            *changed |= (uint32_t)(kind != TAP) << action;
        } else {
            int64_t x = kind == MOVE_Y ? 0 : cy_get_signed(&in);
            int64_t y = kind == MOVE_X ? 0 : cy_get_signed(&in);
            *value = cy_action_value_within(actions[action].kind, value->x + x, value->y + y);
        }
    }
}

void cy_frame_apply(cy_world* world, cy_span frame, cy_input* input) {
    const cy_game* game = cy_world_game(world);
    *input = *cy_world_input(world);
    for (int i = 0; i < cy_action_count(world); i++) {
        for (int seat = 0; seat < game->players && game->actions[i].kind == CY_ACTION_BUTTON; seat++) {
            input->values[seat][i].y = 0;
        }
    }
    uint32_t empty = cy_empty_seats(world), changed[CY_MAX_PLAYERS] = {0};
    cy_wire in = cy_wire_of(frame.bytes, frame.size);
    for (frame_record record; next_record(&in, &record) && record.seat < game->players;) {
        if (record.code >= CY_RECORD_BYTES) {
            apply_record(world, &record, input, &changed[record.seat]);
        } else {
            memset(input->values[record.seat], 0, sizeof input->values[record.seat]);
            empty = (empty & ~(1U << record.seat)) | (uint32_t)(record.code == CY_RECORD_EMPTIED)
                                                         << record.seat;
        }
    }
    if (empty != cy_empty_seats(world)) {
        cy_post(world, cy_seats_command, empty);
    }
}
