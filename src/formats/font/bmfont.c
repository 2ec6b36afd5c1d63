// AngelCode's BMFont, as text, XML or version 3 of its binary form. The first two have the same tags and
// attributes.
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/path.h"
#include "base/text.h"
#include "formats/bytes.h"
#include "formats/font/font.h"
#include "formats/sniff.h"
#include "formats/xml/xml.h"

enum {
    MOST_WORDS = 64, // names and values on a line
    LAST_CHARACTER = 0x10ffff,
    PACKED_BITS = 0x81, // the specification counts bits from one end, and the program from the other
};

typedef struct reading {
    cy_files files;
    const char* file;
    cy_picture_font* font;
    cy_xml element; // or else a line, in words
    const char* words[MOST_WORDS];
    int word_count, line;
    cy_error error;
} reading;

static void refuse(reading* from, cy_result code, const char* name, const char* cause) {
    if (from->error.code) {
        return;
    }
    if (from->element.name) {
        cy_xml_fail_as(from->element, NULL, code, "%s%s", name, cause);
        cy_xml_result(from->element.document, &from->error);
    } else {
        cy_fail_at(&from->error, code, from->file, from->line, from->line > 0, "%s%s", name, cause);
    }
}

static void keep(reading* from, bool had_memory) {
    if (!had_memory) {
        refuse(from, CY_OUT_OF_MEMORY, "", "no memory for the font");
    }
}

static const char* text_of(const reading* from, const char* name) {
    for (int i = 1; i + 1 < from->word_count; i += 2) {
        if (strcmp(from->words[i], name) == 0) {
            return from->words[i + 1];
        }
    }
    return from->element.name ? cy_xml_string_or(from->element, name, NULL) : NULL;
}

// Some tools write fractions.
static int number_of(reading* from, const char* name, bool is_needed) {
    const char* text = text_of(from, name);
    double number = 0;
    if ((text || is_needed) &&
        (!text || !cy_parse_number(text, strlen(text), &number) || fabs(number) > LAST_CHARACTER)) {
        refuse(from, CY_FONT_INVALID, name, text ? " must be a number" : " is missing");
        return 0;
    }
    return (int)floor(number + 0.5);
}

static void add_page(reading* from, int number, const char* name) {
    cy_picture_font* font = from->font;
    if (!name || number != (int)font->pages.count || number == CY_MAX_FONT_PAGES) {
        refuse(from, CY_FONT_INVALID, "", "pages need a file each, and ids that count from 0 to at most 255");
        return;
    }
    cy_font_page page = {
        cy_path_beside(font->allocator, from->file, cy_path_is_absolute(name) ? cy_path_name(name) : name)};
    cy_bytes bytes = {0};
    cy_error error;
    if (page.path &&
        (from->files.read(from->files.user, page.path, font->allocator, &bytes, &error) ||
         cy_image_decode(font->allocator, page.path, bytes.data, bytes.size, &page.bitmap, &error))) {
        refuse(from, error.code, "", error.message);
    }
    cy_free(font->allocator, bytes.data);
    if (!page.path || !cy_array_push(font->allocator, &font->pages, page)) {
        cy_free(font->allocator, page.path);
        cy_free(font->allocator, page.bitmap.pixels);
        keep(from, false);
    }
}

static void set_lines(reading* from, int line_height, int base, bool is_packed) {
    from->font->line_height = line_height;
    from->font->base = base;
    if (is_packed) {
        refuse(from, CY_UNSUPPORTED, "",
               "its characters are packed into separate channels; export it without that");
    }
}

static void add_pair(reading* from, uint32_t first, uint32_t second, int amount) {
    keep(from, cy_array_push(from->font->allocator, &from->font->pairs,
                             (cy_kerning_pair){(uint64_t)first << 32 | second, amount}));
}

static void read_glyph(reading* from) {
    static const char* const names[] = {"id",     "page",    "x",       "y",       "width",
                                        "height", "xoffset", "yoffset", "xadvance"};
    int values[CY_COUNT(names)];
    for (size_t i = 0; i < CY_COUNT(names); i++) {
        values[i] = number_of(from, names[i], i != 1);
    }
    cy_picture_glyph glyph = {(uint32_t)values[0], values[1], {values[2], values[3], values[4], values[5]},
                              values[6],           values[7], values[8]};
    keep(from, cy_array_push(from->font->allocator, &from->font->glyphs, glyph));
}

static void read_tag(reading* from, const char* tag) {
    if (strcmp(tag, "info") == 0) {
        from->font->size = abs(number_of(from, "size", false));
    } else if (strcmp(tag, "common") == 0) {
        int line_height = number_of(from, "lineHeight", true), base = number_of(from, "base", true);
        set_lines(from, line_height, base, number_of(from, "packed", false));
    } else if (strcmp(tag, "page") == 0) {
        add_page(from, number_of(from, "id", true), text_of(from, "file"));
    } else if (strcmp(tag, "char") == 0) {
        read_glyph(from);
    } else if (strcmp(tag, "kerning") == 0) {
        int first = number_of(from, "first", true), second = number_of(from, "second", true);
        add_pair(from, (uint32_t)first, (uint32_t)second, number_of(from, "amount", true));
    } else if (strcmp(tag, "distanceField") == 0) {
        refuse(from, CY_UNSUPPORTED, "",
               "this is a distance-field font; export plain pictures, or use its .ttf");
    }
}

// A value in quotes ends at a quote before a space, since the letter " is written as """.
static void split_line(reading* from, char* line) {
    from->word_count = 0;
    for (line += strspn(line, " \t"); *line && from->word_count < MOST_WORDS; line += strspn(line, " \t")) {
        bool is_value = from->word_count && from->word_count % 2 == 0, is_quoted = is_value && *line == '"';
        from->words[from->word_count++] = line += is_quoted;
        line += is_quoted ? 0 : strcspn(line, is_value ? " \t" : " \t=");
        while (is_quoted && *line && !(*line == '"' && strchr(" \t", line[1]))) {
            line++;
        }
        if (*line) {
            *line++ = 0;
        }
    }
}

static void read_text(reading* from, cy_bytes bytes) {
    cy_bytes text = {0};
    cy_text_decode(from->font->allocator, from->file, bytes.data, bytes.size, &text, &from->error);
    for (char *line = (char*)text.data, *next; line && !from->error.code; line = next) {
        next = strchr(line, '\n');
        if (next) {
            *next++ = 0;
        }
        from->line++;
        split_line(from, line);
        read_tag(from, from->word_count ? from->words[0] : "");
    }
    cy_free(from->font->allocator, text.data);
}

static void read_elements(reading* from, cy_xml parent) {
    for (cy_xml element = cy_xml_child(parent, NULL); element.name && !from->error.code;
         element = cy_xml_next(element, NULL)) {
        from->element = element;
        read_tag(from, element.name);
        read_elements(from, element);
    }
}

static void read_record(reading* from, cy_byte_reader* block, int type) {
    if (type == 3) {
        const char* name = (const char*)block->file + block->at;
        const char* end = memchr(name, 0, cy_bytes_left(block));
        if (cy_read_bytes(block, end ? (uint64_t)(end - name) + 1 : UINT64_MAX)) {
            add_page(from, (int)from->font->pages.count, name);
        }
        return;
    }
    uint32_t character = cy_read_unsigned(block, 4);
    if (type == 5) {
        uint32_t second = cy_read_unsigned(block, 4);
        add_pair(from, character, second, cy_read_signed(block, 2));
        return;
    }
    int values[7];
    for (int i = 0; i < 7; i++) {
        values[i] = cy_read_signed(block, 2);
    }
    cy_picture_glyph glyph = {character,
                              cy_read_word(block) & 0xff,
                              {values[0], values[1], values[2], values[3]},
                              values[4],
                              values[5],
                              values[6]};
    keep(from, cy_array_push(from->font->allocator, &from->font->glyphs, glyph));
}

// Its blocks are numbered: info, common, pages, characters and kerning.
static void read_binary(reading* from, cy_bytes bytes) {
    cy_byte_reader whole = {bytes.data, 3, bytes.size};
    if (cy_read_byte(&whole) != 3) {
        refuse(from, CY_UNSUPPORTED, "",
               "this binary BMFont is not of version 3, and so too old; export it again");
    }
    while (cy_bytes_left(&whole) && !from->error.code) {
        int type = cy_read_byte(&whole);
        cy_byte_reader block = cy_read_part(&whole, cy_read_unsigned(&whole, 4));
        if (type == 1) {
            from->font->size = abs(cy_read_signed(&block, 2));
        } else if (type == 2) {
            int line_height = cy_read_word(&block), base = cy_read_word(&block);
            cy_read_bytes(&block, 6);
            set_lines(from, line_height, base, cy_read_byte(&block) & PACKED_BITS);
        }
        while (type >= 3 && type <= 5 && cy_bytes_left(&block) && !from->error.code) {
            read_record(from, &block, type);
        }
        if (block.is_short && !from->error.code) {
            cy_fail_at(&from->error, CY_FONT_INVALID, from->file, 0, 0, "byte %lu: the font is cut short",
                       (unsigned long)block.at);
        }
    }
}

static bool is_binary(const void* bytes, size_t size) {
    return size >= 4 && memcmp(bytes, "BMF", 3) == 0;
}

bool cy_is_bmfont(const void* bytes, size_t size) {
    char start[1024] = "";
    // Leaving zeros out makes UTF-16 look the same.
    for (size_t i = 0, length = 0; i < size && length + 1 < sizeof start; i++) {
        start[length] = ((const char*)bytes)[i];
        length += start[length] != 0;
    }
    return is_binary(bytes, size) || strstr(start, "lineHeight=");
}

cy_result cy_bmfont_read(cy_files files, const char* file, cy_bytes bytes, cy_picture_font* font,
                         cy_error* error) {
    reading from = {files, file, font};
    cy_xml_document xml = {font->allocator, file, CY_FONT_INVALID};
    font->format = "BMFont";
    if (!cy_is_bmfont(bytes.data, bytes.size)) {
        refuse(&from, CY_FONT_INVALID, "", "this is not a BMFont's text, XML or binary file");
    } else if (is_binary(bytes.data, bytes.size)) {
        read_binary(&from, bytes);
    } else if (cy_first_mark(bytes.data, bytes.size) != '<') {
        read_text(&from, bytes);
    } else if (!cy_xml_parse(&xml, bytes.data, bytes.size, &from.error)) {
        read_elements(&from, cy_xml_root(&xml));
    }
    cy_xml_free(&xml);
    return from.error.code ? cy_fail(error, from.error.code, "%s", from.error.message)
                           : cy_picture_font_finish(font, file, error);
}
