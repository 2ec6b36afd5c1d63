#include "formats/json/json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#define JSMN_STATIC
#define JSMN_STRICT
#define JSMN_PARENT_LINKS
#include <jsmn.h>

#include "base/error.h"
#include "base/number.h"
#include "base/text.h"
#include "formats/json/json_grammar.h"

// After jsmn has run, `size` is reused: for a string, where its decoded text is; for a container, the
// first token after its last descendant. A token for each cell would take 320 MB for the largest map, so
// arrays that hold only numbers are hidden from jsmn and walked in the text.
enum {
    NO_TOKEN = -1
};

static const char* text_of(const cy_json_document* document) {
    return (const char*)document->text.data;
}

static jsmntok_t* tokens_of(const cy_json_document* document) {
    return document->tokens;
}

static bool in_number(char letter) {
    return (letter >= '0' && letter <= '9') || letter == '-' || letter == '.' || letter == 'e' ||
           letter == 'E' || letter == '+';
}

static bool between_values(char letter) {
    return letter == ',' || letter == ' ' || letter == '\n' || letter == '\t';
}

static size_t string_end(const char* text, size_t at) {
    for (at++; text[at] != '"'; at++) {
        at += text[at] == '\\';
    }
    return at;
}

static int run_jsmn(const char* text, size_t length, jsmntok_t* tokens, unsigned capacity) {
    jsmn_parser parser;
    jsmn_init(&parser);
    for (size_t at = 0; at < length; at++) {
        if (text[at] == '"') {
            at = string_end(text, at);
        } else if (text[at] == '[') {
            size_t end = at + 1;
            while (in_number(text[end]) || between_values(text[end])) {
                end++;
            }
            if (text[end] == ']') {
                // jsmn pauses just inside the array and resumes at its end.
                jsmn_parse(&parser, text, at + 1, tokens, capacity);
                parser.pos = (unsigned)end;
            }
            at = end - 1;
        }
    }
    return jsmn_parse(&parser, text, length, tokens, capacity);
}

static size_t decode_string(const char* text, const char* end, char* out) {
    size_t length = 0;
    while (text < end) {
        if (*text == '\\') {
            length += cy_utf8_encode(cy_json_escape(&text), out + length);
        } else {
            out[length++] = *text++;
        }
    }
    out[length] = 0;
    return length + 1;
}

static void index_tokens(cy_json_document* document, int count) {
    jsmntok_t* tokens = tokens_of(document);
    size_t used = 0;
    for (int i = 0; i < count; i++) {
        tokens[i].size = tokens[i].type == JSMN_STRING ? (int)used : i + 1;
        if (tokens[i].type == JSMN_STRING) {
            const char* text = text_of(document);
            used += decode_string(text + tokens[i].start, text + tokens[i].end, document->strings + used);
        }
    }
    for (int i = count - 1; i > 0; i--) {
        int after = tokens[i].type == JSMN_STRING ? i + 1 : tokens[i].size;
        jsmntok_t* parent = &tokens[tokens[i].parent];
        parent = parent->type == JSMN_STRING ? &tokens[parent->parent] : parent;
        parent->size = after > parent->size ? after : parent->size;
    }
}

static cy_result tokenize(cy_json_document* document, cy_error* error) {
    cy_json_measure measure;
    cy_result result = cy_json_check(document->file, text_of(document), &measure, error);
    if (result) {
        return result;
    }
    document->tokens = cy_realloc(document->allocator, NULL, measure.tokens * sizeof(jsmntok_t));
    document->strings = cy_realloc(document->allocator, NULL, measure.string_bytes + 1);
    if (!document->tokens || !document->strings) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, document->file, 0, 0, "no memory to read it");
    }
    // jsmn wants something after a number that is the whole document, so a space stands in for the zero.
    size_t length = document->text.size;
    document->text.data[length] = ' ';
    int count = run_jsmn(text_of(document), length + 1, tokens_of(document), (unsigned)measure.tokens);
    document->text.data[length] = 0;
    if (count != (int)measure.tokens) {
        return cy_fail_at(error, CY_SYNTAX, document->file, 0, 0, "the JSON could not be split into values");
    }
    index_tokens(document, count);
    return CY_OK;
}

cy_result cy_json_parse(cy_json_document* document, const void* bytes, size_t size, cy_error* error) {
    cy_result result =
        cy_text_decode(document->allocator, document->file, bytes, size, &document->text, error);
    result = result ? result : tokenize(document, error);
    if (result) {
        cy_json_free(document);
    }
    return result;
}

void cy_json_free(cy_json_document* document) {
    cy_free(document->allocator, document->text.data);
    cy_free(document->allocator, document->strings);
    cy_free(document->allocator, document->tokens);
    document->text = (cy_bytes){0};
    document->strings = NULL;
    document->tokens = NULL;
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
    const jsmntok_t* token = &tokens_of(document)[index];
    cy_json value = {CY_JSON_NUMBER, key, document, token->start, token->end, index, parent};
    char first = text_of(document)[token->start];
    if (token->type == JSMN_STRING) {
        value.kind = CY_JSON_STRING;
        value.start--;
        value.end++;
    } else if (first == '[' || first == '{') {
        value.kind = first == '[' ? CY_JSON_ARRAY : CY_JSON_OBJECT;
    } else if (first == 't' || first == 'f' || first == 'n') {
        value.kind = first == 'n' ? CY_JSON_NULL : CY_JSON_BOOL;
    }
    return value;
}

// The child of token `parent` that starts at token `index`, which for an object is its key.
static cy_json child_at(cy_json place, int parent, int index) {
    const jsmntok_t* tokens = tokens_of(place.document);
    if (index >= tokens[parent].size) {
        return missing(place, place.key);
    }
    if (tokens[parent].type == JSMN_ARRAY) {
        return token_value(place.document, index, parent, place.key);
    }
    return token_value(place.document, index + 1, parent, place.document->strings + tokens[index].size);
}

static cy_json number_from(cy_json place, int at) {
    const char* text = text_of(place.document);
    while (between_values(text[at])) {
        at++;
    }
    int end = at;
    while (in_number(text[end])) {
        end++;
    }
    if (end == at) {
        return missing(place, place.key);
    }
    return (cy_json){CY_JSON_NUMBER, place.key, place.document, at, end, NO_TOKEN, NO_TOKEN};
}

cy_json cy_json_root(cy_json_document* document) {
    return token_value(document, 0, NO_TOKEN, NULL);
}

cy_json cy_json_first(cy_json container) {
    if (container.kind != CY_JSON_ARRAY && container.kind != CY_JSON_OBJECT) {
        return missing(container, container.key);
    }
    if (tokens_of(container.document)[container.token].size == container.token + 1) {
        return number_from(container, container.start + 1);
    }
    return child_at(container, container.token, container.token + 1);
}

cy_json cy_json_next(cy_json value) {
    if (value.kind == CY_JSON_NUMBER && value.token == NO_TOKEN) {
        return number_from(value, value.end);
    }
    if (value.kind == CY_JSON_MISSING || value.parent == NO_TOKEN) {
        return missing(value, value.key);
    }
    int after = value.kind == CY_JSON_STRING ? value.token + 1 : tokens_of(value.document)[value.token].size;
    return child_at(value, value.parent, after);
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
    const double largest_exact = 9007199254740992.0;
    if (!expect(value, CY_JSON_NUMBER)) {
        return low;
    }
    size_t length;
    const char* text = cy_json_raw(value, &length);
    int64_t whole = 0;
    bool is_whole = cy_parse_int(text, length, &whole);
    if (!is_whole) {
        double number = cy_json_number(value);
        is_whole = number == floor(number) && fabs(number) <= largest_exact;
        whole = is_whole ? (int64_t)number : 0;
    }
    if (is_whole && whole >= low && whole <= high) {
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
    return value.document->strings + tokens_of(value.document)[value.token].size;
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
