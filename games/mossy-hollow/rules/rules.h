// Mossy Hollow's state. What the heroes carry and how far the quest has got are facts, which hollow.yarn
// shares.
#ifndef MOSSY_HOLLOW_RULES_H
#define MOSSY_HOLLOW_RULES_H

#include <coyote/sim.h>

enum {
    HEROES = 2,
    Z_THINGS = 5, // the maps' object layer
    SWING_STEPS = 20,
    MITES = 2000,
    NIGHT_STEPS = 50 * 60,
    TOAD_HEALTH = 24,
    LEAP_STEPS = 50,
    ARRIVAL_STEPS = 150,
    NAME_BYTES = 24,
};

// The fact "quest".
typedef enum Quest {
    QUEST_MEET_ELDER,
    QUEST_FETCH_SWORD,
    QUEST_GLOWCAPS,
    QUEST_NIGHT,
    QUEST_DAWN,
    QUEST_CAVE,
    QUEST_HOMEWARD,
    QUEST_DONE,
} Quest;

enum {
    LAYER_HERO = 1,
    LAYER_FOE = 2, // what hurts to touch
    LAYER_THING = 4,
};

// Counters are in steps, and health is in half hearts.
CY_STRUCT(Hero, (int, player), (int, health), (cy_vec2, facing), (int, swing), (int, dazed),
          (cy_vec2, knocked), (int, fainted), (int, arriving));
CY_ENUM(Kind, SLIME, BAT, BEETLE);
CY_STRUCT(Foe, (Kind, kind), (int, health), (int, clock), (int, dazed), (cy_vec2, heading));
CY_ENUM(Mood, TOAD_ASLEEP, TOAD_SITTING, TOAD_CROUCHING, TOAD_LEAPING, TOAD_CROAKING);
CY_STRUCT(Toad, (Mood, mood), (int, clock), (int, health), (int, dazed), (int, leaps));
CY_STRUCT(Spore, (int, age));
CY_EMPTY_STRUCT(Mite);
CY_STRUCT(Talker, (char, node, CY_FACT_BYTES));
CY_EMPTY_STRUCT(Chest);
CY_EMPTY_STRUCT(Bramble);
CY_EMPTY_STRUCT(Brazier);
CY_EMPTY_STRUCT(Lantern);
CY_EMPTY_STRUCT(Burrow);
CY_STRUCT(Gate, (int, needs)); // of the fact that is named as its talker's node
CY_ENUM(Loot, LOOT_ACORN, LOOT_HEART, LOOT_EMBER);
CY_STRUCT(Pickup, (Loot, loot));
CY_STRUCT(Glow, (float, radius), (cy_color, color), (float, height));
CY_STRUCT(Story, (bool, has_begun), (int, steps), (int, night), (int, popped), (float, dusk),
          (cy_actor, field));

CY_STRUCT(Struck, (cy_vec2, from));

CY_STRUCT(NewGame, (char, name, NAME_BYTES));
CY_EMPTY_STRUCT(TryAgain);
CY_STRUCT(EatBerry, (int, player));

extern const cy_game mossy_hollow;

typedef void Maker(cy_world* world, cy_actor actor, const cy_map_object* object);
Maker make_foe, make_toad, make_folk, make_sign, make_chest, make_bramble, make_brazier, make_lantern,
    make_gate, make_glow, make_burrow;

// game.c
cy_outcome outcome_of(const cy_world* world);
cy_vec2 place_named(const cy_world* world, const char* name);
void add_to_fact(cy_world* world, const char* name, int amount);
void dress(cy_world* world, cy_actor actor, const char* sheet, const char* clip);

// heroes.c
cy_actor hero_of(const cy_world* world, int player); // 0 for an empty seat
int full_health(const cy_world* world);
cy_actor talker_near(const cy_world* world, cy_actor hero);
void seat_heroes(cy_world* world);
void gather_heroes(cy_world* world);

// The way to the nearest hero who can be fought. False if none is in range.
bool find_prey(const cy_world* world, cy_actor hunter, float range, cy_vec2* way);

// foes.c
void hatch(cy_world* world, cy_actor actor, Kind kind);
void flash(cy_world* world, cy_actor actor, int dazed);

// things.c
void drop(cy_world* world, cy_vec2 place, Loot loot);

// night.c
void begin_night(cy_world* world);
void pass_night(cy_world* world);

// autopilot.c
void play_by_itself(cy_pilot* pilot, const cy_world* world);

#endif
