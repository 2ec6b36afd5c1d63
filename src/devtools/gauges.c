#include "devtools/gauges.h"

#include "devtools/look.h"

#define MILLISECOND 1e6 // in nanoseconds
#define MEGABYTE 1e6
#define GRAPH_HEIGHT 30.0f
#define GRAPH_TOP (34 * MILLISECOND)  // two frames at 60 Hz
#define SLOW_FRAME (18 * MILLISECOND) // a little over one

void cy_gauges_note(cy_gauges* gauges, cy_timing timing) {
    if (timing.frame > 0) {
        gauges->frames[gauges->count++ % CY_GAUGED_FRAMES] = timing;
    }
}

static void paint_graph(cy_canvas* canvas, const cy_ui_place* place, const void* user) {
    const cy_gauges* gauges = user;
    cy_rect area = place->rect;
    cy_draw_shape(canvas, &(cy_shape_def){.rect = area, .color = 0xffffff14, .sharp = true, .z = place->z});
    float width = area.width / CY_GAUGED_FRAMES;
    for (size_t i = 0; i < CY_GAUGED_FRAMES; i++) {
        double time = (double)gauges->frames[(gauges->count + i) % CY_GAUGED_FRAMES].frame;
        float height = area.height * (float)fmin(time / GRAPH_TOP, 1);
        cy_rect bar = {area.x + (float)i * width, area.y + area.height - height, width, height};
        cy_color color = time > SLOW_FRAME ? CY_TOOL_YELLOW : CY_TOOL_BLUE;
        if (height > 0) {
            cy_draw_shape(canvas, &(cy_shape_def){.rect = bar, .color = color, .sharp = true, .z = place->z});
        }
    }
}

static void describe_times(const cy_gauges* gauges, cy_ui* ui) {
    cy_timing total = {0};
    int64_t worst = 0;
    for (size_t i = 0; i < CY_GAUGED_FRAMES; i++) {
        const cy_timing* timing = &gauges->frames[i];
        total.frame += timing->frame;
        total.steps += timing->step_count ? timing->steps : 0;
        total.drawing += timing->drawing;
        total.step_count += timing->step_count;
        worst = timing->frame > worst ? timing->frame : worst;
    }
    double frames = fmax(fmin((double)gauges->count, CY_GAUGED_FRAMES), 1);
    cy_ui_picture(ui, GRAPH_HEIGHT, paint_graph, gauges);
    cy_ui_value(cy_tight(ui), "Frame", "%.1f ms, worst %.1f", (double)total.frame / frames / MILLISECOND,
                (double)worst / MILLISECOND);
    cy_ui_value(cy_tight(ui), "Step", total.step_count ? "%.3f ms" : "none ran",
                (double)total.steps / fmax(total.step_count, 1) / MILLISECOND);
    cy_ui_value(cy_tight(ui), "Drawing", "%.2f ms", (double)total.drawing / frames / MILLISECOND);
}

void cy_describe_gauges(const cy_gauges* gauges, cy_ui* ui, const cy_travel* travel) {
    cy_canvas_stats drawn = cy_canvas_measure(cy_app_canvas(travel->app));
    cy_world_stats world = cy_world_measure(cy_app_world(travel->app));
    describe_times(gauges, ui);
    cy_ui_value(cy_tight(ui), "Draw calls", "%d, for %d quads", drawn.draw_calls, drawn.quads);
    cy_ui_value(cy_tight(ui), "Actors", "%zu, in %.2f MB", world.actors, (double)world.live_bytes / MEGABYTE);
    cy_ui_value(cy_tight(ui), "Images", "%d, in %.1f MB", drawn.images, (double)drawn.image_bytes / MEGABYTE);
    cy_ui_value(cy_tight(ui), "History", travel->history.too_large ? "the world is too large" : "%.1f MB",
                (double)travel->history.bytes / MEGABYTE);
}
