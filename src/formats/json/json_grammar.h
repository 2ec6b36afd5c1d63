// jsmn lets through much that is not JSON, such as `[1 2,]` and `tru`, and cannot say what it disliked.
// This pass accepts exactly RFC 8259, names the fault, and measures the text so that memory is taken once.
#ifndef COYOTE_FORMATS_JSON_JSON_GRAMMAR_H
#define COYOTE_FORMATS_JSON_JSON_GRAMMAR_H

#include <coyote/base.h>

typedef struct cy_json_measure {
    size_t tokens;       // not counting the elements of arrays that hold only numbers
    size_t string_bytes; // enough for every string, each followed by a zero
} cy_json_measure;

cy_result cy_json_check(const char* file, const char* text, cy_json_measure* measure, cy_error* error);

// Reads the escape whose backslash is at `*cursor` and moves past it. 0 if it is not a character.
uint32_t cy_json_escape(const char** cursor);

#endif
