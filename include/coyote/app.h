// The app runs a game: it opens the window, reads the devices and the command line, steps and draws.
//
//     int main(int argc, char** argv) {
//         return cy_run(&(cy_app_def){.game = &game}, argc, argv);
//     }
//
// The app is outside the world. Its hooks read the world, and change it only by cy_post. Calls here belong
// to the app's own thread, and a cy_app is valid from its `start` hook to its `stop` hook.
#ifndef COYOTE_APP_H
#define COYOTE_APP_H

#include <coyote/effects.h>
#include <coyote/online.h>
#include <coyote/sound.h>
#include <coyote/ui.h>

CY_BEGIN_API

typedef struct cy_app cy_app;

enum {
    CY_MAX_FLAGS = 12,
    CY_MAX_SAVED = 16,
    CY_MAX_SAVE_SLOTS = 99,
    CY_MAX_LISTED_SHADERS = 32,
    CY_MAX_LISTED_PARTICLES = 64,
    CY_MAX_LANGUAGES = 32,
    CY_LANGUAGE_CODE_BYTES = 16,
};

typedef enum cy_flag_kind {
    CY_FLAG_SWITCH, // takes no value; its parameter is "1"
    CY_FLAG_TEXT,
    CY_FLAG_NUMBER, // checked, and then passed as text
    CY_FLAG_PATH,   // made absolute, so that it is not looked for among the assets
} cy_flag_kind;

// A command-line flag of the game's own. It becomes a start parameter (see cy_param), which replays record.
typedef struct cy_flag_def {
    const char* name; // without the dashes
    cy_flag_kind kind;
    const char* value; // what --help calls the value, such as "FILE"
    const char* help;
    double min, max; // of a number; any by default
    bool view_only;  // it cannot affect play, so replays leave it out and can be watched with another
} cy_flag_def;

// What draws a game. The software renderer gives the same bytes on every machine.
typedef enum cy_renderer {
    CY_RENDERER_AUTO, // GL in a window where a GPU has it, or a browser has WebGL 2; else software
    CY_RENDERER_GL,
    CY_RENDERER_SOFTWARE,
} cy_renderer;

typedef struct cy_language {
    const char* code; // such as "fr" or "pt-BR"
    const char* name; // in itself, for the settings screen
    const char*
        path; // of a gettext .po file among the assets; none for the language that the game is written in
} cy_language;

// Short text, returned by value.
typedef struct cy_label {
    char text[64];
} cy_label;

// Zero means the default throughout. cy_run copies the struct; what it points to must be static, because in a
// browser the game goes on after `main` has returned.
typedef struct cy_app_def {
    const cy_game* game;
    const char* title;   // of the window; the game's name by default
    cy_color background; // of the view; a dark blue by default
    cy_color border;     // of the window around the view; the background, darkened, by default
    cy_vec2 window;      // its first size in points; by default the view, enlarged to suit the display
    cy_filter filter;    // for sheets that name none; linear by default
    bool whole_pixels;   // enlarges the view only by whole numbers, for pixel art
    float crt;           // above 0, gives the game the CRT setting and `--crt`, with this strength at first
    float room_above, room_below; // kept free beside the view, in its units, for a HUD outside it
    const cy_audio_def* audio;
    const cy_shader* shaders[CY_MAX_LISTED_SHADERS];        // those that renderables name
    const cy_particles* particles[CY_MAX_LISTED_PARTICLES]; // what bursts look like
    // Draws the tile layers, before the actors, in place of the engine's cy_draw_tilemaps.
    void (*tiles)(cy_canvas* canvas, const cy_world* world, float fraction);

    uint32_t seed;      // without `--seed`
    bool vary_seed;     // without `--seed`, a player in a window gets a new one each time
    const char* assets; // their folder; by default the one that coyote_add_game gave the program
    cy_flag_def flags[CY_MAX_FLAGS];

    // Singletons that are stored by field name. `kept` ones, such as a best score, are loaded at the start
    // and stored whenever they change. `saved` ones make up a saved game that has no `save_slots`.
    const cy_type* kept[CY_MAX_SAVED];
    const cy_type* saved[CY_MAX_SAVED];

    // Defines what only the view uses, after the game's own `load`. Replays do not note the files that it
    // reads.
    void (*load)(cy_catalog* catalog);
    // Draws what the engine does not: it has drawn the actors and tiles. `fraction`, from 0 to 1, is how far
    // the picture is through the latest step.
    void (*draw)(cy_canvas* canvas, const cy_world* world, float fraction);
    // Describes the menus, in every frame that is drawn, paused or not.
    void (*ui)(cy_app* app, cy_ui* ui);
    // Whether pausing makes sense now. By default it does unless a menu is shown.
    bool (*can_pause)(const cy_world* world);
    void (*start)(cy_app* app); // the world has been made, and no step has run
    void (*stop)(cy_app* app);  // the run is over, and `start` was called

    size_t memory_size; // of the zeroed block that cy_app_memory gives, for the state of menus and the view
    const cy_allocator* allocator;
    const cy_log* log;
    cy_renderer renderer; // without `--renderer`

    // Above 0, a saved game is the whole world, and the engine's menus offer this many slots, named from "1"
    // on.
    int save_slots;
    // Writes a line for a saved game's place in the menu. By default it is the start of the game's summary.
    void (*caption)(const cy_world* world, char* text, size_t size);

    // "HOST:PORT" of the relay for online play. By default a page uses its own host, and a desktop game hosts
    // for its home network.
    const char* relay;
    // Makes the way to that relay, in place of cy_transport_create.
    cy_result (*transport)(const char* address, const cy_allocator* allocator, cy_transport* transport,
                           cy_error* error);
    int input_delay;   // online, as in cy_online_def
    bool keeps_online; // a match starts with the first seat's `kept` singletons, and only that machine stores
                       // them

    // Draws the world into a picture of one pixel for each unit, which is enlarged by a whole number and
    // scrolls smoothly. It implies `whole_pixels` and the nearest filter.
    bool pixel_art;

    // Draws the world through cameras of the view's own, in place of the world's; see <coyote/viewport.h>.
    void (*viewports)(cy_canvas* canvas, const cy_world* world, float fraction);

    // Gives the game the language setting and `--language`. At first it is the system's, or else the first of
    // these.
    cy_language languages[CY_MAX_LANGUAGES];

    // Gives a past step to draw in place of the present, or 0. It may have a fraction, for slow motion. The
    // game goes on meanwhile, and the drawing hooks get the world as it was, played again from the tape.
    double (*flashback)(const cy_world* world, float fraction);
} cy_app_def;

// Runs the game until it ends or the player quits, and gives the exit status: 0, 1 for a bad file or a failed
// check, or 2 for bad usage. The cause goes to the log. In a browser it returns at once and the game goes on.
int cy_run(const cy_app_def* def, int argc, char** argv);

// As cy_run, without the developer tools, which are then not linked. Defining CY_SHIPPED selects it.
int cy_run_shipped(const cy_app_def* def, int argc, char** argv);
#ifdef CY_SHIPPED
#define cy_run cy_run_shipped
#endif

// Unless it says so, nothing below fails, and the app owns what it returns.

const cy_app* cy_app_of(const cy_canvas* canvas); // for a `draw` hook
void* cy_app_memory(const cy_app* app);           // NULL without a `memory_size`

// The running world, to read, and to change only by cy_post. While a replay plays, what is posted is dropped.
// Online it is another world than before, so fetch it in each frame.
cy_world* cy_app_world(const cy_app* app);

// Ends the run after this frame, with status 0.
void cy_app_quit(cy_app* app);
bool cy_app_can_quit(const cy_app* app); // false in a browser, where a Quit button makes no sense

// Pauses or resumes. While it is paused no step runs and menus still work. An `app_only` action named "pause"
// toggles it, and so do Escape and a pad's Start unless they are bound to something else; losing the focus
// sets it. The engine shows a pause menu unless `ui` shows one.
void cy_app_pause(cy_app* app, bool paused);
bool cy_app_is_paused(const cy_app* app);

// Lets the game's autopilot play, beside the devices. It starts afresh each time; ignored if there is none.
void cy_app_autopilot(cy_app* app, bool on);
bool cy_app_is_autopilot(const cy_app* app);

// Whether a replay is playing.
bool cy_app_is_replaying(const cy_app* app);

// Whether an `app_only` action went down since the last frame. False for any other name.
bool cy_app_pressed(const cy_app* app, const char* action);

// Plays one of the game's sounds outside the world, such as a menu's click.
void cy_app_play_sound(cy_app* app, const char* sound);

// The player's settings, which the app applies and stores when they change. Values are from 0 to 1.
typedef struct cy_settings {
    float master_volume, music_volume, effects_volume;
    float crt;
    bool full_screen;
    bool reduced_motion; // no flicker and no shake
    float rumble;
    char language[CY_LANGUAGE_CODE_BYTES]; // a code, or empty for the system's
} cy_settings;

// The settings in use, which a game may change in place.
cy_settings* cy_app_settings(const cy_app* app);

// The language in use, or NULL in a game that lists none.
const cy_language* cy_app_language(const cy_app* app);

// A text in that language, until the frame ends. Menus, dialogue and the formats of cy_draw_text need no such
// call.
const char* cy_translate(const cy_app* app, const char* text);

// The same for a count, as in cy_translate_count(app, "%d acorn", "%d acorns", 3), by the language's rule for
// plurals.
cy_label cy_translate_count(const cy_app* app, const char* one, const char* many, int count);

// Shows or hides the engine's settings screen, which pauses the game if it can be paused.
void cy_app_show_settings(cy_app* app, bool shown);
bool cy_app_is_showing_settings(const cy_app* app);

// Saves the game, whole or not at all: the world if the definition has `save_slots`, and else its `saved`
// singletons. A slot's name is 1 to 40 letters, digits, dashes and underscores. Headless runs and replays
// store nothing, and succeed.
cy_result cy_app_save(cy_app* app, const char* slot, cy_error* error);

// Loads a saved game. A world replaces the running one when the frame is over, and leaves the `kept`
// singletons as they are. Singletons are posted. What no longer fits the game is named, and the file is kept.
// CY_FILE_MISSING if there is no such save; CY_STORED_INVALID, with the file set aside and nothing changed,
// for a damaged one.
cy_result cy_app_load(cy_app* app, const char* slot, cy_error* error);

// Whether a slot holds a file. Cheap enough for every frame.
bool cy_app_has_save(cy_app* app, const char* slot);

// What a load menu shows. A game that was saved as singletons has none of it.
typedef struct cy_saved_game {
    int64_t time; // in seconds since 1970, or 0
    const char* caption;
    const char* summary;      // the game's, as JSON
    const cy_target* picture; // to draw as a sprite, or NULL
    const char* fault;        // why it will not load, or NULL
} cy_saved_game;

// What a slot holds, or NULL. Cheap enough for every frame, and valid until the next call for that slot.
const cy_saved_game* cy_app_saved_game(cy_app* app, const char* slot);

typedef enum cy_slot_menu {
    CY_SLOTS_HIDDEN,
    CY_SLOTS_SAVE,
    CY_SLOTS_LOAD, // also lists the slots "auto" and "quick", if the game has saved there
} cy_slot_menu;

// Shows or hides one of the engine's menus of `save_slots`, which pauses the game if it can be paused. The
// engine's pause menu leads to both.
void cy_app_show_slots(cy_app* app, cy_slot_menu menu);
cy_slot_menu cy_app_slots_shown(const cy_app* app);

// Shows or hides the engine's Online menu. Its pause menu leads there in a game of several players.
void cy_app_show_online(cy_app* app, bool shown);
bool cy_app_is_showing_online(const cy_app* app);

// The driver, for cy_online_state and cy_online_ready, or NULL while the game is offline. Online, a pause
// only takes this machine's input away, and no saved game can be loaded.
cy_online* cy_app_online(const cy_app* app);

CY_END_API

#endif
