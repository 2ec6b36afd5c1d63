// Two virtual gamepads, through SDL, that come and go while the game runs.
#include <SDL.h>

#include "support/program.h"
#include "toy.h"
#include "ui/feed.h"

static struct {
    int stage, waited;
    SDL_Joystick* pads[2];
} run;

static SDL_Joystick* plug_in(void) {
    return SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                      SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
}

// SDL's own list has two mappings for each Nintendo pad, and picks one by a hint, as it does with these.
static void assert_nintendo_pads_go_by_position(void) {
    static const char mappings[] =
        "03000000aaaa0000bbbb000000000000,By "
        "position,a:b0,b:b1,platform:%s,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,\n"
        "03000000aaaa0000bbbb000000000000,By "
        "label,a:b1,b:b0,platform:%s,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,\n";
    char text[512];
    int length = snprintf(text, sizeof text, mappings, SDL_GetPlatform(), SDL_GetPlatform());
    SDL_GameControllerAddMappingsFromRW(SDL_RWFromConstMem(text, length), 1);
    char* chosen =
        SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString("03000000aaaa0000bbbb000000000000"));
    assert_non_null(chosen);
    assert_contains(chosen, "By position");
    SDL_free(chosen);
}

static bool hold(int pad, SDL_GameControllerButton button, bool down) {
    return SDL_JoystickSetVirtualButton(run.pads[pad], button, down) == 0;
}

// Each stage waits for what the one before did to show, and then acts. False while it waits.
static bool advance(cy_app* app, const cy_ui* ui) {
    const Tally* tally = tally_of(app);
    switch (run.stage) {
    case 0:
        assert_nintendo_pads_go_by_position();
        run.pads[0] = plug_in();
        return true;
    case 1:
        return cy_app_pad_count(app, 0) == 1 &&
               !SDL_JoystickSetVirtualAxis(run.pads[0], SDL_CONTROLLER_AXIS_LEFTX, -32768);
    case 2:
        run.pads[1] = tally->move[0].x == -1 ? plug_in() : NULL;
        return run.pads[1];
    case 3:
        return cy_app_pad_count(app, 1) == 1 && hold(1, SDL_CONTROLLER_BUTTON_A, true);
    case 4:
        return tally->presses[1] == 1 && SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1) == 0;
    case 5:
        return tally->releases[1] == 1 && cy_app_pad_count(app, 1) == 0 &&
               hold(0, SDL_CONTROLLER_BUTTON_START, true);
    case 6:
        return cy_app_is_paused(app) && cy_ui_focused(ui) && hold(0, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    case 7:
        return !strcmp(cy_ui_focused(ui), "Settings") && hold(0, SDL_CONTROLLER_BUTTON_DPAD_DOWN, false) &&
               hold(0, SDL_CONTROLLER_BUTTON_A, true);
    default:
        return cy_app_is_showing_settings(app) && tally->presses[0] == 0;
    }
}

enum {
    STAGE_COUNT = 9,
    MOST_FRAMES = 600, // for one stage
};

static void play(cy_app* app, cy_ui* ui) {
    bool has_advanced = advance(app, ui);
    run.stage += has_advanced;
    run.waited = has_advanced ? 0 : run.waited + 1;
    if (run.stage == STAGE_COUNT || run.waited == MOST_FRAMES) {
        cy_app_quit(app);
    }
}

TEST(pads_are_plugged_in_drive_a_player_each_and_work_the_menus) {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    // A real pad on this machine would take the first player.
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);
    cy_app_def def = toy_app();
    def.ui = play;
    def.audio = NULL;
    char* arguments[] = {"toy", "--storage", (char*)scratch_path("stored")};
    assert_int_equal(cy_run_shipped(&def, 3, arguments), 0);
    assert_int_equal(run.stage, STAGE_COUNT);
}

RUN_TESTS(cmocka_unit_test(pads_are_plugged_in_drive_a_player_each_and_work_the_menus))
