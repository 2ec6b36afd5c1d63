// A small game, run by the real app on a host that has one file and keeps nothing.
#include <string.h>

#include <coyote/sim.h>

#include "cli/launch.h"
#include "host/host.h"
#include "support.h"

CY_ENUM(Mood, CALM, ANGRY);
CY_STRUCT(Mark, (cy_vec2, place), (Mood, mood));
CY_STRUCT(Diary, (bool, flag), (int8_t, small), (uint64_t, large), (float, part), (double, exact),
          (char, name, 8), (cy_color, color), (cy_id, id), (cy_actor, actor), (Mark, marks, 2));
CY_SINGLETON(Diary);

// A host is made from a definition alone, so it finds its file here.
static struct {
    const uint8_t* data;
    size_t size;
} input;

static cy_result read_input(cy_host* host, cy_place place, const char* path, const cy_allocator* allocator,
                            cy_bytes* bytes, cy_error* error) {
    (void)host;
    (void)place;
    return fuzz_copy(input.data, input.size, path, allocator, bytes, error);
}

static cy_result refuse_output(cy_host* host, cy_place place, const char* path, cy_output** output,
                               cy_error* error) {
    (void)host;
    (void)place;
    (void)output;
    return cy_fail_at(error, CY_FILE_UNWRITABLE, path, 0, 0, "nothing is kept");
}

static void locate(cy_host* host, cy_place place, const char* path, cy_string* full) {
    (void)host;
    (void)place;
    cy_string_add(full, path);
}

static cy_result set_aside(cy_host* host, cy_place place, const char* path, cy_string* new_name,
                           cy_error* error) {
    (void)error;
    locate(host, place, path, new_name);
    return CY_OK;
}

static int64_t no_time(cy_host* host) {
    (void)host;
    return 0;
}

static void destroy_host(cy_host* host) {
    cy_free(NULL, host);
}

static cy_host* create_host(const cy_host_def* def) {
    (void)def;
    cy_host* host = cy_alloc(NULL, sizeof *host);
    if (host) {
        *host =
            (cy_host){read_input, refuse_output, set_aside, locate, .now = no_time, .destroy = destroy_host};
    }
    return host;
}

// So that the settings are written again, with all that the file held.
static void change_a_setting(cy_app* app) {
    fuzz_require(cy_app_settings(app)->music_volume >= 0 && cy_app_settings(app)->music_volume <= 1);
    cy_app_settings(app)->reduced_motion ^= true;
}

void fuzz_run_app(const char* flag, const uint8_t* data, size_t size) {
    static const cy_scene scene = {.name = "fuzz"};
    static const cy_game game = {.name = "fuzz",
                                 .players = 2,
                                 .types = {&Diary_type},
                                 .scenes = {&scene},
                                 .actions = {{"jump", CY_ACTION_BUTTON, "Space, pad:A"},
                                             {"turn", CY_ACTION_AXIS, "A/D"},
                                             {"move", CY_ACTION_AXIS2, "Arrows"},
                                             {"aim", CY_ACTION_POINTER, "mouse"}}};
    char* arguments[] = {"fuzz", "--headless", "--steps", "4", (char*)flag, "input"};
    input.data = data;
    input.size = size;
    int status = cy_launch_game(
        &(cy_app_def){.game = &game, .kept = {&Diary_type}, .start = change_a_setting, .log = &fuzz_log},
        &(cy_launch){CY_COUNT(arguments), arguments, NULL, create_host});
    // A bad file is never bad usage, and a bad stored file never keeps a game from starting.
    fuzz_require(status == 0 || (status == 1 && strcmp(flag, "--storage") != 0));
}
