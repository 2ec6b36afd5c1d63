#include "formats/atlas/atlas.h"

#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "formats/foreign.h"
#include "formats/image/image.h"
#include "formats/sniff.h"

static cy_result no_memory(cy_error* fault) {
    return cy_fail(fault, CY_OUT_OF_MEMORY, "no memory for the atlas");
}

void* cy_atlas_own(cy_atlas* atlas, void* block) {
    if (block && !cy_array_push(atlas->allocator, &atlas->blocks, block)) {
        cy_free(atlas->allocator, block);
        return NULL;
    }
    return block;
}

// "hero.json" and "hero.png.json" both go with "hero.png".
static char* image_named_after(cy_atlas* atlas, const char* holder) {
    char* stem = cy_atlas_own(atlas, cy_copy_text(atlas->allocator, holder));
    if (!stem) {
        return NULL;
    }
    size_t length = (size_t)(cy_path_extension(stem) - stem);
    stem[length] = 0;
    if (cy_path_has_extension(stem, ".png")) {
        return stem;
    }
    return cy_atlas_own(atlas, cy_path_with_extension(atlas->allocator, holder, ".png"));
}

cy_result cy_atlas_add_page(cy_atlas* atlas, const char* holder, const char* image, bool sole,
                            cy_error* fault) {
    bool named = image && image[0];
    if (!named && !sole) {
        return cy_fail(fault, CY_ATLAS_INVALID, "each of several textures must name its image");
    }
    if (atlas->pages.count == CY_MAX_ATLAS_PAGES) {
        return cy_fail(fault, CY_LIMIT_EXCEEDED, "an atlas has at most %d images", CY_MAX_ATLAS_PAGES);
    }
    const char* own = image_named_after(atlas, holder);
    // Aseprite's command line writes the path that the image had on the machine that exported it.
    const char* relative = named && cy_path_is_absolute(image) ? cy_path_name(image) : image;
    const char* path = named ? cy_atlas_own(atlas, cy_path_beside(atlas->allocator, holder, relative)) : own;
    if (!own || !path) {
        return no_memory(fault);
    }
    cy_sheet_page page = {.path = path, .fallback = sole && strcmp(path, own) != 0 ? own : NULL};
    if (sole && !page.fallback && strpbrk(cy_path_extension(holder), "JX")) {
        // "HERO.JSON" comes from a system that ignores case, where the image is likely "HERO.PNG".
        page.fallback = cy_atlas_own(atlas, cy_path_with_extension(atlas->allocator, own, ".PNG"));
        if (!page.fallback) {
            return no_memory(fault);
        }
    }
    return cy_array_push(atlas->allocator, &atlas->pages, page) ? CY_OK : no_memory(fault);
}

static int positive_part(int value) {
    return value > 0 ? value : 0;
}

// Packers that scale their art round the trimmed part to a pixel or two outside the full size.
static void crop_to_full_size(cy_sheet_frame* frame) {
    int left = positive_part(-frame->trim_x);
    int top = positive_part(-frame->trim_y);
    int right = positive_part(frame->trim_x + frame->width - frame->full_width);
    int bottom = positive_part(frame->trim_y + frame->height - frame->full_height);
    frame->x += frame->turned ? bottom : left;
    frame->y += frame->turned ? left : top;
    frame->trim_x += left;
    frame->trim_y += top;
    frame->width -= left + right;
    frame->height -= top + bottom;
}

cy_result cy_atlas_add_frame(cy_atlas* atlas, cy_sheet_frame frame, cy_error* fault) {
    if (atlas->frames.count == CY_MAX_SHEET_FRAMES) {
        return cy_fail(fault, CY_LIMIT_EXCEEDED, "an atlas has at most %d frames", CY_MAX_SHEET_FRAMES);
    }
    const char* name = frame.name ? frame.name : "";
    if (frame.x < 0 || frame.y < 0 || frame.width < 1 || frame.height < 1) {
        return cy_fail(fault, CY_SPRITE_FRAME_INVALID,
                       "frame \"%s\" is %d by %d at (%d, %d), but origins start at 0 and sizes at 1", name,
                       frame.width, frame.height, frame.x, frame.y);
    }
    const int lengths[] = {frame.x, frame.y, frame.width, frame.height, frame.full_width, frame.full_height};
    for (size_t i = 0; i < CY_COUNT(lengths); i++) {
        if (lengths[i] > CY_MAX_IMAGE_SIDE) {
            return cy_fail(fault, CY_LIMIT_EXCEEDED, "frame \"%s\" has %d pixels where the limit is %d", name,
                           lengths[i], CY_MAX_IMAGE_SIDE);
        }
    }
    frame.page = (int)atlas->pages.count - 1;
    frame.full_width = frame.full_width ? frame.full_width : frame.width;
    frame.full_height = frame.full_height ? frame.full_height : frame.height;
    crop_to_full_size(&frame);
    if (frame.width < 1 || frame.height < 1) {
        return cy_fail(fault, CY_SPRITE_FRAME_INVALID, "frame \"%s\" lies outside its own untrimmed size",
                       name);
    }
    return cy_array_push(atlas->allocator, &atlas->frames, frame) ? CY_OK : no_memory(fault);
}

cy_result cy_atlas_finish_frames(cy_atlas* atlas, cy_error* fault) {
    int count = (int)atlas->frames.count;
    if (!count) {
        return cy_fail(fault, CY_ATLAS_INVALID, "the atlas has no frames");
    }
    const char** names = cy_atlas_own(atlas, cy_alloc(atlas->allocator, (size_t)count * sizeof *names));
    int* buckets =
        cy_atlas_own(atlas, cy_alloc(atlas->allocator, cy_sheet_bucket_count(count) * sizeof(int)));
    if (!names || !buckets) {
        return no_memory(fault);
    }
    for (int i = 0; i < count; i++) {
        names[i] = atlas->frames.items[i].name;
    }
    cy_sheet* sheet = &atlas->sheet;
    sheet->pages = atlas->pages.items;
    sheet->page_count = (int)atlas->pages.count;
    sheet->frames = atlas->frames.items;
    sheet->frame_count = count;
    cy_sheet_set_names(sheet, names, count, buckets);
    return CY_OK;
}

const char* cy_atlas_distinct_name(cy_atlas* atlas, const char* name) {
    size_t length = strlen(name);
    int earlier = 0;
    bool taken = false;
    for (size_t i = 0; i < atlas->clips.count; i++) {
        const char* other = atlas->clips.items[i].name;
        taken |= strcmp(other, name) == 0;
        earlier += strncmp(other, name, length) == 0 && (!other[length] || other[length] == '#');
    }
    if (!taken) {
        return name;
    }
    cy_string numbered = {.allocator = atlas->allocator};
    cy_string_format(&numbered, "%s#%d", name, earlier + 1);
    return cy_atlas_own(atlas, numbered.text);
}

int* cy_atlas_new_clip(cy_atlas* atlas, cy_clip_def clip, size_t frame_count, cy_error* fault) {
    cy_id id = cy_id_of(clip.name);
    if (!id || !frame_count) {
        cy_fail(fault, CY_SPRITE_CLIP_INVALID, "a clip needs a name and frames");
        return NULL;
    }
    for (size_t i = 0; i < atlas->clips.count; i++) {
        if (cy_id_of(atlas->clips.items[i].name) == id) {
            cy_fail(fault, CY_SPRITE_CLIP_INVALID, "two clips are named \"%s\"; rename one", clip.name);
            return NULL;
        }
    }
    atlas->clip_frames += frame_count;
    if (atlas->clips.count == CY_MAX_SHEET_CLIPS || atlas->clip_frames > CY_MAX_ATLAS_CLIP_FRAMES) {
        cy_fail(fault, CY_LIMIT_EXCEEDED, "an atlas has at most %d clips, with %d frames in all",
                CY_MAX_SHEET_CLIPS, CY_MAX_ATLAS_CLIP_FRAMES);
        return NULL;
    }
    int* indices = cy_atlas_own(atlas, cy_alloc(atlas->allocator, frame_count * sizeof *indices));
    clip.indices = indices;
    clip.index_count = (int)frame_count;
    if (!indices || !cy_array_push(atlas->allocator, &atlas->clips, clip)) {
        no_memory(fault);
        return NULL;
    }
    return indices;
}

cy_result cy_atlas_add_run(cy_atlas* atlas, cy_clip_def clip, int first, int count, cy_error* fault) {
    int* indices = cy_atlas_new_clip(atlas, clip, (size_t)count, fault);
    for (int i = 0; indices && i < count; i++) {
        indices[i] = first + i;
    }
    return indices ? CY_OK : fault->code;
}

cy_vec2 cy_atlas_anchor(double x, double y) {
    const double farthest = CY_MAX_IMAGE_SIDE;
    return cy_vec((float)fmin(fmax(x - 0.5, -farthest), farthest),
                  (float)fmin(fmax(y - 0.5, -farthest), farthest));
}

static cy_result read_plain_text(cy_atlas* atlas, const void* bytes, size_t size, cy_error* error) {
    const char* path = atlas->sheet.name;
    cy_bytes text = {0};
    cy_result result = cy_text_decode(atlas->allocator, path, bytes, size, &text, error);
    if (result || !cy_atlas_own(atlas, text.data)) {
        return result ? result : no_memory(error);
    }
    if (cy_is_gdx_atlas((char*)text.data)) {
        return cy_atlas_read_gdx(atlas, (char*)text.data, error);
    }
    return cy_fail_at(
        error, CY_ATLAS_INVALID, path, 1, 1,
        "an atlas is an Aseprite file, a GIF, or JSON, XML or libGDX text, and this is none of them");
}

cy_result cy_atlas_read(const cy_allocator* allocator, cy_files files, const char* path, const void* bytes,
                        size_t size, cy_atlas* atlas, cy_error* error) {
    *atlas = (cy_atlas){.allocator = allocator};
    char* name = cy_atlas_own(atlas, cy_copy_text(allocator, path));
    if (!name) {
        return no_memory(error);
    }
    cy_path_clean(name);
    atlas->sheet.name = name;
    cy_image_format image = cy_image_format_of(bytes, size);
    if (image >= CY_IMAGE_GIF) {
        return cy_atlas_read_frames(atlas, bytes, size, error);
    }
    if (image) {
        return cy_fail_at(error, CY_ATLAS_INVALID, path, 0, 0,
                          "this is a plain image; load the file that describes it, or use cy_define_sheet");
    }
    if (cy_refuse_foreign(path, bytes, size, error)) {
        return CY_UNSUPPORTED;
    }
    switch (cy_first_mark(bytes, size)) {
    case '<':
        return cy_atlas_read_xml(atlas, bytes, size, error);
    case '{':
        return cy_atlas_read_json(atlas, files, bytes, size, error);
    case 0:
        return cy_fail_at(error, CY_ATLAS_INVALID, path, 1, 1, "the file is empty");
    default:
        return read_plain_text(atlas, bytes, size, error);
    }
}

void cy_atlas_free(cy_atlas* atlas) {
    for (size_t i = 0; i < atlas->packs.count; i++) {
        cy_json_free(atlas->packs.items[i]);
    }
    for (size_t i = 0; i < atlas->blocks.count; i++) {
        cy_free(atlas->allocator, atlas->blocks.items[i]);
    }
    cy_xml_free(&atlas->xml);
    cy_array_free(atlas->allocator, &atlas->clips);
    cy_array_free(atlas->allocator, &atlas->pages);
    cy_array_free(atlas->allocator, &atlas->frames);
    cy_array_free(atlas->allocator, &atlas->packs);
    cy_array_free(atlas->allocator, &atlas->blocks);
}

const char* cy_atlas_direction_name(cy_clip_direction direction) {
    static const char* const names[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    return names[direction];
}
