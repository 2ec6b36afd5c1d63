// Bodies: one step of motion, along x and then along y.
#include "sim/movement/movement.h"

// Halvings that find how far a body gets up a slope before its head meets a roof.
enum {
    WEDGE_ROUNDS = 10
};

// One body's move, while it is being worked out.
typedef struct move {
    const cy_world* world;
    const cy_body* body;
    cy_vec2 feet;
    cy_edges reach;
    cy_platform_view view;
    cy_terrain terrain;
} move;

static cy_edges edges_at(cy_vec2 feet, cy_vec2 size) {
    return (cy_edges){feet.x - size.x / 2, feet.y - size.y, feet.x + size.x / 2, feet.y};
}

static cy_edges edges_of(cy_rect box) {
    return (cy_edges){box.x, box.y, box.x + box.width, box.y + box.height};
}

// All that the body covers on its way to `x`, with its feet at height `y`.
static cy_edges edges_along(const move* moving, float x, float y) {
    cy_vec2 size = moving->body->size;
    return (cy_edges){cy_min(moving->feet.x, x) - size.x / 2, y - size.y,
                      cy_max(moving->feet.x, x) + size.x / 2, y};
}

static cy_stop ramp_toward(const move* moving, float x) {
    return cy_terrain_ramp(&moving->terrain, edges_along(moving, x, moving->feet.y));
}

static bool has_headroom(const move* moving, float x, float y) {
    return cy_terrain_is_clear(&moving->terrain, edges_along(moving, x, y));
}

// Goes as far toward `blocked_x` as the gap between a slope and a roof allows.
static void wedge(move* moving, float blocked_x) {
    cy_vec2 reached = moving->feet;
    for (int round = 0; round < WEDGE_ROUNDS; round++) {
        float x = (reached.x + blocked_x) / 2;
        float y = ramp_toward(moving, x).at;
        // Asking for a skin to spare keeps rounding from leaving the head inside the roof.
        if (has_headroom(moving, x, y - moving->terrain.skin)) {
            reached = cy_vec(x, y);
        } else {
            blocked_x = x;
        }
    }
    moving->feet = reached;
}

// A slope lifts the body as it goes. What looked like a wall from below may then be level with the feet, so
// after each lift it tries again.
static cy_hit slide(move* moving, float distance) {
    int side = distance > 0 ? 1 : -1;
    float to_edge = (float)side * moving->body->size.x / 2;
    float goal = moving->feet.x + distance;
    for (;;) {
        cy_stop wall = {.at = goal + to_edge};
        cy_terrain_sweep_x(&moving->terrain, edges_at(moving->feet, moving->body->size), side, &wall);
        float x = wall.hit.side ? wall.at - to_edge : goal;
        cy_stop ramp = ramp_toward(moving, x);
        if (ramp.hit.side && !has_headroom(moving, x, ramp.at)) {
            wedge(moving, x);
            ramp.hit.side = side;
            return ramp.hit;
        }
        moving->feet = cy_vec(x, ramp.at);
        if (!ramp.hit.side || !wall.hit.side) {
            return wall.hit;
        }
    }
}

static cy_stop ceiling_over(const move* moving, cy_vec2 feet, float goal_y) {
    cy_stop ceiling = {.at = goal_y - moving->body->size.y};
    cy_terrain_sweep_up(&moving->terrain, edges_at(feet, moving->body->size), &ceiling);
    return ceiling;
}

// Steps aside from a corner that the head only clips, if the way up is then free.
static bool dodge_corner(move* moving, const cy_stop* ceiling, float goal_y) {
    float overlap = ceiling->high - ceiling->low;
    if (moving->view != CY_PLATFORMS_MOVING || overlap > moving->body->corner + moving->terrain.skin) {
        return false;
    }
    float half_width = moving->body->size.x / 2;
    bool on_right = ceiling->low + ceiling->high > 2 * moving->feet.x;
    cy_vec2 aside = {on_right ? ceiling->low - half_width : ceiling->high + half_width, moving->feet.y};
    if (!has_headroom(moving, aside.x, aside.y) || ceiling_over(moving, aside, goal_y).hit.side) {
        return false;
    }
    moving->feet = aside;
    return true;
}

static cy_hit rise(move* moving, float goal_y) {
    cy_stop ceiling = ceiling_over(moving, moving->feet, goal_y);
    if (!ceiling.hit.side || dodge_corner(moving, &ceiling, goal_y)) {
        moving->feet.y = goal_y;
        return (cy_hit){0};
    }
    moving->feet.y = ceiling.at + moving->body->size.y;
    return ceiling.hit;
}

// A platform has moved already, so it catches feet that were above where it was and would end below where it
// is. That holds at any speed of either.
static void offer_platforms(const move* moving, cy_edges box, float fall, cy_stop* stop) {
    // The reach of a body that is inside out need not hold its feet, and then an index of platforms would
    // matter.
    if (moving->terrain.ignores_one_way || !(box.left <= box.right && box.top <= box.bottom)) {
        return;
    }
    cy_nearby nearby = cy_platforms_near(moving->world, moving->reach);
    for (uint32_t i = 0; i < nearby.count; i++) {
        cy_ledge ledge;
        if (cy_ledge_at(moving->world, cy_nearby_item(nearby, i), moving->view, &ledge) &&
            fall >= ledge.moved.y && box.right > ledge.left && box.left < ledge.right &&
            box.bottom <= ledge.top - ledge.moved.y + CY_ONE_WAY_DEPTH) {
            cy_hit hit = {.side = 1, .actor = ledge.actor};
            cy_stop offer = {ledge.top, hit, cy_max(ledge.left, box.left), cy_min(ledge.right, box.right)};
            cy_stop_offer(stop, &offer, moving->terrain.skin);
        }
    }
}

// `cling` is how much further down the ground may be and still hold the body, as it must on a slope.
static cy_hit move_y(move* moving, float distance, float cling) {
    cy_edges box = edges_at(moving->feet, moving->body->size);
    cy_stop ground = {.at = box.bottom + distance + cling};
    if (distance >= 0) {
        cy_terrain_sweep_down(&moving->terrain, box, &ground);
    }
    offer_platforms(moving, box, distance, &ground);
    if (!ground.hit.side && distance >= 0) {
        moving->feet.y += distance;
        return ground.hit;
    }
    if (ground.at >= box.bottom && ground.hit.side) {
        moving->feet.y = ground.at;
        return ground.hit;
    }
    // It is jumping, or a platform lifts it; one that lifts it into a roof goes on without it.
    cy_hit roof = rise(moving, ground.at);
    return roof.side ? roof : ground.hit;
}

// Looks up what a move could meet. False if it is not finite. It leaves most of the terrain's room unset.
static bool begin_move(move* moving, const cy_world* world, const cy_body* body, cy_vec2 feet, float margin,
                       cy_platform_view view) {
    cy_edges box = edges_at(feet, body->size);
    if (!isfinite(margin + box.left + box.top)) {
        return false;
    }
    moving->world = world;
    moving->body = body;
    moving->feet = feet;
    moving->view = view;
    moving->reach = (cy_edges){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
    cy_terrain_gather(&moving->terrain, world, moving->reach);
    moving->reach.bottom += 2 * moving->terrain.skin;
    return true;
}

// Solids settle later in the step. Until then, one that stopped the body in the last step still does.
static cy_hit or_solid(const cy_world* world, cy_actor self, cy_hit hit, cy_hit last, bool is_toward) {
    return !hit.side && is_toward && cy_is_solid(world, last.actor) && cy_is_solid(world, self) ? last : hit;
}

cy_body* cy_body_move(cy_world* world, cy_actor actor) {
    cy_body* body = cy_get(world, actor, cy_body);
    if (!body) {
        return NULL;
    }
    cy_transform* transform = cy_get(world, actor, cy_transform);
    if (body->gravity != 0) {
        body->velocity.y += body->gravity * cy_dt(world);
    }
    cy_vec2 carried = cy_body_carried(world, body, CY_PLATFORMS_MOVING);
    cy_vec2 step = cy_vec_scale(body->velocity, cy_dt(world));
    step.x += carried.x;
    step.y += step.y >= 0 ? cy_max(carried.y, 0) : 0;
    float margin = 2 * fabsf(step.x) + fabsf(step.y) + fabsf(carried.y) + body->corner;
    move moving;
    if (!begin_move(&moving, world, body, transform->position, margin, CY_PLATFORMS_MOVING)) {
        cy_refuse(world, CY_INVALID_ARGUMENT, "a cy_body's place, size and velocity must be finite");
        return body;
    }
    cy_hit hit_x = step.x != 0 ? slide(&moving, step.x) : (cy_hit){0};
    // Going down 45 degrees, the ground drops by as much as the body goes along, and by any hump it went
    // over.
    bool clings = body->grounded && body->velocity.y > 0;
    float climbed = transform->position.y - moving.feet.y;
    cy_hit hit_y = move_y(&moving, step.y, clings ? fabsf(step.x) + climbed + moving.terrain.skin : 0);
    transform->position = moving.feet;

    body->hit_x = or_solid(world, actor, hit_x, body->hit_x, step.x * (float)body->hit_x.side > 0);
    body->hit_y = or_solid(world, actor, hit_y, body->hit_y, body->grounded && step.y >= 0);
    body->grounded = body->hit_y.side > 0;
    // A wall that a platform carries it into does not slow a body that is walking away.
    if (body->velocity.x * (float)hit_x.side > 0) {
        body->velocity.x = 0;
    }
    if (body->hit_y.side) {
        body->velocity.y = 0;
    }
    return body;
}

static void update_body(cy_world* world, cy_actor self, void* data) {
    const cy_body* body = data;
    if (!body->manual) {
        cy_body_move(world, self);
    }
}

CY_COMPONENT(cy_body, .phase = CY_PHASE_INTEGRATE, .needs = {&cy_transform_type}, .update = update_body);

void cy_body_drift(cy_world* world, uint32_t slot, cy_body* body) {
    cy_transform* transform = cy_pool_find(world->transforms, slot);
    cy_vec2 carried = cy_body_carried(world, body, CY_PLATFORMS_DRIFTING);
    bool rides = carried.x != 0 || carried.y != 0;
    move moving;
    if (!begin_move(&moving, world, body, transform->position, 2 * fabsf(carried.x) + fabsf(carried.y),
                    CY_PLATFORMS_DRIFTING)) {
        return;
    }
    if (carried.x != 0) {
        slide(&moving, carried.x);
    }
    cy_hit hit = move_y(&moving, cy_max(carried.y, 0), rides ? moving.terrain.skin : 0);
    if (rides || moving.feet.y < transform->position.y - moving.terrain.skin) {
        transform->position = moving.feet;
        body->hit_y = hit;
        body->grounded = hit.side > 0;
        body->velocity.y = hit.side ? 0 : body->velocity.y;
    }
}

// Gives whether it landed.
static bool fall_to(move* moving, float y, float cling) {
    bool has_landed = move_y(moving, y - moving->feet.y, cling).side != 0;
    moving->feet.y = has_landed ? moving->feet.y : y;
    return has_landed;
}

cy_vec2 cy_body_trace(const cy_world* world, const cy_body* body, const cy_shift* shift) {
    cy_vec2 way = cy_vec_sub(shift->to, shift->from);
    move moving;
    if (!begin_move(&moving, world, body, shift->from, 2 * fabsf(way.x) + fabsf(way.y) + shift->cling,
                    CY_PLATFORMS_STILL)) {
        return shift->to;
    }
    if (way.x != 0) {
        slide(&moving, way.x);
    }
    if (shift->to.y < moving.feet.y) {
        rise(&moving, shift->to.y);
    }
    float free_to = cy_min(shift->to.y, shift->free_to);
    moving.terrain.ignores_one_way = true;
    bool has_landed = free_to > moving.feet.y && fall_to(&moving, free_to, 0);
    moving.terrain.ignores_one_way = false;
    if (!has_landed && (shift->to.y > moving.feet.y || shift->cling > 0)) {
        fall_to(&moving, cy_max(shift->to.y, moving.feet.y), shift->cling);
    }
    cy_vec2 miss = cy_vec_sub(moving.feet, shift->to);
    float rounding = moving.terrain.skin / 2;
    return cy_vec(fabsf(miss.x) <= rounding ? shift->to.x : moving.feet.x,
                  fabsf(miss.y) <= rounding ? shift->to.y : moving.feet.y);
}

cy_hit cy_body_ground(const cy_world* world, const cy_body* body, cy_vec2 feet) {
    move moving;
    return begin_move(&moving, world, body, feet, 0, CY_PLATFORMS_STILL)
               ? move_y(&moving, 0, 2 * moving.terrain.skin)
               : (cy_hit){0};
}

bool cy_box_fits(const cy_world* world, cy_rect box) {
    cy_terrain terrain;
    cy_terrain_gather(&terrain, world, edges_of(box));
    return cy_terrain_is_clear(&terrain, edges_of(box));
}

float cy_box_drop(const cy_world* world, cy_rect box, float limit) {
    cy_edges edges = edges_of(box);
    cy_stop ground = {.at = edges.bottom + limit};
    move moving;
    moving.world = world;
    moving.view = CY_PLATFORMS_STILL;
    moving.reach = (cy_edges){edges.left, edges.top, edges.right, ground.at};
    cy_terrain_gather(&moving.terrain, world, moving.reach);
    cy_terrain_sweep_down(&moving.terrain, edges, &ground);
    offer_platforms(&moving, edges, 0, &ground);
    return ground.hit.side ? cy_clamp(ground.at - edges.bottom, 0, limit) : limit;
}
