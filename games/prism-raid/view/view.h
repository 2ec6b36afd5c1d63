// The parts of Prism Raid's view. They read the world and keep nothing, so every picture is right after a
// pause, a rewind or a seek.
#ifndef PRISM_RAID_VIEW_VIEW_H
#define PRISM_RAID_VIEW_VIEW_H

#include "look.h"
#include "rules/rules.h"

#define MIDDLE_X (FIELD_WIDTH / 2.0f)

extern const cy_app_def raid_app;

typedef struct prism {
    cy_vec2 position, size;
    float rotation;
    cy_color color;
    float opacity;
    int z;
} prism;

// Shades a triangle that is drawn already, or draws the triangle too.
void draw_facets(cy_canvas* canvas, const prism* gem);
void draw_prism(cy_canvas* canvas, const prism* gem);

void draw_sky(cy_canvas* canvas);
void draw_title(cy_canvas* canvas);
void draw_units(cy_canvas* canvas, const cy_world* world, float fraction);
void draw_alerts(cy_canvas* canvas, const cy_world* world);
void draw_hud(cy_canvas* canvas, const cy_world* world);

extern const cy_particles hit_sparks, kill_flash, kill_shards, hurt_flash, hurt_sparks, score_popup;

void describe_menus(cy_app* app, cy_ui* ui);

static inline bool is_in_menu(const cy_world* world) {
    return cy_id_of(cy_scene_name(world)) == cy_id_of("menu");
}

static inline float seconds_of(int64_t steps) {
    return (float)steps / RAID_STEP_RATE;
}

#endif
