// The parts of the view that need the app: the title's menu and prompt, the pause menu and the CRT key.
#ifndef PLATFORMER_MENUS_H
#define PLATFORMER_MENUS_H

#include <coyote/app.h>

#define CRT_STRENGTH 0.5f // until the player sets another

// The app's memory.
typedef struct Menus {
    bool failed;            // an image is missing, so the scene is not on show
    bool browsing;          // the title's menu has the keys
    float crt_before;       // the strength that switching the CRT back on returns to
    int64_t crt_banner_end; // a step
} Menus;

// The app's `ui` hook.
void describe_menus(cy_app* app, cy_ui* ui);

// The title's prompt, or whichever banner is due.
void draw_messages(cy_canvas* canvas, const cy_world* world);

#endif
