// Draws a list on the processor. See frame.h for the stages.
#include <string.h>

#include "base/error.h"
#include "gfx/backend.h"
#include "gfx/software/frame.h"

enum {
    SMALLEST_SHARED_AREA = 1 << 16 // pixels; less is painted in the time that it takes to wake a thread
};

// A texture's `kept`.
typedef struct kept_texture {
    uint32_t version;
    uint32_t drawn[]; // the pixels of one that is drawn into
} kept_texture;

typedef struct device {
    cy_backend backend;
    const cy_allocator* allocator;
    const cy_log* log;
    cy_parallel parallel;
    void (*paint_tile)(const cy_pass* pass, cy_pixel_box box, bool is_covered, cy_easel* easel);
    uint32_t versions;
    size_t register_count; // that any shader needs
    cy_easel* easels;      // one for each thread
    atomic_int next_tile;
    cy_pass pass;
} device;

static cy_result compile(cy_backend* backend, cy_shader_source* shader, cy_error* error) {
    device* self = (device*)backend;
    if (shader->compiled) {
        return CY_OK;
    }
    cy_software_shader* made = cy_alloc(self->allocator, sizeof *made);
    cy_result result = made ? cy_shading_compile(self->allocator, cy_shader_name(shader),
                                                 cy_shader_text(shader), &made->shading, error)
                            : cy_fail(error, CY_OUT_OF_MEMORY, "no memory for a shader");
    if (result || !made) {
        cy_free(self->allocator, made);
        return result;
    }
    size_t count = cy_shading_scratch_bytes(made->shading) / sizeof(float);
    self->register_count = count > self->register_count ? count : self->register_count;
    shader->compiled = made;
    return CY_OK;
}

static void drop_shader(cy_backend* backend, cy_shader_source* shader) {
    cy_software_shader* compiled = shader->compiled;
    if (compiled) {
        cy_shading_free(((device*)backend)->allocator, compiled->shading);
        cy_free(((device*)backend)->allocator, compiled);
        shader->compiled = NULL;
    }
}

static void drop_texture(cy_backend* backend, cy_texture* texture) {
    cy_free(((device*)backend)->allocator, texture->kept);
    texture->kept = NULL;
}

// NULL for one that is broken, which is drawn plain.
static cy_software_shader* shader_for(device* self, cy_shader_source* shader) {
    cy_error error;
    if (shader && !shader->broken && compile(&self->backend, shader, &error) == CY_SHADER_INVALID) {
        cy_backend_break_shader(&self->backend, self->log, shader, &error);
    }
    return shader && !shader->broken ? shader->compiled : NULL;
}

// NULL when there is no memory.
static kept_texture* keep(device* self, cy_texture* texture, bool has_changed) {
    if (!texture->kept) {
        size_t size =
            texture->pixels ? 0 : (size_t)texture->width * (size_t)texture->height * 4 + CY_TEXTURE_SLACK;
        texture->kept = cy_alloc(self->allocator, sizeof(kept_texture) + size);
        has_changed = true;
    }
    kept_texture* kept = texture->kept;
    if (kept && has_changed) {
        kept->version = ++self->versions;
        texture->stale_bottom = texture->stale_top;
    }
    return kept;
}

// A target has nothing to show before it is drawn into, and cannot be read while it is.
static bool find_pixels(device* self, const cy_draw_layer* layer, cy_ink* ink) {
    cy_texture* texture = ink->style.texture;
    if (!texture) {
        return ink->style.kind > CY_QUAD_GLYPH;
    }
    bool has_pixels = texture != layer->target && (texture->pixels || texture->kept);
    const kept_texture* kept =
        has_pixels ? keep(self, texture, texture->stale_top < texture->stale_bottom) : NULL;
    if (kept) {
        ink->pixels = texture->pixels ? texture->pixels : (const uint8_t*)kept->drawn;
        ink->version = kept->version;
    }
    return kept != NULL;
}

static cy_ink* add_ink(cy_pass* pass, const cy_draw_layer* layer, const cy_style* style) {
    const cy_projection* projection = &layer->projections[style->fixed];
    cy_vec2 axis = projection->axis, zoom = layer->zoom;
    cy_ink* ink = &pass->inks.items[pass->inks.count++];
    *ink = (cy_ink){
        .style = *style,
        .uniforms = style->uniforms ? &pass->list->uniforms.items[style->uniforms - 1] : NULL,
        .matrix = {axis.x * zoom.x, axis.y * zoom.y, -axis.y * zoom.x, axis.x * zoom.y},
        .is_in_window = pass->is_window,
        .center = projection->center,
        .offset = {(projection->offset.x - layer->origin.x) * zoom.x,
                   (projection->offset.y - layer->origin.y) * zoom.y},
        .clip = cy_pixel_box_common(cy_list_clip_box(pass->list, layer, style->clip),
                                    (cy_pixel_box){0, 0, pass->width, pass->height}),
        .resolution = {(float)(layer->box.right - layer->box.left),
                       (float)(layer->box.bottom - layer->box.top)},
    };
    return ink;
}

static void add_clearing(cy_pass* pass, const cy_draw_layer* layer) {
    cy_draw_layer plain = {.box = layer->box, .projections = {{.axis = {1, 0}}}, .zoom = {1, 1}};
    cy_ink* ink = add_ink(pass, &plain, &(cy_style){.kind = CY_QUAD_FILL, .blend = CY_BLEND_OPAQUE});
    ink->clearing = (cy_quad){.across = {(float)pass->width, 0},
                              .down = {0, (float)pass->height},
                              .color = layer->clear_color,
                              .bottom = layer->clear_color};
    cy_pass_add(pass, ink, &ink->clearing, 1);
}

// Gives how many batches it added.
static int add_layer(device* self, const cy_draw_layer* layer) {
    cy_pass* pass = &self->pass;
    if (layer->cleared) {
        add_clearing(pass, layer);
    }
    int added = 0;
    for (uint32_t index = 0; index < layer->batch_count; index++) {
        const cy_batch* batch = &pass->list->batches.items[layer->first_batch + index];
        cy_ink* ink = add_ink(pass, layer, batch->style);
        if (find_pixels(self, layer, ink) && !cy_pixel_box_is_empty(ink->clip)) {
            ink->shader = shader_for(self, batch->style->shader);
            cy_pass_add(pass, ink, pass->list->sorted + batch->first, batch->count);
            added++;
        }
    }
    return added;
}

static void paint_tiles(void* job, int thread) {
    device* self = job;
    const cy_pass* pass = &self->pass;
    cy_easel* easel = &self->easels[thread];
    for (int tile; (tile = atomic_fetch_add(&self->next_tile, 1)) < pass->columns * pass->rows;) {
        int left = tile % pass->columns * CY_TILE_WIDTH, top = tile / pass->columns * CY_TILE_HEIGHT;
        cy_pixel_box box =
            cy_pixel_box_common((cy_pixel_box){left, top, left + CY_TILE_WIDTH, top + CY_TILE_HEIGHT},
                                (cy_pixel_box){0, 0, pass->width, pass->height});
        if (pass->starts.items[tile] < pass->starts.items[tile + 1]) {
            self->paint_tile(pass, box, cy_pass_find_pieces(pass, tile, box, easel), easel);
        }
    }
}

static void paint_pass(device* self) {
    if (!cy_pass_sort(&self->pass)) {
        return;
    }
    for (cy_easel* easel = self->easels; easel < self->easels + self->parallel.threads; easel++) {
        if (!cy_array_reserve(self->allocator, &easel->pieces, self->pass.fullest_bin) ||
            !cy_array_reserve(self->allocator, &easel->registers, self->register_count)) {
            return;
        }
    }
    atomic_store(&self->next_tile, 0);
    if (self->parallel.run && self->pass.area >= SMALLEST_SHARED_AREA) {
        self->parallel.run(self->parallel.user, paint_tiles, self);
    } else {
        paint_tiles(self, 0);
    }
}

static bool begin_pass(device* self, cy_texture* target) {
    cy_pass* pass = &self->pass;
    kept_texture* kept = target && !target->pixels ? keep(self, target, true) : NULL;
    pass->is_window = !target;
    pass->pixels = kept ? kept->drawn : target ? NULL : (uint32_t*)(void*)self->backend.picture.pixels;
    pass->width = target ? target->width : pass->list->width;
    pass->height = target ? target->height : pass->list->height;
    pass->inks.count = pass->outlines.count = 0;
    pass->area = 0;
    return pass->pixels != NULL;
}

static const cy_draw_layer* layer_at(const cy_draw_list* list, size_t turn) {
    return &list->layers.items[list->order.items[turn]];
}

static int draw_layers(device* self, const cy_draw_list* list) {
    int batches = 0;
    for (size_t turn = 0; turn < list->order.count;) {
        cy_texture* target = layer_at(list, turn)->target;
        bool has_surface = begin_pass(self, target);
        for (; turn < list->order.count && layer_at(list, turn)->target == target; turn++) {
            batches += has_surface ? add_layer(self, layer_at(list, turn)) : 0;
        }
        if (self->pass.outlines.count) {
            paint_pass(self);
        }
    }
    return batches;
}

// Gives whether there was any.
static bool break_overrun_shaders(device* self, const cy_draw_list* list) {
    bool is_any = false;
    for (size_t index = 0; index < list->batches.count; index++) {
        cy_shader_source* shader = list->batches.items[index].style->shader;
        cy_software_shader* compiled = shader && !shader->broken ? shader->compiled : NULL;
        if (compiled && atomic_load(&compiled->has_overrun)) {
            cy_error error;
            cy_shading_fail_overrun(cy_shader_name(shader), &error);
            cy_backend_break_shader(&self->backend, self->log, shader, &error);
            is_any = true;
        }
    }
    return is_any;
}

static int draw(cy_backend* backend, const cy_draw_list* list) {
    device* self = (device*)backend;
    cy_bitmap* picture = &backend->picture;
    if (!picture->pixels || picture->width != list->width || picture->height != list->height) {
        cy_free(self->allocator, picture->pixels);
        *picture = (cy_bitmap){cy_alloc(self->allocator, (size_t)list->width * (size_t)list->height * 4),
                               list->width, list->height};
    }
    self->pass.list = list;
    if (!cy_array_reserve(self->allocator, &self->pass.inks, list->batches.count + list->layers.count) ||
        !cy_array_reserve(self->allocator, &self->pass.outlines, list->quads.count + list->layers.count)) {
        return 0;
    }
    int batches;
    do {
        batches = draw_layers(self, list);
    } while (break_overrun_shaders(self, list));
    return batches;
}

static void read_window(cy_backend* backend, const cy_bitmap* bitmap) {
    const cy_bitmap* picture = &backend->picture;
    if (picture->pixels && picture->width == bitmap->width && picture->height == bitmap->height) {
        memcpy(bitmap->pixels, picture->pixels, (size_t)bitmap->width * (size_t)bitmap->height * 4);
    }
}

static void destroy(cy_backend* backend) {
    device* self = (device*)backend;
    const cy_allocator* allocator = self->allocator;
    for (cy_easel* easel = self->easels; easel < self->easels + self->parallel.threads; easel++) {
        cy_array_free(allocator, &easel->pieces);
        cy_array_free(allocator, &easel->registers);
    }
    cy_array_free(allocator, &self->pass.inks);
    cy_array_free(allocator, &self->pass.outlines);
    cy_array_free(allocator, &self->pass.starts);
    cy_array_free(allocator, &self->pass.binned);
    cy_free(allocator, backend->picture.pixels);
    cy_free(allocator, self->easels);
    cy_free(allocator, self);
}

cy_backend* cy_open_software(const cy_backend_def* def, const cy_allocator* allocator, const cy_log* log,
                             cy_error* error) {
    cy_parallel parallel = def->parallel.run ? def->parallel : (cy_parallel){.threads = 1};
    device* self = cy_alloc(allocator, sizeof *self);
    cy_easel* easels = cy_alloc(allocator, (size_t)parallel.threads * sizeof *easels);
    if (!self || !easels) {
        cy_free(allocator, self);
        cy_free(allocator, easels);
        cy_fail(error, CY_OUT_OF_MEMORY, "no memory for the renderer");
        return NULL;
    }
    self->backend = (cy_backend){draw, read_window, compile, drop_texture, drop_shader, destroy};
    self->allocator = self->pass.allocator = allocator;
    self->log = log;
    self->parallel = parallel;
    self->paint_tile = CY_LANES_PICK(def->lanes, cy_paint_tile);
    self->easels = easels;
    return &self->backend;
}
