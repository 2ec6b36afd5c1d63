// Dresses any level in trees, bushes, crystals and the like, wherever its plan leaves room. The choice
// depends on the cell alone, so it is the same in every frame and run.
#include "scene.h"

// Of the cells with room, one in this many gets each kind.
enum {
    TALL_ODDS = 2,
    WIDE_ODDS = 2,
    SMALL_ODDS = 3,
    HANGING_ODDS = 4,
    FOSSIL_ODDS = 13,
};

// Large things stand only on some columns, which keeps them apart.
enum {
    WIDE_SPACING = 3,
    TALL_SPACING = 6,
    TALL_ROWS = 4,
};

static uint32_t scramble(int column, int row) {
    uint32_t bits = (uint32_t)column * 0x9e3779b1u ^ (uint32_t)row * 0x85ebca6bu;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    return (bits ^ bits >> 13) >> 8;
}

// The plan rather than the live cells, or a tree would appear where a brick was broken.
static Tile planned(const Level* level, int column, int row) {
    if (column < 0 || column >= level->columns || row < 0 || row >= level->rows) {
        return TILE_EMPTY;
    }
    return (Tile)level->cells[row * level->columns + column];
}

// A plan has one kind of ground, which is joined up only in the world.
static bool is_ground(const Level* level, int column, int row) {
    Tile tile = planned(level, column, row);
    return tile >= TILE_GROUND_BURIED && tile <= TILE_GROUND_SINGLE;
}

// Whether the ground is level for `reach` cells on each side, with `rows` of air above.
static bool has_room(const Level* level, int column, int row, int reach, int rows) {
    for (int x = column - reach; x <= column + reach; x++) {
        if (!is_ground(level, x, row)) {
            return false;
        }
        for (int y = row - rows; y < row; y++) {
            if (planned(level, x, y) != TILE_EMPTY) {
                return false;
            }
        }
    }
    return true;
}

static bool hides_landmark(const Level* level, cy_rect box) {
    for (int i = 0; i < level->torch_count; i++) {
        if (cy_rect_contains(box, level->torches[i])) {
            return true;
        }
    }
    for (int i = 0; i < level->spawn_count; i++) {
        const Spawn* spawn = &level->spawns[i];
        if (spawn->symbol == 'F' && spawn->feet.x >= box.x && spawn->feet.x <= box.x + box.width) {
            return true;
        }
    }
    return false;
}

// PIECE_COUNT for none.
static Piece choose_standing(const Level* level, int column, int row, cy_vec2 feet) {
    uint32_t roll = scramble(column, row);
    int variant = (int)(roll >> 12 & 1);
    bool is_free = !hides_landmark(level, cy_box_at(feet, cy_vec(4 * TILE, (TALL_ROWS + 1) * TILE)));
    if (column % TALL_SPACING == 1 && roll % TALL_ODDS == 0 && is_free &&
        has_room(level, column, row, 1, TALL_ROWS)) {
        return PIECE_TALL_SCENERY;
    }
    if (column % WIDE_SPACING == 0 && roll % WIDE_ODDS == 0 && is_free &&
        has_room(level, column, row, 1, 1)) {
        return PIECE_WIDE_SCENERY_1 + variant;
    }
    if (column % WIDE_SPACING != 0 && roll % SMALL_ODDS == 0 && has_room(level, column, row, 0, 1)) {
        return PIECE_SMALL_SCENERY_1 + variant;
    }
    return PIECE_COUNT;
}

static bool is_deep(const Level* level, int column, int row) {
    return is_ground(level, column - 1, row) && is_ground(level, column + 1, row) &&
           is_ground(level, column, row - 1);
}

static void dress_cell(const Scene* scene, int column, int row) {
    const Level* level = scene->level;
    if (!is_ground(level, column, row)) {
        return;
    }
    cy_vec2 top = cy_vec(((float)column + 0.5f) * TILE, (float)row * TILE);
    Piece standing = row > 0 ? choose_standing(level, column, row, top) : PIECE_COUNT;
    if (standing != PIECE_COUNT) {
        // Sunk a little, so that no hairline of sky shows beneath.
        draw_picture(scene->canvas, &scene->pieces[standing], cy_vec(top.x, top.y + 1), AT_FEET, Z_SCENERY);
    }

    uint32_t roll = scramble(column, row + VIEW_ROWS);
    if (row + 1 < level->rows && planned(level, column, row + 1) == TILE_EMPTY && roll % HANGING_ODDS == 0) {
        cy_vec2 bottom = cy_vec(top.x, top.y + TILE - 1);
        draw_picture(scene->canvas, &scene->pieces[PIECE_HANGING_SCENERY], bottom, AT_TOP, Z_SCENERY);
    }
    if (roll % FOSSIL_ODDS == 0 && is_deep(level, column, row)) {
        draw_picture(scene->canvas, &scene->pieces[PIECE_FOSSIL], top, AT_TOP, Z_TERRAIN + 1);
    }
}

void draw_scenery(const Scene* scene) {
    for (int column = scene->first_column; column < scene->end_column; column++) {
        for (int row = scene->first_row; row < scene->end_row; row++) {
            dress_cell(scene, column, row);
        }
    }
}
