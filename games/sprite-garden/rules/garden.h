// Sprite Garden's rules. Sprig walks about, and each hop opens the buds nearby and sets the friends hopping.
#ifndef GARDEN_H
#define GARDEN_H

#include <coyote/sim.h>

// Pixels of the art for each unit of the world.
#define ART_ZOOM 2.0f

enum {
    VIEW_WIDTH = 640,
    VIEW_HEIGHT = 360,
    FLOWER_COUNT = 9,
};

enum {
    Z_BACKDROP = -2,
    Z_SHADOWS,
    Z_GROUND, // the view sorts it by y
    Z_AIR,
};

// The buttons under the title, which act on the hero's animation.
CY_ENUM(Control, CONTROL_PLAY, CONTROL_PAUSE, CONTROL_RESUME, CONTROL_STOP, CONTROL_HOP);
CY_STRUCT(Press, (Control, control));

CY_STRUCT(Hero, (bool, walking), //
          (cy_rect, ground),     // where the feet may go
          (cy_rect, gate));      // leads to the other scene

CY_ENUM(Habit, STROLLS, DOZES, DANCES);
CY_STRUCT(Friend, (Habit, habit), (cy_vec2, home), (cy_vec2, goal));

CY_ENUM(Species, POPPY, ASTER, MARIGOLD, MOONFLOWER);
CY_STRUCT(Flower, (Species, species), (int, number));

CY_STRUCT(Butterfly, (cy_vec2, home), (float, phase));

// The hero's hop has ended.
CY_STRUCT(Landed, (cy_vec2, position));

CY_STRUCT(Progress, (bool, open, FLOWER_COUNT), //
          (int, hops),                          //
          (int, visits),                        // scenes started
          (int64_t, arrived));                  // the step at which this one did

// Atlas files are not the simulation's business, so the program brings the `load` hook. It loads "sprig",
// "plants" and "pondlife", and then calls garden_define_sheets.
cy_game garden_game(void (*load)(cy_catalog* catalog));
void garden_define_sheets(cy_catalog* catalog);

bool is_night(const cy_world* world);
const char* other_scene(const cy_world* world);
int count_blooms(const cy_world* world);

// The name of the clip that one of Sprig's kind is on.
const char* sprig_clip(const cy_animation* animation);

#endif
