#include "yard.h"

#include "sim/world/state.h"

cy_world* yard;

static void hear_contact(cy_world* own, cy_actor self, void* data, const cy_contact* contact) {
    (void)own, (void)self;
    Ear* ear = data;
    ear->enters += contact->state == CY_ENTER;
    ear->exits += contact->state == CY_EXIT;
    ear->hardest = cy_max(ear->hardest, contact->impulse);
    ear->latest = contact->impulse;
    ear->point = contact->point;
    ear->other = contact->other;
}

static void hear_event(cy_world* own, cy_actor self, void* data, const cy_event* event) {
    (void)own, (void)self;
    ((Ear*)data)->breaks += cy_event_as(event, cy_joint_broke) != NULL;
}

CY_COMPONENT(Ear, .contact = hear_contact, .event = hear_event);

static void load(cy_catalog* catalog) {
    static const cy_tile tiles[] = {{0},
                                    {.collision = CY_TILE_SOLID},
                                    {.collision = CY_TILE_ONE_WAY},
                                    {.collision = CY_TILE_SLOPE, .left = 1}};
    cy_define_tileset(catalog, "yard", tiles, 4);
}

const cy_game yard_game = {.name = "yard",
                           .types = {CY_RUNNER_TYPES, CY_RIGID_TYPES, &Ear_type},
                           .actions = {{"move", CY_ACTION_AXIS}, {"jump"}},
                           .load = load};

static void close_yard(void) {
    cy_world_destroy(yard);
    yard = NULL;
}

void open_yard(void) {
    if (!yard) {
        atexit(close_yard);
    }
    close_yard();
    yard = cy_world_create(&(cy_world_def){.game = &yard_game, .log = &silent_log}, NULL);
    assert_non_null(yard);
}

void steps(int count) {
    while (count--) {
        assert_ok(cy_world_step(yard, NULL));
    }
}

cy_actor add_wall(cy_vec2 middle, cy_vec2 size, float rotation) {
    cy_actor actor = cy_spawn_at(yard, middle);
    cy_get(yard, actor, cy_transform)->rotation = rotation;
    cy_add(yard, actor, cy_collider, .size = size, .solid = true, .fixed = true);
    return actor;
}

cy_actor add_floor(void) {
    return add_wall(cy_vec(0, 16), cy_vec(20000, 32), 0);
}

static cy_actor add_body(float x, float y, cy_collider collider) {
    cy_actor actor = cy_spawn_at(yard, cy_vec(x, y));
    cy_component_add(yard, actor, &cy_collider_type, &collider);
    cy_add(yard, actor, cy_rigid, 0);
    return actor;
}

cy_actor add_box(float x, float y, float width, float height) {
    return add_body(x, y, (cy_collider){.size = {width, height}});
}

cy_actor add_ball(float x, float y, float radius) {
    return add_body(x, y, (cy_collider){.radius = radius});
}

cy_actor add_pyramid(int rows, float side) {
    cy_actor top = 0;
    for (int row = 0; row < rows; row++) {
        for (int i = row; i < rows; i++) {
            top = add_box(side * ((float)i - (float)(row + rows - 1) / 2), -side * ((float)row + 0.5f), side,
                          side);
        }
    }
    return top;
}

cy_actor add_tiles(void) {
    cy_actor layer = cy_spawn_tilemap(
        yard, &(cy_tilemap_def){"yard", .columns = 64, .rows = 16, .position = {0, -192}, .solid = true});
    for (int i = 0; i < 64 * 4; i++) {
        cy_tilemap_set(yard, layer, i % 64, 12 + i / 64, TILE_SOLID);
    }
    return layer;
}

cy_rigid* rigid(cy_actor actor) {
    cy_rigid* found = cy_get(yard, actor, cy_rigid);
    assert_non_null(found);
    return found;
}

cy_vec2 at(cy_actor actor) {
    return cy_position(yard, actor);
}

float angle_of(cy_actor actor) {
    return cy_get(yard, actor, cy_transform)->rotation;
}

void switch_gravity_off(void) {
    cy_singleton(yard, cy_physics)->gravity = cy_vec(0, 0);
}

void assert_mistake(const char* part) {
    assert_contains(yard->refusals.first_mistake.message, part);
    yard->refusals = (cy_refusals){0};
}
