// Reading JSON. A document is checked whole when it is parsed; values are then small handles into it.
//
// The getters never stop the caller. The first that meets a missing or wrong value records
// "file:line:column: cause" in the document and gives a harmless result, so a reader takes what it needs
// and asks cy_json_result once:
//
//     cy_json frame = cy_json_get(cy_json_root(&document), "frame");
//     int width = (int)cy_json_int(cy_json_get(frame, "w"), 1, CY_MAX_IMAGE_SIDE);
//     bool turned = cy_json_bool_or(cy_json_get(frame, "rotated"), false);
//     return cy_json_result(&document, error);
#ifndef COYOTE_FORMATS_JSON_JSON_H
#define COYOTE_FORMATS_JSON_JSON_H

#include <coyote/base.h>

enum {
    // Keys and values in one file. The numbers in an array do not count.
    CY_MAX_JSON_VALUES = 10000000
};

typedef enum cy_json_kind {
    CY_JSON_MISSING,
    CY_JSON_NULL,
    CY_JSON_BOOL,
    CY_JSON_NUMBER,
    CY_JSON_STRING,
    CY_JSON_ARRAY,
    CY_JSON_OBJECT,
} cy_json_kind;

// A key or a value, in the order of the text. The numbers in an array have none and are read from the text
// when they are walked, which spares the largest map 200 MB.
typedef struct cy_json_token {
    int start, end; // in the text
    int link;       // for a string, its offset in `strings`; else the first token that is not inside it
} cy_json_token;

// Set the first three before cy_json_parse, and leave the rest zero. It must not move while values are used.
typedef struct cy_json_document {
    const cy_allocator* allocator;
    const char* file;  // for messages; not copied
    cy_result invalid; // the code for a missing or wrong value, such as CY_MAP_INVALID; CY_SYNTAX by default
    cy_error error;    // the first failure of a getter
    cy_bytes text;
    char* strings;
    cy_json_token* tokens;
} cy_json_document;

typedef struct cy_json {
    cy_json_kind kind;
    const char* key; // its name in an object; for an element of an array, the array's; else NULL
    cy_json_document* document;
    int start, end;    // in the text; a missing value starts where its parent does
    int token, parent; // private; for a number in an array, `token` is the next one
} cy_json;

// Takes text in any encoding that cy_text_decode does. CY_SYNTAX, CY_LIMIT_EXCEEDED or CY_OUT_OF_MEMORY
// leave nothing to free, though cy_json_free is still safe.
cy_result cy_json_parse(cy_json_document* document, const void* bytes, size_t size, cy_error* error);
void cy_json_free(cy_json_document* document);

// CY_OK, or the first failure recorded since parsing.
cy_result cy_json_result(const cy_json_document* document, cy_error* error);

cy_json cy_json_root(cy_json_document* document);

// A member, in time linear in the object's members; `key` must outlive it. A member of a missing or null
// value is missing. Fails if `object` is something else, or has the key twice.
cy_json cy_json_get(cy_json object, const char* key);

// The elements of an array or members of an object in order, and then a missing value.
cy_json cy_json_first(cy_json container);
cy_json cy_json_next(cy_json value);
size_t cy_json_count(cy_json container);

#define CY_JSON_EACH(name, container) \
    for (cy_json name = cy_json_first(container); (name).kind; (name) = cy_json_next(name))

// Neither missing nor null.
static inline bool cy_json_present(cy_json value) {
    return value.kind > CY_JSON_NULL;
}

// These fail on a missing value or another kind, and then give `low`, 0, false, "" or a missing value.
// A whole number may be written as 3.0 or 3e0. Strings last as long as the document.
int64_t cy_json_int(cy_json value, int64_t low, int64_t high);
double cy_json_number(cy_json value);
bool cy_json_bool(cy_json value);
const char* cy_json_string(cy_json value);
cy_json cy_json_array(cy_json value);
cy_json cy_json_object(cy_json value);

// The same, except that a missing or null value gives `fallback`.
int64_t cy_json_int_or(cy_json value, int64_t low, int64_t high, int64_t fallback);
double cy_json_number_or(cy_json value, double fallback);
bool cy_json_bool_or(cy_json value, bool fallback);
const char* cy_json_string_or(cy_json value, const char* fallback);

// The value as it is written, not followed by a zero. Empty for a missing one.
const char* cy_json_raw(cy_json value, size_t* length);

// Records a failure at the value, unless there is one already, and returns the first failure's code.
// cy_json_fail uses the document's `invalid`.
cy_result cy_json_fail(cy_json value, const char* format, ...) CY_PRINTF_(2, 3);
cy_result cy_json_fail_as(cy_json value, cy_result code, const char* format, ...) CY_PRINTF_(3, 4);

#endif
