// The platformer controller. It only sets a body's velocity.
#include "sim/access.h"

// Less than this of a window is rounding: 0.1 s at 60 steps a second must be gone after 6 steps.
static const float shortest_window_seconds = 1e-6f;

enum {
    DEFAULT_STEP_RATE = 60,
    MAX_ARC_STEPS = 65536,
};

static const cy_runner_tuning default_tuning = {
    .gravity = 1000,
    .held_gravity = 500,
    .jump_speed = 240,
    .max_fall_speed = 360,
    .walk_speed = 100,
    .run_speed = 150,
    .walk_acceleration = 700,
    .run_acceleration = 850,
    .air_acceleration = 450,
    .friction = 650,
    .coyote_seconds = 0.09f,
    .buffer_seconds = 0.11f,
};

CY_SINGLETON(cy_runner_tuning, .initial = &default_tuning, .tunable = true);

// Where a runner's own value is 0, the world's counts.
static cy_runner_tuning tuning_of(const cy_runner* runner, const cy_runner_tuning* shared) {
    cy_runner_tuning tuning = *shared;
    const cy_layout* layout = &cy_layout_of_cy_runner_tuning;
    for (const cy_field* field = layout->fields; field < layout->fields + layout->count; field++) {
        float own = *(const float*)((const char*)&runner->tuning + field->offset);
        if (own != 0) {
            *(float*)((char*)&tuning + field->offset) = own == CY_TUNED_TO_ZERO ? 0 : own;
        }
    }
    return tuning;
}

cy_runner_tuning cy_runner_tuning_of(const cy_world* world, cy_actor actor) {
    const cy_runner* runner = cy_get(world, actor, cy_runner);
    return runner ? tuning_of(runner, cy_singleton(world, cy_runner_tuning)) : (cy_runner_tuning){0};
}

static float steered_speed(const cy_runner_tuning* tuning, const cy_body* body, cy_intent intent,
                           float seconds) {
    float goal = intent.move * (intent.run ? tuning->run_speed : tuning->walk_speed);
    float speed = body->velocity.x;
    bool too_fast = speed * goal >= 0 && fabsf(speed) > fabsf(goal);
    if (too_fast) {
        return body->grounded ? cy_approach(speed, goal, tuning->friction * seconds) : speed;
    }
    float on_ground = intent.run ? tuning->run_acceleration : tuning->walk_acceleration;
    return cy_approach(speed, goal, (body->grounded ? on_ground : tuning->air_acceleration) * seconds);
}

static float run_down(float window, float seconds) {
    float left = window - seconds;
    return left > shortest_window_seconds ? left : 0;
}

static void launch(cy_runner* runner, cy_body* body, float speed) {
    body->velocity.y = -speed;
    runner->lifted = true;
    runner->coyote_left = 0;
}

static void jump(const cy_runner_tuning* tuning, cy_runner* runner, cy_body* body, cy_intent intent,
                 float seconds) {
    // A body that was launched stays `grounded` until it has moved, which never happens while time is frozen.
    bool standing = body->grounded && body->velocity.y >= 0;
    runner->coyote_left = standing ? tuning->coyote_seconds : run_down(runner->coyote_left, seconds);
    runner->buffer_left =
        intent.jump_pressed ? tuning->buffer_seconds : run_down(runner->buffer_left, seconds);
    runner->lifted = runner->lifted && intent.jump_held && body->velocity.y < 0;
    runner->jumped =
        (standing || runner->coyote_left > 0) && (intent.jump_pressed || runner->buffer_left > 0);
    if (runner->jumped) {
        runner->buffer_left = 0;
        launch(runner, body, tuning->jump_speed);
    }
}

static float pulled_down(const cy_runner_tuning* tuning, float speed, bool lifted, float seconds) {
    float gravity = lifted && speed < 0 ? tuning->held_gravity : tuning->gravity;
    return cy_min(speed + gravity * seconds, tuning->max_fall_speed);
}

cy_runner* cy_runner_steer(cy_world* world, cy_actor actor, cy_intent intent) {
    cy_runner* runner = cy_get(world, actor, cy_runner);
    const cy_runner_tuning* shared = runner ? cy_singleton(world, cy_runner_tuning) : NULL;
    if (!shared) {
        return NULL;
    }
    const cy_runner_tuning own = tuning_of(runner, shared);
    const cy_runner_tuning* tuning = &own;
    cy_body* body = cy_get(world, actor, cy_body);
    float seconds = cy_dt(world);
    intent.move = isnan(intent.move) ? 0 : cy_clamp(intent.move, -1, 1);
    if (intent.move != 0) {
        runner->facing = intent.move > 0 ? 1 : -1;
    }
    runner->skidding = body->grounded && intent.move * body->velocity.x < 0;
    body->velocity.x = steered_speed(tuning, body, intent, seconds);
    jump(tuning, runner, body, intent, seconds);
    body->velocity.y = pulled_down(tuning, body->velocity.y, runner->lifted, seconds);
    return runner;
}

void cy_runner_launch(cy_world* world, cy_actor actor, float speed) {
    cy_runner* runner = cy_get(world, actor, cy_runner);
    if (runner) {
        launch(runner, cy_get(world, actor, cy_body), speed);
    }
}

static void start_runner(cy_world* world, cy_actor self, void* data) {
    (void)world;
    (void)self;
    cy_runner* runner = data;
    runner->facing = runner->facing < 0 ? -1 : 1;
}

static void update_runner(cy_world* world, cy_actor self, void* data) {
    const cy_runner* runner = data;
    if (runner->manual) {
        return;
    }
    cy_intent intent = {
        .move = cy_axis(world, runner->player, "move"),
        .run = cy_action_index(world, "run") >= 0 && cy_held(world, runner->player, "run"),
        .jump_pressed = cy_pressed(world, runner->player, "jump"),
        .jump_held = cy_held(world, runner->player, "jump"),
    };
    cy_runner_steer(world, self, intent);
}

CY_COMPONENT(cy_runner, .needs = {&cy_body_type}, .start = start_runner, .update = update_runner);

cy_arc cy_runner_arc(const cy_runner_tuning* tuning, const cy_arc_def* def, cy_vec2* points,
                     size_t capacity) {
    float seconds = 1.0f / (float)(def->step_rate > 0 ? def->step_rate : DEFAULT_STEP_RATE);
    float speed = -tuning->jump_speed;
    cy_vec2 feet = {0, 0};
    cy_arc arc = {0};
    do {
        speed = pulled_down(tuning, speed, def->held_steps <= 0 || arc.steps < def->held_steps, seconds);
        feet.x += def->speed * seconds;
        feet.y = cy_min(feet.y + speed * seconds, 0);
        if (points && (size_t)arc.steps < capacity) {
            points[arc.steps] = feet;
        }
        arc.steps++;
        arc.height = cy_max(arc.height, -feet.y);
    } while (feet.y < 0 && arc.steps < MAX_ARC_STEPS);
    arc.distance = fabsf(feet.x);
    return arc;
}
