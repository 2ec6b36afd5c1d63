// Checking a sheet's definition and copying it into the catalog.
#include <string.h>

#include "base/path.h"
#include "sim/access.h"
#include "sim/sprites/sheet.h"

static void* copy_bytes(cy_catalog* catalog, const void* bytes, size_t size) {
    void* copy = cy_catalog_alloc(catalog, size);
    return copy ? memcpy(copy, bytes, size) : NULL;
}

// Replaces a text, which may be NULL, with the catalog's copy.
static bool keep_text(cy_catalog* catalog, const char** text) {
    if (!*text) {
        return true;
    }
    *text = cy_catalog_copy_text(catalog, *text);
    return *text != NULL;
}

static bool keep_pages(cy_catalog* catalog, cy_sheet* sheet) {
    cy_sheet_page* pages = copy_bytes(catalog, sheet->pages, (size_t)sheet->page_count * sizeof *pages);
    sheet->pages = pages;
    for (int i = 0; pages && i < sheet->page_count; i++) {
        cy_sheet_page* page = &pages[i];
        if (!keep_text(catalog, &page->path) || !keep_text(catalog, &page->fallback)) {
            return false;
        }
        cy_treatment* treatment = &page->treatment;
        if (treatment->half_turn_count) {
            treatment->half_turns = copy_bytes(catalog, treatment->half_turns,
                                               (size_t)treatment->half_turn_count * sizeof(cy_pixel_area));
            if (!treatment->half_turns) {
                return false;
            }
        }
        if (page->pixels) {
            page->pixels = copy_bytes(catalog, page->pixels, (size_t)page->width * (size_t)page->height * 4);
            if (!page->pixels) {
                return false;
            }
        }
    }
    return pages != NULL;
}

// Gives the sheet the names, which are the catalog's already.
static bool index_names(cy_catalog* catalog, cy_sheet* sheet, const char* const* names, int count) {
    int* buckets = cy_catalog_alloc(catalog, cy_sheet_bucket_count(count) * sizeof *buckets);
    if (buckets) {
        cy_sheet_set_names(sheet, names, count, buckets);
    }
    return buckets != NULL;
}

static bool keep_frames(cy_catalog* catalog, cy_sheet* sheet) {
    size_t count = (size_t)sheet->frame_count;
    cy_sheet_frame* frames = copy_bytes(catalog, sheet->frames, count * sizeof *frames);
    const char** names = cy_catalog_alloc(catalog, count * sizeof *names);
    if (sheet->slice_count) {
        sheet->slices =
            copy_bytes(catalog, sheet->slices, (size_t)sheet->slice_count * sizeof *sheet->slices);
    }
    if (!frames || !names || (sheet->slice_count && !sheet->slices)) {
        return false;
    }
    sheet->frames = frames;
    for (size_t i = 0; i < count; i++) {
        if (!keep_text(catalog, &frames[i].name)) {
            return false;
        }
        names[i] = frames[i].name;
    }
    return index_names(catalog, sheet, names, sheet->frame_count);
}

static size_t count_items(const char* list) {
    size_t count = 0;
    for (cy_list_piece item; cy_list_next(&list, &item);) {
        count++;
    }
    return count;
}

static bool keep_grid_names(cy_catalog* catalog, cy_sheet* sheet) {
    if (!sheet->grid.names) {
        return true;
    }
    const char* list = sheet->grid.names;
    const char** names = cy_catalog_alloc(catalog, count_items(list) * sizeof *names);
    char* copy = cy_catalog_copy_text(catalog, list);
    if (!names || !copy) {
        return false;
    }
    int count = 0;
    for (cy_list_piece item; cy_list_next(&list, &item); count++) {
        char* name = copy + (item.text - sheet->grid.names);
        name[item.length] = 0;
        names[count] = item.length ? name : NULL;
    }
    sheet->grid.names = NULL;
    return index_names(catalog, sheet, names, count);
}

static cy_result no_memory(const char* name, cy_error* error) {
    return cy_fail(error, CY_OUT_OF_MEMORY, "no memory for sheet \"%s\"", name);
}

static cy_result check_unique_names(const cy_sheet* sheet, cy_error* error) {
    for (int i = 0; i < sheet->name_count; i++) {
        const char* name = sheet->names[i];
        if (name && cy_sheet_index(sheet, name, strlen(name)) != i) {
            return cy_fail(error, CY_SPRITE_FRAME_INVALID, "sheet \"%s\" has two frames named \"%s\"",
                           sheet->name, name);
        }
    }
    return CY_OK;
}

// Exported atlases do repeat names, and cannot be asked not to. A game's own definition can.
static cy_result add_sheet(cy_catalog* catalog, const cy_sheet* draft, bool unique_names, cy_error* error) {
    cy_id id = cy_id_of(draft->name);
    if (!id) {
        return cy_fail(error, CY_SPRITE_FRAME_INVALID, "a sheet needs a name");
    }
    const cy_sheet* other = cy_sheet_find(catalog, id);
    if (other) {
        return cy_fail(error, CY_SPRITE_FRAME_INVALID, "sheet \"%s\" has the same id as the sheet \"%s\"",
                       draft->name, other->name);
    }
    cy_sheet* sheet = copy_bytes(catalog, draft, sizeof *sheet);
    if (!sheet || !keep_text(catalog, &sheet->name) || !keep_pages(catalog, sheet) ||
        !(sheet->frames ? keep_frames(catalog, sheet) : keep_grid_names(catalog, sheet))) {
        return no_memory(draft->name, error);
    }
    sheet->id = id;
    cy_result result = unique_names ? check_unique_names(sheet, error) : CY_OK;
    if (!result && cy_catalog_put(catalog, CY_SHEET_KIND, sheet->name, sheet)) {
        return no_memory(draft->name, error);
    }
    return result;
}

cy_result cy_sheet_add(cy_catalog* catalog, const cy_sheet* draft, cy_error* error) {
    return add_sheet(catalog, draft, false, error);
}

static bool within(int value, int low) {
    return value >= low && value <= CY_MAX_IMAGE_SIDE;
}

static int cells_along(int count, int size) {
    return count || size ? count : 1;
}

// 0 where only the image tells.
static int count_cells(const cy_grid* grid) {
    return cells_along(grid->columns, grid->width) * cells_along(grid->rows, grid->height);
}

static const char* fault_in_grid(const cy_grid* grid) {
    const int numbers[] = {grid->columns, grid->rows, grid->width, grid->height, grid->margin, grid->spacing};
    for (size_t i = 0; i < CY_COUNT(numbers); i++) {
        if (!within(numbers[i], 0)) {
            return "the numbers of its grid must be from 0 to 16,384";
        }
    }
    int cells = count_cells(grid);
    if (cells > CY_MAX_SHEET_FRAMES) {
        return "its grid has more than 1,048,576 cells";
    }
    if (count_items(grid->names) > (size_t)(cells ? cells : CY_MAX_SHEET_FRAMES)) {
        return "its grid has more names than cells";
    }
    return NULL;
}

static bool has_grid(const cy_grid* grid) {
    return grid->columns || grid->rows || grid->width || grid->height || grid->margin || grid->spacing ||
           grid->names;
}

static const char* fault_in(const cy_sheet_def* def) {
    if (!(def->image && def->image[0]) == !def->pixels) {
        return "it needs either an image or pixels";
    }
    if (def->pixels && !(within(def->width, 1) && within(def->height, 1))) {
        return "its pixels need a width and height from 1 to 16,384";
    }
    if ((unsigned)def->filter > CY_FILTER_NEAREST) {
        return "there is no such filter";
    }
    if (!def->frames && !def->frame_count) {
        return fault_in_grid(&def->grid);
    }
    if (!def->frames || def->frame_count < 1 || def->frame_count > CY_MAX_SHEET_FRAMES) {
        return "its frames need a frame_count from 1 to 1,048,576";
    }
    return has_grid(&def->grid) ? "it has both a grid and frames" : NULL;
}

static cy_result convert_frames(const cy_sheet_def* def, cy_sheet_frame* frames, cy_error* error) {
    for (int i = 0; i < def->frame_count; i++) {
        cy_frame_def frame = def->frames[i];
        if (!within(frame.x, 0) || !within(frame.y, 0) || !within(frame.width, 1) ||
            !within(frame.height, 1)) {
            return cy_fail(error, CY_SPRITE_FRAME_INVALID,
                           "sheet \"%s\": frame %d is %d by %d at (%d, %d), but origins start at 0 and sizes "
                           "at 1, and both end at 16,384",
                           def->name, i, frame.width, frame.height, frame.x, frame.y);
        }
        frames[i] = (cy_sheet_frame){.name = frame.name && frame.name[0] ? frame.name : NULL,
                                     .x = frame.x,
                                     .y = frame.y,
                                     .width = frame.width,
                                     .height = frame.height,
                                     .full_width = frame.width,
                                     .full_height = frame.height};
    }
    return CY_OK;
}

// `path` and `frames` are scratch memory for the draft.
static cy_result add_definition(cy_catalog* catalog, const cy_sheet_def* def, const char* path,
                                cy_sheet_frame* frames, cy_error* error) {
    cy_sheet_page page = {.path = path, .pixels = def->pixels, .width = def->width, .height = def->height};
    cy_sheet draft = {.name = def->name,
                      .filter = def->filter,
                      .color_key = def->color_key,
                      .pages = &page,
                      .page_count = 1,
                      .frames = frames,
                      .frame_count = def->frame_count,
                      .grid = def->grid};
    cy_result result = CY_OK;
    if (frames) {
        result = convert_frames(def, frames, error);
    } else if (def->pixels) {
        result = cy_sheet_fit_grid(&draft, def->width, def->height, &draft.grid, error);
    }
    if (result) {
        return result;
    }
    const char* fault = fault_in_grid(&draft.grid);
    if (fault) {
        return cy_fail(error, CY_SPRITE_FRAME_INVALID, "sheet \"%s\": %s", def->name, fault);
    }
    draft.frame_count = frames ? def->frame_count : count_cells(&draft.grid);
    return add_sheet(catalog, &draft, true, error);
}

static cy_result define_sheet(cy_catalog* catalog, const cy_sheet_def* def, cy_error* error) {
    if (!def || !def->name) {
        return cy_fail(error, CY_SPRITE_FRAME_INVALID, "a sheet needs a name");
    }
    const char* fault = fault_in(def);
    if (fault) {
        return cy_fail(error, CY_SPRITE_FRAME_INVALID, "sheet \"%s\": %s", def->name, fault);
    }
    const cy_allocator* allocator = cy_catalog_allocator(catalog);
    cy_string path = {.allocator = allocator};
    cy_string_add(&path, def->pixels ? "pixels:" : "");
    cy_string_add(&path, def->pixels ? def->name : def->image);
    if (!path.failed && !def->pixels) {
        cy_path_clean(path.text);
    }
    cy_sheet_frame* frames =
        def->frames ? cy_alloc(allocator, (size_t)def->frame_count * sizeof *frames) : NULL;
    cy_result result = path.failed || (def->frames && !frames)
                           ? no_memory(def->name, error)
                           : add_definition(catalog, def, path.text, frames, error);
    cy_free(allocator, frames);
    cy_string_free(&path);
    return result;
}

cy_result cy_define_sheet(cy_catalog* catalog, const cy_sheet_def* def) {
    cy_error error;
    return define_sheet(catalog, def, &error) ? cy_catalog_fail(catalog, &error) : CY_OK;
}

cy_result cy_sheet_set_filter(cy_catalog* catalog, const char* sheet, cy_filter filter) {
    // The catalog is still being filled, so its sheets may change.
    cy_sheet* found = (cy_sheet*)cy_sheet_find(catalog, cy_id_of(sheet));
    cy_error error;
    if (!found) {
        cy_fail(&error, CY_NOT_FOUND, "there is no sheet \"%s\"", sheet ? sheet : "");
        return cy_catalog_fail(catalog, &error);
    }
    if ((unsigned)filter > CY_FILTER_NEAREST) {
        cy_fail(&error, CY_SPRITE_FRAME_INVALID, "sheet \"%s\": there is no such filter", sheet);
        return cy_catalog_fail(catalog, &error);
    }
    found->filter = filter;
    return CY_OK;
}
