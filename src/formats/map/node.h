// One way to read both XML and JSON, which Tiled fills with the same things under nearly the same names.
// A node is an element or an object, and its values are attributes or members. A value that is wrong fails
// the map's builder with its place in the file, and reads as something harmless.
#ifndef COYOTE_FORMATS_MAP_NODE_H
#define COYOTE_FORMATS_MAP_NODE_H

#include <coyote/math.h>

#include "formats/json/json.h"
#include "formats/xml/xml.h"

typedef struct cy_map_builder cy_map_builder;

// It must not move while it is open.
typedef struct cy_map_file {
    cy_map_builder* builder;
    const char* path;
    bool is_xml;
    cy_xml_document xml;
    cy_json_document json;
} cy_map_file;

typedef struct cy_node {
    cy_map_file* file;
    cy_xml xml;
    cy_json json;
} cy_node;

// Reads a file of either kind and gives its outermost node. `asker`, which may be NULL, is the node that
// names it. After a failure it gives false and leaves nothing to close.
bool cy_map_open(cy_map_builder* builder, const cy_node* asker, const char* path, cy_map_file* file,
                 cy_node* root);
void cy_map_close(cy_map_file* file);

// Whether the builder has not failed, also counting what was read straight from `xml` and `json`.
bool cy_node_ok(cy_node node);

// These name the place of the value, or of the node if `name` is NULL or missing, and return false.
bool cy_node_fail(cy_node node, const char* name, const char* format, ...) CY_PRINTF_(3, 4);
bool cy_node_fail_as(cy_node node, const char* name, cy_result code, const char* format, ...)
    CY_PRINTF_(4, 5);

bool cy_node_exists(cy_node node);
bool cy_node_has(cy_node node, const char* name);
cy_node cy_node_child(cy_node node, const char* name);
cy_node cy_node_of(cy_node neighbour, cy_json value);

// A list is the child elements named `tag` (any, for NULL), or the array named `key`. It ends early after a
// failure.
cy_node cy_node_first(cy_node node, const char* tag, const char* key);
cy_node cy_node_next(cy_node node, const char* tag);
size_t cy_node_count(cy_node node, const char* tag, const char* key);

#define CY_NODE_EACH(item, node, tag, key) \
    for (cy_node item = cy_node_first(node, tag, key); cy_node_exists(item); (item) = cy_node_next(item, tag))

const char* cy_node_text(cy_node node, const char* name);
int64_t cy_node_int(cy_node node, const char* name, int64_t low, int64_t high);

// Text lasts while the file is open. Numbers are within CY_FARTHEST_PIXEL.
const char* cy_node_text_or(cy_node node, const char* name, const char* fallback);
int64_t cy_node_int_or(cy_node node, const char* name, int64_t low, int64_t high, int64_t fallback);
float cy_node_number_or(cy_node node, const char* name, float fallback);
bool cy_node_flag_or(cy_node node, const char* name, bool fallback);
cy_vec2 cy_node_vector_or(cy_node node, const char* x, const char* y, cy_vec2 fallback);

// RRGGBB or AARRGGBB, with or without a #. Missing or empty gives `fallback`. With no name, the node is a
// JSON string itself.
cy_color cy_node_color_or(cy_node node, const char* name, cy_color fallback);

// Which of the words in "first, second, third" it is, counted from 0. Missing or empty is the first.
int cy_node_choice(cy_node node, const char* name, const char* words);

#endif
