#include "formats/replay/journal.h"

#include <string.h>

#include "base/base64.h"

// A packed number is digits of five bits, the lowest first. All but the last have MORE added.
#define DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
#define HASH_LINE "\n{\"hash\":\""

enum {
    DIGIT_BITS = 5,
    MORE = 1 << DIGIT_BITS,
    MOST_BITS = 50,
    HASH_LINE_BYTES = sizeof HASH_LINE - 1 + 16 + 2,
};

static size_t pack(uint64_t number, char* packed) {
    size_t length = 0;
    for (; number >= MORE; number >>= DIGIT_BITS) {
        packed[length++] = DIGITS[MORE + number % MORE];
    }
    packed[length] = DIGITS[number];
    return length + 1;
}

static bool unpack(const char** text, uint64_t* number) {
    static const char digits[] = DIGITS;
    *number = 0;
    for (int shift = 0; shift < MOST_BITS && **text; shift += DIGIT_BITS) {
        const char* digit = strchr(digits, *(*text)++);
        if (!digit) {
            return false;
        }
        *number |= (uint64_t)((digit - digits) % MORE) << shift;
        if (digit - digits < MORE) {
            return true;
        }
    }
    return false;
}

// Small differences of either sign become small numbers: 0, -1, 1, -2 and so on.
static size_t pack_difference(int32_t from, int32_t to, char* packed) {
    int64_t difference = (int64_t)to - from;
    return pack((uint64_t)(difference < 0 ? -2 * difference - 1 : 2 * difference), packed);
}

static bool unpack_difference(const char** text, int32_t* value) {
    uint64_t number;
    bool is_whole = unpack(text, &number);
    int64_t sum = *value + (number % 2 ? -(int64_t)(number / 2) - 1 : (int64_t)(number / 2));
    *value = (int32_t)sum;
    return is_whole && *value == sum;
}

size_t cy_change_pack(const cy_replay* replay, const cy_replay_change* change, int64_t since,
                      cy_action_value before, char packed[CY_PACKED_CHANGE_BYTES]) {
    int64_t place = ((change->step - since) * replay->players + change->player) * replay->action_count;
    size_t length = pack((uint64_t)(place + change->action), packed);
    length += pack_difference(before.x, change->value.x, packed + length);
    return length + pack_difference(before.y, change->value.y, packed + length);
}

bool cy_change_unpack(const cy_replay* replay, const char** text, cy_replay_change* change, cy_input* input) {
    uint64_t place;
    if (!unpack(text, &place) || replay->action_count == 0) {
        return false;
    }
    change->action = (int)(place % (uint64_t)replay->action_count);
    place /= (uint64_t)replay->action_count;
    change->player = (int)(place % (uint64_t)replay->players);
    change->step += (int64_t)(place / (uint64_t)replay->players);
    cy_action_value* value = &input->values[change->player][change->action];
    bool is_whole = unpack_difference(text, &value->x) && unpack_difference(text, &value->y);
    change->value = *value;
    return is_whole;
}

// The first hash opens the list, so that every later entry can start with a comma.
void cy_journal_begin(cy_journal* journal, const cy_replay* replay, cy_string* text) {
    *journal = (cy_journal){replay, .hash = 1};
    cy_json_writer json = {.out = *text, .broken_depth = 1};
    cy_write_object(&json, NULL);
    cy_write_string(&json, "format", CY_REPLAY_FORMAT);
    cy_write_int(&json, "version", replay->world.size ? CY_REPLAY_FROM_WORLD : CY_REPLAY_JOURNAL);
    cy_replay_write_start(replay, &json);
    if (replay->world.size) {
        cy_write_int(&json, "first_step", replay->first_step);
        cy_write_raw(&json, "world", "\"", 1);
        cy_base64_add(&json.out, replay->world.data, replay->world.size);
        cy_string_add(&json.out, "\"");
    }
    cy_write_array(&json, "journal");
    *text = json.out;
    cy_string_format(text, HASH_LINE "%016llx\"}", (unsigned long long)replay->hashes.items[0]);
}

static void start_entry(cy_journal* journal, const char* start, cy_string* text) {
    cy_string_add(text, journal->in_changes ? "\"," : ",");
    cy_string_add(text, start);
    journal->in_changes = false;
}

static void add_input(cy_journal* journal, int64_t before, cy_string* text) {
    const cy_replay* replay = journal->replay;
    for (;
         journal->command < replay->commands.count && replay->commands.items[journal->command].step < before;
         journal->command++) {
        start_entry(journal, "\n", text);
        cy_json_writer json = {.out = *text};
        cy_replay_write_command(replay, journal->command, &json);
        *text = json.out;
    }
    for (; journal->change < replay->changes.count && replay->changes.items[journal->change].step < before;
         journal->change++) {
        const cy_replay_change* change = &replay->changes.items[journal->change];
        cy_action_value* held = &journal->input.values[change->player][change->action];
        if (!journal->in_changes) {
            start_entry(journal, "\n\"", text);
            journal->in_changes = true;
        }
        char packed[CY_PACKED_CHANGE_BYTES];
        int64_t since = journal->change ? change[-1].step : replay->first_step;
        cy_string_append(text, packed, cy_change_pack(replay, change, since, *held, packed));
        *held = change->value;
    }
}

void cy_journal_add(cy_journal* journal, int64_t last_step, cy_string* text) {
    const cy_replay* replay = journal->replay;
    for (; journal->hash < replay->hashes.count && cy_replay_hash_step(replay, journal->hash) <= last_step;
         journal->hash++) {
        add_input(journal, cy_replay_hash_step(replay, journal->hash), text);
        start_entry(journal, HASH_LINE, text);
        cy_string_format(text, "%016llx\"}", (unsigned long long)replay->hashes.items[journal->hash]);
    }
    add_input(journal, last_step, text);
}

void cy_journal_end(const cy_journal* journal, const cy_replay_end* end, cy_string* text) {
    cy_string_format(text, "%s\n],\n  \"steps\": %lld", journal->in_changes ? "\"" : "",
                     (long long)end->step);
    if (end->summary) {
        cy_string_format(text, ",\n  \"hash\": \"%016llx\",\n  \"summary\": %s",
                         (unsigned long long)end->hash, end->summary);
    }
    cy_string_add(text, "\n}\n");
}

bool cy_journal_mend(const char* bytes, size_t size, cy_string* text) {
    for (size_t end = size; end >= HASH_LINE_BYTES; end--) {
        if (bytes[end - 1] == '}' &&
            !memcmp(bytes + end - HASH_LINE_BYTES, HASH_LINE, sizeof HASH_LINE - 1)) {
            cy_string_append(text, bytes, end);
            cy_string_add(text, "]}");
            return !text->failed;
        }
    }
    return false;
}
