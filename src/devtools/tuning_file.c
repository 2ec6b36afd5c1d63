// Kept tuning: the fields that differ from the game's own values, stored beside the settings.
#include <string.h>

#include "base/number.h"
#include "devtools/fields.h"
#include "devtools/tuning.h"
#include "formats/stored.h"

#define FILE_NAME "tuning.json"
#define FORMAT "coyote-tuning"

typedef struct changes {
    const cy_tunable* tunable;
    cy_json_writer* json;
    cy_string* code;
} changes;

static void add_code(cy_string* code, const cy_leaf* leaf, double value) {
    const cy_layout* layout = leaf->layout;
    char digits[CY_NUMBER_TEXT_BYTES];
    const char* text = cy_format_double(value, digits);
    const char* suffix = "";
    int constant = layout->kind == CY_KIND_ENUM ? cy_constant_with_value(layout, (int64_t)value) : -1;
    char name[CY_CONSTANT_BYTES];
    if (layout->kind == CY_KIND_BOOL) {
        text = value != 0 ? "true" : "false";
    } else if (constant >= 0) {
        text = cy_constant_name(layout, constant, name);
    } else if (layout->kind == CY_KIND_FLOAT && layout->size == sizeof(float)) {
        text = cy_format_float((float)value, digits);
        suffix = strpbrk(text, ".e") ? "f" : "";
    }
    cy_string_format(code, "%s.%s = %s%s", code->length ? ", " : "", leaf->name, text, suffix);
}

static void write_change(void* user, const cy_leaf* leaf) {
    const changes* found = user;
    const uint8_t* value = found->tunable->value + leaf->offset;
    if (cy_is_number(leaf->layout) &&
        memcmp(value, found->tunable->original + leaf->offset, leaf->layout->size) != 0) {
        cy_write_value(found->json, leaf->name, NULL, leaf->layout, value);
        add_code(found->code, leaf, cy_read_number(leaf->layout, value));
    }
}

static void write_tunable(const cy_tuning* tuning, const cy_tunable* tunable, cy_json_writer* json) {
    const cy_layout* layout = tunable->type->layout;
    cy_string code = {.allocator = cy_app_definition(tuning->app)->allocator};
    cy_write_object(json, layout->name);
    if (tunable->edited) {
        cy_walk_fields(&(cy_walk){write_change, &(changes){tunable, json, &code}}, layout);
    }
    cy_write_end(json);
    if (code.length) {
        cy_print(cy_app_definition(tuning->app)->log, CY_LOG_INFO, "%s: %s", layout->name, code.text);
    }
    cy_string_free(&code);
}

cy_result cy_tuning_keep(const cy_tuning* tuning, cy_error* error) {
    cy_json_writer json = {.out = {.allocator = cy_app_definition(tuning->app)->allocator}};
    cy_stored_begin(&json, FORMAT);
    cy_write_object(&json, "values");
    for (size_t i = 0; i < tuning->tunables.count; i++) {
        write_tunable(tuning, &tuning->tunables.items[i], &json);
    }
    cy_write_end(&json);
    cy_write_end(&json);
    cy_string_add(&json.out, "\n");
    cy_result result =
        cy_host_write(cy_app_host(tuning->app), CY_PLACE_SETTINGS, FILE_NAME, &json.out, error);
    cy_string_free(&json.out);
    return result;
}

typedef struct reading {
    cy_tunable* tunable;
    cy_json fields;
} reading;

static void read_leaf(void* user, const cy_leaf* leaf) {
    const reading* read = user;
    cy_json kept = cy_json_get(read->fields, leaf->name);
    if (cy_is_number(leaf->layout) && cy_json_present(kept)) {
        cy_read_value(kept, NULL, leaf->layout, read->tunable->value + leaf->offset);
    }
}

static void read_values(cy_tuning* tuning, cy_stored_file* file) {
    cy_json values = cy_json_object(cy_json_get(cy_json_root(&file->document), "values"));
    for (size_t i = 0; i < tuning->tunables.count; i++) {
        cy_tunable* tunable = &tuning->tunables.items[i];
        const cy_layout* layout = tunable->type->layout;
        cy_json fields = cy_json_get(values, layout->name);
        cy_walk_fields(&(cy_walk){read_leaf, &(reading){tunable, fields}}, layout);
        if (!cy_stored_fitted(file, fields)) {
            memcpy(tunable->value, tunable->original, layout->size);
        }
    }
}

void cy_tuning_load(cy_tuning* tuning) {
    cy_stored_file file;
    cy_error error;
    cy_result result = cy_stored_open(&file, cy_app_store(tuning->app),
                                      (cy_stored_name){CY_PLACE_SETTINGS, {FILE_NAME}, FORMAT}, &error);
    if (!result) {
        read_values(tuning, &file);
    } else if (!cy_stored_is_replaceable(result)) {
        cy_app_notify(tuning->app, CY_LOG_WARNING, "%s. It is not used.", error.message);
    }
    cy_stored_close(&file);
    bool changed = false;
    for (size_t i = 0; i < tuning->tunables.count; i++) {
        cy_tunable* tunable = &tuning->tunables.items[i];
        size_t size = tunable->type->layout->size;
        tunable->edited = tunable->unsent = memcmp(tunable->value, tunable->original, size) != 0;
        changed |= tunable->edited;
    }
    if (changed) {
        cy_app_notify(tuning->app, CY_LOG_INFO, "Playing with the tuning that you kept. F2 shows it.");
    }
}
