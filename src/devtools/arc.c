#include "devtools/arc.h"

#include "devtools/look.h"
#include "devtools/outlines.h"
#include "sim/access.h"

enum {
    MAX_POINTS = 1024, // a longer jump is drawn that far
    STEPS_A_LINE = 2,
};

static const struct {
    const char* name;
    cy_color color;
    bool running;
    int held_steps;
} jumps[] = {
    {"Tapped jump", CY_TOOL_YELLOW, false, 1},
    {"Held jump", CY_WHITE, false, 0},
    {"Running jump", CY_TOOL_PINK, true, 0},
};

static cy_arc predict(const cy_world* world, const cy_runner_tuning* tuning, size_t jump, cy_vec2* points) {
    cy_arc_def def = {
        .step_rate = cy_world_game(world)->step_rate,
        .speed = jumps[jump].running ? tuning->run_speed : tuning->walk_speed,
        .held_steps = jumps[jump].held_steps,
    };
    return cy_runner_arc(tuning, &def, points, points ? MAX_POINTS : 0);
}

static void draw_arc(cy_canvas* canvas, const cy_vec2* points, int count, cy_take_off start, cy_color color) {
    cy_vec2 from = start.feet;
    for (int i = (count - 1) % STEPS_A_LINE; i < count; i += STEPS_A_LINE) {
        cy_vec2 to = cy_vec(start.feet.x + points[i].x * (float)start.facing, start.feet.y + points[i].y);
        cy_trace_line(canvas, from, to, color);
        from = to;
    }
}

void cy_draw_arcs(cy_canvas* canvas, const cy_world* world, float fraction, const cy_runner_tuning* tuning,
                  cy_take_off* take_off) {
    const cy_type* runners = cy_world_type_named(world, "cy_runner");
    cy_actor actor = runners ? cy_component_first(world, runners) : 0;
    const cy_body* body = cy_component_named(world, actor, "cy_body");
    if (!body) {
        take_off->facing = 0;
        return;
    }
    if (body->grounded || !take_off->facing) {
        const cy_runner* runner = cy_component_get(world, actor, runners);
        *take_off = (cy_take_off){cy_transform_at(world, actor, fraction).position, runner->facing};
    }
    cy_space before = cy_use_space(canvas, CY_SPACE_WINDOW);
    for (size_t jump = 0; jump < CY_COUNT(jumps); jump++) {
        cy_vec2 points[MAX_POINTS];
        int steps = predict(world, tuning, jump, points).steps;
        draw_arc(canvas, points, steps < MAX_POINTS ? steps : MAX_POINTS, *take_off, jumps[jump].color);
    }
    cy_use_space(canvas, before);
}

void cy_describe_arcs(cy_ui* ui, const cy_world* world, const cy_runner_tuning* tuning) {
    for (size_t jump = 0; jump < CY_COUNT(jumps); jump++) {
        cy_arc arc = predict(world, tuning, jump, NULL);
        cy_ui_style(ui, &(cy_widget_style){.compact = true, .color = jumps[jump].color});
        cy_ui_value(ui, jumps[jump].name, "%.0f high, %.0f far, %.2f s", arc.height, arc.distance,
                    (double)arc.steps / cy_world_game(world)->step_rate);
    }
}
