#include "gfx/gl/functions.h"

#include <string.h>

#ifdef __EMSCRIPTEN__

// Looking functions up by name would put the glue for all of WebGL into the download.
#define DECLARE(Result, name, parameters) Result gl##name parameters;
#define ADDRESS(Result, name, parameters) gl##name,
CY_GL_FUNCTIONS(DECLARE)

const cy_gl cy_webgl = {CY_GL_FUNCTIONS(ADDRESS)};

cy_result cy_gl_load(cy_gl* gl, void* (*load)(const char* name), cy_error* error) {
    (void)gl;
    (void)load;
    (void)error;
    return CY_OK;
}

#else

#define ENTRY(Result, name, parameters) {"gl" #name, offsetof(cy_gl, name)},

cy_result cy_gl_load(cy_gl* gl, void* (*load)(const char* name), cy_error* error) {
    static const struct {
        const char* name;
        size_t offset;
    } entries[] = {CY_GL_FUNCTIONS(ENTRY)};
    for (size_t index = 0; index < sizeof entries / sizeof entries[0]; index++) {
        void* function = load(entries[index].name);
        if (!function) {
            return cy_fail(error, CY_DEVICE_FAILED,
                           "the graphics driver lacks %s; OpenGL 3.3 or ES 3.0 is needed",
                           entries[index].name);
        }
        // ISO C has no conversion from an object pointer to a function pointer.
        memcpy((char*)gl + entries[index].offset, &function, sizeof function);
    }
    return CY_OK;
}

#endif
