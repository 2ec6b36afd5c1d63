// Running, jumping, lifting, throwing, and being knocked about.
#include "rules/rules.h"

#define THROW_SPEED 540.0f

void add_brawler(cy_world* world, int seat, cy_vec2 feet) {
    const cy_vec2 size = {18, BRAWLER_HEIGHT};
    cy_actor actor = cy_spawn_at(world, feet);
    cy_add(world, actor, cy_body, size);
    cy_add(world, actor, cy_collider, .size = size, .offset = {0, -size.y / 2}, .layer = LAYER_BRAWLER,
           .solid = true);
    cy_add(world, actor, cy_runner, seat, .manual = true, .facing = feet.x < WIDTH / 2 ? 1 : -1);
    cy_add(world, actor, Brawler, seat);
}

cy_actor brawler_in(const cy_world* world, int seat) {
    for (cy_cursor each = cy_all(world, Brawler); cy_next(&each);) {
        if (((const Brawler*)each.data)->seat == seat) {
            return each.actor;
        }
    }
    return 0;
}

cy_vec2 middle_of(const cy_world* world, cy_actor brawler) {
    return cy_vec_sub(cy_position(world, brawler), cy_vec(0, BRAWLER_HEIGHT / 2));
}

cy_actor nearest_rival(const cy_world* world, cy_actor brawler) {
    cy_actor found[2];
    size_t count = cy_query_nearest(world, middle_of(world, brawler), INFINITY, LAYER_BRAWLER, found, 2);
    return count < 2 ? 0 : found[found[0] == brawler];
}

cy_actor thing_to_lift(const cy_world* world, cy_vec2 place, float reach) {
    cy_actor found[12];
    size_t count = cy_query_nearest(world, place, reach, LAYER_THING, found, 12);
    for (size_t i = 0; i < count; i++) {
        if (cy_get(world, found[i], Thing)->stuff <= BOMB) {
            return found[i];
        }
    }
    return 0;
}

static void let_go(cy_world* world, Brawler* brawler, cy_vec2 velocity) {
    cy_rigid* rigid = cy_get(world, brawler->load, cy_rigid);
    if (rigid) {
        carry(world, brawler->load, 0);
        rigid->velocity = velocity;
        rigid->spin = velocity.x / 50;
    }
    brawler->load = 0;
}

// Each bruise makes the next blow carry further.
void strike(cy_world* world, cy_actor brawler, cy_vec2 way, float power) {
    Brawler* own = cy_get(world, brawler, Brawler);
    if (!own || (own->struck_at && cy_steps(world) - own->struck_at < 15) ||
        cy_singleton(world, Match)->phase > PHASE_FIGHT) {
        return;
    }
    float speed = cy_min((150 + 2.6f * (float)own->bruises) * power + 70, 900);
    cy_vec2 direction = cy_vec_normalize(way);
    direction = cy_vec_normalize(cy_vec(direction.x, cy_min(direction.y, 0) - 0.85f));
    cy_runner_launch(world, brawler, -direction.y * cy_min(speed, 520));
    cy_get(world, brawler, cy_body)->velocity.x = direction.x * speed;
    own->bruises += (int)(20 * power);
    own->dazed = 8 + (int)(speed / 16);
    own->swing = 0;
    own->can_jump_again = true;
    own->struck_at = cy_steps(world);
    let_go(world, own, cy_vec(0, -150));
    cy_play_burst(world, "stars", middle_of(world, brawler), 0);
    cy_camera_shake(world, 2.5f * power, 0.2f);
    cy_rumble(world, own->seat, cy_min(0.5f * power, 1), 0.15f);
    play_at(world, "whack", cy_position(world, brawler), 1);
}

// A rival who is ahead draws the aim.
static void throw_load(cy_world* world, cy_actor self, Brawler* brawler, float facing) {
    cy_vec2 from = cy_position(world, brawler->load), velocity = {facing * THROW_SPEED * 0.8f, -110};
    float nearest = 280;
    for (cy_cursor each = cy_all(world, Brawler); cy_next(&each);) {
        cy_vec2 way = cy_vec_sub(middle_of(world, each.actor), from);
        float distance = cy_vec_length(way), seconds = distance / THROW_SPEED;
        if (each.actor != self && way.x * facing > cy_max(0.4f * fabsf(way.y), 8) && distance < nearest) {
            nearest = distance;
            velocity = cy_vec(way.x / seconds,
                              way.y / seconds - cy_singleton(world, cy_physics)->gravity.y * seconds / 2);
        }
    }
    cy_get(world, brawler->load, Thing)->flying = 45;
    let_go(world, brawler, velocity);
}

static void punch(cy_world* world, cy_actor self, float facing) {
    cy_vec2 fist = cy_vec_add(middle_of(world, self), cy_vec(facing * 17, 0));
    cy_actor hit[8];
    size_t count = cy_query_circle(world, fist, 11, 0, hit, 8);
    for (size_t i = 0; i < count && i < 8; i++) {
        if (cy_get(world, hit[i], Thing)) {
            cy_apply_impulse(world, hit[i], cy_vec(facing * 1.6e5f, -4e4f), fist);
        } else if (hit[i] != self) {
            strike(world, hit[i], cy_vec(facing, 0), 0.55f);
        }
    }
}

static void use_hands(cy_world* world, cy_actor self, Brawler* brawler, bool grabs) {
    float facing = (float)cy_get(world, self, cy_runner)->facing;
    brawler->load = cy_is_alive(world, brawler->load) ? brawler->load : 0;
    if (grabs && !brawler->swing) {
        cy_actor thing =
            brawler->load
                ? 0
                : thing_to_lift(world, cy_vec_add(middle_of(world, self), cy_vec(facing * 8, 0)), 17);
        brawler->swing = thing ? 0 : SWING_STEPS;
        play_at(world, thing ? "lift" : "whoosh", cy_position(world, self), 1);
        if (thing) {
            Thing* own = cy_get(world, brawler->load = thing, Thing);
            own->fuse = own->stuff == BOMB && own->fuse < 100 ? 100 : own->fuse;
            carry(world, thing, self);
        }
    }
    if (brawler->swing && --brawler->swing == SWING_STEPS - WIND_UP_STEPS) {
        if (brawler->load) {
            throw_load(world, self, brawler, facing);
        } else {
            punch(world, self, facing);
        }
    }
    cy_transform* load = cy_get(world, brawler->load, cy_transform);
    if (load) {
        cy_vec2 way = cy_vec_scale(cy_get(world, self, cy_body)->velocity, cy_dt(world));
        cy_vec2 overhead = cy_vec_add(cy_position(world, self), cy_vec(way.x, way.y - BRAWLER_HEIGHT - 13));
        load->position = cy_vec_lerp(load->position, overhead, 0.7f);
        load->rotation =
            cy_lerp(load->rotation, floorf(load->rotation / (CY_PI / 2) + 0.5f) * (CY_PI / 2), 0.3f);
    }
}

static Wish wish_of(const cy_world* world, cy_actor self, int seat) {
    Phase phase = cy_singleton(world, Match)->phase;
    if (phase == PHASE_TITLE || (phase == PHASE_FIGHT && !cy_seat_filled(world, seat))) {
        return bot_wish(world, self);
    }
    return phase == PHASE_FIGHT || phase == PHASE_DECIDED
               ? (Wish){cy_axis(world, seat, "move"), cy_pressed(world, seat, "jump"),
                        cy_held(world, seat, "jump"), cy_pressed(world, seat, "grab")}
               : (Wish){0};
}

static void go_under(cy_world* world, cy_actor self, Brawler* brawler, Match* match) {
    cy_vec2 place = cy_position(world, self);
    if (match->phase == PHASE_FIGHT) {
        match->loser = brawler->seat;
        match->splash = place;
        match->blow = cy_steps(world) - brawler->struck_at < 120 ? brawler->struck_at : cy_steps(world) - 30;
    }
    let_go(world, brawler, cy_vec(0, -100));
    cy_play_burst(world, "splash", cy_vec(cy_clamp(place.x, 8, WIDTH - 8), match->water), 26);
    cy_rumble(world, brawler->seat, 1, 0.3f);
    play_at(world, "splash", place, 1);
    cy_destroy(world, self);
}

static void update_brawler(cy_world* world, cy_actor self, void* data) {
    Brawler* brawler = data;
    Match* match = cy_singleton(world, Match);
    cy_vec2 feet = cy_position(world, self);
    if (feet.y > match->water + BRAWLER_HEIGHT) {
        go_under(world, self, brawler, match);
        return;
    }
    Wish wish = brawler->dazed ? (Wish){0} : wish_of(world, self, brawler->seat);
    bool is_grounded = cy_get(world, self, cy_body)->grounded;
    brawler->dazed -= brawler->dazed > 0;
    brawler->can_jump_again |= is_grounded;
    const cy_runner* runner =
        cy_runner_steer(world, self, (cy_intent){wish.move, false, wish.jumps, wish.holds_jump});
    if (runner->jumped) {
        play_at(world, "jump", feet, 1);
    } else if (wish.jumps && !is_grounded && brawler->can_jump_again) {
        brawler->can_jump_again = false;
        cy_runner_launch(world, self, 320);
        cy_play_burst(world, "dust", feet, 6);
        play_at(world, "flap", feet, 1);
    }
    use_hands(world, self, brawler, wish.grabs);
}

CY_COMPONENT(Brawler, .update = update_brawler);
