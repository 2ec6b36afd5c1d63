// Bodies and platforms: one step of motion, along x and then along y.
#include "sim/movement/riders.h"
#include "sim/tiles/terrain.h"
#include "sim/world/state.h"

// Halvings that find how far a body gets up a slope before its head meets a roof.
enum {
    WEDGE_ROUNDS = 10
};

// One body's move, while it is being worked out.
typedef struct move {
    const cy_world* world;
    cy_body* body;
    cy_vec2 feet;
    cy_near_platforms near;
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
    if (overlap > moving->body->corner + moving->terrain.skin) {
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
// is. That holds at any speed of either. `fall` is NULL for a question about where things are now.
static void offer_platforms(const cy_world* world, cy_near_platforms near, cy_edges box, const float* fall,
                            float skin, cy_stop* stop) {
    const cy_pool* pool = cy_pool_of(world, &cy_platform_type);
    for (size_t i = 0; i < (near.keys ? near.count : pool->count); i++) {
        uint32_t index = (uint32_t)(near.keys ? near.keys[i] : i);
        cy_actor actor = pool->states[index] ? 0 : cy_actor_in_slot(world, pool->slots[index]);
        if (!cy_is_alive(world, actor)) {
            continue;
        }
        const cy_platform* platform = cy_pool_item(pool, index);
        cy_vec2 top = cy_position(world, actor);
        float left = top.x - platform->width / 2;
        float right = top.x + platform->width / 2;
        float moved = fall ? platform->moved.y : 0;
        bool closing = !fall || *fall >= moved;
        if (closing && box.right > left && box.left < right &&
            box.bottom <= top.y - moved + CY_ONE_WAY_DEPTH) {
            cy_hit hit = {.side = 1, .actor = actor};
            cy_stop_offer(stop, &(cy_stop){top.y, hit, cy_max(left, box.left), cy_min(right, box.right)},
                          skin);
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
    offer_platforms(moving->world, moving->near, box, &distance, moving->terrain.skin, &ground);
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

static void move_body(cy_world* world, cy_actor actor, cy_body* body, cy_near_platforms near) {
    cy_transform* transform = cy_get(world, actor, cy_transform);
    cy_stride stride = cy_stride_of(world, body);
    cy_vec2 step = stride.step;
    float margin = stride.margin;
    cy_edges box = edges_at(transform->position, body->size);
    if (!isfinite(margin + box.left + box.top)) {
        cy_refuse(world, CY_INVALID_ARGUMENT, "a cy_body's place, size and velocity must be finite");
        return;
    }

    move moving; // not zeroed, because most of the terrain's room goes unused
    moving.world = world;
    moving.body = body;
    moving.near = near;
    moving.feet = transform->position;
    cy_terrain_gather(
        &moving.terrain, world,
        (cy_edges){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin});
    body->hit_x = step.x != 0 ? slide(&moving, step.x) : (cy_hit){0};
    // Going down 45 degrees, the ground drops by as much as the body goes along, and by any hump it went
    // over.
    bool clings = body->grounded && body->velocity.y > 0;
    float climbed = transform->position.y - moving.feet.y;
    body->hit_y = move_y(&moving, step.y, clings ? fabsf(step.x) + climbed + moving.terrain.skin : 0);
    body->grounded = body->hit_y.side > 0;

    // A wall that a platform carries it into does not slow a body that is walking away.
    if (body->velocity.x * (float)body->hit_x.side > 0) {
        body->velocity.x = 0;
    }
    if (body->hit_y.side) {
        body->velocity.y = 0;
    }
    transform->position = moving.feet;
}

cy_body* cy_body_move(cy_world* world, cy_actor actor) {
    cy_body* body = cy_get(world, actor, cy_body);
    if (body) {
        move_body(world, actor, body, (cy_near_platforms){0});
    }
    return body;
}

static void update_body(cy_world* world, cy_actor self, void* data) {
    cy_body* body = data;
    if (!body->manual) {
        move_body(world, self, body, cy_platforms_near(world, self));
    }
}

CY_COMPONENT(cy_body, .phase = CY_PHASE_INTEGRATE, .needs = {&cy_transform_type}, .update = update_body);

// It stops at each end for the rest of that step, so that it never drifts off its line.
static cy_vec2 shuttle(cy_platform* platform, cy_vec2 position, float seconds) {
    cy_vec2 end = platform->returning ? platform->from : platform->to;
    cy_vec2 way = cy_vec_sub(end, position);
    platform->velocity = cy_vec_scale(cy_vec_normalize(way), platform->speed);
    if (cy_vec_length(way) > platform->speed * seconds) {
        return cy_vec_add(position, cy_vec_scale(platform->velocity, seconds));
    }
    platform->returning = !platform->returning;
    return end;
}

void cy_platform_move(cy_world* world, cy_actor actor) {
    cy_platform* platform = cy_get(world, actor, cy_platform);
    if (!platform) {
        return;
    }
    cy_transform* transform = cy_get(world, actor, cy_transform);
    cy_vec2 before = transform->position;
    float seconds = cy_dt(world);
    transform->position = platform->speed > 0 ? shuttle(platform, before, seconds)
                                              : cy_vec_add(before, cy_vec_scale(platform->velocity, seconds));
    platform->moved = cy_vec_sub(transform->position, before);
}

static void update_platform(cy_world* world, cy_actor self, void* data) {
    const cy_platform* platform = data;
    if (!platform->manual) {
        cy_platform_move(world, self);
    }
}

CY_COMPONENT(cy_platform, .phase = CY_PHASE_INTEGRATE, .needs = {&cy_transform_type},
             .update = update_platform);

bool cy_box_fits(const cy_world* world, cy_rect box) {
    cy_terrain terrain;
    cy_terrain_gather(&terrain, world, edges_of(box));
    return cy_terrain_is_clear(&terrain, edges_of(box));
}

float cy_box_drop(const cy_world* world, cy_rect box, float limit) {
    cy_edges edges = edges_of(box);
    cy_stop ground = {.at = edges.bottom + limit};
    cy_terrain terrain;
    cy_terrain_gather(&terrain, world, (cy_edges){edges.left, edges.top, edges.right, ground.at});
    cy_terrain_sweep_down(&terrain, edges, &ground);
    offer_platforms(world, (cy_near_platforms){0}, edges, NULL, terrain.skin, &ground);
    return ground.hit.side ? cy_clamp(ground.at - edges.bottom, 0, limit) : limit;
}
