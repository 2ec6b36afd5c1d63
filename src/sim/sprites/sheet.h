// Sheets and clips as the catalog holds them: what importers write and the view draws from.
#ifndef COYOTE_SIM_SPRITES_SHEET_H
#define COYOTE_SIM_SPRITES_SHEET_H

#include <coyote/sprite.h>

#define CY_SHEET_KIND "sheet"

typedef struct cy_pixel_area {
    int x, y, width, height;
} cy_pixel_area;

// What is done to an image file's pixels before frames are cut from them. All zeros is nothing.
typedef struct cy_treatment {
    bool all_frames; // of an animated file, laid out as a strip; otherwise its first
    bool is_premultiplied;
    const cy_pixel_area* half_turns;
    int half_turn_count;
} cy_treatment;

// One image of a sheet.
typedef struct cy_sheet_page {
    const char* path;      // cleaned, so equal text is the same image; "pixels:SHEET" with `pixels`
    const char* fallback;  // used where `path` is missing, or NULL; pages that share a path may differ
    const uint8_t* pixels; // made at run time: RGBA, not premultiplied; NULL for a file
    int width, height;     // of `pixels`
    cy_treatment treatment;
} cy_sheet_page;

// One picture, in pixels. Upright and untrimmed it is full_width by full_height, and transparent outside the
// width by height at (trim_x, trim_y). That part lies at (x, y) in the page. If `turned`, it lies there a
// quarter turn clockwise and height by width, so its upright (u, v) is at (x + height - 1 - v, y + u).
typedef struct cy_sheet_frame {
    const char* name; // or NULL
    int page;
    int x, y;
    int width, height;
    int trim_x, trim_y;
    int full_width, full_height;
    bool turned;
    cy_vec2 anchor;       // the pivot, in full sizes from the middle; the view adds it to a sprite's own
    int64_t microseconds; // the atlas's time for it, or 0
    int borders[4];       // of a nine-patch: left, top, right and bottom
} cy_sheet_frame;

// A named box in the frames from `first` up to `end`, from their top left corners.
typedef struct cy_sheet_slice {
    cy_id id;
    int first, end;
    cy_rect box;
} cy_sheet_slice;

// One frame of a clip, and when it ends, counted from the start of the cycle.
typedef struct cy_clip_step {
    int frame;
    int64_t end;
} cy_clip_step;

// Time is in units of the clip's own, so that rates such as 12 frames a second are exact.
typedef struct cy_clip {
    const char* name;
    cy_id id;
    int64_t units_per_second;
    const cy_clip_step* steps; // one cycle, in the order played
    int step_count;
    int64_t length; // of all passes; 0 for a clip that loops for ever
    struct cy_clip* next;
} cy_clip;

typedef struct cy_sheet {
    const char* name;
    cy_id id;
    cy_filter filter;
    cy_color color_key; // 0 for none
    const cy_sheet_page* pages;
    int page_count;

    // NULL for a grid, which a whole image is too. cy_sheet_cut reads both kinds.
    const cy_sheet_frame* frames;
    int frame_count; // 0 where only the image tells
    cy_grid grid;
    bool loose_grid; // the image may have pixels to spare, as a tileset's may

    const char* const* names; // by index; any may be NULL
    int name_count;
    const int* buckets; // a hash table of index + 1, by name
    uint32_t bucket_mask;

    cy_clip* clips; // in the order defined
    int clip_count;
    const cy_sheet_slice* slices;
    int slice_count;
} cy_sheet;

// The sheet with that id, or NULL. The catalog owns it.
const cy_sheet* cy_sheet_find(const cy_catalog* catalog, cy_id id);

// The page that a frame is on; page 0 for an index that the sheet lacks.
static inline int cy_sheet_page_of(const cy_sheet* sheet, int index) {
    return sheet->frames && index >= 0 && index < sheet->frame_count ? sheet->frames[index].page : 0;
}

// A frame, given the size of its page's image. CY_SPRITE_FRAME_BOUNDS for an unknown index, a frame outside
// the image or a grid that does not divide it.
cy_result cy_sheet_cut(const cy_sheet* sheet, int index, int image_width, int image_height,
                       cy_sheet_frame* frame, cy_error* error);

// The sheet's grid with its counts and cell size all filled in, or CY_SPRITE_FRAME_BOUNDS.
cy_result cy_sheet_fit_grid(const cy_sheet* sheet, int image_width, int image_height, cy_grid* grid,
                            cy_error* error);

// The index of the first frame with that name, of which an ending ".png" may be left out, or -1.
int cy_sheet_index(const cy_sheet* sheet, const char* name, size_t length);

// For a sheet outside the catalog: how many zeroed buckets its names need, and the call that fills them.
size_t cy_sheet_bucket_count(int name_count);
void cy_sheet_set_names(cy_sheet* sheet, const char* const* names, int count, int* buckets);

// A piece of a list with commas, without the spaces around it.
typedef struct cy_list_piece {
    const char* text;
    size_t length;
} cy_list_piece;

// Takes the next piece and moves `*list` past it, to NULL after the last. False once it is NULL.
bool cy_list_next(const char** list, cy_list_piece* item);

// Orders names as people do, with "walk2" before "walk10".
int cy_compare_names(const char* a, const char* b);

// The clip with that id, the first for 0, or NULL.
const cy_clip* cy_sheet_clip(const cy_sheet* sheet, cy_id id);

// For importers: copies the name, filter, colour key, pages, slices and frames or grid of a draft into the
// catalog. The caller has checked them. Failures here and in cy_clip_add are left for the caller to pass to
// cy_catalog_fail.
cy_result cy_sheet_add(cy_catalog* catalog, const cy_sheet* draft, cy_error* error);

cy_result cy_clip_add(cy_catalog* catalog, const cy_clip_def* def, cy_error* error);

#endif
