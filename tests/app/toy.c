#include "toy.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static void count_input(cy_world* world, cy_actor self, void* data) {
    (void)self;
    Tally* tally = data;
    for (int player = 0; player < 2; player++) {
        tally->presses[player] += cy_pressed(world, player, "jump");
        tally->releases[player] += cy_released(world, player, "jump");
        tally->move[player] = cy_axis2(world, player, "move");
    }
    tally->held_steps += cy_held(world, 0, "jump");
    tally->dashes += cy_pressed(world, 0, "dash");
    tally->turn = cy_axis(world, 0, "turn");
    tally->aim = cy_pointer(world, 0, "aim");
    if (cy_pressed(world, 0, "jump")) {
        tally->rolled = cy_random_int(world, "dice", 0, 1000000);
        cy_play_sound(world, "beep");
    }
    Best* best = cy_singleton(world, Best);
    best->presses = tally->presses[0] > best->presses ? tally->presses[0] : best->presses;
}

static void count_steps(cy_world* world, cy_actor self, void* data) {
    (void)self;
    static int outside;
    const char* leak = cy_param(cy_world_catalog(world), "leak");
    Counter* counter = data;
    counter->count += leak && cy_steps(world) >= strtol(leak, NULL, 10) ? ++outside : 1;
}

CY_STRUCT(Stray, (int, value));
CY_STRUCT(Lonely, (int, value));
CY_COMPONENT(Stray, .phase = CY_PHASE_UPDATE);
CY_SINGLETON(Lonely, .phase = CY_PHASE_UPDATE);

static void blunder(cy_world* world) {
    const char* kind = cy_param(cy_world_catalog(world), "blunder");
    if (!kind || cy_steps(world) < TOY_BLUNDER_STEP) {
        return;
    }
    if (strcmp(kind, "action") == 0) {
        cy_held(world, 0, "jmup");
    } else if (strcmp(kind, "scene") == 0) {
        cy_scene_change(world, "yadr");
    } else if (strcmp(kind, "sound") == 0) {
        cy_play_sound(world, "bepe");
    } else if (strcmp(kind, "tune") == 0) {
        cy_play_music(world, "waltz");
    } else if (strcmp(kind, "component") == 0) {
        cy_add(world, cy_spawn(world), Stray, 0)->value++;
    } else if (strcmp(kind, "singleton") == 0) {
        cy_singleton(world, Lonely)->value++;
    } else if (cy_singleton(world, Tally)->presses[0] == 3) {
        raise((int)strtol(kind, NULL, 10));
    }
}

static void take_gift(cy_world* world, const void* data) {
    cy_singleton(world, Purse)->last = *(const Gift*)data;
}

static const Journey first_journey = {.area = 1, .name = "Pup"};

CY_SINGLETON(Tally, .update = count_input);
CY_SINGLETON(Best, .phase = CY_PHASE_UPDATE);
CY_SINGLETON(Journey, .initial = &first_journey);
CY_SINGLETON(Purse, .phase = CY_PHASE_UPDATE);
CY_COMMAND(Gift, .apply = take_gift);
CY_COMPONENT(Counter, .update = count_steps);

static void start(cy_world* world) {
    Tally* tally = cy_singleton(world, Tally);
    const char* level = cy_catalog_find(cy_world_catalog(world), "level", cy_id_of("level"));
    tally->level_bytes = level ? (int)strlen(level) : 0;
    tally->walker = cy_spawn_character(
        world, &(cy_character_def){.position = {320, 180}, .tint = TOY_WALKER_COLOR, .speed = 120});
    cy_add(world, tally->walker, Counter, 0);
}

static void load(cy_catalog* catalog) {
    if (cy_param(catalog, "level")) {
        cy_catalog_put(catalog, "level", "level", cy_catalog_read(catalog, cy_param(catalog, "level")));
    }
}

static void load_art(cy_catalog* catalog) {
    if (cy_param(catalog, "art")) {
        cy_catalog_read(catalog, cy_param(catalog, "art"));
    }
    if (cy_param(catalog, "picture")) {
        cy_define_sheet(catalog, &(cy_sheet_def){.name = "picture", .image = cy_param(catalog, "picture")});
    }
}

static void draw_picture(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    if (cy_param(cy_world_catalog(world), "picture")) {
        cy_draw_sprite(canvas, &(cy_sprite_def){cy_frame_at(world, "picture", 0), {32, 18}, {64, 36}});
    }
}

static cy_outcome outcome(const cy_world* world) {
    return cy_singleton(world, Tally)->presses[0] >= TOY_GOAL ? CY_WON : CY_PLAYING;
}

static void summary(const cy_world* world, cy_json_writer* json) {
    cy_write_int(json, "presses", cy_singleton(world, Tally)->presses[0]);
    cy_write_bool(json, "skipped_title", cy_param(cy_world_catalog(world), "play") != NULL);
}

static void decide(cy_pilot* pilot, const cy_world* world) {
    cy_input_set(&pilot->input, world, 0, "jump", cy_steps(world) % 40 >= 30, 0);
    cy_input_set(&pilot->input, world, 0, "move", 0.5f, -0.25f);
}

static const cy_scene yard = {.name = "yard", .start = start, .update = blunder};

const cy_game toy_game = {
    .name = "toy",
    .players = 2,
    .types = {&Tally_type, &Best_type, &Journey_type, &Purse_type, &Gift_type, &Counter_type},
    .scenes = {&yard},
    .actions =
        {
            {"move", CY_ACTION_AXIS2, "WASD, pad:LeftStick; Arrows", "Move"},
            {"jump", CY_ACTION_BUTTON, "Space, mouse:Left, pad:A; Enter", "Jump", .touch = "A"},
            {"dash", CY_ACTION_BUTTON, "Shift, pad:RT"},
            {"turn", CY_ACTION_AXIS, "Q/E, pad:RightX"},
            {"aim", CY_ACTION_POINTER, "mouse"},
            {"pause", CY_ACTION_BUTTON, "P", .app_only = true},
            {"map", CY_ACTION_BUTTON, "M", .app_only = true},
        },
    .load = load,
    .outcome = outcome,
    .summary = summary,
    .autopilot = {decide},
};

cy_app_def toy_app(void) {
    static const cy_audio_def audio = {.sounds = {{"beep", {{.frequency = 440, .seconds = 0.1f}}}}};
    return (cy_app_def){
        .game = &toy_game,
        .title = "Toy",
        .window = {640, 360},
        .crt = 0.5f,
        .audio = &audio,
        .flags = {{"level", CY_FLAG_PATH, "FILE"},
                  {"art", CY_FLAG_PATH, "FILE", .view_only = true},
                  {"picture", CY_FLAG_PATH, "FILE", .view_only = true},
                  {"blunder", CY_FLAG_TEXT, "KIND"},
                  {"leak", CY_FLAG_NUMBER, "STEP", "Keep state outside the world", 1, 1000}},
        .kept = {&Best_type},
        .saved = {&Journey_type},
        .load = load_art,
        .draw = draw_picture,
    };
}
