// BMFont's three forms, over one small page.
#include "formats/font/font.h"
#include "support.h"

static cy_result read_page(void* user, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                           cy_error* error) {
    static const char white_dot[] = "GIF89a\1\0\1\0\x80\0\0\xff\xff\xff\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;";
    (void)user;
    return fuzz_copy((const uint8_t*)white_dot, sizeof white_dot - 1, path, allocator, bytes, error);
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    cy_picture_font font = {0};
    cy_error error = {0};
    cy_result result =
        cy_bmfont_read((cy_files){read_page}, "fuzz.fnt", (cy_bytes){(uint8_t*)data, size}, &font, &error);
    fuzz_check_result(result, &error);
    const cy_picture_glyph* glyph = result ? NULL : cy_picture_font_glyph(&font, 'A');
    fuzz_require(!glyph || !glyph->area.width || !glyph->area.height ||
                 (glyph->area.x + glyph->area.width <= 1 && (size_t)glyph->page < font.pages.count));
    cy_picture_font_free(&font);
    return 0;
}
