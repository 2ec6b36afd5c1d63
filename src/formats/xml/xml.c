#include "formats/xml/xml.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/number.h"
#include "base/text.h"

cy_result cy_xml_result(const cy_xml_document* document, cy_error* error) {
    if (document->error.code && error) {
        *error = document->error;
    }
    return document->error.code;
}

static const cy_xml_element_record* record_of(cy_xml element) {
    return &element.document->elements.items[element.index];
}

// An element that is not there keeps the index of `place`, so that a message about it points somewhere near.
static cy_xml find_element(cy_xml place, uint32_t index, uint32_t end, const char* name) {
    cy_xml_document* document = place.document;
    for (; place.name && index < end; index = document->elements.items[index].after) {
        const char* found = document->strings.text + document->elements.items[index].name;
        if (!name || strcmp(found, name) == 0) {
            return (cy_xml){found, document, index, end};
        }
    }
    return (cy_xml){.document = document, .index = place.index};
}

cy_xml cy_xml_root(cy_xml_document* document) {
    return (cy_xml){document->strings.text + document->elements.items[0].name, document, 0, 1};
}

cy_xml cy_xml_child(cy_xml parent, const char* name) {
    return find_element(parent, parent.index + 1, record_of(parent)->after, name);
}

cy_xml cy_xml_next(cy_xml element, const char* name) {
    return find_element(element, record_of(element)->after, element.siblings_end, name);
}

const char* cy_xml_text(cy_xml element) {
    return element.name ? element.document->strings.text + record_of(element)->text : "";
}

static const cy_xml_attribute_record* find_attribute(cy_xml element, const char* name) {
    const cy_xml_document* document = element.document;
    const cy_xml_element_record* record = record_of(element);
    for (uint32_t i = 0; element.name && name && i < record->attribute_count; i++) {
        const cy_xml_attribute_record* attribute = &document->attributes.items[record->first_attribute + i];
        if (strcmp(document->strings.text + attribute->name, name) == 0) {
            return attribute;
        }
    }
    return NULL;
}

static cy_result CY_PRINTF_(4, 0)
    record_failure(cy_xml element, const char* name, cy_result code, const char* format, va_list list) {
    cy_xml_document* document = element.document;
    if (document->error.code) {
        return document->error.code;
    }
    const cy_xml_attribute_record* attribute = find_attribute(element, name);
    uint32_t start = attribute ? attribute->start : record_of(element)->start;
    int line;
    int column;
    cy_text_position((const char*)document->text.data, start, &line, &column);
    return cy_fail_with(&document->error, code ? code : CY_SYNTAX, document->file, line, column, format,
                        list);
}

cy_result cy_xml_fail(cy_xml element, const char* attribute, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cy_result result = record_failure(element, attribute, element.document->invalid, format, arguments);
    va_end(arguments);
    return result;
}

cy_result cy_xml_fail_as(cy_xml element, const char* attribute, cy_result code, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cy_result result = record_failure(element, attribute, code, format, arguments);
    va_end(arguments);
    return result;
}

const char* cy_xml_string_or(cy_xml element, const char* attribute, const char* fallback) {
    const cy_xml_attribute_record* found = find_attribute(element, attribute);
    return found ? element.document->strings.text + found->value : fallback;
}

const char* cy_xml_string(cy_xml element, const char* attribute) {
    const char* text = cy_xml_string_or(element, attribute, NULL);
    if (!text) {
        cy_xml_fail(element, NULL, "<%s> lacks \"%s\"", element.name ? element.name : "", attribute);
    }
    return text ? text : "";
}

static const char* trim(const char* text, size_t* length) {
    text += strspn(text, " ");
    *length = strlen(text);
    while (*length > 0 && text[*length - 1] == ' ') {
        --*length;
    }
    return text;
}

double cy_xml_number(cy_xml element, const char* attribute) {
    size_t length;
    const char* text = trim(cy_xml_string(element, attribute), &length);
    double number;
    if (cy_parse_number(text, length, &number)) {
        return number;
    }
    cy_xml_fail(element, attribute, "\"%s\" must be a number%s, not \"%s\"", attribute,
                strchr(text, ',') ? " with a point and no comma" : "", text);
    return 0;
}

int64_t cy_xml_int(cy_xml element, const char* attribute, int64_t low, int64_t high) {
    size_t length;
    const char* text = trim(cy_xml_string(element, attribute), &length);
    int64_t whole = 0;
    if (cy_parse_whole(text, length, &whole) && whole >= low && whole <= high) {
        return whole;
    }
    cy_xml_fail(element, attribute,
                "\"%s\" must be a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"", attribute, low,
                high, text);
    return low;
}

int64_t cy_xml_int_or(cy_xml element, const char* attribute, int64_t low, int64_t high, int64_t fallback) {
    return find_attribute(element, attribute) ? cy_xml_int(element, attribute, low, high) : fallback;
}

double cy_xml_number_or(cy_xml element, const char* attribute, double fallback) {
    return find_attribute(element, attribute) ? cy_xml_number(element, attribute) : fallback;
}

bool cy_xml_bool_or(cy_xml element, const char* attribute, bool fallback) {
    const char* text = cy_xml_string_or(element, attribute, NULL);
    if (!text) {
        return fallback;
    }
    if (cy_text_equal_folded(text, "true") || strcmp(text, "1") == 0) {
        return true;
    }
    if (!cy_text_equal_folded(text, "false") && strcmp(text, "0") != 0) {
        cy_xml_fail(element, attribute, "\"%s\" must be true, false, 1 or 0, not \"%s\"", attribute, text);
    }
    return false;
}
