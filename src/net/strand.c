#include "net/strand.h"

enum {
    PULSES_A_SECOND = 70,
    PULSES_AT_ONCE = 4,
    BYTES_IN_A_PULSE = CY_MAX_PULSE - 96, // which leaves room for its numbers
    PULSES_IN_A_REPAIR = 8,
};

void cy_strand_restart(cy_strand* strand, uint64_t sending, uint64_t receiving) {
    cy_string_clear(&strand->arrived);
    *strand = (cy_strand){sending, .arrived = strand->arrived, .have = receiving};
}

bool cy_strand_may_pulse(cy_strand* strand, int64_t now) {
    return cy_budget_spend(&strand->pace, now, 1, PULSES_A_SECOND, PULSES_AT_ONCE);
}

static uint64_t larger(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

void cy_strand_send(cy_strand* strand, const cy_backlog* backlog, cy_string* out,
                    void (*send)(void* user, const cy_string* out), void* user) {
    uint64_t end = cy_backlog_end(backlog), *oldest = &strand->ends[strand->pulses++ % CY_STRAND_COPIES];
    uint64_t from = larger(larger(strand->confirmed, backlog->base), strand->must_repair ? 0 : *oldest);
    *oldest = end;
    cy_put_number(out, strand->have * 2 + (strand->seen > strand->have));
    size_t head = out->length;
    int count = strand->pulses % CY_STRAND_COPIES == 1 ? PULSES_IN_A_REPAIR : 1;
    do {
        size_t size = end - from < BYTES_IN_A_PULSE ? (size_t)(end - from) : BYTES_IN_A_PULSE;
        out->length = head;
        cy_put_number(out, from * 2 + (from + size < end));
        cy_string_append(out, size ? backlog->bytes.text + (from - backlog->base) : "", size);
        send(user, out);
        from += size;
    } while (from < end && --count > 0);
}

bool cy_strand_receive(cy_strand* strand, const cy_backlog* backlog, cy_wire* in, bool is_newest,
                       size_t most) {
    uint64_t answer = cy_get_number(in, 2 * CY_MOST_FRAMES), place = cy_get_number(in, 2 * CY_MOST_FRAMES);
    cy_span span = cy_get_rest(in);
    uint64_t from = place / 2, end = from + span.size;
    if (in->is_bad) {
        return false;
    }
    if (is_newest && answer / 2 <= cy_backlog_end(backlog)) {
        strand->confirmed = answer / 2;
        strand->must_repair = answer % 2;
    }
    strand->seen = larger(strand->seen, end + place % 2);
    if (from <= strand->have && end > strand->have && strand->arrived.length < most) {
        cy_string_append(&strand->arrived, span.bytes + (strand->have - from), (size_t)(end - strand->have));
        strand->have = end;
    }
    return strand->have >= end + place % 2;
}
