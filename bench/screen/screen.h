// A window that nobody sees, with whatever GL the machine has, for the suites that draw.
#ifndef COYOTE_BENCH_SCREEN_H
#define COYOTE_BENCH_SCREEN_H

#include <SDL.h>

#include "bench.h"
#include "gfx/canvas.h"

enum {
    SCREEN_WIDTH = 1280,
    SCREEN_HEIGHT = 720,
};

typedef struct bench_screen {
    SDL_Window* window;
    SDL_GLContext context;  // OpenGL 3.3 core, or else
    SDL_Renderer* renderer; // SDL's own, on OpenGL and with batching
} bench_screen;

// False, after bench_fail, where there is no GL. Close it either way.
bool screen_open(bench* run, bench_screen* screen, bool with_renderer);
void screen_close(bench_screen* screen);

void screen_use(const bench_screen* screen);

// Waits until all that was asked of the current context is drawn.
void screen_finish(void);

#endif
