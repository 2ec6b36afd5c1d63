// The totals along the top, the boss's health, and the title's logo. Lengths are the view's units.
#include "art.h"
#include "lettering.h"
#include "view.h"

#define STRIP_HEIGHT 130.0f
#define STRIP_ALPHA 0.55f
#define LABEL_SIZE 18.0f
#define LABEL_Y 28.0f
#define VALUE_SIZE 34.0f
#define VALUE_Y 62.0f
#define ICON_SIZE 40.0f
#define PIP_SIZE 34.0f
#define PIP_SPACING 44.0f
#define HURRY_SECONDS 30 // the clock turns red

#define LOGO_Y 280.0f
#define LOGO_BOB 11.0f
#define LOGO_BOB_SECONDS 3.2
#define LOGO_CUB_OFFSET cy_vec(-490, -20)
#define LOGO_WORDS_OFFSET cy_vec(95, 0)

// The colours go round once in three seconds.
static const cy_shader rainbow = {
    .name = "logo",
    .source = "vec4 shade(vec2 uv) {\n"
              "    float turn = uv.x * 0.9 + uv.y * 0.15 - time / 3.0;\n"
              "    vec3 hue = 0.66 + 0.42 * cos(6.2832 * (turn - vec3(0.0, 0.33, 0.67)));\n"
              "    return image(uv) * vec4(min(hue, 1.0), 1.0);\n"
              "}\n",
};

static void draw_logo(cy_canvas* canvas, const Picture* things) {
    float sway = cy_sin((float)fmod(cy_canvas_time(canvas) / LOGO_BOB_SECONDS, 1) * CY_TAU);
    cy_vec2 middle = cy_vec(VIEW_WIDTH / 2, LOGO_Y + LOGO_BOB * sway);
    cy_vec2 words = cy_vec_add(middle, LOGO_WORDS_OFFSET);
    cy_material colours = {.shader = &rainbow};
    cy_sprite_def layers[] = {
        picture_sprite(&things[ART_LOGO_BACK], words, AT_MIDDLE, 1, 0),
        picture_sprite(&things[ART_LOGO_FACE], words, AT_MIDDLE, 1, 0),
        picture_sprite(&things[ART_LOGO_CUB], cy_vec_add(middle, LOGO_CUB_OFFSET), AT_MIDDLE, 1, 0),
    };
    layers[1].material = &colours;
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++) {
        cy_draw_sprite(canvas, &layers[i]);
    }
}

// Draws a label and any icon, and gives the style for the value beneath.
static cy_text_def begin_total(cy_canvas* canvas, float x, const char* label, const Picture* icon) {
    cy_text_def style = lettering(cy_vec(x, LABEL_Y), LABEL_SIZE, GOLD);
    style.align = CY_ALIGN_LEFT;
    cy_draw_text(canvas, &style, "%s", label);
    if (icon) {
        draw_icon(canvas, icon, cy_vec(x + ICON_SIZE * 0.4f, VALUE_Y), ICON_SIZE);
        x += ICON_SIZE;
    }
    style = lettering(cy_vec(x, VALUE_Y), VALUE_SIZE, CY_WHITE);
    style.align = CY_ALIGN_LEFT;
    return style;
}

static void draw_totals(cy_canvas* canvas, const Session* session, const Picture* things) {
    cy_text_def value = begin_total(canvas, 32, "SCORE", NULL);
    cy_draw_text(canvas, &value, "%06d", session->score);

    value = begin_total(canvas, 212, "COINS", &things[ART_HUD_COIN]);
    cy_draw_text(canvas, &value, "%02d", session->coins);

    value = begin_total(canvas, 342, "AREA", NULL);
    cy_draw_text(canvas, &value, "%s", area_name(session->area));

    int seconds = seconds_left(session);
    value = begin_total(canvas, 448, "TIME", &things[ART_HUD_CLOCK]);
    value.color = seconds <= HURRY_SECONDS ? RED : CY_WHITE;
    cy_draw_text(canvas, &value, "%d", seconds);

    value = begin_total(canvas, 600, "LIVES", &things[ART_HUD_LIFE]);
    cy_draw_text(canvas, &value, "%d", session->lives);
}

static void draw_boss_health(cy_canvas* canvas, const Boss* boss, const Picture* things) {
    cy_text_def label = lettering(cy_vec(VIEW_WIDTH / 2, LABEL_Y), LABEL_SIZE, GOLD);
    cy_draw_text(canvas, &label, "SPIDER QUEEN");
    for (int pip = 0; pip < BOSS_HEALTH; pip++) {
        float x = VIEW_WIDTH / 2 + ((float)pip - (BOSS_HEALTH - 1) / 2.0f) * PIP_SPACING;
        draw_icon(canvas, &things[pip < boss->health ? ART_HUD_PIP : ART_HUD_PIP_LOST], cy_vec(x, VALUE_Y),
                  PIP_SIZE);
    }
}

static void draw_status(cy_canvas* canvas, const cy_world* world, const Picture* things) {
    cy_shape_def strip = {
        .rect = {0, 0, VIEW_WIDTH, STRIP_HEIGHT},
        .color = cy_color_alpha(INK, STRIP_ALPHA),
        .bottom = cy_color_alpha(INK, 0),
        .sharp = true,
    };
    cy_draw_shape(canvas, &strip);
    draw_totals(canvas, cy_singleton(world, Session), things);
    const Boss* boss = cy_get(world, cy_singleton(world, Area)->boss, Boss);
    if (boss && boss->awake) {
        draw_boss_health(canvas, boss, things);
    }
}

void draw_hud(cy_canvas* canvas, const cy_world* world) {
    cy_space before = cy_use_space(canvas, CY_SPACE_VIEW);
    if (cy_singleton(world, Session)->stage == STAGE_TITLE) {
        draw_logo(canvas, art_of(world)->things);
    } else {
        draw_status(canvas, world, art_of(world)->things);
    }
    cy_use_space(canvas, before);
}
