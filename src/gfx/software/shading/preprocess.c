// Directives and macros.
#include "gfx/software/shading/tokens.h"

enum {
    MOST_ARGUMENTS = 16,
    MOST_MACROS = 1024,
    MOST_EXPANSIONS = 1 << 17,
};

typedef struct range {
    const cy_token *first, *end;
} range;

typedef struct macro {
    const cy_token* name;
    range parameters; // with their commas; `first` is NULL for one that takes none
    range body;
    bool is_expanding;
} macro;

typedef struct condition {
    const cy_token* start;
    bool is_taken, was_taken;
} condition;

typedef struct preprocessor {
    cy_shader_reader* reader;
    CY_ARRAY(macro) macros;
    condition conditions[CY_MAX_NESTING];
    int open_conditions;
    int depth, expansions;
} preprocessor;

static macro* find_macro(const preprocessor* self, const cy_token* name) {
    for (size_t i = 0; name->kind == CY_TOKEN_NAME && i < self->macros.count; i++) {
        if (cy_tokens_equal(self->macros.items[i].name, name)) {
            return &self->macros.items[i];
        }
    }
    return NULL;
}

static void expand(preprocessor* self, range input, const cy_token* use, cy_tokens* output);

// Reads a call's arguments from its opening bracket on, and gives the closing one.
static const cy_token* split_arguments(range input, range arguments[MOST_ARGUMENTS], int* count) {
    const cy_token* start = input.first + 1;
    int depth = 0;
    for (const cy_token* at = input.first; at < input.end && *count < MOST_ARGUMENTS; at++) {
        depth += cy_token_is(at, "(") - cy_token_is(at, ")");
        if (depth == 0 || (depth == 1 && cy_token_is(at, ","))) {
            arguments[*count] = (range){start, at};
            *count += at > input.first + 1;
            start = at + 1;
        }
        if (depth == 0) {
            return at;
        }
    }
    return NULL;
}

// Gives the last token of the macro's use.
static const cy_token* substitute(preprocessor* self, macro* called, range input, const cy_token* use,
                                  cy_tokens* output) {
    range arguments[MOST_ARGUMENTS] = {{0}};
    int count = 0;
    const cy_token* last = input.first;
    if (called->parameters.first) {
        last = split_arguments((range){input.first + 1, input.end}, arguments, &count);
        int wanted = (int)(called->parameters.end - called->parameters.first + 1) / 2;
        if (!last || count != wanted) {
            cy_shader_fail(self->reader, use, "the macro \"%.*s\" takes %d arguments",
                           CY_TOKEN_TEXT(called->name), wanted);
            return input.first;
        }
    }
    cy_tokens filled = {0};
    for (const cy_token* at = called->body.first; at < called->body.end; at++) {
        int number = 0;
        while (number < count && !cy_tokens_equal(at, called->parameters.first + (ptrdiff_t)2 * number)) {
            number++;
        }
        if (number < count) {
            expand(self, arguments[number], use, &filled);
        } else {
            cy_tokens_push(self->reader, &filled, *at);
        }
    }
    if (filled.count) {
        called->is_expanding = true;
        expand(self, (range){filled.items, filled.items + filled.count}, use, output);
        called->is_expanding = false;
    }
    cy_array_free(self->reader->allocator, &filled);
    return last;
}

// `use` is the outermost macro's name, or NULL outside any.
static void expand(preprocessor* self, range input, const cy_token* use, cy_tokens* output) {
    self->depth++;
    for (const cy_token* at = input.first; at < input.end && !self->reader->error.code; at++) {
        macro* found = find_macro(self, at);
        cy_token token = *at;
        token.line = use ? use->line : token.line;
        token.column = use ? use->column : token.column;
        if (!found || found->is_expanding ||
            (found->parameters.first && (at + 1 == input.end || !cy_token_is(at + 1, "(")))) {
            cy_tokens_push(self->reader, output, token);
        } else if (self->depth > CY_MAX_NESTING || ++self->expansions > MOST_EXPANSIONS) {
            cy_shader_fail(self->reader, &token, "these macros expand too far");
        } else {
            at = substitute(self, found, (range){at, input.end}, &token, output);
        }
    }
    self->depth--;
}

static uint32_t apply(const cy_token* mark, uint32_t a, uint32_t b) {
    int64_t left = (int32_t)a, right = (int32_t)b;
    const struct {
        const char* mark;
        int64_t value;
    } results[] = {
        {"||", a || b},
        {"&&", a && b},
        {"|", a | b},
        {"^", a ^ b},
        {"&", a & b},
        {"==", a == b},
        {"!=", a != b},
        {"<", left < right},
        {">", left > right},
        {"<=", left <= right},
        {">=", left >= right},
        {"<<", a << (b & 31)},
        {">>", a >> (b & 31)},
        {"+", left + right},
        {"-", left - right},
        {"*", left * right},
        {"/", b ? left / right : 0},
        {"%", b ? left % right : 0},
    };
    for (size_t i = 0; i < CY_COUNT(results); i++) {
        if (cy_token_is(mark, results[i].mark)) {
            return (uint32_t)results[i].value;
        }
    }
    return 0;
}

// Reads what binds more tightly than `least`. The tokens end with CY_TOKEN_END.
static uint32_t evaluate(preprocessor* self, const cy_token** at, int least) {
    const int tightest = 100;
    const cy_token* token = *at;
    uint32_t value = 0;
    *at += token->kind != CY_TOKEN_END;
    if (++self->depth > CY_MAX_NESTING) {
        cy_shader_fail(self->reader, token, "this is nested too deeply");
    } else if (cy_token_is(token, "(")) {
        value = evaluate(self, at, 0);
        *at += cy_token_is(*at, ")");
    } else if (token->length == 1 && strchr("+-!~", token->text[0])) {
        value = evaluate(self, at, tightest);
        value = token->text[0] == '-'   ? 0 - value
                : token->text[0] == '~' ? ~value
                : token->text[0] == '!' ? !value
                                        : value;
    } else if (!cy_token_whole(token, &value)) {
        cy_shader_fail(self->reader, token, "#if needs a whole number here, not \"%.*s\"",
                       CY_TOKEN_TEXT(token));
    }
    while (!self->reader->error.code && cy_token_precedence(*at) > least) {
        const cy_token* mark = (*at)++;
        value = apply(mark, value, evaluate(self, at, cy_token_precedence(mark)));
    }
    self->depth--;
    return value;
}

static bool holds(preprocessor* self, const cy_token* word, range rest) {
    if (cy_token_is(word, "ifdef") || cy_token_is(word, "ifndef")) {
        return (find_macro(self, rest.first) != NULL) == cy_token_is(word, "ifdef");
    }
    cy_tokens known = {0}, expanded = {0};
    for (const cy_token* at = rest.first; at < rest.end; at++) {
        cy_token token = *at;
        if (cy_token_is(at, "defined") && at + 1 < rest.end) {
            bool has_brackets = cy_token_is(at + 1, "(");
            token =
                (cy_token){find_macro(self, at + 1 + has_brackets) ? "1" : "0", 1, .kind = CY_TOKEN_NUMBER};
            at += has_brackets && at + 3 < rest.end ? 3 : 1;
        }
        cy_tokens_push(self->reader, &known, token);
    }
    cy_tokens_push(self->reader, &known, (cy_token){"", 0, word->line, word->column});
    bool value = false;
    if (!self->reader->error.code) {
        expand(self, (range){known.items, known.items + known.count}, word, &expanded);
    }
    if (!self->reader->error.code) {
        const cy_token* at = expanded.items;
        value = evaluate(self, &at, 0) != 0;
    }
    cy_array_free(self->reader->allocator, &known);
    cy_array_free(self->reader->allocator, &expanded);
    return value;
}

static bool is_taking(const preprocessor* self) {
    return !self->open_conditions || self->conditions[self->open_conditions - 1].is_taken;
}

// False if the word is no conditional directive.
static bool follow_condition(preprocessor* self, const cy_token* word, range rest) {
    if (cy_token_is(word, "if") || cy_token_is(word, "ifdef") || cy_token_is(word, "ifndef")) {
        bool is_reached = is_taking(self);
        bool is_taken = is_reached && holds(self, word, rest);
        if (self->open_conditions == CY_MAX_NESTING) {
            cy_shader_fail(self->reader, word, "this is nested too deeply");
        } else {
            self->conditions[self->open_conditions++] = (condition){word, is_taken, is_taken || !is_reached};
        }
    } else if (!cy_token_is(word, "elif") && !cy_token_is(word, "else") && !cy_token_is(word, "endif")) {
        return false;
    } else if (!self->open_conditions) {
        cy_shader_fail(self->reader, word, "this has no #if");
    } else if (cy_token_is(word, "endif")) {
        self->open_conditions--;
    } else {
        condition* open = &self->conditions[self->open_conditions - 1];
        open->is_taken = !open->was_taken && (cy_token_is(word, "else") || holds(self, word, rest));
        open->was_taken |= open->is_taken;
    }
    return true;
}

static void undefine(preprocessor* self, const cy_token* name) {
    macro* old = find_macro(self, name);
    if (old) {
        *old = self->macros.items[--self->macros.count];
    }
}

static void define(preprocessor* self, range rest) {
    macro made = {rest.first, .body = {rest.first + 1, rest.end}};
    if (made.body.first < rest.end && cy_token_is(made.body.first, "(") &&
        made.body.first->text == made.name->text + made.name->length) {
        made.parameters = (range){made.body.first + 1, made.body.first + 1};
        while (made.parameters.end < rest.end && !cy_token_is(made.parameters.end, ")")) {
            made.parameters.end++;
        }
        made.body.first = made.parameters.end + (made.parameters.end < rest.end);
    }
    undefine(self, made.name);
    if (self->macros.count == MOST_MACROS) {
        cy_shader_fail(self->reader, made.name, "a shader has at most %d macros", MOST_MACROS);
    } else if (!cy_array_push(self->reader->allocator, &self->macros, made)) {
        cy_fail(&self->reader->error, CY_OUT_OF_MEMORY, "no memory for a shader");
    }
}

static void obey(preprocessor* self, const cy_token* word, range rest) {
    if (follow_condition(self, word, rest) || !is_taking(self)) {
        return;
    }
    bool has_name = rest.first < rest.end && rest.first->kind == CY_TOKEN_NAME;
    if (cy_token_is(word, "define") && has_name) {
        define(self, rest);
    } else if (cy_token_is(word, "undef") && has_name) {
        undefine(self, rest.first);
    } else if (cy_token_is(word, "version")) {
        cy_shader_fail(self->reader, word, "leave out the #version line; the engine adds its own");
    } else if (!cy_token_is(word, "pragma") && !cy_token_is(word, "line")) {
        cy_shader_fail(self->reader, word, "#%.*s", (int)strcspn(word->text, "\r\n"), word->text);
    }
}

void cy_tokens_read(cy_shader_reader* reader, const char* text, cy_tokens* tokens) {
    preprocessor self = {reader};
    cy_tokens raw = {0};
    cy_tokens_scan(reader, text, &raw);
    const cy_token* at = raw.items;
    while (!reader->error.code && at->kind != CY_TOKEN_END) {
        bool is_directive = cy_token_is(at, "#");
        const cy_token* end = at + 1;
        while (!end->starts_line || (!is_directive && end->kind != CY_TOKEN_END && !cy_token_is(end, "#"))) {
            end++;
        }
        if (is_directive && at + 1 < end) {
            obey(&self, at + 1, (range){at + 2, end});
        } else if (!is_directive && is_taking(&self)) {
            expand(&self, (range){at, end}, NULL, tokens);
        }
        at = end;
    }
    if (self.open_conditions) {
        cy_shader_fail(reader, self.conditions[self.open_conditions - 1].start, "this has no #endif");
    }
    if (!reader->error.code) {
        cy_tokens_push(reader, tokens, *at);
    }
    cy_array_free(reader->allocator, &raw);
    cy_array_free(reader->allocator, &self.macros);
}
