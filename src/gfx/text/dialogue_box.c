// The dialogue box.
#include <string.h>

#include <coyote/dialogue_box.h>

#include "gfx/internal.h"
#include "sim/access.h"

#define WIDEST 30.0f // in text sizes, as are the next
#define PORTRAIT_SIDE 4.0f
#define PADDING 0.6f

enum {
    TEXT_BYTES = 4 * CY_MAX_LINE_BYTES // a translation may take several for each letter
};

typedef struct painter {
    cy_canvas* canvas;
    const cy_world* world;
    cy_dialogue_box box; // with its defaults
    cy_speech speech;
    cy_text_def text;
    float line; // its height
} painter;

static cy_frame portrait_of(const painter* paint) {
    const char* name = paint->speech.portrait;
    const cy_sheet* sheet =
        *name ? cy_sheet_find(cy_world_catalog(paint->world), cy_id_of(paint->box.portraits)) : NULL;
    const cy_clip* clip = sheet ? cy_sheet_clip(sheet, cy_id_of(name)) : NULL;
    if (!clip) {
        return sheet ? cy_frame_find(cy_world_catalog(paint->world), sheet->name, name) : (cy_frame){0};
    }
    double seconds = paint->speech.shown < 1 ? cy_canvas_time(paint->canvas) : 0;
    int64_t time =
        (int64_t)(seconds * (double)clip->units_per_second) % clip->steps[clip->step_count - 1].end;
    const cy_clip_step* step = clip->steps;
    while (step->end <= time) {
        step++;
    }
    return (cy_frame){sheet->id, step->frame};
}

// Translates a text, fills it in, and gives its height.
static float put(const painter* paint, cy_text_def text, const char* words, bool draws) {
    char filled[TEXT_BYTES];
    cy_fill_in_facts(paint->world, cy_phrase_text(paint->canvas->def.phrases, words), filled, sizeof filled);
    return *words ? (draws ? cy_draw_text : cy_measure_text)(paint->canvas, &text, "%s", filled).y : 0;
}

static void draw_arrow(const painter* paint, cy_vec2 middle, cy_vec2 way) {
    float side = ceilf(paint->text.size / 4);
    cy_vec2 back = cy_vec_sub(middle, cy_vec_scale(way, side / 2)), wing = {way.y * side, way.x * side};
    cy_draw_triangle(paint->canvas, &(cy_triangle_def){{cy_vec_add(back, wing), cy_vec_sub(back, wing),
                                                        cy_vec_add(middle, cy_vec_scale(way, side))},
                                                       paint->box.accent,
                                                       .z = paint->text.z});
}

// The name, the line and the choices, from a corner down. Gives their height.
static float put_words(const painter* paint, cy_vec2 corner, bool draws) {
    const cy_speech* speech = &paint->speech;
    cy_text_def text = paint->text;
    text.position = corner;
    text.color = paint->box.accent;
    text.position.y += put(paint, text, speech->speaker, draws);
    text.color = paint->box.text;
    text.unrevealed = 1 - speech->shown;
    text.position.y += put(paint, text, speech->text, draws);
    float indent = ceilf(text.size);
    text.position.x += indent;
    text.wrap -= indent;
    for (int i = 0; i < speech->choice_count; i++) {
        bool shows = draws && speech->shown >= 1;
        text.color = i == speech->choice ? paint->box.accent : cy_color_alpha(paint->box.text, 0.7f);
        if (shows && i == speech->choice) {
            draw_arrow(paint, cy_vec(corner.x + indent / 3, text.position.y + paint->line / 2), cy_vec(1, 0));
        }
        text.position.y += put(paint, text, speech->choices[i], shows);
    }
    return text.position.y - corner.y;
}

static void draw_panel(const painter* paint, cy_rect rect) {
    const cy_dialogue_box* box = &paint->box;
    if (box->frame.sheet) {
        cy_draw_nine_slice(paint->canvas, &(cy_nine_slice_def){box->frame, rect, .z = box->z});
        return;
    }
    cy_shape_def shape = {.rect = rect, .color = box->panel, .corner = paint->text.size / 2, .z = box->z};
    cy_draw_shape(paint->canvas, &shape);
    shape.color = cy_color_alpha(box->text, 0.3f);
    shape.stroke = paint->text.size / 12;
    cy_draw_shape(paint->canvas, &shape);
}

static void draw_box(painter* paint) {
    const cy_dialogue_box* box = &paint->box;
    float size = paint->text.size, padding = ceilf(PADDING * size), margin = ceilf(padding / 2);
    cy_rect rect = {.width = floorf(cy_min(box->area.width - 2 * margin, WIDEST * size))};
    cy_frame portrait = portrait_of(paint);
    float side = portrait.sheet ? cy_frame_size(cy_world_catalog(paint->world), portrait).y : 0;
    // A small picture keeps whole pixels.
    float room = cy_min(PORTRAIT_SIDE * size, rect.width / 4);
    side = !portrait.sheet ? 0 : side > 0 && side <= room ? floorf(room / side) * side : room;
    float left = padding + (side > 0 ? side + padding : 0);
    paint->text.wrap = cy_max(rect.width - left - 2 * padding, size);
    rect.height =
        ceilf(cy_max(put_words(paint, cy_vec(0, 0), false), cy_max(side, 3 * paint->line))) + 2 * padding;
    rect.x = floorf(box->area.x + (box->area.width - rect.width) / 2);
    rect.y = box->area.y + (box->at_top ? margin : box->area.height - margin - rect.height);
    draw_panel(paint, rect);
    if (portrait.sheet) {
        cy_draw_sprite(paint->canvas,
                       &(cy_sprite_def){portrait,
                                        {rect.x + padding + side / 2, rect.y + padding + side / 2},
                                        {side, side},
                                        .z = box->z});
    }
    put_words(paint, cy_vec(rect.x + left, rect.y + padding), true);
    if (paint->speech.shown >= 1 && !paint->speech.choice_count) {
        bool is_low =
            !cy_canvas_reduced_motion(paint->canvas) && fmod(cy_canvas_time(paint->canvas), 0.8) > 0.4;
        cy_vec2 corner = {rect.x + rect.width - 1.5f * padding, rect.y + rect.height - 1.5f * padding};
        draw_arrow(paint, cy_vec(corner.x, corner.y + (is_low ? ceilf(size / 12) : 0)), cy_vec(0, 1));
    }
}

void cy_draw_dialogue(cy_canvas* canvas, const cy_world* world, cy_actor actor,
                      const cy_dialogue_box* given) {
    painter paint = {.canvas = canvas, .world = world};
    if (given) {
        paint.box = *given;
    }
    cy_dialogue_box* box = &paint.box;
    // Portraits are at hand before anyone speaks.
    cy_hold_sheet_id(canvas, cy_id_of(box->portraits));
    cy_hold_sheet_id(canvas, box->frame.sheet);
    if (!cy_dialogue_speech(world, actor, &paint.speech)) {
        return;
    }
    cy_space space = cy_use_space(canvas, CY_SPACE_VIEW);
    cy_vec2 view = canvas->setup.view_size;
    box->area = box->area.width > 0 && box->area.height > 0 ? box->area : (cy_rect){0, 0, view.x, view.y};
    box->text = box->text ? box->text : CY_RGB(0xf1f3f9);
    box->accent = box->accent ? box->accent : CY_RGB(0xffb454);
    box->panel = box->panel ? box->panel : 0x191d2bf0;
    float own_size = cy_font_size(canvas, box->font);
    paint.text = (cy_text_def){.size = box->text_size > 0 ? box->text_size
                                       : own_size > 0     ? own_size
                                                          : view.y / 20,
                               .z = box->z,
                               .font = box->font,
                               .rich = true};
    paint.line = cy_measure_text(canvas, &paint.text, " ").y;
    canvas->reader = &cy_get(world, actor, cy_dialogue)->player;
    draw_box(&paint);
    canvas->reader = NULL;
    cy_use_space(canvas, space);
}
