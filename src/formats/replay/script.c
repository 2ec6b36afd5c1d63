#include "formats/replay/script.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/number.h"
#include "base/text.h"

#define BLANKS " \t"

enum {
    POINTER_REACH = 8000000,
    LONGEST_QUOTE = 60,
};

typedef struct reader {
    const cy_game* game;
    const char* file;
    const char* text;
    const char* word; // the latest
    size_t length;
    cy_error* error;
} reader;

static bool next_word(reader* from) {
    from->word += from->length;
    from->word += strspn(from->word, BLANKS);
    from->length = strcspn(from->word, BLANKS "#\n");
    return from->length > 0;
}

static cy_result fail(const reader* from, const char* format, ...) CY_PRINTF_(2, 3);

static cy_result fail(const reader* from, const char* format, ...) {
    int line, column;
    cy_text_position(from->text, (size_t)(from->word - from->text), &line, &column);
    va_list arguments;
    va_start(arguments, format);
    cy_fail_with(from->error, CY_INPUT_INVALID, from->file, line, column, format, arguments);
    va_end(arguments);
    return CY_INPUT_INVALID;
}

static cy_result expected(const reader* from, const char* what) {
    if (from->length == 0) {
        return fail(from, "expected %s, but the line ends", what);
    }
    int shown = from->length < LONGEST_QUOTE ? (int)from->length : LONGEST_QUOTE;
    return fail(from, "expected %s, not \"%.*s\"", what, shown, from->word);
}

static cy_result unknown_action(const reader* from) {
    char names[256] = "an action of the game (";
    for (int i = 0; i < CY_MAX_ACTIONS && from->game->actions[i].name; i++) {
        strncat(names, i ? ", " : "", sizeof names - strlen(names) - 2);
        strncat(names, from->game->actions[i].name, sizeof names - strlen(names) - 2);
    }
    strncat(names, ")", sizeof names - strlen(names) - 1);
    return expected(from, names);
}

static cy_result read_action(reader* from, cy_script_line* line, cy_action_kind* kind) {
    next_word(from);
    const char* mark = memchr(from->word, '@', from->length);
    size_t length = mark ? (size_t)(mark - from->word) : from->length;
    int64_t player = 0;
    if (mark && (!cy_parse_int(mark + 1, from->length - length - 1, &player) || player < 0 ||
                 player >= from->game->players)) {
        return fail(from, "the player after @ must be from 0 to %d", from->game->players - 1);
    }
    line->player = (int)player;
    for (int i = 0; i < CY_MAX_ACTIONS && from->game->actions[i].name; i++) {
        const cy_action* action = &from->game->actions[i];
        if (strlen(action->name) == length && memcmp(action->name, from->word, length) == 0) {
            line->action = action->name;
            *kind = action->kind;
            return CY_OK;
        }
    }
    return unknown_action(from);
}

static cy_result read_value(const reader* from, cy_action_kind kind, float* value) {
    double number = 0;
    bool is_number = cy_parse_number(from->word, from->length, &number);
    if (kind == CY_ACTION_BUTTON && (!is_number || (number != 0 && number != 1))) {
        return expected(from, "0 or 1");
    }
    bool is_pointer = kind == CY_ACTION_POINTER;
    if (!is_number || !(fabs(number) <= (is_pointer ? POINTER_REACH : 1))) {
        return expected(from, is_pointer ? "a number within 8,000,000 of 0" : "a number from -1 to 1");
    }
    *value = (float)number;
    return CY_OK;
}

static cy_result read_values(reader* from, cy_action_kind kind, cy_script_line* line) {
    next_word(from);
    cy_result result = read_value(from, kind, &line->x);
    if (result || !next_word(from)) {
        return result;
    }
    bool takes_two = kind == CY_ACTION_AXIS2 || kind == CY_ACTION_POINTER;
    result = read_value(from, kind, &line->y);
    if (!takes_two && (result || line->y != 0)) {
        return fail(from, "\"%s\" takes one value", line->action);
    }
    return !result && next_word(from) ? expected(from, "the end of the line") : result;
}

static cy_result read_line(reader* from, cy_script_line* line) {
    if (!cy_parse_int(from->word, from->length, &line->step) || line->step < 0) {
        return expected(from, "a step, as a whole number from 0");
    }
    cy_action_kind kind = CY_ACTION_BUTTON;
    cy_result result = read_action(from, line, &kind);
    return result ? result : read_values(from, kind, line);
}

static int compare_lines(const void* first, const void* second) {
    const cy_script_line* a = first;
    const cy_script_line* b = second;
    return a->step != b->step ? (a->step > b->step) - (a->step < b->step) : a->line - b->line;
}

static cy_result read_lines(const cy_allocator* allocator, reader* from, cy_script* script) {
    for (int number = 1; *from->word; number++) {
        if (next_word(from)) {
            cy_script_line line = {.line = number};
            if (read_line(from, &line)) {
                return CY_INPUT_INVALID;
            }
            if (!cy_array_push(allocator, script, line)) {
                return cy_fail_at(from->error, CY_OUT_OF_MEMORY, from->file, number, 0, "no memory");
            }
        }
        from->word += strcspn(from->word, "\n");
        from->word += *from->word == '\n';
        from->length = 0;
    }
    if (script->count > 1) {
        qsort(script->items, script->count, sizeof *script->items, compare_lines);
    }
    return CY_OK;
}

cy_result cy_script_read(const cy_allocator* allocator, const cy_game* game, const char* file,
                         const void* bytes, size_t size, cy_script* script, cy_error* error) {
    cy_bytes text;
    cy_result result = cy_text_decode(allocator, file, bytes, size, &text, error);
    if (result) {
        return result;
    }
    reader from = {game, file, (const char*)text.data, (const char*)text.data, 0, error};
    result = read_lines(allocator, &from, script);
    cy_free(allocator, text.data);
    return result;
}
