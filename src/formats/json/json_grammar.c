#include "formats/json/json_grammar.h"

#include <string.h>

#include "base/text.h"
#include "formats/json/json.h"

typedef struct checker {
    const char* at;
    const char* cause; // why it stopped at `at`
    cy_result code;
    cy_json_measure measure;
} checker;

static bool refuse(checker* check, const char* cause) {
    check->code = CY_SYNTAX;
    check->cause = !*check->at ? "the JSON ends too soon" : cause;
    if (check->at[0] == '/' && (check->at[1] == '/' || check->at[1] == '*')) {
        check->cause = "JSON cannot have comments";
    }
    return false;
}

static bool refuse_limit(checker* check, const char* cause) {
    check->code = CY_LIMIT_EXCEEDED;
    check->cause = cause;
    return false;
}

static void skip_space(checker* check) {
    while (*check->at == ' ' || *check->at == '\n' || *check->at == '\t') {
        check->at++;
    }
}

static bool take(checker* check, char wanted) {
    bool found = *check->at == wanted;
    check->at += found;
    return found;
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool check_digits(checker* check) {
    if (!is_digit(*check->at)) {
        return refuse(check, "expected a digit");
    }
    while (is_digit(*check->at)) {
        check->at++;
    }
    return true;
}

static bool check_number(checker* check) {
    take(check, '-');
    if (check->at[0] == '0' && is_digit(check->at[1])) {
        return refuse(check, "a number cannot start with a needless 0");
    }
    if (!check_digits(check) || (take(check, '.') && !check_digits(check))) {
        return false;
    }
    if (!take(check, 'e') && !take(check, 'E')) {
        return true;
    }
    check->at += *check->at == '+' || *check->at == '-';
    return check_digits(check);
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

uint32_t cy_json_escape(const char** cursor) {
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

static bool check_string(checker* check) {
    const char* start = check->at++;
    while (!take(check, '"')) {
        const char* next = check->at;
        if ((uint8_t)*next < ' ') {
            return refuse(check, *next == '\n' ? "a string is not closed on its line"
                                               : "a control character in a string must be escaped");
        }
        if (*next != '\\') {
            next++;
        } else if (!cy_json_escape(&next)) {
            return refuse(check, next[0] == '\\' && next[1] != 'u'
                                     ? "an unknown escape; write a backslash as \\\\"
                                     : "this \\u escape is not a character");
        }
        check->at = next;
    }
    check->measure.string_bytes += (size_t)(check->at - start);
    return true;
}

static bool check_key(checker* check) {
    if (*check->at != '"') {
        return refuse(check, "expected a name in double quotes");
    }
    if (!check_string(check)) {
        return false;
    }
    check->measure.tokens++;
    skip_space(check);
    if (!take(check, ':')) {
        return refuse(check, "expected a colon after the name");
    }
    skip_space(check);
    return true;
}

static bool check_value(checker* check, int depth);

static bool check_container(checker* check, char closer, int depth) {
    if (depth == CY_MAX_NESTING) {
        return refuse_limit(check, "nested more than 128 deep");
    }
    check->at++;
    skip_space(check);
    if (take(check, closer)) {
        return true;
    }
    size_t tokens_before = check->measure.tokens;
    bool only_numbers = closer == ']';
    do {
        skip_space(check);
        if (*check->at == closer) {
            return refuse(check, "nothing follows the last comma");
        }
        only_numbers = only_numbers && (is_digit(*check->at) || *check->at == '-');
        if ((closer == '}' && !check_key(check)) || !check_value(check, depth + 1)) {
            return false;
        }
        skip_space(check);
    } while (take(check, ','));
    if (only_numbers) {
        check->measure.tokens = tokens_before;
    }
    return take(check, closer) ||
           refuse(check, closer == ']' ? "expected a comma or ]" : "expected a comma or }");
}

static bool check_word(checker* check, const char* word) {
    if (strncmp(check->at, word, strlen(word)) != 0) {
        return refuse(check, "expected a value; text needs double quotes");
    }
    check->at += strlen(word);
    return true;
}

static bool check_value(checker* check, int depth) {
    char first = *check->at;
    check->measure.tokens++;
    if (is_digit(first) || first == '-') {
        return check_number(check);
    }
    if (first == '"') {
        return check_string(check);
    }
    if (first == '[' || first == '{') {
        return check_container(check, first == '[' ? ']' : '}', depth);
    }
    return check_word(check, first == 't' ? "true" : first == 'f' ? "false" : "null");
}

static bool check_document(checker* check) {
    skip_space(check);
    if (!check_value(check, 0)) {
        return false;
    }
    skip_space(check);
    if (*check->at) {
        return refuse(check, "more follows the end of the JSON");
    }
    return check->measure.tokens <= CY_MAX_JSON_VALUES ||
           refuse_limit(check, "more than 10,000,000 names and values");
}

cy_result cy_json_check(const char* file, const char* text, cy_json_measure* measure, cy_error* error) {
    checker check = {.at = text};
    if (check_document(&check)) {
        *measure = check.measure;
        return CY_OK;
    }
    int line;
    int column;
    cy_text_position(text, (size_t)(check.at - text), &line, &column);
    return cy_fail_at(error, check.code, file, line, column, "%s", check.cause);
}
