// The TrueType reader: its check of the tables, and then glyphs and kerning from what that lets through.
#include "gfx/text/glyph.h"
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const uint32_t characters[] = {'A', 'V', 'o', '.', 0x226, 0xffff, 0x1f600};
    void* face = NULL;
    cy_error error = {0};
    cy_result result = cy_truetype.open(NULL, "fuzz.ttf", data, size, &face, &error);
    fuzz_check_result(result, &error);
    int previous = 0;
    for (size_t i = 0; !result && i < CY_COUNT(characters); i++) {
        cy_outline outline = {0};
        cy_glyph_metrics metrics;
        if (cy_truetype.glyph(face, characters[i], &outline, &metrics)) {
            fuzz_require(isfinite(metrics.advance + cy_truetype.kerning(face, previous, metrics.index)));
            fuzz_require(isfinite(cy_outline_bounds(&outline).width));
            previous = metrics.index;
        }
        cy_array_free(NULL, &outline.segments);
    }
    cy_free(NULL, face);
    return 0;
}
