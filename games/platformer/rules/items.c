// What comes out of blocks: the mushroom, the fire flower and the star.
#include "play.h"

CY_COMPONENT(Item, .needs = {&cy_body_type});

void spawn_item(cy_world* world, ItemKind kind, cy_vec2 block_top) {
    Item item = {.kind = kind, .facing = 1, .home_y = block_top.y};
    cy_vec2 feet = block_top;
    cy_vec2 velocity = {0, 0};
    if (kind == ITEM_FLOWER) {
        item.rise_left = FLOWER_RISE_STEPS;
        feet.y += TILE;
    } else {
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
