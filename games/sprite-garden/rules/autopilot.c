// Walks to the nearest bud and hops, goes through the gate when the scene has none left, and then rests.
#include "cast.h"

// 0 if every flower here is open.
static cy_actor nearest_bud(const cy_world* world, cy_vec2 from) {
    cy_actor nearest = 0;
    for (cy_cursor each = cy_all(world, Flower); cy_next(&each);) {
        const Flower* flower = each.data;
        if (!cy_singleton(world, Progress)->open[flower->number] &&
            (!nearest || distance_to(world, each.actor, from) < distance_to(world, nearest, from))) {
            nearest = each.actor;
        }
    }
    return nearest;
}

void steer(cy_pilot* pilot, const cy_world* world) {
    pilot->input = (cy_input){0};
    cy_actor hero = cy_first(world, Hero);
    if (count_blooms(world) == FLOWER_COUNT || is_hopping(world, hero)) {
        return;
    }
    cy_vec2 here = cy_position(world, hero);
    cy_actor bud = nearest_bud(world, here);
    if (bud && distance_to(world, bud, here) < HOP_REACH * 0.7f) {
        cy_input_set(&pilot->input, world, 0, "hop", 1, 0);
        return;
    }
    cy_rect gate = cy_get(world, hero, Hero)->gate;
    cy_vec2 goal = bud ? cy_position(world, bud) : cy_vec(gate.x + gate.width / 2, gate.y + gate.height / 2);
    cy_vec2 way = cy_vec_normalize(cy_vec_sub(goal, here));
    cy_input_set(&pilot->input, world, 0, "move", cy_clamp(way.x, -1, 1), cy_clamp(way.y, -1, 1));
}
