// The text of a game's shaders, from the program or from files.
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "gfx/internal.h"

static cy_result read_text(cy_canvas* canvas, cy_shader_source* source, cy_error* error) {
    const cy_shader* def = source->def;
    if (def->source) {
        return CY_OK;
    }
    if (!def->path) {
        return cy_fail(error, CY_SHADER_INVALID, "the shader \"%s\" has neither a source nor a path",
                       def->name ? def->name : "");
    }
    cy_bytes bytes = {0};
    cy_bytes text = {0};
    cy_result result = cy_canvas_read_file(canvas, def->path, &bytes, error);
    if (result == CY_OK) {
        result = cy_text_decode(canvas->def.allocator, def->path, bytes.data, bytes.size, &text, error);
        cy_free(canvas->def.allocator, bytes.data);
    }
    source->file_text = (char*)text.data;
    return result;
}

static void clear_source(cy_canvas* canvas, cy_shader_source* source) {
    if (canvas->backend) {
        canvas->backend->drop_shader(canvas->backend, source);
    }
    cy_free(canvas->def.allocator, source->file_text);
    source->file_text = NULL;
}

// Reads and compiles the text afresh. Only if that works does it replace what was there.
static cy_result renew(cy_canvas* canvas, cy_shader_source* source, cy_error* error) {
    cy_shader_source fresh = {.def = source->def, .next = source->next};
    cy_result result = read_text(canvas, &fresh, error);
    if (result == CY_OK && canvas->backend) {
        result = canvas->backend->compile(canvas->backend, &fresh, error);
    }
    if (result) {
        clear_source(canvas, &fresh);
        return result;
    }
    clear_source(canvas, source);
    *source = fresh;
    return CY_OK;
}

static cy_shader_source* find_source(const cy_canvas* canvas, const cy_shader* def) {
    return cy_table_find(&canvas->shaders_by_def, (uintptr_t)def);
}

static cy_shader_source* add_source(cy_canvas* canvas, const cy_shader* def) {
    cy_shader_source* source = cy_alloc(canvas->def.allocator, sizeof *source);
    if (!source || !cy_table_put(canvas->def.allocator, &canvas->shaders_by_def, (uintptr_t)def, source)) {
        cy_free(canvas->def.allocator, source);
        return NULL;
    }
    *source = (cy_shader_source){.def = def, .broken = true, .next = canvas->shaders};
    canvas->shaders = source;
    return source;
}

cy_shader_source* cy_shader_find(cy_canvas* canvas, const cy_shader* shader) {
    cy_shader_source* source = find_source(canvas, shader);
    if (!source) {
        source = add_source(canvas, shader);
        cy_error error;
        if (source && read_text(canvas, source, &error)) {
            cy_report_mistake(canvas, &error);
        } else if (source) {
            source->broken = false;
        }
    }
    return source && !source->broken ? source : NULL;
}

cy_result cy_shader_prepare(cy_canvas* canvas, const cy_shader* shader, cy_error* error) {
    if (!shader) {
        return cy_fail(error, CY_INVALID_ARGUMENT, "there is no shader to prepare");
    }
    cy_shader_source* source = find_source(canvas, shader);
    if (!source) {
        source = add_source(canvas, shader);
    }
    if (!source) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "no memory for a shader");
    }
    return !source->broken && source->compiled ? CY_OK : renew(canvas, source, error);
}

cy_result cy_shaders_reload(cy_canvas* canvas, const char* path, cy_error* error) {
    cy_result result = CY_NOT_FOUND;
    for (cy_shader_source* source = canvas->shaders; source; source = source->next) {
        const cy_shader* def = source->def;
        if (def->source || !def->path || (path && strcmp(def->path, path) != 0)) {
            continue;
        }
        bool first_failure = result == CY_NOT_FOUND || result == CY_OK;
        cy_result renewed = renew(canvas, source, first_failure ? error : NULL);
        result = first_failure ? renewed : result;
        canvas->paint_revision++;
    }
    return result;
}

void cy_shaders_free(cy_canvas* canvas) {
    cy_table_free(canvas->def.allocator, &canvas->shaders_by_def);
    while (canvas->shaders) {
        cy_shader_source* source = canvas->shaders;
        canvas->shaders = source->next;
        clear_source(canvas, source);
        cy_free(canvas->def.allocator, source);
    }
}
