// Text in the built-in font: sizes, weights, accents, wrapping, outlines and monospace. It has no controls.
// With `--font FILE.ttf`, the wrapped paragraph is set in that font, and gains a line of Japanese.
#include <coyote/coyote.h>

#define GOLD CY_RGB(0xffcf5c)
#define GREY CY_RGB(0x9fb0c8)

static void load_font(cy_app* app) {
    cy_font* font = cy_app_memory(app);
    *font = (cy_font){.format = &cy_truetype, .path = cy_param(cy_world_catalog(cy_app_world(app)), "font")};
}

static void draw_samples(cy_canvas* canvas) {
    static const char* const weights[] = {"Thin", "Regular", "Bold", "Heavy"};
    cy_text_def text = {.position = {32, 112}, .size = 26};
    for (int i = 0; i < 4; i++) {
        text.weight = (float)(i - 1);
        text.position.x += cy_draw_text(canvas, &text, "%s ", weights[i]).x;
    }
    text = (cy_text_def){.position = {32, 160}, .size = 8, .color = GREY};
    for (int i = 0; i < 6; i++, text.size *= 1.25f) {
        text.position.y += cy_draw_text(canvas, &text, "Zoë’s café, São Tomé: 9 €").y + 4;
    }
}

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    const cy_font* font = cy_app_memory(cy_app_of(canvas));
    float time = (float)cy_canvas_time(canvas);
    cy_use_space(canvas, CY_SPACE_VIEW);
    cy_draw_text(canvas,
                 &(cy_text_def){.position = {320, 58},
                                .size = 48 + 3 * cy_sin(2 * time),
                                .rotation = 0.04f * cy_sin(time),
                                .color = GOLD,
                                .align = CY_ALIGN_CENTER,
                                .valign = CY_VALIGN_MIDDLE,
                                .weight = 1.5f,
                                .outline = 3,
                                .shadow = {0, 5}},
                 "★ Sharp at any size ★");
    draw_samples(canvas);
    cy_draw_text(
        canvas,
        &(cy_text_def){
            .position = {608, 160}, .wrap = 230, .align = CY_ALIGN_RIGHT, .font = font->path ? font : NULL},
        "Lines wrap at spaces and after hyphens, and stand left, centred or right.\n%s",
        font->path ? "日本語の文章は、文字と文字の間で折り返します。" : "← ↑ → ↓  ♥ ♪ ✓ ⚙");
    cy_draw_text(canvas, &(cy_text_def){.position = {32, 316}, .color = GOLD, .monospace = true},
                 "monospace[0] = {Il1|, O0};  // step %06d", (int)cy_steps(world));
}

static const cy_game game = {.name = "text"};

int main(int argc, char** argv) {
    return cy_run(
        &(cy_app_def){.game = &game,
                      .start = load_font,
                      .draw = draw,
                      .memory_size = sizeof(cy_font),
                      .flags = {{"font", CY_FLAG_PATH, "FILE", "A TrueType font", .view_only = true}}},
        argc, argv);
}
