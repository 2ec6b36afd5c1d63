// The command line that every game has.
#ifndef COYOTE_CLI_OPTIONS_H
#define COYOTE_CLI_OPTIONS_H

#include <coyote/app.h>

#include "app/plan.h"
#include "base/array.h"
#include "host/host.h"

// The engine's flags, in the order that --help lists them. The game's own follow.
typedef enum cy_option {
    CY_OPTION_PLAY,
    CY_OPTION_HEADLESS,
    CY_OPTION_STEPS,
    CY_OPTION_SEED,
    CY_OPTION_AUTOPILOT,
    CY_OPTION_INPUT,
    CY_OPTION_REPLAY,
    CY_OPTION_LOAD_WORLD,
    CY_OPTION_CHECK_ROLLBACK,
    CY_OPTION_RECORD, // the first that names an output
    CY_OPTION_SAVE_WORLD,
    CY_OPTION_STATE,
    CY_OPTION_TRACE,
    CY_OPTION_SCREENSHOT,
    CY_OPTION_WAV,
    CY_OPTION_VIDEO, // the last
    CY_OPTION_FROM,
    CY_OPTION_SIZE,
    CY_OPTION_RENDERER,
    CY_OPTION_CRT,
    CY_OPTION_LANGUAGE,
    CY_OPTION_STORAGE,
    CY_OPTION_ONLINE, // the first that a game's own flag of that name replaces
    CY_OPTION_ROOM,
    CY_OPTION_SEATS,
    CY_OPTION_LOCAL,
    CY_OPTION_NAME,
    CY_OPTION_WATCH,
    CY_OPTION_HOST,
    CY_OPTION_NET_DELAY,
    CY_OPTION_NET_LOSS, // the last
    CY_OPTION_HELP,
    CY_OPTION_VERSION,
    CY_OPTION_OWN,
    CY_OPTION_COUNT = CY_OPTION_OWN + CY_MAX_FLAGS,
} cy_option;

typedef struct cy_options {
    char* given[CY_OPTION_COUNT]; // NULL where it was not; "1" for a switch
    int64_t steps, seed, from;    // -1, -1 and 0 unless given
    int width, height;
    cy_renderer renderer;
    float crt;
    bool play, headless; // given or implied
    cy_online_plan online;
} cy_options;

// The caller frees the options either way. CY_USAGE, or CY_INVALID_DEFINITION for a bad flag of the game's.
cy_result cy_options_read(cy_options* options, const cy_app_def* def, int argc, char** argv, cy_error* error);
void cy_options_free(cy_options* options, const cy_allocator* allocator);

// CY_USAGE if an output would land on another, or on a file that is read. Only a replay or a world may
// replace itself.
cy_result cy_options_check_outputs(const cy_options* options, const cy_app_def* def, cy_host* host,
                                   cy_error* error);

bool cy_options_name_one_file(const cy_options* options, const cy_app_def* def, cy_host* host, int a, int b);

// online_options.c
cy_result cy_options_read_online(cy_options* options, const cy_game* game, cy_error* error);

void cy_options_help(const cy_app_def* def, cy_string* text);

#endif
