// Reading XML. A document is checked whole when it is parsed; elements are then small handles into it.
//
// It takes what editors and people write: declarations, comments, CDATA, character references, either
// quote, and a DOCTYPE with plain internal entities. Nothing outside the file is ever fetched.
// As with JSON, the first getter that meets a missing or wrong value records "file:line:column: cause" in
// the document and gives a harmless result, so a reader asks cy_xml_result once.
#ifndef COYOTE_FORMATS_XML_XML_H
#define COYOTE_FORMATS_XML_XML_H

#include "base/array.h"

enum {
    CY_MAX_XML_NODES = 8000000, // elements and attributes in one file
    CY_MAX_XML_ATTRIBUTES = 256 // in one element
};

// `start` is an offset into the text; names and values are offsets into the document's strings.
typedef struct cy_xml_attribute_record {
    uint32_t start, name, value;
} cy_xml_attribute_record;

typedef struct cy_xml_element_record {
    uint32_t start, name, text;
    uint32_t first_attribute, attribute_count;
    uint32_t after; // the first element that is not inside this one
} cy_xml_element_record;

// Set the first three before cy_xml_parse, and leave the rest zero. It must not move while elements are used.
typedef struct cy_xml_document {
    const cy_allocator* allocator;
    const char* file;  // for messages; not copied
    cy_result invalid; // the code for a missing or wrong value, such as CY_MAP_INVALID; CY_SYNTAX by default
    cy_error error;    // the first failure of a getter
    cy_bytes text;
    cy_string strings;
    CY_ARRAY(cy_xml_element_record) elements;
    CY_ARRAY(cy_xml_attribute_record) attributes;
} cy_xml_document;

typedef struct cy_xml {
    const char* name; // NULL for an element that is not there, which has no attributes, text or children
    cy_xml_document* document;
    uint32_t index, siblings_end; // private
} cy_xml;

// Takes text in any encoding that cy_text_decode does. CY_SYNTAX, CY_LIMIT_EXCEEDED or CY_OUT_OF_MEMORY
// leave nothing to free, though cy_xml_free is still safe.
cy_result cy_xml_parse(cy_xml_document* document, const void* bytes, size_t size, cy_error* error);
void cy_xml_free(cy_xml_document* document);

// CY_OK, or the first failure recorded since parsing.
cy_result cy_xml_result(const cy_xml_document* document, cy_error* error);

cy_xml cy_xml_root(cy_xml_document* document);

// The first child, and the next sibling, with that name; with any name if it is NULL.
cy_xml cy_xml_child(cy_xml parent, const char* name);
cy_xml cy_xml_next(cy_xml element, const char* name);

#define CY_XML_EACH(element, parent, tag) \
    for (cy_xml element = cy_xml_child(parent, tag); (element).name; (element) = cy_xml_next(element, tag))

// The text inside, without comments; "" for an element that has children. It lasts as long as the document.
const char* cy_xml_text(cy_xml element);

// Attributes. These fail on one that is missing or wrong, and then give "", `low` or 0. Spaces around a
// number are allowed, and a whole number may be written as 3.0.
const char* cy_xml_string(cy_xml element, const char* attribute);
int64_t cy_xml_int(cy_xml element, const char* attribute, int64_t low, int64_t high);
double cy_xml_number(cy_xml element, const char* attribute);

// The same, except that a missing attribute gives `fallback`. A flag is true, false, 1 or 0.
const char* cy_xml_string_or(cy_xml element, const char* attribute, const char* fallback);
int64_t cy_xml_int_or(cy_xml element, const char* attribute, int64_t low, int64_t high, int64_t fallback);
double cy_xml_number_or(cy_xml element, const char* attribute, double fallback);
bool cy_xml_bool_or(cy_xml element, const char* attribute, bool fallback);

// Records a failure at the attribute, or at the element if that is NULL or missing, unless there is one
// already, and returns the first failure's code. cy_xml_fail uses the document's `invalid`.
cy_result cy_xml_fail(cy_xml element, const char* attribute, const char* format, ...) CY_PRINTF_(3, 4);
cy_result cy_xml_fail_as(cy_xml element, const char* attribute, cy_result code, const char* format, ...)
    CY_PRINTF_(4, 5);

#endif
