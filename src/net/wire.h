// Writes and reads the parts of a message.
#ifndef COYOTE_NET_WIRE_H
#define COYOTE_NET_WIRE_H

#include "base/array.h"
#include "net/protocol.h"
#include "sim/portable/format.h"

#define CY_MOST_FRAMES (INT64_C(1) << 40) // and milliseconds: more than any match has, and safe to add up

// Starts a message afresh. cy_put_number adds a number.
void cy_put_kind(cy_string* out, cy_message_kind kind);
void cy_put_signed(cy_string* out, int64_t number);
void cy_put_word(cy_string* out, uint64_t word);
void cy_put_block(cy_string* out, const void* bytes, size_t size);
void cy_put_hello(cy_string* out, const cy_hello* hello);
void cy_put_begin(cy_string* out, const cy_begin* begin);

// Drops the first bytes.
void cy_string_drop(cy_string* string, size_t size);

// After a failure every read gives zeros.
typedef struct cy_wire {
    const uint8_t *at, *end;
    bool is_short; // it ended too soon
    bool is_bad;   // that, or a value was out of range
} cy_wire;

cy_wire cy_wire_of(const void* bytes, size_t size);
uint64_t cy_get_number(cy_wire* in, uint64_t most);
int64_t cy_get_signed(cy_wire* in);
uint64_t cy_get_word(cy_wire* in);
cy_span cy_get_bytes(cy_wire* in, size_t size);
cy_span cy_get_block(cy_wire* in, size_t most);
cy_span cy_get_rest(cy_wire* in);
void cy_get_text(cy_wire* in, char* text, size_t capacity); // tamed
cy_hello cy_get_hello(cy_wire* in);
cy_begin cy_get_begin(cy_wire* in);

// Allows something at a rate, with a burst. Starts as zeros, and then has its whole burst.
typedef struct cy_budget {
    int64_t clear_at;
} cy_budget;

bool cy_budget_spend(cy_budget* budget, int64_t now, int64_t amount, int64_t per_second, int64_t burst);

#endif
