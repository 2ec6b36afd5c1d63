#include <string.h>

#include <coyote/time.h>

#include "gfx/internal.h"

// Shaders get the time as a float, which after hours would move in visible steps.
#define SHADER_TIME_PERIOD_SECONDS 3600.0
#define MIN_RENDER_SCALE 0.25f
#define SMOOTH_ENOUGH_SECONDS (1.0f / 60) // a faster display is not worth a blurred picture

cy_canvas* cy_canvas_create(const cy_canvas_def* def, cy_error* error) {
    cy_canvas* canvas = cy_alloc(def->allocator, sizeof *canvas);
    if (!canvas) {
        cy_fail(error, CY_OUT_OF_MEMORY, "no memory for a canvas");
        return NULL;
    }
    canvas->def = *def;
    canvas->list.allocator = def->allocator;
    // A first, empty frame gives every space a meaning, and the list room for its fixed layers.
    cy_canvas_begin(canvas, &(cy_frame_setup){0});
    if (canvas->list.layers.count < CY_FIRST_TARGET_LAYER) {
        cy_fail(error, CY_OUT_OF_MEMORY, "no memory for a canvas");
    } else if (cy_canvas_restored(canvas, error) == CY_OK) {
        return canvas;
    }
    cy_canvas_destroy(canvas);
    return NULL;
}

static void close_backend(cy_canvas* canvas) {
    if (!canvas->backend) {
        return;
    }
    cy_textures_collect(canvas);
    for (cy_texture* texture = canvas->textures; texture; texture = texture->next) {
        canvas->backend->drop_texture(canvas->backend, texture);
    }
    for (cy_shader_source* shader = canvas->shaders; shader; shader = shader->next) {
        canvas->backend->drop_shader(canvas->backend, shader);
    }
    canvas->backend->destroy(canvas->backend);
    canvas->backend = NULL;
}

void cy_canvas_destroy(cy_canvas* canvas) {
    if (!canvas) {
        return;
    }
    const cy_allocator* allocator = canvas->def.allocator;
    close_backend(canvas);
    for (size_t index = canvas->attachments.count; index-- > 0;) {
        cy_attachment attachment = canvas->attachments.items[index];
        if (attachment.release) {
            attachment.release(canvas, attachment.data);
        }
        cy_free(allocator, attachment.data);
    }
    cy_sheets_free(canvas);
    cy_shaders_free(canvas);
    for (cy_texture* texture = canvas->textures; texture; texture = texture->next) {
        cy_texture_release(canvas, texture);
    }
    cy_textures_collect(canvas);
    cy_list_free(&canvas->list);
    cy_array_free(allocator, &canvas->sorted_by_y);
    cy_array_free(allocator, &canvas->clip_stack);
    cy_array_free(allocator, &canvas->target_stack);
    cy_array_free(allocator, &canvas->passes);
    cy_array_free(allocator, &canvas->attachments);
    cy_array_free(allocator, &canvas->shown);
    for (size_t i = 0; i < canvas->font_files.count; i++) {
        cy_free(allocator, canvas->font_files.items[i]);
    }
    cy_array_free(allocator, &canvas->font_files);
    cy_table_free(allocator, &canvas->attached_by_key);
    cy_table_free(allocator, &canvas->reported);
    cy_free(allocator, canvas);
}

void cy_canvas_redefine(cy_canvas* canvas, cy_filter filter, cy_draw_hook* tiles) {
    canvas->def.filter = filter;
    canvas->def.tiles = tiles;
    canvas->paint_revision++;
}

void cy_canvas_lost(cy_canvas* canvas) {
    if (canvas->backend) {
        canvas->backend->lost = true;
    }
    close_backend(canvas);
}

cy_result cy_canvas_restored(cy_canvas* canvas, cy_error* error) {
    cy_canvas_lost(canvas);
    canvas->paint_revision++;
    const cy_canvas_def* def = &canvas->def;
    if (!def->backend.open) {
        return CY_OK;
    }
    cy_error failure;
    canvas->backend = def->backend.open(&def->backend, def->allocator, def->log, &failure);
    return canvas->backend ? CY_OK : cy_fail(error, failure.code, "%s", failure.message);
}

static cy_frame_setup with_defaults(cy_frame_setup setup) {
    setup.width = setup.width > 0 ? setup.width : 1;
    setup.height = setup.height > 0 ? setup.height : 1;
    setup.pixel_ratio = setup.pixel_ratio > 0 ? setup.pixel_ratio : 1;
    cy_vec2 points = {(float)setup.width / setup.pixel_ratio, (float)setup.height / setup.pixel_ratio};
    if (!(setup.view_size.x > 0 && setup.view_size.y > 0)) {
        setup.view_size = setup.world ? cy_world_game(setup.world)->size : points;
    }
    if (!(setup.area.width > 0 && setup.area.height > 0)) {
        setup.area = (cy_rect){0, 0, points.x, points.y};
    }
    setup.fraction = cy_clamp(setup.fraction, 0, 1);
    setup.background = setup.background ? setup.background : CY_BLACK;
    setup.bars = setup.bars ? setup.bars : CY_BLACK;
    return setup;
}

static double seconds_shown(const cy_frame_setup* setup) {
    if (!setup->world || cy_steps(setup->world) == 0) {
        return 0;
    }
    return ((double)cy_steps(setup->world) - 1 + setup->fraction) / cy_world_game(setup->world)->step_rate;
}

void cy_canvas_begin(cy_canvas* canvas, const cy_frame_setup* setup) {
    canvas->frame++;
    canvas->setup = with_defaults(*setup);
    canvas->time = seconds_shown(&canvas->setup);
    canvas->render_scale = setup->render_scale > 0 ? cy_clamp(setup->render_scale, MIN_RENDER_SCALE, 1)
                                                   : cy_pace_scale(&canvas->pace);
    if (setup->whole_pixels || canvas->def.filter == CY_FILTER_NEAREST) {
        cy_keep_sharp(canvas);
    }
    canvas->clip_stack.count = 0;
    canvas->target_stack.count = 0;
    canvas->refused_clips = 0;
    canvas->refused_targets = 0;
    canvas->passes.count = 0;

    cy_draw_list* list = &canvas->list;
    cy_list_clear(list);
    list->width = canvas->setup.width;
    list->height = canvas->setup.height;
    int64_t periods = (int64_t)(canvas->time / SHADER_TIME_PERIOD_SECONDS);
    list->time = (float)(canvas->time - (double)periods * SHADER_TIME_PERIOD_SECONDS);
    list->motion = setup->calm ? 0 : 1;
    cy_begin_spaces(canvas);
    cy_sheets_begin_frame(canvas);
}

static void finish_frame(cy_canvas* canvas, bool draw) {
    while (canvas->target_stack.count > 0) {
        cy_end_target(canvas);
    }
    cy_end_viewport(canvas);
    bool painted = canvas->list.order.count > 0;
    canvas->quads = (int)canvas->list.quads.count;
    canvas->draw_calls = 0;
    if (draw && cy_compose_frame(canvas) && cy_list_sort(&canvas->list)) {
        canvas->draw_calls = canvas->backend ? canvas->backend->draw(canvas->backend, &canvas->list)
                                             : (int)canvas->list.batches.count;
    } else if (painted) {
        canvas->paint_revision++;
    }
    cy_sheets_end_frame(canvas);
    cy_textures_collect(canvas);
}

void cy_canvas_end(cy_canvas* canvas) {
    finish_frame(canvas, true);
}

void cy_canvas_skip(cy_canvas* canvas) {
    finish_frame(canvas, false);
}

cy_result cy_canvas_read_pixels(cy_canvas* canvas, cy_bitmap* bitmap, cy_error* error) {
    if (!canvas->backend) {
        return cy_fail(error, CY_DEVICE_FAILED, "there is no renderer to read the picture from");
    }
    cy_bitmap picture = {NULL, canvas->setup.width, canvas->setup.height};
    size_t size = (size_t)picture.width * (size_t)picture.height * 4;
    picture.pixels = cy_alloc(canvas->def.allocator, size);
    if (!picture.pixels) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "no memory for a picture of %dx%d", picture.width,
                       picture.height);
    }
    canvas->backend->read(canvas->backend, &picture);
    // A window shows no alpha, whatever is stored there.
    for (size_t alpha = 3; alpha < size; alpha += 4) {
        picture.pixels[alpha] = 0xff;
    }
    *bitmap = picture;
    return CY_OK;
}

cy_bitmap cy_canvas_picture(const cy_canvas* canvas) {
    return canvas->backend ? canvas->backend->picture : (cy_bitmap){0};
}

void cy_canvas_pace(cy_canvas* canvas, float seconds, float wanted_seconds) {
    cy_pace_add(&canvas->pace, seconds, cy_max(wanted_seconds, SMOOTH_ENOUGH_SECONDS));
}

void cy_keep_sharp(cy_canvas* canvas) {
    cy_pace_keep_sharp(&canvas->pace);
    canvas->render_scale = canvas->setup.render_scale > 0 ? canvas->render_scale : 1;
}

const char* cy_canvas_file(const cy_canvas* canvas, size_t index) {
    if (index < canvas->store.files.count) {
        return canvas->store.files.items[index]->path;
    }
    index -= canvas->store.files.count;
    if (index < canvas->font_files.count) {
        return canvas->font_files.items[index];
    }
    index -= canvas->font_files.count;
    for (const cy_shader_source* shader = canvas->shaders; shader; shader = shader->next) {
        if (shader->def->path && !shader->def->source && index-- == 0) {
            return shader->def->path;
        }
    }
    return NULL;
}

static bool is_font_file(const cy_canvas* canvas, const char* path) {
    for (size_t i = 0; i < canvas->font_files.count; i++) {
        if (!path || strcmp(canvas->font_files.items[i], path) == 0) {
            return true;
        }
    }
    return false;
}

cy_result cy_canvas_read_font_file(cy_canvas* canvas, const char* path, cy_bytes* bytes, cy_error* error) {
    char* copy = is_font_file(canvas, path) ? NULL : cy_copy_text(canvas->def.allocator, path);
    if (copy && !cy_array_push(canvas->def.allocator, &canvas->font_files, copy)) {
        cy_free(canvas->def.allocator, copy);
    }
    return cy_canvas_read_file(canvas, path, bytes, error);
}

cy_result cy_canvas_reload(cy_canvas* canvas, const char* path, cy_error* error) {
    bool is_font = is_font_file(canvas, path), is_image = cy_images_reload(canvas, path);
    canvas->font_revision += is_font;
    canvas->paint_revision += is_font;
    cy_result result = cy_shaders_reload(canvas, path, error);
    if (result != CY_NOT_FOUND) {
        return result;
    }
    if (is_image || is_font || !path) {
        return CY_OK;
    }
    return cy_fail_at(error, CY_NOT_FOUND, path, 0, 0,
                      "no image, font or shader in use comes from this file");
}

cy_canvas_stats cy_canvas_measure(const cy_canvas* canvas) {
    cy_canvas_stats stats = canvas->store.totals;
    stats.quads = canvas->quads;
    stats.draw_calls = canvas->draw_calls;
    stats.render_scale = canvas->render_scale;
    stats.progress = stats.images > 0 ? 1 - (float)stats.images_loading / (float)stats.images : 1;
    return stats;
}

double cy_canvas_time(const cy_canvas* canvas) {
    return canvas->time;
}

bool cy_canvas_reduced_motion(const cy_canvas* canvas) {
    return canvas->setup.calm;
}

void* cy_canvas_attachment(cy_canvas* canvas, const void* key, size_t size,
                           void (*release)(cy_canvas* canvas, void* data)) {
    const cy_allocator* allocator = canvas->def.allocator;
    void* data = cy_table_find(&canvas->attached_by_key, (uintptr_t)key);
    if (data || !cy_array_reserve(allocator, &canvas->attachments, canvas->attachments.count + 1)) {
        return data;
    }
    data = cy_alloc(allocator, size);
    if (!data || !cy_table_put(allocator, &canvas->attached_by_key, (uintptr_t)key, data)) {
        cy_free(allocator, data);
        return NULL;
    }
    canvas->attachments.items[canvas->attachments.count++] = (cy_attachment){data, release};
    return data;
}

void* cy_canvas_owner(const cy_canvas* canvas) {
    return canvas->def.owner;
}

const cy_allocator* cy_canvas_allocator(const cy_canvas* canvas) {
    return canvas->def.allocator;
}

const cy_log* cy_canvas_log(const cy_canvas* canvas) {
    return canvas->def.log;
}

cy_result cy_canvas_read_file(cy_canvas* canvas, const char* path, cy_bytes* bytes, cy_error* error) {
    const cy_files* files = &canvas->def.files;
    if (!files->read) {
        return cy_fail_at(error, CY_FILE_MISSING, path, 0, 0, "the game has no assets");
    }
    return files->read(files->user, path, canvas->def.allocator, bytes, error);
}
