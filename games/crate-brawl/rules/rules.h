// Crate Brawl's state. Counters are in steps.
#ifndef CRATE_BRAWL_RULES_H
#define CRATE_BRAWL_RULES_H

#include <coyote/sim.h>

#define WIDTH 640.0f
#define LOW_WATER 324.0f
#define BRAWLER_HEIGHT 26.0f
#define BLAST_RADIUS 84.0f
#define SLOW_MOTION 0.4

enum {
    SEATS = 4,
    ARENAS = 3,
    WINS_NEEDED = 5,
    READY_STEPS = 80,
    FLOOD_STEP = 20 * 60, // of a round
    FUSE_STEPS = 170,
    FLASHBACK_STEPS = 170,
    // A punch or throw lands this long after the press. Over a slow line the press arrives meanwhile, so the
    // blow is never taken back.
    WIND_UP_STEPS = 6,
    SWING_STEPS = 22,
};

enum {
    LAYER_THING = 1,
    LAYER_BRAWLER = 2,
};

// The first three can be lifted.
CY_ENUM(Stuff, CRATE, BARREL, BOMB, PLANK, STONE, BALL, ROCK);
CY_STRUCT(Thing, (Stuff, stuff), (cy_actor, carrier), (cy_actor, thrower), (int, flying), (int, fuse),
          (bool, floats_down));
CY_STRUCT(Brawler, (int, seat), (int, bruises), (int, dazed), (int, swing), (bool, can_jump_again),
          (cy_actor, load), (int64_t, struck_at));

CY_ENUM(Phase, PHASE_TITLE, PHASE_READY, PHASE_FIGHT, PHASE_DECIDED, PHASE_FLASHBACK, PHASE_SCORE,
        PHASE_OVER);
CY_STRUCT(Match, (Phase, phase), (int, clock), (int, fighters), (int, round), (int, arena),
          (int, wins, SEATS), (float, water), (int, winner), // of the latest round, or -1 for a draw
          (int, loser),                                      // the latest to go under
          (cy_vec2, splash),                                 // where
          (int64_t, blow),                                   // the step that sent that one there
          (bool, is_leaning));                               // on the title, someone is holding left or right

// What a player or bot does in one step.
typedef struct Wish {
    float move;
    bool jumps, holds_jump, grabs;
} Wish;

extern const cy_game crate_brawl;

// arenas.c
typedef struct Arena {
    const char* name;
    void (*build)(cy_world* world);
    cy_vec2 starts[SEATS];
} Arena;
extern const Arena arenas[ARENAS];

// things.c
cy_actor add_thing(cy_world* world, Stuff stuff, cy_vec2 middle, cy_vec2 size);
void drop_supplies(cy_world* world, Stuff stuff, float x);
void carry(cy_world* world, cy_actor thing, cy_actor carrier); // 0 lets it go
void play_at(cy_world* world, const char* sound, cy_vec2 place, float gain);

// brawlers.c
void add_brawler(cy_world* world, int seat, cy_vec2 feet);
cy_actor brawler_in(const cy_world* world, int seat); // 0 once it is out
cy_vec2 middle_of(const cy_world* world, cy_actor brawler);
cy_actor nearest_rival(const cy_world* world, cy_actor brawler);
cy_actor thing_to_lift(const cy_world* world, cy_vec2 place, float reach);
void strike(cy_world* world, cy_actor brawler, cy_vec2 way, float power);

// bots.c
Wish bot_wish(const cy_world* world, cy_actor brawler);
void play_by_itself(cy_pilot* pilot, const cy_world* world);

#endif
