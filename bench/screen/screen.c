#include "screen/screen.h"

#include <string.h>

bool screen_open(bench* run, bench_screen* screen, bool with_renderer) {
    *screen = (bench_screen){0};
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 0);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        SDL_GL_ResetAttributes();
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        if (!with_renderer) {
            SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
            SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
            SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        }
        screen->window = SDL_CreateWindow("bench", 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT,
                                          SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    }
    if (screen->window && with_renderer) {
        screen->renderer = SDL_CreateRenderer(screen->window, -1, SDL_RENDERER_ACCELERATED);
    } else if (screen->window) {
        screen->context = SDL_GL_CreateContext(screen->window);
    }
    if (!screen->renderer && !screen->context) {
        bench_fail(run, "Opening a GL context", SDL_GetError());
        return false;
    }
    return true;
}

void screen_close(bench_screen* screen) {
    if (screen->renderer) {
        SDL_DestroyRenderer(screen->renderer);
    }
    if (screen->context) {
        SDL_GL_DeleteContext(screen->context);
    }
    if (screen->window) {
        SDL_DestroyWindow(screen->window);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void screen_use(const bench_screen* screen) {
    SDL_GL_MakeCurrent(screen->window, screen->context);
}

void screen_finish(void) {
    void* address = SDL_GL_GetProcAddress("glFinish");
    void (*finish)(void);
    memcpy(&finish, &address, sizeof finish);
    finish();
}
