// Text in UTF-8, sharp at any size.
//
//     cy_draw_text(canvas, &(cy_text_def){.position = {8, 8}, .size = 18}, "SCORE %d", score);
//
// The built-in font needs no file. It has Latin-1, common punctuation, arrows and a few game symbols, in
// any weight, and its digits are all as wide as each other, so a counter does not jiggle. Other fonts
// are constant data too, and a game links only the formats that it names.
#ifndef COYOTE_TEXT_H
#define COYOTE_TEXT_H

#include <coyote/math.h>

CY_BEGIN_API

typedef struct cy_canvas cy_canvas;
typedef struct cy_font_format cy_font_format;

// A font file. It must outlive the canvas, which reads it when it is first used and keeps it from then on.
// Characters that it lacks come from the built-in font.
//
//     static const cy_font story = {.format = &cy_truetype, .path = "story.ttf"};
typedef struct cy_font {
    const cy_font_format* format;
    const char* path;  // among the game's assets; with `bytes`, only a name for messages
    const void* bytes; // the file's content, if it is in memory already; not copied
    size_t size;

    // Of a grid.
    int cell_width, cell_height;
    const char* characters; // of its cells, row by row. By default they count from the space, or from 0 in
                            // 128 or 256 cells
    bool proportional;      // each letter is as wide as its ink, and one pixel more
} cy_font;

// TrueType outlines: .ttf, or the first font of a .ttc.
extern const cy_font_format cy_truetype;

// Fonts whose letters are pictures: BMFont's .fnt as text, XML or binary, and an image of equal cells. The
// text's colour tints them, they have no weights, and their outline is one of their pixels.
extern const cy_font_format cy_bmfont, cy_glyph_grid;

// The size at which a font of pictures has one pixel for each unit, and which is its default. 0 for any other
// font.
float cy_font_size(cy_canvas* canvas, const cy_font* font);

// Reads a font now, to learn whether it is good: CY_FONT_INVALID, CY_UNSUPPORTED, CY_OUT_OF_MEMORY or the
// file's failure. Without this call, a bad font is logged once. Either way the built-in font stands in.
cy_result cy_font_prepare(cy_canvas* canvas, const cy_font* font, cy_error* error);

// Which part of each line is put at the position's x.
typedef enum cy_align {
    CY_ALIGN_LEFT,
    CY_ALIGN_CENTER,
    CY_ALIGN_RIGHT,
} cy_align;

// Which part of the whole text is put at the position's y.
typedef enum cy_valign {
    CY_VALIGN_TOP,
    CY_VALIGN_MIDDLE,   // capitals come out centred
    CY_VALIGN_BASELINE, // of the first line
    CY_VALIGN_BOTTOM,
} cy_valign;

// Lengths are in the units of the canvas's current space.
typedef struct cy_text_def {
    cy_vec2 position;
    float size;     // of the em; capitals are about 0.7 of it. 16 by default
    cy_color color; // white by default
    cy_align align;
    cy_valign valign;
    float wrap;             // lines break to fit this width; by default only at "\n"
    float line_height;      // in sizes; 1.25 by default
    float tracking;         // added between letters, in sizes
    float weight;           // from -1 (thin) through 0 (regular) to 1 (bold) and 2 (heavy)
    float outline;          // its thickness, up to a tenth of the size
    cy_color outline_color; // black by default
    cy_vec2 shadow;         // its offset; none by default
    cy_color shadow_color;  // half-clear black by default
    float rotation;         // about the position
    int z;
    bool monospace;      // every character takes 0.6 of the size, and a wide East Asian one twice that
    const cy_font* font; // the built-in one by default
    // Reads tags in the text: [color=#ffcc00], [b], [wave] and [shake] up to their [/color] and so on,
    // [icon=SHEET:FRAME], and [key=ACTION] or [key=ACTION:PLAYER] for what drives an action on the device in
    // use. See cy_escape_rich_text.
    bool rich;
    float unrevealed; // the share of the letters, from the end, that is left out as yet; the rest keep their
                      // places
} cy_text_def;

// Draws text made as printf would, and returns its size. The format is put into the player's language, and
// its arguments are not. Lines wrap where Unicode's rules allow, and inside a word only if it is wider than
// `wrap`. A missing character or bad byte is a box. With lengths that are not finite, or no memory, nothing
// is drawn.
cy_vec2 cy_draw_text(cy_canvas* canvas, const cy_text_def* def, const char* format, ...) CY_PRINTF_(3, 4);

// The size that cy_draw_text would return.
cy_vec2 cy_measure_text(cy_canvas* canvas, const cy_text_def* def, const char* format, ...) CY_PRINTF_(3, 4);

CY_END_API

#endif
