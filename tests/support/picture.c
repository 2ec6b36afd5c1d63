#include "support/picture.h"

#include <dlfcn.h>
#include <stdio.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "gfx/quad.h"
#include "os/file.h"
#include "sim/access.h"

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define CHECKS_LEAKS
#endif
#endif
#if defined(CHECKS_LEAKS) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/lsan_interface.h>
// Mesa keeps memory from making a context until the program ends.
#define IGNORE_LEAKS(ignored) ((ignored) ? __lsan_disable() : __lsan_enable())
#else
#define IGNORE_LEAKS(ignored) ((void)0)
#endif

enum {
    KEPT_PICTURES = 4
};

static struct {
    void* (*find)(const char* name);
    EGLDisplay display;
    EGLContext context;
} egl;

// EGL is opened when first needed, so that tests which draw nothing do not depend on it.
#define EGL_CALL(Type, name) ((Type)egl_function(name))

static void (*egl_function(const char* name))(void) {
    if (!egl.find) {
        void* library = dlopen("libEGL.so.1", RTLD_NOW);
        void* find = library ? dlsym(library, "eglGetProcAddress") : NULL;
        assert_non_null(find);
        memcpy(&egl.find, &find, sizeof find);
    }
    void* address = egl.find(name);
    assert_non_null(address);
    void (*function)(void);
    memcpy(&function, &address, sizeof function);
    return function;
}

void replace_gl_context(void) {
    static const EGLint core[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    static const EGLint embedded[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    bool gles = getenv("COYOTE_TEST_GLES") != NULL;
    IGNORE_LEAKS(true);
    if (egl.context) {
        EGL_CALL(PFNEGLDESTROYCONTEXTPROC, "eglDestroyContext")(egl.display, egl.context);
    } else {
        egl.display = EGL_CALL(PFNEGLGETPLATFORMDISPLAYEXTPROC,
                               "eglGetPlatformDisplayEXT")(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
        EGL_CALL(PFNEGLINITIALIZEPROC, "eglInitialize")(egl.display, NULL, NULL);
    }
    EGL_CALL(PFNEGLBINDAPIPROC, "eglBindAPI")(gles ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    egl.context = EGL_CALL(PFNEGLCREATECONTEXTPROC, "eglCreateContext")(egl.display, NULL, NULL,
                                                                        gles ? embedded : core);
    bool current = EGL_CALL(PFNEGLMAKECURRENTPROC, "eglMakeCurrent")(egl.display, NULL, NULL, egl.context);
    IGNORE_LEAKS(false);
    assert_true(egl.context && current);
}

cy_backend_def gl_backend(void) {
    if (!egl.context) {
        replace_gl_context();
    }
    return (cy_backend_def){cy_open_gl, egl.find, .offscreen = true};
}

cy_canvas* open_canvas(const cy_canvas_def* def) {
    cy_canvas_def full = def ? *def : (cy_canvas_def){0};
    if (!full.backend.open) {
        full.backend = getenv("COYOTE_TEST_SOFTWARE") ? (cy_backend_def){cy_open_software} : gl_backend();
    }
    cy_error error = {0};
    cy_canvas* canvas = cy_canvas_create(&full, &error);
    assert_string_equal(error.message, "");
    assert_non_null(canvas);
    return canvas;
}

cy_bitmap end_picture(cy_canvas* canvas) {
    static uint8_t* kept[KEPT_PICTURES];
    static size_t turn;
    cy_canvas_end(canvas);
    cy_bitmap picture = {0};
    assert_ok(cy_canvas_read_pixels(canvas, &picture, NULL));
    assert_int_equal(egl.context ? EGL_CALL(unsigned (*)(void), "glGetError")() : 0, 0);

    size_t size = (size_t)picture.width * (size_t)picture.height * 4;
    uint8_t** copy = &kept[turn++ % KEPT_PICTURES];
    cy_free(NULL, *copy);
    *copy = cy_alloc(NULL, size);
    assert_non_null(*copy);
    memcpy(*copy, picture.pixels, size);
    cy_free(cy_canvas_allocator(canvas), picture.pixels);
    return (cy_bitmap){*copy, picture.width, picture.height};
}

int load_images(cy_canvas* canvas, const cy_files* files) {
    const cy_allocator* allocator = cy_canvas_allocator(canvas);
    int count = 0;
    for (cy_image_request request; cy_canvas_next_request(canvas, &request); count++) {
        cy_bytes bytes = {0};
        cy_bitmap bitmap = {0};
        cy_error error;
        bool failed =
            (files ? files->read(files->user, request.path, allocator, &bytes, &error)
                   : cy_file_read(allocator, request.path, &bytes, &error)) ||
            (request.all_frames
                 ? cy_animated_decode(allocator, request.path, bytes.data, bytes.size, true, &bitmap, &error)
                 : cy_image_decode(allocator, request.path, bytes.data, bytes.size, &bitmap, &error));
        cy_free(allocator, bytes.data);
        cy_canvas_deliver(canvas, request.ticket, failed ? NULL : &bitmap, failed ? &error : NULL);
    }
    return count;
}

static void build_frame(cy_canvas* canvas, const cy_frame_setup* setup, cy_draw_hook* draw) {
    cy_canvas_begin(canvas, setup);
    cy_canvas_draw_world(canvas);
    if (draw) {
        draw(canvas, setup->world, setup->fraction);
    }
}

cy_bitmap picture_of_world(cy_canvas* canvas, const cy_frame_setup* setup, cy_draw_hook* draw) {
    cy_files files = cy_catalog_plain_files(cy_world_catalog(setup->world));
    build_frame(canvas, setup, draw);
    while (cy_canvas_measure(canvas).images_loading > 0) {
        cy_canvas_skip(canvas);
        assert_true(load_images(canvas, files.read ? &files : NULL) > 0);
        build_frame(canvas, setup, draw);
    }
    return end_picture(canvas);
}

uint32_t pixel_at(cy_bitmap picture, int x, int y) {
    assert_true(x >= 0 && y >= 0 && x < picture.width && y < picture.height);
    const uint8_t* pixel = picture.pixels + ((size_t)y * (size_t)picture.width + (size_t)x) * 4;
    return (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
}

int color_distance(uint32_t a, uint32_t b) {
    int largest = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int difference = abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff));
        largest = difference > largest ? difference : largest;
    }
    return largest;
}

int count_pixels(cy_bitmap picture, uint32_t color, int tolerance) {
    int count = 0;
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            count += color_distance(pixel_at(picture, x, y), color) <= tolerance;
        }
    }
    return count;
}

int count_differences(cy_bitmap a, cy_bitmap b, int tolerance) {
    assert_true(a.width == b.width && a.height == b.height);
    int count = 0;
    for (int y = 0; y < a.height; y++) {
        for (int x = 0; x < a.width; x++) {
            count += color_distance(pixel_at(a, x, y), pixel_at(b, x, y)) > tolerance;
        }
    }
    return count;
}

void keep_picture(cy_bitmap picture, const char* name) {
    const char* folder = getenv("COYOTE_PICTURES");
    if (!folder) {
        return;
    }
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.png", folder, name);
    cy_bytes png = {0};
    assert_ok(cy_png_encode(NULL, &picture, &png, NULL));
    assert_ok(cy_file_write(NULL, path, png.data, png.size, NULL));
    cy_free(NULL, png.data);
}

void check_pixel(cy_bitmap picture, int x, int y, uint32_t color, int tolerance, const char* file, int line) {
    uint32_t actual = pixel_at(picture, x, y);
    if (color_distance(actual, color) > tolerance) {
        print_error("the pixel at (%d, %d) is #%06x, not #%06x within %d\n", x, y, actual, color, tolerance);
        _fail(file, line);
    }
}
