#ifndef MOSSY_HOLLOW_VIEW_H
#define MOSSY_HOLLOW_VIEW_H

#include <coyote/coyote.h>

#include "rules/rules.h"

#define INK CY_RGB(0x2a2233)
#define CREAM CY_RGB(0xfff6dc)
#define GOLD CY_RGB(0xf7d668)

typedef struct Menus {
    bool is_naming;
    char name[NAME_BYTES];
    bool shows_bag;
    int item;
} Menus;

extern const cy_font lettering;
extern const cy_audio_def hollow_audio;

// The heroes of the players at this screen, each of whom has a part of it. Gives how many.
int heroes_here(const cy_app* app, cy_actor heroes[HEROES]);

// What to do next, in English.
const char* objective(const cy_world* world);

void draw_scenery(cy_canvas* canvas, const cy_world* world, float fraction);
void draw_hud(cy_canvas* canvas, const cy_world* world, float fraction);
void show_menus(cy_app* app, cy_ui* ui);

#endif
