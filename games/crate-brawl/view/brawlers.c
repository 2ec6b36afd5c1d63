#include "view/view.h"

const Animal animals[SEATS] = {{"Fox", CY_RGB(0xff8a3d)},
                               {"Frog", CY_RGB(0x7ed957)},
                               {"Hare", CY_RGB(0x8fd0ff)},
                               {"Pig", CY_RGB(0xff9ec4)}};

// All of an animal but its limbs, looking right.
void draw_face(const Pen* pen, int seat, bool is_dazed) {
    static const cy_rect ears[SEATS] = {{6, -12, 7, 11}, {5, -11, 9, 9}, {4, -16, 6, 17}, {7, -10, 8, 7}};
    cy_color fur = animals[seat].fur;
    cy_rect ear = ears[seat];
    for (int side = -1; side <= 1; side += 2) {
        fill_inked(pen, (cy_rect){ear.x * (float)side, ear.y, ear.width, ear.height}, ROUND, fur);
        fill(pen, (cy_rect){ear.x * (float)side, ear.y, ear.width * 0.4f, ear.height * 0.55f}, ROUND,
             cy_color_mix(fur, INK, 0.4f));
    }
    fill_inked(pen, (cy_rect){0, 0, 21, 22}, 8, fur);
    fill(pen, (cy_rect){2.5f, 4.5f, 13, 9}, ROUND, cy_color_mix(fur, CREAM, 0.7f));
    for (int i = 0; i < 2; i++) {
        float x = -0.5f + 6.5f * (float)i;
        fill(pen, (cy_rect){x, -3.5f, 5.4f, 6}, ROUND, CY_WHITE);
        fill(pen, is_dazed ? (cy_rect){x, -3.5f, 4.4f, 1.4f} : (cy_rect){x + 0.8f, -3.2f, 2.8f, 3.6f}, ROUND,
             INK);
    }
    if (seat == 1) {
        stroke(pen, cy_vec(-1, 2.5f), cy_vec(8, 2), 1.1f, INK);
    } else {
        fill(pen, (cy_rect){4, 1.8f, seat == 3 ? 7 : 3.6f, seat == 3 ? 4.6f : 2.6f}, ROUND,
             seat == 3 ? CY_RGB(0xd9578f) : INK);
    }
}

static void draw_brawler(cy_canvas* canvas, const cy_world* world, cy_actor actor, float fraction) {
    const Brawler* brawler = cy_get(world, actor, Brawler);
    const cy_body* body = cy_get(world, actor, cy_body);
    cy_vec2 feet = cy_transform_at(world, actor, fraction).position;
    cy_color fur = animals[brawler->seat].fur;
    float facing = (float)cy_get(world, actor, cy_runner)->facing,
          stretch = body->grounded ? 0 : cy_min(fabsf(body->velocity.y) / 2600, 0.14f);
    float stride = body->grounded ? cy_sin(feet.x / 5) * cy_min(fabsf(body->velocity.x) / 100, 1) : 0.8f;
    float tumble = brawler->dazed && !body->grounded
                       ? ((float)brawler->dazed - fraction) * copysignf(0.3f, -body->velocity.x)
                       : body->velocity.x / 1400;
    Pen pen = {canvas,
               {feet.x, feet.y - 14.5f - fabsf(stride)},
               {facing * (1 - stretch), 1 + stretch},
               tumble,
               Z_BRAWLERS};
    int swung = SWING_STEPS - brawler->swing;
    float reach = !brawler->swing         ? 0
                  : swung < WIND_UP_STEPS ? -2 * (float)swung
                                          : cy_max(16 - 1.5f * (float)(swung - WIND_UP_STEPS), 0);
    fill_inked(&pen, (cy_rect){-4 + 4 * stride, 12.5f, 8, 5}, ROUND, cy_color_mix(fur, INK, 0.3f));
    fill_inked(&pen, (cy_rect){4 - 4 * stride, 12.5f, 8, 5}, ROUND, cy_color_mix(fur, INK, 0.3f));
    draw_face(&pen, brawler->seat, brawler->dazed > 0);
    float height = brawler->load ? -15 : 5, fist = reach > 8 ? 10 : 6.5f;
    fill_inked(&pen, (cy_rect){-10, height, 6.5f, 6.5f}, ROUND, fur);
    fill_inked(&pen, (cy_rect){11 + reach, height, fist, fist}, ROUND, fur);

    const Match* match = cy_singleton(world, Match);
    if (match->phase != PHASE_TITLE && cy_seat_filled(world, brawler->seat)) {
        cy_text_def tag = {{cy_clamp(feet.x, 10, WIDTH - 10), cy_max(feet.y - (brawler->load ? 66 : 52), 40)},
                           10,
                           fur,
                           CY_ALIGN_CENTER,
                           .weight = 2,
                           .outline = 1,
                           .outline_color = INK,
                           .z = Z_SPARKS};
        cy_draw_text(canvas, &tag, "P%d", brawler->seat + 1);
    }
}

void draw_brawlers(cy_canvas* canvas, const cy_world* world, float fraction) {
    for (cy_cursor each = cy_all(world, Brawler); cy_next(&each);) {
        draw_brawler(canvas, world, each.actor, fraction);
    }
}
