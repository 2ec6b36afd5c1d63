#include "support/rig.h"

#include <stdio.h>

#include "cli/launch.h"
#include "host/headless/headless.h"

enum {
    MOST_EVENTS = 256,
    MOST_ARGUMENTS = 32,
    FRAME_NANOSECONDS = 16666667,
};

rig_state rig;

static struct {
    cy_loop loop;
    int status;
    int64_t clock;
    cy_host_event events[MOST_EVENTS];
    int event_count, next_event;
    cy_fetch* (*fetched)(cy_host* host, bool wait);
    bool waits_for_loads;
    char assets[512], storage[512];
} self;

static void write_log(void* user, cy_log_level level, const char* line) {
    (void)user;
    (void)level;
    size_t length = strlen(rig.log);
    snprintf(rig.log + length, sizeof rig.log - length, "%s\n", line);
}

static int run(cy_window* window, const cy_loop* loop) {
    (void)window;
    self.loop = *loop;
    return 0;
}

static bool poll_event(cy_window* window, cy_host_event* event) {
    (void)window;
    if (self.next_event == self.event_count) {
        self.next_event = self.event_count = 0;
        return false;
    }
    *event = self.events[self.next_event++];
    return true;
}

static cy_window_size measure(cy_window* window) {
    (void)window;
    return rig.size;
}

static void set_full_screen(cy_window* window, bool on) {
    (void)window;
    rig.is_full_screen = on;
}

static uint32_t key_character(cy_window* window, int key) {
    (void)window;
    const char* letters = rig.is_azerty ? "qbcdefghijkl,noparstuvzxyw" : "abcdefghijklmnopqrstuvwxyz";
    return key >= CY_KEY_A && key < CY_KEY_1 ? (uint32_t)letters[key - CY_KEY_A] : 0;
}

static cy_result open_sound(cy_window* window, cy_audio* audio, cy_error* error) {
    (void)window;
    (void)error;
    rig.audio = audio;
    return CY_OK;
}

static void rumble(cy_window* window, int64_t pad, float strength, float seconds) {
    (void)window, (void)pad, (void)seconds;
    rig.rumble = strength;
}

static void close_window(cy_window* window) {
    (void)window;
    rig.audio = NULL;
}

static cy_result open_window(cy_host* host, const cy_window_def* def, cy_window** opened, cy_error* error) {
    static cy_window window = {.can_quit = true,
                               .rumble = rumble,
                               .run = run,
                               .poll = poll_event,
                               .size = measure,
                               .set_full_screen = set_full_screen,
                               .key_character = key_character,
                               .open_sound = open_sound,
                               .close = close_window};
    (void)host;
    (void)def;
    (void)error;
    *opened = &window;
    return CY_OK;
}

static cy_fetch* take_fetched(cy_host* host, bool wait) {
    return rig.holds_loads ? NULL : self.fetched(host, wait || self.waits_for_loads);
}

static cy_host* create_host(const cy_host_def* def) {
    cy_host* host =
        cy_headless_create(&(cy_host_def){def->game, def->assets ? def->assets : self.assets,
                                          def->storage ? def->storage : self.storage, def->allocator});
    if (host) {
        self.fetched = host->fetched;
        host->fetched = take_fetched;
        host->open_window = open_window;
        host->guard = NULL; // the signals are the test's
    }
    return host;
}

cy_app* rig_launch(const cy_app_def* def, const cy_tools* tools, const char* const* arguments) {
    static const cy_log log = {write_log, NULL};
    rig_finish(); // a failed test leaves its run behind
    memset(&self, 0, sizeof self);
    rig = (rig_state){.size = {640, 360, {640, 360}, 60}};
    char* words[MOST_ARGUMENTS];
    char copies[MOST_ARGUMENTS][512];
    int count = 0;
    for (; arguments[count]; count++) {
        assert_true(count < MOST_ARGUMENTS);
        snprintf(copies[count], sizeof copies[count], "%s", arguments[count]);
        words[count] = copies[count];
    }
    snprintf(self.assets, sizeof self.assets, "%s", scratch_path(""));
    snprintf(self.storage, sizeof self.storage, "%s", scratch_path("stored"));
    cy_app_def logged = *def;
    logged.log = def->log ? def->log : &log;
    self.status = cy_launch_game(&logged, &(cy_launch){count, words, tools, create_host});
    if (self.loop.frame) {
        // So that what a test sees does not depend on how fast the loading thread was.
        rig.holds_loads = true;
        rig_frame(0);
        rig.holds_loads = false;
    }
    return self.loop.user;
}

int rig_finish(void) {
    cy_loop loop = self.loop;
    self.loop = (cy_loop){0};
    self.status = loop.finish ? loop.finish(loop.user) : self.status;
    return self.status;
}

bool rig_frame(int64_t nanoseconds) {
    assert_non_null(self.loop.frame);
    self.clock += nanoseconds;
    return self.loop.frame(self.loop.user, self.clock);
}

void rig_frames(int count) {
    for (int i = 0; i < count && rig_frame(FRAME_NANOSECONDS); i++) {
    }
}

void rig_load(void) {
    rig.holds_loads = false;
    self.waits_for_loads = true;
    rig_frame(0);
    self.waits_for_loads = false;
}

void rig_send(cy_host_event event) {
    assert_true(self.event_count < MOST_EVENTS);
    self.events[self.event_count++] = event;
}

void rig_key(const char* name, bool down) {
    int key = cy_key_named(name, strlen(name));
    assert_true(key > 0);
    rig_send((cy_host_event){CY_HOST_KEY, key, down});
}

static void press_and_release(cy_host_event event) {
    event.down = true;
    rig_send(event);
    event.down = false;
    rig_send(event);
    rig_frames(2);
}

void rig_tap(const char* key) {
    rig_key(key, true);
    rig_key(key, false);
    rig_frames(2);
}

void rig_tap_pad(int64_t pad, cy_pad_button button) {
    press_and_release((cy_host_event){CY_HOST_PAD_BUTTON, (int)button, .device = pad});
}

void rig_click(const char* widget) {
    const cy_app* app = self.loop.user;
    cy_rect rect = {0};
    if (!cy_ui_find(app->view.ui, widget, &rect)) {
        fail_msg("no widget \"%s\" is in sight", widget);
    }
    cy_vec2 middle = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    press_and_release((cy_host_event){CY_HOST_MOUSE_BUTTON, CY_MOUSE_LEFT, .position = middle});
}

const char* rig_report(cy_report kind) {
    static cy_string text;
    cy_string_clear(&text);
    assert_ok(self.loop.report(self.loop.user, kind, &text, NULL));
    return text.text;
}
