// The XML reader. Walking what it accepts must reach every element once.
#include <string.h>

#include "formats/xml/xml.h"
#include "support.h"

static size_t visit(cy_xml element) {
    size_t count = 1;
    fuzz_require(strlen(element.name) > 0);
    fuzz_require(!cy_xml_text(element)[0] || !cy_xml_child(element, NULL).name);
    cy_xml_int_or(element, "x", INT64_MIN, INT64_MAX, 0);
    cy_xml_number_or(element, "y", 0);
    cy_xml_bool_or(element, "visible", true);
    CY_XML_EACH(child, element, NULL) {
        count += visit(child);
    }
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    cy_xml_document document = {.file = "fuzz.xml"};
    cy_error error = {0};
    cy_result result = cy_xml_parse(&document, data, size, &error);
    fuzz_check_result(result, &error);
    fuzz_require(result || visit(cy_xml_root(&document)) == document.elements.count);
    cy_xml_free(&document);
    return 0;
}
