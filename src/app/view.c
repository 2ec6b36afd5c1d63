#include "app/view.h"

#include <string.h>

#include "app/flashback.h"
#include "app/input/router.h"

#define USUAL_BACKGROUND CY_RGB(0x141c2e)
#define FAILURE_BACKGROUND CY_RGB(0x8c1216)
#define USUAL_VIEW cy_vec(640, 360)
#define ROOMY_WINDOW cy_vec(1280, 900) // in points: the view is enlarged to fill this
#define QUIET_LOAD_SECONDS 0.2f        // a bar for a shorter wait would only flash
#define BAR_Z 1000000

enum {
    MOST_LOADING_ROUNDS = 8 // a frame may ask for more images once it has the first
};

cy_vec2 cy_view_first_size(const cy_view* view) {
    const cy_app_def* def = cy_app_definition(view->app);
    const cy_plan* plan = cy_app_plan(view->app);
    if (plan->width) {
        return cy_vec((float)plan->width, (float)plan->height);
    }
    if (def->window.x >= 1 && def->window.y >= 1) {
        return def->window;
    }
    const cy_world* world = cy_app_world(view->app);
    cy_vec2 size = world ? cy_world_game(world)->size : USUAL_VIEW;
    size.y += def->room_above + def->room_below;
    float scale = cy_min(ROOMY_WINDOW.x / size.x, ROOMY_WINDOW.y / size.y);
    scale = (def->whole_pixels || def->pixel_art) && scale >= 1 ? floorf(scale) : scale;
    return cy_vec(cy_max(floorf(size.x * scale + 0.5f), 1), cy_max(floorf(size.y * scale + 0.5f), 1));
}

cy_window_size cy_view_size(const cy_view* view) {
    if (!cy_app_plan(view->app)->is_headless) {
        return view->window->size(view->window);
    }
    cy_vec2 size = cy_view_first_size(view);
    return (cy_window_size){(int)size.x, (int)size.y, size};
}

static cy_filter usual_filter(const cy_app_def* def) {
    return def->pixel_art && !def->filter ? CY_FILTER_NEAREST : def->filter;
}

cy_result cy_view_open(cy_view* view, cy_window* window, const cy_log* log, cy_error* error) {
    const cy_app_def* def = cy_app_definition(view->app);
    cy_host* host = cy_app_host(view->app);
    cy_backend_def backend = window ? window->backend : host->software(host);
    cy_error cause;
    view->window = window;
    if (window && window->language && !cy_app_plan(view->app)->is_headless) {
        window->language(window, view->tongue.system, sizeof view->tongue.system);
    }
    view->canvas = cy_canvas_create(&(cy_canvas_def){.backend = backend,
                                                     .allocator = def->allocator,
                                                     .log = log,
                                                     .files = cy_app_files(view->app),
                                                     .filter = usual_filter(def),
                                                     .shaders = def->shaders,
                                                     .shader_count = CY_COUNT(def->shaders),
                                                     .particles = def->particles,
                                                     .particle_count = CY_COUNT(def->particles),
                                                     .owner = view->app,
                                                     .tiles = def->tiles,
                                                     .phrases = &view->tongue.phrases,
                                                     .prompt = cy_app_prompt},
                                    &cause);
    view->loader = (cy_loader){host, def->allocator, log, view->canvas};
    return view->canvas ? CY_OK : cy_fail(error, cause.code, "%s", cause.message);
}

bool cy_view_add_menus(cy_view* view, cy_controls* controls) {
    const cy_app_def* def = cy_app_definition(view->app);
    view->ui = view->ui ? view->ui : cy_ui_create(def->allocator);
    cy_touch_control thumbs[CY_MAX_TOUCH_CONTROLS];
    int count = cy_keymap_thumbs(&cy_app_router(view->app)->keymap, thumbs);
    view->touch = cy_touch_create(def->allocator, thumbs, count, controls);
    view->screens = (cy_screens){.has_sound = def->audio != NULL,
                                 .has_music = def->audio && def->audio->tunes[0].name,
                                 .has_crt = def->crt > 0,
                                 .slot_count = cy_app_plan(view->app)->has_saves ? def->save_slots : 0};
    view->screens.is_watched = !cy_app_plan(view->app)->is_headless;
    memcpy(view->screens.online.name, cy_app_plan(view->app)->online.name, sizeof view->screens.online.name);
    return view->ui && view->touch;
}

bool cy_view_redefine(cy_view* view, cy_controls* controls) {
    const cy_app_def* def = cy_app_definition(view->app);
    view->tongue.loaded = -1;
    cy_canvas_redefine(view->canvas, usual_filter(def), def->tiles);
    return cy_view_add_menus(view, controls);
}

void cy_view_close(cy_view* view) {
    cy_touch_destroy(view->touch);
    cy_ui_destroy(view->ui);
    cy_canvas_destroy(view->canvas);
    cy_phrases_free(&view->tongue.phrases);
    view->ui = NULL;
}

cy_loading cy_view_loading(const cy_view* view) {
    const cy_loader* loader = &view->loader;
    cy_canvas_stats stats = view->canvas ? cy_canvas_measure(view->canvas) : (cy_canvas_stats){0};
    // The canvas knows of an image a moment before the loader does.
    size_t pending =
        (size_t)stats.images_loading > loader->pending ? (size_t)stats.images_loading : loader->pending;
    size_t done = loader->pending ? loader->done : 0;
    return (cy_loading){.images = (size_t)stats.images,
                        .pending = pending,
                        .failed = (size_t)stats.images_failed,
                        .progress = pending ? (float)done / (float)(done + pending) : 1};
}

static cy_frame_setup describe_frame(const cy_view* view, cy_window_size size) {
    const cy_app_def* def = cy_app_definition(view->app);
    cy_color background = def->background ? def->background : USUAL_BACKGROUND;
    return (cy_frame_setup){.width = size.width,
                            .height = size.height,
                            .pixel_ratio = size.points.x > 0 ? (float)size.width / size.points.x : 1,
                            .background = background,
                            .bars = def->border ? def->border : cy_color_mix(background, CY_BLACK, 0.5f)};
}

// Green is most of how bright a colour looks.
static cy_color ink_of(const cy_view* view) {
    return (cy_app_definition(view->app)->background >> 16 & 0xff) > 0xa0 ? CY_BLACK : CY_WHITE;
}

static void draw_bar(const cy_view* view, cy_rect bar) {
    cy_shape_def shape = {
        .rect = bar, .corner = bar.height / 2, .color = cy_color_alpha(ink_of(view), 0.2f), .z = BAR_Z};
    cy_draw_shape(view->canvas, &shape);
    shape.rect.width = cy_max(bar.width * cy_view_loading(view).progress, bar.height);
    shape.color = ink_of(view);
    cy_draw_shape(view->canvas, &shape);
}

// True once images have been on their way for long enough to show it.
static bool note_waiting(cy_view* view, float seconds) {
    view->load_wait = cy_canvas_measure(view->canvas).images_loading ? view->load_wait + seconds : 0;
    return view->load_wait > QUIET_LOAD_SECONDS;
}

static void build_menus(cy_view* view, cy_window_size size, float seconds) {
    cy_app* app = view->app;
    cy_ui_frame frame = {view->canvas,
                         size.points,
                         cy_canvas_view_rect(view->canvas),
                         cy_world_game(cy_app_world(app))->size,
                         seconds,
                         cy_app_settings(app)->reduced_motion,
                         &view->tongue.phrases,
                         cy_touch_is_shown(view->touch)};
    bool is_playing = !cy_app_is_paused(app) && !cy_ui_has_focus(view->ui);
    cy_touch_draw(
        view->touch, &frame,
        (cy_touch_use){is_playing && cy_app_can_pause(app), is_playing && !cy_app_is_replaying(app)});
    cy_ui_start_frame(view->ui, &frame);
    if (cy_app_definition(app)->ui) {
        cy_app_definition(app)->ui(app, view->ui);
    }
    cy_app_screens(app, view->ui, &view->screens);
    if (view->tools->self) {
        view->tools->ui(view->tools->self, view->ui);
    }
    cy_ui_finish_frame(view->ui);
}

// Clear of the tools and the touch controls, and with the room that the game wants above and below it.
static cy_rect area_of_view(cy_view* view, cy_vec2 window, cy_vec2 size) {
    const cy_app_def* def = cy_app_definition(view->app);
    cy_rect room = view->tools->self ? view->tools->room(view->tools->self, window)
                                     : (cy_rect){0, 0, window.x, window.y};
    float whole = def->room_above + size.y + def->room_below;
    room = cy_touch_place(view->touch, room, cy_vec(size.x, whole), !cy_app_online(view->app));
    if (whole > size.y) {
        float scale = cy_min(room.width / size.x, room.height / whole);
        room.y += (room.height - whole * scale) / 2 + def->room_above * scale;
        room.height = size.y * scale;
    }
    return room;
}

static void build_game(cy_view* view, float fraction, float render_scale) {
    const cy_app_def* def = cy_app_definition(view->app);
    const cy_world* world = cy_app_drawn_world(view->app, &fraction);
    cy_window_size size = cy_view_size(view);
    cy_frame_setup setup = describe_frame(view, size);
    cy_error error;
    if (cy_app_follow_language(view->app, &error)) {
        cy_app_notify(view->app, CY_LOG_ERROR, "%s", error.message);
    }
    setup.world = world;
    setup.fraction = fraction;
    setup.area = area_of_view(view, size.points, cy_world_game(world)->size);
    setup.whole_pixels = def->whole_pixels || def->pixel_art;
    setup.pixel_art = def->pixel_art;
    setup.viewports = def->viewports;
    setup.calm = cy_app_settings(view->app)->reduced_motion;
    setup.render_scale = render_scale;
    cy_canvas_begin(view->canvas, &setup);
    cy_canvas_draw_world(view->canvas);
    if (def->draw) {
        def->draw(view->canvas, world, fraction);
    }
    cy_end_viewport(view->canvas);
}

static void build_frame(cy_view* view, float fraction, float seconds, float render_scale) {
    build_game(view, fraction, render_scale);
    if (view->tools->self) {
        cy_use_space(view->canvas, CY_SPACE_WORLD);
        view->tools->draw(view->tools->self, view->canvas, fraction);
    }
    build_menus(view, cy_view_size(view), seconds);
}

void cy_view_draw(cy_view* view, float fraction, float seconds) {
    build_frame(view, fraction, seconds, 0);
    if (note_waiting(view, seconds)) {
        cy_vec2 window = cy_view_size(view).points;
        draw_bar(view, (cy_rect){0, window.y - 4, window.x, 4});
    }
    cy_canvas_end(view->canvas);
}

// The world stands still meanwhile, so nothing happens before the player can see it.
void cy_view_draw_loading(cy_view* view, float seconds) {
    build_frame(view, 1, 0, 0);
    cy_canvas_skip(view->canvas);
    view->is_ready = cy_canvas_measure(view->canvas).images_loading == 0;
    if (view->is_ready) {
        return;
    }
    cy_window_size size = cy_view_size(view);
    cy_frame_setup setup = describe_frame(view, size);
    cy_canvas_begin(view->canvas, &setup);
    cy_use_space(view->canvas, CY_SPACE_WINDOW);
    if (note_waiting(view, seconds)) {
        cy_vec2 middle = cy_vec_scale(size.points, 0.5f);
        float width = cy_min(320, size.points.x * 0.7f);
        cy_text_def text = {{middle.x, middle.y - 16},
                            20,
                            ink_of(view),
                            .align = CY_ALIGN_CENTER,
                            .valign = CY_VALIGN_BOTTOM};
        cy_draw_text(view->canvas, &text, "Loading");
        draw_bar(view, (cy_rect){middle.x - width / 2, middle.y, width, 8});
    }
    cy_canvas_end(view->canvas);
}

void cy_view_draw_failure(cy_view* view, const cy_error* failure, bool has_started) {
    const float margin = 32;
    cy_window_size size = cy_view_size(view);
    cy_frame_setup setup = describe_frame(view, size);
    setup.background = setup.bars = FAILURE_BACKGROUND;
    cy_canvas_begin(view->canvas, &setup);
    cy_use_space(view->canvas, CY_SPACE_WINDOW);
    cy_text_def text = {{margin, margin},
                        18,
                        .wrap = cy_max(size.points.x - 2 * margin, margin),
                        .line_height = 1.5f,
                        .monospace = true};
    cy_draw_text(view->canvas, &text, "%s could not %s.\n\n%s\n%s\n\n%s", cy_app_definition(view->app)->title,
                 has_started ? "go on" : "start", cy_result_name(failure->code), failure->message,
                 view->window->can_quit ? CY_PHRASE("Press Escape to quit.") : "");
    cy_canvas_end(view->canvas);
}

cy_result cy_view_capture(cy_view* view, float fraction, cy_bitmap* bitmap, cy_error* error) {
    // The first picture is built at least twice, because menus are laid out from the frame before.
    for (int round = 0;; round++) {
        build_frame(view, fraction, 0, 1);
        bool is_whole = cy_canvas_measure(view->canvas).images_loading == 0 && (view->is_ready || round > 0);
        if (is_whole || round == MOST_LOADING_ROUNDS) {
            break;
        }
        cy_canvas_skip(view->canvas);
        cy_loader_pump(&view->loader, true);
    }
    view->is_ready = true;
    cy_canvas_end(view->canvas);
    return cy_canvas_read_pixels(view->canvas, bitmap, error);
}

cy_result cy_view_thumbnail(cy_view* view, int width, int height, cy_bitmap* thumbnail) {
    const cy_allocator* allocator = cy_app_definition(view->app)->allocator;
    build_game(view, 1, 1);
    cy_canvas_end(view->canvas);
    cy_window_size size = cy_view_size(view);
    cy_rect rect = cy_canvas_view_rect(view->canvas);
    float ratio = describe_frame(view, size).pixel_ratio;
    cy_bitmap whole = {0};
    cy_result result = cy_canvas_read_pixels(view->canvas, &whole, NULL);
    if (!result) {
        rect = (cy_rect){rect.x * ratio, rect.y * ratio, rect.width * ratio, rect.height * ratio};
        result = cy_bitmap_shrink(allocator, &whole, rect, width, height, thumbnail);
    }
    cy_free(allocator, whole.pixels);
    return result;
}
