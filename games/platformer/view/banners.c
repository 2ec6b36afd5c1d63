// What the game announces across the middle of the view, and the screen for an image that is bad.
#include <stdio.h>
#include <string.h>

#include "art.h"
#include "lettering.h"
#include "view.h"

#define BAND_Y (VIEW_HEIGHT / 2)
#define BAND_HEIGHT 190.0f
#define BAND_ALPHA 0.72f
#define RULE_HEIGHT 5.0f
#define HEADING_SIZE 76.0f
#define SUBLINE_SIZE 30.0f

#define FAILURE_RED CY_RGB(0x8f1626)

static void fill(cy_canvas* canvas, cy_rect rect, cy_color color) {
    cy_draw_shape(canvas, &(cy_shape_def){.rect = rect, .color = color, .sharp = true});
}

void draw_banner(cy_canvas* canvas, const char* heading, const char* subline) {
    cy_space before = cy_use_space(canvas, CY_SPACE_VIEW);
    float top = BAND_Y - BAND_HEIGHT / 2;
    fill(canvas, (cy_rect){0, top, VIEW_WIDTH, BAND_HEIGHT}, cy_color_alpha(INK, BAND_ALPHA));
    fill(canvas, (cy_rect){0, top - RULE_HEIGHT, VIEW_WIDTH, RULE_HEIGHT}, GOLD);
    fill(canvas, (cy_rect){0, top + BAND_HEIGHT, VIEW_WIDTH, RULE_HEIGHT}, GOLD);

    float heading_y = subline ? BAND_Y - SUBLINE_SIZE * 0.85f : BAND_Y;
    cy_text_def style = lettering(cy_vec(VIEW_WIDTH / 2, heading_y), HEADING_SIZE, CY_WHITE);
    cy_draw_text(canvas, &style, "%s", heading);
    if (subline) {
        style = lettering(cy_vec(VIEW_WIDTH / 2, BAND_Y + HEADING_SIZE * 0.62f), SUBLINE_SIZE, GOLD);
        cy_draw_text(canvas, &style, "%s", subline);
    }
    cy_use_space(canvas, before);
}

// A level of one's own goes by its file's name.
static void name_place(const cy_world* world, char* name, size_t size) {
    static const char* const places[THEME_COUNT] = {"Sunny Prairie", "Ember Cave", "The Spider's Keep"};
    const char* file = cy_param(cy_world_catalog(world), "level");
    if (!file) {
        snprintf(name, size, "%s  ·  %s", area_name(cy_singleton(world, Session)->area),
                 places[current_level(world)->theme]);
        return;
    }
    while (strpbrk(file, "/\\")) {
        file = strpbrk(file, "/\\") + 1;
    }
    snprintf(name, size, "%s", file);
}

void draw_stage_banner(cy_canvas* canvas, const cy_world* world, const char* jump_key) {
    const Session* session = cy_singleton(world, Session);
    char subline[128];
    switch (session->stage) {
    case STAGE_READY:
        name_place(world, subline, sizeof subline);
        draw_banner(canvas, "GET READY", subline);
        break;
    case STAGE_CLEAR:
        snprintf(subline, sizeof subline, "Time bonus %d", session->bonus);
        draw_banner(canvas, "AREA CLEAR!", subline);
        break;
    case STAGE_WON:
        snprintf(subline, sizeof subline, "Bonus %d  ·  Final score %d", session->bonus, session->score);
        draw_banner(canvas, "YOU WIN!", subline);
        break;
    case STAGE_GAME_OVER:
        snprintf(subline, sizeof subline, "Score %d  ·  Press %s", session->score, jump_key);
        draw_banner(canvas, "GAME OVER", subline);
        break;
    default:
        break;
    }
}

bool draw_failure(cy_canvas* canvas, const cy_world* world) {
    const Art* art = art_of(world);
    cy_error error = {0};
    for (int i = 0; i < art->sheet_count; i++) {
        cy_hold_sheet(canvas, art->sheets[i], error.code ? NULL : &error);
    }
    if (!error.code) {
        return false;
    }
    cy_space before = cy_use_space(canvas, CY_SPACE_VIEW);
    fill(canvas, (cy_rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, FAILURE_RED);
    cy_text_def style = {
        .position = {TILE, TILE}, .size = SUBLINE_SIZE, .wrap = VIEW_WIDTH - 2 * TILE, .monospace = true};
    cy_draw_text(canvas, &style, "Coyote Run could not start.\n\n%s", error.message);
    cy_use_space(canvas, before);
    return true;
}
