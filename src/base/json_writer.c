#include "base/json_writer.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"

static void add_quoted(cy_string* out, const char* text) {
    const char* end = text + strlen(text);
    cy_string_add(out, "\"");
    while (text < end) {
        uint32_t character = cy_utf8_next(&text, end);
        if (character == '"' || character == '\\') {
            cy_string_format(out, "\\%c", (char)character);
        } else if (character == '\n') {
            cy_string_add(out, "\\n");
        } else if (character < ' ') {
            cy_string_format(out, "\\u%04x", (unsigned)character);
        } else {
            char bytes[4];
            cy_string_append(out, bytes, cy_utf8_encode(character, bytes));
        }
    }
    cy_string_add(out, "\"");
}

static bool is_broken(const cy_json_writer* json) {
    return json->depth > 0 && json->depth <= json->broken_depth;
}

static void begin_value(cy_json_writer* json, const char* key) {
    if (json->has_member && json->depth > 0) {
        cy_string_add(&json->out, ",");
    }
    json->has_member = true;
    if (is_broken(json)) {
        cy_string_format(&json->out, "\n%*s", 2 * json->depth, "");
    }
    if (json->depth > 0 && json->closers[json->depth - 1] == '}') {
        add_quoted(&json->out, key ? key : "");
        cy_string_add(&json->out, is_broken(json) ? ": " : ":");
    }
}

void cy_write_raw(cy_json_writer* json, const char* key, const char* text, size_t length) {
    begin_value(json, key);
    cy_string_append(&json->out, text, length);
}

static void write_text(cy_json_writer* json, const char* key, const char* text) {
    cy_write_raw(json, key, text, strlen(text));
}

void cy_write_bool(cy_json_writer* json, const char* key, bool value) {
    write_text(json, key, value ? "true" : "false");
}

void cy_write_int(cy_json_writer* json, const char* key, int64_t value) {
    char text[CY_NUMBER_TEXT_BYTES];
    snprintf(text, sizeof text, "%lld", (long long)value);
    write_text(json, key, text);
}

void cy_write_hash(cy_json_writer* json, const char* key, uint64_t hash) {
    char text[CY_NUMBER_TEXT_BYTES];
    snprintf(text, sizeof text, "\"%016llx\"", (unsigned long long)hash);
    write_text(json, key, text);
}

void cy_write_float(cy_json_writer* json, const char* key, float value) {
    char text[CY_NUMBER_TEXT_BYTES];
    write_text(json, key, isfinite(value) ? cy_format_float(value, text) : "null");
}

void cy_write_double(cy_json_writer* json, const char* key, double value) {
    char text[CY_NUMBER_TEXT_BYTES];
    write_text(json, key, isfinite(value) ? cy_format_double(value, text) : "null");
}

void cy_write_string(cy_json_writer* json, const char* key, const char* value) {
    if (!value) {
        write_text(json, key, "null");
        return;
    }
    begin_value(json, key);
    add_quoted(&json->out, value);
}

static void open_container(cy_json_writer* json, const char* key, const char brackets[2]) {
    if (json->depth == CY_MAX_NESTING) {
        json->out.failed = true;
        return;
    }
    cy_write_raw(json, key, brackets, 1);
    json->closers[json->depth++] = brackets[1];
    json->has_member = false;
}

void cy_write_object(cy_json_writer* json, const char* key) {
    open_container(json, key, "{}");
}

void cy_write_array(cy_json_writer* json, const char* key) {
    open_container(json, key, "[]");
}

void cy_write_end(cy_json_writer* json) {
    if (json->depth == 0) {
        return;
    }
    if (json->has_member && is_broken(json)) {
        cy_string_format(&json->out, "\n%*s", 2 * (json->depth - 1), "");
    }
    cy_string_append(&json->out, &json->closers[--json->depth], 1);
    json->has_member = true;
}

void cy_json_writer_reset(cy_json_writer* json) {
    cy_string_clear(&json->out);
    json->depth = 0;
    json->has_member = false;
}
