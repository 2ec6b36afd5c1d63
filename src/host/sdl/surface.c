// What a window is drawn on: a GL context, or plain pixels.
#include <string.h>

#include "base/path.h"
#include "formats/image/image.h"
#include "host/sdl/leaks.h"
#include "host/sdl/sdl.h"
#include "os/file.h"

#ifdef _WIN32
#define GL_CALL __stdcall
#else
#define GL_CALL
#endif

enum {
    HIDDEN_SIDE = 64,
    GL_RENDERER = 0x1f01,
};

static const float display_share = 0.9f; // the most of the display that a new window takes

static void fit_to_display(int* width, int* height) {
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0) {
        return;
    }
    float scale = display_share * cy_min((float)room.w / (float)*width, (float)room.h / (float)*height);
    if (scale < 1) {
        *width = (int)((float)*width * scale);
        *height = (int)((float)*height * scale);
    }
}

// `coyote ship` puts NAME.png beside the program.
static void set_icon(SDL_Window* window) {
    cy_string path = {0};
    cy_bytes bytes = {0};
    cy_bitmap icon = {0};
    if (cy_path_known(CY_PATH_PROGRAM, &path)) {
        path.length -= cy_path_has_extension(path.text, ".exe") ? strlen(".exe") : 0;
        cy_string_add(&path, ".png");
    }
    if (path.text && !path.failed && !cy_file_read(NULL, path.text, &bytes, NULL) &&
        !cy_image_decode(NULL, path.text, bytes.data, bytes.size, &icon, NULL)) {
        SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels, icon.width, icon.height, 32,
                                                                  4 * icon.width, SDL_PIXELFORMAT_RGBA32);
        SDL_SetWindowIcon(window, surface);
        SDL_FreeSurface(surface);
    }
    cy_free(NULL, icon.pixels);
    cy_free(NULL, bytes.data);
    cy_string_free(&path);
}

static bool create_window(cy_sdl_window* self, const cy_window_def* def, Uint32 flags) {
    int width = def->hidden ? HIDDEN_SIDE : def->width;
    int height = def->hidden ? HIDDEN_SIDE : def->height;
    if (!def->exact) {
        fit_to_display(&width, &height);
    }
    flags |= SDL_WINDOW_HIDDEN | (def->hidden ? 0 : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    self->handle =
        SDL_CreateWindow(def->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height, flags);
    if (self->handle && !def->hidden) {
        set_icon(self->handle);
    }
    return self->handle != NULL;
}

void cy_sdl_close_surface(cy_sdl_window* self) {
    if (self->context) {
        SDL_GL_DeleteContext(self->context);
    }
    if (self->handle) {
        SDL_DestroyWindow(self->handle);
    }
    self->context = NULL;
    self->handle = NULL;
}

static bool open_context(cy_sdl_window* self, const cy_window_def* def, bool gles) {
    cy_sdl_close_surface(self);
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        gles ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, gles ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    self->context = create_window(self, def, SDL_WINDOW_OPENGL) ? SDL_GL_CreateContext(self->handle) : NULL;
    return self->context != NULL;
}

static void* find_gl(const char* name) {
    return SDL_GL_GetProcAddress(name);
}

// No GL has a call that says so, but these are the names that such drivers give.
static bool gl_is_software(void) {
    static const char* const names[] = {"llvmpipe",    "softpipe",    "SwiftShader",
                                        "Software Ra", "Software Re", "Microsoft Basic Render"};
    void* address = find_gl("glGetString");
    const char*(GL_CALL * get_string)(unsigned name);
    memcpy(&get_string, &address, sizeof get_string);
    const char* renderer = address ? get_string(GL_RENDERER) : NULL;
    for (size_t i = 0; renderer && i < CY_COUNT(names); i++) {
        if (strstr(renderer, names[i])) {
            return true;
        }
    }
    return !renderer;
}

static void swap(cy_window* window, cy_bitmap picture) {
    (void)picture;
    SDL_GL_SwapWindow(((cy_sdl_window*)window)->handle);
}

bool cy_sdl_open_gl(cy_sdl_window* self, const cy_window_def* def) {
    IGNORE_LEAKS(true);
    bool is_open = (open_context(self, def, false) || open_context(self, def, true)) &&
                   (def->renderer == CY_RENDERER_GL || !gl_is_software());
    if (is_open) {
        SDL_GL_SetSwapInterval(1);
        self->window.backend = (cy_backend_def){cy_open_gl, find_gl, .offscreen = def->hidden};
        self->window.present = swap;
    } else {
        cy_sdl_close_surface(self);
    }
    IGNORE_LEAKS(false);
    return is_open;
}

// The window may have changed its size since the frame began.
static void copy_picture(cy_window* window, cy_bitmap picture) {
    SDL_Window* handle = ((cy_sdl_window*)window)->handle;
    SDL_Surface* surface = picture.pixels ? SDL_GetWindowSurface(handle) : NULL;
    if (surface) {
        SDL_ConvertPixels(SDL_min(picture.width, surface->w), SDL_min(picture.height, surface->h),
                          SDL_PIXELFORMAT_BGR888, picture.pixels, picture.width * 4, surface->format->format,
                          surface->pixels, surface->pitch);
        SDL_UpdateWindowSurface(handle);
    }
}

bool cy_sdl_open_plain(cy_sdl_window* self, const cy_window_def* def, cy_backend_def software) {
    // Where the system takes plain pixels, SDL would still rather send them through GL.
    const char* driver = SDL_GetCurrentVideoDriver();
    if (strcmp(driver, "x11") == 0 || strcmp(driver, "windows") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    self->window.backend = software;
    self->window.present = copy_picture;
    IGNORE_LEAKS(true);
    bool is_open = create_window(self, def, 0) && SDL_GetWindowSurface(self->handle);
    IGNORE_LEAKS(false);
    return is_open;
}
