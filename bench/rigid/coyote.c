#include <stdlib.h>

#include <coyote/sim.h>

#include "base/array.h"
#include "rigid/engine.h"

typedef struct scene {
    cy_world* world; // first, for those who measure its snapshots
    CY_ARRAY(cy_actor) bodies;
} scene;

static void* create(int effort, bool sleeps) {
    static const cy_game game = {.name = "rigid", .types = {CY_RIGID_TYPES}};
    scene* made = calloc(1, sizeof *made);
    if (!made || !(made->world = cy_world_create(&(cy_world_def){.game = &game}, NULL))) {
        abort();
    }
    cy_physics* physics = cy_singleton(made->world, cy_physics);
    physics->gravity.y = RIGID_GRAVITY;
    physics->substeps = effort;
    physics->sleep_speed = sleeps ? physics->sleep_speed : 0;
    return made;
}

static void destroy(void* user) {
    cy_world_destroy(((scene*)user)->world);
    cy_array_free(NULL, &((scene*)user)->bodies);
    free(user);
}

static void add_body(void* user, rigid_box box) {
    scene* own = user;
    cy_actor actor = cy_spawn_at(own->world, cy_vec(box.x, box.y));
    bool is_round = box.height == 0;
    cy_add(own->world, actor, cy_collider, is_round ? box.width / 2 : 0, {box.width, box.height},
           .layer = 1 + is_round, .mask = 1);
    cy_add(own->world, actor, cy_rigid, 0);
    if (!cy_array_push(NULL, &own->bodies, actor)) {
        abort();
    }
}

static void add_ground(void* user, const rigid_box* boxes, int count, float spin) {
    cy_world* world = ((scene*)user)->world;
    cy_actor root = cy_spawn_at(world, cy_vec(0, 0));
    cy_add(world, root, cy_rigid, CY_KINEMATIC, .spin = spin);
    for (int i = 0; i < count; i++) {
        cy_actor part = cy_spawn_at(world, cy_vec(0, 0));
        cy_add(world, part, cy_parent, root, {boxes[i].x, boxes[i].y});
        cy_add(world, part, cy_collider, .size = {boxes[i].width, boxes[i].height}, .solid = true);
    }
}

static void add_hinge(void* user, int first, int second, float x, float y) {
    scene* own = user;
    cy_spawn_joint(own->world, CY_HINGE, first < 0 ? 0 : own->bodies.items[first], own->bodies.items[second],
                   {x, y});
}

static void step(void* user) {
    cy_world_step(((scene*)user)->world, NULL);
}

static void nudge(void* user, int body, float speed) {
    cy_get(((scene*)user)->world, ((scene*)user)->bodies.items[body], cy_rigid)->velocity.y = speed;
}

static rigid_box place(void* user, int body) {
    cy_vec2 position = cy_position(((scene*)user)->world, ((scene*)user)->bodies.items[body]);
    return (rigid_box){position.x, position.y};
}

const rigid_engine coyote_engine = {"Coyote",  create, destroy, add_body, add_ground,
                                    add_hinge, step,   nudge,   place};
