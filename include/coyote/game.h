// A game's definition: its types, scenes and actions. All of it is constant, and stays outside the world.
//
//     CY_STRUCT(Spin, (float, speed));
//     CY_COMPONENT(Spin, .update = spin);
//     const cy_scene meadow = {.name = "meadow", .start = plant_flowers};
//     const cy_game game = {.name = "garden", .types = {&Spin_type}, .scenes = {&meadow}};
//
// Zero means the default throughout. A definition must outlive the worlds made from it.
#ifndef COYOTE_GAME_H
#define COYOTE_GAME_H

#include <coyote/fields.h>
#include <coyote/json.h>

CY_BEGIN_API

typedef struct cy_world cy_world;
typedef struct cy_catalog cy_catalog;
typedef struct cy_contact cy_contact;
typedef struct cy_event cy_event;
typedef struct cy_pilot cy_pilot;
typedef struct cy_old_world cy_old_world;

enum {
    CY_MAX_TYPES = 128,
    CY_MAX_SCENES = 64,
    CY_MAX_ACTIONS = 32,
    CY_MAX_PLAYERS = 8,
    CY_MAX_RENAMES = 64,
};

// Phases run as Input, Update, Integrate, Late. Within one, the game's types go in the order listed and
// then the built-in ones, and a type's components in the order made.
typedef enum cy_phase {
    CY_PHASE_UPDATE,
    CY_PHASE_INPUT,
    CY_PHASE_INTEGRATE,
    CY_PHASE_LATE,
} cy_phase;

typedef enum cy_role {
    CY_ROLE_COMPONENT,
    CY_ROLE_SINGLETON,
    CY_ROLE_EVENT,
    CY_ROLE_COMMAND,
} cy_role;

// Each defines `Name_type` for a CY_STRUCT, from members of cy_type. List it in the game's `types`.
#define CY_COMPONENT(...) CY_TYPE_(CY_ROLE_COMPONENT, __VA_ARGS__, ) // at most one on each actor
#define CY_SINGLETON(...) CY_TYPE_(CY_ROLE_SINGLETON, __VA_ARGS__, ) // one in the world; outlives scenes
#define CY_EVENT(...) CY_TYPE_(CY_ROLE_EVENT, __VA_ARGS__, )         // a message inside the world
#define CY_COMMAND(...) CY_TYPE_(CY_ROLE_COMMAND, __VA_ARGS__, )     // a message from outside it

// In every hook, `data` is the struct itself and `self` its actor, which is 0 for a singleton.
struct cy_type {
    const cy_layout* layout;
    cy_role role;
    cy_phase phase;          // when `update` runs
    const cy_type* needs[4]; // components that the actor must have first, and keep
    const void* initial;     // a singleton's first value, and that of fields which a saved world lacks
    bool tunable;            // the developer tools give this singleton's numbers sliders

    void (*start)(cy_world* world, cy_actor self, void* data); // it was added, or the world was made
    void (*update)(cy_world* world, cy_actor self, void* data);
    void (*stop)(cy_world* world, cy_actor self, void* data); // it is going; what it needs is still there
    void (*contact)(cy_world* world, cy_actor self, void* data, const cy_contact* contact);
    void (*timer)(cy_world* world, cy_actor self, void* data, int tag);
    void (*event)(cy_world* world, cy_actor self, void* data, const cy_event* event);

    // A command arrived, or a singleton was replaced from outside; see cy_post.
    void (*apply)(cy_world* world, const void* data);

    const cy_item_note_* const* item_notes_[2];
};

// A scene owns the actors, timers, tweens and subscriptions made while it runs. Its own state goes in a
// singleton or on an actor.
typedef struct cy_scene {
    const char* name;
    void (*start)(cy_world* world);
    void (*update)(cy_world* world); // last in each step
    void (*stop)(cy_world* world);   // before its actors are destroyed
    void (*timer)(cy_world* world, int tag);
    void (*event)(cy_world* world, const cy_event* event);
} cy_scene;

typedef enum cy_action_kind {
    CY_ACTION_BUTTON,
    CY_ACTION_AXIS,
    CY_ACTION_AXIS2,
    CY_ACTION_POINTER, // a position in the world, or in the view
} cy_action_kind;

typedef struct cy_action {
    const char* name;
    cy_action_kind kind;
    // Default bindings, with commas between them and a semicolon before each further player's: a button
    // as "Space, Z, mouse:Left, pad:A", an axis as "A/D, pad:LeftX", a 2D axis as "WASD, Arrows,
    // pad:LeftStick", a pointer as "mouse", or "mouse:View" for a place in the view and not the world. The
    // wheel is the axis "mouse:Wheel", or the buttons "mouse:WheelUp" and "mouse:WheelDown". Keys go by
    // physical position, named as on a US keyboard.
    const char* bind;
    const char* label; // what the settings screen calls it; the name by default
    const char* touch; // its touch control: a button's text, "pad", "stick", or "" for none; by default one
                       // that suits it
    bool app_only;     // the app hears it and the world never does; one named "pause" pauses
} cy_action;

typedef enum cy_outcome {
    CY_PLAYING,
    CY_WON,
    CY_LOST,
} cy_outcome;

// A game's own player. It reads the world and writes only actions; see <coyote/input.h>.
typedef struct cy_autopilot {
    void (*decide)(cy_pilot* pilot, const cy_world* world); // before every step
    size_t memory_size;                                     // of the zeroed `pilot->memory`
    void (*stop)(cy_pilot* pilot);                          // frees what `decide` made
} cy_autopilot;

// A name that saved games may still have. A type, scene or action goes by its name alone, as {"Orc",
// "Goblin"}. A field or constant goes after the present name of its struct or enum, as {"Goblin.hp",
// "Goblin.health"}.
typedef struct cy_rename {
    const char *from, *to;
} cy_rename;

typedef struct cy_game {
    const char* name; // names its replays and stored files
    int version;      // raise it when the rules change, so that old replays are refused; 1 by default
    int step_rate;    // steps a second; 60 by default
    int players;      // slots for actions; 1 by default
    cy_vec2 size;     // of the view, in world units at zoom 1; 640 by 360 by default

    const cy_type* types[CY_MAX_TYPES];
    const cy_scene* scenes[CY_MAX_SCENES]; // the first one starts
    cy_action actions[CY_MAX_ACTIONS];     // by default, "move" on WASD, the arrows and a gamepad

    // Defines sheets, levels and other constant data before the world starts; see <coyote/catalog.h>.
    void (*load)(cy_catalog* catalog);
    // A file has changed while the game ran, or since its world was saved. Rebuild what was made from it.
    void (*reloaded)(cy_world* world);

    cy_outcome (*outcome)(const cy_world* world);                 // none for a game with no end
    void (*summary)(const cy_world* world, cy_json_writer* json); // writes the members of `game`
    cy_autopilot autopilot;

    cy_rename renames[CY_MAX_RENAMES]; // the oldest first
    // A world from another version, or with other types, has been loaded by its names. Carries over the rest;
    // see <coyote/portable.h>.
    void (*migrate)(cy_world* world, cy_old_world* old);

    // Online: whether a player may post this command. Every machine asks, so it follows the rules' own rules.
    // Without it, none is allowed.
    bool (*allows)(const cy_world* world, int player, const cy_type* type, const void* value);

    // At one screen, only the first seat is filled at the start. Another is taken when its player presses a
    // button; see cy_seat_filled.
    bool press_to_join;
} cy_game;

CY_END_API

#endif
