// Bots feel for the ground with rays, since it may be gone by the next step. They keep no memory, so the same
// code fills an empty seat in the rules and plays a filled one as the autopilot.
#include "rules/rules.h"

static bool has_ground(const cy_world* world, float x, float y) {
    float water = cy_singleton(world, Match)->water;
    return cy_query_ray(world, cy_vec(x, cy_min(y, water - 1)), cy_vec(x, water), LAYER_THING).actor != 0;
}

// A number below 100 that holds for some steps, and differs by seat and round.
static int whim(const cy_world* world, int seat, int steps) {
    uint32_t bits =
        ((uint32_t)(cy_steps(world) / steps) * SEATS + (uint32_t)seat + cy_world_seed(world) * 977) *
        0x9e3779b1u;
    return (int)(((bits ^ bits >> 15) * 0x85ebca6bu >> 16) % 100);
}

static Wish recover(const cy_world* world, cy_vec2 feet, const cy_body* body) {
    float inward = feet.x < WIDTH / 2 ? 1 : -1,
          first = fabsf(body->velocity.x) > 60 && feet.x > 60 && feet.x < WIDTH - 60
                      ? copysignf(1, body->velocity.x)
                      : inward;
    Wish wish = {inward, body->velocity.y > 60, body->velocity.y < 0};
    for (int distance = 150; distance > 0; distance -= 25) {
        wish.move = has_ground(world, feet.x + first * (float)distance, feet.y - 50)       ? first
                    : has_ground(world, feet.x - first * (float)distance / 2, feet.y - 50) ? -first
                                                                                           : wish.move;
    }
    return wish;
}

static float way_from_bombs(const cy_world* world, cy_vec2 feet) {
    for (cy_cursor each = cy_all(world, Thing); cy_next(&each);) {
        const Thing* thing = each.data;
        cy_vec2 way = cy_vec_sub(feet, cy_position(world, each.actor));
        if (thing->fuse && thing->fuse < 55 && !thing->carrier && cy_vec_length(way) < BLAST_RADIUS) {
            return copysignf(1, way.x);
        }
    }
    return 0;
}

static Wish attack(const cy_world* world, cy_actor self, const Brawler* brawler) {
    cy_vec2 middle = middle_of(world, self),
            way = cy_vec_sub(middle_of(world, nearest_rival(world, self)), middle);
    const Thing* load = cy_get(world, brawler->load, Thing);
    cy_actor thing = load ? 0 : thing_to_lift(world, middle, cy_min(cy_vec_length(way), 90));
    way = thing ? cy_vec_sub(cy_position(world, thing), middle) : way;
    bool is_facing = way.x * (float)cy_get(world, self, cy_runner)->facing > 0,
         is_quick = whim(world, brawler->seat, 1) < 9;
    bool is_in_range =
        load ? fabsf(way.x) < 210 && fabsf(way.y) < 0.9f * fabsf(way.x) + 20 : cy_vec_length(way) < 32;
    Wish wish = {is_in_range && is_facing ? 0 : copysignf(1, way.x),
                 way.y < -36 && fabsf(way.x) < 70 && is_quick,
                 .grabs = (is_in_range && is_facing && is_quick) || (load && load->fuse && load->fuse < 30)};
    int mood = whim(world, brawler->seat, 24);
    wish.move = mood < 14 ? 0 : mood < 26 ? copysignf(1, (float)(mood % 2) - 0.5f) : wish.move;
    return wish;
}

Wish bot_wish(const cy_world* world, cy_actor brawler) {
    const cy_body* body = cy_get(world, brawler, cy_body);
    cy_vec2 feet = cy_position(world, brawler);
    if (!body->grounded && !has_ground(world, feet.x + body->velocity.x / 12, feet.y - 4)) {
        return recover(world, feet, body);
    }
    Wish wish = attack(world, brawler, cy_get(world, brawler, Brawler));
    float escape = way_from_bombs(world, feet);
    wish.move = escape != 0 ? escape : wish.move;
    if (wish.move != 0 && !has_ground(world, feet.x + wish.move * 16, feet.y - 40)) {
        bool can_cross = has_ground(world, feet.x + wish.move * 60, feet.y - 60) ||
                         has_ground(world, feet.x + wish.move * 120, feet.y - 60);
        wish.jumps = can_cross;
        wish.move = can_cross ? wish.move : 0;
    }
    bool is_blocked = body->hit_x.side && !cy_get(world, body->hit_x.actor, Brawler);
    wish.jumps =
        (wish.jumps || is_blocked || feet.y > cy_singleton(world, Match)->water - 4) && body->grounded;
    wish.holds_jump = body->velocity.y < 0;
    return wish;
}

void play_by_itself(cy_pilot* pilot, const cy_world* world) {
    Phase phase = cy_singleton(world, Match)->phase;
    for (int seat = 0; seat < SEATS; seat++) {
        cy_actor brawler = cy_seat_filled(world, seat) && phase == PHASE_FIGHT ? brawler_in(world, seat) : 0;
        Wish wish = brawler ? bot_wish(world, brawler)
                            : (Wish){.jumps = phase == PHASE_TITLE && seat == 0 && cy_steps(world) > 30};
        bool is_jump_down =
            wish.jumps ? !cy_held(world, seat, "jump") : wish.holds_jump && cy_held(world, seat, "jump");
        cy_input_set(&pilot->input, world, seat, "move", wish.move, 0);
        cy_input_set(&pilot->input, world, seat, "jump", is_jump_down, 0);
        cy_input_set(&pilot->input, world, seat, "grab", wish.grabs, 0);
    }
}
