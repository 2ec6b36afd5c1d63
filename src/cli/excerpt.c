#include "cli/excerpt.h"

void cy_excerpt_follow(cy_excerpt* excerpt) {
    const cy_world* world = cy_app_run(excerpt->app)->world;
    if (excerpt->path && excerpt->from > 0 && cy_steps(world) == excerpt->from) {
        cy_world_destroy(excerpt->start);
        excerpt->start = cy_world_clone(world, NULL);
    }
}

void cy_excerpt_write(cy_excerpt* excerpt, cy_string* text) {
    const cy_game_run* run = cy_app_run(excerpt->app);
    cy_world* start = excerpt->start;
    excerpt->start = NULL;
    if (start && cy_run_write_from(run, start, text)) {
        return;
    }
    if (excerpt->from > run->tape->first_step) {
        cy_print(cy_app_definition(excerpt->app)->log, CY_LOG_WARNING,
                 "%s has the whole run, since play did not go on unbroken from step %lld to its end",
                 excerpt->path, (long long)excerpt->from);
    }
    cy_run_write(run, text);
}

void cy_excerpt_keep_part(cy_excerpt* excerpt) {
    const cy_game_run* run = cy_app_run(excerpt->app);
    if (!excerpt->path || cy_steps(run->world) == run->tape->first_step) {
        return;
    }
    cy_string name = {run->tape->allocator}, text = {run->tape->allocator};
    cy_string_format(&name, "%s.%d", excerpt->path, ++excerpt->parts);
    cy_excerpt_write(excerpt, &text);
    cy_error error = {CY_OUT_OF_MEMORY, "there is no memory for the recording"};
    if (name.failed || cy_host_write(cy_app_host(excerpt->app), CY_PLACE_USER, name.text, &text, &error)) {
        cy_app_notify(excerpt->app, CY_LOG_ERROR, "%s", error.message);
    } else {
        cy_print(cy_app_definition(excerpt->app)->log, CY_LOG_INFO,
                 "The recording starts again from another world. What came before is in %s.", name.text);
    }
    cy_string_free(&name);
    cy_string_free(&text);
}
