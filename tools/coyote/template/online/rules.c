// All that affects play. State lives in the world, and only actions change it. That is all that online play
// needs.
#include "rules.h"

static const cy_rect court = {8, 24, 304, 148};

CY_EMPTY_STRUCT(Coin);

static cy_actor racer_of(const cy_world* world, int player) {
    for (cy_cursor each = cy_all(world, cy_action_movement); cy_next(&each);) {
        if (((const cy_action_movement*)each.data)->player == player) {
            return each.actor;
        }
    }
    return 0;
}

// Chance comes from the world, so every machine puts the coin in the same place.
static void collect(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    (void)data;
    Score* score = cy_singleton(world, Score);
    const cy_action_movement* racer = cy_get(world, contact->other, cy_action_movement);
    if (contact->state == CY_EXIT || !racer || score->winner >= 0) {
        return;
    }
    score->winner = ++score->coins[racer->player] == COINS_TO_WIN ? racer->player : -1;
    float x = cy_random_range(world, "coin", court.x + 12, court.x + court.width - 12);
    float y = cy_random_range(world, "coin", court.y + 12, court.y + court.height - 12);
    cy_teleport(world, self, cy_vec(x, y));
    cy_play_sound(world, "coin");
}

CY_COMPONENT(Coin, .contact = collect);
CY_SINGLETON(Score);

static void start(cy_world* world) {
    *cy_singleton(world, Score) = (Score){.winner = -1};
    cy_actor coin = cy_spawn_at(world, cy_vec(160, 98));
    cy_add(world, coin, cy_renderable, .shape = CY_CIRCLE, .size = {9, 9}, .tint = CY_RGB(0xffe066), .z = -1);
    cy_add(world, coin, cy_collider, .radius = 5);
    cy_add(world, coin, Coin, 0);
}

// Players come and go. A seat fills or empties at the same step on every machine.
static void follow_seat(cy_world* world, int player) {
    cy_actor racer = racer_of(world, player);
    if (cy_seat_filled(world, player) && !racer) {
        const cy_character_def character = {{player % 2 ? 280 : 40, player < 2 ? 60 : 136},
                                            .frame = cy_frame_at(world, "hero", 0),
                                            .speed = 100,
                                            .player = player,
                                            .solid = true};
        cy_add(world, cy_spawn_character(world, &character), cy_fence, court);
    } else if (racer && !cy_seat_filled(world, player)) {
        cy_destroy(world, racer);
    } else if (racer) {
        cy_animate(world, racer, "hero",
                   cy_vec_length(cy_axis2(world, player, "move")) > 0 ? "walk" : "idle");
    }
}

static void update(cy_world* world) {
    for (int player = 0; player < PLAYERS; player++) {
        follow_seat(world, player);
        if (cy_singleton(world, Score)->winner >= 0 && cy_pressed(world, player, "again")) {
            cy_scene_change(world, "court");
        }
    }
}

static void load(cy_catalog* catalog) {
    cy_load_atlas(catalog, "hero", "hero.json");
}

static cy_outcome outcome(const cy_world* world) {
    int winner = cy_singleton(world, Score)->winner;
    return winner < 0 ? CY_PLAYING : winner == 0 ? CY_WON : CY_LOST;
}

// What `--state` shows, and replays check at their end.
static void summarize(const cy_world* world, cy_json_writer* json) {
    cy_write_int(json, "winner", cy_singleton(world, Score)->winner);
}

// The autopilot heads for the coin with every racer that there is.
static void steer(cy_pilot* pilot, const cy_world* world) {
    cy_vec2 coin = cy_position(world, cy_first(world, Coin));
    for (cy_cursor each = cy_all(world, cy_action_movement); cy_next(&each);) {
        cy_vec2 way = cy_vec_scale(cy_vec_sub(coin, cy_position(world, each.actor)), 0.25f);
        int player = ((const cy_action_movement*)each.data)->player;
        cy_input_set(&pilot->input, world, player, "move", cy_clamp(way.x, -1, 1), cy_clamp(way.y, -1, 1));
    }
}

static const cy_scene race = {.name = "court", .start = start, .update = update};

const cy_game game = {
    .name = "@TARGET@",
    .size = {320, 180},
    .players = PLAYERS,
    .press_to_join = true,
    .types = {&Score_type, &Coin_type},
    .scenes = {&race},
    .actions = {{"move", CY_ACTION_AXIS2, "WASD, pad:LeftStick; Arrows", "Move"},
                {"again", CY_ACTION_BUTTON, "Space, pad:A; Enter", "Join, play again", .touch = "Again"}},
    .load = load,
    .outcome = outcome,
    .summary = summarize,
    .autopilot = {.decide = steer},
};
