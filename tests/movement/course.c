#include "course.h"

static const char symbols[] = ".#-/\\1234";

static void load(cy_catalog* catalog) {
    static const cy_tile tiles[TILE_KINDS] = {
        {0},
        {.collision = CY_TILE_SOLID},
        {.collision = CY_TILE_ONE_WAY},
        {.collision = CY_TILE_SLOPE, .left = 0, .right = 1},
        {.collision = CY_TILE_SLOPE, .left = 1, .right = 0},
        {.collision = CY_TILE_SLOPE, .left = 0, .right = 0.5f},
        {.collision = CY_TILE_SLOPE, .left = 0.5f, .right = 1},
        {.collision = CY_TILE_SLOPE, .left = 1, .right = 0.5f},
        {.collision = CY_TILE_SLOPE, .left = 0.5f, .right = 0},
    };
    cy_define_tileset(catalog, "course", tiles, TILE_KINDS);
}

static void hear(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    (void)world, (void)self;
    Ear* ear = data;
    ear->heard[contact->state]++;
    ear->other = contact->other;
    ear->normal = contact->normal;
}

CY_COMPONENT(Ear, .contact = hear);

static const cy_scene scene = {.name = "course"};

static const cy_game game = {
    .name = "course",
    .types = {CY_RUNNER_TYPES, &Ear_type},
    .scenes = {&scene},
    .actions = {{.name = "move", .kind = CY_ACTION_AXIS}, {.name = "jump"}},
    .load = load,
};

course course_of(const char* rows) {
    cy_cell cells[1024];
    int count = 0;
    for (const char* symbol = rows; *symbol; symbol++) {
        if (*symbol != '\n') {
            cells[count++] = (cy_cell)(strchr(symbols, *symbol) - symbols);
        }
    }
    int columns = (int)strcspn(rows, "\n");
    assert_true(columns > 0);
    course run = {.world = cy_world_create(&(cy_world_def){.game = &game, .log = &silent_log}, NULL)};
    assert_non_null(run.world);
    run.layer = cy_spawn_tilemap(
        run.world,
        &(cy_tilemap_def){
            .tileset = "course", .cells = cells, .columns = columns, .rows = count / columns, .solid = true});
    assert_true(run.layer);
    return run;
}

void add_body(course* run, float x, float y) {
    cy_destroy(run->world, run->hero);
    run->hero = cy_spawn_at(run->world, cy_vec(x, y));
    assert_non_null(cy_add(run->world, run->hero, cy_body, .size = {12, 14}));
}

void add_runner(course* run, float x, float y) {
    add_body(run, x, y);
    assert_non_null(cy_add(run->world, run->hero, cy_runner, 0));
    steer(run, 1, 0, false);
}

cy_body* body_of(const course* run) {
    return cy_get(run->world, run->hero, cy_body);
}

cy_vec2* feet_of(const course* run) {
    return &cy_get(run->world, run->hero, cy_transform)->position;
}

void push(const course* run, float x, float y) {
    body_of(run)->velocity = cy_vec(x * RATE, y * RATE);
    assert_ok(cy_world_step(run->world, NULL));
}

void steer(const course* run, int steps, float move, bool jump) {
    cy_input input = {0};
    assert_ok(cy_input_set(&input, run->world, 0, "move", move, 0));
    assert_ok(cy_input_set(&input, run->world, 0, "jump", jump, 0));
    for (int i = 0; i < steps; i++) {
        assert_ok(cy_world_step(run->world, &input));
    }
}

cy_actor add_solid(const course* run, float x, float y, cy_collider collider) {
    cy_actor actor = cy_spawn_at(run->world, cy_vec(x, y));
    collider.solid = true;
    assert_non_null(cy_component_add(run->world, actor, &cy_collider_type, &collider));
    return actor;
}

void drive(const course* run, cy_actor actor, float x, float y) {
    if (!cy_get(run->world, actor, cy_motion)) {
        cy_add(run->world, actor, cy_motion, .speed = RATE);
    }
    cy_get(run->world, actor, cy_motion)->direction = cy_vec(x, y);
}

cy_vec2 place_of(const course* run, cy_actor actor) {
    return cy_position(run->world, actor);
}
