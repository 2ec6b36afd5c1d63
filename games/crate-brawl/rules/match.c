// Rounds, the score, and the rising water.
#include "rules/rules.h"

static void enter(Match* match, Phase phase) {
    match->phase = phase;
    match->clock = 0;
}

static void start_arena(cy_world* world) {
    Match* match = cy_singleton(world, Match);
    match->water = LOW_WATER;
    match->clock = 0;
    *cy_singleton(world, cy_runner_tuning) = (cy_runner_tuning){.gravity = 1300,
                                                                .held_gravity = 900,
                                                                .jump_speed = 340,
                                                                .max_fall_speed = 520,
                                                                .walk_speed = 165,
                                                                .run_speed = 165,
                                                                .walk_acceleration = 1500,
                                                                .run_acceleration = 1500,
                                                                .air_acceleration = 850,
                                                                .friction = 1100,
                                                                .coyote_seconds = 0.1f,
                                                                .buffer_seconds = 0.12f};
    arenas[match->arena].build(world);
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat < match->fighters || cy_seat_filled(world, seat)) {
            add_brawler(world, seat, arenas[match->arena].starts[seat ^ match->round / ARENAS % 2]);
        }
    }
    cy_play_music(world, "brawl");
}

static void next_round(cy_world* world, Match* match) {
    match->arena = match->round++ % ARENAS;
    enter(match, PHASE_READY);
    cy_play_sound(world, "ready");
    cy_scene_change(world, "arena");
}

static bool anyone_jumps(const cy_world* world) {
    bool jumps = false;
    for (int seat = 0; seat < SEATS; seat++) {
        jumps |= cy_pressed(world, seat, "jump");
    }
    return jumps;
}

static void send_supplies(cy_world* world, const Match* match) {
    int bombs_every = match->clock > FLOOD_STEP ? 70 : 260;
    if (match->clock % bombs_every == 60) {
        drop_supplies(world, BOMB, cy_random_range(world, "supplies", 80, WIDTH - 80));
    } else if (match->clock % 200 == 150) {
        drop_supplies(world, match->clock % 400 > 200 ? BARREL : CRATE,
                      cy_random_range(world, "supplies", 80, WIDTH - 80));
    }
}

// Bots spar behind the title.
static void show_title(cy_world* world, Match* match) {
    float lean = cy_axis(world, 0, "move");
    if (fabsf(lean) > 0.5f && !match->is_leaning) {
        match->fighters = (int)cy_clamp((float)match->fighters + copysignf(1, lean), 2, SEATS);
        cy_play_sound(world, "lift");
    }
    match->is_leaning = fabsf(lean) > 0.5f;
    send_supplies(world, match);
    if (anyone_jumps(world)) {
        next_round(world, match);
    } else if (cy_count(world, Brawler) < 2 || match->clock > FLOOD_STEP) {
        match->arena = (match->arena + 1) % ARENAS;
        cy_scene_change(world, "arena");
    }
}

static void fight(cy_world* world, Match* match) {
    send_supplies(world, match);
    match->water -= match->clock > FLOOD_STEP ? 0.12f : 0;
    if (match->clock == FLOOD_STEP) {
        cy_play_sound(world, "horn");
    }
    if (cy_count(world, Brawler) < 2) {
        const Brawler* last = cy_get(world, cy_first(world, Brawler), Brawler);
        match->winner = last ? last->seat : -1;
        enter(match, PHASE_DECIDED);
    }
}

static void award_round(cy_world* world, Match* match) {
    bool is_over = match->winner >= 0 && ++match->wins[match->winner] == WINS_NEEDED;
    enter(match, is_over ? PHASE_OVER : PHASE_SCORE);
    cy_play_sound(world, is_over ? "fanfare" : "point");
    cy_play_music(world, is_over ? NULL : "brawl");
}

static void run_match(cy_world* world) {
    Match* match = cy_singleton(world, Match);
    int clock = ++match->clock;
    if (match->phase == PHASE_TITLE) {
        show_title(world, match);
    } else if (match->phase == PHASE_READY && clock == READY_STEPS) {
        enter(match, PHASE_FIGHT);
        cy_play_sound(world, "go");
    } else if (match->phase == PHASE_FIGHT) {
        fight(world, match);
    } else if (match->phase == PHASE_DECIDED && clock == 50) {
        enter(match, PHASE_FLASHBACK);
    } else if (match->phase == PHASE_FLASHBACK &&
               (clock == FLASHBACK_STEPS || (clock > 40 && anyone_jumps(world)))) {
        award_round(world, match);
    } else if (match->phase == PHASE_SCORE && clock == 80) {
        next_round(world, match);
    } else if (match->phase == PHASE_OVER && clock > 90 && anyone_jumps(world)) {
        *match = (Match){.fighters = match->fighters};
        next_round(world, match);
    }
}

static cy_outcome outcome_of(const cy_world* world) {
    const Match* match = cy_singleton(world, Match);
    return match->phase != PHASE_OVER ? CY_PLAYING : cy_seat_filled(world, match->winner) ? CY_WON : CY_LOST;
}

static void summarize(const cy_world* world, cy_json_writer* json) {
    static const char* const statuses[] = {"playing", "won", "lost"};
    const Match* match = cy_singleton(world, Match);
    cy_write_string(json, "status", statuses[outcome_of(world)]);
    cy_write_int(json, "round", match->round);
    cy_write_array(json, "wins");
    for (int seat = 0; seat < SEATS; seat++) {
        cy_write_int(json, NULL, match->wins[seat]);
    }
    cy_write_end(json);
}

static const Match first_match = {.fighters = SEATS};
CY_SINGLETON(Match, .initial = &first_match);

static const cy_scene arena = {"arena", start_arena, run_match};

const cy_game crate_brawl = {
    .name = "crate-brawl",
    .players = SEATS,
    .press_to_join = true,
    .types = {&Match_type, &Brawler_type, &Thing_type, CY_RUNNER_TYPES, CY_RIGID_TYPES},
    .scenes = {&arena},
    .actions = {{"move", CY_ACTION_AXIS,
                 "A/D, pad:LeftX, pad:Left/pad:Right; Left/Right, pad:LeftX, pad:Left/pad:Right; J/L, "
                 "pad:LeftX, pad:Left/pad:Right; pad:LeftX, pad:Left/pad:Right",
                 "Run", .touch = "pad"},
                {"jump", .bind = "Space, W, pad:A; Up, pad:A; I, pad:A; pad:A", .label = "Jump",
                 .touch = "Jump"},
                {"grab", .bind = "S, E, pad:X; Down, pad:X; K, pad:X; pad:X", .label = "Grab, throw, punch",
                 .touch = "Grab"},
                {"pause", .bind = "Escape, pad:Start", .label = "Pause", .touch = "⏸", .app_only = true}},
    .outcome = outcome_of,
    .summary = summarize,
    .autopilot = {play_by_itself},
};
