// Going through a shader's tokens.
#include <stdarg.h>
#include <stdio.h>

#include "gfx/software/shading/compiler.h"

enum {
    DEEPEST = 2 * CY_MAX_NESTING
};

static const cy_token end = {""};

const cy_token* cy_glsl_peek(const cy_glsl* self, int ahead) {
    const cy_token* token = self->reader.error.code ? &end : self->at;
    while (ahead-- > 0 && token->kind != CY_TOKEN_END) {
        token++;
    }
    return token;
}

bool cy_glsl_is_reading(const cy_glsl* self) {
    return cy_glsl_peek(self, 0)->kind != CY_TOKEN_END;
}

const cy_token* cy_glsl_next(cy_glsl* self) {
    const cy_token* token = cy_glsl_peek(self, 0);
    if (token->kind != CY_TOKEN_END) {
        self->own_latest = token >= self->own ? token : self->own_latest;
        self->at++;
    }
    if (--self->tokens_left < 0 || self->graph.is_full) {
        cy_glsl_fail(self, token,
                     "with its calls written out, the shader is too long for the software renderer");
    }
    return token;
}

bool cy_glsl_accept(cy_glsl* self, const char* text) {
    return cy_token_is(cy_glsl_peek(self, 0), text) && cy_glsl_next(self);
}

static void fail_for_want(cy_glsl* self, const char* wanted, const char* quote) {
    const cy_token* found = cy_glsl_peek(self, 0);
    if (found->kind == CY_TOKEN_END) {
        cy_glsl_fail(self, found, "expected %s%s%s, but the shader ends", quote, wanted, quote);
    }
    cy_glsl_fail(self, found, "expected %s%s%s, not \"%.*s\"", quote, wanted, quote, CY_TOKEN_TEXT(found));
}

void cy_glsl_expect(cy_glsl* self, const char* text) {
    if (!cy_glsl_accept(self, text)) {
        fail_for_want(self, text, "\"");
    }
}

const cy_token* cy_glsl_expect_name(cy_glsl* self) {
    if (cy_glsl_peek(self, 0)->kind != CY_TOKEN_NAME) {
        fail_for_want(self, "a name", "");
    }
    return cy_glsl_next(self);
}

void cy_glsl_skip_brackets(cy_glsl* self) {
    const cy_token* opening = cy_glsl_next(self);
    int depth = 1;
    while (depth > 0 && cy_glsl_is_reading(self)) {
        char letter = cy_glsl_next(self)->text[0];
        depth += (strchr("([{", letter) != NULL) - (strchr(")]}", letter) != NULL);
    }
    if (depth > 0) {
        cy_glsl_fail(self, opening, "this \"%.*s\", or a bracket inside it, is never closed",
                     CY_TOKEN_TEXT(opening));
    }
}

void cy_glsl_fail(cy_glsl* self, const cy_token* at, const char* format, ...) {
    if (self->reader.error.code) {
        return;
    }
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    cy_shader_fail(&self->reader, at < self->own && self->own_latest ? self->own_latest : at, "%s", cause);
}

bool cy_glsl_enter(cy_glsl* self) {
    if (++self->depth > DEEPEST) {
        cy_glsl_fail(self, cy_glsl_peek(self, 0), "this is nested too deeply");
    }
    return !self->reader.error.code;
}
