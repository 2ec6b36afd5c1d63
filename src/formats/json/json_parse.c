// Turns exactly the JSON of RFC 8259 into the tokens that json.c walks, in one pass, or names the fault.
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "formats/json/json.h"

typedef struct parser {
    const char* text;
    const char* at;
    const char* cause; // why it stopped at `at`
    cy_result code;
    cy_string strings;
    CY_ARRAY(cy_json_token) tokens;
} parser;

static bool stop(parser* json, cy_result code, const char* cause) {
    json->code = code;
    json->cause = cause;
    return false;
}

static bool refuse(parser* json, const char* cause) {
    bool is_comment = json->at[0] == '/' && (json->at[1] == '/' || json->at[1] == '*');
    return stop(json, CY_SYNTAX,
                !*json->at   ? "the JSON ends too soon"
                : is_comment ? "JSON cannot have comments"
                             : cause);
}

static void skip_space(parser* json) {
    while (*json->at == ' ' || *json->at == '\n' || *json->at == '\t') {
        json->at++;
    }
}

static bool take(parser* json, char wanted) {
    bool found = *json->at == wanted;
    json->at += found;
    return found;
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool read_digits(parser* json) {
    if (!is_digit(*json->at)) {
        return refuse(json, "expected a digit");
    }
    while (is_digit(*json->at)) {
        json->at++;
    }
    return true;
}

static bool read_number(parser* json) {
    take(json, '-');
    if (json->at[0] == '0' && is_digit(json->at[1])) {
        return refuse(json, "a number cannot start with a needless 0");
    }
    if (!read_digits(json) || (take(json, '.') && !read_digits(json))) {
        return false;
    }
    if (!take(json, 'e') && !take(json, 'E')) {
        return true;
    }
    json->at += *json->at == '+' || *json->at == '-';
    return read_digits(json);
}

static uint32_t read_code_unit(const char** cursor) {
    const char* text = *cursor;
    if (text[0] != '\\' || text[1] != 'u') {
        return 0;
    }
    uint32_t unit = 0;
    for (int i = 2; i < 6; i++) {
        int letter = text[i] | ('a' - 'A');
        if (!is_digit(text[i]) && (letter < 'a' || letter > 'f')) {
            return 0;
        }
        unit = unit << 4 | (uint32_t)(is_digit(text[i]) ? text[i] - '0' : letter - 'a' + 10);
    }
    *cursor += 6;
    return unit;
}

// Moves past the escape whose backslash is at `*cursor`. 0 if it is not a character.
static uint32_t read_escape(const char** cursor) {
    static const char written[] = "\"\\/bfnrt";
    static const char meant[] = "\"\\/\b\f\n\r\t";
    const char* simple = (*cursor)[1] ? strchr(written, (*cursor)[1]) : NULL;
    if (simple) {
        *cursor += 2;
        return (uint32_t)meant[simple - written];
    }
    uint32_t high = read_code_unit(cursor);
    if (high < 0xd800 || high > 0xdfff) {
        return high;
    }
    uint32_t low = high <= 0xdbff ? read_code_unit(cursor) : 0;
    return low >= 0xdc00 && low <= 0xdfff ? 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00) : 0;
}

static bool read_string(parser* json) {
    json->at++;
    for (;;) {
        const char* plain = json->at;
        while ((uint8_t)*json->at >= ' ' && *json->at != '"' && *json->at != '\\') {
            json->at++;
        }
        cy_string_append(&json->strings, plain, (size_t)(json->at - plain));
        if (take(json, '"')) {
            cy_string_append(&json->strings, "", 1);
            return true;
        }
        const char* next = json->at;
        if (*next != '\\') {
            return refuse(json, *next == '\n' ? "a string is not closed on its line"
                                              : "a control character in a string must be escaped");
        }
        uint32_t character = read_escape(&next);
        if (!character) {
            return refuse(json, json->at[1] == 'u' ? "this \\u escape is not a character"
                                                   : "an unknown escape; write a backslash as \\\\");
        }
        char bytes[4];
        cy_string_append(&json->strings, bytes, cy_utf8_encode(character, bytes));
        json->at = next;
    }
}

static bool read_word(parser* json, const char* word) {
    if (strncmp(json->at, word, strlen(word)) != 0) {
        return refuse(json, "expected a value; text needs double quotes");
    }
    json->at += strlen(word);
    return true;
}

static bool at_number(const parser* json) {
    return is_digit(*json->at) || *json->at == '-';
}

static bool read_token(parser* json, int depth);

static bool read_member(parser* json, int depth) {
    if (*json->at != '"') {
        return refuse(json, "expected a name in double quotes");
    }
    if (!read_token(json, depth)) {
        return false;
    }
    skip_space(json);
    if (!take(json, ':')) {
        return refuse(json, "expected a colon after the name");
    }
    skip_space(json);
    return read_token(json, depth);
}

static bool read_container(parser* json, char closer, int depth) {
    if (depth == CY_MAX_NESTING) {
        return stop(json, CY_LIMIT_EXCEEDED, "nested more than 128 deep");
    }
    json->at++;
    skip_space(json);
    if (take(json, closer)) {
        return true;
    }
    do {
        skip_space(json);
        if (*json->at == closer) {
            return refuse(json, "nothing follows the last comma");
        }
        bool is_good = closer == '}'     ? read_member(json, depth + 1)
                       : at_number(json) ? read_number(json)
                                         : read_token(json, depth + 1);
        if (!is_good) {
            return false;
        }
        skip_space(json);
    } while (take(json, ','));
    return take(json, closer) ||
           refuse(json, closer == ']' ? "expected a comma or ]" : "expected a comma or }");
}

static bool read_value(parser* json, int depth) {
    char first = *json->at;
    if (first == '"') {
        return read_string(json);
    }
    if (first == '[' || first == '{') {
        return read_container(json, first == '[' ? ']' : '}', depth);
    }
    return at_number(json) ? read_number(json)
                           : read_word(json, first == 't'   ? "true"
                                             : first == 'f' ? "false"
                                                            : "null");
}

static bool read_token(parser* json, int depth) {
    size_t index = json->tokens.count;
    if (index == CY_MAX_JSON_VALUES) {
        return stop(json, CY_LIMIT_EXCEEDED, "more than 10,000,000 names and values");
    }
    cy_json_token token = {.start = (int)(json->at - json->text), .link = (int)json->strings.length};
    bool has_room = cy_array_push(json->strings.allocator, &json->tokens, token);
    if (has_room && !read_value(json, depth)) {
        return false;
    }
    if (!has_room || json->strings.failed) {
        return stop(json, CY_OUT_OF_MEMORY, "no memory to read it");
    }
    token.end = (int)(json->at - json->text);
    token.link = json->text[token.start] == '"' ? token.link : (int)json->tokens.count;
    json->tokens.items[index] = token;
    return true;
}

static bool read_document(parser* json) {
    skip_space(json);
    if (!read_token(json, 0)) {
        return false;
    }
    skip_space(json);
    return !*json->at || refuse(json, "more follows the end of the JSON");
}

cy_result cy_json_parse(cy_json_document* document, const void* bytes, size_t size, cy_error* error) {
    cy_result result =
        cy_text_decode(document->allocator, document->file, bytes, size, &document->text, error);
    if (result) {
        return result;
    }
    const char* text = (const char*)document->text.data;
    parser json = {.text = text, .at = text, .strings = {.allocator = document->allocator}};
    bool is_good = read_document(&json);
    document->strings = json.strings.text;
    document->tokens = json.tokens.items;
    if (is_good) {
        return CY_OK;
    }
    int line;
    int column;
    cy_text_position(text, (size_t)(json.at - text), &line, &column);
    cy_json_free(document);
    return cy_fail_at(error, json.code, document->file, line, column, "%s", json.cause);
}

void cy_json_free(cy_json_document* document) {
    cy_free(document->allocator, document->text.data);
    cy_free(document->allocator, document->strings);
    cy_free(document->allocator, document->tokens);
    document->text = (cy_bytes){0};
    document->strings = NULL;
    document->tokens = NULL;
}
