// Names and files that a game gets wrong. Each is logged once, and makes a headless run fail.
#include "base/error.h"
#include "base/spelling.h"
#include "gfx/internal.h"
#include "sim/access.h"

enum {
    MOST_REPORTS = 64,
    MOST_NAMES_COMPARED = 64, // with a misspelt one
};

bool cy_is_new_mistake(cy_canvas* canvas, uint64_t key) {
    return canvas->reported.count < MOST_REPORTS && !cy_table_find(&canvas->reported, key) &&
           cy_table_put(canvas->def.allocator, &canvas->reported, key, canvas);
}

void cy_report_mistake(cy_canvas* canvas, const cy_error* mistake) {
    cy_print_failure(canvas->def.log, mistake);
    if (!canvas->first_mistake.code) {
        canvas->first_mistake = *mistake;
    }
}

void cy_report_once(cy_canvas* canvas, const char* kind, cy_result code, const char* format, ...) {
    if (cy_is_new_mistake(canvas, cy_id_of(kind))) {
        cy_error mistake;
        va_list arguments;
        va_start(arguments, format);
        cy_fail_with(&mistake, code, NULL, 0, 0, format, arguments);
        va_end(arguments);
        cy_report_mistake(canvas, &mistake);
    }
}

static void report_unknown(cy_canvas* canvas, const cy_unknown_name* unknown) {
    cy_error mistake;
    cy_fail_unknown(&mistake, CY_NOT_FOUND, unknown);
    cy_report_mistake(canvas, &mistake);
}

void cy_report_unknown_shader(cy_canvas* canvas, cy_id id) {
    if (!cy_is_new_mistake(canvas, id)) {
        return;
    }
    const char* known[MOST_NAMES_COMPARED];
    size_t count = 0;
    for (; count < CY_COUNT(known) && count < canvas->def.shader_count && canvas->def.shaders[count];
         count++) {
        known[count] = canvas->def.shaders[count]->name;
    }
    report_unknown(canvas, &(cy_unknown_name){"shader", id, NULL, known, count, "the app's `shaders`"});
}

void cy_report_unknown_effect(cy_canvas* canvas, cy_id id) {
    if (!cy_is_new_mistake(canvas, id)) {
        return;
    }
    const char* known[MOST_NAMES_COMPARED];
    size_t count = 0;
    for (; count < CY_COUNT(known) && count < canvas->def.particle_count && canvas->def.particles[count];
         count++) {
        known[count] = canvas->def.particles[count]->name;
    }
    const char* name = cy_world_cue_name(canvas->setup.world, id);
    report_unknown(canvas,
                   &(cy_unknown_name){"particle effect", id, name, known, count, "the app's `particles`"});
}
