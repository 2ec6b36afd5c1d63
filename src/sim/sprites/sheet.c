// Finding a sheet's frames and clips.
#include "sim/sprites/sheet.h"

#include <string.h>

#include "base/hash.h"
#include "sim/access.h"

const cy_sheet* cy_sheet_find(const cy_catalog* catalog, cy_id id) {
    return cy_catalog_find(catalog, CY_SHEET_KIND, id);
}

const cy_clip* cy_sheet_clip(const cy_sheet* sheet, cy_id id) {
    const cy_clip* clip = sheet->clips;
    while (clip && id && clip->id != id) {
        clip = clip->next;
    }
    return clip;
}

// A name, in two parts so that an ending can be tried without copying.
typedef struct Name {
    const char* stem;
    size_t length;
    const char* ending;
} Name;

// The bucket that holds the name, or else the empty one where it belongs.
static uint32_t bucket_of(const cy_sheet* sheet, Name name) {
    uint32_t hash = CY_FNV_START;
    for (size_t i = 0; i < name.length; i++) {
        hash = cy_fnv_add(hash, (uint8_t)name.stem[i]);
    }
    for (const char* at = name.ending; *at; at++) {
        hash = cy_fnv_add(hash, (uint8_t)*at);
    }
    uint32_t bucket = (hash ^ hash >> 16) & sheet->bucket_mask;
    for (; sheet->buckets[bucket]; bucket = (bucket + 1) & sheet->bucket_mask) {
        const char* found = sheet->names[sheet->buckets[bucket] - 1];
        if (strncmp(found, name.stem, name.length) == 0 && strcmp(found + name.length, name.ending) == 0) {
            break;
        }
    }
    return bucket;
}

size_t cy_sheet_bucket_count(int name_count) {
    size_t count = 1;
    while (count < 2 * (size_t)name_count) {
        count *= 2;
    }
    return count;
}

void cy_sheet_set_names(cy_sheet* sheet, const char* const* names, int count, int* buckets) {
    sheet->names = names;
    sheet->name_count = count;
    sheet->buckets = buckets;
    sheet->bucket_mask = (uint32_t)cy_sheet_bucket_count(count) - 1;
    // Backwards, so that the first of two frames with one name keeps it.
    for (int i = count - 1; i >= 0; i--) {
        if (names[i]) {
            buckets[bucket_of(sheet, (Name){names[i], strlen(names[i]), ""})] = i + 1;
        }
    }
}

int cy_sheet_index(const cy_sheet* sheet, const char* name, size_t length) {
    static const char* const endings[] = {"", ".png", ".PNG"};
    int found = 0;
    for (size_t i = 0; i < CY_COUNT(endings) && sheet->name_count && !found; i++) {
        found = sheet->buckets[bucket_of(sheet, (Name){name, length, endings[i]})];
    }
    return found - 1;
}

static bool may_have(const cy_sheet* sheet, int index) {
    return index >= 0 && index < (sheet->frame_count ? sheet->frame_count : CY_MAX_SHEET_FRAMES);
}

// Fills in whichever of an axis's count and size is 0. False if the cells do not fit.
static bool divide(const cy_sheet* sheet, int side, int* count, int* size) {
    int spacing = sheet->grid.spacing;
    int room = side - 2 * sheet->grid.margin + spacing;
    bool given = *count && *size;
    if (!*size) {
        *count = *count ? *count : 1;
        *size = room / *count - spacing;
    } else if (!*count) {
        *count = room / (*size + spacing);
    }
    if (sheet->grid.margin || spacing || sheet->loose_grid) {
        return given || (*count > 0 && *size > 0);
    }
    return (int64_t)*count * *size == side;
}

cy_result cy_sheet_fit_grid(const cy_sheet* sheet, int image_width, int image_height, cy_grid* grid,
                            cy_error* error) {
    *grid = sheet->grid;
    if (!divide(sheet, image_width, &grid->columns, &grid->width) ||
        !divide(sheet, image_height, &grid->rows, &grid->height)) {
        return cy_fail_at(error, CY_SPRITE_FRAME_BOUNDS, sheet->pages[0].path, 0, 0,
                          "the grid of sheet \"%s\" does not divide this image of %d by %d pixels",
                          sheet->name, image_width, image_height);
    }
    return CY_OK;
}

static cy_sheet_frame cell_of(const cy_sheet* sheet, const cy_grid* grid, int index) {
    return (cy_sheet_frame){
        .name = index < sheet->name_count ? sheet->names[index] : NULL,
        .x = grid->margin + index % grid->columns * (grid->width + grid->spacing),
        .y = grid->margin + index / grid->columns * (grid->height + grid->spacing),
        .width = grid->width,
        .height = grid->height,
        .full_width = grid->width,
        .full_height = grid->height,
    };
}

cy_result cy_sheet_cut(const cy_sheet* sheet, int index, int image_width, int image_height,
                       cy_sheet_frame* frame, cy_error* error) {
    const char* path = sheet->pages[cy_sheet_page_of(sheet, index)].path;
    cy_grid grid = {0};
    if (!sheet->frames && cy_sheet_fit_grid(sheet, image_width, image_height, &grid, error)) {
        return CY_SPRITE_FRAME_BOUNDS;
    }
    int count = sheet->frames ? sheet->frame_count : grid.columns * grid.rows;
    if (index < 0 || index >= count) {
        return cy_fail_at(error, CY_SPRITE_FRAME_BOUNDS, path, 0, 0,
                          "sheet \"%s\" has no frame %d, only 0 to %d", sheet->name, index, count - 1);
    }
    cy_sheet_frame cut = sheet->frames ? sheet->frames[index] : cell_of(sheet, &grid, index);
    int right = cut.x + (cut.turned ? cut.height : cut.width);
    int bottom = cut.y + (cut.turned ? cut.width : cut.height);
    if (right > image_width || bottom > image_height) {
        return cy_fail_at(
            error, CY_SPRITE_FRAME_BOUNDS, path, 0, 0,
            "frame %d (%s) of sheet \"%s\" reaches (%d, %d), outside this image of %d by %d pixels", index,
            cut.name ? cut.name : "unnamed", sheet->name, right, bottom, image_width, image_height);
    }
    *frame = cut;
    return CY_OK;
}

cy_frame cy_frame_find(const cy_catalog* catalog, const char* sheet, const char* name) {
    const cy_sheet* found = cy_sheet_find(catalog, cy_id_of(sheet));
    int index = found && name ? cy_sheet_index(found, name, strlen(name)) : -1;
    return index < 0 ? (cy_frame){0} : (cy_frame){found->id, index};
}

static const cy_sheet* require_sheet(const cy_world* world, const char* name) {
    const cy_sheet* sheet = cy_sheet_find(cy_world_catalog(world), cy_id_of(name));
    if (!sheet) {
        cy_refuse(world, CY_SPRITE_FRAME_BOUNDS, "there is no sheet \"%s\"", name ? name : "");
    }
    return sheet;
}

cy_frame cy_frame_named(const cy_world* world, const char* sheet, const char* name) {
    cy_frame frame = cy_frame_find(cy_world_catalog(world), sheet, name);
    if (!frame.sheet && require_sheet(world, sheet)) {
        cy_refuse(world, CY_SPRITE_FRAME_BOUNDS, "sheet \"%s\" has no frame \"%s\"", sheet, name ? name : "");
    }
    return frame;
}

cy_frame cy_frame_at(const cy_world* world, const char* sheet, int index) {
    const cy_sheet* found = require_sheet(world, sheet);
    if (!found) {
        return (cy_frame){0};
    }
    if (!may_have(found, index)) {
        cy_refuse(world, CY_SPRITE_FRAME_BOUNDS, "sheet \"%s\" has no frame %d", sheet, index);
        return (cy_frame){0};
    }
    return (cy_frame){found->id, index};
}

int cy_frame_count(const cy_catalog* catalog, const char* sheet) {
    const cy_sheet* found = cy_sheet_find(catalog, cy_id_of(sheet));
    return found ? found->frame_count : 0;
}

cy_vec2 cy_frame_size(const cy_catalog* catalog, cy_frame frame) {
    const cy_sheet* sheet = cy_sheet_find(catalog, frame.sheet);
    if (!sheet || !may_have(sheet, frame.index)) {
        return cy_vec(0, 0);
    }
    if (sheet->frames) {
        const cy_sheet_frame* found = &sheet->frames[frame.index];
        return cy_vec((float)found->full_width, (float)found->full_height);
    }
    bool known = sheet->grid.width && sheet->grid.height;
    return known ? cy_vec((float)sheet->grid.width, (float)sheet->grid.height) : cy_vec(0, 0);
}

cy_rect cy_frame_slice(const cy_catalog* catalog, cy_frame frame, const char* slice) {
    const cy_sheet* sheet = cy_sheet_find(catalog, frame.sheet);
    cy_id id = cy_id_of(slice);
    for (int i = 0; sheet && i < sheet->slice_count; i++) {
        const cy_sheet_slice* found = &sheet->slices[i];
        if (found->id == id && frame.index >= found->first && frame.index < found->end) {
            const cy_sheet_frame* whole = &sheet->frames[frame.index];
            cy_rect box = found->box;
            // Pivots are on whole or half pixels, which a share of the size does not keep exactly.
            box.x -= floorf((float)whole->full_width * (whole->anchor.x + 0.5f) * 2 + 0.5f) / 2;
            box.y -= floorf((float)whole->full_height * (whole->anchor.y + 0.5f) * 2 + 0.5f) / 2;
            return box;
        }
    }
    return (cy_rect){0};
}

bool cy_list_next(const char** list, cy_list_piece* item) {
    if (!*list) {
        return false;
    }
    const char* text = *list + strspn(*list, " ");
    size_t length = strcspn(text, ",");
    *list = text[length] ? text + length + 1 : NULL;
    while (length && text[length - 1] == ' ') {
        length--;
    }
    *item = (cy_list_piece){text, length};
    return true;
}

int cy_compare_names(const char* a, const char* b) {
    const char* const digits = "0123456789";
    int plain = strcmp(a, b);
    while (*a && *b) {
        size_t length = 1;
        if (strchr(digits, *a) && strchr(digits, *b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            length = strspn(a, digits);
            if (length != strspn(b, digits)) {
                return length < strspn(b, digits) ? -1 : 1;
            }
        }
        int order = memcmp(a, b, length);
        if (order) {
            return order;
        }
        a += length;
        b += length;
    }
    return *a || *b ? strcmp(a, b) : plain;
}
