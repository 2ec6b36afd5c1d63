// Flattening a sprite's layers into frames.
#include <stdlib.h>
#include <string.h>

#include "formats/aseprite/aseprite.h"
#include "formats/image/blending.h"
#include "formats/image/inflate.h"

// Links let a small file ask for a large cel many times over.
#define MOST_PIXELS_DRAWN (UINT64_C(1) << 30)
#define GROUP_COST 8 // a group needs a canvas of its own

// A cel, or a group that is drawn by itself first.
typedef struct part {
    int order, z, layer;
    const cy_aseprite_cel* cel;
} part;

// A sprite's canvas, within some bitmap.
typedef struct easel {
    const cy_bitmap* bitmap;
    int left, top;
} easel;

typedef struct drawing {
    const cy_aseprite* sprite;
    uint8_t colors[CY_ASEPRITE_COLORS][4];
    CY_ARRAY(part) parts;
    uint8_t** tiles; // by tileset, once unpacked
    cy_error error;
} drawing;

static void* allocate(drawing* job, size_t size) {
    void* memory = job->error.code ? NULL : cy_alloc(job->sprite->allocator, size + 1);
    if (!memory && !job->error.code) {
        cy_fail_at(&job->error, CY_OUT_OF_MEMORY, job->sprite->file, 0, 0, "no memory for the sprite");
    }
    return memory;
}

// The caller frees it. NULL after a failure.
static uint8_t* unpack(drawing* job, const cy_aseprite_block* block) {
    size_t size = (size_t)block->width * (size_t)block->height * (size_t)block->item_bytes;
    const uint8_t* stored = job->sprite->bytes + block->at;
    uint8_t* items = allocate(job, size);
    const char* cause =
        items && size && block->is_packed ? cy_inflate(stored, block->size, items, size) : NULL;
    if (cause) {
        cy_free(job->sprite->allocator, items);
        cy_fail_at(&job->error, CY_IMAGE_INVALID, job->sprite->file, 0, 0, "byte %lu: this cel or tileset %s",
                   (unsigned long)block->at, cause);
        return NULL;
    }
    return items && !block->is_packed ? memcpy(items, stored, size) : items;
}

static void paint(const drawing* job, const cy_aseprite_cel* cel, easel to, int x, int y,
                  const uint8_t* stored) {
    const cy_aseprite* sprite = job->sprite;
    const cy_aseprite_layer* layer = &sprite->layers.items[cel->layer];
    if (sprite->pixel_bytes == 1 && *stored == sprite->clear_index && !layer->is_background) {
        return;
    }
    uint8_t grey[4] = {*stored, *stored, *stored, sprite->pixel_bytes == 2 ? stored[1] : 0};
    const uint8_t* color = sprite->pixel_bytes == 1   ? job->colors[*stored]
                           : sprite->pixel_bytes == 2 ? grey
                                                      : stored;
    if (color[3]) {
        cy_aseprite_blend(layer->blend, sprite->pixel_bytes == 2,
                          cy_bitmap_at(to.bitmap, to.left + x, to.top + y), color,
                          cy_byte_product(cel->opacity, layer->opacity));
    }
}

// The pixel at a place in a cel of tiles, or NULL where there is none.
static const uint8_t* tile_pixel(const cy_aseprite_cel* cel, const uint8_t* numbers,
                                 const cy_aseprite_tileset* tileset, const uint8_t* tiles, int x, int y) {
    int width = tileset->block.width, height = tileset->tile_height, size = cel->block.item_bytes;
    size_t place = ((size_t)(y / height) * (size_t)cel->block.width + (size_t)(x / width)) * (size_t)size;
    uint32_t value = cy_read_unsigned(&(cy_byte_reader){numbers, place, place + (size_t)size}, size);
    uint32_t number = value & cel->number_mask;
    int across = value & cel->flip_x_mask ? width - 1 - x % width : x % width;
    int down = value & cel->flip_y_mask ? height - 1 - y % height : y % height;
    int u = value & cel->diagonal_mask ? down : across, v = value & cel->diagonal_mask ? across : down;
    if (number >= tileset->count || (!number && tileset->has_empty_first) || u >= width || v >= height) {
        return NULL;
    }
    return tiles + (((size_t)number * (size_t)height + (size_t)v) * (size_t)width + (size_t)u) *
                       (size_t)tileset->block.item_bytes;
}

static int end_within(int start, int64_t length, int side) {
    return start + length < side ? (int)(start + length) : side;
}

static void draw_cel(drawing* job, const cy_aseprite_cel* cel, easel to) {
    const cy_aseprite* sprite = job->sprite;
    const cy_aseprite_tileset* tileset =
        cel->has_tiles ? cy_aseprite_find_tileset(sprite, sprite->layers.items[cel->layer].tileset) : NULL;
    uint8_t** tiles = tileset ? &job->tiles[tileset - sprite->tilesets.items] : NULL;
    if (tileset && !*tiles) {
        *tiles = unpack(job, &tileset->block);
    }
    uint8_t* items = unpack(job, &cel->block);
    int right =
        end_within(cel->x, (int64_t)cel->block.width * (tileset ? tileset->block.width : 1), sprite->width);
    int bottom =
        end_within(cel->y, (int64_t)cel->block.height * (tileset ? tileset->tile_height : 1), sprite->height);
    for (int y = cel->y > 0 ? cel->y : 0; items && y < bottom; y++) {
        for (int x = cel->x > 0 ? cel->x : 0; x < right; x++) {
            size_t place = (size_t)(y - cel->y) * (size_t)cel->block.width + (size_t)(x - cel->x);
            const uint8_t* stored = tileset ? tile_pixel(cel, items, tileset, *tiles, x - cel->x, y - cel->y)
                                            : items + place * (size_t)sprite->pixel_bytes;
            if (stored) {
                paint(job, cel, to, x, y, stored);
            }
        }
    }
    cy_free(sprite->allocator, items);
}

static void draw_parts(drawing* job, int parent, easel to);

static void draw_group(drawing* job, int number, easel to) {
    const cy_aseprite* sprite = job->sprite;
    const cy_aseprite_layer* group = &sprite->layers.items[number];
    cy_bitmap own = {allocate(job, (size_t)sprite->width * (size_t)sprite->height * 4), sprite->width,
                     sprite->height};
    if (!own.pixels) {
        return;
    }
    draw_parts(job, number, (easel){&own});
    for (int y = 0; y < own.height; y++) {
        for (int x = 0; x < own.width; x++) {
            cy_aseprite_blend(group->blend, sprite->pixel_bytes == 2,
                              cy_bitmap_at(to.bitmap, to.left + x, to.top + y), cy_bitmap_at(&own, x, y),
                              group->opacity);
        }
    }
    cy_free(sprite->allocator, own.pixels);
}

static void draw_parts(drawing* job, int parent, easel to) {
    const cy_aseprite* sprite = job->sprite;
    for (size_t i = 0; i < job->parts.count && !job->error.code; i++) {
        const part* each = &job->parts.items[i];
        const cy_aseprite_layer* layer = &sprite->layers.items[each->layer];
        if (!layer->is_shown || (sprite->composes_groups && layer->parent != parent)) {
            continue;
        }
        if (each->cel) {
            draw_cel(job, each->cel, to);
        } else {
            draw_group(job, each->layer, to);
        }
    }
}

static int by_order(const void* first, const void* second) {
    const part *a = first, *b = second;
    return a->order != b->order ? a->order - b->order : a->z - b->z;
}

// There is room for a part on each layer.
static void list_parts(drawing* job, const cy_aseprite_frame* frame) {
    const cy_aseprite* sprite = job->sprite;
    job->parts.count = 0;
    for (size_t i = frame->first_cel; i < frame->end_cel; i++) {
        const cy_aseprite_cel* cel = &sprite->cels.items[i];
        job->parts.items[job->parts.count++] = (part){cel->layer + cel->z, cel->z, cel->layer, cel};
    }
    for (int i = 0; sprite->composes_groups && i < (int)sprite->layers.count; i++) {
        if (sprite->layers.items[i].is_group) {
            job->parts.items[job->parts.count++] = (part){i, 0, i};
        }
    }
    qsort(job->parts.items, job->parts.count, sizeof(part), by_order);
}

static uint64_t count_work(const cy_aseprite* sprite, int frame_count) {
    uint64_t area = (uint64_t)sprite->width * (uint64_t)sprite->height, work = 0;
    for (size_t i = 0; i < sprite->frames.items[frame_count - 1].end_cel; i++) {
        const cy_aseprite_cel* cel = &sprite->cels.items[i];
        work += (uint64_t)cel->block.width * (uint64_t)cel->block.height + (cel->has_tiles ? area : 0);
    }
    for (size_t i = 0; sprite->composes_groups && i < sprite->layers.count; i++) {
        work += (uint64_t)frame_count *
                (sprite->layers.items[i].is_group ? GROUP_COST * area + sprite->layers.count : 1);
    }
    return work;
}

cy_result cy_aseprite_draw(const cy_aseprite* sprite, int frame_count, const cy_bitmap* strip,
                           cy_error* error) {
    if (count_work(sprite, frame_count) > MOST_PIXELS_DRAWN) {
        return cy_fail_at(error, CY_LIMIT_EXCEEDED, sprite->file, 0, 0,
                          "its cels have more than 1,073,741,824 pixels in all");
    }
    drawing job = {sprite};
    job.tiles = allocate(&job, sprite->tilesets.count * sizeof *job.tiles);
    job.parts.items = allocate(&job, sprite->layers.count * sizeof(part));
    int columns = strip->width / sprite->width;
    size_t applied = 0;
    for (int i = 0; i < frame_count && job.parts.items && !job.error.code; i++) {
        for (; applied < sprite->frames.items[i].end_palette; applied++) {
            cy_aseprite_apply_palette(sprite->palettes.items[applied], job.colors);
        }
        list_parts(&job, &sprite->frames.items[i]);
        draw_parts(&job, CY_ASEPRITE_NO_PARENT,
                   (easel){strip, i % columns * sprite->width, i / columns * sprite->height});
    }
    for (size_t i = 0; job.tiles && i < sprite->tilesets.count; i++) {
        cy_free(sprite->allocator, job.tiles[i]);
    }
    cy_free(sprite->allocator, (void*)job.tiles);
    cy_free(sprite->allocator, job.parts.items);
    return job.error.code ? cy_fail(error, job.error.code, "%s", job.error.message) : CY_OK;
}
