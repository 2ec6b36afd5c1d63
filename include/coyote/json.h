// Writing JSON, as a game does for its summary in `--state`, `--trace` and replays.
//
// Each call adds one value. `key` names it inside an object and is NULL inside an array. The writer
// belongs to whoever passed it in, and reports running out of memory itself, so no call here fails.
#ifndef COYOTE_JSON_H
#define COYOTE_JSON_H

#include <coyote/base.h>

CY_BEGIN_API

typedef struct cy_json_writer cy_json_writer;

// Write a bool or a whole number.
void cy_write_bool(cy_json_writer* json, const char* key, bool value);
void cy_write_int(cy_json_writer* json, const char* key, int64_t value);

// Writes the shortest text that reads back as the same float, in any locale. Not finite is written as null.
void cy_write_float(cy_json_writer* json, const char* key, float value);

// Writes a string. Bytes that are not UTF-8 become U+FFFD. NULL is written as null.
void cy_write_string(cy_json_writer* json, const char* key, const char* value);

// Open an object or array, which one cy_write_end closes.
void cy_write_object(cy_json_writer* json, const char* key);
void cy_write_array(cy_json_writer* json, const char* key);
void cy_write_end(cy_json_writer* json);

CY_END_API

#endif
