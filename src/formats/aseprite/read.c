// The structure of an Aseprite file: a header, and frames of chunks.
#include <stdlib.h>

#include "formats/aseprite/aseprite.h"
#include "formats/image/inflate.h"

enum {
    HEADER_BYTES = 128,
    FRAME_MAGIC = 0xf1fa,
    CHUNK_HEADER_BYTES = 6,
    MOST_TILESETS = 256,
    FARTHEST = 1 << 24, // of a slice, so that sums fit an int
};

enum {
    OLD_PALETTE = 0x0004,
    SIX_BIT_PALETTE = 0x0011,
    LAYER = 0x2004,
    CEL = 0x2005,
    TAGS = 0x2018,
    PALETTE = 0x2019,
    SLICE = 0x2022,
    TILESET = 0x2023,
};

enum {
    RAW_CEL,
    LINKED_CEL,
    PACKED_CEL,
    TILE_CEL
};

typedef struct reading {
    cy_aseprite* sprite;
    bool has_opacity, has_new_palette;
    int frame_count;
    size_t chunk_start;
    cy_error error;
} reading;

static bool refuse(reading* from, cy_result code, const char* cause) {
    if (!from->error.code) {
        cy_fail_at(&from->error, code, from->sprite->file, 0, 0, "byte %lu: %s",
                   (unsigned long)from->chunk_start, cause);
    }
    return false;
}

static bool expect(reading* from, bool holds, const char* cause) {
    return holds || refuse(from, CY_IMAGE_INVALID, cause);
}

#define KEEP(from, list, item) \
    (void)(cy_array_push((from)->sprite->allocator, &(from)->sprite->list, item) || \
           refuse(from, CY_OUT_OF_MEMORY, "no memory for the sprite"))

static cy_aseprite_text read_text(cy_byte_reader* chunk) {
    int length = cy_read_word(chunk);
    const uint8_t* bytes = cy_read_bytes(chunk, (uint64_t)length);
    return bytes ? (cy_aseprite_text){(const char*)bytes, length} : (cy_aseprite_text){"", 0};
}

static void read_layer(reading* from, cy_byte_reader* chunk) {
    const int visible = 1, background = 8, reference = 64, group = 1, tilemap = 2;
    cy_aseprite* sprite = from->sprite;
    int flags = cy_read_word(chunk);
    int type = cy_read_word(chunk);
    cy_aseprite_layer layer = {.depth = cy_read_word(chunk), .parent = (int)sprite->layers.count - 1};
    cy_read_bytes(chunk, 4);
    layer.blend = cy_read_word(chunk);
    layer.opacity = cy_read_byte(chunk);
    cy_read_bytes(chunk, 3);
    read_text(chunk);
    layer.tileset = type == tilemap ? cy_read_unsigned(chunk, 4) : UINT32_MAX;
    layer.is_group = type == group;
    layer.is_background = flags & background;
    layer.blend = layer.is_background ? 0 : layer.blend;
    layer.opacity = layer.is_background || !from->has_opacity ? 255 : layer.opacity;
    while (layer.parent >= 0 && sprite->layers.items[layer.parent].depth >= layer.depth) {
        layer.parent = sprite->layers.items[layer.parent].parent;
    }
    const cy_aseprite_layer* parent = layer.parent >= 0 ? &sprite->layers.items[layer.parent] : NULL;
    layer.is_shown = flags & visible && !(flags & reference) && (!parent || parent->is_shown);
    if (type > tilemap || layer.blend >= CY_ASEPRITE_BLEND_MODES) {
        refuse(from, CY_UNSUPPORTED, "this layer's kind or blend mode is newer than Aseprite 1.3");
    } else if (sprite->layers.count == CY_MAX_ASEPRITE_LAYERS || layer.depth > CY_MAX_NESTING) {
        refuse(from, CY_LIMIT_EXCEEDED, "a sprite has at most 4,096 layers, in groups up to 128 deep");
    } else if (expect(from, parent ? parent->is_group : layer.depth == 0, "this layer is in no group")) {
        KEEP(from, layers, layer);
    }
}

// What is left of the chunk. It must be able to hold that much, so that a small file cannot claim much
// memory.
static void read_block(reading* from, cy_byte_reader* chunk, cy_aseprite_block* block) {
    block->at = chunk->at;
    block->size = cy_bytes_left(chunk);
    uint64_t size = (uint64_t)block->width * (uint64_t)block->height * (uint64_t)block->item_bytes;
    if (size > CY_MAX_FILE_BYTES) {
        refuse(from, CY_LIMIT_EXCEEDED, "this cel or tileset unpacks to more than 256 MB");
    }
    expect(from, size <= (uint64_t)block->size * (block->is_packed ? CY_DEFLATE_BEST_RATIO : 1),
           "this cel or tileset has too little data for its size");
}

static int by_layer(const void* a, const void* b) {
    return ((const cy_aseprite_cel*)a)->layer - ((const cy_aseprite_cel*)b)->layer;
}

static void link_cel(reading* from, cy_byte_reader* chunk, cy_aseprite_cel* cel) {
    const cy_aseprite* sprite = from->sprite;
    size_t number = (size_t)cy_read_word(chunk);
    const cy_aseprite_frame* frame = number < sprite->frames.count ? &sprite->frames.items[number] : NULL;
    const cy_aseprite_cel* model = frame && frame->end_cel > frame->first_cel
                                       ? bsearch(cel, sprite->cels.items + frame->first_cel,
                                                 frame->end_cel - frame->first_cel, sizeof *cel, by_layer)
                                       : NULL;
    if (expect(from, model != NULL, "this cel is linked to one that is not there") && model) {
        cy_aseprite_cel own = *cel;
        *cel = *model;
        cel->x = own.x;
        cel->y = own.y;
        cel->z = own.z;
        cel->opacity = own.opacity;
    }
}

static void read_tile_format(reading* from, cy_byte_reader* chunk, cy_aseprite_cel* cel) {
    int bits = cy_read_word(chunk);
    expect(from, bits == 8 || bits == 16 || bits == 32, "a tile's number must have 8, 16 or 32 bits");
    cel->has_tiles = true;
    cel->block.item_bytes = bits / 8;
    cel->number_mask = cy_read_unsigned(chunk, 4);
    cel->flip_x_mask = cy_read_unsigned(chunk, 4);
    cel->flip_y_mask = cy_read_unsigned(chunk, 4);
    cel->diagonal_mask = cy_read_unsigned(chunk, 4);
    cy_read_bytes(chunk, 10);
}

static void read_cel(reading* from, cy_byte_reader* chunk) {
    cy_aseprite* sprite = from->sprite;
    cy_aseprite_cel cel = {.layer = cy_read_word(chunk)};
    cel.x = cy_read_signed(chunk, 2);
    cel.y = cy_read_signed(chunk, 2);
    cel.opacity = cy_read_byte(chunk);
    int type = cy_read_word(chunk);
    cel.z = cy_read_signed(chunk, 2);
    cy_read_bytes(chunk, 5);
    if (!expect(from, (size_t)cel.layer < sprite->layers.count && !sprite->layers.items[cel.layer].is_group,
                "this cel is on a layer that is not there")) {
        return;
    }
    if (type > TILE_CEL) {
        refuse(from, CY_UNSUPPORTED, "this kind of cel is newer than Aseprite 1.3");
    } else if (type == LINKED_CEL) {
        link_cel(from, chunk, &cel);
    } else {
        cel.block = (cy_aseprite_block){
            .width = cy_read_word(chunk), .item_bytes = sprite->pixel_bytes, .is_packed = type != RAW_CEL};
        cel.block.height = cy_read_word(chunk);
        if (type == TILE_CEL) {
            read_tile_format(from, chunk, &cel);
        }
        read_block(from, chunk, &cel.block);
    }
    expect(from, !cel.has_tiles || cy_aseprite_find_tileset(sprite, sprite->layers.items[cel.layer].tileset),
           "this cel's tileset is not there");
    KEEP(from, cels, cel);
}

static void read_tileset(reading* from, cy_byte_reader* chunk) {
    const uint32_t external = 1, inside = 2, empty_first = 4;
    cy_aseprite_tileset tileset = {.id = cy_read_unsigned(chunk, 4)};
    uint32_t flags = cy_read_unsigned(chunk, 4);
    tileset.has_empty_first = flags & empty_first;
    tileset.count = cy_read_unsigned(chunk, 4);
    tileset.block = (cy_aseprite_block){
        .width = cy_read_word(chunk), .item_bytes = from->sprite->pixel_bytes, .is_packed = true};
    tileset.tile_height = cy_read_word(chunk);
    cy_read_bytes(chunk, 16);
    read_text(chunk);
    cy_read_bytes(chunk, flags & external ? 8 : 0);
    uint64_t height = (uint64_t)tileset.count * (uint64_t)tileset.tile_height;
    if (!(flags & inside) && !chunk->is_short) {
        refuse(from, CY_UNSUPPORTED, "this tileset is in another file; Coyote reads only a sprite's own");
    } else if (from->sprite->tilesets.count == MOST_TILESETS || height > CY_MAX_FILE_BYTES) {
        refuse(from, CY_LIMIT_EXCEEDED, "a sprite has at most 256 tilesets, of up to 256 MB each");
    } else if (expect(from, tileset.block.width && tileset.tile_height,
                      "this tileset's tiles have no size")) {
        cy_byte_reader data = cy_read_part(chunk, cy_read_unsigned(chunk, 4));
        tileset.block.height = (int)height;
        read_block(from, &data, &tileset.block);
        KEEP(from, tilesets, tileset);
    }
}

static void read_tags(reading* from, cy_byte_reader* chunk) {
    int count = cy_read_word(chunk);
    cy_read_bytes(chunk, 8);
    while (count-- > 0 && !chunk->is_short) {
        cy_aseprite_tag tag = {.from = cy_read_word(chunk)};
        tag.to = cy_read_word(chunk);
        tag.direction = cy_read_byte(chunk);
        tag.passes = cy_read_word(chunk);
        cy_read_bytes(chunk, 10);
        tag.name = read_text(chunk);
        // Aseprite opens a file whose tag outlasts its frames.
        tag.to = tag.to < from->frame_count ? tag.to : from->frame_count - 1;
        if (tag.from <= tag.to && expect(from, tag.direction <= 3, "this tag has an unknown direction")) {
            KEEP(from, tags, tag);
        }
    }
}

static void read_lengths(reading* from, cy_byte_reader* chunk, int* lengths, int count) {
    for (int i = 0; i < count; i++) {
        lengths[i] = cy_read_signed(chunk, 4);
        expect(from, lengths[i] > -FARTHEST && lengths[i] < FARTHEST, "this slice is far outside any sprite");
    }
}

static void read_slice(reading* from, cy_byte_reader* chunk) {
    uint32_t count = cy_read_unsigned(chunk, 4);
    uint32_t flags = cy_read_unsigned(chunk, 4);
    cy_read_bytes(chunk, 4);
    cy_aseprite_key key = {read_text(chunk), .is_first = true, .has_center = flags & 1,
                           .has_pivot = flags & 2};
    for (; count > 0 && !chunk->is_short; count--, key.is_first = false) {
        read_lengths(from, chunk, &key.frame, 1);
        read_lengths(from, chunk, key.box, 4);
        read_lengths(from, chunk, key.center, key.has_center ? 4 : 0);
        read_lengths(from, chunk, key.pivot, key.has_pivot ? 2 : 0);
        expect(from, key.frame >= 0, "this slice starts before the first frame");
        KEEP(from, keys, key);
    }
}

static void read_color(cy_byte_reader* chunk, int type, uint8_t* color) {
    bool has_name = type == PALETTE && cy_read_word(chunk) & 1;
    for (int channel = 0; channel < 3; channel++) {
        int value = cy_read_byte(chunk);
        color[channel] = (uint8_t)(type == SIX_BIT_PALETTE ? value << 2 | value >> 4 : value);
    }
    color[3] = (uint8_t)(type == PALETTE ? cy_read_byte(chunk) : 255);
    if (has_name) {
        read_text(chunk);
    }
}

bool cy_aseprite_apply_palette(cy_aseprite_palette palette, uint8_t colors[CY_ASEPRITE_COLORS][4]) {
    cy_byte_reader* chunk = &palette.chunk;
    bool is_new = palette.chunk_type == PALETTE;
    uint64_t index = 0;
    for (int runs = is_new ? 1 : cy_read_word(chunk); runs > 0; runs--) {
        cy_read_bytes(chunk, is_new ? 4 : 0);
        index += cy_read_unsigned(chunk, is_new ? 4 : 1);
        uint64_t last = is_new ? cy_read_unsigned(chunk, 4) : index + (uint8_t)(cy_read_byte(chunk) - 1);
        cy_read_bytes(chunk, is_new ? 8 : 0);
        for (uint8_t spare[4]; index <= last && !chunk->is_short; index++) {
            read_color(chunk, palette.chunk_type, index < CY_ASEPRITE_COLORS ? colors[index] : spare);
        }
    }
    return !chunk->is_short;
}

static void read_palette(reading* from, cy_byte_reader* chunk, int type) {
    cy_aseprite_palette palette = {type, *chunk};
    uint8_t colors[CY_ASEPRITE_COLORS][4];
    from->has_new_palette |= type == PALETTE;
    chunk->is_short = !cy_aseprite_apply_palette(palette, colors);
    if (type == PALETTE || !from->has_new_palette) {
        KEEP(from, palettes, palette);
    }
}

static void read_chunk(reading* from, cy_byte_reader* frame) {
    from->chunk_start = frame->at;
    uint32_t size = cy_read_unsigned(frame, 4);
    int type = cy_read_word(frame);
    cy_byte_reader chunk = cy_read_part(frame, (uint64_t)size - CHUNK_HEADER_BYTES);
    if (!expect(from, !chunk.is_short, "this chunk runs past the end of its frame")) {
        return;
    }
    if (type == LAYER) {
        read_layer(from, &chunk);
    } else if (type == CEL) {
        read_cel(from, &chunk);
    } else if (type == TILESET) {
        read_tileset(from, &chunk);
    } else if (type == TAGS) {
        read_tags(from, &chunk);
    } else if (type == SLICE) {
        read_slice(from, &chunk);
    } else if (type == PALETTE || type == OLD_PALETTE || type == SIX_BIT_PALETTE) {
        read_palette(from, &chunk, type);
    }
    expect(from, !chunk.is_short, "this chunk is cut short");
}

static void read_frame(reading* from, cy_byte_reader* file, int usual_milliseconds) {
    cy_aseprite* sprite = from->sprite;
    from->chunk_start = file->at;
    cy_byte_reader part = cy_read_part(file, (uint64_t)cy_read_unsigned(file, 4) - 4);
    if (!expect(from, !part.is_short, "the Aseprite file is cut short in this frame") ||
        !expect(from, cy_read_word(&part) == FRAME_MAGIC, "no frame starts here")) {
        return;
    }
    uint32_t old_count = cy_read_unsigned(&part, 2);
    cy_aseprite_frame frame = {cy_read_word(&part), sprite->cels.count};
    frame.milliseconds = frame.milliseconds ? frame.milliseconds : usual_milliseconds;
    cy_read_bytes(&part, 2);
    uint32_t count = cy_read_unsigned(&part, 4);
    for (count = count ? count : old_count; count > 0 && !from->error.code; count--) {
        read_chunk(from, &part);
    }
    frame.end_cel = sprite->cels.count;
    frame.end_palette = sprite->palettes.count;
    if (frame.end_cel > frame.first_cel) {
        qsort(sprite->cels.items + frame.first_cel, frame.end_cel - frame.first_cel, sizeof(cy_aseprite_cel),
              by_layer);
    }
    for (size_t i = frame.first_cel + 1; i < frame.end_cel; i++) {
        expect(from, by_layer(&sprite->cels.items[i - 1], &sprite->cels.items[i]) != 0,
               "this frame has two cels on one layer");
    }
    KEEP(from, frames, frame);
}

cy_result cy_aseprite_read(const cy_allocator* allocator, const char* file, const void* bytes, size_t size,
                           cy_aseprite* sprite, cy_error* error) {
    *sprite = (cy_aseprite){allocator, file, bytes};
    cy_byte_reader whole = {bytes, 0, size};
    cy_byte_reader header = cy_read_part(&whole, HEADER_BYTES);
    cy_read_bytes(&header, 6);
    reading from = {sprite, .frame_count = cy_read_word(&header)};
    sprite->width = cy_read_word(&header);
    sprite->height = cy_read_word(&header);
    int bits = cy_read_word(&header);
    uint32_t flags = cy_read_unsigned(&header, 4);
    int milliseconds = cy_read_word(&header);
    cy_read_bytes(&header, 8);
    sprite->clear_index = cy_read_byte(&header);
    sprite->pixel_bytes = bits / 8;
    sprite->composes_groups = flags & 2;
    from.has_opacity = flags & 1;
    if (expect(&from, !whole.is_short, "the Aseprite file is cut short in its header") &&
        expect(&from, bits == 8 || bits == 16 || bits == 32, "Aseprite has no such colour depth") &&
        expect(&from, from.frame_count > 0, "the sprite has no frames")) {
        cy_image_check_size(file, sprite->width, sprite->height, &from.error);
    }
    for (int i = 0; i < from.frame_count && !from.error.code; i++) {
        read_frame(&from, &whole, milliseconds ? milliseconds : CY_USUAL_FRAME_MILLISECONDS);
    }
    return from.error.code ? cy_fail(error, from.error.code, "%s", from.error.message) : CY_OK;
}

const cy_aseprite_tileset* cy_aseprite_find_tileset(const cy_aseprite* sprite, uint32_t id) {
    for (size_t i = 0; i < sprite->tilesets.count; i++) {
        if (sprite->tilesets.items[i].id == id) {
            return &sprite->tilesets.items[i];
        }
    }
    return NULL;
}

void cy_aseprite_free(cy_aseprite* sprite) {
    cy_array_free(sprite->allocator, &sprite->layers);
    cy_array_free(sprite->allocator, &sprite->frames);
    cy_array_free(sprite->allocator, &sprite->cels);
    cy_array_free(sprite->allocator, &sprite->palettes);
    cy_array_free(sprite->allocator, &sprite->tilesets);
    cy_array_free(sprite->allocator, &sprite->tags);
    cy_array_free(sprite->allocator, &sprite->keys);
}
