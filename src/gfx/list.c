#include "gfx/list.h"

#include <string.h>

void cy_list_clear(cy_draw_list* list) {
    list->quads.count = 0;
    list->runs.count = 0;
    list->uniforms.count = 0;
    list->clips.count = 0;
    list->layers.count = 0;
    list->order.count = 0;
    list->batches.count = 0;
}

void cy_list_free(cy_draw_list* list) {
    cy_array_free(list->allocator, &list->quads);
    cy_array_free(list->allocator, &list->gathered);
    cy_array_free(list->allocator, &list->runs);
    cy_array_free(list->allocator, &list->uniforms);
    cy_array_free(list->allocator, &list->clips);
    cy_array_free(list->allocator, &list->layers);
    cy_array_free(list->allocator, &list->order);
    cy_array_free(list->allocator, &list->keys);
    cy_array_free(list->allocator, &list->batches);
}

static bool continues_run(const cy_draw_list* list, const cy_style* style, int z, float y) {
    if (list->runs.count == 0) {
        return false;
    }
    const cy_quad_run* last = &list->runs.items[list->runs.count - 1];
    return last->z == z && last->y == y && cy_style_equal(&last->style, style);
}

cy_quad* cy_list_add(cy_draw_list* list, const cy_style* style, int z, float y, size_t count) {
    size_t first = list->quads.count;
    if (count == 0 || count > CY_MAX_QUADS - first ||
        !cy_array_reserve(list->allocator, &list->quads, first + count)) {
        return NULL;
    }
    if (!continues_run(list, style, z, y) &&
        !cy_array_push(list->allocator, &list->runs, (cy_quad_run){*style, z, y, (uint32_t)first})) {
        return NULL;
    }
    list->quads.count += count;
    return &list->quads.items[first];
}

static bool floats_equal(const float* a, const float* b, size_t count) {
    for (size_t index = 0; index < count; index++) {
        if (a[index] != b[index]) {
            return false;
        }
    }
    return true;
}

uint32_t cy_list_uniforms(cy_draw_list* list, const cy_uniforms* uniforms) {
    if (list->uniforms.count > 0) {
        const cy_uniforms* last = &list->uniforms.items[list->uniforms.count - 1];
        if (floats_equal(last->tiling, uniforms->tiling, CY_COUNT(last->tiling)) &&
            floats_equal(last->stored, uniforms->stored, CY_COUNT(last->stored)) &&
            floats_equal(last->params, uniforms->params, CY_COUNT(last->params))) {
            return (uint32_t)list->uniforms.count;
        }
    }
    return cy_array_push(list->allocator, &list->uniforms, *uniforms) ? (uint32_t)list->uniforms.count : 0;
}

static int zoomed(int pixel, float origin, float zoom) {
    return (int)floorf(((float)pixel - origin) * zoom + 0.5f);
}

cy_pixel_box cy_list_clip_box(const cy_draw_list* list, const cy_draw_layer* layer, uint32_t clip) {
    if (clip == 0) {
        return layer->box;
    }
    cy_pixel_box given = list->clips.items[clip - 1];
    cy_vec2 origin = layer->origin;
    cy_vec2 zoom = layer->zoom;
    cy_pixel_box scaled = {zoomed(given.left, origin.x, zoom.x), zoomed(given.top, origin.y, zoom.y),
                           zoomed(given.right, origin.x, zoom.x), zoomed(given.bottom, origin.y, zoom.y)};
    return cy_pixel_box_common(layer->box, scaled);
}

// Unsigned words that order as the run's signed and floating fields do.
static cy_sort_key key_of(const cy_quad_run* run, uint32_t index) {
    const uint32_t sign = 0x80000000u;
    float y = run->y + 0.0f; // makes -0 into 0
    uint32_t bits;
    memcpy(&bits, &y, sizeof bits);
    return (cy_sort_key){{bits & sign ? ~bits : bits | sign, (uint32_t)run->z ^ sign, run->style.layer},
                         index};
}

static void sort_by_byte(const cy_sort_key* from, cy_sort_key* to, size_t count, int word, int shift) {
    uint32_t starts[257] = {0};
    for (size_t index = 0; index < count; index++) {
        starts[(from[index].words[word] >> shift & 0xff) + 1]++;
    }
    for (int byte = 0; byte < 256; byte++) {
        starts[byte + 1] += starts[byte];
    }
    for (size_t index = 0; index < count; index++) {
        to[starts[from[index].words[word] >> shift & 0xff]++] = from[index];
    }
}

// A radix sort, which is stable. It skips the bytes in which all keys agree: usually all but one or two.
static const cy_sort_key* sort_runs(cy_draw_list* list) {
    size_t count = list->runs.count;
    cy_sort_key* keys = list->keys.items;
    cy_sort_key* spare = keys + count;
    uint32_t differing[3] = {0};
    for (size_t index = 0; index < count; index++) {
        keys[index] = key_of(&list->runs.items[index], (uint32_t)index);
        for (int word = 0; word < 3; word++) {
            differing[word] |= keys[index].words[word] ^ keys[0].words[word];
        }
    }
    for (int byte = 0; byte < 12; byte++) {
        int shift = byte % 4 * 8;
        if (differing[byte / 4] >> shift & 0xff) {
            sort_by_byte(keys, spare, count, byte / 4, shift);
            cy_sort_key* sorted = spare;
            spare = keys;
            keys = sorted;
        }
    }
    return keys;
}

static bool in_order(const cy_sort_key* keys, size_t count) {
    for (size_t index = 0; index < count; index++) {
        if (keys[index].run != index) {
            return false;
        }
    }
    return true;
}

static bool add_to_batches(cy_draw_list* list, const cy_style* style, uint32_t first, uint32_t count) {
    cy_draw_layer* layer = &list->layers.items[style->layer];
    if (layer->batch_count == 0) {
        layer->first_batch = (uint32_t)list->batches.count;
    } else if (cy_style_equal(list->batches.items[list->batches.count - 1].style, style)) {
        list->batches.items[list->batches.count - 1].count += count;
        return true;
    }
    layer->batch_count++;
    return cy_array_push(list->allocator, &list->batches, (cy_batch){style, first, count});
}

bool cy_list_sort(cy_draw_list* list) {
    size_t run_count = list->runs.count;
    if (run_count == 0) {
        return true;
    }
    if (!cy_array_reserve(list->allocator, &list->keys, 2 * run_count)) {
        return false;
    }
    const cy_sort_key* keys = sort_runs(list);
    bool gather = !in_order(keys, run_count);
    if (gather && !cy_array_reserve(list->allocator, &list->gathered, list->quads.count)) {
        return false;
    }
    list->sorted = gather ? list->gathered.items : list->quads.items;
    uint32_t placed = 0;
    for (size_t index = 0; index < run_count; index++) {
        const cy_quad_run* run = &list->runs.items[keys[index].run];
        uint32_t end = keys[index].run + 1 < run_count ? run[1].first : (uint32_t)list->quads.count;
        uint32_t count = end - run->first;
        if (gather) {
            memcpy(&list->gathered.items[placed], &list->quads.items[run->first], count * sizeof(cy_quad));
        }
        if (!add_to_batches(list, &run->style, placed, count)) {
            return false;
        }
        placed += count;
    }
    return true;
}
