#include "devtools/tuning.h"

#include <string.h>

#include "base/number.h"
#include "devtools/fields.h"
#include "devtools/look.h"

#define RANGE_FACTOR 3.0 // a slider goes this far beyond the game's own value
#define FEWEST_NOTCHES 100.0
#define WHOLE_RANGE 10.0 // the least for a whole number

bool cy_tuning_start(cy_tuning* tuning, const cy_world* world) {
    const cy_type* type;
    for (size_t i = 0; (type = cy_world_type(world, i)); i++) {
        if (!type->tunable || type->role != CY_ROLE_SINGLETON) {
            continue;
        }
        size_t size = type->layout->size;
        uint8_t* values = cy_alloc(cy_app_definition(tuning->app)->allocator, 2 * size);
        if (!values || !cy_array_push(cy_app_definition(tuning->app)->allocator, &tuning->tunables,
                                      (cy_tunable){type, values, values + size})) {
            cy_free(cy_app_definition(tuning->app)->allocator, values);
            return false;
        }
        memcpy(values, cy_singleton_get(world, type), size);
        memcpy(values + size, values, size);
    }
    return true;
}

void cy_tuning_free(cy_tuning* tuning) {
    for (size_t i = 0; i < tuning->tunables.count; i++) {
        cy_free(cy_app_definition(tuning->app)->allocator, tuning->tunables.items[i].original);
    }
    cy_array_free(cy_app_definition(tuning->app)->allocator, &tuning->tunables);
}

static bool is_queued(const cy_world* world, const cy_type* type) {
    const cy_type* queued;
    const void* value;
    for (size_t i = 0; cy_world_queued(world, i, &queued, &value); i++) {
        if (queued == type) {
            return true;
        }
    }
    return false;
}

void cy_tuning_send(cy_tuning* tuning, cy_world* world) {
    for (size_t i = 0; i < tuning->tunables.count; i++) {
        cy_tunable* tunable = &tuning->tunables.items[i];
        if (!tunable->unsent || is_queued(world, tunable->type)) {
            continue;
        }
        tunable->unsent = false;
        if (memcmp(tunable->value, cy_singleton_get(world, tunable->type), tunable->type->layout->size) !=
            0) {
            cy_command_post(world, tunable->type, tunable->value);
        }
    }
}

void cy_tuning_rewound(cy_tuning* tuning) {
    for (size_t i = 0; i < tuning->tunables.count; i++) {
        tuning->tunables.items[i].unsent |= tuning->tunables.items[i].edited;
    }
}

// From nothing to a few times the game's value, in round notches.
static cy_slider_def range_for(const cy_layout* layout, double original) {
    bool is_whole = layout->kind != CY_KIND_FLOAT;
    double reach = original != 0 && isfinite(original) ? RANGE_FACTOR * fabs(original) : 1;
    reach = is_whole ? fmax(reach, WHOLE_RANGE) : reach;
    double notch = pow(10, floor(log10(reach / FEWEST_NOTCHES)));
    notch = is_whole ? fmax(notch, 1) : notch;
    reach = ceil(reach / notch - 1e-3) * notch;
    bool goes_below = original < 0 || (original == 0 && !is_whole);
    return (cy_slider_def){
        .min = goes_below ? (float)-reach : 0, .max = original < 0 ? 0 : (float)reach, .step = (float)notch};
}

typedef struct sliders {
    cy_ui* ui;
    cy_tunable* tunable;
    bool editable;
} sliders;

// A value that is no constant, such as two flags together, is one more choice.
static double edit_enum(cy_ui* ui, const cy_leaf* leaf, double value) {
    const cy_layout* layout = leaf->layout;
    char texts[CY_MAX_FIELDS + 1][CY_CONSTANT_BYTES];
    const char* names[CY_MAX_FIELDS + 1];
    int count = (int)layout->count;
    for (int i = 0; i < count; i++) {
        names[i] = cy_constant_name(layout, i, texts[i]);
    }
    int choice = cy_constant_with_value(layout, (int64_t)value);
    if (choice < 0) {
        choice = count++;
        names[choice] = cy_format_double(value, texts[choice]);
    }
    bool chosen = cy_ui_choice(ui, leaf->name, &choice, names, count) && choice < (int)layout->count;
    return chosen ? cy_constant_value(layout, choice) : value;
}

// Gives the value that the widget leaves.
static double edit_number(cy_ui* ui, const cy_leaf* leaf, double value, double original) {
    const cy_layout* layout = leaf->layout;
    if (layout->kind == CY_KIND_BOOL) {
        bool on = value != 0;
        return cy_ui_toggle(ui, leaf->name, &on) ? on : value;
    }
    if (layout->kind == CY_KIND_ENUM) {
        return edit_enum(ui, leaf, value);
    }
    cy_slider_def range = range_for(layout, original);
    float amount = (float)value;
    if (!cy_ui_slider(ui, leaf->name, &amount, &range)) {
        return value;
    }
    // The slider adds up floats, and 0.12 should be kept as 0.12.
    double scale = pow(10, -floor(log10((double)range.step) + 0.5));
    return floor(amount * scale + 0.5) / scale;
}

static void describe_leaf(void* user, const cy_leaf* leaf) {
    const sliders* panel = user;
    cy_tunable* tunable = panel->tunable;
    if (!cy_is_number(leaf->layout)) {
        return;
    }
    double value = cy_read_number(leaf->layout, tunable->value + leaf->offset);
    double original = cy_read_number(leaf->layout, tunable->original + leaf->offset);
    cy_ui_style(panel->ui, &(cy_widget_style){.color = value != original ? CY_TOOL_YELLOW : 0,
                                              .disabled = !panel->editable});
    double edited = edit_number(panel->ui, leaf, value, original);
    if (edited != value && !isnan(edited)) {
        cy_write_number(leaf->layout, tunable->value + leaf->offset, edited);
        tunable->edited = tunable->unsent = true;
    }
}

static const cy_runner_tuning* shown_runner_tuning(const cy_tuning* tuning) {
    const cy_tunable* tunable = tuning->tunables.count ? &tuning->tunables.items[tuning->page] : NULL;
    bool is_runner = tunable && strcmp(tunable->type->layout->name, "cy_runner_tuning") == 0;
    return is_runner ? (const void*)tunable->value : NULL;
}

static void describe_pages(cy_tuning* tuning, cy_ui* ui) {
    const char* names[CY_MAX_TYPES];
    int count = 0;
    for (; count < CY_MAX_TYPES && (size_t)count < tuning->tunables.count; count++) {
        names[count] = tuning->tunables.items[count].type->layout->name;
    }
    if (count == 1) {
        cy_ui_heading(ui, names[0]);
        return;
    }
    cy_ui_style(ui, &(cy_widget_style){.name = "Tune"});
    cy_ui_choice(ui, NULL, &tuning->page, names, count);
}

static void describe_buttons(cy_tuning* tuning, cy_ui* ui, bool editable) {
    cy_tunable* tunable = &tuning->tunables.items[tuning->page];
    cy_ui_row(ui, 2);
    if (cy_tool_button(ui, "Reset", (cy_widget_style){.disabled = !editable})) {
        memcpy(tunable->value, tunable->original, tunable->type->layout->size);
        tunable->edited = tunable->unsent = true;
    }
    if (!cy_tool_button(ui, "Keep", (cy_widget_style){.disabled = !editable})) {
        return;
    }
    cy_error error;
    if (cy_tuning_keep(tuning, &error)) {
        cy_ui_toast(ui, CY_LOG_ERROR, "%s", error.message);
    } else {
        cy_ui_toast(ui, CY_LOG_INFO, "Kept for the next run. The log has the changes as C.");
    }
}

void cy_describe_tuning(cy_tuning* tuning, cy_ui* ui, const cy_world* world, bool editable) {
    if (!tuning->tunables.count) {
        cy_tool_hint(ui, "This game has nothing to tune. A singleton gets sliders here with\n"
                         "CY_SINGLETON(Name, .tunable = true);");
        return;
    }
    describe_pages(tuning, ui);
    cy_tunable* tunable = &tuning->tunables.items[tuning->page];
    if (!tunable->unsent && !is_queued(world, tunable->type)) {
        memcpy(tunable->value, cy_singleton_get(world, tunable->type), tunable->type->layout->size);
    }
    describe_buttons(tuning, ui, editable);
    if (shown_runner_tuning(tuning)) {
        cy_describe_arcs(ui, world, shown_runner_tuning(tuning));
    }
    sliders panel = {ui, tunable, editable};
    cy_walk_fields(&(cy_walk){describe_leaf, &panel}, tunable->type->layout);
}

void cy_draw_tuning(cy_tuning* tuning, cy_canvas* canvas, const cy_world* world, float fraction) {
    if (shown_runner_tuning(tuning)) {
        cy_draw_arcs(canvas, world, fraction, shown_runner_tuning(tuning), &tuning->take_off);
    }
}
