// Coyote Run's picture. All of it is worked out from the world, and none of it needs the app.
#ifndef PLATFORMER_VIEW_H
#define PLATFORMER_VIEW_H

#include <coyote/effects.h>

// Loads the pictures: ours, and over them those in the folder that the "art" parameter names.
void load_art(cy_catalog* catalog);

// Asks for every image. If one cannot be loaded, draws the cause and returns true.
bool draw_failure(cy_canvas* canvas, const cy_world* world);

// The area and all that is in it, which is what goes through the CRT.
void draw_scene(cy_canvas* canvas, const cy_world* world, float fraction);

// What lies over the scene: the totals and the boss's health, or on the title the logo.
void draw_hud(cy_canvas* canvas, const cy_world* world);

// The banner that goes with the session's stage, if it has one. `jump_key` is what to call that key.
void draw_stage_banner(cy_canvas* canvas, const cy_world* world, const char* jump_key);

// A centred banner. `subline` may be NULL.
void draw_banner(cy_canvas* canvas, const char* heading, const char* subline);

#endif
