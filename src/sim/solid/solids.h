// Solids: how far each gets on its way.
//
// Each solid starts from where it last settled, which was clear, and has a way to where the game has put it.
// Two that would meet get a plane between them, and how much they may close in across it. Settling changes
// only the ways:
//
//   1. If a wall has moved, or something starts out overlapping, that is put right first (shove.c, eject.c).
//   2. Solids push each other along, by mass, for a few rounds (push.c).
//   3. Whatever still crosses a plane is held back (hold.c). That only ever shortens ways, and no way at all
//   is
//      clear, so it ends with nothing inside anything, under any pressure.
//   4. Riders are carried, and held back likewise.
//
// All of it is scratch, and goes by the order in which colliders were made.
#ifndef COYOTE_SIM_SOLID_SOLIDS_H
#define COYOTE_SIM_SOLID_SOLIDS_H

#include "sim/contact/contacts.h"
#include "sim/tiles/sweep.h"
#include "sim/world/parts.h"

// A floor is no steeper than 45 degrees or so: at least this much of the way into it is downward.
#define CY_FLOOR_NORMAL 0.7

// One solid collider. Those of one family move as one, and only the first, their lead, has a way.
typedef struct cy_solid {
    cy_figure figure; // where its way starts
    cy_point wish;    // the way that the game gave it
    cy_point moved;   // from where the game put it to where its way starts
    cy_actor actor;
    cy_body* body;           // of a lead's root, or NULL
    cy_actor support;        // what that stood on
    uint32_t collider, root; // a place in the pool, and a slot
    uint32_t lead, next_part;
    uint32_t rank;  // how many solids a shove has passed through to reach it
    bool is_fresh;  // it has not settled before
    bool is_buried; // in a heap too dense to part pair by pair
    bool has_weight, is_on_floor, is_carried;
    bool meets_ground, hears_ground; // tiles and platforms
    float rotation;
    struct {
        cy_actor actor;
        cy_vec2 normal;
        float depth;
    } ground; // the first that stopped it
} cy_solid;

// What the rounds need of a solid, apart from the rest so that more of it stays in the cache.
typedef struct cy_stride {
    cy_point way;
    float give; // the inverse of its mass; 0 for a wall
    float skin;
    uint32_t first_link;
    uint8_t round; // of pushing, in which it last moved
    uint8_t cuts;  // how often it has been held back
    bool is_queued;
    bool is_near_ground;
} cy_stride;

// Two solids that are near each other.
typedef struct cy_link {
    cy_point normal; // of the plane, from the first toward the second
    double room;     // how far they may close in along it
    cy_vec2 gap;     // between the middles of two circles, as they start
    float clearance; // they cannot meet unless the gap times their closing way is more than this
    uint32_t leads[2], parts[2];
    uint32_t next[2]; // the next link of each lead, as its number times 2 plus its side
    cy_vec2 told_normal;
    float told_depth;
    uint8_t round;
    bool has_plane : 1;
    bool is_round : 1;   // both are circles
    bool is_tangled : 1; // they start out overlapping
    bool is_kin : 1;     // of one family, so they only hear of each other
    bool has_met : 1;    // and the `told` members say how
} cy_link;

typedef CY_ARRAY(uint32_t) cy_numbers;

struct cy_solids {
    cy_world* world;
    CY_ARRAY(cy_solid) solids;
    CY_ARRAY(cy_stride) strides; // likewise
    CY_ARRAY(cy_link) links;
    cy_broad broad; // a solid's proxy is its leash: all that it has been linked for
    cy_numbers queue, moved, riders, roots;
    size_t queue_first, queue_count;
    CY_ARRAY(uint64_t) keys;
    cy_lookup heaps;
    cy_terrain terrain;
    bool has_all_terrain, has_ground;
    bool is_shoving; // stage 1
    bool is_again;   // later in the step
    bool any_tangled, any_fresh;
    bool failed; // for want of memory, or of room for more links
    uint64_t tile_edits;
};

// gather.c
bool cy_solids_gather(cy_solids* all);
bool cy_solids_are_as_settled(const cy_solids* all);

// links.c. Stretching links a lead to what its way now brings it near. Reaching out first holds it to the
// ground, so that one that is thrown far meets nothing behind a wall of tiles.
void cy_solids_link(cy_solids* all);
void cy_link_measure(const cy_solids* all, cy_link* link); // sets its gap and clearance
bool cy_solid_is_leashed(const cy_solids* all, uint32_t lead);
void cy_solid_stretch(cy_solids* all, uint32_t lead);
void cy_solid_reach_out(cy_solids* all, uint32_t lead);

// planes.c. Whether the two meet on their present ways, and how; its depth is how far they would overlap.
bool cy_link_meets(const cy_solids* all, const cy_link* link, cy_meeting* meeting);
void cy_link_set_plane(const cy_solids* all, cy_link* link, const cy_meeting* meeting);
void cy_link_note(cy_link* link, const cy_meeting* meeting);

// Whether they overlap at the ends of their ways, the first being larger by `slack`.
bool cy_link_overlaps(const cy_solids* all, const cy_link* link, double slack, cy_meeting* meeting);

// ground.c. Holding gives whether it changed the way.
const cy_terrain* cy_solids_terrain(cy_solids* all, cy_bounds reach);
bool cy_solid_hold_to_ground(cy_solids* all, uint32_t lead);
cy_point cy_solid_ride(const cy_solids* all, uint32_t lead); // how far a platform or layer takes it

// heaps.c: marks those that are buried, and gives them ways out.
void cy_solids_bury(cy_solids* all);

// eject.c: moves a lead's start out of the walls that it is in.
void cy_solid_eject(cy_solids* all, uint32_t lead);

bool cy_solids_shove(cy_solids* all); // gives whether it did more than eject
void cy_solids_push(cy_solids* all);
void cy_link_push(cy_solids* all, cy_link* link);
void cy_solids_hold(cy_solids* all);
void cy_solids_carry(cy_solids* all);

// report.c
void cy_solids_tell_bodies(cy_solids* all);

static inline bool cy_solid_is_loose(const cy_solids* all, uint32_t number) {
    return all->strides.items[number].give > 0 && all->solids.items[number].lead == number;
}

// A body meets the ground with its own box, in place of its actor's collider.
static inline bool cy_solid_is_bodys_own(const cy_solid* solid) {
    return solid->body && cy_slot_of(solid->actor) == solid->root;
}

// How far they would cross their plane.
static inline double cy_link_excess(const cy_solids* all, const cy_link* link) {
    cy_point a = all->strides.items[link->leads[0]].way, b = all->strides.items[link->leads[1]].way;
    return cy_point_dot(cy_point_add(a, b, -1), link->normal) - link->room;
}

// Most links are between circles that stay apart, which shows without a look at the solids.
static inline bool cy_link_may_meet(const cy_solids* all, const cy_link* link) {
    cy_point a = all->strides.items[link->leads[0]].way, b = all->strides.items[link->leads[1]].way;
    return cy_point_dot(cy_point_add(a, b, -1), cy_point_of(link->gap)) > link->clearance;
}

// Gives it a plane if it needs one, and says whether it has one.
static inline bool cy_link_find_plane(const cy_solids* all, cy_link* link) {
    cy_meeting meeting;
    if (!link->has_plane && cy_link_may_meet(all, link) && cy_link_meets(all, link, &meeting)) {
        cy_link_set_plane(all, link, &meeting);
    }
    return link->has_plane;
}

// Walks a lead's links. `at >> 1` is a link's number, and `at & 1` the lead's side. Links may be added
// meanwhile.
#define CY_EACH_LINK(at, all, lead) \
    for (uint32_t at = (all)->strides.items[lead].first_link; (at) != CY_NO_INDEX; \
         (at) = (all)->links.items[(at) >> 1].next[(at)&1])

#define CY_EACH_PART(part, all, lead) \
    for (uint32_t part = (lead); (part) != CY_NO_INDEX; (part) = (all)->solids.items[part].next_part)

// Takes some of a way off along a normal. What has weight stands on a wall's slope, as on one of tiles.
static inline void cy_solid_back_off(cy_solids* all, uint32_t lead, cy_point normal, double amount,
                                     bool by_wall) {
    cy_point* way = &all->strides.items[lead].way;
    if (cy_pool_living(all->world->bodies) && normal.y > CY_FLOOR_NORMAL) {
        all->solids.items[lead].is_on_floor = true;
        if (by_wall && all->solids.items[lead].has_weight) {
            way->y -= amount / normal.y;
            return;
        }
    }
    *way = cy_point_add(*way, normal, -amount);
}

// The queue holds each lead at most once.
static inline void cy_solid_enqueue(cy_solids* all, uint32_t lead) {
    if (!all->strides.items[lead].is_queued) {
        all->strides.items[lead].is_queued = true;
        size_t place = all->queue_first + all->queue_count++;
        all->queue.items[place < all->solids.count ? place : place - all->solids.count] = lead;
    }
}

static inline uint32_t cy_solid_dequeue(cy_solids* all) {
    uint32_t lead = all->queue.items[all->queue_first];
    all->queue_first = all->queue_first + 1 < all->solids.count ? all->queue_first + 1 : 0;
    all->queue_count--;
    all->strides.items[lead].is_queued = false;
    return lead;
}

static inline cy_vec2* cy_solid_place(const cy_solids* all, const cy_solid* solid) {
    return &((cy_transform*)cy_pool_find(all->world->transforms, solid->root))->position;
}

// Moves where a lead's way starts.
static inline void cy_solid_rebase(cy_solids* all, uint32_t lead, cy_point way) {
    all->solids.items[lead].moved = cy_point_add(all->solids.items[lead].moved, way, 1);
    CY_EACH_PART(part, all, lead) {
        all->solids.items[part].figure.center = cy_point_add(all->solids.items[part].figure.center, way, 1);
    }
}

#endif
