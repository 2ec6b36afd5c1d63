#include "formats/atlas/atlas.h"
#include "formats/foreign.h"
#include "formats/image/image.h"
#include "sim/access.h"

static cy_result define(cy_catalog* catalog, const char* name, const cy_atlas* atlas, cy_error* error) {
    cy_sheet draft = atlas->sheet;
    draft.name = name;
    cy_result result = cy_sheet_add(catalog, &draft, error);
    for (size_t i = 0; i < atlas->clips.count && !result; i++) {
        cy_clip_def clip = atlas->clips.items[i];
        clip.sheet = name;
        result = cy_clip_add(catalog, &clip, error);
    }
    return result ? cy_fail_at(error, result, atlas->sheet.name, 0, 0, "%s", error->message) : CY_OK;
}

static cy_result load(cy_catalog* catalog, const char* name, const char* path, cy_error* error) {
    if (!path || !path[0]) {
        return cy_fail(error, CY_INVALID_ARGUMENT, "an atlas needs a path");
    }
    const cy_allocator* allocator = cy_catalog_allocator(catalog);
    cy_files files = cy_catalog_plain_files(catalog);
    cy_bytes bytes = {0};
    cy_result result = files.read(files.user, path, allocator, &bytes, error);
    bool is_text = !cy_image_format_of(bytes.data, bytes.size) && !cy_foreign_kind(bytes.data, bytes.size);
    result = result || !is_text ? result : cy_catalog_note_text(catalog, path, &bytes, error);
    if (result) {
        return result;
    }
    cy_atlas atlas;
    result = cy_atlas_read(allocator, cy_catalog_noted_files(catalog), path, bytes.data, bytes.size, &atlas,
                           error);
    // Repainting a sprite leaves its replays valid.
    result = result || is_text ? result : cy_catalog_note(catalog, path, cy_atlas_fingerprint(&atlas), error);
    cy_free(allocator, bytes.data);
    result = result ? result : define(catalog, name, &atlas, error);
    cy_atlas_free(&atlas);
    return result;
}

cy_result cy_load_atlas(cy_catalog* catalog, const char* name, const char* path) {
    cy_error error;
    return load(catalog, name, path, &error) ? cy_catalog_fail(catalog, &error) : CY_OK;
}
