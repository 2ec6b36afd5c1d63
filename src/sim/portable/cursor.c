// Reads the numbers and texts of a portable world, and its header and cover.
#include <stdarg.h>
#include <stdio.h>

#include "base/digest.h"
#include "sim/portable/reading.h"

enum {
    DIGIT_BITS = 7,
    MORE = 1 << DIGIT_BITS,
    MARK_BYTES = 4, // of the magic, before its line ends
};

bool cy_old_refuse_as(cy_old_cursor* cursor, cy_result code, const char* cause) {
    if (!cursor->error->code) {
        cy_fail_at(cursor->error, code, cursor->name, 0, 0, "%s", cause);
    }
    cursor->at = cursor->end;
    return false;
}

bool cy_old_refuse(cy_old_cursor* cursor, const char* format, ...) {
    char cause[sizeof cursor->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return cy_old_refuse_as(cursor, CY_WORLD_INVALID, cause);
}

bool cy_old_lack_memory(cy_old_cursor* cursor) {
    return cy_old_refuse_as(cursor, CY_OUT_OF_MEMORY, "there is no memory for the world");
}

static unsigned long place_of(const cy_old_cursor* cursor) {
    return (unsigned long)(cursor->at - cursor->start);
}

const uint8_t* cy_take_bytes(cy_old_cursor* cursor, size_t count, size_t size) {
    if (size && count > (size_t)(cursor->end - cursor->at) / size) {
        cy_old_refuse(cursor, "byte %lu: there is more here than the file holds", place_of(cursor));
        return cursor->end;
    }
    cursor->at += count * size;
    return cursor->at - count * size;
}

uint64_t cy_take_number(cy_old_cursor* cursor, uint64_t low, uint64_t high, const char* what) {
    unsigned long place = place_of(cursor);
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && cursor->at < cursor->end; shift += DIGIT_BITS) {
        uint8_t digit = *cursor->at++;
        number |= (uint64_t)(digit % MORE) << shift;
        if (digit >= MORE) {
            continue;
        }
        if (number >= low && number <= high) {
            return number;
        }
        cy_old_refuse(cursor, "byte %lu: %s is %llu, and must be from %llu to %llu", place, what,
                      (unsigned long long)number, (unsigned long long)low, (unsigned long long)high);
        return low;
    }
    cy_old_refuse(cursor, "byte %lu: %s is missing", place, what);
    return low;
}

size_t cy_take_count(cy_old_cursor* cursor, size_t least_size, const char* what) {
    size_t count = (size_t)cy_take_number(cursor, 0, (size_t)(cursor->end - cursor->at) / least_size, what);
    cy_old_cursor ahead = *cursor;
    cy_take_bytes(&ahead, count, least_size);
    cursor->at = cursor->error->code ? cursor->end : cursor->at;
    return cursor->error->code ? 0 : count;
}

const char* cy_take_text(cy_old_cursor* cursor) {
    const uint8_t* end = memchr(cursor->at, 0, (size_t)(cursor->end - cursor->at));
    if (!end) {
        cy_old_refuse(cursor, "byte %lu: a text has no end", place_of(cursor));
        return "";
    }
    return (const char*)cy_take_bytes(cursor, (size_t)(end - cursor->at) + 1, 1);
}

const char* cy_take_name(cy_old_cursor* cursor) {
    unsigned long place = place_of(cursor);
    const char* name = cy_take_text(cursor);
    size_t length = 0;
    while ((uint8_t)name[length] >= ' ') {
        length++;
    }
    if (length == 0 || length > CY_MAX_WORLD_NAME || name[length]) {
        cy_old_refuse(cursor, "byte %lu: a name is empty, too long, or has a control character", place);
        return "?";
    }
    return name;
}

bool cy_is_world_file(cy_bytes bytes) {
    return bytes.size >= MARK_BYTES && memcmp(bytes.data, CY_WORLD_MAGIC, MARK_BYTES) == 0;
}

static bool check_mark(cy_old_cursor* cursor, cy_bytes bytes) {
    if (!cy_is_world_file(bytes)) {
        return cy_old_refuse(cursor, bytes.size ? "this is not a saved world" : "the file is empty");
    }
    if (bytes.size < CY_WORLD_HEADER_BYTES) {
        return cy_old_refuse(cursor, "the file is cut short, within its header");
    }
    if (memcmp(bytes.data, CY_WORLD_MAGIC, CY_WORLD_VERSION_AT) != 0) {
        return cy_old_refuse(cursor, "its line ends were changed, as happens to a file that is sent as text");
    }
    uint32_t version = cy_word_at(bytes.data + CY_WORLD_VERSION_AT, 0);
    if (version != CY_WORLD_FORMAT) {
        char cause[128];
        snprintf(cause, sizeof cause, "it is in version %lu of the format, and this program reads version %d",
                 (unsigned long)version, CY_WORLD_FORMAT);
        return cy_old_refuse_as(cursor, version ? CY_UNSUPPORTED : CY_WORLD_INVALID, cause);
    }
    return true;
}

bool cy_old_begin(cy_old_cursor* cursor, cy_bytes bytes) {
    if (bytes.size > CY_MAX_FILE_BYTES) {
        return cy_old_refuse_as(cursor, CY_LIMIT_EXCEEDED, "it is larger than the limit of 256 MB");
    }
    if (!check_mark(cursor, bytes)) {
        return false;
    }
    unsigned long size = cy_word_at(bytes.data + CY_WORLD_SIZE_AT, 0), found = (unsigned long)bytes.size;
    if (size != found) {
        return cy_old_refuse(cursor, "the file is %s: it has %lu bytes, and should have %lu",
                             found < size ? "cut short" : "too long", found, size);
    }
    if (cy_read_unsigned(bytes.data + CY_WORLD_DIGEST_AT, sizeof(uint64_t)) !=
        cy_digest_of(bytes.data + CY_WORLD_VALUES_AT, size - CY_WORLD_VALUES_AT)) {
        return cy_old_refuse(cursor, "the file is damaged: its bytes do not match its checksum");
    }
    uint32_t values_at = cy_word_at(bytes.data + CY_WORLD_VALUES_AT, 0);
    uint32_t card_at = cy_word_at(bytes.data + CY_WORLD_CARD_AT, 0);
    if (values_at < CY_WORLD_HEADER_BYTES || card_at < values_at || card_at > size) {
        return cy_old_refuse(cursor, "its header puts its parts out of order");
    }
    cursor->start = bytes.data;
    cursor->at = bytes.data + CY_WORLD_HEADER_BYTES;
    cursor->end = bytes.data + values_at;
    return true;
}

void cy_take_cover(cy_old_cursor* cursor, cy_world_cover* cover) {
    cover->game = cy_take_text(cursor);
    cover->game_version = (int)(uint32_t)cy_take_number(cursor, 0, UINT32_MAX, "the game's version");
    cover->engine = cy_take_name(cursor);
    cover->summary = cy_take_text(cursor);
}

cy_result cy_world_read_cover(const char* name, cy_bytes bytes, cy_world_cover* cover, cy_error* error) {
    cy_error failure = {0};
    cy_old_cursor cursor = {.name = name, .error = &failure};
    if (cy_old_begin(&cursor, bytes)) {
        cy_card* card = &cover->card;
        cy_take_cover(&cursor, cover);
        cursor.at = bytes.data + cy_word_at(bytes.data + CY_WORLD_CARD_AT, 0);
        cursor.end = bytes.data + bytes.size;
        card->time = (int64_t)cy_take_number(&cursor, 0, INT64_MAX, "the time");
        card->caption = cy_take_text(&cursor);
        card->width = (int)cy_take_number(&cursor, 0, CY_MAX_CARD_SIDE, "the picture's width");
        card->height = (int)cy_take_number(&cursor, 0, CY_MAX_CARD_SIDE, "the picture's height");
        card->pixels = cy_take_bytes(&cursor, (size_t)card->width * (size_t)card->height, 4);
    }
    return failure.code ? cy_fail(error, failure.code, "%s", failure.message) : CY_OK;
}
