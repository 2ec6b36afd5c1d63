// Fonts from Debian's fonts-dotgothic16 and fonts-dejavu-core.
#ifndef COYOTE_TESTS_TEXT_FONTS_H
#define COYOTE_TESTS_TEXT_FONTS_H

#include "os/file.h"
#include "support/check.h"

#define JAPANESE_FONT "/usr/share/fonts/truetype/dotgothic16/DotGothic16-Regular.ttf"
#define LATIN_FONT "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf"

// The caller frees the bytes. Skips the test if the font is not installed.
static inline cy_bytes read_font(const char* path) {
    cy_bytes bytes = {0};
    if (cy_file_read(NULL, path, &bytes, NULL) == CY_FILE_MISSING) {
        skip();
    }
    assert_non_null(bytes.data);
    return bytes;
}

#endif
