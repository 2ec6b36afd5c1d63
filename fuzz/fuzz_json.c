// The JSON reader. What it accepts is written out again, which must be accepted too and stay the same.
#include <string.h>

#include "base/json_writer.h"
#include "formats/json/json.h"
#include "support.h"

static void copy_value(cy_json_writer* out, const char* key, cy_json value) {
    if (value.kind == CY_JSON_STRING) {
        cy_write_string(out, key, cy_json_string(value));
    } else if (value.kind == CY_JSON_ARRAY || value.kind == CY_JSON_OBJECT) {
        bool is_object = value.kind == CY_JSON_OBJECT;
        (is_object ? cy_write_object : cy_write_array)(out, key);
        CY_JSON_EACH(item, value) {
            copy_value(out, is_object ? item.key : NULL, item);
        }
        cy_write_end(out);
        cy_json_get(value, "a");
    } else {
        size_t length;
        const char* text = cy_json_raw(value, &length);
        cy_write_raw(out, key, text, length);
        cy_json_int(value, INT64_MIN, INT64_MAX);
    }
}

static bool rewrite(const void* data, size_t size, cy_json_writer* out) {
    cy_json_document document = {.file = "fuzz.json"};
    cy_error error = {0};
    cy_result result = cy_json_parse(&document, data, size, &error);
    fuzz_check_result(result, &error);
    if (!result) {
        copy_value(out, NULL, cy_json_root(&document));
    }
    cy_json_free(&document);
    return !result;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    cy_json_writer first = {0};
    cy_json_writer second = {0};
    if (rewrite(data, size, &first)) {
        fuzz_require(rewrite(first.out.text, first.out.length, &second));
        fuzz_require(strcmp(first.out.text, second.out.text) == 0);
    }
    cy_string_free(&first.out);
    cy_string_free(&second.out);
    return 0;
}
