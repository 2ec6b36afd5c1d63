// Messages that show at the top of the window for a while.
#include <stdio.h>
#include <string.h>

#include "ui/menus.h"

#define LEAST_SECONDS 3.0f
#define SECONDS_PER_BYTE 0.05f
#define FADE_SECONDS 0.25f
#define LONGEST_FRAME 0.25f // a stall must not use up a message's time

// In points, before the window's scale.
#define TEXT_SIZE 14.0f
#define WIDEST 440.0f
#define PADDING 12.0f
#define SPACING 8.0f

static void drop_toast(cy_ui* ui, int index) {
    ui->toast_count--;
    memmove(&ui->toasts[index], &ui->toasts[index + 1], (size_t)(ui->toast_count - index) * sizeof(cy_toast));
}

void cy_ui_toast(cy_ui* ui, cy_log_level level, const char* format, ...) {
    char text[CY_TOAST_BYTES + 1] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, cy_phrase_format(ui->frame.phrases, format), arguments);
    va_end(arguments);
    size_t length = strlen(text);
    // A cut falls between characters.
    for (bool cut = length == CY_TOAST_BYTES; cut && length > 0;) {
        cut = (text[--length] & 0xc0) == 0x80;
    }
    cy_toast toast = {.level = level, .life = LEAST_SECONDS + SECONDS_PER_BYTE * (float)length};
    memcpy(toast.text, text, length);
    for (int i = 0; i < ui->toast_count; i++) {
        if (strcmp(ui->toasts[i].text, toast.text) == 0) {
            toast.age = cy_min(ui->toasts[i].age, FADE_SECONDS);
            ui->toasts[i] = toast;
            return;
        }
    }
    if (ui->toast_count == CY_MAX_TOASTS) {
        drop_toast(ui, 0);
    }
    ui->toasts[ui->toast_count++] = toast;
}

// Gives the height that it takes.
static float paint_toast(const cy_ui* ui, const cy_toast* toast, float top, float scale) {
    cy_canvas* canvas = ui->frame.canvas;
    bool still = ui->frame.seconds == 0 || ui->frame.reduced_motion;
    float opacity =
        still ? 1 : cy_ease(CY_EASE_OUT, cy_min(toast->age, toast->life - toast->age) / FADE_SECONDS);
    float padding = PADDING * scale;
    float size = TEXT_SIZE * scale, step = cy_font_size(canvas, ui->theme.font) / cy_canvas_scale(canvas);
    cy_text_def text = {.size = step > 0 ? step * cy_max(floorf(size / step + 0.7f), 1) : size,
                        .color = cy_color_alpha(ui->theme.text, opacity),
                        .wrap = cy_min(WIDEST * scale, ui->frame.window.x - 2 * SPACING) - 2 * padding,
                        .z = CY_TOAST_Z + 1,
                        .font = ui->theme.font};
    cy_vec2 extent = cy_measure_text(canvas, &text, "%s", toast->text);
    cy_shape_def shape = {.rect = {(ui->frame.window.x - extent.x) / 2 - padding, top, extent.x + 2 * padding,
                                   extent.y + 1.5f * padding},
                          .color = cy_color_alpha(ui->theme.panel, opacity),
                          .corner = ui->theme.corner * scale,
                          .z = CY_TOAST_Z};
    cy_draw_shape(canvas, &shape);
    shape.color = cy_color_alpha(toast->level == CY_LOG_INFO ? ui->theme.accent : ui->theme.warning, opacity);
    shape.stroke = (toast->level == CY_LOG_ERROR ? 2.0f : 1.0f) * scale;
    cy_draw_shape(canvas, &shape);
    text.position = cy_vec(shape.rect.x + padding, top + 0.75f * padding);
    cy_draw_text(canvas, &text, "%s", toast->text);
    return (shape.rect.height + SPACING * scale) * opacity;
}

void cy_toasts_paint(cy_ui* ui) {
    for (int i = ui->toast_count - 1; i >= 0; i--) {
        ui->toasts[i].age += cy_min(ui->frame.seconds, LONGEST_FRAME);
        if (ui->toasts[i].age >= ui->toasts[i].life) {
            drop_toast(ui, i);
        }
    }
    float scale = cy_ui_window_scale(ui->frame.window);
    float top = PADDING * scale;
    for (int i = 0; i < ui->toast_count; i++) {
        top += paint_toast(ui, &ui->toasts[i], top, scale);
    }
}
