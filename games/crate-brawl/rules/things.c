// Everything that tumbles: crates, barrels, bombs and the arenas' own parts.
#include "rules/rules.h"

#define HARMFUL_SPEED 230.0f

enum {
    MOST_CAUGHT = 96 // by one blast
};

void play_at(cy_world* world, const char* sound, cy_vec2 place, float gain) {
    cy_play_cue(world,
                &(cy_cue){.name = sound, .gain = gain, .pan = cy_clamp(place.x / WIDTH - 0.5f, -0.5f, 0.5f)});
}

cy_actor add_thing(cy_world* world, Stuff stuff, cy_vec2 middle, cy_vec2 size) {
    static const cy_rigid matter[] = {
        [CRATE] = {.density = 1},
        [BARREL] = {.density = 1.5f, .bounce = 0.3f, .spin_damping = 0.6f},
        [BOMB] = {.density = 2, .bounce = 0.35f, .spin_damping = 4},
        [PLANK] = {.density = 6, .friction = 0.9f, .damping = 0.6f, .spin_damping = 1},
        [STONE] = {.density = 5, .friction = 0.9f},
        [BALL] = {.density = 6},
        [ROCK] = {CY_STATIC}};
    bool is_round = stuff == BARREL || stuff == BOMB || stuff == BALL;
    cy_actor actor = cy_spawn_at(world, middle);
    cy_add(world, actor, cy_collider, is_round ? size.x / 2 : 0, size, .layer = LAYER_THING);
    cy_component_add(world, actor, &cy_rigid_type, &matter[stuff]);
    cy_add(world, actor, Thing, stuff);
    return actor;
}

void drop_supplies(cy_world* world, Stuff stuff, float x) {
    float side = stuff == BOMB ? 17 : 21;
    cy_get(world, add_thing(world, stuff, cy_vec(x, -20), cy_vec(side, side)), Thing)->floats_down = true;
}

void carry(cy_world* world, cy_actor thing, cy_actor carrier) {
    Thing* own = cy_get(world, thing, Thing);
    own->thrower = own->carrier;
    own->carrier = carrier;
    own->floats_down = false;
    cy_enable_component(world, thing, cy_rigid, !carrier);
    cy_enable_component(world, thing, cy_collider, !carrier);
}

static void smash(cy_world* world, cy_actor actor) {
    cy_play_burst(world, "splinters", cy_position(world, actor), 0);
    play_at(world, "smash", cy_position(world, actor), 1);
    cy_destroy(world, actor);
}

static void cut_joints(cy_world* world, cy_vec2 place) {
    for (cy_cursor each = cy_all(world, cy_joint); cy_next(&each);) {
        const cy_joint* joint = each.data;
        const cy_transform* second = cy_get(world, joint->second, cy_transform);
        if (second && joint->breaks_at > 0 &&
            cy_vec_length(cy_vec_sub(
                cy_vec_add(second->position, cy_vec_rotate(joint->levers[1], second->rotation)), place)) <
                BLAST_RADIUS / 2) {
            cy_destroy(world, each.actor);
        }
    }
}

static void explode(cy_world* world, cy_actor bomb) {
    cy_vec2 place = cy_position(world, bomb);
    cy_destroy(world, bomb);
    cut_joints(world, place);
    cy_actor caught[MOST_CAUGHT];
    size_t count = cy_query_circle(world, place, BLAST_RADIUS, 0, caught, MOST_CAUGHT);
    for (size_t i = 0; i < count && i < MOST_CAUGHT; i++) {
        Thing* thing = cy_get(world, caught[i], Thing);
        cy_vec2 way = cy_vec_sub(thing ? cy_position(world, caught[i]) : middle_of(world, caught[i]), place);
        float share = cy_max(1 - cy_vec_length(way) / (1.4f * BLAST_RADIUS), 0.2f);
        if (!thing) {
            strike(world, caught[i], way, 2.2f * share);
        } else if (thing->stuff <= BARREL && share > 0.72f) {
            smash(world, caught[i]);
        } else if (thing->stuff != ROCK) {
            float impulse = 700 * share * cy_min(cy_get(world, caught[i], cy_rigid)->mass, 2000);
            cy_vec2 upward = cy_vec_normalize(cy_vec(way.x, way.y - 14));
            cy_apply_impulse(world, caught[i], cy_vec_scale(upward, impulse),
                             cy_vec_add(place, cy_vec_scale(way, 0.9f)));
            thing->fuse = thing->stuff == BOMB ? 12 : 0;
            thing->floats_down = false;
        }
    }
    cy_play_burst(world, "blast", place, 0);
    cy_play_burst(world, "smoke", place, 0);
    cy_camera_shake(world, 7, 0.4f);
    play_at(world, "boom", place, 1);
}

static void hit_brawlers(cy_world* world, cy_actor self, Thing* thing, cy_rigid* rigid) {
    cy_vec2 ahead = cy_vec_add(cy_position(world, self), cy_vec_scale(rigid->velocity, cy_dt(world)));
    cy_actor hit[SEATS];
    size_t count = cy_query_circle(world, ahead, cy_get(world, self, cy_collider)->size.x / 2 + 2,
                                   LAYER_BRAWLER, hit, SEATS);
    for (size_t i = 0; i < count; i++) {
        bool is_coming =
            cy_vec_dot(cy_vec_sub(middle_of(world, hit[i]), cy_position(world, self)), rigid->velocity) > 0;
        if (is_coming && !(thing->flying && hit[i] == thing->thrower)) {
            strike(world, hit[i], rigid->velocity, thing->stuff == CRATE ? 1 : 1.2f);
            thing->fuse = thing->stuff == BOMB && thing->flying ? 1 : thing->fuse;
            if (thing->stuff == CRATE && thing->flying) {
                smash(world, self);
            }
            return;
        }
    }
}

static void update_thing(cy_world* world, cy_actor self, void* data) {
    Thing* thing = data;
    cy_vec2 place = cy_position(world, self);
    if (thing->stuff == ROCK) {
        return;
    }
    cy_rigid* rigid = cy_get(world, self, cy_rigid);
    float depth = place.y - cy_singleton(world, Match)->water;
    if (depth > 0 && depth <= rigid->velocity.y * cy_dt(world) && rigid->velocity.y > 80) {
        cy_play_burst(world, "splash", place, 6);
        play_at(world, "splash", place, 0.35f);
    }
    thing->flying -= thing->flying > 0;
    if (thing->floats_down || depth > 0) {
        rigid->velocity.y = cy_min(rigid->velocity.y, 75);
    }
    if (place.y > LOW_WATER + 80 || (thing->stuff == BOMB && depth > 10)) {
        cy_destroy(world, self);
    } else if (thing->fuse && !--thing->fuse) {
        explode(world, self);
    } else if (!thing->carrier && thing->stuff != PLANK && cy_vec_length(rigid->velocity) > HARMFUL_SPEED) {
        hit_brawlers(world, self, thing, rigid);
    }
}

static void touch_thing(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    Thing* thing = data;
    if (contact->state != CY_ENTER || thing->stuff == ROCK) {
        return;
    }
    thing->fuse = thing->stuff == BOMB && !thing->fuse ? FUSE_STEPS : thing->fuse;
    thing->floats_down = false;
    float jolt = contact->impulse / cy_max(cy_get(world, self, cy_rigid)->mass, 1);
    if (jolt > 110 && thing->stuff != PLANK) {
        play_at(world, "knock", contact->point, cy_min(jolt / 400, 1));
        cy_play_burst(world, "dust", contact->point, 3);
    }
}

CY_COMPONENT(Thing, .update = update_thing, .contact = touch_thing);
