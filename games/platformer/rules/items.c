// What comes out of blocks: the mushroom, the fire flower and the star.
#include "play.h"

CY_COMPONENT(Item, .needs = {&cy_body_type});

static bool has_room(const cy_world* world, int column, int row) {
    cy_tile_collision collision = collision_of(tile_at(world, column, row));
    return column >= 0 && column < current_level(world)->columns &&
           (collision == CY_TILE_OPEN || collision == CY_TILE_ONE_WAY);
}

// It leaps or grows out of the top. If that is covered, it comes out at a side, or else where the block was
// struck.
void spawn_item(cy_world* world, ItemKind kind, int column, int row) {
    bool is_on_top = has_room(world, column, row - 1);
    int side = is_on_top ? 0 : has_room(world, column + 1, row) ? 1 : -has_room(world, column - 1, row);
    cy_vec2 feet = {middle_of_cell(column + side, row).x, (float)(is_on_top ? row
                                                                  : side    ? row + 1
                                                                            : row + 2) *
                                                              TILE};
    Item item = {.kind = kind, .facing = side ? side : 1, .home_y = feet.y};
    cy_vec2 velocity = {0, 0};
    if (is_on_top && kind == ITEM_FLOWER) {
        item.rise_left = FLOWER_RISE_STEPS;
        feet.y += TILE;
    } else if (is_on_top) {
        velocity = kind == ITEM_STAR ? cy_vec(STAR_SPEED, -STAR_LEAP_SPEED)
                                     : cy_vec(MUSHROOM_SPEED, -MUSHROOM_LEAP_SPEED);
    }
    cy_component_add(world, spawn_body(world, feet, ITEM_BOX, velocity), &Item_type, &item);
}

static void move_item(cy_world* world, cy_actor actor, Item* item) {
    if (item->kind == ITEM_FLOWER) {
        item->rise_left -= item->rise_left > 0;
        float sunk = cy_ease(CY_EASE_SMOOTH, (float)item->rise_left / FLOWER_RISE_STEPS);
        feet_of(world, actor)->y = item->home_y + sunk * TILE;
        return;
    }
    walk(world, actor, &item->facing, item->kind == ITEM_STAR ? STAR_SPEED : MUSHROOM_SPEED);
    cy_body* body = cy_get(world, actor, cy_body);
    if (item->kind == ITEM_STAR && body->grounded) {
        body->velocity.y = -STAR_REBOUND_SPEED;
    }
}

static void take_item(const Play* play, ItemKind kind, cy_vec2 place) {
    Session* session = play->session;
    if (kind == ITEM_STAR) {
        session->star_left = STAR_STEPS;
    } else if (kind == ITEM_FLOWER) {
        session->form = FORM_FIRE;
    } else if (session->form == FORM_SMALL) {
        session->form = FORM_BIG;
    }
    fit_player(play);
    add_points(play, POWER_UP_POINTS, place);
    cy_play_sound(play->world, SOUND_POWER_UP);
    cy_play_burst(play->world, BURST_SPARKS, place, SPARKS);
}

void update_items(const Play* play) {
    cy_world* world = play->world;
    for (cy_cursor each = cy_all(world, Item); cy_next(&each);) {
        Item* item = each.data;
        move_item(world, each.actor, item);
        cy_rect box = box_of(world, each.actor);
        if (item->rise_left == 0 && cy_rect_overlaps(box, player_box(play))) {
            take_item(play, item->kind, middle_of(box));
            cy_destroy(world, each.actor);
        } else if (is_in_pit_or_lava(play, box)) {
            cy_destroy(world, each.actor);
        }
    }
}
