// The draw list: all that a back end needs to draw a frame. It knows no GL.
//
// Quads are appended in the order drawn, and a run covers neighbours that share a style and a z. Sorting
// orders the runs and joins them into batches, one for each draw call. A layer is a group of batches that go
// to one surface.
#ifndef COYOTE_GFX_LIST_H
#define COYOTE_GFX_LIST_H

#include "base/array.h"
#include "gfx/quad.h"

// Keeps every byte offset into the GPU's buffer within 32 bits.
#define CY_MAX_QUADS ((size_t)INT32_MAX / sizeof(cy_quad))

// Whole pixels, from (left, top) up to but not including (right, bottom).
typedef struct cy_pixel_box {
    int left, top, right, bottom;
} cy_pixel_box;

static inline cy_pixel_box cy_pixel_box_common(cy_pixel_box a, cy_pixel_box b) {
    return (cy_pixel_box){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                          a.right < b.right ? a.right : b.right, a.bottom < b.bottom ? a.bottom : b.bottom};
}

static inline bool cy_pixel_box_is_empty(cy_pixel_box box) {
    return box.right <= box.left || box.bottom <= box.top;
}

// pixel = offset + (point - center), turned and scaled so that (1, 0) becomes `axis`. The centre is taken off
// first so that a camera far from the origin loses no precision.
typedef struct cy_projection {
    cy_vec2 center, axis, offset;
} cy_projection;

// A shader's text, and what the back end has made of it.
typedef struct cy_shader_source {
    const cy_shader* def;
    char* file_text; // what was read from its path
    bool broken;     // and reported
    void* compiled;
    struct cy_shader_source* next;
} cy_shader_source;

static inline const char* cy_shader_text(const cy_shader_source* shader) {
    return shader->def->source ? shader->def->source : shader->file_text;
}

// What messages call it.
static inline const char* cy_shader_name(const cy_shader_source* shader) {
    if (!shader->def->source) {
        return shader->def->path;
    }
    return shader->def->name ? shader->def->name : "shader";
}

typedef struct cy_uniforms {
    float params[16];
    float tiling[4]; // repeat and scroll; for glyphs, the field's range
    float stored[4]; // the brush's
} cy_uniforms;

typedef struct cy_style {
    cy_texture* texture;
    cy_shader_source* shader;
    uint32_t uniforms; // counted from 1; 0 for none
    uint32_t clip;     // likewise
    uint32_t layer;
    uint8_t kind, blend;
    bool nearest;
    bool fixed; // takes the layer's second projection
    bool is_mesh;
} cy_style;

static inline bool cy_style_equal(const cy_style* a, const cy_style* b) {
    return a->texture == b->texture && a->shader == b->shader && a->uniforms == b->uniforms &&
           a->clip == b->clip && a->layer == b->layer && a->kind == b->kind && a->blend == b->blend &&
           a->nearest == b->nearest && a->fixed == b->fixed && a->is_mesh == b->is_mesh;
}

typedef struct cy_quad_run {
    cy_style style;
    int z;
    float y;
    uint32_t first; // it lasts until the next run's
} cy_quad_run;

typedef struct cy_batch {
    const cy_style* style;
    uint32_t first, count;
} cy_batch;

typedef struct cy_draw_layer {
    cy_texture* target; // NULL for the window
    cy_pixel_box box;   // the part of the surface that it may touch
    bool cleared;
    cy_color clear_color;
    cy_projection projections[2];
    cy_vec2 origin; // projected pixels and clips become the surface's as (pixel - origin) * zoom
    cy_vec2 zoom;
    uint32_t first_batch, batch_count;
} cy_draw_layer;

typedef struct cy_sort_key {
    uint32_t words[3]; // y, z and layer: the least significant first
    uint32_t run;
} cy_sort_key;

typedef struct cy_draw_list {
    const cy_allocator* allocator;
    int width, height; // of the window
    float time, motion;
    CY_ARRAY(cy_quad) quads, gathered;
    CY_ARRAY(cy_quad_run) runs;
    CY_ARRAY(cy_uniforms) uniforms;
    CY_ARRAY(cy_pixel_box) clips;
    CY_ARRAY(cy_draw_layer) layers;
    CY_ARRAY(uint32_t) order; // of the layers
    CY_ARRAY(cy_sort_key) keys;
    CY_ARRAY(cy_batch) batches;
    const cy_quad* sorted; // what the batches refer to
} cy_draw_list;

void cy_list_clear(cy_draw_list* list); // keeps the memory
void cy_list_free(cy_draw_list* list);

// Room for `count` quads, or NULL when there is no memory.
cy_quad* cy_list_add(cy_draw_list* list, const cy_style* style, int z, float y, size_t count);

// The number for a style's `uniforms`, the same as before if the values are. 0 when there is no memory.
uint32_t cy_list_uniforms(cy_draw_list* list, const cy_uniforms* uniforms);

// The pixels of a layer's surface that a style's `clip` lets through. The box may be inside out.
cy_pixel_box cy_list_clip_box(const cy_draw_list* list, const cy_draw_layer* layer, uint32_t clip);

// Makes the batches. False when there is no memory.
bool cy_list_sort(cy_draw_list* list);

#endif
