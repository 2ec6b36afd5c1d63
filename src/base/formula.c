#include "base/formula.h"

#include <limits.h>
#include <string.h>

#include "base/array.h"
#include "base/number.h"

typedef struct operator_def {
    const char* text;
    char code;
    int rank; // higher binds more tightly
} operator_def;

// Longer ones come before those that start them.
static const operator_def operators[] = {
    {"||", '|', 1},  {"or", '|', 1}, {"&&", '&', 2},  {"and", '&', 2}, {"==", '=', 3},  {"is", '=', 3},
    {"eq", '=', 3},  {"!=", '!', 3}, {"neq", '!', 3}, {"<=", '[', 4},  {"lte", '[', 4}, {">=", ']', 4},
    {"gte", ']', 4}, {"<", '<', 4},  {"lt", '<', 4},  {">", '>', 4},   {"gt", '>', 4},  {"+", '+', 5},
    {"-", '-', 5},   {"*", '*', 6},  {"/", '/', 6},   {"%", '%', 6},
};

static bool is_name_byte(char byte) {
    return (byte >= '0' && byte <= '9') || ((byte | 32) >= 'a' && (byte | 32) <= 'z') || byte == '_' ||
           byte & 0x80;
}

size_t cy_name_length(const char* text) {
    size_t length = *text == '$';
    while (is_name_byte(text[length])) {
        length++;
    }
    return length;
}

static bool comes_next(cy_formula* formula, const char* text) {
    formula->text += strspn(formula->text, " \t");
    return !formula->fault && strncmp(formula->text, text, strlen(text)) == 0 &&
           (!is_name_byte(*text) || cy_name_length(formula->text) == strlen(text));
}

static bool take(cy_formula* formula, const char* text) {
    bool is_there = comes_next(formula, text);
    formula->text += is_there ? strlen(text) : 0;
    return is_there;
}

static int fail(cy_formula* formula, const char* fault) {
    formula->fault = formula->fault ? formula->fault : fault;
    return 0;
}

static int apply(char code, int64_t a, int64_t b) {
    const int64_t results[] = {a || b,    a && b, a == b, a != b, a <= b,        a >= b,
                               a<b, a> b, a + b,  a - b,  a * b,  b ? a / b : 0, b ? a % b : 0};
    const char* codes = "|&=![]<>+-*/%";
    int64_t result = results[strchr(codes, code) - codes];
    return (int)(result < INT_MIN ? INT_MIN : result > INT_MAX ? INT_MAX : result);
}

static int read_word(cy_formula* formula) {
    const char* word = formula->text;
    size_t length = cy_name_length(word);
    int64_t number;
    int value = 0;
    if (cy_parse_int(word, length, &number) && number <= INT_MAX && word[length] != '.') {
        value = (int)number;
    } else if (!length || word[length] == '(' || word[length] == '.' ||
               !formula->look_up(formula->user, word, length, &value)) {
        return fail(formula, "a whole number or a variable must be here");
    }
    formula->text += length;
    return value;
}

static int read_term(cy_formula* formula) {
    int value = 0;
    if (++formula->depth > CY_MAX_NESTING) {
        fail(formula, "this is nested too deeply");
    } else if (take(formula, "!") || take(formula, "not")) {
        value = !read_term(formula);
    } else if (take(formula, "-")) {
        value = apply('-', 0, read_term(formula));
    } else if (take(formula, "(")) {
        value = cy_formula_value(formula);
        value = take(formula, ")") ? value : fail(formula, "a ) must be here");
    } else if (take(formula, "true")) {
        value = 1;
    } else if (!take(formula, "false") && !formula->fault) {
        value = read_word(formula);
    }
    formula->depth--;
    return value;
}

static int read_from_rank(cy_formula* formula, int least) {
    int value = read_term(formula);
    for (;;) {
        const operator_def* next = operators;
        while (next < operators + CY_COUNT(operators) && !comes_next(formula, next->text)) {
            next++;
        }
        if (next == operators + CY_COUNT(operators) || next->rank < least) {
            return value;
        }
        formula->text += strlen(next->text);
        value = apply(next->code, value, read_from_rank(formula, next->rank + 1));
    }
}

int cy_formula_value(cy_formula* formula) {
    int value = read_from_rank(formula, 1);
    if (take(formula, "?")) {
        formula->depth++;
        int first = cy_formula_value(formula);
        int second = take(formula, ":") ? cy_formula_value(formula) : fail(formula, "a : must be here");
        value = value ? first : second;
        formula->depth--;
    }
    return value;
}
