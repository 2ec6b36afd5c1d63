// The score and the words over the arena. They tell of the present, also during a flashback.
#include "view/view.h"

static cy_text_def banner(float y, float size, cy_color color) {
    return (cy_text_def){{WIDTH / 2, y},
                         size,
                         color,
                         CY_ALIGN_CENTER,
                         CY_VALIGN_MIDDLE,
                         .weight = size > 20 ? 2 : 1,
                         .outline = size / 10,
                         .outline_color = INK,
                         .rich = true};
}

static void draw_score(cy_canvas* canvas, const cy_world* world, const Match* match, int seat) {
    const Brawler* brawler = cy_get(world, brawler_in(world, seat), Brawler);
    Pen pen = {canvas, {116 + 120 * (float)seat, 21}, {1, 1}};
    fill(&pen, (cy_rect){24, 0, 112, 30}, 15, 0x2b1d33b0);
    for (int i = 0; i < WINS_NEEDED; i++) {
        bool is_new = match->phase == PHASE_SCORE && seat == match->winner && i + 1 == match->wins[seat];
        float side = is_new ? 8 * cy_ease(CY_EASE_BACK, (float)match->clock / 20) + 1 : 8;
        fill(&pen, (cy_rect){6 + 11 * (float)i, 6.5f, side, side}, 1.5f,
             i < match->wins[seat] ? GOLD : 0xffffff30);
    }
    cy_text_def text = {pen_place(&pen, cy_vec(2, -12)), 11, brawler ? CREAM : 0xffffff70, .weight = 1};
    cy_draw_text(canvas, &text, cy_seat_filled(world, seat) ? "P%d" : "Bot", seat + 1);
    if (brawler) {
        text.position.x += 68;
        text.align = CY_ALIGN_RIGHT;
        text.color = cy_color_mix(CREAM, CY_RGB(0xff5548), cy_min((float)brawler->bruises / 100, 1));
        cy_draw_text(canvas, &text, "%d%%", brawler->bruises);
    }
    draw_face(&(Pen){canvas, pen_place(&pen, cy_vec(-15, 2)), {0.8f, 0.8f}}, seat, !brawler);
}

static void draw_title(cy_canvas* canvas, const Match* match) {
    cy_text_def text = banner(58, 58, GOLD);
    text.rotation = -0.03f;
    text.shadow = cy_vec(0, 5);
    cy_draw_text(canvas, &text, "CRATE BRAWL");
    text = banner(108, 17, CREAM);
    cy_draw_text(canvas, &text, "[key=jump] to start      ◀ %d fighters ▶", match->fighters);
    text = banner(344, 12, CREAM);
    cy_draw_text(canvas, &text,
                 cy_app_device(cy_app_of(canvas), 0) == CY_DEVICE_TOUCH
                     ? "Jump again in the air to go higher. Grab also throws and punches."
                     : "[key=move] run    [key=jump] jump, twice    [key=grab] grab, throw, punch    Friends "
                       "press jump to join");
}

static void draw_verdict(cy_canvas* canvas, const Match* match) {
    float grown = cy_ease(CY_EASE_BACK, (float)(match->clock + 1) / 16);
    cy_text_def text = banner(170, 34 * grown, match->winner < 0 ? CREAM : animals[match->winner].fur);
    if (match->winner < 0) {
        cy_draw_text(canvas, &text, "Everyone is wet");
        return;
    }
    draw_face(
        &(Pen){
            canvas, {WIDTH / 2, 112}, {2.4f * grown, 2.4f * grown}, 0.08f * cy_sin((float)match->clock / 9)},
        match->winner, false);
    cy_draw_text(canvas, &text, match->phase == PHASE_OVER ? "%s wins the match!" : "%s stays dry",
                 animals[match->winner].name);
    if (match->phase == PHASE_OVER && match->clock > 90) {
        text = banner(210, 17, CREAM);
        cy_draw_text(canvas, &text, "[key=jump] for another");
    }
}

void draw_hud(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    const Match* match = cy_singleton(cy_app_world(cy_app_of(canvas)), Match);
    cy_use_space(canvas, CY_SPACE_VIEW);
    cy_text_def large = banner(112, 44, GOLD), small = banner(146, 17, CREAM);
    if (match->phase == PHASE_TITLE) {
        draw_title(canvas, match);
        return;
    }
    if (match->phase == PHASE_FLASHBACK) {
        cy_draw_shape(canvas, &(cy_shape_def){.rect = {0, 0, WIDTH, 32}, .color = INK, .sharp = true});
        cy_draw_shape(canvas, &(cy_shape_def){.rect = {0, 328, WIDTH, 32}, .color = INK, .sharp = true});
        small.position.y = 16;
        cy_draw_text(canvas, &small, "THE WINNING BLOW");
        return;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat < match->fighters || cy_seat_filled(world, seat)) {
            draw_score(canvas, world, match, seat);
        }
    }
    if (match->phase == PHASE_READY) {
        cy_draw_text(canvas, &large, "Round %d", match->round);
        cy_draw_text(canvas, &small, "%s", arenas[match->arena].name);
    } else if (match->phase == PHASE_FIGHT && match->clock < 30) {
        cy_draw_text(canvas, &large, "BRAWL!");
    } else if (match->phase == PHASE_FIGHT && match->clock > FLOOD_STEP && match->clock < FLOOD_STEP + 120) {
        small.position.y = 64;
        cy_draw_text(canvas, &small, "[wave]The water is rising![/wave]");
    } else if (match->phase >= PHASE_SCORE) {
        draw_verdict(canvas, match);
    }
}
