#include "formats/font/font.h"
#include "os/file.h"
#include "tool.h"

static bool recognize(const Content* content, const Outline* outline) {
    (void)outline;
    return cy_is_bmfont(content->bytes.data, content->bytes.size);
}

static cy_result inspect(const Content* content, cy_json_writer* json, cy_error* error) {
    cy_picture_font font = {0};
    cy_result result = cy_bmfont_read(cy_folder_files(NULL), content->path, content->bytes, &font, error);
    if (!result) {
        cy_write_string(json, "format", font.format);
        cy_write_int(json, "size", font.size);
        cy_write_int(json, "line_height", font.line_height);
        cy_write_int(json, "base", font.base);
        cy_write_int(json, "pages", (int64_t)font.pages.count);
        cy_write_int(json, "glyphs", (int64_t)font.glyphs.count);
        cy_write_int(json, "kerning_pairs", (int64_t)font.pairs.count);
    }
    cy_picture_font_free(&font);
    return result;
}

const Kind font_kind = {"font", recognize, inspect};
