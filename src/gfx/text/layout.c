// Sets characters side by side, and breaks them into lines.
#include <string.h>

#include "base/text.h"
#include "gfx/text/cache.h"

enum {
    TAB_SPACES = 4,
    SOFT_HYPHEN = 0xad,
    ZERO_WIDTH_SPACE = 0x200b,
    IDEOGRAPHIC_SPACE = 0x3000,
};

// Lets text fit a width that was measured from it, in spite of rounding. In ems.
#define WRAP_SLACK 0.001f

static bool is_space(uint32_t character) {
    return character == ' ' || character == '\t' || character == ZERO_WIDTH_SPACE ||
           character == IDEOGRAPHIC_SPACE;
}

static bool is_invisible(uint32_t character) {
    return character == '\n' || character == '\r' || character == SOFT_HYPHEN || character == 0xfeff ||
           (character >= ZERO_WIDTH_SPACE && character <= 0x200f) ||
           (character >= 0xfe00 && character <= 0xfe0f);
}

static bool is_wide(uint32_t character) {
    return (character >= 0x2e80 && character <= 0xa4cf) || (character >= 0xac00 && character <= 0xd7a3) ||
           (character >= 0xf900 && character <= 0xfaff) || (character >= 0xff00 && character <= 0xff60) ||
           (character >= 0x20000 && character <= 0x3fffd);
}

static bool is_among(uint32_t character, const char* list) {
    char bytes[5] = {0};
    cy_utf8_encode(character, bytes);
    return strstr(list, bytes) != NULL;
}

static bool may_break_before(const cy_letter* letters, size_t index) {
    uint32_t before = letters[index - 1].character;
    uint32_t after = letters[index].character;
    if (is_space(before) || is_space(after)) {
        return !is_space(after);
    }
    if (is_wide(before) || is_wide(after)) {
        return !is_among(after, "、。，．！？：；）」』】ー々っゃゅょッャュョ…,.!?)") &&
               !is_among(before, "（「『【(");
    }
    // A hyphen that starts a word is a minus sign or an option's dash.
    return before == '-' && after != '-' && index >= 2 && letters[index - 2].character > '/';
}

static bool add_letter(cy_text_cache* cache, const cy_text_def* def, const cy_face* face,
                       uint32_t character) {
    cy_letter letter = {.character = character};
    if (!is_invisible(character) &&
        !cy_text_glyph(cache, face, is_space(character) ? ' ' : character, def->monospace, &letter.glyph)) {
        return false;
    }
    float natural = letter.glyph.metrics.advance;
    if (natural > 0 && def->monospace) {
        letter.advance = CY_MONOSPACE_ADVANCE * (is_wide(character) ? 2.0f : 1.0f);
    } else if (natural > 0) {
        letter.advance = character == IDEOGRAPHIC_SPACE ? 1 : natural + 1.5f * CY_WEIGHT_STEP * def->weight;
    }
    letter.advance *= character == '\t' ? TAB_SPACES : 1;
    if (cache->letters.count > 0 && natural > 0) {
        const cy_glyph* before = &cache->letters.items[cache->letters.count - 1].glyph;
        letter.kerning = def->tracking + (def->monospace ? 0 : cy_text_kerning(before, &letter.glyph));
    }
    return cy_array_push(cache->allocator, &cache->letters, letter);
}

// Places letters from `first` for as long as they fit, and gives the first one of the next line.
static size_t fill_line(cy_letter* letters, size_t count, size_t first, float limit) {
    size_t last_break = first;
    float pen = 0;
    for (size_t i = first; i < count; i++) {
        cy_letter* letter = &letters[i];
        letter->x = pen + (i > first ? letter->kerning : 0);
        pen = letter->x + letter->advance;
        if (letter->character == '\n') {
            return i + 1;
        }
        if (i == first || limit == 0) {
            continue;
        }
        last_break = may_break_before(letters, i) ? i : last_break;
        if (pen > limit + WRAP_SLACK && letter->advance > 0 && !is_space(letter->character)) {
            return last_break > first ? last_break : i;
        }
    }
    return count;
}

// Spaces at which a line wrapped take no room.
static float line_width(const cy_letter* letters, size_t first, size_t end, bool wrapped) {
    while (end > first && wrapped && is_space(letters[end - 1].character)) {
        end--;
    }
    return end > first ? letters[end - 1].x + letters[end - 1].advance : 0;
}

bool cy_text_layout(cy_text_cache* cache, const cy_text_def* def, const char* text, cy_vec2* size) {
    const cy_face* face = cy_text_face(cache, def->font);
    cache->letters.count = 0;
    for (const char* end = text + strlen(text); text < end;) {
        if (!add_letter(cache, def, face, cy_utf8_next(&text, end))) {
            return false;
        }
    }
    cy_letter* letters = cache->letters.items;
    size_t count = cache->letters.count;
    float share = def->align == CY_ALIGN_RIGHT ? 1 : def->align == CY_ALIGN_CENTER ? 0.5f : 0;
    int line = 0;
    size->x = 0;
    for (size_t first = 0; first < count; line++) {
        size_t end = fill_line(letters, count, first, def->wrap / def->size);
        float width = line_width(letters, first, end, def->wrap > 0);
        size->x = cy_max(size->x, width);
        for (; first < end; first++) {
            cy_letter* letter = &letters[first];
            letter->x += (letter->advance - letter->glyph.metrics.advance) / 2 - width * share;
            letter->line = line;
        }
    }
    line += count == 0 || letters[count - 1].character == '\n';
    size->y = (float)line * def->line_height;
    return true;
}
