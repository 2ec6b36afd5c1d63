// What several subcommands need.
#include <string.h>

#include "base/path.h"
#include "os/file.h"
#include "tool.h"

cy_result out_of_memory(cy_error* error) {
    cy_fail(error, CY_OUT_OF_MEMORY, "there is not enough memory");
    return CY_OUT_OF_MEMORY;
}

cy_string absolute_path(const char* path) {
    cy_string absolute = {0};
    if (!cy_path_is_absolute(path) && cy_path_known(CY_PATH_CURRENT_FOLDER, &absolute)) {
        cy_string_add(&absolute, "/");
    }
    cy_string_add(&absolute, path);
    if (absolute.text) {
        cy_path_clean(absolute.text);
        absolute.length = strlen(absolute.text);
    }
    return absolute;
}

bool is_same_path(const char* first, const char* second) {
    cy_string a = absolute_path(first);
    cy_string b = absolute_path(second);
    bool same = a.text && b.text && strcmp(a.text, b.text) == 0;
    cy_string_free(&a);
    cy_string_free(&b);
    return same;
}

cy_result load_image(const Request* request, const cy_sheet_page* page, cy_bitmap* bitmap, cy_error* error) {
    const char* path = page->path;
    if (page->pixels) {
        cy_result result = cy_bitmap_create(NULL, path, page->width, page->height, bitmap, error);
        if (!result) {
            memcpy(bitmap->pixels, page->pixels, (size_t)page->width * (size_t)page->height * 4);
        }
        return result;
    }
    cy_bytes bytes = {0};
    *bitmap = (cy_bitmap){0};
    cy_result result = cy_file_read(NULL, path, &bytes, error);
    const char* output = request->options[OPTION_OUTPUT];
    if (!result && output && is_same_path(path, output)) {
        result = cy_fail(error, CY_USAGE, "-o %s would overwrite an image that it is made from", output);
    }
    if (!result) {
        result = page->treatment.all_frames
                     ? cy_animated_decode(NULL, path, bytes.data, bytes.size, true, bitmap, error)
                     : cy_image_decode(NULL, path, bytes.data, bytes.size, bitmap, error);
    }
    if (!result) {
        cy_bitmap_treat(bitmap, &page->treatment);
    }
    cy_free(NULL, bytes.data);
    return result;
}

void add_printable(cy_string* out, const char* text) {
    for (; *text; text++) {
        cy_string_append(out, (uint8_t)*text < ' ' || *text == 0x7f ? "?" : text, 1);
    }
}
