// A thousand solid chasers follow one flow field round walls and mud. Walk with WASD or the arrows; Space
// opens and shuts the gates. The line is the route that the oldest of them would take alone.
#include <coyote/coyote.h>

enum {
    CELL = 16,
    COLUMNS = 60,
    ROWS = 34,
    HORDE = 1000,
};

enum {
    WALL = 1,
    MUD,
    GATE,
};

static void load(cy_catalog* catalog) {
    static const cy_tile tiles[] = {
        {0},
        {.color = CY_RGB(0x56608c), .collision = CY_TILE_SOLID},
        {.color = CY_RGB(0x3d3129), .path_cost = 6},
        {.color = CY_RGB(0xffd34d), .collision = CY_TILE_SOLID},
    };
    cy_define_tileset(catalog, "yard", tiles, 4);
}

static void fill(cy_world* world, cy_cell_range range, cy_cell tile) {
    for (int row = range.top; row < range.bottom; row++) {
        for (int column = range.left; column < range.right; column++) {
            cy_tilemap_set(world, cy_first(world, cy_tilemap), column, row, tile);
        }
    }
}

static void set_gates(cy_world* world, cy_cell tile) {
    fill(world, (cy_cell_range){20, 7, 21, 11}, tile);
    fill(world, (cy_cell_range){40, 23, 41, 27}, tile);
}

static void start(cy_world* world) {
    cy_spawn_tilemap(world, &(cy_tilemap_def){
                                .tileset = "yard", .columns = COLUMNS, .rows = ROWS, .solid = true, .z = -1});
    fill(world, (cy_cell_range){0, 0, COLUMNS, ROWS}, WALL);
    fill(world, (cy_cell_range){1, 1, COLUMNS - 1, ROWS - 1}, 0);
    fill(world, (cy_cell_range){20, 0, 21, 28}, WALL);
    fill(world, (cy_cell_range){40, 6, 41, ROWS}, WALL);
    fill(world, (cy_cell_range){27, 13, 34, 21}, MUD);
    set_gates(world, GATE);

    cy_actor hero = cy_spawn_character(world, &(cy_character_def){{820, 400}, {16, 16}, .solid = true});
    cy_get(world, hero, cy_collider)->mass = 100;
    cy_add(world, hero, cy_flow_field, .goals = {hero}, .size = {8, 8});
    for (int i = 0; i < HORDE; i++) {
        int column = i % 25, row = i / 25;
        float pace = cy_random_range(world, "horde", 0, 1);
        cy_actor one = cy_spawn_at(world, cy_vec((float)(30 + 11 * column), (float)(30 + 11 * row)));
        cy_add(world, one, cy_collider, .radius = 4, .solid = true);
        cy_add(world, one, cy_chaser, .field = hero, .speed = 80 + 30 * pace);
        cy_add(world, one, cy_renderable, .shape = CY_CIRCLE, .size = {8, 8},
               .tint = cy_color_mix(CY_RGB(0x4fae6d), CY_RGB(0xb9e678), pace));
    }
}

static void update(cy_world* world) {
    if (cy_pressed(world, 0, "gates")) {
        set_gates(world, cy_tilemap_get(world, cy_first(world, cy_tilemap), 20, 7) ? 0 : GATE);
    }
}

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    cy_route_def def = {.from = cy_transform_at(world, cy_first(world, cy_chaser), fraction).position,
                        .to = cy_transform_at(world, cy_first(world, cy_flow_field), fraction).position,
                        .size = {8, 8},
                        .smooth = true};
    cy_vec2 points[32];
    cy_route route = cy_find_route(world, &def, points, 32);
    for (size_t i = 1; i < route.count && i < 32; i++) {
        cy_draw_line(canvas, &(cy_line_def){points[i - 1], points[i], .width = 1.5f, .color = 0xffffff90});
    }
}

static const cy_scene yard = {.name = "yard", .start = start, .update = update};

static const cy_game game = {
    .name = "horde",
    .size = {960, 544}, // all of the cells
    .types = {CY_PATH_TYPES},
    .scenes = {&yard},
    .actions =
        {{.name = "move", .kind = CY_ACTION_AXIS2, .bind = "WASD, Arrows, pad:LeftStick", .touch = "stick"},
         {.name = "gates", .bind = "Space, pad:A", .touch = "Gates"}},
    .load = load,
};

int main(int argc, char** argv) {
    return cy_run(&(cy_app_def){.game = &game, .draw = draw}, argc, argv);
}
