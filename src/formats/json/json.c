#include "formats/json/json.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/number.h"
#include "base/text.h"

enum {
    NO_TOKEN = -1
};

static const char* text_of(const cy_json_document* document) {
    return (const char*)document->text.data;
}

cy_result cy_json_result(const cy_json_document* document, cy_error* error) {
    if (document->error.code && error) {
        *error = document->error;
    }
    return document->error.code;
}

static cy_result CY_PRINTF_(3, 0) record(cy_json value, cy_result code, const char* format, va_list list) {
    cy_json_document* document = value.document;
    if (document->error.code) {
        return document->error.code;
    }
    int line;
    int column;
    cy_text_position(text_of(document), (size_t)value.start, &line, &column);
    return cy_fail_with(&document->error, code ? code : CY_SYNTAX, document->file, line, column, format,
                        list);
}

cy_result cy_json_fail(cy_json value, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cy_result result = record(value, value.document->invalid, format, arguments);
    va_end(arguments);
    return result;
}

cy_result cy_json_fail_as(cy_json value, cy_result code, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cy_result result = record(value, code, format, arguments);
    va_end(arguments);
    return result;
}

static cy_json missing(cy_json place, const char* key) {
    return (cy_json){.key = key, .document = place.document, .start = place.start, .end = place.start};
}

static cy_json token_value(cy_json_document* document, int index, int parent, const char* key) {
    const cy_json_token* token = &document->tokens[index];
    char first = text_of(document)[token->start];
    cy_json_kind kind = first == '"'                   ? CY_JSON_STRING
                        : first == '{'                 ? CY_JSON_OBJECT
                        : first == '['                 ? CY_JSON_ARRAY
                        : first == 'n'                 ? CY_JSON_NULL
                        : first == 't' || first == 'f' ? CY_JSON_BOOL
                                                       : CY_JSON_NUMBER;
    return (cy_json){kind, key, document, token->start, token->end, index, parent};
}

// The member of the object `parent` whose key is token `index`.
static cy_json member_at(cy_json place, int parent, int index) {
    const cy_json_token* tokens = place.document->tokens;
    if (index == tokens[parent].link) {
        return missing(place, place.key);
    }
    return token_value(place.document, index + 1, parent, place.document->strings + tokens[index].link);
}

static bool between_values(char letter) {
    return letter == ',' || letter == ' ' || letter == '\n' || letter == '\t';
}

// The first element of the array `parent` from offset `at`, where the next token is `index`.
static cy_json element_at(cy_json place, int parent, int index, int at) {
    const char* text = text_of(place.document);
    while (between_values(text[at])) {
        at++;
    }
    if (text[at] == ']') {
        return missing(place, place.key);
    }
    if (text[at] != '-' && (text[at] < '0' || text[at] > '9')) {
        return token_value(place.document, index, parent, place.key);
    }
    int end = at;
    while (!between_values(text[end]) && text[end] != ']') {
        end++;
    }
    return (cy_json){CY_JSON_NUMBER, place.key, place.document, at, end, index, parent};
}

cy_json cy_json_root(cy_json_document* document) {
    return token_value(document, 0, NO_TOKEN, NULL);
}

cy_json cy_json_first(cy_json container) {
    if (container.kind == CY_JSON_ARRAY) {
        return element_at(container, container.token, container.token + 1, container.start + 1);
    }
    return container.kind == CY_JSON_OBJECT ? member_at(container, container.token, container.token + 1)
                                            : missing(container, container.key);
}

cy_json cy_json_next(cy_json value) {
    if (value.kind == CY_JSON_MISSING || value.parent == NO_TOKEN) {
        return missing(value, value.key);
    }
    const cy_json_token* tokens = value.document->tokens;
    bool in_array = text_of(value.document)[tokens[value.parent].start] == '[';
    int after = in_array && value.kind == CY_JSON_NUMBER ? value.token
                : value.kind == CY_JSON_STRING           ? value.token + 1
                                                         : tokens[value.token].link;
    return in_array ? element_at(value, value.parent, after, value.end)
                    : member_at(value, value.parent, after);
}

size_t cy_json_count(cy_json container) {
    size_t count = 0;
    CY_JSON_EACH(child, container) {
        count++;
    }
    return count;
}

static bool expect(cy_json value, cy_json_kind kind) {
    static const char* const kinds[] = {"nothing",  "null",     "true or false", "a number",
                                        "a string", "an array", "an object"};
    if (value.kind == kind) {
        return true;
    }
    if (value.key && value.kind == CY_JSON_MISSING) {
        cy_json_fail(value, "\"%s\" is missing; it must be %s", value.key, kinds[kind]);
    } else if (value.key) {
        cy_json_fail(value, "\"%s\": expected %s but found %s", value.key, kinds[kind], kinds[value.kind]);
    } else {
        cy_json_fail(value, "expected %s but found %s", kinds[kind], kinds[value.kind]);
    }
    return false;
}

cy_json cy_json_get(cy_json object, const char* key) {
    cy_json found = missing(object, key);
    if (!cy_json_present(object) || !expect(object, CY_JSON_OBJECT)) {
        return found;
    }
    CY_JSON_EACH(member, object) {
        if (member.key[0] != key[0] || strcmp(member.key, key) != 0) {
            continue;
        }
        if (found.kind) {
            cy_json_fail(member, "\"%s\" is given twice", key);
            break;
        }
        found = member;
    }
    return found;
}

double cy_json_number(cy_json value) {
    size_t length;
    const char* text = cy_json_raw(value, &length);
    double number = 0;
    if (expect(value, CY_JSON_NUMBER) && !cy_parse_number(text, length, &number)) {
        cy_json_fail(value, "this number is too large or too long");
        return 0;
    }
    return number;
}

int64_t cy_json_int(cy_json value, int64_t low, int64_t high) {
    if (!expect(value, CY_JSON_NUMBER)) {
        return low;
    }
    size_t length;
    const char* text = cy_json_raw(value, &length);
    int64_t whole = 0;
    if (cy_parse_whole(text, length, &whole) && whole >= low && whole <= high) {
        return whole;
    }
    cy_json_fail(value, "\"%s\" must be a whole number from %" PRId64 " to %" PRId64 ", not %.*s",
                 value.key ? value.key : "the value", low, high, (int)length, text);
    return low;
}

bool cy_json_bool(cy_json value) {
    return expect(value, CY_JSON_BOOL) && text_of(value.document)[value.start] == 't';
}

const char* cy_json_string(cy_json value) {
    if (!expect(value, CY_JSON_STRING)) {
        return "";
    }
    return value.document->strings + value.document->tokens[value.token].link;
}

cy_json cy_json_array(cy_json value) {
    return expect(value, CY_JSON_ARRAY) ? value : missing(value, value.key);
}

cy_json cy_json_object(cy_json value) {
    return expect(value, CY_JSON_OBJECT) ? value : missing(value, value.key);
}

int64_t cy_json_int_or(cy_json value, int64_t low, int64_t high, int64_t fallback) {
    return cy_json_present(value) ? cy_json_int(value, low, high) : fallback;
}

double cy_json_number_or(cy_json value, double fallback) {
    return cy_json_present(value) ? cy_json_number(value) : fallback;
}

bool cy_json_bool_or(cy_json value, bool fallback) {
    return cy_json_present(value) ? cy_json_bool(value) : fallback;
}

const char* cy_json_string_or(cy_json value, const char* fallback) {
    return cy_json_present(value) ? cy_json_string(value) : fallback;
}

const char* cy_json_raw(cy_json value, size_t* length) {
    *length = (size_t)(value.end - value.start);
    return text_of(value.document) + value.start;
}
