// The part of GL that OpenGL 3.3 core, ES 3.0 and WebGL 2 share and that Coyote uses. It is declared here
// because no one header has it on every platform.
#ifndef COYOTE_GFX_GL_FUNCTIONS_H
#define COYOTE_GFX_GL_FUNCTIONS_H

#include <coyote/base.h>

#ifdef _WIN32
#define CY_GL_CALL __stdcall
#else
#define CY_GL_CALL
#endif

enum {
    GL_ZERO = 0,
    GL_ONE = 1,
    GL_TRIANGLE_STRIP = 0x0005,
    GL_ONE_MINUS_SRC_ALPHA = 0x0303,
    GL_DST_COLOR = 0x0306,
    GL_RGB = 0x1907,
    GL_TEXTURE0 = 0x84c0,
    GL_DITHER = 0x0bd0,
    GL_BLEND = 0x0be2,
    GL_SCISSOR_TEST = 0x0c11,
    GL_UNPACK_ALIGNMENT = 0x0cf5,
    GL_MAX_TEXTURE_SIZE = 0x0d33,
    GL_TEXTURE_2D = 0x0de1,
    GL_UNSIGNED_BYTE = 0x1401,
    GL_UNSIGNED_SHORT = 0x1403,
    GL_UNSIGNED_INT = 0x1405,
    GL_FLOAT = 0x1406,
    GL_RED = 0x1903,
    GL_RGBA = 0x1908,
    GL_VERSION = 0x1f02,
    GL_NEAREST = 0x2600,
    GL_LINEAR = 0x2601,
    GL_TEXTURE_MAG_FILTER = 0x2800,
    GL_TEXTURE_MIN_FILTER = 0x2801,
    GL_TEXTURE_WRAP_S = 0x2802,
    GL_TEXTURE_WRAP_T = 0x2803,
    GL_COLOR_BUFFER_BIT = 0x4000,
    GL_RGBA8 = 0x8058,
    GL_CLAMP_TO_EDGE = 0x812f,
    GL_R8 = 0x8229,
    GL_ARRAY_BUFFER = 0x8892,
    GL_STREAM_DRAW = 0x88e0,
    GL_FRAGMENT_SHADER = 0x8b30,
    GL_VERTEX_SHADER = 0x8b31,
    GL_COMPILE_STATUS = 0x8b81,
    GL_LINK_STATUS = 0x8b82,
    GL_COLOR_ATTACHMENT0 = 0x8ce0,
    GL_FRAMEBUFFER = 0x8d40,
};

// Each function's result, name and parameters.
#define CY_GL_FUNCTIONS(X) \
    X(void, AttachShader, (unsigned, unsigned)) \
    X(void, BindBuffer, (unsigned, unsigned)) \
    X(void, BindFramebuffer, (unsigned, unsigned)) \
    X(void, BindTexture, (unsigned, unsigned)) \
    X(void, BindVertexArray, (unsigned)) \
    X(void, ActiveTexture, (unsigned)) \
    X(void, CopyTexImage2D, (unsigned, int, unsigned, int, int, int, int, int)) \
    X(void, DisableVertexAttribArray, (unsigned)) \
    X(void, Uniform1i, (int, int)) \
    X(void, BlendFuncSeparate, (unsigned, unsigned, unsigned, unsigned)) \
    X(void, BufferData, (unsigned, ptrdiff_t, const void*, unsigned)) \
    X(void, BufferSubData, (unsigned, ptrdiff_t, ptrdiff_t, const void*)) \
    X(void, Clear, (unsigned)) \
    X(void, ClearColor, (float, float, float, float)) \
    X(void, CompileShader, (unsigned)) \
    X(unsigned, CreateProgram, (void)) \
    X(unsigned, CreateShader, (unsigned)) \
    X(void, DeleteBuffers, (int, const unsigned*)) \
    X(void, DeleteFramebuffers, (int, const unsigned*)) \
    X(void, DeleteProgram, (unsigned)) \
    X(void, DeleteShader, (unsigned)) \
    X(void, DeleteTextures, (int, const unsigned*)) \
    X(void, DeleteVertexArrays, (int, const unsigned*)) \
    X(void, Disable, (unsigned)) \
    X(void, DrawArraysInstanced, (unsigned, int, int, int)) \
    X(void, Enable, (unsigned)) \
    X(void, EnableVertexAttribArray, (unsigned)) \
    X(void, FramebufferTexture2D, (unsigned, unsigned, unsigned, unsigned, int)) \
    X(void, GenBuffers, (int, unsigned*)) \
    X(void, GenFramebuffers, (int, unsigned*)) \
    X(void, GenTextures, (int, unsigned*)) \
    X(void, GenVertexArrays, (int, unsigned*)) \
    X(void, GetIntegerv, (unsigned, int*)) \
    X(void, GetProgramInfoLog, (unsigned, int, int*, char*)) \
    X(void, GetProgramiv, (unsigned, unsigned, int*)) \
    X(void, GetShaderInfoLog, (unsigned, int, int*, char*)) \
    X(void, GetShaderiv, (unsigned, unsigned, int*)) \
    X(const unsigned char*, GetString, (unsigned)) \
    X(int, GetUniformLocation, (unsigned, const char*)) \
    X(void, LinkProgram, (unsigned)) \
    X(void, PixelStorei, (unsigned, int)) \
    X(void, ReadPixels, (int, int, int, int, unsigned, unsigned, void*)) \
    X(void, Scissor, (int, int, int, int)) \
    X(void, ShaderSource, (unsigned, int, const char* const*, const int*)) \
    X(void, TexImage2D, (unsigned, int, int, int, int, int, unsigned, unsigned, const void*)) \
    X(void, TexParameteri, (unsigned, unsigned, int)) \
    X(void, TexSubImage2D, (unsigned, int, int, int, int, int, unsigned, unsigned, const void*)) \
    X(void, Uniform4fv, (int, int, const float*)) \
    X(void, UseProgram, (unsigned)) \
    X(void, VertexAttribDivisor, (unsigned, unsigned)) \
    X(void, VertexAttribIPointer, (unsigned, int, unsigned, int, uintptr_t)) \
    X(void, VertexAttribPointer, (unsigned, int, unsigned, unsigned char, int, uintptr_t)) \
    X(void, Viewport, (int, int, int, int))

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define CY_GL_MEMBER(Result, name, parameters) Result(CY_GL_CALL* name) parameters;

typedef struct cy_gl {
    CY_GL_FUNCTIONS(CY_GL_MEMBER)
} cy_gl;

// CY_DEVICE_FAILED names the first function that is missing.
cy_result cy_gl_load(cy_gl* gl, void* (*load)(const char* name), cy_error* error);

// A browser's table is this constant and is not loaded, so that the linker sees which functions are used.
extern const cy_gl cy_webgl;

#endif
