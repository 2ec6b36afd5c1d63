#include "net/arena.h"

#include <stdlib.h>

CY_EMPTY_STRUCT(Coin);
CY_EMPTY_STRUCT(Shot);
extern const cy_type Coin_type, Shot_type;

static void move_hero(cy_world* world, cy_actor self, void* data) {
    const Rover* hero = data;
    cy_transform* place = cy_get(world, self, cy_transform);
    cy_vec2 way = cy_vec_scale(cy_axis2(world, hero->player, "move"), 240 * cy_dt(world));
    place->position = cy_vec_add(place->position, way);
    if (cy_pressed(world, hero->player, "fire")) {
        cy_singleton(world, Board)->shots[hero->player]++;
        cy_actor shot = cy_spawn_at(world, place->position);
        cy_add(world, shot, Shot, 0);
        cy_timer_start(world, &(cy_timer_def){.owner = {shot, &Shot_type}, .seconds = 0.3});
        cy_play_sound(world, "shot");
    }
}

static void end_shot(cy_world* world, cy_actor self, void* data, int tag) {
    (void)data;
    (void)tag;
    cy_destroy(world, self);
}

static cy_vec2 somewhere(cy_world* world) {
    float x = cy_random_range(world, "places", 20, 620);
    return cy_vec(x, cy_random_range(world, "places", 20, 340));
}

static void collect(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    (void)data;
    const Rover* hero = cy_get(world, contact->other, Rover);
    if (contact->state == CY_EXIT || !hero) {
        return;
    }
    int coins = ++cy_singleton(world, Board)->coins[hero->player];
    cy_singleton(world, Best)->coins++;
    cy_teleport(world, self, somewhere(world));
    if (coins % 5 == 0) {
        cy_scene_change(world, "round");
    }
}

static void give(cy_world* world, const void* data) {
    const Gift* gift = data;
    cy_singleton(world, Board)->gifts[gift->player] += gift->amount;
}

static void set_up(cy_world* world, cy_actor self, void* data) {
    (void)self;
    Board* board = data;
    const char* ballast = cy_param(cy_world_catalog(world), "ballast");
    cy_buffer_resize(world, &board->ballast, uint8_t, ballast ? strtoul(ballast, NULL, 10) * 1024 : 0);
    for (int player = 0; player < cy_world_game(world)->players; player++) {
        board->first_seats += cy_seat_filled(world, player);
    }
}

CY_SINGLETON(Board, .start = set_up);
CY_SINGLETON(Best);
CY_COMPONENT(Rover, .update = move_hero);
CY_COMPONENT(Coin, .contact = collect);
CY_COMPONENT(Shot, .timer = end_shot);
CY_COMMAND(Gift, .apply = give);

static void seat_heroes(cy_world* world) {
    Board* board = cy_singleton(world, Board);
    for (int player = 0; player < cy_world_game(world)->players; player++) {
        cy_actor* hero = &board->heroes[player];
        if (cy_seat_filled(world, player) && !cy_is_alive(world, *hero)) {
            *hero = cy_spawn_at(world, somewhere(world));
            cy_add(world, *hero, cy_collider, .radius = 10);
            cy_add(world, *hero, Rover, player);
        } else if (!cy_seat_filled(world, player) && cy_is_alive(world, *hero)) {
            cy_destroy(world, *hero);
            board->left_at[player] = cy_steps(world);
        }
    }
}

static void start_round(cy_world* world) {
    cy_singleton(world, Board)->rounds++;
    cy_actor coin = cy_spawn_at(world, somewhere(world));
    cy_add(world, coin, cy_collider, .radius = 10);
    cy_add(world, coin, Coin, 0);
    seat_heroes(world);
}

static bool allows(const cy_world* world, int player, const cy_type* type, const void* value) {
    (void)world;
    return type == &Gift_type && ((const Gift*)value)->player == player &&
           abs(((const Gift*)value)->amount / 100) < 10;
}

void arena_steer(const cy_world* world, int seat, int64_t step, cy_action_value* actions) {
    cy_vec2 from = cy_position(world, cy_singleton(world, Board)->heroes[seat]);
    cy_vec2 way = cy_vec_normalize(cy_vec_sub(cy_position(world, cy_first(world, Coin)), from));
    way = cy_vec_rotate(way, 0.7f * cy_sin((float)(step % 6283) * 0.1f + (float)seat));
    actions[0] = (cy_action_value){(int32_t)(way.x * CY_INPUT_UNIT), (int32_t)(way.y * CY_INPUT_UNIT)};
    actions[1].x = (step + 17 * (int64_t)seat) % 90 < 4;
}

static void decide(cy_pilot* pilot, const cy_world* world) {
    for (int seat = 0; seat < cy_world_game(world)->players; seat++) {
        arena_steer(world, seat, cy_steps(world), pilot->input.values[seat]);
    }
}

static const cy_scene round_scene = {.name = "round", .start = start_round, .update = seat_heroes};

const cy_game arena_game = {
    .name = "arena",
    .players = 4,
    .types = {&Board_type, &Best_type, &Rover_type, &Coin_type, &Shot_type, &Gift_type},
    .scenes = {&round_scene},
    .actions = {{"move", CY_ACTION_AXIS2, "WASD, pad:LeftStick; Arrows"},
                {"fire", .bind = "Space, pad:A"},
                {"aim", CY_ACTION_POINTER, "mouse"}},
    .autopilot = {decide},
    .allows = allows,
};
