// The buttons along the top, and the line along the bottom that tells what the engine is doing.
#include "view.h"

#define STATUS_Y 346.0f

static const cy_theme theme = {.text = BARK, .accent = LEAF, .panel = CREAM, .text_size = 11, .corner = 7};

void show_buttons(cy_app* app, cy_ui* ui) {
    static const char* const labels[] = {[CONTROL_PLAY] = "Play",
                                         [CONTROL_PAUSE] = "Pause",
                                         [CONTROL_RESUME] = "Resume",
                                         [CONTROL_STOP] = "Stop",
                                         [CONTROL_HOP] = "Hop"};
    cy_world* world = cy_app_world(app);
    cy_ui_theme(ui, &(cy_theme){.text = BARK, .accent = LEAF, .panel = CREAM});
    if (cy_app_is_paused(app)) {
        return;
    }
    cy_ui_begin(ui, &(cy_panel_def){.name = "buttons",
                                    .anchor = {0, -1},
                                    .offset = {0, 7},
                                    .width = 400,
                                    .in_view = true,
                                    .passive = true,
                                    .bare = true,
                                    .theme = &theme});
    cy_ui_row(ui, CONTROL_HOP + 2);
    for (int control = CONTROL_PLAY; control <= CONTROL_HOP; control++) {
        cy_ui_style(ui, &(cy_widget_style){.compact = true});
        if (cy_ui_button(ui, labels[control])) {
            cy_post(world, Press, (Control)control);
        }
    }
    cy_ui_style(ui, &(cy_widget_style){.compact = true, .primary = true});
    if (cy_ui_button(ui, is_night(world) ? "← Meadow" : "Pond →")) {
        cy_post(world, cy_scene_command, cy_id_of(other_scene(world)));
    }
    cy_ui_end(ui);
}

static cy_text_def status_text(float x, cy_align align) {
    return (cy_text_def){
        .position = {x, STATUS_Y}, .size = 10, .color = BARK, .align = align, .valign = CY_VALIGN_MIDDLE};
}

static void draw_blooms(cy_canvas* canvas, const cy_world* world) {
    int blooms = count_blooms(world);
    for (int i = 0; i < FLOWER_COUNT; i++) {
        cy_vec2 position = {VIEW_WIDTH / 2.0f + 11 * ((float)i - (FLOWER_COUNT - 1) / 2.0f), STATUS_Y};
        cy_color color = i < blooms ? CY_RGB(0xff7f78) : CY_RGB(0xe6d9bf);
        cy_draw_shape(canvas, &(cy_shape_def){CY_CIRCLE, position, {8, 8}, .color = color});
        if (i < blooms) {
            cy_draw_shape(canvas, &(cy_shape_def){CY_CIRCLE, position, {3, 3}, .color = CY_RGB(0xfff1b8)});
        }
    }
}

static void draw_status(cy_canvas* canvas, const cy_world* world) {
    static const char* const states[] = {[CY_CLIP_PLAYING] = "playing",
                                         [CY_CLIP_PAUSED] = "paused",
                                         [CY_CLIP_STOPPED] = "stopped",
                                         [CY_CLIP_FINISHED] = "finished"};
    const cy_rect bar = {130, STATUS_Y - 9, VIEW_WIDTH - 260, 18};
    cy_draw_shape(canvas, &(cy_shape_def){.rect = bar, .corner = 9, .color = cy_color_alpha(CREAM, 0.92f)});
    draw_blooms(canvas, world);
    const cy_animation* animation = cy_get(world, cy_first(world, Hero), cy_animation);
    cy_text_def left = status_text(bar.x + 10, CY_ALIGN_LEFT);
    cy_draw_text(canvas, &left, "%s · %s · frame %d", sprig_clip(animation), states[animation->state],
                 animation->position);
    cy_text_def right = status_text(bar.x + bar.width - 10, CY_ALIGN_RIGHT);
    cy_draw_text(canvas, &right, "%d images in memory", cy_canvas_measure(canvas).images);
}

// NULL while the player needs none.
static const char* hint(const cy_world* world) {
    int blooms = count_blooms(world);
    if (blooms == FLOWER_COUNT) {
        return "The whole garden is awake!";
    }
    if (blooms == 0) {
        return "[key=move] walks. [key=hop] beside a bud wakes it.";
    }
    for (cy_cursor each = cy_all(world, Flower); cy_next(&each);) {
        if (!cy_singleton(world, Progress)->open[((const Flower*)each.data)->number]) {
            return NULL;
        }
    }
    return is_night(world) ? "More buds are asleep in the meadow."
                           : "Follow the path: some buds wake only at night.";
}

static void draw_progress(cy_canvas* canvas, float progress) {
    cy_rect bar = {VIEW_WIDTH / 2.0f - 60, VIEW_HEIGHT / 2.0f - 3, 120, 6};
    cy_draw_wipe(canvas, &(cy_wipe_def){.kind = CY_WIPE_FADE, .amount = 1, .color = DUSK});
    cy_draw_shape(canvas, &(cy_shape_def){.rect = bar, .corner = 3, .color = cy_color_alpha(CREAM, 0.2f)});
    bar.width = cy_lerp(bar.height, bar.width, progress);
    cy_draw_shape(canvas, &(cy_shape_def){.rect = bar, .corner = 3, .color = CREAM});
}

void draw_hud(cy_canvas* canvas, const cy_world* world) {
    cy_use_space(canvas, CY_SPACE_VIEW);
    draw_status(canvas, world);
    cy_canvas_stats stats = cy_canvas_measure(canvas);
    const char* text = hint(world);
    if (stats.images_loading) {
        draw_progress(canvas, stats.progress);
    } else if (text) {
        cy_text_def def = {.position = {VIEW_WIDTH / 2.0f, STATUS_Y - 20},
                           .size = 11,
                           .color = is_night(world) ? CREAM : CY_RGB(0x24502f),
                           .align = CY_ALIGN_CENTER,
                           .valign = CY_VALIGN_MIDDLE,
                           .weight = 0.6f,
                           .rich = true};
        cy_draw_text(canvas, &def, "%s", text);
    }
}
