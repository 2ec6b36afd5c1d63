// What is drawn: the game with its menus, the loading screen and the failure screen.
#include "app/state.h"

#define USUAL_BACKGROUND CY_RGB(0x141c2e)
#define FAILURE_BACKGROUND CY_RGB(0x8c1216)
#define USUAL_VIEW cy_vec(640, 360)
#define ROOMY_WINDOW cy_vec(1280, 900) // in points: the view is enlarged to fill this
#define QUIET_LOAD_SECONDS 0.2f        // a bar for a shorter wait would only flash
#define BAR_Z 1000000

enum {
    MOST_LOADING_ROUNDS = 8 // a frame may ask for more images once it has the first
};

static cy_vec2 first_window_size(const cy_app* app) {
    if (cy_options_of(app)->width) {
        return cy_vec((float)cy_options_of(app)->width, (float)cy_options_of(app)->height);
    }
    if (app->def.window.x >= 1 && app->def.window.y >= 1) {
        return app->def.window;
    }
    cy_vec2 view = app->world ? cy_world_game(app->world)->size : USUAL_VIEW;
    view.y += app->def.room_above + app->def.room_below;
    float scale = cy_min(ROOMY_WINDOW.x / view.x, ROOMY_WINDOW.y / view.y);
    scale = app->def.whole_pixels && scale >= 1 ? floorf(scale) : scale;
    return cy_vec(cy_max(floorf(view.x * scale + 0.5f), 1), cy_max(floorf(view.y * scale + 0.5f), 1));
}

cy_window_size cy_view_size(const cy_app* app) {
    if (!cy_options_of(app)->headless) {
        return app->window->size(app->window);
    }
    cy_vec2 size = first_window_size(app);
    return (cy_window_size){(int)size.x, (int)size.y, size};
}

cy_result cy_view_open(cy_app* app, cy_error* error) {
    const cy_app_def* def = &app->def;
    cy_vec2 size = first_window_size(app); // a page gives the canvas its size
    cy_window_def window = {def->title ? def->title : app->game.name, (int)size.x, (int)size.y,
                            .exact = cy_options_of(app)->width > 0, .hidden = cy_options_of(app)->headless};
    cy_result result = app->window ? CY_OK : app->host->open_window(app->host, &window, &app->window, error);
    if (result) {
        return result;
    }
    cy_error cause;
    cy_backend_def backend = {app->window->find_gl ? cy_open_gl : NULL, app->window->find_gl,
                              .offscreen = cy_options_of(app)->headless};
    app->canvas = cy_canvas_create(&(cy_canvas_def){.backend = backend,
                                                    .allocator = def->allocator,
                                                    .log = &app->log,
                                                    .files = cy_app_files(app),
                                                    .filter = def->filter,
                                                    .shaders = def->shaders,
                                                    .shader_count = CY_COUNT(def->shaders),
                                                    .particles = def->particles,
                                                    .particle_count = CY_COUNT(def->particles),
                                                    .owner = app,
                                                    .tiles = def->tiles},
                                   &cause);
    app->loader.canvas = app->canvas;
    return app->canvas ? CY_OK : cy_fail(error, cause.code, "%s", cause.message);
}

static cy_frame_setup describe_frame(const cy_app* app, cy_window_size size) {
    cy_color background = app->def.background ? app->def.background : USUAL_BACKGROUND;
    return (cy_frame_setup){.width = size.width,
                            .height = size.height,
                            .pixel_ratio = size.points.x > 0 ? (float)size.width / size.points.x : 1,
                            .background = background,
                            .bars =
                                app->def.border ? app->def.border : cy_color_mix(background, CY_BLACK, 0.5f)};
}

// Green is most of how bright a colour looks.
static cy_color ink_of(const cy_app* app) {
    return (app->def.background >> 16 & 0xff) > 0xa0 ? CY_BLACK : CY_WHITE;
}

static void draw_bar(const cy_app* app, cy_rect bar) {
    cy_shape_def shape = {
        .rect = bar, .corner = bar.height / 2, .color = cy_color_alpha(ink_of(app), 0.2f), .z = BAR_Z};
    cy_draw_shape(app->canvas, &shape);
    shape.rect.width = cy_max(bar.width * cy_app_loading(app).progress, bar.height);
    shape.color = ink_of(app);
    cy_draw_shape(app->canvas, &shape);
}

// True once images have been on their way for long enough to show it.
static bool note_waiting(cy_app* app, float seconds) {
    app->load_wait = cy_canvas_measure(app->canvas).images_loading ? app->load_wait + seconds : 0;
    return app->load_wait > QUIET_LOAD_SECONDS;
}

static void build_menus(cy_app* app, cy_window_size size, float seconds) {
    cy_ui_frame frame = {app->canvas,
                         size.points,
                         cy_canvas_view_rect(app->canvas),
                         cy_world_game(app->world)->size,
                         seconds,
                         app->settings.reduced_motion};
    cy_touch_draw(app->touch, &frame, !app->paused && !cy_app_is_replaying(app) && !cy_ui_has_focus(app->ui));
    cy_ui_start_frame(app->ui, &frame);
    if (app->def.ui) {
        app->def.ui(app, app->ui);
    }
    cy_app_screens(app, app->ui, &app->screens);
    if (cy_app_has_tools(app) && app->tools->ui) {
        app->tools->ui(app->tools_state, app->ui);
    }
    cy_ui_finish_frame(app->ui);
    app->router.pressed = 0;
}

static void build_frame(cy_app* app, float fraction, float seconds, float render_scale) {
    cy_window_size size = cy_view_size(app);
    cy_frame_setup setup = describe_frame(app, size);
    setup.world = app->world;
    setup.fraction = fraction;
    setup.area = cy_touch_view_area(app->touch, size.points, cy_world_game(app->world)->size,
                                    app->def.room_above, app->def.room_below);
    setup.whole_pixels = app->def.whole_pixels;
    setup.calm = app->settings.reduced_motion;
    setup.render_scale = render_scale;
    cy_canvas_begin(app->canvas, &setup);
    cy_canvas_draw_world(app->canvas);
    if (app->def.draw) {
        app->def.draw(app->canvas, app->world, fraction);
    }
    if (cy_app_has_tools(app) && app->tools->draw) {
        cy_use_space(app->canvas, CY_SPACE_WORLD);
        app->tools->draw(app->tools_state, app->canvas, fraction);
    }
    build_menus(app, size, seconds);
}

void cy_view_draw(cy_app* app, float fraction, float seconds) {
    build_frame(app, fraction, seconds, 0);
    if (note_waiting(app, seconds)) {
        cy_vec2 window = cy_view_size(app).points;
        draw_bar(app, (cy_rect){0, window.y - 4, window.x, 4});
    }
    cy_canvas_end(app->canvas);
}

// The world stands still meanwhile, so nothing happens before the player can see it.
void cy_view_draw_loading(cy_app* app, float seconds) {
    build_frame(app, 1, 0, 0);
    cy_canvas_skip(app->canvas);
    app->ready = cy_canvas_measure(app->canvas).images_loading == 0;
    if (app->ready) {
        return;
    }
    cy_window_size size = cy_view_size(app);
    cy_frame_setup setup = describe_frame(app, size);
    cy_canvas_begin(app->canvas, &setup);
    cy_use_space(app->canvas, CY_SPACE_WINDOW);
    if (note_waiting(app, seconds)) {
        cy_vec2 middle = cy_vec_scale(size.points, 0.5f);
        float width = cy_min(320, size.points.x * 0.7f);
        cy_text_def text = {
            {middle.x, middle.y - 16}, 20, ink_of(app), .align = CY_ALIGN_CENTER, .valign = CY_VALIGN_BOTTOM};
        cy_draw_text(app->canvas, &text, "Loading");
        draw_bar(app, (cy_rect){middle.x - width / 2, middle.y, width, 8});
    }
    cy_canvas_end(app->canvas);
}

void cy_view_draw_failure(cy_app* app) {
    const float margin = 32;
    cy_window_size size = cy_view_size(app);
    cy_frame_setup setup = describe_frame(app, size);
    setup.background = setup.bars = FAILURE_BACKGROUND;
    cy_canvas_begin(app->canvas, &setup);
    cy_use_space(app->canvas, CY_SPACE_WINDOW);
    cy_text_def text = {{margin, margin},
                        18,
                        .wrap = cy_max(size.points.x - 2 * margin, margin),
                        .line_height = 1.5f,
                        .monospace = true};
    cy_draw_text(app->canvas, &text, "%s could not %s.\n\n%s\n%s\n\n%s",
                 app->def.title ? app->def.title : app->game.name, app->started ? "go on" : "start",
                 cy_result_name(app->failure.code), app->failure.message,
                 app->window->can_quit ? "Press Escape to quit." : "");
    cy_canvas_end(app->canvas);
}

cy_result cy_view_capture(cy_app* app, float fraction, cy_bitmap* bitmap, cy_error* error) {
    // The first picture is built at least twice, because menus are laid out from the frame before.
    for (int round = 0;; round++) {
        build_frame(app, fraction, 0, 1);
        bool is_whole = cy_canvas_measure(app->canvas).images_loading == 0 && (app->ready || round > 0);
        if (is_whole || round == MOST_LOADING_ROUNDS) {
            break;
        }
        cy_canvas_skip(app->canvas);
        cy_loader_pump(&app->loader, true);
    }
    app->ready = true;
    cy_canvas_end(app->canvas);
    return cy_canvas_read_pixels(app->canvas, bitmap, error);
}
