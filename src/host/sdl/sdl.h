// The desktop window, through SDL2. Nothing outside this folder sees SDL.
#ifndef COYOTE_HOST_SDL_SDL_H
#define COYOTE_HOST_SDL_SDL_H

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "host/host.h"

// Times are in SDL's milliseconds.
typedef struct cy_sdl_sound {
    cy_audio* audio;          // NULL for a game without sound
    SDL_AudioDeviceID device; // 0 while it is lost
    Uint64 mixed_time;        // up to which sound has been mixed without a device
    Uint64 retry_time, retry_wait;
} cy_sdl_sound;

typedef struct cy_sdl_window {
    cy_window window;
    const cy_allocator* allocator;
    SDL_Window* handle;
    SDL_GLContext context;
    cy_sdl_sound sound;
    bool is_full_screen; // as last reported
} cy_sdl_window;

// surface.c: each makes the SDL window, still hidden, and fills in `backend` and `present`. After false, SDL
// has the cause. Unless GL was asked for by name, one that is itself software does not count.
bool cy_sdl_open_gl(cy_sdl_window* self, const cy_window_def* def);
bool cy_sdl_open_plain(cy_sdl_window* self, const cy_window_def* def, cy_backend_def software);
void cy_sdl_close_surface(cy_sdl_window* self);

// The window's `poll` and `key_character`.
bool cy_sdl_poll(cy_window* window, cy_host_event* event);
uint32_t cy_sdl_key_character(cy_window* window, int key);

// The window's `open_sound`, and its undoing.
cy_result cy_sdl_open_sound(cy_window* window, cy_audio* audio, cy_error* error);
void cy_sdl_close_sound(cy_sdl_sound* sound);

// Hears that a device was plugged in or lost.
void cy_sdl_note_sound_device(cy_sdl_sound* sound, const SDL_AudioDeviceEvent* event);

// Call in every frame. It replaces a device that was lost.
void cy_sdl_tend_sound(cy_sdl_sound* sound);

#endif
