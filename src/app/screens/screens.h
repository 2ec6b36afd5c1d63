// The pause menu, the settings, and the menus of saved games and of online play that every game gets.
#ifndef COYOTE_APP_SCREENS_SCREENS_H
#define COYOTE_APP_SCREENS_SCREENS_H

#include <coyote/binding.h>

#include "base/phrases.h"

// What the player has entered in the Online menu.
typedef struct cy_online_page {
    char name[CY_NAME_BYTES], invitation[400];
    int more_players; // than one
    bool starts_anew, shows_keys;
} cy_online_page;

// Starts as zeros, apart from what the game has.
typedef struct cy_screens {
    bool has_sound, has_music, has_crt;
    bool has_rumbled; // or would have, but for the setting
    bool is_watched;  // in a window
    bool on_controls; // the settings' second page
    int device, player;
    int slot_count;           // 0 in a run that has no saved games
    cy_label slot_to_replace; // while the player is asked
    cy_online_page online;
} cy_screens;

// Call it in every frame, after the game's `ui` hook.
void cy_app_screens(cy_app* app, cy_ui* ui, cy_screens* screens);

// The page for rebinding. False once the player leaves it.
bool cy_controls_screen(cy_app* app, cy_ui* ui, cy_screens* screens);

// The menu that cy_app_slots_shown names.
void cy_slots_screen(cy_app* app, cy_ui* ui, cy_screens* screens);

// The Online menu while it is shown, and otherwise a word about a bad connection.
void cy_online_screen(cy_app* app, cy_ui* ui, cy_online_page* page);

#endif
