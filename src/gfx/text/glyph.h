// What a font gives for one character: its measures and a distance field of its shape.
//
// Lengths are in ems, from the pen's place on the baseline, with y up.
#ifndef COYOTE_GFX_TEXT_GLYPH_H
#define COYOTE_GFX_TEXT_GLYPH_H

#include <coyote/text.h>

#include "base/array.h"

enum {
    CY_FIELD_EM = 48,        // texels in an em
    CY_FIELD_RANGE = 12,     // texels over which the field falls from 1 to 0
    CY_FIELD_REACH = 8,      // how many of those are outside the shape: room for weight and outline
    CY_FIELD_MAX_SIDE = 160, // a larger glyph is cut off
    CY_PROFILE_BANDS = 12,
};

#define CY_MONOSPACE_ADVANCE 0.6f
#define CY_CAPITAL_HEIGHT 0.708f // of the built-in font's ink
#define CY_SMALL_HEIGHT 0.528f

typedef struct cy_segment {
    cy_vec2 from, to;
    float radius; // of the pen that draws it; 0 for an edge of a filled area
} cy_segment;

// A shape as straight segments. Start from `{.allocator = allocator}`, and check `failed` at the end.
typedef struct cy_outline {
    const cy_allocator* allocator;
    CY_ARRAY(cy_segment) segments;
    cy_vec2 pen;
    float radius;
    float swell; // how far filled areas reach beyond their edges
    bool failed;
} cy_outline;

// Each continues from the pen, and leaves it at `to`.
void cy_outline_line(cy_outline* outline, cy_vec2 to);
void cy_outline_quadratic(cy_outline* outline, cy_vec2 control, cy_vec2 to);
void cy_outline_cubic(cy_outline* outline, cy_vec2 first, cy_vec2 second, cy_vec2 to);

// The box around the segments' ends, whose (x, y) is its lowest corner. All zeros for an empty outline.
cy_rect cy_outline_bounds(const cy_outline* outline);

typedef struct cy_distance_field {
    int left, top; // of the first texel, in texels from the pen
    int width, height;
    uint8_t values[CY_FIELD_MAX_SIDE * CY_FIELD_MAX_SIDE]; // `width` to a row, from the top
    float distances[CY_FIELD_MAX_SIDE * CY_FIELD_MAX_SIDE];
} cy_distance_field;

// Filled areas follow the non-zero winding rule. An empty outline gives a field of no size.
void cy_distance_field_make(cy_distance_field* field, const cy_outline* outline);

typedef struct cy_glyph_metrics {
    float advance;
    int index; // the font's own number for the glyph
    // For the built-in font's kerning: the room beside the strokes at each height, in hundredths of an em.
    bool has_profile;
    int8_t room_left[CY_PROFILE_BANDS], room_right[CY_PROFILE_BANDS];
} cy_glyph_metrics;

// Adds a character to an empty outline. One that the font lacks is a box, and gives false.
bool cy_builtin_glyph(uint32_t character, bool monospace, cy_outline* outline, cy_glyph_metrics* metrics);
float cy_builtin_kerning(const cy_glyph_metrics* first, const cy_glyph_metrics* second);

struct cy_face;
struct cy_glyph;

// How a kind of font file is read. The bytes outlive the face.
struct cy_font_format {
    cy_result (*open)(const cy_allocator* allocator, const char* name, const uint8_t* bytes, size_t size,
                      void** face, cy_error* error); // the caller frees the face with cy_free
    bool (*glyph)(void* face, uint32_t character, cy_outline* outline, cy_glyph_metrics* metrics);
    float (*kerning)(const void* face, int first, int second);

    // For a font of pictures, in place of the first two. Opening fills the face's `pictures` or its
    // `failure`.
    cy_result (*open_pictures)(cy_canvas* canvas, struct cy_face* face, const char* name, cy_bytes bytes);
    bool (*picture)(const struct cy_face* face, uint32_t character, struct cy_glyph* glyph);
    void (*free_pictures)(cy_canvas* canvas, struct cy_face* face);
};

#endif
