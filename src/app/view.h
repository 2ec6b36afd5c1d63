// What is drawn: the game with its menus, the loading screen and the failure screen.
#ifndef COYOTE_APP_VIEW_H
#define COYOTE_APP_VIEW_H

#include "app/control.h"
#include "app/language.h"
#include "app/loader.h"
#include "app/screens/screens.h"

// Set the first two, and leave the rest zero.
typedef struct cy_view {
    cy_app* app;
    const cy_tools* tools;
    cy_window* window;
    cy_canvas* canvas;
    cy_ui* ui;
    cy_touch* touch;
    cy_screens screens;
    cy_loader loader;
    cy_tongue tongue;
    bool is_ready;       // the first frame's images are in
    bool is_full_screen; // as the window was last told, or said
    float load_wait;     // seconds for which images have been on their way
} cy_view;

// Images and recordings together, for the loading screen. Games have cy_canvas_measure.
typedef struct cy_loading {
    size_t images;  // held now; one path is one image, however many frames and actors use it
    size_t pending; // files on their way; 0 means ready
    size_t failed;  // held images that could not be loaded
    float progress; // from 0 to 1, of what was asked for since nothing was pending
} cy_loading;

// The size that a new window should have, in points. It needs no world.
cy_vec2 cy_view_first_size(const cy_view* view);

// Makes the canvas, which is all that the failure screen needs. With no window, it draws in software.
cy_result cy_view_open(cy_view* view, cy_window* window, const cy_log* log, cy_error* error);

// The second is for another definition, once `touch` has been destroyed. False when there is no memory.
bool cy_view_add_menus(cy_view* view, cy_controls* controls);
bool cy_view_redefine(cy_view* view, cy_controls* controls);

// Call it while the window is still open, and cy_loader_free once the host is gone.
void cy_view_close(cy_view* view);

cy_window_size cy_view_size(const cy_view* view);
cy_loading cy_view_loading(const cy_view* view);

void cy_view_draw(cy_view* view, float fraction, float seconds);
void cy_view_draw_loading(cy_view* view, float seconds);
void cy_view_draw_failure(cy_view* view, const cy_error* failure, bool has_started);
cy_result cy_view_capture(cy_view* view, float fraction, cy_bitmap* bitmap, cy_error* error);

// Draws the game without menus or tools, and gives its view, shrunk to fit that size. The caller frees the
// pixels.
cy_result cy_view_thumbnail(cy_view* view, int width, int height, cy_bitmap* thumbnail);

#endif
