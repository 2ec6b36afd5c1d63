// Listing what moves, with its shapes and mass, and what stands still.
#include "sim/rigid/rigids.h"

// Those who walk are denser than what they push.
#define LOOSE_DENSITY 4.0f

static cy_transform* transform_in(const cy_world* world, uint32_t slot) {
    return cy_pool_find(world->transforms, slot);
}

uint64_t cy_solid_hash(const cy_rigids* all, uint32_t slot, const cy_collider* collider) {
    const cy_transform* transform = transform_in(all->world, slot);
    uint64_t place = cy_hash_pair(cy_hash_pair(CY_HASH_START, transform->position.x, transform->position.y),
                                  transform->rotation, collider->radius);
    uint64_t hash = cy_hash_pair(cy_hash_pair(all->world->actors.items[slot].handle >> CY_SLOT_BITS,
                                              collider->size.x, collider->size.y),
                                 collider->offset.x, collider->offset.y);
    hash = cy_hash_add(hash, (uint64_t)collider->layer << 32 | collider->mask);
    hash = cy_hash_add(
        hash, cy_hash_pair(place, collider->mass, (float)(collider->over_tiles + 2 * collider->fixed)));
    const cy_hull* hull = cy_hull_in(all->world, slot);
    const cy_surface* surface = all->surfaces->count ? cy_enabled_item(all->world, all->surfaces,
                                                                       all->world->actors.items[slot].handle)
                                                     : NULL;
    for (int i = 0; hull && i <= hull->count; i++) {
        hash = i < hull->count ? cy_hash_pair(hash, hull->points[i].x, hull->points[i].y)
                               : cy_hash_pair(hash, hull->radius, 0);
    }
    return surface ? cy_hash_pair(hash, surface->friction, surface->bounce) : hash;
}

static uint64_t rigid_hash(const cy_rigid* rigid, uint64_t gravity) {
    uint64_t motion =
        cy_hash_pair(cy_hash_pair(gravity, rigid->velocity.x, rigid->velocity.y), rigid->spin, rigid->twist);
    uint64_t matter =
        cy_hash_pair(cy_hash_pair((uint64_t)rigid->kind << 2 | rigid->upright << 1 | rigid->sleepless,
                                  rigid->density, rigid->gravity_scale),
                     rigid->friction, rigid->bounce);
    return cy_hash_add(cy_hash_pair(motion, rigid->impulse.x, rigid->impulse.y), matter);
}

void cy_rigids_tally(cy_rigids* all) {
    const cy_world* world = all->world;
    const cy_pool *rigids = world->rigids, *colliders = world->colliders;
    if (!cy_rigids_size(all, tallies, rigids->count) || !cy_rigids_size(all, owners, colliders->count)) {
        return;
    }
    uint64_t gravity =
        cy_hash_pair(cy_hash_pair(CY_HASH_START, all->physics.gravity.x, all->physics.gravity.y),
                     all->physics.sleep_speed, 0);
    for (uint32_t index = 0; index < rigids->count; index++) {
        const cy_rigid* rigid = cy_rigid_at(all, index);
        bool is_moving = rigid->velocity.x != 0 || rigid->velocity.y != 0 || rigid->spin != 0;
        cy_stance stance = rigid->kind == CY_DYNAMIC ? (rigid->island ? CY_STANCE_ASLEEP : CY_STANCE_AWAKE)
                           : rigid->kind == CY_KINEMATIC && is_moving ? CY_STANCE_DRIVEN
                                                                      : CY_STANCE_STILL;
        all->tallies.items[index] =
            (cy_tally){stance <= CY_STANCE_ASLEEP ? rigid_hash(rigid, gravity) : 0,
                       .stance = (uint8_t)(rigids->states[index] ? CY_STANCE_NONE : stance)};
    }
    all->trigger_count = 0;
    for (uint32_t index = 0; index < colliders->count; index++) {
        const cy_collider* collider = cy_pool_item(colliders, index);
        bool takes_part = !colliders->states[index] && collider->solid;
        uint32_t owner = all->owners.items[index] =
            takes_part ? cy_rigid_of(world, colliders->slots[index]) : CY_NO_INDEX;
        all->trigger_count += !colliders->states[index] && !collider->solid;
        if (takes_part && owner && all->tallies.items[owner - 1].stance <= CY_STANCE_ASLEEP) {
            cy_tally* tally = &all->tallies.items[owner - 1];
            tally->hash = cy_hash_add(tally->hash, cy_solid_hash(all, colliders->slots[index], collider));
        }
    }
}

static inline uint32_t add_mobile(cy_rigids* all, cy_mobile mobile, cy_screw velocity) {
    size_t count = all->mobiles.count;
    if (!cy_rigids_size(all, velocities, count + 1) || !cy_rigids_size(all, mobiles, count + 1)) {
        return CY_GROUND_BODY;
    }
    mobile.group = (uint32_t)count;
    all->mobiles.items[count] = mobile;
    all->velocities.items[count] = velocity;
    return (uint32_t)count;
}

uint32_t cy_add_driven(cy_rigids* all, cy_actor actor, cy_vec2 way) {
    if (!(cy_vec_length(way) > 0 && cy_vec_length(way) <= CY_FASTEST * all->seconds)) {
        return CY_GROUND_BODY;
    }
    return add_mobile(all, (cy_mobile){actor, .way = way, .stance = CY_STANCE_DRIVEN},
                      (cy_screw){way.x / all->seconds, way.y / all->seconds});
}

// Names the first value that no body can have. Those that last only a step are set right.
static const char* fault_in(cy_rigid* rigid, const cy_transform* transform) {
    if (!isfinite(rigid->velocity.x + rigid->velocity.y + rigid->spin + rigid->impulse.x + rigid->impulse.y +
                  rigid->twist)) {
        bool is_speed = !isfinite(rigid->velocity.x + rigid->velocity.y + rigid->spin);
        rigid->velocity = rigid->impulse = cy_vec(0, 0);
        rigid->spin = rigid->twist = 0;
        return is_speed ? "its velocity or spin is not finite" : "its impulse or twist is not finite";
    }
    if (!(fabsf(transform->position.x) + fabsf(transform->position.y) + fabsf(transform->rotation) <
          CY_FARTHEST)) {
        return "its position or rotation is not finite, or beyond 10,000,000";
    }
    if (!(rigid->density >= 1e-6f && rigid->density <= 1e6f)) {
        return "its density is not from a millionth to a million";
    }
    if (!(fabsf(rigid->friction) + fabsf(rigid->bounce) + fabsf(rigid->damping) + fabsf(rigid->spin_damping) +
              fabsf(rigid->gravity_scale) <
          1e6f)) {
        return "its friction, bounce, damping or gravity_scale is not finite";
    }
    return NULL;
}

static void refuse(const cy_rigids* all, const char* fault) {
    cy_mistake(all->world, CY_INVALID_ARGUMENT, "a cy_rigid is left out: %s", fault);
}

static void gather_bodies(cy_rigids* all) {
    const cy_world* world = all->world;
    size_t before = all->mobiles.count, most = before + world->rigids->count;
    if (!cy_rigids_size(all, mobiles, most) || !cy_rigids_size(all, velocities, most)) {
        return;
    }
    all->mobiles.count = all->velocities.count = before;
    for (uint32_t index = 0; index < world->rigids->count; index++) {
        cy_tally* tally = &all->tallies.items[index];
        tally->mobile = CY_GROUND_BODY;
        if (tally->stance < CY_STANCE_AWAKE) {
            continue;
        }
        cy_rigid* rigid = cy_rigid_at(all, index);
        uint32_t slot = world->rigids->slots[index];
        cy_transform* transform = transform_in(world, slot);
        const char* fault = cy_kin_of(world, slot).parent != CY_NO_INDEX ? "it has a cy_parent; use a joint"
                                                                         : fault_in(rigid, transform);
        if (fault) {
            refuse(all, fault);
            tally->stance = CY_STANCE_NONE;
            continue;
        }
        // Written in place: a copy of so many small fields would stall.
        size_t count = tally->mobile = (uint32_t)all->mobiles.count++;
        cy_mobile* mobile = memset(&all->mobiles.items[count], 0, sizeof *mobile);
        mobile->actor = world->actors.items[slot].handle;
        mobile->rigid = rigid;
        mobile->transform = transform;
        mobile->axis = cy_axis_of(transform->rotation);
        mobile->core = INFINITY;
        mobile->group = tally->mobile;
        mobile->stance = tally->stance;
        all->velocities.items[all->velocities.count++] =
            (cy_screw){rigid->velocity.x, rigid->velocity.y, rigid->upright ? 0 : rigid->spin};
    }
}

void cy_piece_take_surface(const cy_rigids* all, cy_piece* piece) {
    const cy_surface* surface =
        all->surfaces->count ? cy_enabled_item(all->world, all->surfaces, piece->actor) : NULL;
    piece->friction = cy_max(cy_min(surface ? surface->friction : piece->friction, 1e6f), 0);
    piece->bounce = cy_min(cy_max(surface ? surface->bounce : piece->bounce, 0), 1);
}

// False for a shape that is no shape.
static bool make_piece(const cy_rigids* all, uint32_t index, const cy_rigid* rigid, const cy_mobile* mobile,
                       cy_piece* piece) {
    const cy_world* world = all->world;
    uint32_t slot = world->colliders->slots[index];
    const cy_collider* collider = cy_pool_item(world->colliders, index);
    const cy_transform* transform = transform_in(world, slot);
    cy_convex shape = {.axis = mobile && mobile->transform == transform ? mobile->axis
                                                                        : cy_axis_of(transform->rotation),
                       .middle = collider->offset};
    shape.center = cy_vec_add(transform->position, cy_turned(collider->offset, shape.axis));
    if (collider->radius > 0) {
        shape.half = cy_vec(collider->radius, collider->radius);
        shape.radius = collider->radius;
    } else {
        shape.half = cy_vec(fabsf(collider->size.x) / 2, fabsf(collider->size.y) / 2);
        shape.hull = cy_hull_in(world, slot);
        shape.form = shape.hull ? CY_CONVEX_HULL : CY_CONVEX_BOX;
        shape.radius = shape.hull ? shape.hull->radius : 0;
    }
    piece->shape = shape;
    piece->actor = world->actors.items[slot].handle;
    piece->mobile = piece->cell = piece->stance = piece->is_one_way = 0;
    piece->collider = index;
    piece->friction = rigid ? rigid->friction : CY_USUAL_FRICTION;
    piece->bounce = rigid ? rigid->bounce : 0;
    piece->core = shape.hull && shape.hull->count == 2 ? shape.radius : cy_min(shape.half.x, shape.half.y);
    cy_piece_take_surface(all, piece);
    return fabsf(shape.center.x) + fabsf(shape.center.y) + shape.half.x + shape.half.y + fabsf(shape.axis.x) <
               CY_FARTHEST &&
           !(shape.hull && cy_hull_fault(shape.hull));
}

typedef struct bulk {
    float area;
    cy_vec2 center; // from the shape's
    float spread;   // the mean squared distance from there
} bulk;

// A fan of triangles, a strip along each side, and a disc that the corners share.
static bulk bulk_of_hull(const cy_convex* shape) {
    cy_polygon polygon;
    cy_polygon_of(shape, cy_vec(0, 0), &polygon);
    float radius = polygon.radius, second = 0;
    bulk sum = {0};
    for (int i = 0; i < polygon.count; i++) {
        cy_vec2 a = polygon.points[i], b = polygon.points[(i + 1) % polygon.count],
                normal = polygon.normals[i];
        cy_vec2 before = polygon.normals[(i + polygon.count - 1) % polygon.count];
        float triangle = cy_cross(a, b) / 2, length = cy_vec_length(cy_vec_sub(b, a)),
              strip = length * radius;
        float sector = radius > 0 ? fabsf(cy_atan2(cy_cross(before, normal), cy_vec_dot(before, normal))) *
                                        radius * radius / 2
                                  : 0;
        cy_vec2 middle = cy_along(cy_vec_lerp(a, b, 0.5f), normal, radius / 2);
        cy_vec2 bulge = cy_vec_scale(cy_across(cy_vec_sub(before, normal)), radius * radius * radius / 3);
        sum.area += triangle + strip + sector;
        sum.center = cy_along(
            cy_along(cy_along(cy_vec_add(sum.center, bulge), cy_vec_add(a, b), triangle / 3), middle, strip),
            a, sector);
        second += triangle * (cy_vec_dot(a, a) + cy_vec_dot(a, b) + cy_vec_dot(b, b)) / 6 +
                  strip * (cy_vec_dot(middle, middle) + (length * length + radius * radius) / 12) +
                  sector * (cy_vec_dot(a, a) + radius * radius / 2) + 2 * cy_vec_dot(a, bulge);
    }
    if (sum.area > 0) {
        sum.center = cy_vec_scale(sum.center, 1 / sum.area);
        sum.spread = second / sum.area - cy_vec_dot(sum.center, sum.center);
    }
    return sum;
}

static bulk bulk_of(const cy_convex* shape) {
    cy_vec2 half = shape->half;
    return shape->form == CY_CONVEX_BOX ? (bulk){4 * half.x * half.y, .spread = cy_vec_dot(half, half) / 3}
           : shape->form == CY_CONVEX_CIRCLE ? (bulk){CY_PI * half.x * half.x, .spread = half.x * half.x / 2}
                                             : bulk_of_hull(shape);
}

static float mass_of(const cy_collider* collider, float area, float density) {
    return collider->mass > 0 ? cy_clamp(collider->mass, 1e-9f, 1e12f) : area * density;
}

// Until it is finished, a mobile's gives hold its mass and inertia, and its centre their moment, all about
// its actor.
static void add_to_body(cy_mobile* mobile, const cy_piece* piece, const cy_collider* collider) {
    cy_vec2 offset = cy_vec_sub(piece->shape.center, mobile->transform->position);
    if (mobile->stance == CY_STANCE_AWAKE) {
        bulk own = bulk_of(&piece->shape);
        float mass = mass_of(collider, own.area, mobile->rigid->density);
        cy_vec2 center = cy_vec_add(offset, own.center);
        mobile->give += mass;
        mobile->turn_give += mass * (own.spread + cy_vec_dot(center, center));
        mobile->center = cy_along(mobile->center, center, mass);
    }
    bool is_centred_circle = piece->shape.form == CY_CONVEX_CIRCLE && offset.x == 0 && offset.y == 0;
    mobile->radius =
        cy_max(mobile->radius,
               cy_vec_length(offset) + (is_centred_circle ? piece->core : cy_vec_length(piece->shape.half)));
    mobile->swing = is_centred_circle && mobile->core == INFINITY ? 0 : 1;
    mobile->core = cy_min(mobile->core, piece->core);
}

static void finish_body(cy_rigids* all, cy_mobile* mobile, cy_screw* velocity) {
    cy_rigid* rigid = mobile->rigid;
    float mass = rigid->mass = mobile->give;
    cy_vec2 arm = mass > 0 ? cy_vec_scale(mobile->center, 1 / mass) : cy_vec(0, 0);
    if (mass > 0) {
        float inertia =
            cy_max(mobile->turn_give - mass * cy_vec_dot(arm, arm), mass * mobile->core * mobile->core / 8);
        mobile->give = 1 / mass;
        mobile->turn_give = rigid->upright ? 0 : 1 / inertia;
        velocity->x += rigid->impulse.x * mobile->give;
        velocity->y += rigid->impulse.y * mobile->give;
        velocity->turn += (rigid->twist - cy_cross(arm, rigid->impulse)) * mobile->turn_give;
    } else if (mobile->stance == CY_STANCE_AWAKE) {
        refuse(all, "it has no solid collider");
        mobile->stance = CY_STANCE_NONE;
        *velocity = (cy_screw){0};
    }
    float most_turn = CY_PI / 2 / all->seconds, speed = cy_max(fabsf(velocity->x), fabsf(velocity->y));
    float share = speed <= CY_FASTEST ? 1 : CY_FASTEST / speed;
    *velocity = (cy_screw){cy_finite_or_zero(velocity->x * share), cy_finite_or_zero(velocity->y * share),
                           cy_clamp(velocity->turn, -most_turn, most_turn)};
    mobile->center = cy_vec_add(mobile->transform->position, arm);
    float fall = mass > 0 ? rigid->gravity_scale * all->seconds : 0;
    mobile->way =
        cy_vec_scale(cy_along(cy_vec(velocity->x, velocity->y), all->physics.gravity, fall), all->seconds);
    mobile->swing *= fabsf(velocity->turn) * all->seconds * (mobile->radius + cy_vec_length(arm));
}

// It goes from where it last settled toward where the game has put it, and with the body that it stands on.
static uint32_t add_loose(cy_rigids* all, cy_piece* piece, const cy_collider* collider,
                          cy_transform* transform) {
    const cy_world* world = all->world;
    cy_vec2 way = cy_point_rounded(
        cy_way_between(cy_way_start(world, CY_TRAIL_SETTLED, piece->collider, cy_slot_of(piece->actor)),
                       transform->position));
    way = cy_vec_length(way) <= CY_FASTEST * all->seconds ? way : cy_vec(0, 0);
    piece->shape.center = cy_vec_sub(piece->shape.center, way);
    piece->friction = piece->bounce = 0;
    const cy_body* body = cy_enabled_item(world, world->bodies, piece->actor);
    uint32_t support = body && body->grounded && cy_record_of(world, body->hit_y.actor)
                           ? cy_rigid_of(world, cy_slot_of(body->hit_y.actor))
                           : 0;
    if (support && all->tallies.items[support - 1].mobile) {
        const cy_mobile* under = &all->mobiles.items[all->tallies.items[support - 1].mobile];
        cy_vec2 lever = cy_vec_sub(transform->position, under->transform->position);
        way = cy_along(way, cy_along(under->rigid->velocity, cy_across(lever), under->rigid->spin),
                       all->seconds);
    }
    float mass = mass_of(collider, bulk_of(&piece->shape).area, LOOSE_DENSITY);
    return add_mobile(all,
                      (cy_mobile){piece->actor, NULL, transform, piece->shape.center, .way = way,
                                  .give = 1 / cy_max(mass, 1e-9f), .stance = CY_STANCE_LOOSE},
                      (cy_screw){way.x / all->seconds, way.y / all->seconds});
}

// How far a fixed solid has come since the last step.
static cy_vec2 follow(cy_rigids* all, uint32_t slot) {
    cy_world* world = all->world;
    const cy_platform* platform = cy_pool_find(world->platforms, slot);
    if (platform) {
        return platform->moved;
    }
    const cy_trail* trail = cy_trail_of(world, CY_TRAIL_CARRIED, slot);
    return trail ? cy_vec_sub(transform_in(world, slot)->position, trail->from) : cy_vec(0, 0);
}

// A solid that is no rigid body's. False if it is still.
static bool add_plain(cy_rigids* all, uint32_t index, cy_piece* piece) {
    uint32_t slot = all->world->colliders->slots[index];
    const cy_collider* collider = cy_pool_item(all->world->colliders, index);
    cy_vec2 way = collider->fixed ? follow(all, slot) : cy_vec(1, 0);
    all->plain_count++;
    all->loose_count += !collider->fixed;
    if ((way.x == 0 && way.y == 0) || !make_piece(all, index, NULL, NULL, piece)) {
        return false;
    }
    piece->mobile = collider->fixed ? cy_add_driven(all, piece->actor, way)
                                    : add_loose(all, piece, collider, transform_in(all->world, slot));
    piece->shape.center = collider->fixed ? cy_vec_sub(piece->shape.center, way) : piece->shape.center;
    return piece->mobile != CY_GROUND_BODY;
}

static void list_stills(cy_rigids* all) {
    const cy_pool* colliders = all->world->colliders;
    cy_broad* broad = &all->still_broad;
    if (!cy_rigids_size(all, stills, colliders->count) || !cy_broad_reserve(broad, colliders->count + 1)) {
        all->failed = true;
        return;
    }
    size_t count = 0;
    for (uint32_t index = 0, mobile = 0; index < colliders->count; index++) {
        uint32_t owner = all->owners.items[index];
        bool is_mobile = mobile < all->pieces.count && all->pieces.items[mobile].collider == index;
        mobile += is_mobile;
        uint8_t stance = owner == CY_NO_INDEX || is_mobile ? CY_STANCE_NONE
                         : owner                           ? all->tallies.items[owner - 1].stance
                                                           : CY_STANCE_STILL;
        cy_piece* piece = &all->stills.items[count];
        if ((stance == CY_STANCE_STILL || stance == CY_STANCE_ASLEEP) &&
            make_piece(all, index, owner ? cy_rigid_at(all, owner - 1) : NULL, NULL, piece)) {
            const cy_collider* collider = cy_pool_item(colliders, index);
            piece->stance = stance;
            broad->groups.items[count] = 0;
            broad->proxies.items[count++] =
                (cy_proxy){cy_piece_bounds(piece, cy_vec(0, 0), 0), collider->layer, collider->mask};
        }
    }
    all->stills.count = broad->proxies.count = count;
    broad->partners[0] = 1;
    cy_broad_file(broad);
    all->stills_hash = all->colliders_hash;
}

static void gather_pieces(cy_rigids* all) {
    const cy_pool* colliders = all->world->colliders;
    uint64_t hash = CY_HASH_START;
    size_t count = all->plain_count = all->loose_count = 0;
    for (uint32_t index = 0; index < colliders->count; index++) {
        uint32_t owner = all->owners.items[index];
        const cy_tally* tally = owner && owner != CY_NO_INDEX ? &all->tallies.items[owner - 1] : NULL;
        cy_piece* piece = &all->pieces.items[count];
        if (tally && tally->stance <= CY_STANCE_ASLEEP) {
            hash += cy_hash_add(tally->hash + tally->stance, index);
        } else if (tally) {
            cy_mobile* mobile = &all->mobiles.items[tally->mobile];
            if (make_piece(all, index, mobile->rigid, mobile, piece) &&
                (piece->core >= CY_SMALLEST || mobile->stance != CY_STANCE_AWAKE)) {
                piece->mobile = tally->mobile;
                add_to_body(mobile, piece, cy_pool_item(colliders, index));
                count++;
            } else {
                refuse(all, "one of its colliders has no area, or a size that is not finite");
            }
        } else if (!owner && add_plain(all, index, piece)) {
            count++;
        } else if (!owner) {
            hash += cy_hash_add(cy_solid_hash(all, colliders->slots[index], cy_pool_item(colliders, index)),
                                index);
        }
    }
    all->pieces.count = count;
    all->colliders_hash = hash;
}

void cy_rigids_gather(cy_rigids* all) {
    all->mobiles.count = 0;
    add_mobile(all, (cy_mobile){.stance = CY_STANCE_STILL}, (cy_screw){0});
    add_mobile(all, (cy_mobile){0}, (cy_screw){0});
    gather_bodies(all);
    if (all->failed || !cy_rigids_size(all, pieces, all->world->colliders->count)) {
        return;
    }
    gather_pieces(all);
    for (size_t i = 0; i < all->mobiles.count; i++) {
        if (all->mobiles.items[i].rigid) {
            finish_body(all, &all->mobiles.items[i], &all->velocities.items[i]);
        }
    }
    for (cy_piece* piece = all->pieces.items; piece != cy_array_end(&all->pieces); piece++) {
        piece->stance = all->mobiles.items[piece->mobile].stance;
    }
    if (all->stills_hash != all->colliders_hash) {
        list_stills(all);
    }
}
