#include <string.h>

#include "host/headless/headless.h"
#include "host/sdl/leaks.h"
#include "host/sdl/sdl.h"
#include "os/system.h"

#define DRIVER_HINT "SDL_VIDEODRIVER"

enum {
    USUAL_REFRESH_RATE = 60
};

static cy_window_size measure(cy_window* window) {
    SDL_Window* handle = ((cy_sdl_window*)window)->handle;
    cy_window_size size = {0};
    int width, height;
    SDL_GetWindowSize(handle, &width, &height);
    SDL_GL_GetDrawableSize(handle, &size.width, &size.height); // which needs no GL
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
        // little short of a refresh leaves the pace to the display where it does. Without GL nothing waits.
        int rate = measure(window).refresh_rate;
        int64_t second = ((cy_sdl_window*)window)->context ? 900000000 : 995000000;
        int64_t shortest = second / (rate > 0 ? rate : USUAL_REFRESH_RATE);
        int64_t spent = cy_clock_now() - start;
        if (spent < shortest) {
            cy_clock_sleep(shortest - spent);
        }
    }
    return loop->finish(loop->user);
}

static void set_full_screen(cy_window* window, bool on) {
    cy_sdl_window* self = (cy_sdl_window*)window;
    self->is_full_screen = on;
    SDL_SetWindowFullscreen(self->handle, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static void set_typing(cy_window* window, const cy_rect* place) {
    (void)window;
    if (!place) {
        SDL_StopTextInput();
        return;
    }
    SDL_SetTextInputRect(&(SDL_Rect){(int)place->x, (int)place->y, (int)place->width, (int)place->height});
    if (!SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    }
}

static void rumble(cy_window* window, int64_t pad, float strength, float seconds) {
    (void)window;
    Uint16 level = (Uint16)(cy_min(strength, 1) * UINT16_MAX);
    SDL_GameControllerRumble(SDL_GameControllerFromInstanceID((SDL_JoystickID)pad), level, level,
                             (Uint32)(seconds * 1000));
}

static void find_language(cy_window* window, char* code, size_t size) {
    (void)window;
    SDL_Locale* locales = SDL_GetPreferredLocales();
    if (locales && locales->language) {
        SDL_snprintf(code, size, "%s-%s", locales->language, locales->country ? locales->country : "");
    }
    SDL_free(locales);
}

static bool copy(cy_window* window, const char* text) {
    (void)window;
    return SDL_SetClipboardText(text) == 0;
}

static void paste(cy_window* window, cy_string* text) {
    (void)window;
    char* pasted = SDL_GetClipboardText();
    cy_string_add(text, pasted);
    SDL_free(pasted);
}

static void close_window(cy_window* window) {
    cy_sdl_window* self = (cy_sdl_window*)window;
    cy_sdl_close_sound(&self->sound);
    if (SDL_GL_GetCurrentContext()) { // ours, or one through which SDL shows plain pixels
        CHECK_LEAKS_NOW();
    }
    cy_sdl_close_surface(self);
    SDL_Quit();
    cy_free(self->allocator, self);
}

// `driver` is NULL for SDL's own choice, which the user's environment may guide.
static bool start_video(const char* driver) {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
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

static cy_result open_hidden(cy_sdl_window* self, const cy_window_def* def, cy_error* error) {
    if (start_video("offscreen") && cy_sdl_open_gl(self, def)) {
        return CY_OK;
    }
    SDL_Quit();
    if (start_video(NULL) && cy_sdl_open_gl(self, def)) {
        return CY_OK;
    }
    return cy_fail(error, CY_DEVICE_FAILED, "no OpenGL 3.3 or ES 3.0 to draw offscreen with: %s",
                   SDL_GetError());
}

static cy_result open_seen(cy_sdl_window* self, cy_host* host, const cy_window_def* def, cy_error* error) {
    if (!start_video(seen_driver()) || is_unseen()) {
        return cy_fail(error, CY_DEVICE_FAILED, "there is no display to open a window on; try --headless");
    }
    bool has_gl = def->renderer != CY_RENDERER_SOFTWARE && cy_sdl_open_gl(self, def);
    if (!has_gl && def->renderer == CY_RENDERER_GL) {
        return cy_fail(error, CY_DEVICE_FAILED, "no window with OpenGL 3.3 or ES 3.0: %s", SDL_GetError());
    }
    if (!has_gl && !cy_sdl_open_plain(self, def, host->software(host))) {
        return cy_fail(error, CY_DEVICE_FAILED, "no window: %s", SDL_GetError());
    }
    SDL_ShowWindow(self->handle);
    cy_window_size size = measure(&self->window);
    if (def->exact && size.width > (int)size.points.x) {
        float points_per_pixel = size.points.x / (float)size.width;
        SDL_SetWindowSize(self->handle, (int)((float)def->width * points_per_pixel),
                          (int)((float)def->height * points_per_pixel));
    }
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
        .set_full_screen = set_full_screen,
        .set_typing = set_typing,
        .rumble = rumble,
        .language = find_language,
        .copy = copy,
        .paste = paste,
        .key_character = cy_sdl_key_character,
        .open_sound = cy_sdl_open_sound,
        .close = close_window,
    };
    cy_result result = def->hidden ? open_hidden(self, def, error) : open_seen(self, host, def, error);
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
