// Reads Ogg Vorbis files. Each becomes a stream: a clip that holds the file and its own decoder, from which
// the mixer takes a frame at a time. A tune stays so. An effect, which may play many times at once, is read
// out of its stream into a recording.
#include <string.h>

#include "audio/ogg_pages.h"

#define STB_VORBIS_HEADER_ONLY
#include "audio/vorbis.h"

enum {
    MOST_TABLE_BYTES = 1 << 20, // of a decoder; common encoders need about a fifth of this
    SCRATCH_BYTES = 160 << 10,  // more than any packet needs; stb_vorbis's own estimate can be too low
    LONGEST_PACKET = 8192,      // in frames
    MOST_EMPTY_PACKETS = 8,     // in a row; a few may begin a stream
};

// A stream's `data`. The file follows it, and then the decoder's memory. Frames count from the stream's
// first.
typedef struct ogg_stream {
    const void* home; // where it lay when the decoder was opened; a copy elsewhere opens its own
    stb_vorbis* decoder;
    uint32_t file_bytes, decoder_bytes;
    uint32_t origin;       // the file's number for frame 0; not 0 if it was cut from a longer one
    uint32_t seekable;     // from this frame on, the file's own numbers are known to hold
    uint32_t first, count; // the frames of the packet last decoded
    float** channels;      // their samples, or NULL for silence
} ogg_stream;

static size_t padded(size_t size) {
    return (size + 7) / 8 * 8;
}

static ogg_stream* stream_of(cy_sound_clip* clip) {
    return (ogg_stream*)(void*)clip->data;
}

static uint8_t* file_of(ogg_stream* stream) {
    return (uint8_t*)stream + padded(sizeof *stream);
}

static void open_decoder(ogg_stream* stream) {
    stb_vorbis_alloc memory = {(char*)file_of(stream) + padded(stream->file_bytes),
                               (int)stream->decoder_bytes};
    stream->decoder = stb_vorbis_open_memory(file_of(stream), (int)stream->file_bytes, NULL, &memory);
    stream->home = stream;
    stream->first = stream->count = 0;
}

// False at the end.
static bool next_packet(ogg_stream* stream) {
    int frames = 0;
    for (int tries = 0; frames <= 0 && tries < MOST_EMPTY_PACKETS; tries++) {
        frames = stb_vorbis_get_frame_float(stream->decoder, NULL, &stream->channels);
    }
    stream->first += stream->count;
    stream->count = frames > 0 ? (uint32_t)frames : 0;
    return frames > 0;
}

// Goes back or on to the start of a packet, which is at or before `frame`.
static void seek(ogg_stream* stream, uint32_t frame) {
    stream->count = 0;
    if (frame >= stream->seekable && stb_vorbis_seek_frame(stream->decoder, stream->origin + frame)) {
        stream->first = (uint32_t)stb_vorbis_get_sample_offset(stream->decoder) - stream->origin;
        if (stream->first <= frame) {
            return;
        }
    }
    stb_vorbis_seek_start(stream->decoder);
    stream->first = 0;
}

static bool has_frame(const ogg_stream* stream, uint32_t frame) {
    return frame >= stream->first && frame - stream->first < stream->count;
}

static void decode_frame(ogg_stream* stream, uint32_t frame) {
    if (frame < stream->first || frame - stream->first > 2 * LONGEST_PACKET) {
        seek(stream, frame);
    }
    while (!has_frame(stream, frame)) {
        if (!next_packet(stream)) {
            // The file is damaged. Trying again for each later frame would stall the device.
            stream->first = frame;
            stream->count = UINT32_MAX - frame;
            stream->channels = NULL;
        }
    }
}

static void read_frame(cy_sound_clip* clip, uint32_t frame, int16_t* samples) {
    ogg_stream* stream = stream_of(clip);
    if (stream->home != stream) {
        open_decoder(stream);
    }
    if (stream->decoder && !has_frame(stream, frame)) {
        decode_frame(stream, frame);
    }
    for (uint32_t channel = 0; channel < clip->width; channel++) {
        float sample =
            stream->decoder && stream->channels ? stream->channels[channel][frame - stream->first] : 0;
        samples[channel] = cy_sample_to_pcm((double)sample);
    }
}

// Finds how the file numbers its frames, and gives how many there are. It decodes only the two ends.
static uint32_t measure(ogg_stream* stream, const cy_ogg_layout* layout) {
    bool has_more = true;
    while (has_more && stb_vorbis_get_file_offset(stream->decoder) < layout->first_timed_end) {
        has_more = next_packet(stream);
    }
    uint32_t decoded = stream->first + stream->count;
    stream->origin = (uint32_t)stb_vorbis_get_sample_offset(stream->decoder) - decoded;
    stream->seekable = decoded + 2 * LONGEST_PACKET;
    if (!next_packet(stream)) {
        stream->seekable = UINT32_MAX;
        return stream->first;
    }
    uint32_t claimed = stb_vorbis_stream_length_in_samples(stream->decoder) - stream->origin;
    if (claimed > stream->seekable + LONGEST_PACKET) {
        seek(stream, claimed - LONGEST_PACKET);
    }
    while (next_packet(stream)) {
    }
    return stream->first;
}

// Opens the file once, to learn its format and how much memory its decoder needs.
static cy_result inspect(const cy_sound_source* source, const cy_ogg_layout* layout, stb_vorbis_info* info,
                         cy_error* error) {
    // Each comment is copied, padded and pointed to.
    size_t room = padded(MOST_TABLE_BYTES + 4 * layout->comments_length);
    stb_vorbis_alloc memory = {cy_alloc(source->allocator, room + SCRATCH_BYTES),
                               (int)(room + SCRATCH_BYTES)};
    if (!memory.alloc_buffer) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, source->file, 0, 0, "no memory for the sound");
    }
    stb_vorbis* decoder = stb_vorbis_open_memory(source->bytes, (int)layout->end, NULL, &memory);
    if (decoder) {
        *info = stb_vorbis_get_info(decoder);
    }
    cy_free(source->allocator, memory.alloc_buffer);
    if (!decoder) {
        return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0,
                          "its Vorbis headers are damaged, or from an encoder of before 2002");
    }
    return cy_sound_check_format(source, (uint32_t)info->channels, info->sample_rate, error);
}

static cy_result make_stream(const cy_sound_source* source, cy_sound_clip** clip, cy_error* error) {
    cy_ogg_layout layout;
    stb_vorbis_info info = {0};
    cy_result result = cy_ogg_check(source, &layout, error);
    result = result ? result : inspect(source, &layout, &info, error);
    size_t decoder_bytes =
        padded((size_t)info.setup_memory_required + info.setup_temp_memory_required + SCRATCH_BYTES);
    size_t bytes = padded(sizeof(ogg_stream)) + padded(layout.end) + decoder_bytes;
    result = result ? result : cy_sound_clip_create(source, bytes / sizeof(int16_t), 1, clip, error);
    if (result) {
        return result;
    }
    ogg_stream* stream = stream_of(*clip);
    *stream = (ogg_stream){.file_bytes = (uint32_t)layout.end, .decoder_bytes = (uint32_t)decoder_bytes};
    memcpy(file_of(stream), source->bytes, layout.end);
    open_decoder(stream);
    (*clip)->kind = CY_CLIP_RECORDING;
    (*clip)->read_frame = read_frame;
    (*clip)->width = (uint32_t)info.channels;
    (*clip)->rate = info.sample_rate;
    (*clip)->count = stream->decoder ? measure(stream, &layout) : 0;
    if ((*clip)->count == 0) {
        result = cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0, "it holds no samples");
    } else if (source->is_tune) {
        result = cy_ogg_set_loop(source, &layout, *clip, error);
    }
    if (result) {
        cy_free(source->allocator, *clip);
        *clip = NULL;
    }
    return result;
}

static cy_result read_whole(const cy_sound_source* source, cy_sound_clip* stream, cy_sound_clip** clip,
                            cy_error* error) {
    cy_result result =
        cy_sound_clip_create_recording(source, stream->count, stream->width, stream->rate, clip, error);
    for (uint32_t frame = 0; result == CY_OK && frame < stream->count; frame++) {
        read_frame(stream, frame, (*clip)->data + (size_t)frame * stream->width);
    }
    return result;
}

static cy_result decode_ogg(const cy_sound_source* source, cy_sound_clip** clip, cy_error* error) {
    if (source->is_tune) {
        return make_stream(source, clip, error);
    }
    cy_sound_clip* stream = NULL;
    cy_result result = make_stream(source, &stream, error);
    if (stream) {
        result = read_whole(source, stream, clip, error);
        cy_free(source->allocator, stream);
    }
    return result;
}

const cy_sound_format cy_ogg = {decode_ogg};
