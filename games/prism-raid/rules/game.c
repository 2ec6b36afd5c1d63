#include "mission.h"

static void open_menu(cy_world* world) {
    *cy_singleton(world, Raid) = *(const Raid*)Raid_type.initial;
    if (cy_steps(world) == 0 && cy_param(cy_world_catalog(world), "play")) {
        cy_scene_change(world, "mission");
    }
}

static const cy_scene menu_scene = {.name = "menu", .start = open_menu};

static cy_outcome outcome(const cy_world* world) {
    static const cy_outcome outcomes[] = {[RAID_WON] = CY_WON, [RAID_LOST] = CY_LOST};
    return outcomes[cy_singleton(world, Raid)->status];
}

static void summarise(const cy_world* world, cy_json_writer* json) {
    static const char* const statuses[] = {"playing", "won", "lost"};
    const Raid* raid = cy_singleton(world, Raid);
    cy_write_string(json, "status", statuses[raid->status]);
    cy_write_string(json, "scene", cy_scene_name(world));
    cy_write_int(json, "score", raid->score);
    cy_write_int(json, "hp", raid->hp);
    cy_write_int(json, "wave", raid->wave);
    cy_write_int(json, "kills", raid->kills);
    cy_write_object(json, "player");
    cy_write_float(json, "x", cy_position(world, raid->player).x);
    cy_write_float(json, "y", cy_position(world, raid->player).y);
    cy_write_end(json);
}

const cy_game raid_game = {
    .name = "prism-raid",
    .step_rate = RAID_STEP_RATE,
    .size = {FIELD_WIDTH, FIELD_HEIGHT},
    .types = {&Raid_type, &Record_type, &Dash_type, &Enemy_type, &Gun_type, &Unit_type},
    .scenes = {&menu_scene, &mission_scene, &demo_scene},
    .actions =
        {
            {"move", CY_ACTION_AXIS2, "WASD, Arrows, pad:LeftStick, pad:Dpad", "Move", .touch = "pad"},
            {"fire", CY_ACTION_BUTTON, "Space, pad:A", "Fire", .touch = "FIRE"},
            {"sprint", CY_ACTION_BUTTON, "Shift, pad:X", "Dash", .touch = "DASH"},
            {"pause", CY_ACTION_BUTTON, "P, Escape, pad:Start", "Pause", .app_only = true},
            {"restart", CY_ACTION_BUTTON, "R, pad:Back", "Restart", .touch = ""},
        },
    .outcome = outcome,
    .summary = summarise,
    .autopilot = {.decide = steer_autopilot},
};
