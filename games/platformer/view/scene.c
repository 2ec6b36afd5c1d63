#include "scene.h"

#include "view.h"

#define MARGIN_COLUMNS 2 // half the width of a tree
#define MARGIN_ROWS 5    // the height of one

int alternate(double seconds, int rate) {
    return (int)fmod(seconds * rate, 2);
}

float wave(const Scene* scene, float rate, float phase) {
    return cy_sin((float)fmod(scene->seconds * rate, CY_TAU) + phase);
}

static bool is_slope(const cy_world* world, cy_vec2 point) {
    Tile tile = tile_at(world, (int)floorf(point.x / TILE), (int)floorf(point.y / TILE));
    return tile >= TILE_SLOPE_UP && tile <= TILE_GENTLE_DOWN_LOW;
}

cy_vec2 drawn_feet(const Scene* scene, cy_actor actor) {
    cy_vec2 feet = cy_transform_at(scene->world, actor, scene->fraction).position;
    const cy_body* body = cy_get(scene->world, actor, cy_body);
    if (!body || !body->grounded) {
        return feet;
    }

    // A box rests on a slope by one corner, which leaves its middle in the air by up to half its width.
    float half_width = body->size.x / 2;
    float limit = half_width + 1;
    float drop = cy_box_drop(scene->world, (cy_rect){feet.x, feet.y - 1, 0, 0}, limit + 1) - 1;
    bool on_slope = is_slope(scene->world, cy_vec(feet.x - half_width, feet.y + 1)) ||
                    is_slope(scene->world, cy_vec(feet.x + half_width, feet.y + 1)) ||
                    is_slope(scene->world, cy_vec(feet.x, feet.y + drop + 0.5f));
    if (on_slope && drop < limit) {
        feet.y += drop;
    }
    return feet;
}

void draw_scene(cy_canvas* canvas, const cy_world* world, float fraction) {
    const Level* level = current_level(world);
    const Art* art = art_of(world);
    cy_rect view = cy_canvas_bounds(canvas);
    Scene scene = {
        .canvas = canvas,
        .world = world,
        .fraction = fraction,
        .session = cy_singleton(world, Session),
        .area = cy_singleton(world, Area),
        .level = level,
        .art = art,
        .pieces = art->pieces[level->theme],
        .first_column = (int)cy_max(view.x / TILE - MARGIN_COLUMNS, 0),
        .end_column = (int)cy_min((view.x + view.width) / TILE + 1 + MARGIN_COLUMNS, (float)level->columns),
        .first_row = (int)cy_max(view.y / TILE - MARGIN_ROWS, 0),
        .end_row = (int)cy_min((view.y + view.height) / TILE + 1 + MARGIN_ROWS, (float)level->rows),
        .seconds = cy_canvas_time(canvas),
    };
    draw_effects(canvas, world, fraction);
    draw_scenery(&scene);
    draw_terrain(&scene);
    draw_props(&scene);
    draw_enemies(&scene);
    draw_player(&scene);
}
