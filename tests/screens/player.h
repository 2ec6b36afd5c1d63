// Plays Prism Raid in a real window under Xvfb, from inside its process. Keys and clicks come through the X
// server and the gamepad through SDL. Frames run only when asked for, each of them a sixtieth of a second.
#ifndef COYOTE_TESTS_SCREENS_PLAYER_H
#define COYOTE_TESTS_SCREENS_PLAYER_H

#include <SDL.h>

#include "app/state.h"
#include "support/desktop.h"
#include "view/view.h"

#define RAID_PROGRAM (BIN_DIR "/prism-raid")

// Runs the game, with its stored files in the scratch folder, until `script` returns.
#define play(script, ...) play_with(script, (const char* const[]){"prism-raid", __VA_ARGS__, NULL})
void play_with(void (*script)(cy_app* app), const char* const* arguments);

void run_frames(int count);

// Keys are named as xdotool names them. Each call runs frames until the game has acted on the event.
void set_key(const char* key, bool down);
void tap_key(const char* key);
void click_widget(const char* label);

void plug_pad(void);
void set_pad_button(SDL_GameControllerButton button, bool down);
void tap_pad_button(SDL_GameControllerButton button);
void set_pad_axis(SDL_GameControllerAxis axis, float value);

// Xvfb has no touch screen, so fingers join the window's events after SDL.
void set_finger(int finger, cy_vec2 position, bool down);
void tap_widget(const char* label);

// A point of an action's touch control, from -1 to 1 across it.
cy_vec2 touch_point(const char* action, float across);

bool is_shown(const char* label);
void assert_focus(const char* label);

// Writes NAME.png into the folder COYOTE_PICTURES, if that is set.
void keep_frame(const char* name);

static inline const Raid* raid_of(const cy_app* app) {
    return cy_singleton(cy_app_world(app), Raid);
}

#endif
