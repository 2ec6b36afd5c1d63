#include <string.h>

#include "base/number.h"
#include "base/path.h"
#include "formats/atlas/atlas.h"
#include "formats/image/gif.h"
#include "frames.h"
#include "os/file.h"

// An atlas with its images, against which every frame has been checked.
typedef struct Loaded {
    cy_atlas atlas;
    cy_bitmap pages[CY_MAX_ATLAS_PAGES];
} Loaded;

static bool recognize(const Content* content, const Outline* outline) {
    const cy_bytes* bytes = &content->bytes;
    cy_image_format image = cy_image_format_of(bytes->data, bytes->size);
    if (image) {
        cy_gif gif = {content->path, bytes->data, bytes->size};
        return image == CY_IMAGE_ASEPRITE ||
               (image == CY_IMAGE_GIF && !cy_gif_read(&gif, NULL) && gif.frame_count > 1);
    }
    if (!outline->xml.name && !outline->json.kind) {
        return outline->text && cy_is_gdx_atlas(outline->text);
    }
    if (outline->xml.name) {
        return strcmp(outline->xml.name, "TextureAtlas") == 0;
    }
    return cy_json_get(outline->json, "frames").kind || cy_json_get(outline->json, "textures").kind;
}

static cy_result load_page(const Content* content, cy_sheet_page* page, cy_bitmap* bitmap, cy_error* error) {
    if (page->fallback && !cy_file_inspect(page->path).kind && cy_file_inspect(page->fallback).kind) {
        page->path = page->fallback;
    }
    cy_result result = load_image(content->request, page, bitmap, error);
    if (result == CY_FILE_MISSING) {
        return cy_fail_at(error, result, content->path, 0, 0, "its image %s is missing%s%s", page->path,
                          page->fallback ? ", and so is " : "", page->fallback ? page->fallback : "");
    }
    return result;
}

// The caller unloads it, whatever the result.
static cy_result load(const Content* content, Loaded* loaded, cy_error* error) {
    cy_atlas* atlas = &loaded->atlas;
    cy_result result = cy_atlas_read(NULL, cy_folder_files(NULL), content->path, content->bytes.data,
                                     content->bytes.size, atlas, error);
    for (size_t i = 0; !result && i < atlas->pages.count; i++) {
        result = load_page(content, &atlas->pages.items[i], &loaded->pages[i], error);
    }
    for (int i = 0; !result && i < atlas->sheet.frame_count; i++) {
        const cy_bitmap* page = &loaded->pages[atlas->sheet.frames[i].page];
        cy_sheet_frame frame;
        result = cy_sheet_cut(&atlas->sheet, i, page->width, page->height, &frame, error);
    }
    return result;
}

static void unload(Loaded* loaded) {
    for (size_t i = 0; i < loaded->atlas.pages.count; i++) {
        cy_free(NULL, loaded->pages[i].pixels);
    }
    cy_atlas_free(&loaded->atlas);
}

static void write_pair(cy_json_writer* json, const char* key, float x, float y) {
    cy_write_array(json, key);
    cy_write_float(json, NULL, x);
    cy_write_float(json, NULL, y);
    cy_write_end(json);
}

static void write_frame(cy_json_writer* json, int index, const cy_sheet_frame* frame) {
    cy_write_object(json, NULL);
    cy_write_int(json, "index", index);
    cy_write_string(json, "name", frame->name);
    cy_write_int(json, "image", frame->page);
    cy_write_int(json, "x", frame->x);
    cy_write_int(json, "y", frame->y);
    cy_write_int(json, "width", frame->width);
    cy_write_int(json, "height", frame->height);
    cy_write_bool(json, "rotated", frame->turned);
    write_pair(json, "offset", (float)frame->trim_x, (float)frame->trim_y);
    write_pair(json, "untrimmed", (float)frame->full_width, (float)frame->full_height);
    write_pair(json, "pivot", frame->anchor.x + 0.5f, frame->anchor.y + 0.5f);
    if (frame->borders[0] || frame->borders[1] || frame->borders[2] || frame->borders[3]) {
        cy_write_array(json, "borders");
        for (int side = 0; side < 4; side++) {
            cy_write_int(json, NULL, frame->borders[side]);
        }
        cy_write_end(json);
    }
    if (frame->microseconds) {
        cy_write_double(json, "seconds", (double)frame->microseconds / 1e6);
    }
    cy_write_end(json);
}

static void write_clip(cy_json_writer* json, const cy_clip_def* clip) {
    cy_write_object(json, NULL);
    cy_write_string(json, "name", clip->name);
    cy_write_string(json, "direction", cy_atlas_direction_name(clip->direction));
    cy_write_int(json, "passes", clip->passes);
    cy_write_array(json, "frames");
    for (int i = 0; i < clip->index_count; i++) {
        cy_write_int(json, NULL, clip->indices[i]);
    }
    cy_write_end(json);
    cy_write_end(json);
}

static void write_atlas(cy_json_writer* json, const Loaded* loaded) {
    const cy_atlas* atlas = &loaded->atlas;
    cy_write_string(json, "format", atlas->format);
    cy_write_array(json, "images");
    for (size_t i = 0; i < atlas->pages.count; i++) {
        cy_write_object(json, NULL);
        cy_write_string(json, "path", atlas->pages.items[i].path);
        cy_write_int(json, "width", loaded->pages[i].width);
        cy_write_int(json, "height", loaded->pages[i].height);
        cy_write_end(json);
    }
    cy_write_end(json);
    cy_write_array(json, "frames");
    for (int i = 0; i < atlas->sheet.frame_count; i++) {
        write_frame(json, i, &atlas->sheet.frames[i]);
    }
    cy_write_end(json);
    cy_write_array(json, "clips");
    for (size_t i = 0; i < atlas->clips.count; i++) {
        write_clip(json, &atlas->clips.items[i]);
    }
    cy_write_end(json);
}

static cy_result inspect(const Content* content, cy_json_writer* json, cy_error* error) {
    Loaded loaded = {0};
    cy_result result = load(content, &loaded, error);
    if (!result) {
        write_atlas(json, &loaded);
    }
    unload(&loaded);
    return result;
}

static cy_result render_frame(const Loaded* loaded, const char* name, cy_bitmap* picture, cy_error* error) {
    const cy_sheet* sheet = &loaded->atlas.sheet;
    int64_t index = cy_sheet_index(sheet, name, strlen(name));
    if (index < 0 &&
        !(cy_parse_int(name, strlen(name), &index) && index >= 0 && index < sheet->frame_count)) {
        return cy_fail_at(error, CY_SPRITE_FRAME_BOUNDS, sheet->name, 0, 0,
                          "there is no frame \"%s\"; coyote inspect lists them", name);
    }
    const cy_sheet_frame* frame = &sheet->frames[index];
    cy_result result =
        cy_bitmap_create(NULL, sheet->name, frame->full_width, frame->full_height, picture, error);
    for (int v = 0; !result && v < frame->height; v++) {
        for (int u = 0; u < frame->width; u++) {
            memcpy(cy_bitmap_at(picture, frame->trim_x + u, frame->trim_y + v),
                   frame_pixel(&loaded->pages[frame->page], frame, u, v), 4);
        }
    }
    return result;
}

static cy_result render_all(const Loaded* loaded, cy_bitmap* picture, cy_error* error) {
    const cy_atlas* atlas = &loaded->atlas;
    cy_string title = {0};
    cy_string_format(&title, "%s  ·  %s  ·  %d frame%s", cy_path_name(atlas->sheet.name), atlas->format,
                     atlas->sheet.frame_count, atlas->sheet.frame_count == 1 ? "" : "s");
    cy_result result = title.failed
                           ? out_of_memory(error)
                           : draw_contact_sheet(&atlas->sheet, loaded->pages, title.text, picture, error);
    cy_string_free(&title);
    return result;
}

static cy_result render(const Content* content, cy_bitmap* picture, cy_error* error) {
    Loaded loaded = {0};
    const char* frame = content->request->options[OPTION_FRAME];
    cy_result result = load(content, &loaded, error);
    if (!result) {
        result = frame ? render_frame(&loaded, frame, picture, error) : render_all(&loaded, picture, error);
    }
    unload(&loaded);
    return result;
}

const Kind atlas_kind = {"atlas", recognize, inspect, render, 1 << OPTION_FRAME};
