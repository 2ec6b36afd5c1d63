// Saving and loading, as a game calls for them, and what follows once the frame is over.
#include <stdio.h>
#include <string.h>

#include "app/state.h"
#include "base/text.h"

enum {
    CAPTION_BYTES = 160,
    CAPTION_MEMBERS = 4,
    PICTURE_WIDTH = 256,
    PICTURE_HEIGHT = 192,
};

static void add_member(cy_string* caption, cy_json member) {
    size_t length;
    const char* number = cy_json_raw(member, &length);
    size_t start = caption->length + (caption->length ? strlen(", ") : 0);
    cy_string_format(caption, "%s%s", caption->length ? ", " : "", member.key);
    for (size_t i = start; i < caption->length; i++) {
        caption->text[i] = (char)(caption->text[i] == '_' ? ' ' : caption->text[i]);
    }
    if (member.kind == CY_JSON_STRING) {
        cy_string_format(caption, " %s", cy_json_string(member));
    } else if (member.kind == CY_JSON_NUMBER) {
        cy_string_format(caption, " %.*s", (int)length, number);
    }
}

// The first few numbers and texts of the summary, and those of its switches that are on.
static void write_usual_caption(const cy_world* world, char* text, size_t size) {
    const cy_allocator* allocator = cy_world_allocator(world);
    cy_json_writer summary = {.out = {allocator}};
    cy_json_document document = {allocator};
    cy_string caption = {allocator};
    cy_write_summary(&summary, NULL, world);
    if (!summary.out.failed && !cy_json_parse(&document, summary.out.text, summary.out.length, NULL)) {
        int count = 0;
        CY_JSON_EACH(member, cy_json_root(&document)) {
            bool is_plain = member.kind == CY_JSON_NUMBER || member.kind == CY_JSON_STRING ||
                            (member.kind == CY_JSON_BOOL && cy_json_bool(member));
            if (is_plain && count++ < CAPTION_MEMBERS) {
                add_member(&caption, member);
            }
        }
    }
    snprintf(text, size, "%s", caption.text ? caption.text : "");
    cy_string_free(&caption);
    cy_json_free(&document);
    cy_string_free(&summary.out);
}

static cy_result save(cy_app* app, const char* slot, cy_error* error) {
    const cy_world* world = app->arrival.world ? app->arrival.world : app->run.world;
    if (!app->def.save_slots) {
        return cy_slot_save(&app->storage.slots, slot, world, error);
    }
    char caption[CAPTION_BYTES] = {0};
    (app->def.caption ? app->def.caption : write_usual_caption)(world, caption, sizeof caption);
    cy_text_mend(caption, sizeof caption - 1);
    caption[sizeof caption - 1] = 0;
    return cy_world_slot_save(&app->storage.worlds, slot, world, caption, error);
}

cy_result cy_app_save(cy_app* app, const char* slot, cy_error* error) {
    cy_error failure; // also written by what goes well in the end, such as finding the slot empty
    cy_result result = save(app, slot, &failure);
    return result ? cy_fail(error, result, "%s", failure.message) : CY_OK;
}

cy_result cy_app_load(cy_app* app, const char* slot, cy_error* error) {
    if (app->party.driver) {
        return cy_fail(error, CY_UNSUPPORTED, "a saved game cannot be loaded online; load it, and then host");
    }
    cy_error failure = {CY_FILE_MISSING};
    cy_world_def def = cy_app_world_def(app);
    def.log = app->def.log; // the player hears of what is lost from the slot, in one message
    cy_world* world =
        app->def.save_slots ? cy_world_slot_load(&app->storage.worlds, slot, &def, &failure) : NULL;
    if (world) {
        cy_world_destroy(app->arrival.world);
        app->arrival = (cy_arrival){world, cy_world_queued_count(app->run.world)};
        return CY_OK;
    }
    if (failure.code == CY_FILE_MISSING &&
        (!app->def.save_slots || cy_slot_is_there(&app->storage.slots, slot)) &&
        !cy_slot_load(&app->storage.slots, slot, app->run.world, &failure)) {
        return CY_OK;
    }
    return cy_fail(error, failure.code, "%s", failure.message);
}

const cy_saved_game* cy_app_saved_game(cy_app* app, const char* slot) {
    static const cy_saved_game of_singletons = {.caption = "", .summary = "{}"};
    const cy_saved_game* info =
        app->def.save_slots ? cy_world_slot_info(&app->storage.worlds, slot, app->view.canvas) : NULL;
    return info || !cy_slot_is_there(&app->storage.slots, slot) ? info : &of_singletons;
}

bool cy_app_has_save(cy_app* app, const char* slot) {
    return cy_app_saved_game(app, slot) != NULL;
}

static void take_picture(cy_app* app) {
    cy_bitmap picture = {0};
    bool was_paused = app->pause.is_on;
    app->pause.is_on = false; // a game may draw that it is
    bool is_taken = app->view.canvas && !cy_app_failure(app) &&
                    !cy_view_thumbnail(&app->view, PICTURE_WIDTH, PICTURE_HEIGHT, &picture);
    app->pause.is_on = was_paused;
    cy_world_slots_picture(&app->storage.worlds, is_taken ? &picture : NULL);
    cy_free(app->def.allocator, picture.pixels);
}

// What the game posted after it asked for the load is meant for the loaded world.
static void admit_arrival(cy_app* app) {
    cy_arrival arrival = app->arrival;
    app->arrival = (cy_arrival){0};
    const cy_type* type;
    const void* value;
    for (size_t i = arrival.queued; cy_world_queued(app->run.world, i, &type, &value); i++) {
        cy_command_post(arrival.world, type, value);
    }
    cy_world_keep_queued(app->run.world, arrival.queued);
    if (cy_empty_seats(arrival.world) && !app->def.game->press_to_join) { // it was saved online
        cy_post(arrival.world, cy_seats_command, 0);
    }
    cy_error error;
    if (cy_app_go_on_from(app, arrival.world, &error)) {
        cy_app_fail(app, &error);
    }
}

void cy_app_settle_saves(cy_app* app) {
    if (app->storage.worlds.wants_picture) {
        take_picture(app);
    }
    if (app->arrival.world) {
        admit_arrival(app);
    }
}

cy_world* cy_app_load_world(cy_app* app, const char* name, cy_bytes bytes, cy_error* error) {
    cy_world_def def = cy_app_world_def(app);
    return cy_world_load(&def, name, bytes, error);
}

cy_result cy_app_restart_tape(cy_app* app, cy_error* error) {
    cy_result result = cy_run_restart(&app->run, false, error);
    app->progress.is_sealing_told = false;
    if (app->view.canvas) {
        cy_canvas_catalog_changed(app->view.canvas);
    }
    cy_app_jumped(app);
    if (app->tools.self) {
        app->tools.restarted(app->tools.self);
    }
    return result;
}

// The running world takes the other's state, so that what points to it stays right.
cy_result cy_app_go_on_from(cy_app* app, cy_world* world, cy_error* error) {
    cy_kept_carry(&app->storage.kept, cy_app_world_to_keep(app), world);
    cy_snapshot* snapshot = cy_snapshot_create(world);
    cy_world_destroy(world);
    app->plan.observer.restarting(app->plan.observer.user);
    cy_result result = snapshot ? cy_world_restore(app->run.world, snapshot) : CY_OUT_OF_MEMORY;
    cy_snapshot_destroy(snapshot);
    return result ? cy_fail(error, result, "there is no memory for the loaded world")
                  : cy_app_restart_tape(app, error);
}
