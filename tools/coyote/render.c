#include "os/file.h"
#include "tool.h"

static cy_result check_request(const Request* request, const Kind* kind, cy_error* error) {
    if (!kind->render) {
        return cy_fail_at(error, CY_UNSUPPORTED, request->path, 0, 0, "a %s cannot be drawn", kind->name);
    }
    if (is_same_path(request->path, request->options[OPTION_OUTPUT])) {
        return cy_fail(error, CY_USAGE, "-o %s would overwrite the file to draw", request->path);
    }
    for (int option = OPTION_OUTPUT + 1; option < OPTION_COUNT; option++) {
        if (request->options[option] && !(kind->render_options >> option & 1)) {
            return cy_fail(error, CY_USAGE, "%s does not apply to this %s", option_name((Option)option),
                           kind->name);
        }
    }
    return CY_OK;
}

cy_result run_render(const Request* request, cy_error* error) {
    Content content;
    const Kind* kind = NULL;
    cy_bitmap picture = {0};
    cy_bytes png = {0};
    cy_result result = open_content(request, &content, &kind, error);
    result = result ? result : check_request(request, kind, error);
    result = result ? result : kind->render(&content, &picture, error);
    result = result ? result : cy_png_encode(NULL, &picture, &png, error);
    result =
        result ? result : cy_file_write(NULL, request->options[OPTION_OUTPUT], png.data, png.size, error);
    cy_free(NULL, png.data);
    cy_free(NULL, picture.pixels);
    cy_free(NULL, content.bytes.data);
    return result;
}
