// The pause menu, the settings and the menus of saved games that every game gets. They use the public API
// alone.
#ifndef COYOTE_APP_SCREENS_SCREENS_H
#define COYOTE_APP_SCREENS_SCREENS_H

#include <coyote/binding.h>

// Starts as zeros, apart from what the game has.
typedef struct cy_screens {
    bool has_sound, has_music, has_crt;
    bool on_controls; // the settings' second page
    int device, player;
    int slot_count;           // 0 in a run that has no saved games
    cy_label slot_to_replace; // while the player is asked
} cy_screens;

// Call it in every frame, after the game's `ui` hook.
void cy_app_screens(cy_app* app, cy_ui* ui, cy_screens* screens);

// The page for rebinding. False once the player leaves it.
bool cy_controls_screen(cy_app* app, cy_ui* ui, cy_screens* screens);

// The menu that cy_app_slots_shown names.
void cy_slots_screen(cy_app* app, cy_ui* ui, cy_screens* screens);

#endif
