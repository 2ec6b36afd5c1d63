// Crates that stack, slide and ride a lift. Push them off the shelves, and climb them to the star.
// Left and Right or A and D move, Space jumps, and R starts again.
#include <coyote/coyote.h>

enum {
    CELL = 16,
    COLUMNS = 32,
    ROWS = 16,
};

static const char plan[ROWS][COLUMNS + 1] = {
    "................................", //
    "................................", //
    "................................", //
    "................................", //
    "................................", //
    "..........c.....................", //
    "..........c...c.................", //
    ".....############...............", //
    "................................", //
    ".............................*..", //
    "...........................#####", //
    "...........................#####", //
    ".................c.........#####", //
    "........@...c...cc.........#####", //
    "#...############################", //
    "################################",
};

static void load(cy_catalog* catalog) {
    static const cy_tile tiles[] = {{0}, {.color = CY_RGB(0x56608c), .collision = CY_TILE_SOLID}};
    cy_define_tileset(catalog, "stone", tiles, 2);
}

CY_STRUCT(Lift, (bool, is_up));
CY_STRUCT(Star, (bool, is_taken));

// A solid goes by the same rules whatever moves it, so a tween makes a lift that carries its load.
static void send_lift(cy_world* world, cy_actor self, void* data, int tag) {
    Lift* lift = data;
    lift->is_up = !lift->is_up;
    cy_tween_start(world, &(cy_tween_def){self, &cy_transform_type, "position.y",
                                          .to = (lift->is_up ? 7.5f : 14.5f) * CELL, .seconds = 2,
                                          .delay = 1.5, .tag = tag});
}

static void take_star(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    if (cy_get(world, contact->other, cy_runner)) {
        ((Star*)data)->is_taken = true;
        cy_get(world, self, cy_renderable)->hidden = true;
    }
}

CY_COMPONENT(Lift, .timer = send_lift);
CY_COMPONENT(Star, .contact = take_star);

// The body meets tiles, and the collider other solids.
static cy_actor spawn_box(cy_world* world, cy_vec2 feet, cy_vec2 size, cy_color color) {
    cy_actor box = cy_spawn_at(world, feet);
    cy_add(world, box, cy_body, .size = size);
    cy_add(world, box, cy_collider, .size = size, .offset = {0, -size.y / 2}, .solid = true);
    cy_add(world, box, cy_renderable, .size = size, .anchor = {0, 0.5f}, .corner = 2, .tint = color);
    return box;
}

static void spawn(cy_world* world, char symbol, cy_vec2 feet) {
    if (symbol == 'c') {
        cy_actor crate = spawn_box(world, feet, cy_vec(CELL, CELL), CY_RGB(0xc98f56));
        cy_get(world, crate, cy_body)->gravity = 1000;
        cy_get(world, crate, cy_collider)->mass = 0.3f;
    } else if (symbol == '@') {
        cy_actor hero = spawn_box(world, feet, cy_vec(12, 14), CY_RGB(0x54c7ec));
        cy_add(world, hero, cy_runner, .tuning = {.jump_speed = 160});
    } else if (symbol == '*') {
        cy_actor star = cy_spawn_at(world, cy_vec(feet.x, feet.y - 8));
        cy_add(world, star, cy_collider, .radius = 5);
        cy_add(world, star, cy_renderable, .shape = CY_CIRCLE, .size = {10, 10}, .tint = CY_RGB(0xffd34d));
        cy_add(world, star, Star, 0);
    }
}

static void start(cy_world* world) {
    cy_actor layer = cy_spawn_tilemap(
        world, &(cy_tilemap_def){
                   .tileset = "stone", .columns = COLUMNS, .rows = ROWS, .solid = true, .walled = true});
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            cy_tilemap_set(world, layer, column, row, plan[row][column] == '#');
            spawn(world, plan[row][column], cy_vec(((float)column + 0.5f) * CELL, (float)(row + 1) * CELL));
        }
    }
    cy_actor lift = cy_spawn_at(world, cy_vec(2.5f * CELL, 14.5f * CELL));
    cy_add(world, lift, cy_collider, .size = {3 * CELL, CELL}, .solid = true, .fixed = true);
    cy_add(world, lift, cy_renderable, .size = {3 * CELL, CELL}, .corner = 2, .tint = CY_RGB(0xd9e2ec));
    send_lift(world, lift, cy_add(world, lift, Lift, 0), 1);
}

static void update(cy_world* world) {
    if (cy_pressed(world, 0, "restart")) {
        cy_scene_change(world, "store");
    }
}

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    bool is_won = cy_get(world, cy_first(world, Star), Star)->is_taken;
    cy_draw_text(canvas, &(cy_text_def){.position = {8, 6}, .size = 12, .rich = true},
                 "%s [key=restart] starts over.", is_won ? "You made it!" : "Build steps to the gold.");
}

static const cy_scene store = {.name = "store", .start = start, .update = update};

static const cy_game game = {
    .name = "crates",
    .size = {512, 256}, // all of the cells
    .types = {CY_RUNNER_TYPES, &Lift_type, &Star_type},
    .scenes = {&store},
    .actions =
        {{.name = "move", .kind = CY_ACTION_AXIS, .bind = "Left/Right, A/D, pad:LeftX", .touch = "pad"},
         {.name = "jump", .bind = "Space, Up, W, pad:A", .touch = "Jump"},
         {.name = "restart", .bind = "R, pad:Y", .touch = "Again"}},
    .load = load,
};

int main(int argc, char** argv) {
    return cy_run(&(cy_app_def){.game = &game, .draw = draw}, argc, argv);
}
