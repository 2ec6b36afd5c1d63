// Coyote Run as the engine sees it: its types, actions, ending and summary.
#include "autopilot/autopilot.h"
#include "play.h"

static void load(cy_catalog* catalog) {
    load_levels(catalog, level_from_text_file);
}

static cy_outcome outcome(const cy_world* world) {
    Stage stage = cy_singleton(world, Session)->stage;
    if (stage == STAGE_WON) {
        return CY_WON;
    }
    return stage == STAGE_GAME_OVER ? CY_LOST : CY_PLAYING;
}

// The title has no player, and shows one standing at the start.
static void write_player(const cy_world* world, cy_json_writer* json) {
    static const char* const forms[] = {"small", "big", "fire"};
    cy_actor player = cy_singleton(world, Area)->player;
    cy_body body = player ? *cy_get(world, player, cy_body) : (cy_body){0};
    cy_vec2 feet = player ? cy_get(world, player, cy_transform)->position : current_level(world)->start;
    cy_write_object(json, "player");
    cy_write_float(json, "x", feet.x);
    cy_write_float(json, "y", feet.y);
    cy_write_float(json, "vx", body.velocity.x);
    cy_write_float(json, "vy", body.velocity.y);
    cy_write_bool(json, "grounded", body.grounded);
    cy_write_string(json, "form", forms[cy_singleton(world, Session)->form]);
    cy_write_end(json);
}

static void summary(const cy_world* world, cy_json_writer* json) {
    static const char* const stages[] = {"title", "ready", "play", "warp",
                                         "dying", "clear", "won",  "game_over"};
    const Session* session = cy_singleton(world, Session);
    cy_write_string(json, "state", stages[session->stage]);
    cy_write_string(json, "area", area_name(session->area));
    cy_write_int(json, "score", session->score);
    cy_write_int(json, "coins", session->coins);
    cy_write_int(json, "lives", session->lives);
    cy_write_int(json, "time", seconds_left(session));
    write_player(world, json);
}

const cy_game platformer_game = {
    .name = "platformer",
    .step_rate = STEP_RATE,
    .size = {VIEW_WIDTH, VIEW_HEIGHT},
    .types = {CY_RUNNER_TYPES, &Progress_type, &Session_type, &Area_type, &StartGame_type, &ShowTitle_type,
              &Player_type, &Enemy_type, &Boss_type, &BossShot_type, &Fireball_type, &Item_type, &Flag_type},
    .scenes = {&area_scene},
    .actions =
        {
            {.name = "move",
             .kind = CY_ACTION_AXIS,
             .bind = "Left/Right, A/D, pad:LeftX, pad:Left/pad:Right",
             .label = "Move",
             .touch = "pad"},
            {.name = "jump", .bind = "Space, Z, Up, W, K, pad:A", .label = "Jump", .touch = "A"},
            {.name = "run", .bind = "Shift, X, J, pad:X, pad:B", .label = "Run, shoot", .touch = "B"},
            {.name = "down", .bind = "Down, S, pad:Down, pad:LeftY+", .label = "Crouch, pipe", .touch = "▼"},
            {.name = "start", .bind = "Enter, R, pad:Y", .label = "Start, restart", .touch = ""},
            {.name = "pause", .bind = "P, pad:Start", .label = "Pause", .app_only = true},
            {.name = "crt", .bind = "C", .label = "CRT on or off", .touch = "", .app_only = true},
        },
    .load = load,
    .reloaded = rebuild_area,
    .outcome = outcome,
    .summary = summary,
    .autopilot = {.decide = autopilot_decide, .memory_size = sizeof(Autopilot), .stop = autopilot_stop},
};
