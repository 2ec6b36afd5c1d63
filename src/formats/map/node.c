#include <string.h>

#include "base/error.h"
#include "formats/foreign.h"
#include "formats/map/builder.h"
#include "formats/sniff.h"
#include "sim/access.h"

static cy_result parse(cy_map_file* file, cy_bytes bytes, cy_error* error) {
    const cy_allocator* allocator = file->builder->allocator;
    int sign = cy_first_mark(bytes.data, bytes.size);
    file->is_xml = sign == '<';
    if (file->is_xml) {
        file->xml = (cy_xml_document){allocator, file->path, CY_MAP_INVALID};
        return cy_xml_parse(&file->xml, bytes.data, bytes.size, error);
    }
    // A comment at the start is left to the JSON reader, which names it.
    if (sign != '{' && sign != '/') {
        return cy_fail_at(error, CY_MAP_INVALID, file->path, 0, 0, "%s",
                          sign ? "not a file from Tiled or LDtk: it is neither XML nor a JSON object"
                               : "the file is empty");
    }
    file->json = (cy_json_document){allocator, file->path, CY_MAP_INVALID};
    return cy_json_parse(&file->json, bytes.data, bytes.size, error);
}

bool cy_map_open(cy_map_builder* builder, const cy_node* asker, const char* path, cy_map_file* file,
                 cy_node* root) {
    if (!cy_map_ok(builder)) {
        return false;
    }
    *file = (cy_map_file){.builder = builder, .path = path};
    cy_files files = cy_catalog_plain_files(builder->catalog);
    cy_bytes bytes = {0};
    cy_error error;
    if (files.read(files.user, path, builder->allocator, &bytes, &error) ||
        cy_refuse_foreign(path, bytes.data, bytes.size, &error) ||
        cy_catalog_note_text(builder->catalog, path, &bytes, &error)) {
        cy_free(builder->allocator, bytes.data);
        if (asker) {
            return cy_node_fail_as(*asker, NULL, error.code, "%s", error.message);
        }
        builder->error = error;
        return false;
    }
    cy_result result = parse(file, bytes, &builder->error);
    cy_free(builder->allocator, bytes.data);
    if (result) {
        return false;
    }
    *root = file->is_xml ? (cy_node){file, .xml = cy_xml_root(&file->xml)}
                         : (cy_node){file, .json = cy_json_root(&file->json)};
    return true;
}

static bool file_ok(const cy_map_file* file) {
    const cy_error* error = file->is_xml ? &file->xml.error : &file->json.error;
    if (error->code && cy_map_ok(file->builder)) {
        file->builder->error = *error;
    }
    return cy_map_ok(file->builder);
}

void cy_map_close(cy_map_file* file) {
    file_ok(file);
    if (file->is_xml) {
        cy_xml_free(&file->xml);
    } else {
        cy_json_free(&file->json);
    }
}

bool cy_node_ok(cy_node node) {
    return file_ok(node.file);
}

static void CY_PRINTF_(4, 0)
    fail(cy_node node, const char* name, cy_result code, const char* format, va_list list) {
    if (!cy_node_ok(node)) {
        return;
    }
    cy_error cause;
    cy_fail_with(&cause, code, NULL, 0, 0, format, list);
    if (node.file->is_xml) {
        cy_xml_fail_as(node.xml, name, code, "%s", cause.message);
    } else {
        cy_json_fail_as(name ? cy_json_get(node.json, name) : node.json, code, "%s", cause.message);
    }
    cy_node_ok(node);
}

bool cy_node_fail(cy_node node, const char* name, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fail(node, name, CY_MAP_INVALID, format, arguments);
    va_end(arguments);
    return false;
}

bool cy_node_fail_as(cy_node node, const char* name, cy_result code, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fail(node, name, code, format, arguments);
    va_end(arguments);
    return false;
}

bool cy_node_exists(cy_node node) {
    return node.file->is_xml ? node.xml.name != NULL : node.json.kind != CY_JSON_MISSING;
}

bool cy_node_has(cy_node node, const char* name) {
    return node.file->is_xml ? cy_xml_string_or(node.xml, name, NULL) != NULL
                             : cy_json_present(cy_json_get(node.json, name));
}

cy_node cy_node_of(cy_node neighbour, cy_json value) {
    return (cy_node){neighbour.file, .json = value};
}

cy_node cy_node_child(cy_node node, const char* name) {
    if (node.file->is_xml) {
        return (cy_node){node.file, .xml = cy_xml_child(node.xml, name)};
    }
    cy_json member = cy_json_get(node.json, name);
    member.kind = cy_json_present(member) ? member.kind : CY_JSON_MISSING;
    return cy_node_of(node, member);
}

static cy_node unless_failed(cy_node node) {
    if (!cy_node_ok(node)) {
        node.xml.name = NULL;
        node.json.kind = CY_JSON_MISSING;
    }
    return node;
}

cy_node cy_node_first(cy_node node, const char* tag, const char* key) {
    if (node.file->is_xml) {
        return unless_failed(cy_node_child(node, tag));
    }
    cy_json list = cy_json_get(node.json, key);
    return unless_failed(cy_node_of(node, cy_json_first(cy_json_present(list) ? cy_json_array(list) : list)));
}

cy_node cy_node_next(cy_node node, const char* tag) {
    return unless_failed(node.file->is_xml ? (cy_node){node.file, .xml = cy_xml_next(node.xml, tag)}
                                           : cy_node_of(node, cy_json_next(node.json)));
}

size_t cy_node_count(cy_node node, const char* tag, const char* key) {
    size_t count = 0;
    CY_NODE_EACH(item, node, tag, key) {
        count++;
    }
    return count;
}

const char* cy_node_text(cy_node node, const char* name) {
    const char* text =
        node.file->is_xml ? cy_xml_string(node.xml, name) : cy_json_string(cy_json_get(node.json, name));
    cy_node_ok(node);
    return text;
}

int64_t cy_node_int(cy_node node, const char* name, int64_t low, int64_t high) {
    int64_t value = node.file->is_xml ? cy_xml_int(node.xml, name, low, high)
                                      : cy_json_int(cy_json_get(node.json, name), low, high);
    cy_node_ok(node);
    return value;
}

const char* cy_node_text_or(cy_node node, const char* name, const char* fallback) {
    return cy_node_has(node, name) ? cy_node_text(node, name) : fallback;
}

int64_t cy_node_int_or(cy_node node, const char* name, int64_t low, int64_t high, int64_t fallback) {
    return cy_node_has(node, name) ? cy_node_int(node, name, low, high) : fallback;
}

float cy_node_number_or(cy_node node, const char* name, float fallback) {
    double number = node.file->is_xml ? cy_xml_number_or(node.xml, name, (double)fallback)
                                      : cy_json_number_or(cy_json_get(node.json, name), (double)fallback);
    if (fabs(number) > CY_FARTHEST_PIXEL) {
        cy_node_fail(node, name, "\"%s\" must be within %d of zero", name, CY_FARTHEST_PIXEL);
    }
    return cy_node_ok(node) ? (float)number : fallback;
}

bool cy_node_flag_or(cy_node node, const char* name, bool fallback) {
    bool flag = node.file->is_xml ? cy_xml_bool_or(node.xml, name, fallback)
                                  : cy_json_bool_or(cy_json_get(node.json, name), fallback);
    cy_node_ok(node);
    return flag;
}

cy_vec2 cy_node_vector_or(cy_node node, const char* x, const char* y, cy_vec2 fallback) {
    fallback.x = cy_node_number_or(node, x, fallback.x);
    fallback.y = cy_node_number_or(node, y, fallback.y);
    return fallback;
}

cy_color cy_node_color_or(cy_node node, const char* name, cy_color fallback) {
    const char* text = name ? cy_node_text_or(node, name, "") : cy_json_string(node.json);
    if (!text[0]) {
        return fallback;
    }
    const char* digits = text + (text[0] == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) {
        cy_node_fail(node, name, "\"%s\" is not a colour such as #rrggbb or #aarrggbb", text);
        return fallback;
    }
    uint32_t value = 0;
    for (size_t i = 0; i < length; i++) {
        value = value << 4 | (uint32_t)(digits[i] <= '9' ? digits[i] - '0' : (digits[i] | ' ') - 'a' + 10);
    }
    return value << 8 | (length == 8 ? value >> 24 : 0xff);
}

int cy_node_choice(cy_node node, const char* name, const char* words) {
    const char* text = cy_node_text_or(node, name, "");
    const char* word = words;
    for (int index = 0; text[0] && *word; index++) {
        size_t length = strcspn(word, ",");
        if (strncmp(word, text, length) == 0 && !text[length]) {
            return index;
        }
        word += length + strspn(word + length, ", ");
    }
    if (text[0]) {
        cy_node_fail(node, name, "\"%s\" is \"%s\", but must be one of: %s", name, text, words);
    }
    return 0;
}
