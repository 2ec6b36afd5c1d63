// The area that is loaded. It is the game's one scene, so starting the scene again builds it afresh.
#include "play.h"

CY_SINGLETON(Area);

static const char tileset_name[] = "tile rules";

enum {
    GROUND = 1 // the terrain that joins up
};

#define GROUND_TILE(neighbours) \
    { .collision = CY_TILE_SOLID, .terrain = GROUND, .joined = (neighbours) }
#define SLOPE_TILE(left_height, right_height) \
    { \
        .collision = CY_TILE_SLOPE, .left = (left_height), .right = (right_height), .terrain = GROUND, \
        .fixed = true \
    }

// What the tiles stop. The view has their pictures.
static const cy_tile tiles[TILE_COUNT] = {
    [TILE_GROUND_BURIED] = GROUND_TILE(CY_NORTH),
    [TILE_GROUND_MIDDLE] = GROUND_TILE(CY_EAST | CY_WEST),
    [TILE_GROUND_LEFT] = GROUND_TILE(CY_EAST),
    [TILE_GROUND_RIGHT] = GROUND_TILE(CY_WEST),
    [TILE_GROUND_SINGLE] = GROUND_TILE(0),
    [TILE_SLOPE_UP] = SLOPE_TILE(0, 1),
    [TILE_SLOPE_DOWN] = SLOPE_TILE(1, 0),
    [TILE_GENTLE_UP_LOW] = SLOPE_TILE(0, 0.5f),
    [TILE_GENTLE_UP_HIGH] = SLOPE_TILE(0.5f, 1),
    [TILE_GENTLE_DOWN_HIGH] = SLOPE_TILE(1, 0.5f),
    [TILE_GENTLE_DOWN_LOW] = SLOPE_TILE(0.5f, 0),
    [TILE_STONE] = {.collision = CY_TILE_SOLID},
    [TILE_LEDGE] = {.collision = CY_TILE_ONE_WAY},
    [TILE_BRICK] = {.collision = CY_TILE_SOLID},
    [TILE_COIN_BLOCK] = {.collision = CY_TILE_SOLID},
    [TILE_POWER_BLOCK] = {.collision = CY_TILE_SOLID},
    [TILE_STAR_BLOCK] = {.collision = CY_TILE_SOLID},
    [TILE_SPENT_BLOCK] = {.collision = CY_TILE_SOLID},
    [TILE_PIPE] = {.collision = CY_TILE_SOLID},
};

void define_tiles(cy_catalog* catalog) {
    cy_define_tileset(catalog, tileset_name, tiles, TILE_COUNT);
}

cy_tile_collision collision_of(Tile tile) {
    return tiles[tile].collision;
}

Tile tile_at(const cy_world* world, int column, int row) {
    return (Tile)cy_tilemap_get(world, cy_singleton(world, Area)->tiles, column, row);
}

void set_tile(const Play* play, int column, int row, Tile tile) {
    cy_tilemap_set(play->world, play->area->tiles, column, row, tile);
}

Play look_up_play(cy_world* world) {
    Area* area = cy_singleton(world, Area);
    return (Play){.world = world,
                  .level = current_level(world),
                  .session = cy_singleton(world, Session),
                  .area = area,
                  .player = cy_get(world, area->player, Player),
                  .runner = cy_get(world, area->player, cy_runner),
                  .body = cy_get(world, area->player, cy_body),
                  .feet = feet_of(world, area->player)};
}

// A platform's top starts level with the top of its cell.
static void spawn_platform(cy_world* world, cy_vec2 feet, cy_vec2 travel, float speed) {
    cy_vec2 top = {feet.x, feet.y - TILE};
    cy_add(world, cy_spawn_at(world, top), cy_platform, .width = PLATFORM_WIDTH, .from = top,
           .to = cy_vec_add(top, travel), .speed = speed, .manual = true);
}

void move_platforms(cy_world* world) {
    for (cy_cursor each = cy_all(world, cy_platform); cy_next(&each);) {
        cy_platform_move(world, each.actor);
    }
}

static void spawn(cy_world* world, Area* area, Spawn what) {
    switch (what.symbol) {
    case 'g':
        spawn_enemy(world, ENEMY_SLIME, what.feet);
        break;
    case 'n':
        spawn_enemy(world, ENEMY_SNAIL, what.feet);
        break;
    case 'f':
        spawn_enemy(world, ENEMY_FLYER, what.feet);
        break;
    case 'v':
        spawn_enemy(world, ENEMY_PLANT, what.feet);
        break;
    case 'H':
        spawn_platform(world, what.feet, cy_vec(FERRY_TRAVEL, 0), FERRY_SPEED);
        break;
    case 'L':
        spawn_platform(world, what.feet, cy_vec(0, -LIFT_TRAVEL), LIFT_SPEED);
        break;
    case 'K':
        area->boss = spawn_boss(world, what.feet);
        break;
    default:
        area->flag = spawn_flag(world, what.feet);
        break;
    }
}

// The world's storage grows on first use. Filling it once, here, means that play itself allocates nothing.
static void reserve_room(cy_world* world, const Level* level) {
    int count = MAX_FIREBALLS + MAX_SHOTS + 1; // and the player
    for (int i = 0; i < level->columns * level->rows; i++) {
        count += level->cells[i] == TILE_POWER_BLOCK || level->cells[i] == TILE_STAR_BLOCK;
    }
    for (int i = 0; i < count; i++) {
        cy_actor spare = spawn_body(world, cy_vec(0, 0), ITEM_BOX, cy_vec(0, 0));
        cy_add(world, spare, Item, 0);
        cy_add(world, spare, Fireball, 0);
        cy_add(world, spare, BossShot, 0);
    }
    for (cy_cursor each = cy_all(world, Item); cy_next(&each);) {
        cy_destroy(world, each.actor);
    }
    cy_random_use(world, RANDOM_STREAM, CY_PCG32);
}

// Everything but the player.
static void build(cy_world* world, Area* area) {
    const Level* level = current_level(world);
    area->tiles = cy_spawn_tilemap(world, &(cy_tilemap_def){.tileset = tileset_name,
                                                            .cells = level->cells,
                                                            .columns = level->columns,
                                                            .rows = level->rows,
                                                            .cell_size = {TILE, TILE},
                                                            .solid = true,
                                                            .walled = true,
                                                            .hidden = true});
    cy_tilemap_join(world, area->tiles);
    for (int i = 0; i < level->spawn_count; i++) {
        spawn(world, area, level->spawns[i]);
    }
    reserve_room(world, level);
}

static void start_area(cy_world* world) {
    Area* area = cy_singleton(world, Area);
    *area = (Area){0};
    build(world, area);
    Stage stage = cy_singleton(world, Session)->stage;
    if (stage != STAGE_TITLE) {
        area->player = spawn_player(world, current_level(world)->start);
    }
    Play play = look_up_play(world);
    if (play.player) {
        fit_player(&play);
    }
    if (play.player && stage == STAGE_WARP) {
        arrive_by_pipe(&play);
    }
    start_camera(&play);
    cy_play_music(world, current_level(world)->theme == THEME_GRASSLAND ? TUNE_GRASSLAND : TUNE_CAVE);
}

// The same place if it is still free, or else the first free one above it, or else the start.
static cy_vec2 nearest_room(const cy_world* world, cy_vec2 feet) {
    if (cy_box_fits(world, cy_box_at(feet, SMALL_BOX))) {
        return feet;
    }
    for (int row = (int)cy_clamp(feet.y / TILE, 0, (float)current_level(world)->rows); row > 0; row--) {
        cy_vec2 above = {feet.x, (float)row * TILE};
        if (cy_box_fits(world, cy_box_at(above, SMALL_BOX))) {
            return above;
        }
    }
    return current_level(world)->start;
}

void rebuild_area(cy_world* world) {
    Area* area = cy_singleton(world, Area);
    for (cy_cursor each = cy_all(world, cy_transform); cy_next(&each);) {
        if (each.actor != area->player) {
            cy_destroy(world, each.actor);
        }
    }
    *area = (Area){.player = area->player, .age = area->age, .look_ahead = area->look_ahead};
    build(world, area);
    Play play = look_up_play(world);
    if (play.session->stage == STAGE_READY || play.session->stage == STAGE_PLAY) {
        cy_teleport(world, area->player, nearest_room(world, *play.feet));
        fit_player(&play);
    }
    start_camera(&play);
}

const cy_scene area_scene = {.name = "area", .start = start_area, .update = run_stage};
