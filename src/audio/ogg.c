// Reads Ogg Vorbis files. stb_vorbis trusts its input, so the container is checked first.
#include <string.h>

#include "audio/clip.h"
#include "base/array.h"

#define STB_VORBIS_HEADER_ONLY
#include "audio/vorbis.h"

enum {
    PAGE_HEADER_BYTES = 27,
    PAGE_FLAGS_AT = 5,
    PAGE_CHECKSUM_AT = 22,
    LAST_PAGE_FLAG = 4,
    FULL_SEGMENT_BYTES = 255, // a shorter one ends its packet
    COMMENT_PACKET = 1,
    PACKET_SIGNATURE_BYTES = 7,
    WORKSPACE_BYTES = 1 << 20, // common encoders need about a fifth of this
};

static uint32_t read_32(const void* place) {
    const uint8_t* bytes = place;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static uint32_t page_checksum(const uint8_t* page, size_t size) {
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        bool is_checksum = i >= PAGE_CHECKSUM_AT && i < PAGE_CHECKSUM_AT + 4;
        sum ^= is_checksum ? 0 : (uint32_t)page[i] << 24;
        for (int bit = 0; bit < 8; bit++) {
            sum = sum << 1 ^ (sum >> 31 ? 0x04c11db7u : 0);
        }
    }
    return sum;
}

// The size of the page that starts here, or 0 unless it is whole and undamaged.
static size_t page_size(const uint8_t* page, size_t left) {
    if (left < PAGE_HEADER_BYTES || memcmp(page, "OggS", 4) != 0) {
        return 0;
    }
    size_t segments = page[PAGE_HEADER_BYTES - 1];
    size_t size = PAGE_HEADER_BYTES + segments;
    for (size_t i = 0; i < segments && size <= left; i++) {
        size += page[PAGE_HEADER_BYTES + i];
    }
    return size <= left && page_checksum(page, size) == read_32(page + PAGE_CHECKSUM_AT) ? size : 0;
}

static void gather_comments(const uint8_t* page, int* packet, cy_string* comments) {
    size_t segments = page[PAGE_HEADER_BYTES - 1];
    const uint8_t* body = page + PAGE_HEADER_BYTES + segments;
    for (size_t i = 0; i < segments && *packet <= COMMENT_PACKET; i++) {
        size_t size = page[PAGE_HEADER_BYTES + i];
        cy_string_append(comments, body, *packet == COMMENT_PACKET ? size : 0);
        body += size;
        *packet += size < FULL_SEGMENT_BYTES;
    }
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

static bool are_comments_whole(const cy_string* packet) {
    size_t at = PACKET_SIGNATURE_BYTES;
    uint32_t length = 0;
    uint32_t count = 0;
    bool whole = skip_counted(packet, &at, &length, true) && skip_counted(packet, &at, &count, false);
    for (uint32_t i = 0; whole && i < count; i++) {
        whole = skip_counted(packet, &at, &length, true);
    }
    return whole;
}

// Finds where the first stream ends, and gathers its comments.
static cy_result check_pages(const cy_sound_source* source, size_t* end, cy_string* comments,
                             cy_error* error) {
    if (source->size < 4 || memcmp(source->bytes, "OggS", 4) != 0) {
        return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0, "not an Ogg file");
    }
    int packet = 0;
    for (bool is_last = false; !is_last;) {
        const uint8_t* page = source->bytes + *end;
        size_t size = page_size(page, source->size - *end);
        if (size == 0) {
            return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0,
                              "the page at byte %zu is damaged or cut short", *end);
        }
        gather_comments(page, &packet, comments);
        is_last = page[PAGE_FLAGS_AT] & LAST_PAGE_FLAG;
        *end += size;
    }
    return CY_OK;
}

static cy_result read_samples(const cy_sound_source* source, stb_vorbis* stream, cy_sound_clip** clip,
                              cy_error* error) {
    stb_vorbis_info info = stb_vorbis_get_info(stream);
    uint32_t length = stb_vorbis_stream_length_in_samples(stream);
    uint32_t width = (uint32_t)info.channels;
    cy_result result = cy_sound_clip_create_recording(source, length, width, info.sample_rate, clip, error);
    if (result) {
        return result;
    }
    uint32_t filled = 0;
    for (int frames = 1; frames > 0 && filled < length;) {
        float** channels;
        frames = stb_vorbis_get_frame_float(stream, NULL, &channels);
        for (int i = 0; i < frames && filled < length; i++, filled++) {
            for (uint32_t channel = 0; channel < width; channel++) {
                (*clip)->data[filled * width + channel] = cy_sample_to_pcm((double)channels[channel][i]);
            }
        }
    }
    // A stream that was cut from a longer one counts its samples from that one's start.
    (*clip)->count = filled;
    if (filled == 0) {
        cy_free(source->allocator, *clip);
        *clip = NULL;
        return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0, "its samples cannot be decoded");
    }
    return CY_OK;
}

static cy_result read_stream(const cy_sound_source* source, size_t end, const cy_string* comments,
                             cy_sound_clip** clip, cy_error* error) {
    // Each comment is copied, padded and pointed to.
    size_t size = (WORKSPACE_BYTES + 4 * comments->length) / 16 * 16;
    stb_vorbis_alloc workspace = {comments->failed ? NULL : cy_alloc(source->allocator, size), (int)size};
    if (!workspace.alloc_buffer) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, source->file, 0, 0, "no memory for the sound");
    }
    stb_vorbis* stream = are_comments_whole(comments)
                             ? stb_vorbis_open_memory(source->bytes, (int)end, NULL, &workspace)
                             : NULL;
    cy_result result = stream ? read_samples(source, stream, clip, error)
                              : cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0,
                                           "it holds no Vorbis sound; Opus and FLAC are not supported");
    cy_free(source->allocator, workspace.alloc_buffer);
    return result;
}

static cy_result decode_ogg(const cy_sound_source* source, cy_sound_clip** clip, cy_error* error) {
    cy_string comments = {.allocator = source->allocator};
    size_t end = 0;
    cy_result result = check_pages(source, &end, &comments, error);
    if (result == CY_OK) {
        result = read_stream(source, end, &comments, clip, error);
    }
    cy_string_free(&comments);
    return result;
}

const cy_sound_format cy_ogg = {decode_ogg};
