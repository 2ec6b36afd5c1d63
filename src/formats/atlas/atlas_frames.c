// Files that are their own image: Aseprite's, with tags and slices, and GIFs.
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "formats/aseprite/aseprite.h"
#include "formats/atlas/atlas.h"
#include "formats/image/gif.h"

#define PIVOT_SLICE "pivot"

typedef struct strip {
    int width, height, count, columns;
} strip;

static cy_result no_memory(cy_error* fault) {
    return cy_fail(fault, CY_OUT_OF_MEMORY, "no memory for the atlas");
}

static cy_result add_page(cy_atlas* atlas, strip* frames, cy_error* fault) {
    frames->columns = 1;
    cy_sheet_page page = {.path = atlas->sheet.name, .treatment.all_frames = true};
    if (!cy_array_push(atlas->allocator, &atlas->pages, page)) {
        return no_memory(fault);
    }
    return cy_strip_columns(NULL, frames->width, frames->height, frames->count, &frames->columns, fault);
}

static cy_sheet_frame frame_at(const strip* frames, int index, int milliseconds) {
    return (cy_sheet_frame){.x = index % frames->columns * frames->width,
                            .y = index / frames->columns * frames->height,
                            .width = frames->width,
                            .height = frames->height,
                            .microseconds = INT64_C(1000) * milliseconds};
}

// NULL when there is no memory.
static const char* keep_name(cy_atlas* atlas, cy_aseprite_text name) {
    char* copy = cy_atlas_own(atlas, cy_alloc(atlas->allocator, (size_t)name.length + 1));
    if (copy) {
        cy_text_mend(memcpy(copy, name.bytes, (size_t)name.length), (size_t)name.length + 1);
    }
    return copy;
}

static cy_vec2 pivot_of(const cy_aseprite_key* key) {
    return key->has_pivot ? cy_vec((float)key->pivot[0], (float)key->pivot[1])
                          : cy_vec((float)key->box[2] / 2, (float)key->box[3] / 2);
}

// A slice is also a frame, cut from the one in which it starts. What lies off the canvas counts as trimmed.
static cy_result add_slice_frame(cy_atlas* atlas, const strip* frames, const cy_aseprite_key* key,
                                 const char* name, cy_error* fault) {
    const int* box = key->box;
    if (box[0] >= frames->width || box[1] >= frames->height || box[0] + box[2] <= 0 || box[1] + box[3] <= 0) {
        return CY_OK;
    }
    cy_sheet_frame frame = frame_at(frames, key->frame, 0);
    cy_vec2 pivot = pivot_of(key);
    frame.name = name;
    frame.trim_x = -box[0];
    frame.trim_y = -box[1];
    frame.full_width = box[2];
    frame.full_height = box[3];
    frame.anchor = cy_atlas_anchor((double)pivot.x / box[2], (double)pivot.y / box[3]);
    for (int axis = 0; axis < 2 && key->has_center; axis++) {
        frame.borders[axis] = key->center[axis];
        frame.borders[axis + 2] = box[axis + 2] - key->center[axis] - key->center[axis + 2];
    }
    return cy_atlas_add_frame(atlas, frame, fault);
}

static cy_result add_slices(cy_atlas* atlas, const cy_aseprite* sprite, const strip* frames,
                            cy_error* fault) {
    cy_sheet_slice* slices =
        cy_atlas_own(atlas, cy_alloc(atlas->allocator, (sprite->keys.count + 1) * sizeof *slices));
    cy_result result = slices ? CY_OK : no_memory(fault);
    const char* name = NULL;
    bool is_framed = false;
    int pivoted = 0; // frames that have been given theirs
    atlas->sheet.slices = slices;
    for (size_t i = 0; slices && i < sprite->keys.count && !result; i++) {
        const cy_aseprite_key* key = &sprite->keys.items[i];
        name = key->is_first ? keep_name(atlas, key->name) : name;
        is_framed &= !key->is_first;
        if (!name) {
            return no_memory(fault);
        }
        int end = i + 1 < sprite->keys.count && !key[1].is_first && key[1].frame < frames->count
                      ? key[1].frame
                      : frames->count;
        if (key->frame >= end || key->box[2] <= 0 || key->box[3] <= 0) {
            continue;
        }
        cy_rect box = {(float)key->box[0], (float)key->box[1], (float)key->box[2], (float)key->box[3]};
        slices[atlas->sheet.slice_count++] = (cy_sheet_slice){cy_id_of(name), key->frame, end, box};
        cy_vec2 pivot = cy_vec_add(cy_vec(box.x, box.y), pivot_of(key));
        bool is_pivot = cy_text_equal_folded(name, PIVOT_SLICE);
        for (; is_pivot && pivoted < end; pivoted++) {
            atlas->frames.items[pivoted].anchor =
                cy_atlas_anchor((double)pivot.x / frames->width, (double)pivot.y / frames->height);
        }
        result = is_framed || is_pivot ? CY_OK : add_slice_frame(atlas, frames, key, name, fault);
        is_framed = true;
    }
    return result;
}

static cy_result add_sprite(cy_atlas* atlas, const cy_aseprite* sprite, cy_error* fault) {
    strip frames = {sprite->width, sprite->height, (int)sprite->frames.count};
    atlas->format = "Aseprite";
    atlas->sheet.filter = CY_FILTER_NEAREST;
    cy_result result = add_page(atlas, &frames, fault);
    for (int i = 0; i < frames.count && !result; i++) {
        result = cy_atlas_add_frame(atlas, frame_at(&frames, i, sprite->frames.items[i].milliseconds), fault);
    }
    result = result ? result : add_slices(atlas, sprite, &frames, fault);
    for (size_t i = 0; i < sprite->tags.count && !result; i++) {
        const cy_aseprite_tag* tag = &sprite->tags.items[i];
        const char* name = tag->name.length ? keep_name(atlas, tag->name) : "Tag";
        cy_clip_def clip = {.name = name ? cy_atlas_distinct_name(atlas, name) : NULL,
                            .direction = (cy_clip_direction)tag->direction,
                            .passes = tag->passes};
        result = clip.name ? cy_atlas_add_run(atlas, clip, tag->from, tag->to - tag->from + 1, fault)
                           : no_memory(fault);
    }
    return result || sprite->tags.count
               ? result
               : cy_atlas_add_run(atlas, (cy_clip_def){.name = "all"}, 0, frames.count, fault);
}

static cy_result add_gif(cy_atlas* atlas, cy_gif* gif, cy_error* fault) {
    strip frames = {gif->width, gif->height, gif->frame_count};
    atlas->format = "GIF";
    cy_result result = add_page(atlas, &frames, fault);
    if (result) {
        return result;
    }
    gif->wanted = frames.count;
    gif->milliseconds = cy_atlas_own(atlas, cy_alloc(atlas->allocator, (size_t)frames.count * sizeof(int)));
    result = gif->milliseconds ? cy_gif_read(gif, fault) : no_memory(fault);
    for (int i = 0; gif->milliseconds && i < frames.count && !result; i++) {
        result = cy_atlas_add_frame(atlas, frame_at(&frames, i, gif->milliseconds[i]), fault);
    }
    cy_clip_def clip = {.name = "all", .passes = frames.count > 1 ? gif->passes : 0};
    return result ? result : cy_atlas_add_run(atlas, clip, 0, frames.count, fault);
}

cy_result cy_atlas_read_frames(cy_atlas* atlas, const void* bytes, size_t size, cy_error* error) {
    const char* path = atlas->sheet.name;
    cy_error fault = {0};
    cy_result result;
    if (cy_image_format_of(bytes, size) == CY_IMAGE_GIF) {
        cy_gif gif = {path, bytes, size};
        result = cy_gif_read(&gif, error);
        result = result ? result : add_gif(atlas, &gif, &fault);
    } else {
        cy_aseprite sprite;
        result = cy_aseprite_read(atlas->allocator, path, bytes, size, &sprite, error);
        result = result ? result : add_sprite(atlas, &sprite, &fault);
        cy_aseprite_free(&sprite);
    }
    result = result ? result : cy_atlas_finish_frames(atlas, &fault);
    return fault.code ? cy_fail_at(error, fault.code, path, 0, 0, "%s", fault.message) : result;
}

static uint64_t add_numbers(uint64_t hash, const double* numbers, size_t count) {
    return cy_hash_bytes(hash, numbers, count * sizeof *numbers);
}

uint64_t cy_atlas_fingerprint(const cy_atlas* atlas) {
    uint64_t hash = CY_HASH_START;
    for (const cy_sheet_frame* frame = atlas->frames.items; frame != cy_array_end(&atlas->frames); frame++) {
        const double facts[] = {cy_id_of(frame->name), frame->full_width, frame->full_height,
                                frame->anchor.x,       frame->anchor.y,   (double)frame->microseconds};
        hash = add_numbers(hash, facts, CY_COUNT(facts));
    }
    for (size_t i = 0; i < atlas->clips.count; i++) {
        const cy_clip_def* clip = &atlas->clips.items[i];
        const double facts[] = {cy_id_of(clip->name), clip->indices[0], clip->index_count, clip->direction,
                                clip->passes};
        hash = add_numbers(hash, facts, CY_COUNT(facts));
    }
    for (int i = 0; i < atlas->sheet.slice_count; i++) {
        const cy_sheet_slice* slice = &atlas->sheet.slices[i];
        const double facts[] = {slice->id,    slice->first,     slice->end,       slice->box.x,
                                slice->box.y, slice->box.width, slice->box.height};
        hash = add_numbers(hash, facts, CY_COUNT(facts));
    }
    return hash;
}
