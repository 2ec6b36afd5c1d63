// Building lists of properties.
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "formats/map/builder.h"

cy_property* cy_property_append(cy_map_builder* builder, const cy_property*** end, const char* name) {
    cy_property* property = cy_map_alloc(builder, 1, sizeof *property);
    if (property) {
        *property = (cy_property){.name = cy_map_text(builder, name), .text = "", .next = **end};
        **end = property;
        *end = &property->next;
    }
    return property;
}

static bool is_written_whole(cy_json number) {
    size_t length;
    const char* text = cy_json_raw(number, &length);
    return !memchr(text, '.', length) && !memchr(text, 'e', length) && !memchr(text, 'E', length);
}

void cy_property_from_json(cy_map_builder* builder, cy_json value, cy_property* property) {
    if (value.kind == CY_JSON_BOOL) {
        property->kind = CY_PROPERTY_BOOL;
        property->number = cy_json_bool(value);
    } else if (value.kind == CY_JSON_NUMBER) {
        property->kind = is_written_whole(value) ? CY_PROPERTY_INT : CY_PROPERTY_FLOAT;
        property->number = cy_json_number(value);
    } else if (value.kind == CY_JSON_STRING) {
        property->kind = CY_PROPERTY_TEXT;
        property->text = cy_map_text(builder, cy_json_string(value));
    } else if (cy_json_present(value)) {
        property->kind = CY_PROPERTY_LIST;
    }
    const cy_property** end = &property->members;
    CY_JSON_EACH(item, value) {
        cy_property* member = cy_property_append(builder, &end, value.kind == CY_JSON_OBJECT ? item.key : "");
        if (!member) {
            return;
        }
        cy_property_from_json(builder, item, member);
    }
}

double cy_property_meaning(const cy_property* property) {
    char word[CY_NUMBER_TEXT_BYTES] = "", rest;
    double number;
    if (property->kind != CY_PROPERTY_TEXT) {
        return cy_property_number(property, property->name, NAN);
    }
    if (sscanf(property->text, "%31s %c", word, &rest) != 1) {
        return NAN;
    }
    if (cy_text_equal_folded(word, "true") || cy_text_equal_folded(word, "false")) {
        return cy_text_equal_folded(word, "true");
    }
    return cy_parse_number(word, strlen(word), &number) ? number : NAN;
}
