#include "devtools/inspector.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "devtools/fields.h"
#include "devtools/look.h"

enum {
    MAX_PAGES = 2 * CY_MAX_TYPES // the game's singletons and the engine's
};

typedef struct listing {
    cy_ui* ui;
    const cy_world* world;
    const uint8_t* data;
} listing;

static void list_number(cy_ui* ui, const cy_leaf* leaf, const void* value) {
    const cy_layout* layout = leaf->layout;
    double number = cy_read_number(layout, value);
    int constant = layout->kind == CY_KIND_ENUM ? cy_constant_with_value(layout, (int64_t)number) : -1;
    char name[CY_CONSTANT_BYTES];
    if (layout->kind == CY_KIND_BOOL) {
        cy_ui_value(ui, leaf->name, "%s", number != 0 ? "true" : "false");
    } else if (constant >= 0) {
        cy_ui_value(ui, leaf->name, "%s", cy_constant_name(layout, constant, name));
    } else {
        cy_ui_value(ui, leaf->name, layout->kind == CY_KIND_FLOAT ? "%.6g" : "%.0f", number);
    }
}

static void list_vector(cy_ui* ui, const cy_leaf* leaf, const float* parts) {
    if (leaf->layout->count == 2) {
        cy_ui_value(ui, leaf->name, "%.6g, %.6g", parts[0], parts[1]);
    } else {
        cy_ui_value(ui, leaf->name, "%.5g, %.5g, %.5g × %.5g", parts[0], parts[1], parts[2], parts[3]);
    }
}

// Ids are hashes, so a name is known only if something is defined under it.
static void list_id(const listing* list, const char* label, cy_id id) {
    const char* name = id ? cy_catalog_name(cy_world_catalog(list->world), id) : "none";
    for (int i = 0; i < cy_action_count(list->world) && !name; i++) {
        const char* action = cy_world_game(list->world)->actions[i].name;
        name = cy_id_of(action) == id ? action : NULL;
    }
    if (name) {
        cy_ui_value(list->ui, label, "%s", name);
    } else {
        cy_ui_value(list->ui, label, "id %" PRIu32, id);
    }
}

static void list_actor(const listing* list, const char* label, cy_actor actor) {
    if (actor) {
        const char* state = cy_is_alive(list->world, actor) ? "" : " (gone)";
        cy_ui_value(list->ui, label, "actor %" PRIu64 "%s", cy_actor_id(actor), state);
    } else {
        cy_ui_value(list->ui, label, "none");
    }
}

static void list_leaf(void* user, const cy_leaf* leaf) {
    const listing* list = user;
    const void* value = list->data + leaf->offset;
    cy_ui* ui = cy_tight(list->ui);
    switch (leaf->layout->kind) {
    case CY_KIND_CHAR:
        cy_ui_value(ui, leaf->name, "\"%.*s\"", (int)leaf->length, (const char*)value);
        break;
    case CY_KIND_COLOR:
        cy_ui_value(ui, leaf->name, "#%08" PRIx32, *(const cy_color*)value);
        break;
    case CY_KIND_ID:
        list_id(list, leaf->name, *(const cy_id*)value);
        break;
    case CY_KIND_ACTOR:
        list_actor(list, leaf->name, *(const cy_actor*)value);
        break;
    case CY_KIND_BUFFER:
        cy_ui_value(ui, leaf->name, "%zu items", cy_buffer_count(list->world, *(const cy_buffer*)value));
        break;
    case CY_KIND_STRUCT:
        list_vector(ui, leaf, value);
        break;
    default:
        list_number(ui, leaf, value);
        break;
    }
}

static void list_fields(cy_ui* ui, const cy_world* world, const cy_type* type, const void* data) {
    listing list = {ui, world, data};
    cy_walk_fields(&(cy_walk){list_leaf, &list, .whole_vectors = true}, type->layout);
}

static void list_component(cy_ui* ui, const cy_world* world, cy_actor actor, const cy_type* type) {
    const void* data = type->role == CY_ROLE_COMPONENT ? cy_component_get(world, actor, type) : NULL;
    if (data) {
        cy_ui_heading(ui, type->layout->name);
        list_fields(ui, world, type, data);
    }
}

static void list_components(cy_ui* ui, const cy_world* world, cy_actor actor) {
    if (!cy_is_alive(world, actor)) {
        cy_tool_hint(ui,
                     actor ? "It is not in the world at this step." : "Click an actor to see its fields.");
        return;
    }
    list_component(ui, world, actor, &cy_transform_type);
    const cy_type* type;
    for (size_t i = 0; (type = cy_world_type(world, i)); i++) {
        if (type != &cy_transform_type) {
            list_component(ui, world, actor, type);
        }
    }
}

void cy_describe_inspector(cy_inspector* inspector, cy_ui* ui, const cy_world* world) {
    char actor_name[32];
    snprintf(actor_name, sizeof actor_name, inspector->actor ? "Actor %" PRIu64 : "No actor",
             cy_actor_id(inspector->actor));
    const char* names[MAX_PAGES] = {actor_name};
    const cy_type* singletons[MAX_PAGES] = {NULL};
    int pages = 1;
    const cy_type* type;
    for (size_t i = 0; (type = cy_world_type(world, i)) && pages < MAX_PAGES; i++) {
        if (type->role == CY_ROLE_SINGLETON) {
            names[pages] = type->layout->name;
            singletons[pages++] = type;
        }
    }
    cy_ui_style(ui, &(cy_widget_style){.name = "Inspect"});
    cy_ui_choice(ui, NULL, &inspector->page, names, pages);
    type = singletons[inspector->page];
    if (type) {
        list_fields(ui, world, type, cy_singleton_get(world, type));
    } else {
        list_components(ui, world, inspector->actor);
    }
}
