// Turns text into letters, each with its glyph, its width and the look that the tags of rich text give it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "gfx/internal.h"
#include "gfx/text/cache.h"

enum {
    TAB_SPACES = 4,
    NO_BREAK_SPACE = 0xa0,
    ZERO_WIDTH_SPACE = 0x200b,
    IDEOGRAPHIC_SPACE = 0x3000,
    MOST_OPEN_TAGS = 16,
    TAG_BYTES = 128,
};

typedef struct open_tag {
    char name[8];
    cy_look look;
} open_tag;

typedef struct speller {
    cy_text_cache* cache;
    const cy_text_def* def;
    const cy_face* face;
    open_tag open[1 + MOST_OPEN_TAGS]; // the first is the text's own look
    int depth;
} speller;

bool cy_is_text_space(uint32_t character) {
    return character == ' ' || character == '\t' || character == ZERO_WIDTH_SPACE ||
           character == IDEOGRAPHIC_SPACE;
}

bool cy_is_newline(uint32_t character) {
    return (character >= '\n' && character <= '\f') || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

static bool is_invisible(uint32_t character) {
    return cy_is_newline(character) || character == '\r' || character == CY_SOFT_HYPHEN ||
           character == 0xfeff || character == 0x2060 ||
           (character >= ZERO_WIDTH_SPACE && character <= 0x200f) ||
           (character >= 0xfe00 && character <= 0xfe0f);
}

static bool is_wide(uint32_t character) {
    return (character >= 0x2e80 && character <= 0xa4cf) || (character >= 0xac00 && character <= 0xd7a3) ||
           (character >= 0xf900 && character <= 0xfaff) || (character >= 0xff00 && character <= 0xff60) ||
           (character >= 0x20000 && character <= 0x3fffd);
}

static bool add_letter(const speller* spell, uint32_t character) {
    cy_text_cache* cache = spell->cache;
    const cy_text_def* def = spell->def;
    cy_letter letter = {.character = character, .look = spell->open[spell->depth].look};
    uint32_t drawn = cy_is_text_space(character) ? ' ' : character == 0x202f ? NO_BREAK_SPACE : character;
    if (!is_invisible(character) &&
        !cy_text_glyph(cache, spell->face, drawn, def->monospace, &letter.glyph)) {
        return false;
    }
    float natural = letter.glyph.metrics.advance;
    if (natural > 0 && def->monospace) {
        letter.advance = CY_MONOSPACE_ADVANCE * (is_wide(character) ? 2.0f : 1.0f);
    } else if (natural > 0 && cy_glyph_font(&letter.glyph)) {
        letter.advance = natural + (letter.look.is_bold ? 1 / (float)cy_glyph_font(&letter.glyph)->size : 0);
    } else if (natural > 0) {
        letter.advance = character == IDEOGRAPHIC_SPACE
                             ? 1
                             : natural + 1.5f * CY_WEIGHT_STEP * (def->weight + letter.look.is_bold);
    }
    letter.advance *= character == '\t' ? TAB_SPACES : 1;
    if (cache->letters.count > 0 && natural > 0) {
        const cy_glyph* before = &cache->letters.items[cache->letters.count - 1].glyph;
        letter.kerning = def->tracking + (def->monospace ? 0 : cy_text_kerning(before, &letter.glyph));
    }
    return cy_array_push(cache->allocator, &cache->letters, letter);
}

// As high as the text or, in a font of pictures, pixel for pixel with that.
static bool add_icon(const speller* spell, const char* sheet, const char* name) {
    cy_canvas* canvas = spell->cache->canvas;
    const cy_catalog* catalog = canvas->setup.world ? cy_world_catalog(canvas->setup.world) : NULL;
    const cy_sheet* found = catalog ? cy_sheet_find(catalog, cy_id_of(sheet)) : NULL;
    int64_t index = found && name ? cy_sheet_index(found, name, strlen(name)) : 0;
    if (!found || (index < 0 && !(cy_parse_int(name, strlen(name), &index) && index >= 0 &&
                                  index < CY_MAX_SHEET_FRAMES))) {
        cy_report_once(canvas, sheet, CY_SPRITE_FRAME_BOUNDS,
                       "there is no icon \"%s:%s\"; name a sheet and one of its frames", sheet,
                       name ? name : "");
        return add_letter(spell, CY_REPLACEMENT_CHARACTER);
    }
    cy_letter letter = {CY_ICON_CHARACTER, .look = spell->open[spell->depth].look,
                        .icon = {found->id, (int)index}};
    cy_vec2 size = cy_canvas_frame_size(canvas, letter.icon);
    size = size.y > 0 ? size : cy_frame_size(catalog, letter.icon);
    float em = spell->face && spell->face->pictures ? (float)spell->face->pictures->font.size : size.y;
    letter.advance = letter.glyph.metrics.advance = size.y > 0 ? size.x / em : 1;
    return cy_array_push(spell->cache->allocator, &spell->cache->letters, letter);
}

// What drives an action on the device in use, on a cap.
static bool add_key(speller* spell, const char* action, const char* player) {
    cy_canvas* canvas = spell->cache->canvas;
    cy_prompt prompt = {0};
    if (canvas->def.prompt) {
        int usual = canvas->reader ? *canvas->reader : -1;
        prompt =
            canvas->def.prompt(canvas->def.owner, player ? (int)strtol(player, NULL, 10) : usual, action);
    }
    cy_look* look = &spell->open[spell->depth].look;
    look->cap = prompt.is_round ? CY_ROUND_CAP : CY_KEY_CAP;
    bool is_whole = add_letter(spell, NO_BREAK_SPACE);
    const char* label = prompt.text[0] ? prompt.text : action;
    for (const char* end = label + strlen(label); label < end && is_whole;) {
        is_whole = add_letter(spell, cy_utf8_next(&label, end));
    }
    is_whole = is_whole && add_letter(spell, NO_BREAK_SPACE);
    look->cap = CY_NO_CAP;
    return is_whole;
}

// 0 for what is no colour.
static cy_color color_named(const char* text) {
    static const struct {
        const char* name;
        uint32_t rgb;
    } colors[] = {{"red", 0xff6b60},  {"orange", 0xffa24d}, {"yellow", 0xffdf6b}, {"green", 0x86e07a},
                  {"blue", 0x7ab8ff}, {"purple", 0xc99bff}, {"white", 0xffffff},  {"grey", 0xa5a9b5},
                  {"gray", 0xa5a9b5}, {"black", 0}};
    for (size_t i = 0; i < CY_COUNT(colors); i++) {
        if (strcmp(text, colors[i].name) == 0) {
            return CY_RGB(colors[i].rgb);
        }
    }
    size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[digits + 1]) {
        return 0;
    }
    cy_color value = (cy_color)strtoul(text + 1, NULL, 16);
    return digits == 6 ? CY_RGB(value) : cy_color_alpha(value | 0xff, (float)(value & 0xff) / 255);
}

// An empty name closes them all.
static bool close_tag(speller* spell, const char* name) {
    int depth = spell->depth;
    while (depth > 0 && (!*name || strcmp(spell->open[depth].name, name) != 0)) {
        depth--;
    }
    spell->depth = depth > 0 ? depth - 1 : *name ? spell->depth : 0;
    return depth > 0 || !*name;
}

static bool open_look(speller* spell, const char* name, const char* value) {
    cy_look look = spell->open[spell->depth].look;
    if (strcmp(name, "color") == 0 && value && color_named(value)) {
        look.color = cy_color_alpha(color_named(value), (float)(spell->def->color & 0xff) / 255);
    } else if (strcmp(name, "b") == 0) {
        look.is_bold = true;
    } else if (strcmp(name, "wave") == 0) {
        look.waves = true;
    } else if (strcmp(name, "shake") == 0) {
        look.shakes = true;
    } else {
        return false;
    }
    if (spell->depth == MOST_OPEN_TAGS) {
        return false;
    }
    open_tag* tag = &spell->open[++spell->depth];
    tag->look = look;
    memcpy(tag->name, name, strlen(name) + 1);
    return true;
}

static char* cut_at(char* text, char mark) {
    char* found = text ? strchr(text, mark) : NULL;
    if (found) {
        *found++ = 0;
    }
    return found;
}

// Gives how many bytes of a tag it took: 0 for what is none, which is then shown as it is.
static size_t read_tag(speller* spell, const char* text, bool* is_whole) {
    char name[TAG_BYTES] = "";
    size_t length = 0;
    while (length + 1 < sizeof name && text[length + 1] && text[length + 1] != ']') {
        name[length] = text[length + 1];
        length++;
    }
    if (text[length + 1] != ']') {
        return 0;
    }
    // Yarn ends a tag that stands alone with a slash.
    for (size_t end = length; end > 1 && strchr(" /", name[end - 1]);) {
        name[--end] = 0;
    }
    char *value = cut_at(name, '='), *second = cut_at(value, ':');
    if (value && strcmp(name, "icon") == 0) {
        *is_whole = add_icon(spell, value, second);
    } else if (value && strcmp(name, "key") == 0) {
        *is_whole = add_key(spell, value, second);
    } else if (!(*name == '/' ? close_tag(spell, name + 1) : open_look(spell, name, value))) {
        return 0;
    }
    return length + 2;
}

bool cy_text_spell(cy_text_cache* cache, const cy_text_def* def, const cy_face* face, const char* text) {
    speller spell = {cache, def, face};
    spell.open[0].look.color = def->color;
    cache->letters.count = 0;
    bool is_whole = true;
    for (const char* end = text + strlen(text); text < end && is_whole;) {
        size_t taken = def->rich && *text == '[' ? read_tag(&spell, text, &is_whole) : 0;
        text += taken;
        if (!taken) {
            text += def->rich && *text == '\\' && text[1] && strchr("[]\\", text[1]);
            is_whole = add_letter(&spell, cy_utf8_next(&text, end));
        }
    }
    return is_whole;
}
