// Sprig's friends, who share one image and each have their own tint, pace and habit; and the butterflies.
#include "cast.h"

#define STROLL_RANGE ((cy_vec2){70, 22}) // units each way from home
#define ECHO_SPEED 420.0f                // units a second at which a hop spreads through the friends
#define FLUTTER_RANGE ((cy_vec2){70, 16})

enum {
    SET_OFF = 1,
    JOIN_IN,
};

static void start_timer(cy_world* world, cy_actor self, int tag, double seconds) {
    cy_timer_start(world, &(cy_timer_def){.owner = {self, &Friend_type}, .seconds = seconds, .tag = tag});
}

void spawn_friend(cy_world* world, const FriendDef* def) {
    cy_actor actor = spawn_standing(world, (cy_frame){0}, def->position);
    cy_transform* transform = cy_get(world, actor, cy_transform);
    transform->scale = cy_vec_scale(transform->scale, def->scale);
    cy_get(world, actor, cy_renderable)->tint = def->tint;
    cy_add(world, actor, cy_animation, .sheet = cy_id_of("sprig"), .speed = def->tempo);
    cy_add(world, actor, Friend, def->habit, def->position, def->position);
    if (def->habit == STROLLS) {
        start_timer(world, actor, SET_OFF, 0.5);
    }
}

static void set_off(cy_world* world, cy_actor self, Friend* friend) {
    float x = cy_random_range(world, "strolls", -STROLL_RANGE.x, STROLL_RANGE.x);
    float y = cy_random_range(world, "strolls", -STROLL_RANGE.y, STROLL_RANGE.y);
    friend->goal = cy_vec_add(friend->home, cy_vec(x, y));
    start_timer(world, self, SET_OFF, cy_random_range(world, "strolls", 3, 6));
}

// Playing the clip that is playing does nothing, so this simply says on every step which one it wants.
static void update(cy_world* world, cy_actor self, void* data) {
    static const char* const resting[] = {[STROLLS] = "idle", [DOZES] = "doze", [DANCES] = "dance"};
    const Friend* friend = data;
    if (is_hopping(world, self)) {
        return;
    }
    cy_vec2* position = &cy_get(world, self, cy_transform)->position;
    cy_vec2 way = cy_vec_sub(friend->goal, *position);
    float stride = STROLL_SPEED * cy_dt(world);
    bool walking = cy_vec_length(way) > stride;
    if (walking) {
        *position = cy_vec_add(*position, cy_vec_scale(cy_vec_normalize(way), stride));
        face(world, self, way);
    }
    cy_animation_play(world, self, walking ? "walk" : resting[friend->habit]);
}

static void hear(cy_world* world, cy_actor self, void* data, const cy_event* event) {
    (void)data;
    const Landed* landed = cy_event_as(event, Landed);
    if (!landed) {
        return;
    }
    float distance = distance_to(world, self, landed->position);
    if (distance <= CHEER_REACH || count_blooms(world) == FLOWER_COUNT) {
        face(world, self, cy_vec_sub(landed->position, cy_position(world, self)));
        start_timer(world, self, JOIN_IN, distance / ECHO_SPEED);
    }
}

static void on_timer(cy_world* world, cy_actor self, void* data, int tag) {
    if (tag == SET_OFF) {
        set_off(world, self, data);
        return;
    }
    cy_animation_play(world, self, "hop");
    cy_play_cue(world, &(cy_cue){cy_id_of("hop"), .gain = 0.5f,
                                 .pitch = 0.7f + cy_get(world, self, cy_animation)->speed / 2});
}

static void start(cy_world* world, cy_actor self, void* data) {
    cy_subscribe(world, Landed, self, &Friend_type);
    update(world, self, data);
}

CY_COMPONENT(Friend, .needs = {&cy_animation_type}, .start = start, .update = update, .event = hear,
             .timer = on_timer);

void spawn_butterfly(cy_world* world, cy_vec2 home, cy_color tint, float phase) {
    cy_actor actor = cy_spawn(world);
    cy_add(world, actor, cy_transform, .position = home, .scale = {1 / ART_ZOOM, 1 / ART_ZOOM});
    cy_add(world, actor, cy_renderable, .tint = tint, .z = Z_AIR);
    cy_animate(world, actor, "butterfly", "flap");
    cy_add(world, actor, Butterfly, home, phase);
}

// A figure of eight, with a bob.
static void flutter(cy_world* world, cy_actor self, void* data) {
    Butterfly* butterfly = data;
    butterfly->phase = fmodf(butterfly->phase + 0.5f * cy_dt(world), CY_TAU);
    float phase = butterfly->phase;
    cy_transform* transform = cy_get(world, self, cy_transform);
    transform->position.x = butterfly->home.x + FLUTTER_RANGE.x * cy_sin(phase);
    transform->position.y = butterfly->home.y + FLUTTER_RANGE.y * cy_sin(2 * phase) + 3 * cy_sin(15 * phase);
    transform->rotation = 0.5f * cy_cos(phase);
}

CY_COMPONENT(Butterfly, .needs = {&cy_transform_type}, .start = flutter, .update = flutter);
