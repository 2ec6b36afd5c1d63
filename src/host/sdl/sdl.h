// The desktop window, through SDL2. Nothing outside this folder sees SDL.
#ifndef COYOTE_HOST_SDL_SDL_H
#define COYOTE_HOST_SDL_SDL_H

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "host/host.h"

typedef struct cy_sdl_window {
    cy_window window;
    const cy_allocator* allocator;
    SDL_Window* handle;
    SDL_GLContext context;
    SDL_AudioDeviceID sound;
    bool is_full_screen; // as last reported
} cy_sdl_window;

// The window's `poll` and `key_character`.
bool cy_sdl_poll(cy_window* window, cy_host_event* event);
uint32_t cy_sdl_key_character(cy_window* window, int key);

#endif
