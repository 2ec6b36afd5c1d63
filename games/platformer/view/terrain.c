// Draws the cells of the area: ground, slopes, blocks, spikes and coins.
#include "scene.h"

#define COIN_BOB (0.06f * TILE)
#define COIN_BOB_RATE 6.0f    // radians a second
#define COIN_PHASE_STEP 0.55f // radians a column, so that a row ripples

static cy_vec2 corner_of(int column, int row) {
    return cy_vec((float)column * TILE, (float)row * TILE);
}

// The ground carries on beyond the area's edges.
static bool is_open(const Scene* scene, int column, int row) {
    if (column < 0 || column >= scene->level->columns || row < 0 || row >= scene->level->rows) {
        return false;
    }
    Tile tile = tile_at(scene->world, column, row);
    return tile < TILE_GROUND_BURIED || tile > TILE_GENTLE_DOWN_LOW;
}

static void draw_piece(const Scene* scene, Piece piece, int column, int row, int facing) {
    const Picture* picture = &scene->pieces[piece];
    if (!picture->frame.sheet) {
        return;
    }
    cy_sprite_def sprite = picture_sprite(picture, corner_of(column, row), AT_TOP_LEFT, facing, Z_TERRAIN);
    cy_draw_sprite(scene->canvas, &sprite);
    if (picture->under.sheet) {
        sprite.frame = picture->under;
        sprite.position.y += sprite.size.y;
        cy_draw_sprite(scene->canvas, &sprite);
    }
}

// These two fill their cells, and so need no blending, which is much of the cost on a software GPU.
static void draw_full_cells(const Scene* scene) {
    for (int row = scene->first_row; row < scene->end_row; row++) {
        for (int column = scene->first_column; column < scene->end_column; column++) {
            Tile tile = tile_at(scene->world, column, row);
            if (tile != TILE_GROUND_BURIED && tile != TILE_GROUND_MIDDLE) {
                continue;
            }
            const Picture* picture = &scene->pieces[tile == TILE_GROUND_BURIED ? PIECE_BURIED : PIECE_MIDDLE];
            cy_sprite_def sprite = picture_sprite(picture, corner_of(column, row), AT_TOP_LEFT, 1, Z_TERRAIN);
            sprite.blend = CY_BLEND_OPAQUE;
            cy_draw_sprite(scene->canvas, &sprite);
        }
    }
}

static void draw_edges(const Scene* scene, Tile tile, int column, int row) {
    for (int side = -1; tile == TILE_GROUND_BURIED && side <= 1; side += 2) {
        if (is_open(scene, column + side, row)) {
            draw_piece(scene, PIECE_SIDE, column, row, -side);
        }
    }
    if (is_open(scene, column, row + 1)) {
        draw_piece(scene, PIECE_UNDERSIDE, column, row, 1);
    }
}

static void draw_ground(const Scene* scene, Tile tile, int column, int row) {
    static const struct {
        Piece piece;
        int facing;
    } shapes[TILE_COUNT] = {
        [TILE_GROUND_LEFT] = {PIECE_LEFT, 1},
        [TILE_GROUND_RIGHT] = {PIECE_RIGHT, 1},
        [TILE_GROUND_SINGLE] = {PIECE_SINGLE, 1},
        [TILE_SLOPE_UP] = {PIECE_SLOPE, 1},
        [TILE_SLOPE_DOWN] = {PIECE_SLOPE, -1},
        [TILE_GENTLE_UP_LOW] = {PIECE_GENTLE_LOW, 1},
        [TILE_GENTLE_UP_HIGH] = {PIECE_GENTLE_HIGH, 1},
        [TILE_GENTLE_DOWN_HIGH] = {PIECE_GENTLE_HIGH, -1},
        [TILE_GENTLE_DOWN_LOW] = {PIECE_GENTLE_LOW, -1},
        [TILE_STONE] = {PIECE_STONE, 1},
    };
    if (shapes[tile].facing) {
        draw_piece(scene, shapes[tile].piece, column, row, shapes[tile].facing);
    }
    if (tile <= TILE_GROUND_SINGLE) {
        draw_edges(scene, tile, column, row);
    }
}

static void draw_block(const Scene* scene, Thing thing, int column, int row) {
    cy_vec2 corner = corner_of(column, row);
    corner.y -= bump_height(scene->world, column, row);
    draw_picture(scene->canvas, &scene->art->things[thing], corner, AT_TOP_LEFT, Z_BLOCKS);
}

static void draw_coin(const Scene* scene, int column, int row) {
    float bob = COIN_BOB * wave(scene, COIN_BOB_RATE, (float)column * COIN_PHASE_STEP);
    cy_vec2 middle = cy_vec_add(corner_of(column, row), cy_vec(TILE / 2, TILE / 2 + bob));
    draw_picture(scene->canvas, &scene->art->things[ART_COIN], middle, AT_MIDDLE, Z_COINS);
}

static void draw_cell(const Scene* scene, int column, int row) {
    static const Thing blocks[TILE_COUNT] = {
        [TILE_BRICK] = ART_BRICK,
        [TILE_COIN_BLOCK] = ART_COIN_BLOCK,
        [TILE_POWER_BLOCK] = ART_POWER_BLOCK,
        [TILE_STAR_BLOCK] = ART_STAR_BLOCK,
        [TILE_SPENT_BLOCK] = ART_SPENT_BLOCK,
    };
    Tile tile = tile_at(scene->world, column, row);
    if (tile >= TILE_GROUND_BURIED && tile <= TILE_STONE) {
        draw_ground(scene, tile, column, row);
    } else if (tile >= TILE_BRICK && tile <= TILE_SPENT_BLOCK) {
        draw_block(scene, blocks[tile], column, row);
    } else if (tile == TILE_COIN) {
        draw_coin(scene, column, row);
    } else if (tile == TILE_LEDGE || tile == TILE_SPIKES) {
        const Picture* picture = &scene->art->things[tile == TILE_LEDGE ? ART_LEDGE : ART_SPIKES];
        draw_picture(scene->canvas, picture, corner_of(column, row), AT_TOP_LEFT, Z_TERRAIN);
    }
}

void draw_terrain(const Scene* scene) {
    draw_full_cells(scene);

    // Upward, because a slope's surface hangs over the cell below it.
    for (int row = scene->end_row - 1; row >= scene->first_row; row--) {
        for (int column = scene->first_column; column < scene->end_column; column++) {
            draw_cell(scene, column, row);
        }
    }
}
