// The pause menu and the settings screen that every game gets. They use the public API alone.
#ifndef COYOTE_APP_SCREENS_SCREENS_H
#define COYOTE_APP_SCREENS_SCREENS_H

#include <coyote/binding.h>

// Starts as zeros, apart from what the game has.
typedef struct cy_screens {
    bool has_sound, has_music, has_crt;
    bool on_controls; // the settings' second page
    int device, player;
} cy_screens;

// Call it in every frame, after the game's `ui` hook.
void cy_app_screens(cy_app* app, cy_ui* ui, cy_screens* screens);

// The page for rebinding. False once the player leaves it.
bool cy_controls_screen(cy_app* app, cy_ui* ui, cy_screens* screens);

#endif
