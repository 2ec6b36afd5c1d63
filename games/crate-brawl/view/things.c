#include "view/view.h"

#define WOOD CY_RGB(0xdca05a)
#define DARK_WOOD CY_RGB(0xa5683c)
#define ROPE CY_RGB(0xe8d3a0)
#define IRON CY_RGB(0x4a4a63)

static void draw_crate(const Pen* pen, float side) {
    float inner = side / 2 - 4.5f;
    fill_inked(pen, (cy_rect){0, 0, side, side}, 1, WOOD);
    fill(pen, (cy_rect){0, 0, side - 7, side - 7}, 0.5f, DARK_WOOD);
    stroke(pen, cy_vec(-inner, inner), cy_vec(inner, -inner), 3.4f, WOOD);
    stroke(pen, cy_vec(-inner - 2, -inner - 2.8f), cy_vec(inner + 2, -inner - 2.8f), 1, CY_RGB(0xf6cf8e));
}

static void draw_barrel(const Pen* pen, float side) {
    fill_inked(pen, (cy_rect){0, 0, side, side}, ROUND, CY_RGB(0x8b93a8));
    fill(pen, (cy_rect){0, 0, side - 5.5f, side - 5.5f}, ROUND, CY_RGB(0xc47a45));
    stroke(pen, cy_vec(-3, -6), cy_vec(-3, 6), 0.9f, CY_RGB(0x85492f));
    stroke(pen, cy_vec(3, -6), cy_vec(3, 6), 0.9f, CY_RGB(0x85492f));
}

static void draw_bomb(const Pen* pen, float side, int fuse) {
    bool is_red = fuse && fuse < 60 && (fuse % 12 < 6 || cy_canvas_reduced_motion(pen->canvas));
    cy_vec2 tip = {2, -11 - 6 * (float)(fuse ? fuse : FUSE_STEPS) / FUSE_STEPS};
    stroke(pen, cy_vec(0, -8), tip, 1.6f, ROPE);
    fill_inked(pen, (cy_rect){0, -8, 6, 5}, 1, IRON);
    fill_inked(pen, (cy_rect){0, 0, side, side}, ROUND, is_red ? CY_RGB(0xf0483e) : CY_RGB(0x3b3552));
    fill(pen, (cy_rect){-3, -3, 4.5f, 4.5f}, ROUND, 0xffffff90);
    if (fuse) {
        cy_draw_glow(pen->canvas, &(cy_glow_def){pen_place(pen, tip), {26, 26}, GOLD, 0.5f, 30, Z_SPARKS});
        fill(pen, (cy_rect){tip.x, tip.y, 4, 4}, ROUND, CREAM);
    }
}

static void draw_rock(const Pen* pen, cy_vec2 size, int arena) {
    static const uint32_t colors[ARENAS][2] = {
        {0x9a7160, 0x79c450}, {0x6b4550, 0x9c6a58}, {0x555a7c, 0x4f9478}};
    cy_color body = CY_RGB(colors[arena][0]);
    float top = -size.y / 2;
    fill_inked(pen, (cy_rect){0, 0, size.x, size.y}, 3, body);
    for (int i = 0; (float)i < size.x / 9; i++) {
        fill(pen,
             (cy_rect){((float)(i * 37 % 100) / 100 - 0.5f) * (size.x - 22), top + 20 + (float)(i * 29 % 64),
                       9 + (float)(i % 3) * 3, 5},
             2.5f, cy_color_mix(body, i % 2 ? INK : CREAM, 0.16f));
    }
    fill_inked(pen, (cy_rect){0, top + 4, size.x + 3, 9}, 3, CY_RGB(colors[arena][1]));
}

static void draw_parachute(const Pen* pen) {
    const cy_vec2 canopy[] = {{-19, -26}, {-17, -46}, {17, -46}, {19, -26}};
    stroke(pen, cy_vec(0, -6), canopy[0], 0.8f, CREAM);
    stroke(pen, cy_vec(0, -6), canopy[3], 0.8f, CREAM);
    cy_draw_polygon(pen->canvas,
                    &(cy_polygon_def){canopy, 4, CY_BEZIER, pen->origin, pen->rotation, CY_RGB(0xf0625a)});
    fill(pen, (cy_rect){0, -33.5f, 11, 15}, ROUND, CREAM);
}

static void draw_thing(Pen* pen, const Thing* thing, cy_vec2 size, int arena) {
    if (thing->floats_down) {
        pen->rotation = 0.15f * cy_sin(pen->origin.y / 18);
        draw_parachute(pen);
    }
    if (thing->stuff == CRATE) {
        draw_crate(pen, size.x);
    } else if (thing->stuff == BARREL) {
        draw_barrel(pen, size.x);
    } else if (thing->stuff == BOMB) {
        draw_bomb(pen, size.x, thing->fuse);
    } else if (thing->stuff == PLANK) {
        fill_inked(pen, (cy_rect){0, 0, size.x, size.y}, 1.5f, DARK_WOOD);
        stroke(pen, cy_vec(3 - size.x / 2, -2), cy_vec(size.x / 2 - 3, -2), 1.6f, WOOD);
    } else if (thing->stuff == STONE) {
        fill_inked(pen, (cy_rect){0, 0, size.x, size.y}, 2, CY_RGB(0x8d94b5));
        fill(pen, (cy_rect){-1, -1, size.x - 8, size.y - 8}, 2, CY_RGB(0xa9b0cc));
    } else if (thing->stuff == BALL) {
        fill_inked(pen, (cy_rect){0, 0, size.x, size.y}, ROUND, CY_RGB(0x74789a));
        fill(pen, (cy_rect){-6, -6, 10, 10}, ROUND, 0xffffff60);
    } else {
        draw_rock(pen, size, arena);
    }
}

static void draw_joint(cy_canvas* canvas, const cy_world* world, const cy_joint* joint, float fraction) {
    cy_transform second = cy_transform_at(world, joint->second, fraction);
    Pen pen = {canvas,
               cy_vec_add(second.position, cy_vec_rotate(joint->levers[1], second.rotation)),
               {1, 1},
               .z = Z_ROPES};
    if (joint->kind == CY_DISTANCE) {
        stroke(&pen, cy_vec(0, 0), cy_vec_sub(joint->anchor, pen.origin), 3.2f, INK);
        stroke(&pen, cy_vec(0, 0), cy_vec_sub(joint->anchor, pen.origin), 1.6f, ROPE);
    } else if (joint->limited) { // the see-saw's stand
        stroke(&pen, cy_vec(0, 0), cy_vec(-10, 24), 5, INK);
        stroke(&pen, cy_vec(0, 0), cy_vec(10, 24), 5, INK);
    }
    pen.z = Z_THINGS;
    fill_inked(&pen, (cy_rect){0, 0, 5, 5}, ROUND, ROPE);
}

void draw_things(cy_canvas* canvas, const cy_world* world, float fraction) {
    for (cy_cursor each = cy_all(world, Thing); cy_next(&each);) {
        cy_transform place = cy_transform_at(world, each.actor, fraction);
        Pen pen = {canvas, place.position, {1, 1}, place.rotation, Z_THINGS};
        draw_thing(&pen, each.data, cy_get(world, each.actor, cy_collider)->size,
                   cy_singleton(world, Match)->arena);
    }
    for (cy_cursor each = cy_all(world, cy_joint); cy_next(&each);) {
        draw_joint(canvas, world, each.data, fraction);
    }
}
