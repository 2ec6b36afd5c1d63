// Turns XML text into the records that xml.c looks through.
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "formats/xml/xml.h"

// Entities that name each other can grow a small file without end, so all three are bounded.
enum {
    MAX_ENTITIES = 64,
    MAX_ENTITY_DEPTH = 8,
    MAX_EXPANDED_BYTES = 16 * 1024 * 1024,
};

typedef struct span {
    const char* start;
    int length;
} span;

typedef struct entity {
    span name, value;
} entity;

typedef struct parser {
    cy_xml_document* document;
    const char* text;
    const char* at;
    cy_error* error;
    cy_result result;
    entity entities[MAX_ENTITIES];
    int entity_count;
    size_t expanded_bytes;
} parser;

static bool CY_PRINTF_(4, 5) refuse(parser* xml, cy_result code, const char* at, const char* format, ...) {
    int line;
    int column;
    cy_text_position(xml->text, (size_t)(at - xml->text), &line, &column);
    va_list arguments;
    va_start(arguments, format);
    xml->result = cy_fail_with(xml->error, code, xml->document->file, line, column, format, arguments);
    va_end(arguments);
    return false;
}

static bool expected(parser* xml, const char* what) {
    return refuse(xml, CY_SYNTAX, xml->at, "%sexpected %s", *xml->at ? "" : "the XML ends too soon: ", what);
}

static bool no_memory(parser* xml) {
    return refuse(xml, CY_OUT_OF_MEMORY, xml->at, "no memory to read it");
}

static bool take(parser* xml, const char* word) {
    size_t length = strlen(word);
    bool found = strncmp(xml->at, word, length) == 0;
    xml->at += found ? length : 0;
    return found;
}

static bool skip_space(parser* xml) {
    const char* start = xml->at;
    while (*xml->at == ' ' || *xml->at == '\n' || *xml->at == '\t') {
        xml->at++;
    }
    return xml->at > start;
}

// Not strstr, which under the sanitizers measures all the remaining text at each call.
static bool skip_past(parser* xml, const char* closer, const char* what) {
    const char* start = xml->at;
    for (; *xml->at; xml->at++) {
        if (*xml->at == *closer && take(xml, closer)) {
            return true;
        }
    }
    return refuse(xml, CY_SYNTAX, start, "%s is never closed by %s", what, closer);
}

static bool starts_name(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           letter == ':' || (uint8_t)letter >= 0x80;
}

static span name_at(const char* text) {
    const char* end = text;
    while (starts_name(*end) ||
           (end > text && ((*end >= '0' && *end <= '9') || *end == '-' || *end == '.'))) {
        end++;
    }
    return (span){text, (int)(end - text)};
}

static span take_name(parser* xml) {
    span name = name_at(xml->at);
    xml->at += name.length;
    return name;
}

static bool same(span a, span b) {
    return a.length == b.length && memcmp(a.start, b.start, (size_t)a.length) == 0;
}

static bool take_quoted(parser* xml, span* value) {
    if (*xml->at != '"' && *xml->at != '\'') {
        return expected(xml, "a value in quotes");
    }
    const char quote[] = {*xml->at++, 0};
    value->start = xml->at;
    bool closed = skip_past(xml, quote, "this value");
    value->length = (int)(xml->at - value->start) - 1;
    return closed;
}

static uint32_t strings_end(const parser* xml) {
    return (uint32_t)xml->document->strings.length;
}

static void end_string(parser* xml) {
    cy_string_append(&xml->document->strings, "", 1);
}

static uint32_t store_name(parser* xml, span name) {
    uint32_t offset = strings_end(xml);
    cy_string_append(&xml->document->strings, name.start, (size_t)name.length);
    end_string(xml);
    return offset;
}

// `text` is at "&#". Gives what follows the reference, or NULL.
static const char* store_character(parser* xml, const char* text) {
    uint32_t base = text[2] == 'x' ? 16 : 10;
    const char* at = text + (base == 16 ? 3 : 2);
    uint32_t character = 0;
    for (; *at && character <= 0x10ffff; at++) {
        int letter = *at | ('a' - 'A');
        bool is_digit = *at >= '0' && *at <= '9';
        if (!is_digit && (base == 10 || letter < 'a' || letter > 'f')) {
            break;
        }
        character = character * base + (uint32_t)(is_digit ? *at - '0' : letter - 'a' + 10);
    }
    if (*at != ';' || character == 0 || character > 0x10ffff ||
        (character >= 0xd800 && character <= 0xdfff)) {
        refuse(xml, CY_SYNTAX, text, "this &#...; is not a character");
        return NULL;
    }
    char bytes[4];
    cy_string_append(&xml->document->strings, bytes, cy_utf8_encode(character, bytes));
    return at + 1;
}

static bool store_text(parser* xml, span text, bool in_attribute, int depth);

static bool store_entity(parser* xml, span name, bool in_attribute, int depth) {
    static const entity built_in[] = {{{"lt", 2}, {"<", 1}},
                                      {{"gt", 2}, {">", 1}},
                                      {{"amp", 3}, {"&", 1}},
                                      {{"quot", 4}, {"\"", 1}},
                                      {{"apos", 4}, {"'", 1}}};
    if (name.length == 0 || name.start[name.length] != ';') {
        return refuse(xml, CY_SYNTAX, name.start - 1, "write & as &amp;");
    }
    for (size_t i = 0; i < CY_COUNT(built_in); i++) {
        if (same(built_in[i].name, name)) {
            cy_string_add(&xml->document->strings, built_in[i].value.start);
            return true;
        }
    }
    for (int i = 0; i < xml->entity_count; i++) {
        if (!same(xml->entities[i].name, name)) {
            continue;
        }
        xml->expanded_bytes += (size_t)xml->entities[i].value.length;
        if (depth == MAX_ENTITY_DEPTH || xml->expanded_bytes > MAX_EXPANDED_BYTES) {
            return refuse(xml, CY_LIMIT_EXCEEDED, name.start - 1,
                          "entities go more than 8 deep or expand to more than 16 MB");
        }
        return store_text(xml, xml->entities[i].value, in_attribute, depth + 1);
    }
    return refuse(xml, CY_SYNTAX, name.start - 1, "unknown entity &%.*s;", name.length, name.start);
}

static bool store_text(parser* xml, span text, bool in_attribute, int depth) {
    const char* end = text.start + text.length;
    for (const char* at = text.start; at && at < end;) {
        const char* plain = at;
        while (at < end && *at != '&' && *at != '<' && !(in_attribute && (*at == '\n' || *at == '\t'))) {
            at++;
        }
        cy_string_append(&xml->document->strings, plain, (size_t)(at - plain));
        if (at == end) {
            break;
        }
        if (*at == '<') {
            return refuse(xml, CY_SYNTAX, at, "a value holds <; close its quotes, or write &lt;");
        }
        if (*at != '&') {
            cy_string_add(&xml->document->strings, " ");
            at++;
        } else if (at[1] == '#') {
            at = store_character(xml, at);
        } else {
            span name = name_at(at + 1);
            at = store_entity(xml, name, in_attribute, depth) ? name.start + name.length + 1 : NULL;
        }
    }
    return !xml->result;
}

// Skips one comment or processing instruction. False if there is none here, or it is broken.
static bool skip_aside(parser* xml) {
    if (take(xml, "<!--")) {
        return skip_past(xml, "-->", "this comment");
    }
    return take(xml, "<?") && skip_past(xml, "?>", "this declaration");
}

static bool skip_asides(parser* xml) {
    do {
        skip_space(xml);
    } while (skip_aside(xml));
    return !xml->result;
}

// Parameter entities and those that name another file are passed over, so using one is an error.
static void read_entity(parser* xml) {
    skip_space(xml);
    entity found = {.name = take_name(xml)};
    skip_space(xml);
    if (!found.name.length || (*xml->at != '"' && *xml->at != '\'') || !take_quoted(xml, &found.value)) {
        return;
    }
    if (xml->entity_count == MAX_ENTITIES) {
        refuse(xml, CY_LIMIT_EXCEEDED, found.name.start, "more than 64 entities");
        return;
    }
    xml->entities[xml->entity_count++] = found;
}

static bool read_doctype(parser* xml) {
    bool in_subset = false;
    while (skip_asides(xml) && (in_subset || !take(xml, ">"))) {
        span ignored;
        if (!*xml->at) {
            return expected(xml, "the end of the DOCTYPE");
        }
        if (take(xml, "<!ENTITY")) {
            read_entity(xml);
        } else if (*xml->at == '"' || *xml->at == '\'') {
            take_quoted(xml, &ignored);
        } else {
            in_subset = *xml->at == '[' || (in_subset && *xml->at != ']');
            xml->at++;
        }
    }
    return !xml->result;
}

static bool room_for_node(parser* xml) {
    return xml->document->elements.count + xml->document->attributes.count < CY_MAX_XML_NODES ||
           refuse(xml, CY_LIMIT_EXCEEDED, xml->at, "more than 8,000,000 elements and attributes");
}

static bool read_attribute(parser* xml, cy_xml_element_record* element) {
    cy_xml_document* document = xml->document;
    span name = take_name(xml);
    if (element->attribute_count == CY_MAX_XML_ATTRIBUTES) {
        return refuse(xml, CY_LIMIT_EXCEEDED, name.start, "more than 256 attributes in one element");
    }
    for (size_t i = element->first_attribute; i < document->attributes.count; i++) {
        const char* other = xml->text + document->attributes.items[i].start;
        if (*other == *name.start && strncmp(other, name.start, (size_t)name.length) == 0 &&
            strchr("= \n\t", other[name.length])) {
            return refuse(xml, CY_SYNTAX, name.start, "\"%.*s\" is given twice", name.length, name.start);
        }
    }
    skip_space(xml);
    if (!take(xml, "=")) {
        return expected(xml, "= after the attribute's name");
    }
    skip_space(xml);
    cy_xml_attribute_record attribute = {(uint32_t)(name.start - xml->text), store_name(xml, name)};
    attribute.value = strings_end(xml);
    span value = {0};
    if (!take_quoted(xml, &value) || !store_text(xml, value, true, 0) || !room_for_node(xml)) {
        return false;
    }
    end_string(xml);
    element->attribute_count++;
    return cy_array_push(document->allocator, &document->attributes, attribute) || no_memory(xml);
}

static bool read_element(parser* xml, int depth);

static bool read_end_tag(parser* xml, span name) {
    span closer = take_name(xml);
    if (!same(closer, name)) {
        return refuse(xml, CY_SYNTAX, closer.start - 2, "expected </%.*s> but found </%.*s>", name.length,
                      name.start, closer.length, closer.start);
    }
    skip_space(xml);
    return take(xml, ">") || expected(xml, ">");
}

static bool read_content(parser* xml, span name, int depth) {
    while (!xml->result) {
        const char* start = xml->at;
        if (!*start) {
            return refuse(xml, CY_SYNTAX, name.start - 1, "the XML ends too soon: <%.*s> is never closed",
                          name.length, name.start);
        }
        if (*start != '<') {
            while (*xml->at && *xml->at != '<') {
                xml->at++;
            }
            store_text(xml, (span){start, (int)(xml->at - start)}, false, 0);
        } else if (take(xml, "</")) {
            end_string(xml);
            return read_end_tag(xml, name);
        } else if (take(xml, "<![CDATA[")) {
            start = xml->at;
            if (skip_past(xml, "]]>", "this CDATA")) {
                cy_string_append(&xml->document->strings, start, (size_t)(xml->at - start) - strlen("]]>"));
            }
        } else if (!skip_aside(xml) && !xml->result) {
            read_element(xml, depth + 1);
        }
    }
    return false;
}

static bool read_element(parser* xml, int depth) {
    cy_xml_document* document = xml->document;
    if (depth == CY_MAX_NESTING) {
        return refuse(xml, CY_LIMIT_EXCEEDED, xml->at, "nested more than 128 deep");
    }
    cy_xml_element_record element = {.start = (uint32_t)(xml->at - xml->text),
                                     .first_attribute = (uint32_t)document->attributes.count};
    if (!take(xml, "<") || !starts_name(*xml->at)) {
        return expected(xml, "an element such as <name>");
    }
    span name = take_name(xml);
    element.name = store_name(xml, name);
    while (skip_space(xml) && starts_name(*xml->at)) {
        if (!read_attribute(xml, &element)) {
            return false;
        }
    }
    size_t index = document->elements.count;
    if (!room_for_node(xml) ||
        !(cy_array_push(document->allocator, &document->elements, element) || no_memory(xml))) {
        return false;
    }
    uint32_t text = strings_end(xml);
    bool has_content = !take(xml, "/>");
    if (has_content &&
        !((take(xml, ">") || expected(xml, "an attribute, > or />")) && read_content(xml, name, depth))) {
        return false;
    }
    cy_xml_element_record* stored = &document->elements.items[index];
    stored->after = (uint32_t)document->elements.count;
    stored->text = has_content && stored->after == index + 1 ? text : 0;
    return true;
}

static bool read_document(parser* xml) {
    end_string(xml); // offset 0 is the empty string
    if (!skip_asides(xml) || (take(xml, "<!DOCTYPE") && !read_doctype(xml))) {
        return false;
    }
    if (!skip_asides(xml) || !read_element(xml, 0) || !skip_asides(xml)) {
        return false;
    }
    if (*xml->at) {
        return refuse(xml, CY_SYNTAX, xml->at, "more follows the outermost element");
    }
    return !xml->document->strings.failed || no_memory(xml);
}

cy_result cy_xml_parse(cy_xml_document* document, const void* bytes, size_t size, cy_error* error) {
    cy_result result =
        cy_text_decode(document->allocator, document->file, bytes, size, &document->text, error);
    if (result) {
        return result;
    }
    document->strings = (cy_string){.allocator = document->allocator};
    const char* text = (const char*)document->text.data;
    parser xml = {.document = document, .text = text, .at = text, .error = error};
    if (!read_document(&xml)) {
        cy_xml_free(document);
    }
    return xml.result;
}

void cy_xml_free(cy_xml_document* document) {
    cy_free(document->allocator, document->text.data);
    document->text = (cy_bytes){0};
    cy_string_free(&document->strings);
    cy_array_free(document->allocator, &document->elements);
    cy_array_free(document->allocator, &document->attributes);
}
