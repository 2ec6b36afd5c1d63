#include "screens/player.h"

#include "cli/launch.h"

#include "support/picture.h"

static struct session {
    void (*script)(cy_app* app);
    cy_result (*open_window)(cy_host* host, const cy_window_def* def, cy_window** window, cy_error* error);
    bool (*poll)(cy_window* window, cy_host_event* event);
    cy_loop loop;
    cy_app* app;
    int64_t clock;
    SDL_Joystick* pad;
    cy_host_event finger, awaited;
    bool has_finger, is_waiting;
} session;

void run_frames(int count) {
    for (int i = 0; i < count; i++) {
        session.clock += CY_NANOSECONDS / 60 + 1;
        assert_true(session.loop.frame(session.loop.user, session.clock));
    }
}

static bool poll_events(cy_window* window, cy_host_event* event) {
    if (session.has_finger) {
        session.has_finger = false;
        *event = session.finger;
    } else if (!session.poll(window, event)) {
        return false;
    }
    session.is_waiting &=
        event->repeat || event->kind != session.awaited.kind || event->down != session.awaited.down;
    return true;
}

// A menu acts in the frame of the event, and what it posts takes effect in the next.
static void await_event(cy_host_event_kind kind, bool down) {
    session.awaited = (cy_host_event){kind, .down = down};
    session.is_waiting = true;
    run_frames(1);
    for (int waited = 0; session.is_waiting; run_frames(1)) {
        keep_waiting(&waited, "an event");
    }
    run_frames(1);
}

static int run_script(cy_window* window, const cy_loop* loop) {
    (void)window;
    session.loop = *loop;
    session.app = loop->user;
    xdotool("search --onlyvisible --name ^Prism windowmove 0 0 windowfocus --sync mousemove 1279 1023");
    await_event(CY_HOST_FOCUS, true);
    session.script(session.app);
    return loop->finish(loop->user);
}

static cy_result open_window(cy_host* host, const cy_window_def* def, cy_window** window, cy_error* error) {
    assert_ok(session.open_window(host, def, window, error));
    session.poll = (*window)->poll;
    (*window)->poll = poll_events;
    (*window)->run = run_script;
    return CY_OK;
}

static cy_host* create_host(const cy_host_def* def) {
    cy_host_def own = *def;
    own.storage = scratch_path("stored");
    cy_host* host = cy_host_create(&own);
    assert_non_null(host);
    session.open_window = host->open_window;
    host->open_window = open_window;
    return host;
}

void play_with(void (*script)(cy_app* app), const char* const* arguments) {
    setenv("DISPLAY", strchr(desktop_variable(), '=') + 1, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_Quit(); // a test that failed has left its window open
    session = (struct session){.script = script};
    cy_launch launch = {.argv = (char**)arguments, .create_host = create_host};
    while (arguments[launch.argc]) {
        launch.argc++;
    }
    assert_int_equal(cy_launch_game(&raid_app, &launch), 0);
}

void set_key(const char* key, bool down) {
    xdotool("%s %s", down ? "keydown" : "keyup", key);
    await_event(CY_HOST_KEY, down);
}

void tap_key(const char* key) {
    xdotool("key --delay 0 %s", key);
    await_event(CY_HOST_KEY, false);
}

static cy_vec2 middle_of(const char* label) {
    cy_rect rect = {0};
    if (!cy_ui_find(session.app->view.ui, label, &rect)) {
        fail_msg("\"%s\" is not in sight", label);
    }
    return cy_vec(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

void click_widget(const char* label) {
    desktop_click((int)middle_of(label).x, (int)middle_of(label).y);
    await_event(CY_HOST_MOUSE_BUTTON, false);
}

void plug_pad(void) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    session.pad = SDL_JoystickOpen(index);
    assert_non_null(session.pad);
    await_event(CY_HOST_PAD, true);
}

void set_pad_button(SDL_GameControllerButton button, bool down) {
    assert_int_equal(SDL_JoystickSetVirtualButton(session.pad, button, down), 0);
    await_event(CY_HOST_PAD_BUTTON, down);
}

void tap_pad_button(SDL_GameControllerButton button) {
    set_pad_button(button, true);
    set_pad_button(button, false);
}

void set_pad_axis(SDL_GameControllerAxis axis, float value) {
    assert_int_equal(SDL_JoystickSetVirtualAxis(session.pad, axis, (Sint16)(value * SDL_JOYSTICK_AXIS_MAX)),
                     0);
    await_event(CY_HOST_PAD_AXIS, false);
}

void set_finger(int finger, cy_vec2 position, bool down) {
    session.finger = (cy_host_event){CY_HOST_TOUCH, .down = down, .position = position, .device = finger};
    session.has_finger = true;
    await_event(CY_HOST_TOUCH, down);
}

void tap_widget(const char* label) {
    cy_vec2 point = middle_of(label);
    set_finger(9, point, true);
    set_finger(9, point, false);
}

cy_vec2 touch_point(const char* action, float across) {
    const cy_touch_control* control = cy_touch_find(session.app->view.touch, 0, action);
    assert_non_null(control);
    cy_rect rect = control->rect;
    return cy_vec(rect.x + rect.width * (across + 1) / 2, rect.y + rect.height / 2);
}

bool is_shown(const char* label) {
    cy_rect rect;
    return cy_ui_find(session.app->view.ui, label, &rect);
}

void assert_focus(const char* label) {
    const char* focused = cy_ui_focused(session.app->view.ui);
    assert_string_equal(focused ? focused : "nothing", label);
}

void keep_frame(const char* name) {
    cy_bitmap picture;
    assert_ok(cy_app_capture(session.app, 1, &picture, NULL));
    keep_picture(picture, name);
    cy_free(NULL, picture.pixels);
}
