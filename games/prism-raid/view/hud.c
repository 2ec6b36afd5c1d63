// The band above the field, and the field's frame.
#include "view.h"

// Heights are from the top of the field.
#define FIGURES_Y (-41.0f)
#define STATUS_Y (-18.0f)
#define CLOCK_Y (-5.0f)
#define INSET 8.0f
#define FRAME_COLOR 0x89c7ff30u
#define HURRY_SECONDS 15.0f

static cy_text_def line_at(float y, cy_align align, float size, cy_color color) {
    float x = align == CY_ALIGN_LEFT ? INSET : align == CY_ALIGN_RIGHT ? FIELD_WIDTH - INSET : MIDDLE_X;
    return (cy_text_def){.position = {x, y},
                         .size = size,
                         .color = color,
                         .align = align,
                         .valign = CY_VALIGN_MIDDLE,
                         .tracking = 0.05f,
                         .weight = 0.9f};
}

static void draw_health(cy_canvas* canvas, int hp) {
    cy_color color = hp > 2 ? ACCENT_COLOR : hp == 2 ? GOLD_COLOR : DANGER_COLOR;
    cy_text_def text = line_at(FIGURES_Y, CY_ALIGN_LEFT, 14, hp > 2 ? TEXT_COLOR : color);
    cy_draw_text(canvas, &text, "HP %d / %d", hp, PLAYER_HP);
    for (int i = 0; i < PLAYER_HP; i++) {
        draw_prism(canvas, &(prism){.position = {INSET + 6 + 14 * (float)i, STATUS_Y - 1},
                                    .size = {11, 12},
                                    .color = i < hp ? color : QUIET_COLOR,
                                    .opacity = i < hp ? 1 : 0.16f});
    }
}

static void draw_status(cy_canvas* canvas, const Raid* raid) {
    const cy_app* app = cy_app_of(canvas);
    const char* status = cy_app_is_paused(app)       ? "PAUSED"
                         : raid->status == RAID_WON  ? "MISSION COMPLETE"
                         : raid->status == RAID_LOST ? "MISSION FAILED"
                         : cy_app_is_autopilot(app)  ? "AUTOPILOT"
                                                     : NULL;
    cy_text_def text =
        line_at(STATUS_Y, CY_ALIGN_CENTER, 11, raid->status == RAID_LOST ? DANGER_COLOR : ACCENT_COLOR);
    text.tracking = 0.2f;
    if (status) {
        cy_draw_text(canvas, &text, "%s", status);
    } else {
        cy_draw_text(canvas, &text, "WAVE %d INBOUND", raid->wave);
    }
}

static void draw_clock(cy_canvas* canvas, const Raid* raid) {
    float left = seconds_of(RAID_STEPS - raid->elapsed);
    cy_color color = left > HURRY_SECONDS ? ACCENT_COLOR : DANGER_COLOR;
    cy_text_def text = line_at(STATUS_Y, CY_ALIGN_RIGHT, 11, left > HURRY_SECONDS ? QUIET_COLOR : color);
    cy_draw_text(canvas, &text, "TIME %d", (int)ceilf(left));
    cy_draw_shape(canvas, &(cy_shape_def){.rect = {0, CLOCK_Y, FIELD_WIDTH, 2}, .color = FRAME_COLOR});
    cy_draw_shape(canvas,
                  &(cy_shape_def){.rect = {0, CLOCK_Y, FIELD_WIDTH * left / seconds_of(RAID_STEPS), 2},
                                  .color = color});
}

static void draw_mission(cy_canvas* canvas, const Raid* raid) {
    draw_health(canvas, raid->hp);
    cy_text_def score = line_at(FIGURES_Y, CY_ALIGN_CENTER, 20, TEXT_COLOR);
    cy_draw_text(canvas, &score, "SCORE %d", raid->score);
    cy_text_def wave = line_at(FIGURES_Y, CY_ALIGN_RIGHT, 14, TEXT_COLOR);
    cy_draw_text(canvas, &wave, "WAVE %d / %d", raid->wave, RAID_WAVES);
    draw_status(canvas, raid);
    draw_clock(canvas, raid);
}

void draw_hud(cy_canvas* canvas, const cy_world* world) {
    cy_space space = cy_use_space(canvas, CY_SPACE_VIEW);
    cy_draw_shape(canvas, &(cy_shape_def){.rect = {-1, -1, FIELD_WIDTH + 2, FIELD_HEIGHT + 2},
                                          .color = FRAME_COLOR,
                                          .stroke = 1});
    int best = cy_singleton(world, Record)->best_score;
    if (!is_in_menu(world)) {
        draw_mission(canvas, cy_singleton(world, Raid));
    } else {
        cy_text_def text = line_at(-HUD_HEIGHT / 2, CY_ALIGN_CENTER, 14, best ? GOLD_COLOR : QUIET_COLOR);
        cy_draw_text(canvas, &text, "★ BEST SCORE %d ★", best);
    }
    cy_use_space(canvas, space);
}
