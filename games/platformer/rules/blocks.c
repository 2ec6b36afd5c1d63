// The tiles that the player changes: blocks that are struck from below, and coins.
#include "play.h"

void count_down_bumps(Area* area) {
    for (int i = 0; i < MAX_BUMPS; i++) {
        area->bumps[i].left -= area->bumps[i].left > 0;
    }
}

float bump_height(const cy_world* world, int column, int row) {
    const Area* area = cy_singleton(world, Area);
    int left = 0;
    for (int i = 0; i < MAX_BUMPS; i++) {
        const Bump* bump = &area->bumps[i];
        if (bump->column == column && bump->row == row && bump->left > left) {
            left = bump->left;
        }
    }
    return BUMP_HEIGHT * (float)left / BUMP_STEPS;
}

static void start_bump(Area* area, int column, int row) {
    Bump* oldest = &area->bumps[0];
    for (int i = 1; i < MAX_BUMPS; i++) {
        if (area->bumps[i].left < oldest->left) {
            oldest = &area->bumps[i];
        }
    }
    *oldest = (Bump){column, row, BUMP_STEPS};
}

static void break_brick(const Play* play, int column, int row) {
    cy_vec2 middle = middle_of_cell(column, row);
    set_tile(play, column, row, TILE_EMPTY);
    add_points(play, BRICK_POINTS, middle);
    cy_play_sound(play->world, SOUND_BRICK);
    cy_play_burst(play->world, BURST_DEBRIS, middle, 0);
    cy_play_burst(play->world, BURST_SPARKS, middle, BRICK_SPARKS);
}

static void pay_out(const Play* play, Tile block, int column, int row) {
    set_tile(play, column, row, TILE_SPENT_BLOCK);
    start_bump(play->area, column, row);
    if (block == TILE_COIN_BLOCK) {
        add_coin(play, middle_of_cell(column, row - 1));
        cy_play_burst(play->world, BURST_COIN, middle_of_cell(column, row - 1), 0);
        return;
    }
    ItemKind power = play->session->form == FORM_SMALL ? ITEM_MUSHROOM : ITEM_FLOWER;
    spawn_item(play->world, block == TILE_STAR_BLOCK ? ITEM_STAR : power, column, row);
    cy_play_sound(play->world, SOUND_POWER_UP);
}

void strike_block(const Play* play, int column, int row) {
    Tile tile = tile_at(play->world, column, row);
    if (tile == TILE_COIN_BLOCK || tile == TILE_POWER_BLOCK || tile == TILE_STAR_BLOCK) {
        pay_out(play, tile, column, row);
        return;
    }
    if (tile == TILE_BRICK && play->session->form != FORM_SMALL) {
        break_brick(play, column, row);
        return;
    }
    if (tile == TILE_BRICK) {
        start_bump(play->area, column, row);
    }
    cy_play_sound(play->world, SOUND_BUMP);
}

void collect_coins(const Play* play) {
    cy_rect box = player_box(play);
    cy_cell_range range = cy_tilemap_range(play->world, play->area->tiles, box);
    for (int row = range.top; row < range.bottom; row++) {
        for (int column = range.left; column < range.right; column++) {
            cy_vec2 middle = middle_of_cell(column, row);
            cy_rect coin = cy_box_at(cy_vec(middle.x, middle.y + COIN_BOX.y / 2), COIN_BOX);
            if (cy_rect_overlaps(box, coin) && tile_at(play->world, column, row) == TILE_COIN) {
                set_tile(play, column, row, TILE_EMPTY);
                add_coin(play, middle);
            }
        }
    }
}
