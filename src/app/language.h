// The player's language: which one it is, and its translations.
#ifndef COYOTE_APP_LANGUAGE_H
#define COYOTE_APP_LANGUAGE_H

#include <coyote/app.h>

#include "base/phrases.h"

typedef struct cy_tongue {
    cy_phrases phrases;
    char system[CY_LANGUAGE_CODE_BYTES]; // the code that the system prefers, or ""
    int loaded;                          // which of the game's languages, from 1
} cy_tongue;

// Which of a game's languages suits a code: the one that has it, or else one that shares its first part. -1
// for none.
int cy_language_suiting(const cy_app_def* def, const char* code);

// Loads the language that the settings ask for, if it is another. After a failure, the old phrases stay.
cy_result cy_app_follow_language(cy_app* app, cy_error* error);

// The file of the language in use, or NULL. The second has it read again.
const char* cy_app_language_file(const cy_app* app);
cy_result cy_app_reload_language(cy_app* app, cy_error* error);

#endif
