// `coyote words`: what there is to translate in dialogue scripts, as a gettext template.
#include <string.h>

#include "base/error.h"
#include "base/path.h"
#include "base/phrases.h"
#include "os/file.h"
#include "sim/access.h"
#include "sim/story/script.h"
#include "tool.h"

static void load_scripts(cy_catalog* catalog) {
    cy_load_dialogue(catalog, cy_param(catalog, "paths"));
}

static bool add_entry(cy_string* out, cy_table* seen, const char* file, int line, const char* text) {
    uint64_t key = cy_phrase_key(text);
    if (!*text || cy_table_find(seen, key)) {
        return true;
    }
    cy_string_add(out, "\n#: ");
    add_printable(out, file);
    cy_string_format(out, ":%d\nmsgid \"", line);
    for (; *text; text++) {
        cy_string_add(out, strchr("\"\\", *text) ? "\\" : "");
        cy_string_append(out, text, 1);
    }
    cy_string_add(out, "\"\nmsgstr \"\"\n");
    return cy_table_put(NULL, seen, key, out);
}

cy_result run_words(const Request* request, cy_error* error) {
    static const cy_log no_log = {cy_log_nothing};
    static const cy_game game = {.name = "words", .load = load_scripts};
    const char* output = request->options[OPTION_OUTPUT];
    if (!cy_path_has_extension(output, ".pot")) {
        return cy_fail(error, CY_USAGE,
                       "OUT must end in .pot, so that no script or translation is overwritten");
    }
    cy_world* world = cy_world_create(&(cy_world_def){.game = &game,
                                                      .params = {{"paths", request->path}},
                                                      .files = cy_folder_files(NULL),
                                                      .log = &no_log},
                                      error);
    if (!world) {
        return error->code;
    }
    cy_string out = {0};
    cy_table seen = {0};
    bool is_whole = true;
    const char* title;
    const void* data;
    cy_string_add(&out, "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n");
    for (size_t i = 0; cy_catalog_entry(cy_world_catalog(world), CY_NODE_KIND, i, &title, &data); i++) {
        const cy_script_node* node = data;
        for (const cy_order* order = node->orders; order < node->orders + node->order_count; order++) {
            is_whole &=
                order->kind != CY_ORDER_SAY || add_entry(&out, &seen, node->file, order->line, order->name);
            is_whole &=
                order->kind > CY_ORDER_OFFER || add_entry(&out, &seen, node->file, order->line, order->text);
        }
    }
    cy_result result = is_whole && !out.failed ? cy_file_write(NULL, output, out.text, out.length, error)
                                               : out_of_memory(error);
    cy_table_free(NULL, &seen);
    cy_string_free(&out);
    cy_world_destroy(world);
    return result;
}
