// Rigid bodies: a pyramid, a chain and a car. Drag anything with the pointer, and drive with Left and Right.
#include <coyote/coyote.h>

CY_STRUCT(Hand, (cy_actor, drag));
CY_SINGLETON(Hand);

static cy_actor add_box(cy_world* world, cy_vec2 middle, cy_vec2 size, uint32_t color, cy_rigid_kind kind) {
    cy_actor box = cy_spawn_at(world, middle);
    cy_add(world, box, cy_renderable, .size = size, .corner = 2, .tint = CY_RGB(color));
    cy_add(world, box, cy_collider, .size = size);
    cy_add(world, box, cy_rigid, kind);
    return box;
}

static cy_actor add_ball(cy_world* world, cy_vec2 middle, float radius, uint32_t color) {
    cy_actor ball = cy_spawn_at(world, middle);
    cy_add(world, ball, cy_renderable, .shape = CY_CIRCLE, .size = {2 * radius, 2 * radius},
           .tint = CY_RGB(color));
    cy_add(world, ball, cy_collider, radius);
    cy_add(world, ball, cy_rigid, .friction = 1.5f);
    return ball;
}

static void start(cy_world* world) {
    for (int side = -1; side <= 1; side += 2) {
        add_box(world, cy_vec(320, 180 + 200 * (float)side), cy_vec(800, 80), 0x3b4a68, CY_STATIC);
        add_box(world, cy_vec(320 + 360 * (float)side, 180), cy_vec(80, 400), 0x3b4a68, CY_STATIC);
    }
    for (int row = 0; row < 9; row++) {
        for (int i = row; i < 9; i++) {
            cy_vec2 middle = {400 + 23 * (float)i - 11.5f * (float)row, 329 - 22 * (float)row};
            add_box(world, middle, cy_vec(22, 22), (row + 2 * i) % 3 ? 0xe8a552 : 0xd9804a, CY_DYNAMIC);
        }
    }

    cy_actor last = 0; // the world
    for (int i = 0; i < 10; i++) {
        cy_actor link = add_box(world, cy_vec(252 - 16 * (float)i, 30), cy_vec(18, 7), 0xaab6d3, CY_DYNAMIC);
        cy_spawn_joint(world, CY_HINGE, last, link, {260 - 16 * (float)i, 30});
        last = link;
    }
    cy_spawn_joint(world, CY_HINGE, last, add_ball(world, cy_vec(84, 40), 16, 0xef6a78), {100, 30});

    cy_actor car = add_box(world, cy_vec(90, 308), cy_vec(80, 20), 0x62c7a0, CY_DYNAMIC);
    for (int side = -1; side <= 1; side += 2) {
        cy_vec2 hub = {90 + 30 * (float)side, 326};
        cy_spawn_joint(world, CY_WHEEL, car, add_ball(world, hub, 14, 0xe6ecf7), hub, .hertz = 4,
                       .damping = 0.7f, .strength = 1.5e7f);
    }
}

static void update(cy_world* world) {
    for (cy_cursor each = cy_all(world, cy_joint); cy_next(&each);) {
        cy_joint* joint = each.data;
        joint->speed = joint->kind == CY_WHEEL ? 20 * cy_axis(world, 0, "move") : 0;
    }

    Hand* hand = cy_singleton(world, Hand);
    cy_vec2 pointer = cy_pointer(world, 0, "point");
    cy_actor found;
    if (cy_pressed(world, 0, "drag") && cy_query_point(world, pointer, 0, &found, 1)) {
        hand->drag = cy_spawn_joint(world, CY_DRAG, 0, found, pointer, .strength = 3e7f);
    }
    if (!cy_held(world, 0, "drag")) {
        cy_destroy(world, hand->drag);
    } else if (cy_is_alive(world, hand->drag)) {
        cy_get(world, hand->drag, cy_joint)->end = pointer;
    }
}

static const cy_scene yard = {"yard", start, update};
static const cy_game game = {
    .name = "tumble",
    .types = {&Hand_type, CY_RIGID_TYPES},
    .scenes = {&yard},
    .actions = {{"move", CY_ACTION_AXIS, "Left/Right, A/D, pad:LeftX"},
                {"point", CY_ACTION_POINTER, "mouse"},
                {"drag", .bind = "mouse:Left"}},
};

int main(int argc, char** argv) {
    return cy_run(&(cy_app_def){.game = &game}, argc, argv);
}
