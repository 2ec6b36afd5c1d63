// What the field itself tells the player: a new wave, an enemy about to get through, and the verdict.
#include <stdio.h>

#include "view.h"

#define WAVE_SECONDS 1.0f
#define BANNER_Y 150.0f
#define BANNER_HEIGHT 58.0f
#define OPENING_SECONDS 0.2f
#define WARNING_DEPTH 170.0f // above the bottom edge, where an enemy starts to light it up

// `open` goes from 0 to 1.
static void draw_banner(cy_canvas* canvas, const char* words, cy_color color, float open) {
    float opacity = cy_ease(CY_EASE_OUT, open);
    float spread = cy_canvas_reduced_motion(canvas) ? 1 : opacity;
    cy_draw_glow(canvas, &(cy_glow_def){.position = {MIDDLE_X, BANNER_Y},
                                        .size = {1.5f * FIELD_WIDTH, 2.4f * BANNER_HEIGHT},
                                        .color = cy_color_alpha(color, 0.45f * opacity),
                                        .z = Z_BANNER});
    for (int side = -1; side <= 1; side += 2) {
        cy_draw_shape(canvas,
                      &(cy_shape_def){.shape = CY_CIRCLE,
                                      .position = {MIDDLE_X, BANNER_Y + (float)side * BANNER_HEIGHT / 2},
                                      .size = {0.94f * FIELD_WIDTH * spread, 1.5f},
                                      .color = cy_color_alpha(color, opacity),
                                      .z = Z_BANNER});
    }
    cy_draw_text(canvas,
                 &(cy_text_def){.position = {MIDDLE_X, BANNER_Y},
                                .size = 25,
                                .color = cy_color_alpha(TEXT_COLOR, opacity),
                                .align = CY_ALIGN_CENTER,
                                .valign = CY_VALIGN_MIDDLE,
                                .tracking = 0.4f - 0.28f * spread,
                                .weight = 1.2f,
                                .z = Z_BANNER},
                 "%s", words);
}

static void announce(cy_canvas* canvas, const Raid* raid) {
    if (raid->status != RAID_PLAYING) {
        bool won = raid->status == RAID_WON;
        draw_banner(canvas, won ? "MISSION COMPLETE" : "MISSION FAILED", won ? ACCENT_COLOR : DANGER_COLOR,
                    1);
        return;
    }
    float left = raid->wave == 1 ? WAVE_SECONDS - seconds_of(raid->elapsed) : seconds_of(raid->gap);
    if (left > 0) {
        char words[16];
        snprintf(words, sizeof words, "WAVE %d", raid->wave);
        draw_banner(canvas, raid->wave == RAID_WAVES ? "FINAL WAVE" : words, ACCENT_COLOR,
                    cy_min(left, WAVE_SECONDS - left) / OPENING_SECONDS);
    }
}

static void warn_of_breaches(cy_canvas* canvas, const cy_world* world) {
    for (cy_cursor each = cy_all(world, Unit); cy_next(&each);) {
        cy_vec2 position = cy_get(world, each.actor, cy_transform)->position;
        float nearness = 1 - (FIELD_HEIGHT - position.y) / WARNING_DEPTH;
        if (unit_stats[((const Unit*)each.data)->kind].score > 0 && nearness > 0) {
            cy_draw_glow(canvas, &(cy_glow_def){.position = {position.x, FIELD_HEIGHT},
                                                .size = {220, 70},
                                                .color = cy_color_alpha(DANGER_COLOR, nearness),
                                                .z = Z_GLOW});
        }
    }
}

void draw_alerts(cy_canvas* canvas, const cy_world* world) {
    warn_of_breaches(canvas, world);
    announce(canvas, cy_singleton(world, Raid));
}
