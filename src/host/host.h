// All that the app asks of a platform: files, storage, and a window with its events, renderer and sound
// device.
//
// A host is a table of calls that an implementation puts first in a struct of its own. The app uses nothing
// else of the platform, so a browser build links no file system, and a test can stand in for any part.
// A call marked optional may be NULL.
#ifndef COYOTE_HOST_HOST_H
#define COYOTE_HOST_HOST_H

#include <stdatomic.h>

#include <coyote/app.h>

#include "audio/audio.h"
#include "base/path.h"
#include "gfx/backend.h"
#include "host/event.h"

typedef struct cy_host cy_host;
typedef struct cy_window cy_window;

// What a path is relative to. An absolute path stays as it is.
typedef enum cy_place {
    CY_PLACE_ASSETS,
    CY_PLACE_USER, // as named on the command line; for writing, "-" is standard output
    CY_PLACE_SETTINGS,
    CY_PLACE_SAVES,
} cy_place;

// A file being written. It appears whole when it is committed, or not at all.
typedef struct cy_output cy_output;
struct cy_output {
    // A failure is kept for `close` to report.
    void (*write)(cy_output* output, const void* bytes, size_t size);
    // Commits or abandons it, and frees it either way.
    cy_result (*close)(cy_output* output, bool commit, cy_error* error);
};

// A file that is changed in place. Each write reaches the system at once, so it outlives the process.
typedef struct cy_live_file cy_live_file;
struct cy_live_file {
    bool (*write_at)(cy_live_file* file, size_t offset, const void* bytes, size_t size);
    void (*close)(cy_live_file* file);
};

// An asset on its way in the background. The app owns it, and leaves it alone from `fetch` until `fetched`
// gives it back, except to set `cancelled`.
typedef struct cy_fetch cy_fetch;
struct cy_fetch {
    const char* path;
    // Called, on any thread, with the file's bytes. Without it the host decodes an image into `bitmap`.
    cy_result (*decode)(cy_fetch* fetch, const cy_bytes* bytes);
    atomic_bool cancelled; // the host may skip the work, but still gives it back
    cy_error error;        // its code is CY_OK unless it failed
    cy_bitmap bitmap;      // from the host's allocator; the app frees it
    cy_fetch* next;        // the host's
};

// Whether a video's name asks for a silent picture that loops.
static inline bool cy_is_animation(const char* path) {
    return cy_path_has_extension(path, ".gif") || cy_path_has_extension(path, ".webp");
}

// Frames on their way into a video file.
typedef struct cy_video cy_video;
struct cy_video {
    cy_result (*add)(cy_video* video, const cy_bitmap* frame, cy_error* error);
    // Joins the frames with a WAV file's bytes, or abandons them for NULL, and frees it either way.
    cy_result (*close)(cy_video* video, const cy_string* wav, cy_error* error);
};

typedef struct cy_window_def {
    const char* title;
    int width, height; // in points
    bool exact;        // the size is in pixels, and is not to be fitted to the display
    bool hidden;       // only its GL is wanted, so no display is needed and no event comes
    cy_renderer renderer;
} cy_window_def;

typedef struct cy_window_size {
    int width, height; // in pixels
    cy_vec2 points;    // the same in the units of pointer events
    int refresh_rate;  // of its display, in Hz; 0 if it is not known
    bool is_handheld;  // fingers are its main pointer
} cy_window_size;

typedef enum cy_report {
    CY_REPORT_STATE,  // what `--state` would write now
    CY_REPORT_APP,    // a page's `game.status()`
    CY_REPORT_REPLAY, // the run so far; needs the window's `keeps_replay`
} cy_report;

// The app's side of the loop. `frame` is given a steady clock and returns false when the run is over. Then
// `finish` is called once; it destroys the window and the host, and gives the exit status.
typedef struct cy_loop {
    bool (*frame)(void* user, int64_t nanoseconds);
    int (*finish)(void* user);
    // Adds JSON to `text`, between frames. The run goes on.
    cy_result (*report)(void* user, cy_report kind, cy_string* text, cy_error* error);
    void (*store)(void* user); // writes the player's files at once, as there may be no further frame
    void* user;
    // Where no frames come, as in a hidden tab: lets an online match go on. The clock is that of `frame`.
    void (*idle)(void* user, int64_t nanoseconds);
} cy_loop;

// Its GL context, if it has one, is current from when it opens.
struct cy_window {
    cy_backend_def backend;
    bool can_quit;       // false in a browser
    bool keeps_replay;   // the run is recorded even without `--record`
    bool shows_failures; // it shows the log's errors itself, so a failed run ends at once

    // Returns what `finish` does. A browser copies `loop`, returns 0 at once, and makes the calls later.
    int (*run)(cy_window* window, const cy_loop* loop);
    bool (*poll)(cy_window* window, cy_host_event* event); // false when no event is left
    cy_window_size (*size)(cy_window* window);
    // Optional: shows the frame. `picture` is what cy_canvas_picture gives.
    void (*present)(cy_window* window, cy_bitmap picture);
    void (*set_full_screen)(cy_window* window, bool on);

    // The character that a key prints in the user's layout, or 0 if it is not known.
    uint32_t (*key_character)(cy_window* window, int key);

    // Optional: where text is being typed, in points, so that an input method may have the keys. NULL once it
    // is not.
    void (*set_typing)(cy_window* window, const cy_rect* place);

    void (*rumble)(cy_window* window, int64_t pad, float strength, float seconds); // optional
    void (*language)(cy_window* window, char* code, size_t size); // optional: the one that the user prefers

    // Optional: the clipboard. The first is false if it cannot be written. A page has no second, and types
    // what is pasted.
    bool (*copy)(cy_window* window, const char* text);
    void (*paste)(cy_window* window, cy_string* text);
    // Optional: adds a page's address for a room, or with "" for none, and shows it as its own.
    void (*link)(cy_window* window, const char* room, cy_string* text);

    // Has the device play `audio` until the window is closed, or on a desktop until the next call.
    // CY_DEVICE_FAILED if there is none.
    cy_result (*open_sound)(cy_window* window, cy_audio* audio, cy_error* error);
    void (*close)(cy_window* window);
};

struct cy_host {
    // The caller frees `bytes->data` with `allocator`. An asset that is not fetched must be at hand.
    cy_result (*read)(cy_host* host, cy_place place, const char* path, const cy_allocator* allocator,
                      cy_bytes* bytes, cy_error* error);
    cy_result (*create)(cy_host* host, cy_place place, const char* path, cy_output** output, cy_error* error);

    // Moves a damaged stored file to a name that is free, and adds that name to `new_name`.
    cy_result (*set_aside)(cy_host* host, cy_place place, const char* path, cy_string* new_name,
                           cy_error* error);

    // Adds to `full` the path as messages should give it. For CY_PLACE_USER that is an absolute one.
    void (*locate)(cy_host* host, cy_place place, const char* path, cy_string* full);

    // Optional: a number that changes when the file does, or 0 if it is not there.
    uint64_t (*stamp)(cy_host* host, cy_place place, const char* path);

    void (*fetch)(cy_host* host, cy_fetch* fetch);
    // One that is done, in any order, or NULL. With `wait`, a host that can waits while any is under way.
    cy_fetch* (*fetched)(cy_host* host, bool wait);

    int64_t (*now)(cy_host* host); // a steady clock, in nanoseconds
    void (*rest)(cy_host* host);   // optional: sleeps for about a millisecond
    bool has_own_relay;            // it is a page, whose server may be one

    // CY_DEVICE_FAILED says why there is none. There is at most one at a time.
    cy_result (*open_window)(cy_host* host, const cy_window_def* def, cy_window** window, cy_error* error);

    // The software renderer, with the host's threads. Its `open` is NULL in a page's module that lacks it.
    cy_backend_def (*software)(cy_host* host);

    // Optional: cy_png_encode, which a host that takes no screenshots need not link.
    cy_result (*encode_png)(const cy_allocator* allocator, const cy_bitmap* bitmap, cy_bytes* png,
                            cy_error* error);
    // Optional.
    cy_result (*open_video)(cy_host* host, const char* path, int width, int height, int frame_rate,
                            cy_video** video, cy_error* error);
    // Optional: shows a person how far a long job is, from 0 to 1, or below 0 when that is not known.
    void (*show_progress)(cy_host* host, const char* text, float progress);

    // Optional: replaces a file of the user's by `first`, and keeps it open. NULL for a pipe, or a failure.
    cy_live_file* (*open_live)(cy_host* host, const char* path, const cy_string* first);
    // Optional: keeps the game's other windows from writing in a place, or lets them again.
    void (*lock)(cy_host* host, cy_place place, bool locked);

    // Optional, as a pair, where saved worlds are stored in the background. The first gives what `play` does,
    // or 0 if it calls that later, once they can be read. The second is true once for each that then could
    // not be written.
    int (*open_worlds)(cy_host* host, int (*play)(void* user), void* user);
    bool (*late_failure)(cy_host* host, cy_error* error);

    // Optional, as a pair. From `guard` until the host is destroyed, a crash calls `rescue` before it takes
    // its course, and a signal that asks the program to end only shows in `interruption`, as its number.
    void (*guard)(cy_host* host, void (*rescue)(void* user), void* user);
    int (*interruption)(cy_host* host);

    // Stops all fetching. Those that were not given back are the app's again.
    void (*destroy)(cy_host* host);
};

// The host copies what it needs of the text.
typedef struct cy_host_def {
    const char* game;    // names the folders of its assets and stored files
    const char* assets;  // their folder, or NULL for the usual places
    const char* storage; // one folder for settings and saves, or NULL for the platform's usual ones
    const cy_allocator* allocator;
} cy_host_def;

// Each platform defines these two. NULL when there is no memory.
cy_host* cy_host_create(const cy_host_def* def);

// Where `main` is not given UTF-8, replaces the arguments and returns the block that holds them, which the
// caller frees. Otherwise NULL.
void* cy_host_arguments(const cy_allocator* allocator, int* argc, char*** argv);

#endif
