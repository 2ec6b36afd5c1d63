#include <string.h>

#include "host/headless/headless.h"
#include "host/sdl/sdl.h"
#include "os/system.h"

#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define CHECKS_LEAKS
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(CHECKS_LEAKS)
#include <sanitizer/lsan_interface.h>
// Once the GL driver is unloaded, all that it still holds looks leaked, so the check has to come first.
#define CHECK_LEAKS_NOW() __lsan_do_leak_check()
// Starting SDL's video leaves a block behind in libdbus.
#define IGNORE_LEAKS(ignored) ((ignored) ? __lsan_disable() : __lsan_enable())
#else
#define CHECK_LEAKS_NOW()
#define IGNORE_LEAKS(ignored)
#endif

#define DRIVER_HINT "SDL_VIDEODRIVER"

enum {
    USUAL_REFRESH_RATE = 60,
    HIDDEN_SIDE = 64,
};

static const float display_share = 0.9f; // the most of the display that a new window takes

static cy_window_size measure(cy_window* window) {
    SDL_Window* handle = ((cy_sdl_window*)window)->handle;
    cy_window_size size = {0};
    int width, height;
    SDL_GetWindowSize(handle, &width, &height);
    SDL_GL_GetDrawableSize(handle, &size.width, &size.height);
    size.points = cy_vec((float)width, (float)height);
    SDL_DisplayMode mode;
    if (SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle), &mode) == 0) {
        size.refresh_rate = mode.refresh_rate;
    }
    return size;
}

static int run(cy_window* window, const cy_loop* loop) {
    for (int64_t start = cy_clock_now(); loop->frame(loop->user, start); start = cy_clock_now()) {
        // Swapping does not wait where there is no vertical sync, or while the window is hidden. Stopping a
        // little short of a refresh leaves the pace to the display where it does.
        int rate = measure(window).refresh_rate;
        int64_t shortest = INT64_C(900000000) / (rate > 0 ? rate : USUAL_REFRESH_RATE);
        int64_t spent = cy_clock_now() - start;
        if (spent < shortest) {
            cy_clock_sleep(shortest - spent);
        }
    }
    return loop->finish(loop->user);
}

static void present(cy_window* window) {
    SDL_GL_SwapWindow(((cy_sdl_window*)window)->handle);
}

static void* find_gl(const char* name) {
    return SDL_GL_GetProcAddress(name);
}

static void set_full_screen(cy_window* window, bool on) {
    cy_sdl_window* self = (cy_sdl_window*)window;
    self->is_full_screen = on;
    SDL_SetWindowFullscreen(self->handle, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static void close_window(cy_window* window) {
    cy_sdl_window* self = (cy_sdl_window*)window;
    cy_sdl_close_sound(&self->sound);
    if (self->context) {
        CHECK_LEAKS_NOW();
        SDL_GL_DeleteContext(self->context);
    }
    if (self->handle) {
        SDL_DestroyWindow(self->handle);
    }
    SDL_Quit();
    cy_free(self->allocator, self);
}

// `driver` is NULL for SDL's own choice, which the user's environment may guide.
static bool start_video(const char* driver) {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (driver) {
        SDL_SetHintWithPriority(DRIVER_HINT, driver, SDL_HINT_OVERRIDE);
    }
    IGNORE_LEAKS(true);
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    IGNORE_LEAKS(false);
    return started;
}

// With no display, SDL quietly falls back on a driver that shows nothing.
static bool is_unseen(void) {
    const char* driver = SDL_GetCurrentVideoDriver();
    const char* asked = SDL_getenv(DRIVER_HINT);
    bool shows_nothing = !strcmp(driver, "offscreen") || !strcmp(driver, "dummy") || !strcmp(driver, "evdev");
    return shows_nothing && !(asked && !strcmp(asked, driver));
}

// Where no desktop is named, only the bare console is worth trying; the other drivers print their own errors.
static const char* seen_driver(void) {
#ifdef __linux__
    const char* const names[] = {DRIVER_HINT, "DISPLAY", "WAYLAND_DISPLAY"};
    for (size_t i = 0; i < CY_COUNT(names); i++) {
        const char* value = SDL_getenv(names[i]);
        if (value && *value) {
            return NULL;
        }
    }
    return "kmsdrm";
#else
    return NULL;
#endif
}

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

static bool open_context(cy_sdl_window* self, const cy_window_def* def, bool gles) {
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        gles ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, gles ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    int width = def->hidden ? HIDDEN_SIDE : def->width;
    int height = def->hidden ? HIDDEN_SIDE : def->height;
    if (!def->exact) {
        fit_to_display(&width, &height);
    }
    Uint32 flags = def->hidden ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    self->handle = SDL_CreateWindow(def->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                    flags | SDL_WINDOW_OPENGL);
    self->context = self->handle ? SDL_GL_CreateContext(self->handle) : NULL;
    if (self->handle && !self->context) {
        SDL_DestroyWindow(self->handle);
        self->handle = NULL;
    }
    return self->context != NULL;
}

static bool open_gl(cy_sdl_window* self, const cy_window_def* def) {
    return open_context(self, def, false) || open_context(self, def, true);
}

static cy_result open_hidden(cy_sdl_window* self, const cy_window_def* def, cy_error* error) {
    if (start_video("offscreen") && open_gl(self, def)) {
        return CY_OK;
    }
    SDL_Quit();
    if (start_video(NULL) && open_gl(self, def)) {
        return CY_OK;
    }
    return cy_fail(error, CY_DEVICE_FAILED, "no OpenGL 3.3 or ES 3.0 to draw offscreen with: %s",
                   SDL_GetError());
}

static cy_result open_seen(cy_sdl_window* self, const cy_window_def* def, cy_error* error) {
    if (!start_video(seen_driver()) || is_unseen()) {
        return cy_fail(error, CY_DEVICE_FAILED, "there is no display to open a window on; try --headless");
    }
    if (!open_gl(self, def)) {
        return cy_fail(error, CY_DEVICE_FAILED, "no window with OpenGL 3.3 or ES 3.0: %s", SDL_GetError());
    }
    cy_window_size size = measure(&self->window);
    if (def->exact && size.width > (int)size.points.x) {
        float points_per_pixel = size.points.x / (float)size.width;
        SDL_SetWindowSize(self->handle, (int)((float)def->width * points_per_pixel),
                          (int)((float)def->height * points_per_pixel));
    }
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput(); // or an input method would swallow keys
    // "A" is the lowest button on every pad, as in a browser, whatever a Nintendo pad has printed on it.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // a game plays on without pads
    return CY_OK;
}

static cy_result open_window(cy_host* host, const cy_window_def* def, cy_window** window, cy_error* error) {
    *window = NULL;
    cy_sdl_window* self = cy_alloc(cy_headless_allocator(host), sizeof *self);
    if (!self) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "no memory for a window");
    }
    self->allocator = cy_headless_allocator(host);
    self->window = (cy_window){
        .can_quit = true,
        .run = run,
        .poll = cy_sdl_poll,
        .size = measure,
        .present = present,
        .find_gl = find_gl,
        .set_full_screen = set_full_screen,
        .key_character = cy_sdl_key_character,
        .open_sound = cy_sdl_open_sound,
        .close = close_window,
    };
    cy_result result = def->hidden ? open_hidden(self, def, error) : open_seen(self, def, error);
    if (result) {
        close_window(&self->window);
        return result;
    }
    *window = &self->window;
    return CY_OK;
}

cy_host* cy_host_create(const cy_host_def* def) {
    cy_host* host = cy_headless_create(def);
    if (host) {
        host->open_window = open_window;
    }
    return host;
}
