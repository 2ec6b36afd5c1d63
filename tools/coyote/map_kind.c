// Maps from Tiled and LDtk. They are loaded into a world, just as a game loads them.
#include <stdio.h>
#include <string.h>

#include <coyote/sim.h>

#include "base/error.h"
#include "map_picture.h"
#include "os/file.h"
#include "sim/access.h"
#include "sim/sprites/sheet.h"

enum {
    DEEPEST_PROPERTY = 32 // members below this are left out, so that the description stays valid JSON
};

static const char map_name[] = "map";

static bool recognize_levels(const Content* content, const Outline* outline) {
    (void)content;
    return cy_json_get(outline->json, "maps").kind || cy_json_get(outline->json, "patterns").kind;
}

// Tilesets, projects and single levels are taken too, so that the importer can say what to give instead.
static bool recognize(const Content* content, const Outline* outline) {
    (void)content;
    if (outline->xml.name) {
        return strcmp(outline->xml.name, "map") == 0 || strcmp(outline->xml.name, "tileset") == 0;
    }
    return cy_json_get(outline->json, "tilewidth").kind || cy_json_get(outline->json, "defs").kind ||
           cy_json_get(outline->json, "layerInstances").kind ||
           cy_json_get(outline->json, "propertyTypes").kind;
}

static void load_map(cy_catalog* catalog) {
    cy_map_def def = {map_name, cy_param(catalog, "path"), cy_param(catalog, "level"),
                      .project = cy_param(catalog, "project")};
    if (cy_param(catalog, "all")) {
        cy_load_levels(catalog, &def);
    } else {
        cy_load_map(catalog, &def);
    }
}

// The failure is reported once, by the caller.
static cy_world* open_map(const Content* content, bool all_levels, cy_error* error) {
    static const cy_log no_log = {cy_log_nothing};
    static const cy_scene scene = {.name = "map"};
    static const cy_game game = {.name = "map", .scenes = {&scene}, .load = load_map};
    const char* level = content->request->options[OPTION_LEVEL];
    const char* project = content->request->options[OPTION_PROJECT];
    return cy_world_create(&(cy_world_def){.game = &game,
                                           .params = {{"path", content->path},
                                                      {level ? "level" : NULL, level},
                                                      {project ? "project" : NULL, project},
                                                      {all_levels ? "all" : NULL}},
                                           .files = cy_folder_files(NULL),
                                           .log = &no_log},
                           error);
}

static void write_vector(cy_json_writer* json, const char* key, cy_vec2 vector) {
    cy_write_value(json, key, NULL, &cy_layout_of_cy_vec2, &vector);
}

static void write_color(cy_json_writer* json, const char* key, cy_color color) {
    char text[16];
    snprintf(text, sizeof text, "#%08x", (unsigned)color);
    cy_write_string(json, key, text);
}

static void write_properties(cy_json_writer* json, const char* key, const cy_property* list, int depth);

static void write_property(cy_json_writer* json, const char* key, const cy_property* property, int depth) {
    switch (property->kind) {
    case CY_PROPERTY_BOOL:
        cy_write_bool(json, key, property->number != 0);
        break;
    case CY_PROPERTY_INT:
    case CY_PROPERTY_FLOAT:
        cy_write_double(json, key, property->number);
        break;
    case CY_PROPERTY_COLOR:
        write_color(json, key, property->color);
        break;
    case CY_PROPERTY_POINT:
        write_vector(json, key, property->point);
        break;
    case CY_PROPERTY_LIST:
        write_properties(json, key, depth < DEEPEST_PROPERTY ? property->members : NULL, depth + 1);
        break;
    default:
        cy_write_string(json, key, property->kind == CY_PROPERTY_NONE ? NULL : property->text);
    }
}

static void write_properties(cy_json_writer* json, const char* key, const cy_property* list, int depth) {
    bool is_array = depth > 0 && (!list || !list->name[0]);
    if (is_array) {
        cy_write_array(json, key);
    } else {
        cy_write_object(json, key);
    }
    for (const cy_property* property = list; property; property = property->next) {
        if (is_array || cy_property_find(list, property->name) == property) {
            write_property(json, is_array ? NULL : property->name, property, depth);
        }
    }
    cy_write_end(json);
}

static void write_images(cy_json_writer* json, const cy_catalog* catalog) {
    cy_write_array(json, "images");
    const char* name;
    const void* data;
    for (size_t i = 0; cy_catalog_entry(catalog, CY_SHEET_KIND, i, &name, &data); i++) {
        const cy_sheet* sheet = data;
        for (int page = 0; page < sheet->page_count; page++) {
            cy_write_object(json, NULL);
            cy_write_string(json, "path", sheet->pages[page].path);
            cy_write_int(json, "tiles", sheet->page_count == 1 ? sheet->frame_count : 1);
            cy_write_bool(json, "found",
                          sheet->pages[page].pixels || cy_file_inspect(sheet->pages[page].path).kind);
            cy_write_end(json);
        }
    }
    cy_write_end(json);
}

static void write_layer(cy_json_writer* json, const cy_map_layer* layer) {
    static const char* const kinds[] = {"tiles", "values", "image", "objects"};
    const cy_tilemap_def* tilemap = &layer->tilemap;
    int filled = layer->object_count;
    for (size_t i = 0; tilemap->cells && i < (size_t)tilemap->columns * (size_t)tilemap->rows; i++) {
        filled += tilemap->cells[i] != 0;
    }
    cy_write_object(json, NULL);
    cy_write_string(json, "name", layer->name);
    cy_write_string(json, "kind", kinds[layer->kind]);
    cy_write_int(json, "columns", tilemap->columns);
    cy_write_int(json, "rows", tilemap->rows);
    cy_write_int(json, "count", filled);
    cy_write_bool(json, "visible", !tilemap->hidden);
    cy_write_bool(json, "solid", tilemap->solid);
    write_vector(json, "offset", layer->offset);
    write_vector(json, "parallax", tilemap->parallax);
    write_color(json, "tint", tilemap->tint ? tilemap->tint : CY_WHITE);
    write_properties(json, "properties", layer->properties, 0);
    cy_write_end(json);
}

static void write_object(cy_json_writer* json, const cy_map_layer* layer, const cy_map_object* object) {
    static const char* const shapes[] = {"rectangle", "ellipse", "point", "polygon",
                                         "polyline",  "text",    "tile",  "capsule"};
    cy_write_object(json, NULL);
    cy_write_string(json, "layer", layer->name);
    cy_write_string(json, "id", object->id);
    cy_write_string(json, "name", object->name);
    cy_write_string(json, "type", object->type);
    cy_write_string(json, "shape", shapes[object->shape]);
    write_vector(json, "position", object->position);
    write_vector(json, "size", object->size);
    if (object->tag_count) {
        cy_write_array(json, "tags");
        for (int i = 0; i < object->tag_count; i++) {
            cy_write_string(json, NULL, object->tags[i]);
        }
        cy_write_end(json);
    }
    write_properties(json, "properties", object->properties, 0);
    cy_write_end(json);
}

static void write_place(cy_json_writer* json, const cy_map* map) {
    cy_write_string(json, "level", map->level);
    write_vector(json, "world_position", map->world_position);
    cy_write_array(json, "neighbours");
    for (int i = 0; i < map->neighbour_count; i++) {
        cy_write_string(json, NULL, map->neighbours[i].level);
    }
    cy_write_end(json);
}

static void write_outline(cy_json_writer* json, const cy_map* map) {
    static const char* const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal",
                                               "oblique"};
    cy_write_string(json, "format", map->level_count ? "LDtk" : "Tiled");
    if (map->level_count) {
        write_place(json, map);
        cy_write_array(json, "levels");
        for (int i = 0; i < map->level_count; i++) {
            cy_write_string(json, NULL, map->levels[i]);
        }
        cy_write_end(json);
    }
    cy_write_string(json, "orientation", orientations[map->layout.orientation]);
    write_vector(json, "cell", map->cell_size);
    cy_write_value(json, "bounds", NULL, &cy_layout_of_cy_rect, &map->bounds);
    write_properties(json, "properties", map->properties, 0);
}

static cy_result inspect(const Content* content, cy_json_writer* json, cy_error* error) {
    cy_world* world = open_map(content, false, error);
    if (!world) {
        return error->code;
    }
    const cy_map* map = cy_map_find(cy_world_catalog(world), map_name);
    write_outline(json, map);
    write_images(json, cy_world_catalog(world));
    cy_write_array(json, "layers");
    for (int i = 0; i < map->layer_count; i++) {
        write_layer(json, &map->layers[i]);
    }
    cy_write_end(json);
    cy_write_array(json, "objects");
    for (int i = 0; i < map->layer_count; i++) {
        for (int j = 0; j < map->layers[i].object_count; j++) {
            write_object(json, &map->layers[i], &map->layers[i].objects[j]);
        }
    }
    cy_write_end(json);
    cy_world_destroy(world);
    return CY_OK;
}

static cy_result inspect_levels(const Content* content, cy_json_writer* json, cy_error* error) {
    cy_world* world = open_map(content, true, error);
    if (!world) {
        return error->code;
    }
    const cy_levels* levels = cy_levels_find(cy_world_catalog(world), map_name);
    cy_write_value(json, "bounds", NULL, &cy_layout_of_cy_rect, &levels->bounds);
    cy_write_array(json, "maps");
    for (int i = 0; i < levels->map_count; i++) {
        cy_write_object(json, NULL);
        write_place(json, levels->maps[i]);
        cy_write_end(json);
    }
    cy_write_end(json);
    cy_world_destroy(world);
    return CY_OK;
}

static cy_result draw(const Content* content, bool all_levels, cy_bitmap* picture, cy_error* error) {
    cy_world* world = open_map(content, all_levels, error);
    if (!world) {
        return error->code;
    }
    const cy_catalog* catalog = cy_world_catalog(world);
    cy_result result = draw_map(content->request, world, cy_map_find(catalog, map_name),
                                cy_levels_find(catalog, map_name), picture, error);
    cy_world_destroy(world);
    return result;
}

static cy_result render(const Content* content, cy_bitmap* picture, cy_error* error) {
    return draw(content, false, picture, error);
}

static cy_result render_levels(const Content* content, cy_bitmap* picture, cy_error* error) {
    return draw(content, true, picture, error);
}

const Kind map_kind = {"map", recognize, inspect, render, 1 << OPTION_LEVEL};
const Kind levels_kind = {"Tiled world", recognize_levels, inspect_levels, render_levels};
