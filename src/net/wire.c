#include "net/wire.h"

#include <string.h>

enum {
    DIGIT_BITS = 7,
    MORE = 1 << DIGIT_BITS,
};

void cy_put_kind(cy_string* out, cy_message_kind kind) {
    cy_string_clear(out);
    cy_put_number(out, kind);
}

void cy_put_signed(cy_string* out, int64_t number) {
    cy_put_number(out, number < 0 ? ~((uint64_t)number * 2) : (uint64_t)number * 2);
}

void cy_put_word(cy_string* out, uint64_t word) {
    cy_string_append(out, &word, sizeof word);
}

void cy_put_block(cy_string* out, const void* bytes, size_t size) {
    cy_put_number(out, size);
    cy_string_append(out, bytes, size);
}

void cy_string_drop(cy_string* string, size_t size) {
    if (size) {
        string->length -= size;
        memmove(string->text, string->text + size, string->length + 1);
    }
}

cy_wire cy_wire_of(const void* bytes, size_t size) {
    const uint8_t* first = size ? bytes : (const uint8_t*)"";
    return (cy_wire){first, first + size};
}

static uint64_t fail(cy_wire* in, bool is_short) {
    in->is_short |= is_short && !in->is_bad;
    in->is_bad = true;
    in->at = in->end;
    return 0;
}

uint64_t cy_get_number(cy_wire* in, uint64_t most) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += DIGIT_BITS) {
        if (in->at == in->end) {
            return fail(in, true);
        }
        number |= (uint64_t)(*in->at % MORE) << shift;
        if (*in->at++ < MORE) {
            return number <= most ? number : fail(in, false);
        }
    }
    return fail(in, false);
}

int64_t cy_get_signed(cy_wire* in) {
    uint64_t folded = cy_get_number(in, 2 * CY_MOST_FRAMES);
    return folded % 2 ? -(int64_t)(folded / 2) - 1 : (int64_t)(folded / 2);
}

cy_span cy_get_bytes(cy_wire* in, size_t size) {
    size = size <= (size_t)(in->end - in->at) ? size : (size_t)fail(in, true);
    in->at += size;
    return (cy_span){in->at - size, size};
}

uint64_t cy_get_word(cy_wire* in) {
    uint64_t word = 0;
    cy_span span = cy_get_bytes(in, sizeof word);
    memcpy(&word, span.bytes, span.size);
    return word;
}

cy_span cy_get_block(cy_wire* in, size_t most) {
    return cy_get_bytes(in, (size_t)cy_get_number(in, most));
}

cy_span cy_get_rest(cy_wire* in) {
    return cy_get_bytes(in, (size_t)(in->end - in->at));
}

void cy_get_text(cy_wire* in, char* text, size_t capacity) {
    cy_span span = cy_get_block(in, capacity - 1);
    memcpy(text, span.bytes, span.size);
    text[span.size] = 0;
    cy_text_tame(text, capacity);
}

void cy_put_hello(cy_string* out, const cy_hello* hello) {
    cy_put_kind(out, CY_SAY_HELLO);
    cy_put_block(out, hello->room, strlen(hello->room));
    cy_put_block(out, hello->name, strlen(hello->name));
    const int64_t numbers[] = {hello->shard,  hello->joins_only, hello->is_ready,  hello->wanted,
                               hello->needed, hello->players,    hello->step_rate, hello->seats,
                               hello->match,  hello->frame};
    for (size_t i = 0; i < CY_COUNT(numbers); i++) {
        cy_put_number(out, (uint64_t)numbers[i]);
    }
    cy_put_word(out, hello->serial);
    cy_put_word(out, hello->token);
    cy_put_block(out, hello->papers.bytes, hello->papers.size);
}

cy_hello cy_get_hello(cy_wire* in) {
    cy_hello hello;
    cy_get_text(in, hello.room, sizeof hello.room);
    cy_get_text(in, hello.name, sizeof hello.name);
    hello.shard = (int)cy_get_number(in, CY_SHARDS - 1);
    hello.joins_only = cy_get_number(in, 1);
    hello.is_ready = cy_get_number(in, 1);
    hello.wanted = (int)cy_get_number(in, CY_MAX_PLAYERS);
    hello.needed = (int)cy_get_number(in, CY_MAX_PLAYERS);
    hello.players = (int)cy_get_number(in, CY_MAX_PLAYERS);
    hello.step_rate = (int)cy_get_number(in, CY_MOST_STEPS_A_SECOND);
    hello.seats = (unsigned)cy_get_number(in, (1 << CY_MAX_PLAYERS) - 1);
    hello.match = (uint32_t)cy_get_number(in, INT32_MAX);
    hello.frame = (int64_t)cy_get_number(in, CY_MOST_FRAMES);
    hello.serial = cy_get_word(in);
    hello.token = cy_get_word(in);
    hello.papers = cy_get_block(in, CY_MAX_PAPERS);
    in->is_bad |=
        !hello.step_rate || !hello.needed || hello.needed > hello.players || hello.wanted > hello.players;
    return hello;
}

void cy_put_begin(cy_string* out, const cy_begin* begin) {
    cy_put_kind(out, CY_SAY_BEGIN);
    const uint64_t numbers[] = {begin->match,           begin->seed,   begin->empty_seats, begin->resumes,
                                (uint64_t)begin->frame, begin->offset, begin->size};
    for (size_t i = 0; i < CY_COUNT(numbers); i++) {
        cy_put_number(out, numbers[i]);
    }
    cy_put_signed(out, begin->start);
    cy_put_word(out, begin->hash);
}

cy_begin cy_get_begin(cy_wire* in) {
    cy_begin begin;
    begin.match = (uint32_t)cy_get_number(in, INT32_MAX);
    begin.seed = (uint32_t)cy_get_number(in, UINT32_MAX);
    begin.empty_seats = (unsigned)cy_get_number(in, (1 << CY_MAX_PLAYERS) - 1);
    begin.resumes = cy_get_number(in, 1);
    begin.frame = (int64_t)cy_get_number(in, CY_MOST_FRAMES);
    begin.offset = cy_get_number(in, CY_MOST_FRAMES);
    begin.size = (size_t)cy_get_number(in, CY_MAX_SENT_WORLD);
    begin.start = cy_get_signed(in);
    begin.hash = cy_get_word(in);
    in->is_bad |= begin.match == 0;
    return begin;
}

bool cy_budget_spend(cy_budget* budget, int64_t now, int64_t amount, int64_t per_second, int64_t burst) {
    int64_t from = budget->clear_at && budget->clear_at > now ? budget->clear_at : now;
    int64_t clear_at = from + amount * CY_SECOND / per_second;
    bool is_allowed = clear_at - now <= burst * CY_SECOND / per_second;
    budget->clear_at = is_allowed ? clear_at : budget->clear_at;
    return is_allowed;
}
