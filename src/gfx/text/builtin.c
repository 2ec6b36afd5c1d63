// Turns the built-in font's designs into outlines, and spaces them by their shapes.
#include <string.h>

#include "base/text.h"
#include "gfx/text/glyph.h"
#include "gfx/text/strokes.h"

// Lengths are in the designs' units.
#define UNIT 0.01f // in ems
#define PEN_RADIUS 4.4f
#define DOT_SCALE 1.35f
#define ROUNDNESS 0.57f // how far a quarter turn's handles reach; a circle's reach 0.552
#define SPACE_WIDTH 27.0f
#define DIGIT_WIDTH 59.0f
#define MONOSPACE_INK 42.0f  // wider designs are squeezed to this
#define STEM_ROOM 12.0f      // beside an upright stroke's centre line
#define CAPITAL_ROOM 1.0f    // more, beside a capital
#define DEEPEST_HOLLOW 9.0f  // white further inside a letter than this does not read as spacing
#define HOLLOW_SHARE 0.85f   // how much of the hollows is taken off the room
#define SMALL_HEIGHT 44.0f   // where a small letter's top centre line is
#define LOWEST_BAND (-20.0f) // of a profile
#define BAND_HEIGHT 8.0f     //
#define KERN_SHARE 0.6f      // how much of a pair's spare room is closed
#define KERN_MOST 10.0f      //
#define KERN_BAND_PENALTY 4  // strokes a band apart count as this much further apart
#define EMPTY_BAND INT8_MAX

enum {
    FIRST_ACCENTED = 0xc0,
    LAST_ACCENTED = 0x17f,
    FIRST_ACCENT = 0x300,
    CEDILLA = 0x327,
    OGONEK = 0x328,
    DOTLESS_I = 0x131,
    DOTLESS_J = 0x237,
    NO_BREAK_SPACE = 0xa0,
};

typedef struct placement {
    cy_vec2 offset, scale;
} placement;

typedef struct tracer {
    cy_outline* outline;
    bool monospace;
    float room; // that the design asks for, or 0
    cy_vec2 start;
    size_t first_segment; // since the last move
} tracer;

static const char* find_in(const char* designs, uint32_t character) {
    for (const char* line = designs; *line; line = strchr(line, '\n') + 1) {
        if (cy_utf8_next(&line, line + 4) == character) {
            return line;
        }
    }
    return NULL;
}

static const char* find_design(const tracer* trace, uint32_t character) {
    const char* design = trace->monospace ? find_in(cy_font_monospace_designs, character) : NULL;
    return design ? design : find_in(cy_font_designs, character);
}

static float read_number(const char** cursor) {
    *cursor += **cursor == ' ';
    bool negative = **cursor == '-';
    *cursor += negative;
    int value = 0;
    while (**cursor >= '0' && **cursor <= '9') {
        value = value * 10 + *(*cursor)++ - '0';
    }
    return (float)(negative ? -value : value);
}

static cy_vec2 read_point(const char** cursor, const placement* place) {
    float x = read_number(cursor);
    float y = read_number(cursor);
    return cy_vec(place->offset.x + x * place->scale.x, place->offset.y + y * place->scale.y);
}

static void move_to(tracer* trace, cy_vec2 point) {
    trace->outline->pen = point;
    trace->start = point;
    trace->first_segment = trace->outline->segments.count;
}

static void turn_to(cy_outline* outline, cy_vec2 to, bool level) {
    cy_vec2 corner = level ? cy_vec(to.x, outline->pen.y) : cy_vec(outline->pen.x, to.y);
    cy_outline_cubic(outline, cy_vec_lerp(outline->pen, corner, ROUNDNESS),
                     cy_vec_lerp(to, corner, ROUNDNESS), to);
}

static void add_dot(cy_outline* outline, cy_vec2 point) {
    float radius = outline->radius;
    outline->pen = point;
    outline->radius *= DOT_SCALE;
    cy_outline_line(outline, point);
    outline->radius = radius;
}

static void add_ring(tracer* trace, cy_vec2 centre, float radius) {
    enum {
        SIDES = 48
    };
    move_to(trace, cy_vec(centre.x + radius, centre.y));
    for (int i = 1; i < SIDES; i++) {
        cy_vec2 spoke = cy_vec_rotate(cy_vec(radius, 0), CY_TAU * (float)i / SIDES);
        cy_outline_line(trace->outline, cy_vec_add(centre, spoke));
    }
    cy_outline_line(trace->outline, trace->start);
}

static void fill(tracer* trace) {
    cy_outline* outline = trace->outline;
    for (size_t i = trace->first_segment; i < outline->segments.count; i++) {
        outline->swell = outline->segments.items[i].radius;
        outline->segments.items[i].radius = 0;
    }
}

static void trace_curve(tracer* trace, char command, const char** cursor, const placement* place) {
    cy_vec2 point = read_point(cursor, place);
    if (command == 'M') {
        move_to(trace, point);
    } else if (command == 'L') {
        cy_outline_line(trace->outline, point);
    } else if (command == 'D') {
        add_dot(trace->outline, point);
    } else if (command == 'O') {
        add_ring(trace, point, read_number(cursor) * fabsf(place->scale.x));
    } else if (command == 'Q') {
        cy_outline_quadratic(trace->outline, point, read_point(cursor, place));
    } else if (command == 'C') {
        cy_vec2 second = read_point(cursor, place);
        cy_outline_cubic(trace->outline, point, second, read_point(cursor, place));
    } else {
        turn_to(trace->outline, point, command == 'h');
    }
}

static void trace_design(tracer* trace, const char* cursor, const placement* place);

static void trace_part(tracer* trace, bool moved, const char** cursor, const placement* place) {
    const char* design = find_design(trace, cy_utf8_next(cursor, *cursor + 4));
    placement inner = *place;
    if (moved) {
        inner.offset = read_point(cursor, place);
        inner.scale.x *= read_number(cursor) / 100;
        inner.scale.y *= read_number(cursor) / 100;
    }
    trace_design(trace, design, &inner);
}

static void trace_design(tracer* trace, const char* cursor, const placement* place) {
    cy_outline* outline = trace->outline;
    float radius = outline->radius;
    while (*cursor != '\n') {
        char command = *cursor++;
        cy_vec2 pen = outline->pen;
        if (command == 'H') {
            cy_outline_line(outline, cy_vec(place->offset.x + read_number(&cursor) * place->scale.x, pen.y));
        } else if (command == 'V') {
            cy_outline_line(outline, cy_vec(pen.x, place->offset.y + read_number(&cursor) * place->scale.y));
        } else if (command == 'Z') {
            cy_outline_line(outline, trace->start);
        } else if (command == 'F') {
            fill(trace);
        } else if (command == 'P') {
            outline->radius = PEN_RADIUS * UNIT * read_number(&cursor) / 100;
        } else if (command == 'S') {
            trace->room = read_number(&cursor);
        } else if (command == '@' || command == '=') {
            trace_part(trace, command == '@', &cursor, place);
        } else {
            trace_curve(trace, command, &cursor, place);
        }
    }
    outline->radius = radius;
}

static void transform(cy_outline* outline, float scale, float shift) {
    for (size_t i = 0; i < outline->segments.count; i++) {
        cy_segment* segment = &outline->segments.items[i];
        segment->from.x = segment->from.x * scale + shift;
        segment->to.x = segment->to.x * scale + shift;
    }
}

// How far the strokes of each band are from the lines x = `left` and x = `right`.
static void measure_profile(const cy_outline* outline, float left, float right, cy_glyph_metrics* metrics) {
    enum {
        SAMPLES = 24
    };
    memset(metrics->room_left, EMPTY_BAND, sizeof metrics->room_left);
    memset(metrics->room_right, EMPTY_BAND, sizeof metrics->room_right);
    for (size_t i = 0; i < outline->segments.count * (SAMPLES + 1); i++) {
        const cy_segment* segment = &outline->segments.items[i / (SAMPLES + 1)];
        cy_vec2 point = cy_vec_lerp(segment->from, segment->to, (float)(i % (SAMPLES + 1)) / SAMPLES);
        int band = (int)cy_clamp((point.y / UNIT - LOWEST_BAND) / BAND_HEIGHT, 0, CY_PROFILE_BANDS - 1);
        metrics->room_left[band] = (int8_t)cy_min(metrics->room_left[band], (point.x - left) / UNIT + 0.5f);
        metrics->room_right[band] =
            (int8_t)cy_min(metrics->room_right[band], (right - point.x) / UNIT + 0.5f);
    }
}

// The eye spaces letters by the white between them, so an open or round side gets less room than a stem.
static float room_for(const int8_t* hollows, bool capital) {
    int first = (int)(-LOWEST_BAND / BAND_HEIGHT);
    int last = capital ? CY_PROFILE_BANDS - 2 : (int)((SMALL_HEIGHT - LOWEST_BAND) / BAND_HEIGHT) - 1;
    float sum = 0;
    for (int band = first; band <= last; band++) {
        sum += cy_min(hollows[band], DEEPEST_HOLLOW);
    }
    return STEM_ROOM + (capital ? CAPITAL_ROOM : 0) - HOLLOW_SHARE * sum / (float)(last - first + 1);
}

// Moves the strokes to their place after the pen, and sets the advance.
static void space(const tracer* trace, uint32_t character, cy_glyph_metrics* metrics) {
    cy_outline* outline = trace->outline;
    cy_rect ink = cy_outline_bounds(outline);
    if (character >= FIRST_ACCENT && character <= OGONEK) {
        transform(outline, 1, -CY_MONOSPACE_ADVANCE / 2); // back over the letter before
        metrics->advance = 0;
        return;
    }
    if (trace->monospace || (character >= '0' && character <= '9')) {
        float squeeze = cy_min(1, MONOSPACE_INK * UNIT / cy_max(ink.width, UNIT));
        metrics->advance = trace->monospace ? CY_MONOSPACE_ADVANCE : DIGIT_WIDTH * UNIT;
        transform(outline, squeeze, metrics->advance / 2 - (ink.x + ink.width / 2) * squeeze);
        return;
    }
    bool capital = character >= 'A' && character <= 'Z';
    measure_profile(outline, ink.x, ink.x + ink.width, metrics);
    float left = trace->room > 0 ? trace->room : room_for(metrics->room_left, capital);
    float right = trace->room > 0 ? trace->room : room_for(metrics->room_right, capital);
    transform(outline, 1, left * UNIT - ink.x);
    metrics->advance = ink.width + (left + right) * UNIT;
    metrics->has_profile = trace->room == 0 || character == '.' || character == ',';
}

static uint32_t accent_of(char code) {
    if (code == ',' || code == ';') {
        return code == ',' ? CEDILLA : OGONEK;
    }
    return FIRST_ACCENT + (uint32_t)(code >= 'a' ? code - 'a' + 10 : code - '0');
}

static void add_accent(tracer* trace, uint32_t letter, uint32_t accent) {
    cy_rect ink = cy_outline_bounds(trace->outline);
    placement place = {{ink.x + ink.width / 2, 0}, {UNIT, UNIT}};
    if (accent == OGONEK) {
        place.offset.x = ink.x + ink.width - (letter == 'e' || letter == 'U' ? 8 * UNIT : 0);
    } else if (accent != CEDILLA && ink.y + ink.height > (SMALL_HEIGHT + 4) * UNIT) {
        // Over a tall letter the accent is flatter, to stay clear of the line above.
        place.scale.y = 0.8f * UNIT;
        place.offset.y = ink.y + ink.height - 33 * UNIT;
    }
    trace_design(trace, find_design(trace, accent), &place);
}

bool cy_builtin_glyph(uint32_t character, bool monospace, cy_outline* outline, cy_glyph_metrics* metrics) {
    *metrics = (cy_glyph_metrics){.advance = monospace ? CY_MONOSPACE_ADVANCE : SPACE_WIDTH * UNIT};
    if (character == ' ' || character == NO_BREAK_SPACE) {
        return true;
    }
    uint32_t letter = character;
    uint32_t accent = 0;
    if (letter >= FIRST_ACCENTED && letter <= LAST_ACCENTED &&
        cy_font_letters[letter - FIRST_ACCENTED] != ' ') {
        accent = accent_of(cy_font_accents[letter - FIRST_ACCENTED]);
        letter = (uint32_t)cy_font_letters[letter - FIRST_ACCENTED];
    }
    if (accent && accent < CEDILLA && (letter == 'i' || letter == 'j')) {
        letter = letter == 'i' ? DOTLESS_I : DOTLESS_J;
    }
    tracer trace = {.outline = outline, .monospace = monospace};
    const char* design = find_design(&trace, letter);
    placement place = {{0, 0}, {UNIT, UNIT}};
    outline->radius = PEN_RADIUS * UNIT;
    trace_design(&trace, design ? design : find_design(&trace, CY_REPLACEMENT_CHARACTER), &place);
    space(&trace, letter, metrics);
    if (accent) {
        add_accent(&trace, letter, accent);
    }
    measure_profile(outline, 0, metrics->advance, metrics);
    // The centre lines stand a pen's radius above the baseline, so that the ink stands on it.
    for (size_t i = 0; i < outline->segments.count; i++) {
        outline->segments.items[i].from.y += PEN_RADIUS * UNIT;
        outline->segments.items[i].to.y += PEN_RADIUS * UNIT;
    }
    return design != NULL;
}

// A pair closes up where its nearest strokes are further apart than two stems are, and opens where they
// would touch.
float cy_builtin_kerning(const cy_glyph_metrics* first, const cy_glyph_metrics* second) {
    if (!first->has_profile || !second->has_profile) {
        return 0;
    }
    int gap = EMPTY_BAND;
    for (int band = 0; band < CY_PROFILE_BANDS; band++) {
        for (int other = band > 2 ? band - 2 : 0; other <= band + 2 && other < CY_PROFILE_BANDS; other++) {
            int apart = band > other ? band - other : other - band;
            int room = first->room_right[band] + second->room_left[other] + apart * KERN_BAND_PENALTY;
            gap = room < gap ? room : gap;
        }
    }
    float spare = (float)gap - 2 * (STEM_ROOM + CAPITAL_ROOM);
    float lacking = 3.4f * PEN_RADIUS - (float)gap;
    return (cy_max(lacking, 0) - cy_clamp(spare * KERN_SHARE, 0, KERN_MOST)) * UNIT;
}
