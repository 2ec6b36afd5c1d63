// A page's lean module is started only without flags, so all that needs one can stay out of its download.
// Web.cmake has the linker send each call of a function named here to the version here, and drop the real
// one.
#include <string.h>

#include "app/state.h"

// The declaration has the compiler check that both versions have one type.
// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses, misc-unused-parameters)
#define INSTEAD(Result, name) \
    __typeof__(name) __wrap_##name; \
    Result __wrap_##name

#pragma GCC diagnostic ignored "-Wunused-parameter"

static cy_result refuse(cy_error* error) {
    return cy_fail(error, CY_UNSUPPORTED, "the lean module takes no flags");
}

INSTEAD(cy_result, cy_options_read)
(cy_options* options, const cy_app_def* def, int argc, char** argv, cy_error* error) {
    *options = (cy_options){.steps = -1, .seed = -1};
    return argc > 1 ? refuse(error) : CY_OK;
}

// Without flags, these have nothing to do.

INSTEAD(cy_result, cy_options_check_outputs)
(const cy_options* options, const cy_app_def* def, cy_host* host, cy_error* error) {
    return CY_OK;
}

INSTEAD(cy_result, cy_outputs_open)(cy_app* app, cy_error* error) {
    return CY_OK;
}

INSTEAD(cy_result, cy_outputs_step)(cy_app* app, cy_error* error) {
    return CY_OK;
}

INSTEAD(void, cy_outputs_close)(cy_app* app, bool commit) {
}

INSTEAD(cy_result, cy_video_start)(cy_app* app, cy_error* error) {
    return CY_OK;
}

INSTEAD(void, cy_rollback_destroy)(cy_rollback* rollback) {
}

// And these are never reached.

INSTEAD(void, cy_options_help)(const cy_app_def* def, cy_string* text) {
}

INSTEAD(cy_rollback*, cy_rollback_create)(const cy_world* world) {
    return NULL;
}

INSTEAD(cy_result, cy_rollback_step)
(cy_rollback* rollback, const cy_replay* tape, const cy_world* world, cy_error* error) {
    return refuse(error);
}

INSTEAD(cy_result, cy_rollback_flush)(cy_rollback* rollback, const cy_replay* tape, cy_error* error) {
    return refuse(error);
}

INSTEAD(cy_result, cy_script_read)
(const cy_allocator* allocator, const cy_game* game, const char* file, const void* bytes, size_t size,
 cy_script* script, cy_error* error) {
    return refuse(error);
}

INSTEAD(cy_result, cy_replay_read)
(cy_replay* replay, const char* file, const void* bytes, size_t size, cy_error* error) {
    return refuse(error);
}

INSTEAD(cy_result, cy_tape_check_game)
(const cy_replay* tape, const cy_game* game, const char* file, cy_error* error) {
    return refuse(error);
}

INSTEAD(cy_result, cy_tape_check_world)
(const cy_replay* tape, const cy_world* world, const char* file, cy_error* error) {
    return refuse(error);
}

INSTEAD(cy_result, cy_tape_play)
(const cy_replay* tape, cy_tape_head* head, cy_world* world, const char* file, cy_error* error) {
    return refuse(error);
}

INSTEAD(cy_result, cy_tape_verify)
(const cy_replay* tape, const cy_world* world, bool by_hashes, const char* file, cy_error* error) {
    return refuse(error);
}

// The C library's is built for long texts, and is far larger.
INSTEAD(char*, strstr)(const char* text, const char* wanted) {
    for (size_t length = strlen(wanted); strncmp(text, wanted, length) != 0; text++) {
        if (!*text) {
            return NULL;
        }
    }
    return (char*)text;
}
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses, misc-unused-parameters)
