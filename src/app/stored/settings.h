// The player's settings and bindings, and their file.
#ifndef COYOTE_APP_STORED_SETTINGS_H
#define COYOTE_APP_STORED_SETTINGS_H

#include <coyote/app.h>

#include "app/input/keymap.h"
#include "app/stored/shared.h"

typedef struct cy_preferences {
    cy_shared_file file;
    cy_keymap* keymap;
    cy_settings in_use; // games change these in place
    cy_settings seen;   // as they were at the last look
    cy_settings chosen; // what is stored: the same, apart from what is set for this run only
} cy_preferences;

// With no `store`, they are the defaults and are not stored.
void cy_preferences_load(cy_preferences* preferences, const cy_store* store, cy_keymap* keymap, float crt);

// Looks for a change.
void cy_preferences_watch(cy_preferences* preferences);

#endif
