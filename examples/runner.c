// A platformer in one file: a runner on a tilemap with slopes, ledges, a lift and coins.
// Left and Right or A and D move, Space jumps (hold it to go higher), and Shift runs.
#include <string.h>

#include <coyote/coyote.h>

enum {
    CELL = 16,
    COLUMNS = 32,
    ROWS = 13,
};

static const char plan[ROWS][COLUMNS + 1] = {
    "................................",  //
    "................................",  //
    "....ooo.........o.o.o...........",  //
    "...#####........................",  //
    "..........---...#####...........",  //
    "................................",  //
    "................................",  //
    "............oo..................",  //
    "....................---.........",  //
    "........../####\\................", //
    "......12########\\......o........", //
    "################################",  //
    "################################",
};

// In the order of the tiles below.
static const char symbols[] = ".o#-/\\12";

enum {
    COIN = 1
};

#define EARTH CY_RGB(0x6aa84f)

static void load(cy_catalog* catalog) {
    static const cy_tile tiles[] = {
        {0},
        {.color = CY_RGB(0xffd34d), .size = {6, 6}, .offset = {5, -5}},
        {.color = EARTH, .collision = CY_TILE_SOLID},
        {.color = CY_RGB(0xc98f56), .collision = CY_TILE_ONE_WAY},
        {.color = EARTH, .collision = CY_TILE_SLOPE, .left = 0, .right = 1},
        {.color = EARTH, .collision = CY_TILE_SLOPE, .left = 1, .right = 0},
        {.color = EARTH, .collision = CY_TILE_SLOPE, .left = 0, .right = 0.5f},
        {.color = EARTH, .collision = CY_TILE_SLOPE, .left = 0.5f, .right = 1},
    };
    cy_define_tileset(catalog, "hills", tiles, sizeof tiles / sizeof *tiles);
}

CY_STRUCT(Collector, (cy_actor, layer), (int, coins));

static void collect(cy_world* world, cy_actor self, void* data) {
    Collector* collector = data;
    cy_rect box = cy_box_at(cy_get(world, self, cy_transform)->position, cy_get(world, self, cy_body)->size);
    cy_cell_range range = cy_tilemap_range(world, collector->layer, box);
    for (int row = range.top; row < range.bottom; row++) {
        for (int column = range.left; column < range.right; column++) {
            if (cy_tilemap_get(world, collector->layer, column, row) == COIN) {
                cy_tilemap_set(world, collector->layer, column, row, 0);
                collector->coins++;
            }
        }
    }
}

CY_COMPONENT(Collector, .phase = CY_PHASE_LATE, .needs = {&cy_body_type}, .update = collect);

static void start(cy_world* world) {
    cy_actor layer = cy_spawn_tilemap(
        world, &(cy_tilemap_def){
                   .tileset = "hills", .columns = COLUMNS, .rows = ROWS, .solid = true, .walled = true});
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            cy_tilemap_set(world, layer, column, row,
                           (cy_cell)(strchr(symbols, plan[row][column]) - symbols));
        }
    }

    cy_vec2 low = {27 * CELL, 10 * CELL};
    cy_actor lift = cy_spawn_at(world, low);
    cy_add(world, lift, cy_platform, .width = 48, .from = low, .to = {low.x, 4 * CELL}, .speed = 40);
    cy_add(world, lift, cy_renderable, .size = {48, 5}, .anchor = {0, -0.5f}, .tint = CY_RGB(0xd9e2ec));

    cy_actor hero = cy_spawn_at(world, cy_vec(2 * CELL, 11 * CELL));
    cy_add(world, hero, cy_body, .size = {12, 14}, .corner = 3);
    cy_add(world, hero, cy_runner, 0);
    cy_add(world, hero, Collector, .layer = layer);
    cy_add(world, hero, cy_renderable, .size = {12, 14}, .anchor = {0, 0.5f}, .corner = 3,
           .tint = CY_RGB(0xff8c42));
}

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    cy_draw_text(canvas, &(cy_text_def){.position = {8, 6}, .size = 12}, "Coins %d",
                 cy_get(world, cy_first(world, Collector), Collector)->coins);
}

static const cy_scene hills = {.name = "hills", .start = start};

static const cy_game game = {
    .name = "runner",
    .size = {512, 208}, // all of the cells
    .types = {CY_RUNNER_TYPES, &Collector_type},
    .scenes = {&hills},
    .actions = {{.name = "move", .kind = CY_ACTION_AXIS, .bind = "Left/Right, A/D, pad:LeftX"},
                {.name = "jump", .bind = "Space, Up, W, pad:A"},
                {.name = "run", .bind = "Shift, pad:X"}},
    .load = load,
};

int main(int argc, char** argv) {
    return cy_run(&(cy_app_def){.game = &game, .draw = draw}, argc, argv);
}
