#include "audio/ogg_pages.h"

#include <string.h>

#include "base/array.h"

enum {
    PAGE_HEADER_BYTES = 27,
    PAGE_FLAGS_AT = 5,
    PAGE_POSITION_AT = 6,
    LAST_PAGE_FLAG = 4,
    FULL_SEGMENT_BYTES = 255, // a shorter one ends its packet
    PACKET_SIGNATURE_BYTES = 7,
};

// The packets that a Vorbis stream begins with.
enum {
    IDENTITY_PACKET,
    COMMENT_PACKET,
    SETUP_PACKET,
    HEADER_PACKETS,
};

#define CHECKSUM_POLYNOMIAL 0x04c11db7u
#define NO_POSITION UINT32_MAX

static uint32_t read_32(const void* place) {
    const uint8_t* bytes = place;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

uint32_t cy_ogg_page_checksum(const uint8_t* page, size_t size) {
    uint32_t remainders[256] = {0};
    uint32_t of_bit = CHECKSUM_POLYNOMIAL;
    for (size_t bit = 1; bit < CY_COUNT(remainders); bit *= 2) {
        for (size_t lower = 0; lower < bit; lower++) {
            remainders[bit + lower] = of_bit ^ remainders[lower];
        }
        of_bit = of_bit << 1 ^ (of_bit >> 31 ? CHECKSUM_POLYNOMIAL : 0);
    }
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        bool is_checksum = i >= CY_OGG_CHECKSUM_AT && i < CY_OGG_CHECKSUM_AT + 4;
        sum = sum << 8 ^ remainders[sum >> 24 ^ (is_checksum ? 0u : page[i])];
    }
    return sum;
}

size_t cy_ogg_page_size(const uint8_t* page, size_t left) {
    if (left < PAGE_HEADER_BYTES || memcmp(page, "OggS", 4) != 0) {
        return 0;
    }
    size_t segments = page[PAGE_HEADER_BYTES - 1];
    size_t size = PAGE_HEADER_BYTES + segments;
    for (size_t i = 0; i < segments && size <= left; i++) {
        size += page[PAGE_HEADER_BYTES + i];
    }
    return size <= left ? size : 0;
}

// `packet` counts those that have ended, up to one more than the headers.
static void gather_headers(const uint8_t* page, int* packet, cy_string* headers) {
    size_t segments = page[PAGE_HEADER_BYTES - 1];
    const uint8_t* body = page + PAGE_HEADER_BYTES + segments;
    for (size_t i = 0; i < segments && *packet <= HEADER_PACKETS; i++) {
        size_t size = page[PAGE_HEADER_BYTES + i];
        if (*packet < HEADER_PACKETS) {
            cy_string_append(&headers[*packet], body, size);
        }
        body += size;
        *packet += size < FULL_SEGMENT_BYTES;
    }
}

static cy_result check_pages(const cy_sound_source* source, cy_ogg_layout* layout, cy_string* headers,
                             cy_error* error) {
    if (source->size < 4 || memcmp(source->bytes, "OggS", 4) != 0) {
        return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0, "not an Ogg file");
    }
    int packet = 0;
    for (bool is_last = false; !is_last;) {
        const uint8_t* page = source->bytes + layout->end;
        size_t size = cy_ogg_page_size(page, source->size - layout->end);
        if (size == 0 || cy_ogg_page_checksum(page, size) != read_32(page + CY_OGG_CHECKSUM_AT)) {
            return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0,
                              "the page at byte %zu is damaged or cut short", layout->end);
        }
        gather_headers(page, &packet, headers);
        is_last = page[PAGE_FLAGS_AT] & LAST_PAGE_FLAG;
        layout->end += size;
        bool is_timed = packet > HEADER_PACKETS && read_32(page + PAGE_POSITION_AT) != NO_POSITION;
        if (!layout->first_timed_end && (is_timed || is_last)) {
            layout->first_timed_end = layout->end;
        }
    }
    return CY_OK;
}

// Moves past a length and that many bytes, or past a count; false if the packet is too short for it.
static bool skip_counted(const cy_string* packet, size_t* at, uint32_t* count, bool is_text) {
    if (*at + 4 > packet->length) {
        return false;
    }
    *count = read_32(packet->text + *at);
    *at += 4;
    bool fits = *count <= packet->length - *at;
    *at += is_text && fits ? *count : 0;
    return fits;
}

static bool read_comments(const cy_string* packet, cy_ogg_layout* layout) {
    size_t at = PACKET_SIGNATURE_BYTES;
    uint32_t length = 0;
    uint32_t count = 0;
    bool whole = skip_counted(packet, &at, &length, true) && skip_counted(packet, &at, &count, false);
    for (uint32_t i = 0; whole && i < count; i++) {
        whole = skip_counted(packet, &at, &length, true);
        if (whole) {
            cy_ogg_note_comment(layout, packet->text + at - length, length);
        }
    }
    return whole;
}

static cy_result check_headers(const cy_sound_source* source, const cy_string* headers, cy_ogg_layout* layout,
                               cy_error* error) {
    if (headers[IDENTITY_PACKET].failed || headers[COMMENT_PACKET].failed || headers[SETUP_PACKET].failed) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, source->file, 0, 0, "no memory for the sound");
    }
    const cy_string* identity = &headers[IDENTITY_PACKET];
    if (identity->length < PACKET_SIGNATURE_BYTES ||
        memcmp(identity->text, "\1vorbis", PACKET_SIGNATURE_BYTES) != 0) {
        return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0,
                          "it holds no Vorbis sound; Opus and FLAC are not supported");
    }
    if (!read_comments(&headers[COMMENT_PACKET], layout)) {
        return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0, "its Vorbis headers are damaged");
    }
    return CY_OK;
}

cy_result cy_ogg_check(const cy_sound_source* source, cy_ogg_layout* layout, cy_error* error) {
    cy_string empty = {.allocator = source->allocator};
    cy_string headers[HEADER_PACKETS] = {empty, empty, empty};
    *layout = (cy_ogg_layout){0};
    cy_result result = check_pages(source, layout, headers, error);
    result = result ? result : check_headers(source, headers, layout, error);
    layout->comments_length = headers[COMMENT_PACKET].length;
    for (int packet = 0; packet < HEADER_PACKETS; packet++) {
        cy_string_free(&headers[packet]);
    }
    return result;
}
