// TexturePacker's JSON and Aseprite's, which extends it with times and tags. A turned frame's size is its
// upright one. Frames of all linked packs are read first, since a clip may use any of them.
#include <string.h>

#include "base/path.h"
#include "formats/atlas/series.h"

enum {
    FARTHEST = 1 << 28, // far past any image, so that cy_atlas_add_frame gives the reason
    MILLISECONDS_IN_A_DAY = 24 * 60 * 60 * 1000,
};

static cy_result fail_with(cy_json place, const cy_error* fault) {
    return cy_json_fail_as(place, fault->code, "%s", fault->message);
}

static bool has_failed(cy_json value) {
    return cy_json_result(value.document, NULL) != CY_OK;
}

static int length_of(cy_json object, const char* key) {
    return (int)cy_json_int(cy_json_get(object, key), -FARTHEST, FARTHEST);
}

static cy_vec2 read_anchor(cy_json entry) {
    cy_json pivot = cy_json_get(entry, "pivot");
    pivot = cy_json_present(pivot) ? pivot : cy_json_get(entry, "anchor");
    double x = cy_json_number_or(cy_json_get(pivot, "x"), 0.5);
    return cy_atlas_anchor(x, cy_json_number_or(cy_json_get(pivot, "y"), 0.5));
}

static int64_t read_microseconds(cy_json duration) {
    double milliseconds = cy_json_number_or(duration, 0);
    if (cy_json_present(duration) && !(milliseconds >= 0.001 && milliseconds <= MILLISECONDS_IN_A_DAY)) {
        cy_json_fail_as(duration, CY_SPRITE_CLIP_INVALID, "a frame must last from a microsecond to a day");
        return 0;
    }
    return (int64_t)(milliseconds * 1000 + 0.5);
}

static cy_sheet_frame read_frame(cy_json entry, const char* name) {
    cy_sheet_frame frame = {.name = name};
    cy_json rectangle = cy_json_object(cy_json_get(entry, "frame"));
    frame.x = length_of(rectangle, "x");
    frame.y = length_of(rectangle, "y");
    frame.width = length_of(rectangle, "w");
    frame.height = length_of(rectangle, "h");
    frame.turned = cy_json_bool_or(cy_json_get(entry, "rotated"), false);
    cy_json kept = cy_json_get(entry, "spriteSourceSize");
    cy_json full = cy_json_get(entry, "sourceSize");
    if (cy_json_present(kept) && cy_json_present(full)) {
        frame.trim_x = length_of(kept, "x");
        frame.trim_y = length_of(kept, "y");
        frame.full_width = length_of(full, "w");
        frame.full_height = length_of(full, "h");
        // Aseprite's inner padding widens the rectangle on all sides, and nothing else tells of it.
        int padding = frame.width - (int)cy_json_int_or(cy_json_get(kept, "w"), 0, FARTHEST, frame.width);
        int below = frame.height - (int)cy_json_int_or(cy_json_get(kept, "h"), 0, FARTHEST, frame.height);
        if (padding > 0 && padding == below && padding % 2 == 0) {
            frame.trim_x -= padding / 2;
            frame.trim_y -= padding / 2;
        }
    }
    frame.anchor = read_anchor(entry);
    frame.microseconds = read_microseconds(cy_json_get(entry, "duration"));
    return frame;
}

static void read_page(cy_atlas* atlas, cy_json image, cy_json frames, bool sole) {
    size_t first = atlas->frames.count;
    cy_error fault;
    if (frames.kind != CY_JSON_OBJECT && frames.kind != CY_JSON_ARRAY) {
        cy_json_fail(frames, "an atlas needs \"frames\", as an object or an array");
    } else if (cy_atlas_add_page(atlas, frames.document->file, cy_json_string_or(image, NULL), sole,
                                 &fault)) {
        fail_with(image, &fault);
    }
    for (cy_json entry = cy_json_first(frames); entry.kind && !has_failed(entry);
         entry = cy_json_next(entry)) {
        const char* name = frames.kind == CY_JSON_OBJECT
                               ? entry.key
                               : cy_json_string_or(cy_json_get(entry, "filename"), NULL);
        if (cy_atlas_add_frame(atlas, read_frame(entry, name), &fault)) {
            fail_with(entry, &fault);
        }
    }
    size_t count = atlas->frames.count - first;
    bool timed_by_key = frames.kind == CY_JSON_OBJECT && count > 1 && atlas->frames.items[first].microseconds;
    if (timed_by_key && !has_failed(frames)) {
        cy_series_restore_order(atlas->frames.items + first, (int)count);
    }
}

static void read_pages(cy_atlas* atlas, cy_json root) {
    cy_json textures = cy_json_get(root, "textures");
    if (!cy_json_present(textures)) {
        read_page(atlas, cy_json_get(cy_json_get(root, "meta"), "image"), cy_json_get(root, "frames"), true);
        return;
    }
    bool sole = cy_json_count(cy_json_array(textures)) == 1;
    CY_JSON_EACH(texture, textures) {
        read_page(atlas, cy_json_get(texture, "image"), cy_json_get(texture, "frames"), sole);
    }
}

int* cy_atlas_add_clip(cy_atlas* atlas, cy_json place, cy_clip_def clip, size_t frame_count) {
    cy_error fault;
    if (has_failed(place)) {
        return NULL;
    }
    int* indices = cy_atlas_new_clip(atlas, clip, frame_count, &fault);
    if (!indices) {
        fail_with(place, &fault);
    }
    return indices;
}

static void read_animation(cy_atlas* atlas, cy_json animation) {
    cy_clip_def clip = {.name = animation.key};
    int* indices = cy_atlas_add_clip(atlas, animation, clip, cy_json_count(cy_json_array(animation)));
    for (cy_json item = cy_json_first(animation); indices && item.kind; item = cy_json_next(item)) {
        const char* name = cy_json_string(item);
        *indices = cy_sheet_index(&atlas->sheet, name, strlen(name));
        if (*indices++ < 0) {
            cy_json_fail_as(item, CY_SPRITE_FRAME_BOUNDS, "there is no frame \"%s\"", name);
        }
    }
}

static void read_clips(cy_atlas* atlas, cy_json root, int first_frame, int frame_count) {
    cy_json tags = cy_json_get(cy_json_get(root, "meta"), "frameTags");
    if (cy_json_present(tags)) {
        cy_atlas_read_tags(atlas, cy_json_array(tags), first_frame, frame_count);
    }
    cy_json animations = cy_json_get(root, "animations");
    if (animations.kind != CY_JSON_OBJECT) {
        return;
    }
    for (cy_json each = cy_json_first(animations); each.kind && !has_failed(root);
         each = cy_json_next(each)) {
        read_animation(atlas, each);
    }
}

static cy_result parse_pack(cy_atlas* atlas, const char* path, const void* bytes, size_t size,
                            cy_error* error) {
    cy_json_document* pack = cy_atlas_own(atlas, cy_alloc(atlas->allocator, sizeof *pack));
    if (!pack || !cy_array_push(atlas->allocator, &atlas->packs, pack)) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory for the atlas");
    }
    *pack = (cy_json_document){.allocator = atlas->allocator, .file = path, .invalid = CY_ATLAS_INVALID};
    return cy_json_parse(pack, bytes, size, error);
}

// Packs all link to each other, so one that is known already is left alone.
static cy_result follow_link(cy_atlas* atlas, cy_files files, cy_json link, cy_error* error) {
    char* path =
        cy_atlas_own(atlas, cy_path_beside(atlas->allocator, link.document->file, cy_json_string(link)));
    for (size_t i = 0; path && i < atlas->packs.count; i++) {
        if (strcmp(atlas->packs.items[i]->file, path) == 0) {
            return CY_OK;
        }
    }
    cy_bytes bytes = {0};
    cy_error fault;
    if (!path) {
        cy_json_fail_as(link, CY_OUT_OF_MEMORY, "no memory for the atlas");
    } else if (atlas->packs.count == CY_MAX_ATLAS_PAGES) {
        cy_json_fail_as(link, CY_LIMIT_EXCEEDED, "an atlas has at most %d packs", CY_MAX_ATLAS_PAGES);
    } else if (!has_failed(link) && files.read(files.user, path, atlas->allocator, &bytes, &fault)) {
        fail_with(link, &fault);
    }
    cy_result result = cy_json_result(link.document, error);
    result = result ? result : parse_pack(atlas, path, bytes.data, bytes.size, error);
    cy_free(atlas->allocator, bytes.data);
    return result;
}

static cy_result read_pack(cy_atlas* atlas, cy_files files, cy_json_document* pack, cy_error* error) {
    cy_json root = cy_json_root(pack);
    read_pages(atlas, root);
    cy_json links = cy_json_get(cy_json_get(root, "meta"), "related_multi_packs");
    if (cy_json_present(links)) {
        CY_JSON_EACH(link, cy_json_array(links)) {
            cy_result result = follow_link(atlas, files, link, error);
            if (result) {
                return result;
            }
        }
    }
    return cy_json_result(pack, error);
}

static void identify(cy_atlas* atlas, cy_json root) {
    cy_json meta = cy_json_get(root, "meta");
    const char* app = cy_json_string_or(cy_json_get(meta, "app"), "");
    if (!strstr(app, "aseprite") && !cy_json_present(cy_json_get(meta, "frameTags"))) {
        atlas->format = "TexturePacker JSON";
        return;
    }
    atlas->format = "Aseprite JSON";
    atlas->sheet.filter = CY_FILTER_NEAREST;
    if (!atlas->clips.count) {
        int* indices =
            cy_atlas_add_clip(atlas, root, (cy_clip_def){.name = "all"}, (size_t)atlas->sheet.frame_count);
        for (int i = 0; indices && i < atlas->sheet.frame_count; i++) {
            indices[i] = i;
        }
    }
}

cy_result cy_atlas_read_json(cy_atlas* atlas, cy_files files, const void* bytes, size_t size,
                             cy_error* error) {
    int starts[CY_MAX_ATLAS_PAGES + 1] = {0};
    cy_result result = parse_pack(atlas, atlas->sheet.name, bytes, size, error);
    for (size_t i = 0; i < atlas->packs.count && !result; i++) {
        result = read_pack(atlas, files, atlas->packs.items[i], error);
        starts[i + 1] = (int)atlas->frames.count;
    }
    if (result) {
        return result;
    }
    cy_json root = cy_json_root(atlas->packs.items[0]);
    cy_error fault;
    if (cy_atlas_finish_frames(atlas, &fault)) {
        fail_with(root, &fault);
        return cy_json_result(root.document, error);
    }
    for (size_t i = 0; i < atlas->packs.count; i++) {
        read_clips(atlas, cy_json_root(atlas->packs.items[i]), starts[i], starts[i + 1] - starts[i]);
        if (cy_json_result(atlas->packs.items[i], error)) {
            return atlas->packs.items[i]->error.code;
        }
    }
    identify(atlas, root);
    return cy_json_result(root.document, error);
}
