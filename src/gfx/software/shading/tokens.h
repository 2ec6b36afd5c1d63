// A shader's text as tokens, after the preprocessor.
#ifndef COYOTE_GFX_SOFTWARE_SHADING_TOKENS_H
#define COYOTE_GFX_SOFTWARE_SHADING_TOKENS_H

#include <string.h>

#include "base/array.h"

enum {
    CY_MAX_SHADER_TOKENS = 1 << 18
};

typedef enum cy_token_kind {
    CY_TOKEN_END,
    CY_TOKEN_NAME,
    CY_TOKEN_NUMBER,
    CY_TOKEN_MARK,
} cy_token_kind;

typedef struct cy_token {
    const char* text;
    uint32_t length;
    int line, column; // of a macro's use, for what came from one
    uint8_t kind;
    bool starts_line;
} cy_token;

typedef CY_ARRAY(cy_token) cy_tokens;

// A shader, while it is being read.
typedef struct cy_shader_reader {
    const cy_allocator* allocator;
    const char* name;
    cy_error error; // the first
} cy_shader_reader;

// Keeps a CY_SHADER_INVALID at a token, unless there is a failure already.
void cy_shader_fail(cy_shader_reader* reader, const cy_token* at, const char* format, ...) CY_PRINTF_(3, 4);

void cy_tokens_push(cy_shader_reader* reader, cy_tokens* tokens, cy_token token);

// Both append to `tokens`, which point into the text, and end them with CY_TOKEN_END unless they fail. The
// second also obeys the directives.
void cy_tokens_scan(cy_shader_reader* reader, const char* text, cy_tokens* tokens);
void cy_tokens_read(cy_shader_reader* reader, const char* text, cy_tokens* tokens);

static inline bool cy_token_is(const cy_token* token, const char* text) {
    return token->text[0] == text[0] && token->length == strlen(text) &&
           !memcmp(token->text, text, token->length);
}

static inline bool cy_tokens_equal(const cy_token* a, const cy_token* b) {
    return a->length == b->length && a->text[0] == b->text[0] && !memcmp(a->text, b->text, a->length);
}

// How tightly a binary operator binds, from 1 for `||` up, or 0 for any other token.
int cy_token_precedence(const cy_token* token);

// The value of a whole number in any base, without its `u`. False if it is none, or needs more than 32 bits.
bool cy_token_whole(const cy_token* token, uint32_t* value);

// For "%.*s".
#define CY_TOKEN_TEXT(token) (int)((token)->length < 60 ? (token)->length : 60), (token)->text

#endif
