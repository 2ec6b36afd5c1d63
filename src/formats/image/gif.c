#include "formats/image/gif.h"

#include <string.h>

#include "formats/bytes.h"

enum {
    EXTENSION = 0x21,
    PICTURE = 0x2c,
    TRAILER = 0x3b,
    CONTROL = 0xf9,
    APPLICATION = 0xff,
    HAS_COLORS = 0x80,
    INTERLACED = 0x40,
    CLEAR_AFTERWARDS = 2,
    RESTORE_AFTERWARDS = 3,
    MOST_CODE_BITS = 12,
    MOST_CODES = 1 << MOST_CODE_BITS,
    NONE = -1,
};

typedef struct palette {
    const uint8_t* colors;
    int count;
} palette;

typedef struct picture {
    int disposal, milliseconds, clear_index;
    int left, top, width, height;
    bool is_interlaced;
    palette colors;
    int first_bits;
    cy_byte_reader data; // blocks, each after its length
} picture;

typedef struct decoder {
    uint16_t prefixes[MOST_CODES];
    uint8_t endings[MOST_CODES], stack[MOST_CODES + 1];
    int block_left, bit_count;
    uint32_t bits;
    int column, row, pass;
    uint8_t screen[]; // what the next frame is drawn over
} decoder;

static palette read_palette(cy_byte_reader* from, int flags) {
    int count = flags & HAS_COLORS ? 2 << (flags & 7) : 0;
    const uint8_t* colors = cy_read_bytes(from, 3 * (uint64_t)count);
    return (palette){colors, colors ? count : 0};
}

static cy_byte_reader read_blocks(cy_byte_reader* from) {
    size_t start = from->at;
    for (int length; (length = cy_read_byte(from)) > 0;) {
        cy_read_bytes(from, (uint64_t)length);
    }
    return (cy_byte_reader){from->file, start, from->at};
}

static void read_extension(cy_gif* gif, cy_byte_reader* from, picture* next) {
    int label = cy_read_byte(from);
    cy_byte_reader blocks = read_blocks(from);
    int length = cy_read_byte(&blocks);
    if (label == CONTROL) {
        int flags = cy_read_byte(&blocks);
        next->disposal = flags >> 2 & 7;
        next->milliseconds = 10 * cy_read_word(&blocks);
        next->clear_index = flags & 1 ? cy_read_byte(&blocks) : NONE;
        return;
    }
    const uint8_t* name = cy_read_bytes(&blocks, (uint64_t)length);
    if (label == APPLICATION && name && length == 11 && memcmp(name, "NETSCAPE2.0", 11) == 0) {
        cy_read_bytes(&blocks, 2);
        int repeats = cy_read_word(&blocks);
        gif->passes = repeats ? repeats + 1 : 0;
    }
}

// NONE at the end of the data.
static int next_code(decoder* state, cy_byte_reader* data, int size) {
    for (; state->bit_count < size; state->bit_count += 8, state->block_left--) {
        state->block_left = state->block_left ? state->block_left : cy_read_byte(data);
        if (!state->block_left) {
            return NONE;
        }
        state->bits |= (uint32_t)cy_read_byte(data) << state->bit_count;
    }
    int code = (int)(state->bits & ((1u << size) - 1));
    state->bits >>= size;
    state->bit_count -= size;
    return code;
}

static void put_pixel(const cy_gif* gif, decoder* state, const picture* frame, const cy_bitmap* to,
                      int index) {
    static const int starts[] = {0, 4, 2, 1}, steps[] = {8, 8, 4, 2};
    int x = frame->left + state->column, y = frame->top + state->row;
    if (index != frame->clear_index && index < frame->colors.count && x < gif->width && y < gif->height &&
        state->row < frame->height) {
        uint8_t* pixel = memcpy(cy_bitmap_at(to, x, y), frame->colors.colors + 3 * (size_t)index, 3);
        pixel[3] = 255;
    }
    if (++state->column == frame->width) {
        state->column = 0;
        state->row += frame->is_interlaced ? steps[state->pass] : 1;
        while (frame->is_interlaced && state->row >= frame->height && state->pass < 3) {
            state->row = starts[++state->pass];
        }
    }
}

// False if the codes are wrong, or end early. `to` may be wider than the picture.
static bool draw_codes(const cy_gif* gif, decoder* state, picture* frame, const cy_bitmap* to) {
    const int clear = 1 << frame->first_bits;
    int size = frame->first_bits + 1, free_code = clear + 2, before = NONE, first = 0;
    while (state->row < frame->height && frame->width) {
        int code = next_code(state, &frame->data, size);
        if (code == clear) {
            size = frame->first_bits + 1;
            free_code = clear + 2;
            before = NONE;
            continue;
        }
        if (code == NONE || code == clear + 1 || code > free_code || (code == free_code && before == NONE)) {
            return false;
        }
        int count = 0;
        state->stack[count] = (uint8_t)first;
        count += code == free_code;
        for (first = code == free_code ? before : code; first > clear; first = state->prefixes[first]) {
            state->stack[count++] = state->endings[first];
        }
        for (state->stack[count++] = (uint8_t)first; count > 0;) {
            put_pixel(gif, state, frame, to, state->stack[--count]);
        }
        if (before != NONE && free_code < MOST_CODES) {
            state->prefixes[free_code] = (uint16_t)before;
            state->endings[free_code++] = (uint8_t)first;
            size += free_code >= 1 << size && size < MOST_CODE_BITS;
        }
        before = code;
    }
    return true;
}

static bool draw_frame(const cy_gif* gif, decoder* state, picture* frame) {
    int columns = gif->strip->width / gif->width, number = gif->frame_count;
    cy_bitmap screen = {state->screen, gif->width, gif->height};
    cy_bitmap place = {
        cy_bitmap_at(gif->strip, number % columns * gif->width, number / columns * gif->height),
        gif->strip->width, gif->height};
    for (int y = 0; y < gif->height; y++) {
        memcpy(cy_bitmap_at(&place, 0, y), cy_bitmap_at(&screen, 0, y), (size_t)gif->width * 4);
    }
    memset(state, 0, sizeof *state);
    bool is_whole = draw_codes(gif, state, frame, &place);
    for (int y = frame->top; y < frame->top + frame->height && y < gif->height; y++) {
        for (int x = frame->left; x < frame->left + frame->width && x < gif->width; x++) {
            if (frame->disposal == CLEAR_AFTERWARDS) {
                memset(cy_bitmap_at(&screen, x, y), 0, 4);
            } else if (frame->disposal != RESTORE_AFTERWARDS) {
                memcpy(cy_bitmap_at(&screen, x, y), cy_bitmap_at(&place, x, y), 4);
            }
        }
    }
    return is_whole;
}

// Gives what is wrong with it, or NULL.
static const char* read_picture(cy_gif* gif, cy_byte_reader* from, decoder* state, picture frame) {
    frame.left = cy_read_word(from);
    frame.top = cy_read_word(from);
    frame.width = cy_read_word(from);
    frame.height = cy_read_word(from);
    int flags = cy_read_byte(from);
    frame.is_interlaced = flags & INTERLACED;
    frame.colors = flags & HAS_COLORS ? read_palette(from, flags) : frame.colors;
    frame.first_bits = cy_read_byte(from);
    frame.data = read_blocks(from);
    if (from->is_short) {
        return NULL;
    }
    if (frame.first_bits < 2 || frame.first_bits > 8 || !frame.colors.count || frame.width > gif->width ||
        frame.height > gif->height) {
        return "this frame of the GIF has a bad header";
    }
    if (gif->frame_count < gif->wanted && gif->milliseconds) {
        // As browsers do, which is what the artist saw.
        gif->milliseconds[gif->frame_count] =
            frame.milliseconds > 10 ? frame.milliseconds : CY_USUAL_FRAME_MILLISECONDS;
    }
    if (gif->frame_count < gif->wanted && state && !draw_frame(gif, state, &frame)) {
        return "the pixels of this frame of the GIF are damaged";
    }
    gif->frame_count++;
    return NULL;
}

static cy_result read_parts(cy_gif* gif, cy_byte_reader* from, palette colors, decoder* state,
                            cy_error* error) {
    const picture plain = {.clear_index = NONE, .colors = colors};
    picture next = plain;
    for (;;) {
        size_t at = from->at;
        int mark = cy_read_byte(from);
        const char* cause = NULL;
        if (mark == TRAILER && gif->frame_count) {
            return CY_OK;
        }
        if (mark == EXTENSION) {
            read_extension(gif, from, &next);
        } else if (mark == PICTURE) {
            cause = read_picture(gif, from, state, next);
            next = plain;
        } else {
            cause = "no frame of the GIF starts here";
        }
        cause = from->is_short ? "the GIF is cut short" : cause;
        if (cause) {
            return cy_fail_at(error, CY_IMAGE_INVALID, gif->file, 0, 0, "byte %lu: %s", (unsigned long)at,
                              cause);
        }
    }
}

cy_result cy_gif_read(cy_gif* gif, cy_error* error) {
    cy_byte_reader from = {gif->bytes, 0, gif->size};
    cy_read_bytes(&from, 6);
    gif->width = cy_read_word(&from);
    gif->height = cy_read_word(&from);
    gif->frame_count = 0;
    gif->passes = 1;
    int flags = cy_read_byte(&from);
    cy_read_bytes(&from, 2);
    palette colors = read_palette(&from, flags);
    cy_result result = from.is_short ? CY_OK : cy_image_check_size(gif->file, gif->width, gif->height, error);
    size_t size = sizeof(decoder) + (size_t)gif->width * (size_t)gif->height * 4;
    decoder* state = !result && gif->strip ? cy_alloc(gif->allocator, size) : NULL;
    if (!result && gif->strip && !state) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, gif->file, 0, 0, "no memory for the GIF");
    }
    result = result ? result : read_parts(gif, &from, colors, state, error);
    cy_free(gif->allocator, state);
    return result;
}
