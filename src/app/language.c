#include "app/language.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "app/state.h"
#include "base/text.h"
#include "formats/words/po.h"

// In one spelling: "pt_BR.UTF-8" becomes "pt-BR", or "pt".
static cy_label plain_code(const char* code, bool only_language) {
    cy_label plain;
    snprintf(plain.text, sizeof plain.text, "%.*s", (int)strcspn(code, only_language ? "-_.@" : ".@"), code);
    for (char* joint = plain.text; (joint = strchr(joint, '_'));) {
        *joint = '-';
    }
    return plain;
}

int cy_language_suiting(const cy_app_def* def, const char* code) {
    for (int only_language = 0; only_language < 2; only_language++) {
        for (int i = 0; i < CY_MAX_LANGUAGES && def->languages[i].code; i++) {
            if (cy_text_equal_folded(plain_code(def->languages[i].code, only_language).text,
                                     plain_code(code, only_language).text)) {
                return i;
            }
        }
    }
    return -1;
}

const cy_language* cy_app_language(const cy_app* app) {
    int chosen = cy_language_suiting(&app->def, cy_app_settings(app)->language);
    chosen = chosen >= 0 ? chosen : cy_language_suiting(&app->def, app->view.tongue.system);
    return app->def.languages[0].code ? &app->def.languages[chosen >= 0 ? chosen : 0] : NULL;
}

static cy_result load(cy_tongue* tongue, const cy_app* app, cy_error* error) {
    const cy_language* language = cy_app_language(app);
    cy_phrases fresh = {app->def.allocator};
    cy_files files = cy_app_files((cy_app*)app);
    cy_bytes bytes = {0};
    cy_result result = CY_OK;
    if (language && language->path) {
        result = files.read(files.user, language->path, fresh.allocator, &bytes, error);
        result = result ? result : cy_po_read(language->path, bytes.data, bytes.size, &fresh, error);
    }
    cy_free(fresh.allocator, bytes.data);
    cy_phrases_free(result ? &fresh : &tongue->phrases);
    tongue->phrases = result ? tongue->phrases : fresh;
    return result;
}

cy_result cy_app_follow_language(cy_app* app, cy_error* error) {
    cy_tongue* tongue = &app->view.tongue;
    const cy_language* language = cy_app_language(app);
    int wanted = language ? (int)(language - app->def.languages) + 1 : 0;
    if (wanted == tongue->loaded) {
        return CY_OK;
    }
    tongue->loaded = wanted;
    return load(tongue, app, error);
}

const char* cy_app_language_file(const cy_app* app) {
    return cy_app_language(app) ? cy_app_language(app)->path : NULL;
}

cy_result cy_app_reload_language(cy_app* app, cy_error* error) {
    return load(&app->view.tongue, app, error);
}

const char* cy_translate(const cy_app* app, const char* text) {
    return cy_phrase_text(&app->view.tongue.phrases, text);
}

static void print(cy_label* label, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    vsnprintf(label->text, sizeof label->text, format, arguments);
#pragma GCC diagnostic pop
    va_end(arguments);
}

cy_label cy_translate_count(const cy_app* app, const char* one, const char* many, int count) {
    cy_label label = {0};
    const char* form = cy_phrase_for_count(&app->view.tongue.phrases, one, many, count);
    if (cy_format_fits("%d", form)) {
        print(&label, form, count);
    }
    cy_text_mend(label.text, sizeof label.text);
    return label;
}
