// Portable worlds, which describe their own types and so need no game.
#include <string.h>
#include <time.h>

#include "sim/portable/format.h"
#include "tool.h"

static bool recognize(const Content* content, const Outline* outline) {
    (void)outline;
    return cy_is_world_file(content->bytes);
}

static cy_result write_cover(const Content* content, const cy_world_cover* cover, cy_json_writer* json,
                             cy_error* error) {
    cy_write_int(json, "version", CY_WORLD_FORMAT);
    cy_write_string(json, "game", cover->game);
    cy_write_int(json, "game_version", cover->game_version);
    cy_write_string(json, "engine", cover->engine);
    char when[64];
    const struct tm* date = cover->card.time ? gmtime(&(time_t){(time_t)cover->card.time}) : NULL;
    if (date && strftime(when, sizeof when, "%Y-%m-%dT%H:%M:%SZ", date)) {
        cy_write_string(json, "saved", when);
        cy_write_string(json, "caption", cover->card.caption);
    }
    cy_json_document summary = {.file = "its summary"};
    cy_error cause;
    cy_result result = cy_json_parse(&summary, cover->summary, strlen(cover->summary), &cause);
    if (!result) {
        cy_write_raw(json, "summary", (const char*)summary.text.data, summary.text.size);
    }
    cy_json_free(&summary);
    return result ? cy_fail_at(error, CY_WORLD_INVALID, content->path, 0, 0, "%s", cause.message) : CY_OK;
}

static void write_types(const cy_world* world, cy_json_writer* json) {
    static const char* const roles[] = {"component", "singleton", "event", "command"};
    cy_write_array(json, "types");
    const cy_type* type;
    for (size_t i = 0; (type = cy_world_type(world, i)); i++) {
        cy_write_object(json, NULL);
        cy_write_string(json, "name", type->layout->name);
        cy_write_string(json, "role", roles[type->role]);
        cy_write_int(json, "count", (int64_t)cy_component_count(world, type));
        cy_write_int(json, "bytes", type->layout->size);
        cy_write_end(json);
    }
    cy_write_end(json);
}

static void write_row(cy_json_writer* json, const cy_world* world, cy_actor actor, const cy_type* type,
                      const void* value) {
    enum {
        LONGEST = 400
    };
    cy_json_writer cell = {0};
    cy_write_value(&cell, NULL, world, type->layout, value);
    if (cell.out.length > LONGEST) {
        cell.out.length = LONGEST;
        cy_string_add(&cell.out, "...");
    }
    json->out.failed |= cell.out.failed;
    cy_write_object(json, NULL);
    if (actor) {
        cy_write_int(json, "actor", (int64_t)cy_actor_id(actor));
    }
    cy_write_string(json, "type", type->layout->name);
    cy_write_string(json, "value", cell.out.text);
    cy_write_end(json);
    cy_string_free(&cell.out);
}

// A row for each value reads better than the dump's nesting.
static void write_tables(const cy_world* world, cy_json_writer* json) {
    const cy_type* type;
    cy_write_array(json, "singletons");
    for (size_t i = 0; (type = cy_world_type(world, i)); i++) {
        if (type->role == CY_ROLE_SINGLETON) {
            write_row(json, world, 0, type, cy_singleton_get(world, type));
        }
    }
    cy_write_end(json);
    size_t count = cy_world_measure(world).actors;
    cy_write_int(json, "actors", (int64_t)count);
    cy_actor* actors = cy_sorted_actors(world);
    json->out.failed |= !actors;
    cy_write_array(json, "components");
    for (size_t index = 0; actors && index < count; index++) {
        for (size_t i = 0; (type = cy_world_type(world, i)); i++) {
            const void* value = cy_component_read(world, actors[index], type);
            if (value) {
                write_row(json, world, actors[index], type, value);
            }
        }
    }
    cy_write_end(json);
    cy_free(NULL, actors);
}

static cy_result inspect(const Content* content, cy_json_writer* json, cy_error* error) {
    cy_world_cover cover;
    cy_result result = cy_world_read_cover(content->path, content->bytes, &cover, error);
    cy_world* world = result ? NULL : cy_world_open(content->path, content->bytes, NULL, NULL, error);
    result = world ? write_cover(content, &cover, json, error) : error->code;
    if (world && !result) {
        cy_write_int(json, "step", cy_steps(world));
        cy_write_hash(json, "hash", cy_world_hash(world));
        cy_write_string(json, "scene", cy_scene_name(world));
        write_types(world, json);
        (content->request->options[OPTION_JSON] ? cy_write_world_members : write_tables)(world, json);
    }
    cy_world_destroy(world);
    return result;
}

static cy_result render(const Content* content, cy_bitmap* picture, cy_error* error) {
    cy_world_cover cover;
    cy_result result = cy_world_read_cover(content->path, content->bytes, &cover, error);
    if (!result && (!cover.card.width || !cover.card.height)) {
        return cy_fail_at(error, CY_UNSUPPORTED, content->path, 0, 0,
                          "only a slot's world has a picture; give the game --load-world and --screenshot");
    }
    result = result
                 ? result
                 : cy_bitmap_create(NULL, content->path, cover.card.width, cover.card.height, picture, error);
    if (!result) {
        memcpy(picture->pixels, cover.card.pixels, (size_t)picture->width * (size_t)picture->height * 4);
    }
    return result;
}

const Kind world_kind = {"world", recognize, inspect, render};
