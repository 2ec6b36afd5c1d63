#include "gfx/software/shading/tokens.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define DIGITS "0123456789"

void cy_shader_fail(cy_shader_reader* reader, const cy_token* at, const char* format, ...) {
    if (reader->error.code) {
        return;
    }
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    cy_fail_at(&reader->error, CY_SHADER_INVALID, reader->name, at->line, at->column, "%s", cause);
}

void cy_tokens_push(cy_shader_reader* reader, cy_tokens* tokens, cy_token token) {
    if (tokens->count == CY_MAX_SHADER_TOKENS) {
        cy_shader_fail(reader, &token, "a shader has at most %d tokens", CY_MAX_SHADER_TOKENS);
    } else if (!cy_array_push(reader->allocator, tokens, token) && !reader->error.code) {
        cy_fail(&reader->error, CY_OUT_OF_MEMORY, "no memory for a shader");
    }
}

int cy_token_precedence(const cy_token* token) {
    static const char* const levels[][4] = {
        {"||"},       {"^^"},     {"&&"},          {"|"}, {"^"}, {"&"}, {"==", "!="}, {"<", ">", "<=", ">="},
        {"<<", ">>"}, {"+", "-"}, {"*", "/", "%"},
    };
    for (int level = 0; token->kind == CY_TOKEN_MARK && level < (int)CY_COUNT(levels); level++) {
        for (int i = 0; i < 4 && levels[level][i]; i++) {
            if (cy_token_is(token, levels[level][i])) {
                return level + 1;
            }
        }
    }
    return 0;
}

bool cy_token_whole(const cy_token* token, uint32_t* value) {
    char* end;
    unsigned long long number = strtoull(token->text, &end, 0);
    *value = (uint32_t)number;
    end += *end == 'u' || *end == 'U';
    return token->kind == CY_TOKEN_NUMBER && end == token->text + token->length && number <= UINT32_MAX;
}

static size_t number_length(const char* text) {
    bool is_hex = text[0] == '0' && (text[1] | 32) == 'x';
    size_t length = strspn(text, LETTERS DIGITS ".");
    if (!is_hex && (text[length - 1] | 32) == 'e' && (text[length] == '+' || text[length] == '-')) {
        length += 1 + strspn(text + length + 1, LETTERS DIGITS);
    }
    return length;
}

static size_t mark_length(const char* text) {
    if (text[0] == text[1] && strchr("<>", text[0])) {
        return text[2] == '=' ? 3 : 2;
    }
    bool is_doubled = text[0] == text[1] && strchr("+-&|^", text[0]);
    return is_doubled || (text[1] == '=' && strchr("+-*/%<>=!&|^", text[0])) ? 2 : 1;
}

// How much at `text` means nothing: a space, a comment, or a backslash that joins lines.
static size_t gap_length(const char* text) {
    if (text[0] == '/' && text[1] == '/') {
        return strcspn(text, "\n");
    }
    if (text[0] == '/' && text[1] == '*') {
        const char* end = strstr(text + 2, "*/");
        return end ? (size_t)(end + 2 - text) : 0;
    }
    if (text[0] == '\\') {
        return text[1] == '\n' ? 2 : text[1] == '\r' && text[2] == '\n' ? 3 : 0;
    }
    return text[0] && strchr(" \t\r\n\v\f", text[0]);
}

void cy_tokens_scan(cy_shader_reader* reader, const char* text, cy_tokens* tokens) {
    cy_token token = {.line = 1, .column = 1, .starts_line = true};
    while (*text && !reader->error.code) {
        size_t gap = gap_length(text);
        token.text = text;
        token.starts_line |= *text == '\n';
        if (gap) {
            token.length = (uint32_t)gap;
        } else if (strchr(LETTERS, *text)) {
            token.kind = CY_TOKEN_NAME;
            token.length = (uint32_t)strspn(text, LETTERS DIGITS);
        } else if (strspn(text + (*text == '.'), DIGITS)) {
            token.kind = CY_TOKEN_NUMBER;
            token.length = (uint32_t)number_length(text);
        } else {
            token.kind = CY_TOKEN_MARK;
            token.length = (uint32_t)mark_length(text);
        }
        if (!gap && text[0] == '/' && text[1] == '*') {
            cy_shader_fail(reader, &token, "this comment has no end");
        } else if (!gap && (unsigned char)*text > '~') {
            cy_shader_fail(reader, &token, "outside comments, a shader can have only ASCII");
        } else if (!gap) {
            cy_tokens_push(reader, tokens, token);
            token.starts_line = false;
        }
        for (const char* end = text + token.length; text < end; text++) {
            token.line += *text == '\n';
            token.column = *text == '\n' ? 1 : token.column + 1;
        }
    }
    cy_tokens_push(reader, tokens, (cy_token){"", 0, token.line, token.column, CY_TOKEN_END, true});
}
