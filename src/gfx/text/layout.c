// Sets letters side by side, and breaks them into lines.
#include "gfx/text/breaks.h"
#include "gfx/text/cache.h"

// Lets text fit a width that was measured from it, in spite of rounding. In ems.
#define WRAP_SLACK 0.001f

static void find_breaks(cy_letter* letters, size_t count) {
    cy_breaker breaker = {0};
    for (size_t i = 0; i < count; i++) {
        // An icon is held to its neighbours as a letter is.
        uint32_t character = letters[i].character == CY_ICON_CHARACTER ? 'x' : letters[i].character;
        bool may_break =
            cy_may_break_before(&breaker, character, i + 1 < count ? letters[i + 1].character : 0);
        // Hyphens that start a word are a minus sign or an option's dashes, as Unicode has it since
        // version 16.
        size_t start = i;
        while (start > 0 && i - start < 2 && letters[start - 1].character == '-') {
            start--;
        }
        bool is_in_sign = start < i && (start == 0 || cy_is_text_space(letters[start - 1].character));
        letters[i].may_start_line =
            may_break && !is_in_sign && !(letters[i].look.cap && letters[i - 1].look.cap);
    }
}

// Places letters from `first` for as long as they fit, and gives the first one of the next line. `hyphen` is
// the width that a soft one takes at the end.
static size_t fill_line(cy_letter* letters, size_t count, size_t first, float limit, float hyphen) {
    size_t last_break = first;
    float pen = 0;
    for (size_t i = first; i < count; i++) {
        cy_letter* letter = &letters[i];
        bool has_room =
            i == first || letters[i - 1].character != CY_SOFT_HYPHEN || pen + hyphen <= limit + WRAP_SLACK;
        letter->x = pen + (i > first ? letter->kerning : 0);
        pen = letter->x + letter->advance;
        if (cy_is_newline(letter->character)) {
            return i + 1;
        }
        if (i == first || limit == 0) {
            continue;
        }
        last_break = letter->may_start_line && has_room ? i : last_break;
        if (pen > limit + WRAP_SLACK && letter->advance > 0 && !cy_is_text_space(letter->character)) {
            return last_break > first ? last_break : i;
        }
    }
    return count;
}

// Spaces at which a line wrapped take no room.
static float line_width(const cy_letter* letters, size_t first, size_t end, bool wrapped) {
    while (end > first && wrapped && cy_is_text_space(letters[end - 1].character)) {
        end--;
    }
    return end > first ? letters[end - 1].x + letters[end - 1].advance : 0;
}

bool cy_text_layout(cy_text_cache* cache, const cy_text_def* def, const cy_face* face, const char* text,
                    cy_vec2* size) {
    cy_glyph hyphen = {0};
    if (!cy_text_spell(cache, def, face, text) ||
        (def->wrap > 0 && !cy_text_glyph(cache, face, '-', def->monospace, &hyphen))) {
        return false;
    }
    cy_letter* letters = cache->letters.items;
    size_t count = cache->letters.count;
    if (def->wrap > 0) {
        find_breaks(letters, count);
    }
    float share = def->align == CY_ALIGN_RIGHT ? 1 : def->align == CY_ALIGN_CENTER ? 0.5f : 0;
    float em = face && face->pictures ? (float)face->pictures->font.size : 0;
    int line = 0;
    size->x = 0;
    for (size_t first = 0; first < count; line++) {
        size_t end = fill_line(letters, count, first, def->wrap / def->size, hyphen.metrics.advance);
        if (end < count && letters[end - 1].character == CY_SOFT_HYPHEN) {
            letters[end - 1].glyph = hyphen;
            letters[end - 1].advance = hyphen.metrics.advance;
        }
        float width = line_width(letters, first, end, def->wrap > 0);
        size->x = cy_max(size->x, width);
        // A font of pictures keeps to its own pixels.
        float shift = em > 0 ? floorf(width * share * em + WRAP_SLACK) / em : width * share;
        for (; first < end; first++) {
            cy_letter* letter = &letters[first];
            bool is_centered = def->monospace || !cy_glyph_font(&letter->glyph);
            letter->x += (is_centered ? (letter->advance - letter->glyph.metrics.advance) / 2 : 0) - shift;
            letter->line = line;
        }
    }
    line += count == 0 || cy_is_newline(letters[count - 1].character);
    size->y = (float)line * def->line_height;
    return true;
}
