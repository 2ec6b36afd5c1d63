// The sheets in use, and their frames made ready to draw.
#include <string.h>

#include "base/error.h"
#include "base/spelling.h"
#include "gfx/internal.h"
#include "sim/access.h"

enum {
    MOST_SHEETS_COMPARED = 256 // with a misspelt name
};

static void free_sheet(cy_canvas* canvas, cy_held_sheet* held) {
    for (size_t page = 0; page < held->pages.count; page++) {
        cy_image_let_go(canvas, held->pages.items[page]);
    }
    cy_array_free(canvas->def.allocator, &held->pages);
    cy_array_free(canvas->def.allocator, &held->cuts);
    cy_free(canvas->def.allocator, held);
}

static bool has_trimmed_frames(const cy_sheet* sheet) {
    for (int index = 0; sheet->frames && index < sheet->frame_count; index++) {
        const cy_sheet_frame* frame = &sheet->frames[index];
        if (frame->width != frame->full_width || frame->height != frame->full_height) {
            return true;
        }
    }
    return false;
}

// Takes every page at once, so that changing frame never loads anything.
static bool take_pages(cy_canvas* canvas, cy_held_sheet* held) {
    const cy_sheet* sheet = held->sheet;
    if (!cy_array_reserve(canvas->def.allocator, &held->pages, (size_t)sheet->page_count)) {
        return false;
    }
    for (int page = 0; page < sheet->page_count; page++) {
        cy_image* image = cy_image_take(canvas, &sheet->pages[page], sheet->color_key);
        if (!image) {
            return false;
        }
        held->pages.items[held->pages.count++] = image;
    }
    held->trimmed = has_trimmed_frames(sheet);
    return true;
}

static void fall_back(cy_canvas* canvas, cy_held_sheet* held) {
    for (size_t index = 0; held->sheet && index < held->pages.count; index++) {
        cy_image* image = held->pages.items[index];
        const cy_sheet_page* page = &held->sheet->pages[index];
        if (image->texture || image->failure.code != CY_FILE_MISSING || !page->fallback) {
            continue;
        }
        cy_image* other = cy_image_take(canvas, &(cy_sheet_page){.path = page->fallback}, image->color_key);
        if (other) {
            held->pages.items[index] = other;
            cy_image_let_go(canvas, image);
        }
    }
}

static cy_held_sheet* add_sheet(cy_canvas* canvas, cy_id id) {
    cy_held_sheet* held = cy_alloc(canvas->def.allocator, sizeof *held);
    if (!held) {
        return NULL;
    }
    held->id = id;
    held->sheet = cy_sheet_find(canvas->store.catalog, id);
    if ((held->sheet && !take_pages(canvas, held)) ||
        !cy_table_put(canvas->def.allocator, &canvas->store.sheets_by_id, id, held)) {
        free_sheet(canvas, held);
        return NULL;
    }
    fall_back(canvas, held);
    held->next = canvas->store.sheets;
    canvas->store.sheets = held;
    return held;
}

cy_held_sheet* cy_sheets_want(cy_canvas* canvas, cy_id id) {
    if (id == 0 || !canvas->setup.world) {
        return NULL;
    }
    cy_held_sheet* held = cy_table_find(&canvas->store.sheets_by_id, id);
    if (!held) {
        held = add_sheet(canvas, id);
    }
    if (held) {
        held->wanted = true;
        canvas->store.recent[id % CY_RECENT_SHEETS] = held;
    }
    if (held && held->sheet && cy_is_nearest(canvas, held->sheet->filter)) {
        cy_keep_sharp(canvas);
    }
    return held;
}

static bool has_fault(const cy_canvas* canvas, const cy_held_sheet* held) {
    return held->fault_frame != 0 && held->fault_frame + 1 >= canvas->frame;
}

// A fault that goes on from frame to frame is logged once.
static void note_fault(cy_canvas* canvas, cy_held_sheet* held, const cy_error* fault) {
    if (!has_fault(canvas, held)) {
        cy_print_failure(canvas->def.log, fault);
    }
    held->fault = *fault;
    held->fault_frame = canvas->frame;
}

static uint8_t flags_of(const cy_sheet_frame* frame) {
    return (uint8_t)((frame->turned ? CY_TURNED : 0) | (frame->trim_x > 0 ? CY_SOFT_LEFT : 0) |
                     (frame->trim_y > 0 ? CY_SOFT_TOP : 0) |
                     (frame->trim_x + frame->width < frame->full_width ? CY_SOFT_RIGHT : 0) |
                     (frame->trim_y + frame->height < frame->full_height ? CY_SOFT_BOTTOM : 0));
}

static cy_cut cut_of(const cy_sheet_frame* frame, cy_texture* texture) {
    int right = frame->x + (frame->turned ? frame->height : frame->width);
    int bottom = frame->y + (frame->turned ? frame->width : frame->height);
    cy_cut cut = {.texture = texture,
                  .source = {(uint16_t)frame->x, (uint16_t)frame->y, (uint16_t)right, (uint16_t)bottom},
                  .full = {(float)frame->full_width, (float)frame->full_height},
                  .trim = {(float)frame->trim_x, (float)frame->trim_y},
                  .size = {(float)frame->width, (float)frame->height},
                  .flags = flags_of(frame)};
    cut.corner = cy_vec(cut.trim.x - cut.full.x * (0.5f + frame->anchor.x),
                        cut.trim.y - cut.full.y * (0.5f + frame->anchor.y));
    for (int side = 0; side < 4; side++) {
        cut.borders[side] = (uint16_t)cy_clamp((float)frame->borders[side], 0, CY_MAX_IMAGE_SIDE);
    }
    return cut;
}

static const cy_cut* keep_cut(cy_canvas* canvas, cy_held_sheet* held, size_t index, cy_cut cut) {
    if (!cy_array_reserve(canvas->def.allocator, &held->cuts, index + 1)) {
        return NULL;
    }
    while (held->cuts.count <= index) {
        held->cuts.items[held->cuts.count++] = (cy_cut){0};
    }
    // The kind is the whole sheet's, so that its frames stay in one batch.
    cut.nearest = cy_is_nearest(canvas, held->sheet->filter);
    cut.kind = held->trimmed && !cut.nearest ? CY_QUAD_TRIMMED : CY_QUAD_IMAGE;
    held->cuts.items[index] = cut;
    return &held->cuts.items[index];
}

static void name_unknown_sheet(const cy_canvas* canvas, cy_id id, cy_error* error) {
    const char* known[MOST_SHEETS_COMPARED];
    size_t count = 0;
    const void* sheet = NULL;
    while (count < CY_COUNT(known) && canvas->store.catalog &&
           cy_catalog_entry(canvas->store.catalog, CY_SHEET_KIND, count, &known[count], &sheet)) {
        count++;
    }
    cy_fail_unknown(error, CY_SPRITE_FRAME_BOUNDS,
                    &(cy_unknown_name){"sheet", id, NULL, known, count, "a `load` hook"});
}

const cy_cut* cy_sheets_cut(cy_canvas* canvas, cy_held_sheet* held, int index) {
    cy_error fault;
    if (!held->sheet) {
        fault = held->fault;
        if (!fault.code) {
            name_unknown_sheet(canvas, held->id, &fault);
        }
        note_fault(canvas, held, &fault);
        return NULL;
    }
    const cy_image* image = held->pages.items[cy_sheet_page_of(held->sheet, index)];
    cy_texture* texture = image->texture;
    if (!texture) {
        return NULL;
    }
    cy_sheet_frame frame;
    if (cy_sheet_cut(held->sheet, index, texture->width, texture->height, &frame, &fault)) {
        // After a reload, a sheet's new frames are known before its new pixels.
        if (!image->ticket) {
            note_fault(canvas, held, &fault);
        }
        return NULL;
    }
    return keep_cut(canvas, held, (size_t)index, cut_of(&frame, texture));
}

void cy_sheets_fall_back(cy_canvas* canvas) {
    // Until the next frame binds them anew, the sheets of a catalog that has gone cannot be read.
    if (canvas->store.catalog_changed) {
        return;
    }
    for (cy_held_sheet* held = canvas->store.sheets; held; held = held->next) {
        fall_back(canvas, held);
    }
}

// Makes each sheet again from the new catalog, and only then lets the old one's images go.
static void follow_catalog(cy_canvas* canvas, const cy_catalog* catalog) {
    cy_held_sheet* old = canvas->store.sheets;
    canvas->store.sheets = NULL;
    cy_table_free(canvas->def.allocator, &canvas->store.sheets_by_id);
    canvas->store.catalog = catalog;
    canvas->store.catalog_changed = false;
    canvas->store.revision++;
    for (const cy_held_sheet* each = old; each; each = each->next) {
        cy_held_sheet* held = add_sheet(canvas, each->id);
        if (held) {
            held->drawn = each->drawn;
        }
    }
    while (old) {
        cy_held_sheet* next = old->next;
        free_sheet(canvas, old);
        old = next;
    }
}

void cy_canvas_catalog_changed(cy_canvas* canvas) {
    canvas->store.catalog_changed = true;
}

static void forget_recent(cy_image_store* store) {
    memset(store->recent, 0, sizeof store->recent);
    store->latest = NULL;
}

void cy_sheets_begin_frame(cy_canvas* canvas) {
    cy_image_store* store = &canvas->store;
    const cy_world* world = canvas->setup.world;
    forget_recent(store);
    if (!world) {
        return;
    }
    if (store->catalog_changed || store->catalog != cy_world_catalog(world)) {
        follow_catalog(canvas, cy_world_catalog(world));
    }
    bool same_scene = store->scene_serial == cy_scene_serial(world);
    store->scene_serial = cy_scene_serial(world);
    for (cy_held_sheet* held = store->sheets; held; held = held->next) {
        held->wanted = false;
        held->drawn &= same_scene;
        held->cuts.count = store->has_stale_cuts ? 0 : held->cuts.count;
    }
    store->has_stale_cuts = false;
}

void cy_sheets_end_frame(cy_canvas* canvas) {
    forget_recent(&canvas->store);
    for (cy_held_sheet** link = &canvas->store.sheets; *link && canvas->setup.world;) {
        cy_held_sheet* held = *link;
        if (held->wanted || held->drawn) {
            link = &held->next;
        } else {
            *link = held->next;
            cy_table_remove(&canvas->store.sheets_by_id, held->id);
            free_sheet(canvas, held);
        }
    }
}

void cy_sheets_free(cy_canvas* canvas) {
    while (canvas->store.sheets) {
        cy_held_sheet* held = canvas->store.sheets;
        canvas->store.sheets = held->next;
        free_sheet(canvas, held);
    }
    cy_table_free(canvas->def.allocator, &canvas->store.sheets_by_id);
    cy_table_free(canvas->def.allocator, &canvas->store.images_by_path);
    cy_table_free(canvas->def.allocator, &canvas->store.images_by_ticket);
    cy_array_free(canvas->def.allocator, &canvas->store.files);
}

static const cy_error* failure_of(const cy_canvas* canvas, const cy_held_sheet* held) {
    for (size_t page = 0; page < held->pages.count; page++) {
        const cy_image* image = held->pages.items[page];
        if (!image->texture && !image->ticket) {
            return &image->failure;
        }
    }
    return has_fault(canvas, held) ? &held->fault : NULL;
}

const cy_error* cy_canvas_failure(const cy_canvas* canvas) {
    for (const cy_held_sheet* held = canvas->store.sheets; held; held = held->next) {
        const cy_error* failure = failure_of(canvas, held);
        if (failure && (failure != &held->fault || held->fault_frame == canvas->frame)) {
            return failure;
        }
    }
    if (canvas->backend && canvas->backend->first_failure.code) {
        return &canvas->backend->first_failure;
    }
    return canvas->first_mistake.code ? &canvas->first_mistake : NULL;
}

cy_readiness cy_hold_sheet(cy_canvas* canvas, const char* sheet, cy_error* error) {
    cy_held_sheet* held = cy_sheets_want(canvas, cy_id_of(sheet));
    if (!held || !held->sheet) {
        cy_fail(error, CY_SPRITE_FRAME_BOUNDS, "there is no sheet named \"%s\"", sheet ? sheet : "");
        return CY_FAILED;
    }
    held->drawn = true;
    const cy_error* failure = failure_of(canvas, held);
    if (failure) {
        cy_fail(error, failure->code, "%s", failure->message);
        return CY_FAILED;
    }
    for (size_t page = 0; page < held->pages.count; page++) {
        if (!held->pages.items[page]->texture) {
            return CY_LOADING;
        }
    }
    return CY_READY;
}

void cy_release_sheet(cy_canvas* canvas, const char* sheet) {
    cy_held_sheet* held = cy_table_find(&canvas->store.sheets_by_id, cy_id_of(sheet));
    if (held) {
        held->drawn = false;
        canvas->store.latest = NULL;
    }
}

void cy_hold_sheet_id(cy_canvas* canvas, cy_id sheet) {
    cy_want_sheet(canvas, sheet);
}
