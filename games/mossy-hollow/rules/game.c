#include <stdio.h>
#include <string.h>

#include "rules/rules.h"

static const cy_map_spawn_def land = {
    .map = "land",
    .spawners = {{"slime", make_foe},
                 {"bat", make_foe},
                 {"beetle", make_foe},
                 {"toad", make_toad},
                 {"folk", make_folk},
                 {"sign", make_sign},
                 {"chest", make_chest},
                 {"bramble", make_bramble},
                 {"brazier", make_brazier},
                 {"lantern", make_lantern},
                 {"gate", make_gate},
                 {"glow", make_glow},
                 {"house", make_glow},
                 {"burrow", make_burrow}},
};

cy_vec2 place_named(const cy_world* world, const char* name) {
    cy_vec2 place = {0};
    cy_levels_object_find(cy_levels_find(cy_world_catalog(world), "land"), name, &place);
    return place;
}

void add_to_fact(cy_world* world, const char* name, int amount) {
    cy_set_fact(world, name, cy_fact(world, name) + amount);
}

void dress(cy_world* world, cy_actor actor, const char* sheet, const char* clip) {
    cy_add(world, actor, cy_renderable, .z = Z_THINGS);
    cy_animate(world, actor, sheet, clip);
}

cy_outcome outcome_of(const cy_world* world) {
    bool is_anyone_up = !cy_count(world, Hero);
    for (cy_cursor each = cy_all(world, Hero); cy_next(&each);) {
        is_anyone_up |= ((const Hero*)each.data)->health > 0;
    }
    return cy_fact(world, "quest") == QUEST_DONE ? CY_WON : is_anyone_up ? CY_PLAYING : CY_LOST;
}

static void new_game(cy_world* world, const void* data) {
    const char* typed = ((const NewGame*)data)->name;
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "%.*s", NAME_BYTES - 1, typed[0] ? typed : "Wren");
    cy_forget_facts(world);
    cy_set_fact_text(world, "name", name);
    *cy_singleton(world, Story) = (Story){.has_begun = true};
    cy_scene_change(world, "hollow");
}

// All that was found is kept. A night starts again from its dusk.
static void try_again(cy_world* world, const void* data) {
    (void)data;
    if (outcome_of(world) == CY_LOST) {
        cy_set_fact(world, "quest", cy_fact(world, "quest") - (cy_fact(world, "quest") == QUEST_NIGHT));
        cy_scene_change(world, "hollow");
    }
}

CY_SINGLETON(Story);
CY_COMMAND(NewGame, .apply = new_game);
CY_COMMAND(TryAgain, .apply = try_again);

static bool allows(const cy_world* world, int player, const cy_type* type, const void* value) {
    return type == &TryAgain_type || (type == &EatBerry_type && ((const EatBerry*)value)->player == player) ||
           (type == &NewGame_type && outcome_of(world) == CY_WON);
}

static const char* area_of(const cy_world* world, cy_actor hero) {
    const cy_map* level = cy_level_of(world, hero);
    return level ? level->level : "village";
}

static const char* tune_now(const cy_world* world) {
    const Toad* toad = cy_get(world, cy_first(world, Toad), Toad);
    if (outcome_of(world) == CY_LOST) {
        return NULL;
    }
    return cy_fact(world, "quest") == QUEST_NIGHT || (toad && toad->mood)
               ? "battle"
               : area_of(world, cy_first(world, Hero));
}

static void update_hollow(cy_world* world) {
    cy_singleton(world, Story)->steps += outcome_of(world) == CY_PLAYING;
    seat_heroes(world);
    cy_spawn_levels(world, &land);
    pass_night(world);
    cy_play_music(world, tune_now(world));
}

static void start_title(cy_world* world) {
    if (cy_param(cy_world_catalog(world), "play")) {
        new_game(world, &(NewGame){0});
    }
    cy_add(world, cy_spawn_at(world, place_named(world, "Lantern")), cy_traveller, 0);
    cy_spawn_levels(world, &land);
    cy_play_music(world, "village");
}

// A player has the menu, so only a bot gets to press this.
static void update_title(cy_world* world) {
    if (cy_pressed(world, 0, "talk")) {
        new_game(world, &(NewGame){0});
    }
}

static void load(cy_catalog* catalog) {
    static const char* const sheets[] = {"hero", "friend", "folk",   "foes",
                                         "mite", "toad",   "things", "lantern"};
    for (size_t i = 0; i < sizeof sheets / sizeof *sheets; i++) {
        char path[64];
        snprintf(path, sizeof path, "art/%s.aseprite", sheets[i]);
        cy_load_atlas(catalog, sheets[i], path);
    }
    cy_load_levels(catalog, &(cy_map_def){.name = "land", .path = "maps/hollow.world"});
    cy_load_dialogue(catalog, "hollow.yarn");
}

static void summarize(const cy_world* world, cy_json_writer* json) {
    static const char* const facts[] = {"quest", "acorns", "berries", "glowcaps"};
    cy_write_string(json, "status", (const char*[]){"playing", "won", "lost"}[outcome_of(world)]);
    cy_write_string(json, "area", area_of(world, cy_first(world, Hero)));
    cy_write_string(json, "name", cy_fact_text(world, "name"));
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
        cy_write_int(json, facts[i], cy_fact(world, facts[i]));
    }
    cy_write_int(json, "mites", (int64_t)cy_count(world, Mite));
    cy_write_array(json, "heroes");
    for (cy_cursor each = cy_all(world, Hero); cy_next(&each);) {
        cy_write_object(json, NULL);
        cy_write_float(json, "x", cy_position(world, each.actor).x);
        cy_write_float(json, "y", cy_position(world, each.actor).y);
        cy_write_int(json, "health", ((const Hero*)each.data)->health);
        cy_write_end(json);
    }
    cy_write_end(json);
}

static const cy_scene title = {.name = "title", .start = start_title, .update = update_title};
static const cy_scene hollow = {.name = "hollow", .start = update_hollow, .update = update_hollow};

const cy_game mossy_hollow = {
    .name = "mossy-hollow",
    .players = HEROES,
    .press_to_join = true,
    .size = {320, 180},
    .types = {&Hero_type,     &Foe_type,      &Toad_type,    &Spore_type,    &Mite_type,       &Talker_type,
              &Chest_type,    &Bramble_type,  &Brazier_type, &Lantern_type,  &Burrow_type,     &Gate_type,
              &Pickup_type,   &Glow_type,     &Story_type,   &Struck_type,   &NewGame_type,    &TryAgain_type,
              &EatBerry_type, CY_MOVER_TYPES, CY_PATH_TYPES, CY_LEVEL_TYPES, CY_DIALOGUE_TYPES},
    .scenes = {&title, &hollow},
    .actions = {{"move", CY_ACTION_AXIS2,
                 "WASD, Arrows, pad:LeftStick, pad:Dpad; IJKL, pad:LeftStick, pad:Dpad", "Walk",
                 .touch = "stick"},
                {"sword", .bind = "Space, X, pad:X; U, pad:X", .label = "Sword", .touch = "Sword"},
                {"talk", .bind = "E, Enter, pad:A; O, pad:A", .label = "Talk", .touch = "Talk"},
                {"eat", .bind = "Q, pad:B; P, pad:B", .label = "Eat a berry", .touch = "Eat"},
                {"bag", .bind = "B, pad:Y", .label = "Bag", .touch = "Bag", .app_only = true},
                {"pause", .bind = "Escape, pad:Start", .label = "Pause", .touch = "⏸", .app_only = true}},
    .load = load,
    .outcome = outcome_of,
    .summary = summarize,
    .allows = allows,
    .autopilot = {play_by_itself},
};
