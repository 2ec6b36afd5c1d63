// A step of the rigid bodies:
//
//   1. Sleepers that were changed, or whose ground or joints were, wake (sleep.c).
//   2. Bodies and their shapes are listed (gather.c).
//   3. Contacts are found, also those that the step's way will bring (contacts.c, ground.c). If one is with a
//   sleeper, that wakes, and it goes back to 2.
//   4. Contacts and joints are coloured into batches, and solved (batches.c, joints.c, solver.lanes.c).
//   5. Bodies are moved, and those that have all been still for a while go to sleep together.
//
// All of this is scratch, and goes by the order in which things were made. A sleeper's `seal` is a hash of
// all that it fell asleep with, so a change shows however and whenever it was made.
#ifndef COYOTE_SIM_RIGID_RIGIDS_H
#define COYOTE_SIM_RIGID_RIGIDS_H

#include <string.h>

#include "base/hash.h"
#include "sim/contact/contacts.h"
#include "sim/rigid/convex.h"
#include "sim/rigid/solver.h"
#include "sim/tiles/terrain.h"

#define CY_USUAL_FRICTION 0.6f
#define CY_FASTEST 30000.0f // units a second

typedef enum cy_stance {
    CY_STANCE_NONE,
    CY_STANCE_STILL, // ground
    CY_STANCE_ASLEEP,
    CY_STANCE_AWAKE,
    CY_STANCE_DRIVEN, // ground that moves
    CY_STANCE_LOOSE,  // a solid that settles later. Here it only pushes and weighs
} cy_stance;

// A solid collider, a cell or a platform.
typedef struct cy_piece {
    cy_convex shape;
    cy_actor actor;
    uint32_t mobile;
    uint32_t collider; // CY_NO_INDEX for a cell or platform
    uint32_t cell;     // from 1
    float friction, bounce;
    float core; // the radius of about the largest circle inside it
    uint8_t stance;
    bool is_one_way;
} cy_piece;

// What has a velocity in this step. Its index is also the solver's.
typedef struct cy_mobile {
    cy_actor actor;
    cy_rigid* rigid; // or NULL
    cy_transform* transform;
    cy_vec2 center, axis; // of mass, as the step starts
    cy_vec2 way;          // that it would go by itself
    float swing;          // how far its turning may take any of it
    float give, turn_give;
    float radius, core;
    uint32_t group; // for joining islands
    uint8_t stance;
    bool is_jointed, is_restless;
    bool is_sunk, is_buried; // partly in the ground, and wholly
    uint64_t colours;
} cy_mobile;

// What the solver needs of a contact, beside its record.
typedef struct cy_encounter {
    uint32_t mobiles[2], colliders[2];
    float arms[3][2], gaps[2];
    float friction, bounce;
    float approach[2]; // the speeds before the step, where it bounces
    uint32_t place;    // its batch times CY_BATCH plus its lane
} cy_encounter;

typedef struct cy_tie {
    cy_joint* joint;
    cy_actor actor;
    uint32_t mobiles[2];
    uint32_t place;
} cy_tie;

// By place in the pool of bodies.
typedef struct cy_tally {
    uint64_t hash;
    uint32_t mobile;
    uint32_t sleepers; // in the island that it names
    uint8_t stance;
    bool wakes; // that island
} cy_tally;

typedef struct cy_rigids {
    cy_world* world;
    cy_physics physics;
    cy_rigid_memory* memory;
    const cy_pool *joints, *surfaces;
    float seconds;
    bool failed, is_crowded, has_stirred, has_broken;
    cy_softness firmness; // of joints

    CY_ARRAY(cy_tally) tallies;
    CY_ARRAY(uint32_t) owners; // by collider: as cy_rigid_of, or CY_NO_INDEX if it is not solid
    CY_ARRAY(cy_mobile) mobiles;
    CY_ARRAY(cy_screw) velocities, moves, gains, keeps;
    CY_ARRAY(cy_piece) pieces; // of the mobiles
    cy_broad broad;            // of those
    CY_ARRAY(uint32_t) partners, partner_ends;

    // Ground and sleepers are listed again only when their hash changes.
    CY_ARRAY(cy_piece) stills;
    cy_broad still_broad;
    uint64_t colliders_hash, stills_hash;
    size_t trigger_count, plain_count, loose_count;

    cy_terrain terrain;
    CY_ARRAY(cy_piece) platforms, near;
    CY_ARRAY(cy_hull) slopes; // by `near`

    CY_ARRAY(cy_rigid_contact) contacts;
    CY_ARRAY(cy_encounter) encounters; // likewise
    CY_ARRAY(uint32_t) old_starts;     // by slot: the first of the last step's contacts with that second
    CY_ARRAY(cy_tie) ties;
    cy_lookup kept_apart;
    CY_ARRAY(cy_contact_batch) contact_batches;
    CY_ARRAY(cy_joint_batch) joint_batches;
} cy_rigids;

// Makes a list that long, with its new items unset. False, which the step remembers, when there is no memory.
#define cy_rigids_size(all, list, wanted) \
    (cy_array_reserve((all)->world->allocator, &(all)->list, (wanted) + 1) \
         ? ((all)->list.count = (wanted), true) \
         : ((all)->failed = true, false))

// gather.c. Tallying hashes each body with its colliders.
void cy_rigids_tally(cy_rigids* all);
void cy_rigids_gather(cy_rigids* all);
uint64_t cy_solid_hash(const cy_rigids* all, uint32_t slot, const cy_collider* collider);
void cy_piece_take_surface(const cy_rigids* all, cy_piece* piece);
uint32_t cy_add_driven(cy_rigids* all, cy_actor actor, cy_vec2 way); // gives its index, or CY_GROUND_BODY

// ground.c. Looking fills `near` with the ground and sleepers that a piece may meet within those bounds.
void cy_ground_gather(cy_rigids* all);
void cy_ground_look(cy_rigids* all, const cy_piece* piece, cy_bounds bounds);
bool cy_ground_admits(const cy_rigids* all, const cy_piece* ground, const cy_piece* piece, cy_vec2 way,
                      cy_manifold* touch);
bool cy_ground_way_out(const cy_rigids* all, const cy_piece* piece, cy_piece* ground, cy_manifold* touch);
void cy_ground_stop_tunnels(cy_rigids* all);
uint32_t cy_ground_seal(const cy_rigids* all, cy_actor ground, uint32_t cell);

// contacts.c
void cy_rigids_find_contacts(cy_rigids* all);
void cy_rigids_list_touches(cy_rigids* all);

// joints.c
void cy_joints_stir(cy_rigids* all);
void cy_joints_gather(cy_rigids* all);
void cy_joints_seal(cy_rigids* all);
bool cy_joints_keep_apart(cy_rigids* all, cy_actor a, cy_actor b);
void cy_joint_load(const cy_rigids* all, const cy_tie* tie, cy_joint_batch* batch, int lane);
void cy_joints_store(cy_rigids* all);
void cy_joints_break(cy_world* world);

// batches.c
void cy_rigids_solve(cy_rigids* all);
cy_softness cy_softness_of(float hertz, float damping, float seconds);

// sleep.c. Stirring marks the island of an actor's body, and waking acts on the marks.
void cy_rigids_check_sleepers(cy_rigids* all);
void cy_rigids_stir(cy_rigids* all, cy_actor actor);
void cy_rigids_wake(cy_rigids* all);
void cy_rigids_lull(cy_rigids* all);

cy_result cy_rigids_move(cy_world* world);
void cy_rigids_free(cy_world* world);

static inline uint64_t cy_hash_pair(uint64_t hash, float a, float b) {
    uint32_t bits[2];
    memcpy(bits, (float[]){a, b}, sizeof bits);
    return cy_hash_add(hash, (uint64_t)bits[0] << 32 | bits[1]);
}

// The cosine and sine at once, to a float's last bits. Every body needs them in every step.
static inline cy_vec2 cy_axis_of(float rotation) {
    if (!(fabsf(rotation) < 1e6f)) {
        return cy_vec(cy_cos(rotation), cy_sin(rotation));
    }
    int32_t quarters = (int32_t)(rotation * (2 / CY_PI) + copysignf(0.5f, rotation));
    float x = (float)((double)rotation - quarters * 1.57079632679489661923), s = x * x;
    float sine = x + x * s * (-1.0f / 6 + s * (1.0f / 120 + s * (-1.0f / 5040 + s * (1.0f / 362880))));
    float cosine = 1 + s * (-0.5f + s * (1.0f / 24 + s * (-1.0f / 720 + s * (1.0f / 40320))));
    const float turned[] = {cosine, -sine, -cosine, sine};
    return cy_vec(turned[(uint32_t)quarters & 3], turned[((uint32_t)quarters + 3) & 3]);
}

static inline float cy_finite_or_zero(float value) {
    return fabsf(value) < 1e30f ? value : 0;
}

// Shapes this near get a contact before they touch.
static inline float cy_margin_of(const cy_piece* piece) {
    return piece->core / 16;
}

static inline cy_bounds cy_piece_bounds(const cy_piece* piece, cy_vec2 way, float margin) {
    cy_vec2 extent = cy_convex_extent(&piece->shape);
    return cy_bounds_around(piece->shape.center.x + way.x / 2, piece->shape.center.y + way.y / 2,
                            extent.x + fabsf(way.x) / 2 + margin, extent.y + fabsf(way.y) / 2 + margin);
}

static inline cy_rigid* cy_rigid_at(const cy_rigids* all, uint32_t index) {
    return cy_pool_item(all->world->rigids, index);
}

#endif
