// How Sprite Garden looks and sounds, beyond the actors that the engine draws.
#ifndef GARDEN_VIEW_H
#define GARDEN_VIEW_H

#include <coyote/coyote.h>

#include "rules/garden.h"

#define CREAM CY_RGB(0xfff8e8)
#define BARK CY_RGB(0x5a4034)
#define LEAF CY_RGB(0x4c9a58)
#define DUSK CY_RGB(0x1f3a33)

extern const cy_particles dew_particles;
extern const cy_particles sparkle_particles;
extern const cy_particles petal_particles;
extern const cy_audio_def garden_audio;

void load_garden(cy_catalog* catalog);
void draw_scenery(cy_canvas* canvas, const cy_world* world, float fraction);
void draw_hud(cy_canvas* canvas, const cy_world* world);
void show_buttons(cy_app* app, cy_ui* ui);

#endif
