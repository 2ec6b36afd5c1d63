// libGDX's atlases, which Spine writes too, in the layouts of before and after libGDX 1.9.13. A line with no
// colon names a page at the start or after a blank line, and otherwise a region. The lines below it are its
// fields.
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "formats/atlas/atlas.h"

enum {
    FARTHEST = 1 << 28, // far past any image, so that cy_atlas_add_frame gives the reason
    UNNUMBERED = -1,
};

// Numbers as the file gives them: a turned region's size is its upright one, and offsets are from the bottom.
typedef struct region {
    const char* name;
    int line;
    int box[4], offsets[4], split[4];
    int index, degrees;
    int frame;
} region;

typedef struct reading {
    cy_atlas* atlas;
    CY_ARRAY(region) numbered;
    CY_ARRAY(cy_pixel_area) half_turns; // of the newest page
    region open;
    int line;
    cy_error fault;
} reading;

static char* trimmed(char* text) {
    text += strspn(text, " \t");
    for (size_t length = strlen(text); length && strchr(" \t", text[length - 1]);) {
        text[--length] = 0;
    }
    return text;
}

static bool had_memory(reading* from, bool enough) {
    if (!enough) {
        cy_fail(&from->fault, CY_OUT_OF_MEMORY, "no memory for the atlas");
    }
    return enough;
}

static void read_numbers(reading* from, const char* key, const char* list, int* numbers, int count) {
    int found = 0;
    int64_t number = 0;
    for (cy_list_piece item; cy_list_next(&list, &item); found++) {
        if (found == count || !cy_parse_int(item.text, item.length, &number) || llabs(number) > FARTHEST) {
            found = -1;
            break;
        }
        numbers[found] = (int)number;
    }
    if (found != count) {
        cy_fail(&from->fault, CY_ATLAS_INVALID, "\"%s\" must be %d whole number%s", key, count,
                count > 1 ? "s" : "");
    }
}

static void read_region_field(reading* from, const char* key, const char* value) {
    region* open = &from->open;
    const struct {
        const char* key;
        int* numbers;
        int count;
    } fields[] = {{"bounds", open->box, 4},      {"xy", open->box, 2},         {"size", open->box + 2, 2},
                  {"offsets", open->offsets, 4}, {"offset", open->offsets, 2}, {"orig", open->offsets + 2, 2},
                  {"split", open->split, 4},     {"index", &open->index, 1},   {"rotate", &open->degrees, 1}};
    value = strcmp(value, "true") == 0 ? "90" : strcmp(value, "false") == 0 ? "0" : value;
    for (size_t i = 0; i < CY_COUNT(fields); i++) {
        if (strcmp(key, fields[i].key) == 0) {
            read_numbers(from, key, value, fields[i].numbers, fields[i].count);
        }
    }
    if (!from->fault.code && (open->degrees % 90 || open->degrees < 0 || open->degrees > 270)) {
        cy_fail(&from->fault, CY_ATLAS_INVALID, "\"rotate\" must be true, false, 0, 90, 180 or 270");
    }
}

static void read_page_field(reading* from, const char* key, const char* value) {
    cy_atlas* atlas = from->atlas;
    if (strcmp(key, "filter") == 0) {
        const char* magnified = strrchr(value, ',');
        atlas->sheet.filter =
            strstr(magnified ? magnified : value, "Nearest") ? CY_FILTER_NEAREST : CY_FILTER_LINEAR;
    } else if (strcmp(key, "pma") == 0 && atlas->pages.count) {
        atlas->pages.items[atlas->pages.count - 1].treatment.is_premultiplied = strcmp(value, "true") == 0;
    }
}

// libGDX turns a picture anticlockwise, and sheets clockwise, which is half a turn further.
static void close_region(reading* from) {
    region open = from->open;
    const int *box = open.box, *offsets = open.offsets;
    from->open.name = NULL;
    if (!open.name || from->fault.code) {
        return;
    }
    cy_sheet_frame frame = {open.name,
                            0,
                            box[0],
                            box[1],
                            box[2],
                            box[3],
                            .turned = open.degrees % 180 != 0,
                            .borders = {open.split[0], open.split[2], open.split[1], open.split[3]}};
    if (offsets[2] || offsets[3]) {
        frame.trim_x = offsets[0];
        frame.trim_y = offsets[3] - box[3] - offsets[1];
        frame.full_width = offsets[2];
        frame.full_height = offsets[3];
    }
    open.frame = (int)from->atlas->frames.count;
    if (open.index != UNNUMBERED) {
        cy_string name = {.allocator = from->atlas->allocator};
        cy_string_format(&name, "%s_%d", open.name, open.index);
        frame.name = cy_atlas_own(from->atlas, name.text);
        had_memory(from, frame.name && cy_array_push(from->atlas->allocator, &from->numbered, open));
    }
    cy_pixel_area area = {box[0], box[1], box[2 + frame.turned], box[3 - frame.turned]};
    if (!from->fault.code && cy_atlas_add_frame(from->atlas, frame, &from->fault)) {
        from->line = open.line;
    } else if (open.degrees == 90 || open.degrees == 180) {
        had_memory(from, cy_array_push(from->atlas->allocator, &from->half_turns, area));
    }
}

static int by_place(const void* first, const void* second) {
    const cy_pixel_area *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

// Equal pictures share their pixels, which must be turned only once.
static void close_page(reading* from) {
    close_region(from);
    cy_pixel_area* areas = from->half_turns.items;
    size_t count = from->half_turns.count;
    from->half_turns.items = NULL;
    from->half_turns.count = from->half_turns.capacity = 0;
    if (!areas || !had_memory(from, cy_atlas_own(from->atlas, areas) != NULL)) {
        return;
    }
    qsort(areas, count, sizeof *areas, by_place);
    cy_treatment* treatment = &from->atlas->pages.items[from->atlas->pages.count - 1].treatment;
    int64_t pixels = 0;
    treatment->half_turns = areas;
    for (size_t i = 0; i < count; i++) {
        if (!i || by_place(&areas[i], &areas[treatment->half_turn_count - 1]) != 0) {
            pixels += (int64_t)areas[i].width * areas[i].height;
            areas[treatment->half_turn_count++] = areas[i];
        }
    }
    if (!from->fault.code && pixels > (int64_t)CY_MAX_IMAGE_SIDE * CY_MAX_IMAGE_SIDE) {
        cy_fail(&from->fault, CY_ATLAS_INVALID, "the turned regions of the page above overlap");
    }
}

static void read_lines(reading* from, char* text) {
    bool starts_page = true;
    while (text && !from->fault.code) {
        char* line = text;
        text = strchr(text, '\n');
        if (text) {
            *text++ = 0;
        }
        from->line++;
        line = trimmed(line);
        char* colon = strchr(line, ':');
        if (colon) {
            *colon = 0;
            (from->open.name ? read_region_field : read_page_field)(from, trimmed(line), trimmed(colon + 1));
        } else if (!*line) {
            close_page(from);
            starts_page = true;
        } else if (starts_page) {
            cy_atlas_add_page(from->atlas, from->atlas->sheet.name, line, false, &from->fault);
            starts_page = false;
        } else {
            close_region(from);
            from->open = (region){line, from->line, .index = UNNUMBERED};
        }
    }
    close_page(from);
}

static int by_name_and_index(const void* first, const void* second) {
    const region *a = first, *b = second;
    int order = strcmp(a->name, b->name);
    return order ? order : a->index != b->index ? a->index - b->index : a->frame - b->frame;
}

// Regions that differ only in their index make a clip.
static void add_clips(reading* from) {
    const region* regions = from->numbered.items;
    size_t count = from->numbered.count;
    if (count) {
        qsort(from->numbered.items, count, sizeof *regions, by_name_and_index);
    }
    for (size_t first = 0, end = 0; first < count && !from->fault.code; first = end) {
        while (end < count && strcmp(regions[end].name, regions[first].name) == 0) {
            end++;
        }
        from->line = regions[first].line;
        int* indices = cy_atlas_new_clip(from->atlas, (cy_clip_def){.name = regions[first].name}, end - first,
                                         &from->fault);
        for (size_t i = first; indices && i < end; i++) {
            *indices++ = regions[i].frame;
        }
    }
}

bool cy_is_gdx_atlas(const char* text) {
    return strstr(text, "bounds:") || (strstr(text, "xy:") && strstr(text, "size:"));
}

cy_result cy_atlas_read_gdx(cy_atlas* atlas, char* text, cy_error* error) {
    reading from = {atlas};
    atlas->format = "libGDX";
    read_lines(&from, text);
    if (!from.fault.code && !cy_atlas_finish_frames(atlas, &from.fault)) {
        add_clips(&from);
    }
    cy_array_free(atlas->allocator, &from.numbered);
    return from.fault.code
               ? cy_fail_at(error, from.fault.code, atlas->sheet.name, from.line, 1, "%s", from.fault.message)
               : CY_OK;
}
