// Tiled's objects and templates.
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "formats/map/tiled.h"
#include "sim/tiles/tile_layout.h"

#define RADIANS_PER_DEGREE (CY_PI / 180)

static bool parse_coordinate(const char** text, const char* enders, float* value) {
    size_t length = strcspn(*text, enders);
    double number;
    bool parsed = cy_parse_number(*text, length, &number) && fabs(number) <= CY_FARTHEST_PIXEL;
    *value = parsed ? (float)number : 0;
    *text += length;
    return parsed;
}

static void read_written_points(cy_node list, cy_map_object* object) {
    const char* text = cy_node_text(list, "points");
    size_t count = 0;
    for (const char* at = text; *at; at++) {
        count += *at == ',';
    }
    cy_vec2* points = cy_map_alloc(list.file->builder, count + 1, sizeof *points);
    object->points = points;
    for (text += strspn(text, " "); points && *text; text += strspn(text, " ")) {
        cy_vec2* point = &points[object->point_count];
        if (!parse_coordinate(&text, ",", &point->x) || *text++ != ',' ||
            !parse_coordinate(&text, " ", &point->y)) {
            cy_node_fail(list, "points", "point %d is not two numbers such as 1.5,2",
                         object->point_count + 1);
            return;
        }
        object->point_count++;
    }
}

static void read_points(cy_node node, const char* name, cy_map_object* object) {
    object->point_count = 0;
    if (node.file->is_xml) {
        read_written_points(cy_node_child(node, name), object);
        return;
    }
    cy_vec2* points = cy_map_alloc(node.file->builder, cy_node_count(node, NULL, name), sizeof *points);
    object->points = points;
    if (!points) {
        return;
    }
    CY_NODE_EACH(point, node, NULL, name) {
        points[object->point_count++] = cy_node_vector_or(point, "x", "y", cy_vec(0, 0));
    }
}

static bool is_marked(cy_node node, const char* name) {
    return node.file->is_xml ? cy_node_exists(cy_node_child(node, name)) : cy_node_flag_or(node, name, false);
}

static void read_shape(cy_node node, cy_map_object* object) {
    cy_node text = cy_node_child(node, "text");
    if (is_marked(node, "ellipse")) {
        object->shape = CY_OBJECT_ELLIPSE;
    } else if (is_marked(node, "capsule")) {
        object->shape = CY_OBJECT_CAPSULE;
    } else if (is_marked(node, "point")) {
        object->shape = CY_OBJECT_POINT;
    } else if (cy_node_exists(cy_node_child(node, "polygon"))) {
        object->shape = CY_OBJECT_POLYGON;
        read_points(node, "polygon", object);
    } else if (cy_node_exists(cy_node_child(node, "polyline"))) {
        object->shape = CY_OBJECT_POLYLINE;
        read_points(node, "polyline", object);
    } else if (cy_node_exists(text)) {
        object->shape = CY_OBJECT_TEXT;
        object->text = cy_map_text(node.file->builder, node.file->is_xml ? cy_xml_text(text.xml)
                                                                         : cy_node_text_or(text, "text", ""));
    }
}

// A tile object has its tile's class and properties, unless it or its template says otherwise.
static void read_tile(cy_tiled* tiled, cy_node node, cy_gid_table gids, cy_tiled_object* found) {
    uint32_t gid = (uint32_t)cy_node_int_or(node, "gid", 0, UINT32_MAX, 0);
    if (!(gid & CY_CELL_TILE)) {
        return;
    }
    const cy_gid_range* range = cy_tiled_range_of(gids, gid);
    cy_cell cell = range ? cy_tiled_cell(range, gid) : 0;
    const cy_tile_draft* draft = &tiled->builder->tiles.items[cell & CY_CELL_TILE];
    if (!range || !draft->tile.frame.sheet) {
        cy_node_fail(node, "gid", "no tileset has the tile %u", (unsigned)(gid & CY_CELL_TILE));
        return;
    }
    cy_map_object* object = &found->object;
    const cy_map_tile* before = &tiled->builder->tiles.items[object->tile & CY_CELL_TILE].about;
    object->type = strcmp(object->type, before->type) == 0 ? draft->about.type : object->type;
    object->properties =
        object->properties == before->properties ? draft->about.properties : object->properties;
    object->shape = CY_OBJECT_TILE;
    object->tile = cell;
    found->tileset = range->tileset;
}

static const cy_tiled_object blank_object = {.object = {.id = "", .name = "", .type = "", .text = ""}};

static cy_tiled_object read_template_file(cy_tiled* tiled, cy_node asker, const char* path) {
    cy_map_file file;
    cy_node root;
    if (!cy_map_open(tiled->builder, &asker, path, &file, &root)) {
        return blank_object;
    }
    cy_node tileset = cy_node_child(root, "tileset");
    cy_node object = cy_node_child(root, "object");
    cy_gid_range range = cy_node_exists(tileset) ? cy_tiled_tileset_entry(tiled, tileset) : (cy_gid_range){0};
    if (!cy_node_exists(object)) {
        cy_node_fail(root, NULL, "%s names this as a template, but it holds no object", asker.file->path);
    }
    tiled->template_depth++;
    cy_tiled_object found = cy_tiled_read_object(tiled, object, (cy_gid_table){&range, 1});
    tiled->template_depth--;
    cy_map_close(&file);
    return found;
}

static cy_tiled_object read_template(cy_tiled* tiled, cy_node asker) {
    const char* path = cy_map_path(asker, cy_node_text_or(asker, "template", ""));
    if (!path[0]) {
        return blank_object;
    }
    size_t index = 0;
    while (index < tiled->templates.count && strcmp(tiled->templates.items[index].path, path) != 0) {
        index++;
    }
    if (index < tiled->templates.count) {
        if (!tiled->templates.items[index].is_read) {
            cy_node_fail(asker, "template", "templates refer to each other: this leads back to %s", path);
        }
        return tiled->templates.items[index].object;
    }
    if (index == CY_MAX_MAP_LAYERS || tiled->template_depth == CY_MAX_TEMPLATE_DEPTH) {
        cy_node_fail_as(asker, "template", CY_LIMIT_EXCEEDED,
                        "more than 4,096 templates, or a chain of more than 8");
        return blank_object;
    }
    cy_tiled_template entry = {.path = path, .object = blank_object};
    if (!cy_map_had_memory(tiled->builder,
                           cy_array_push(tiled->builder->allocator, &tiled->templates, entry))) {
        return blank_object;
    }
    entry.object = read_template_file(tiled, asker, path);
    entry.is_read = true;
    tiled->templates.items[index] = entry;
    return entry.object;
}

cy_tiled_object cy_tiled_read_object(cy_tiled* tiled, cy_node node, cy_gid_table gids) {
    cy_tiled_object found = read_template(tiled, node);
    cy_map_object* object = &found.object;
    read_shape(node, object);
    read_tile(tiled, node, gids, &found);
    object->id = cy_map_number_text(tiled->builder, (int)cy_node_int_or(node, "id", 0, INT32_MAX, 0));
    if (cy_node_has(node, "name")) {
        object->name = cy_map_text(tiled->builder, cy_node_text(node, "name"));
    }
    object->type = cy_tiled_class(node, object->type);
    object->position = cy_node_vector_or(node, "x", "y", cy_vec(0, 0));
    object->size = cy_node_vector_or(node, "width", "height", object->size);
    if (cy_node_has(node, "rotation")) {
        object->rotation = fmodf(cy_node_number_or(node, "rotation", 0), 360) * RADIANS_PER_DEGREE;
    }
    object->fade = 1 - cy_clamp(cy_node_number_or(node, "opacity", 1 - object->fade), 0, 1);
    object->hidden = !cy_node_flag_or(node, "visible", !object->hidden);
    object->properties = cy_tiled_properties(node, object->properties);
    return found;
}

// On an isometric map, objects are measured along the map's slanting axes, in which a cell is as wide as
// high.
static cy_vec2 project(const cy_tiled* tiled, cy_vec2 step) {
    cy_vec2 skew = tiled->grid.layout.skew;
    if (tiled->grid.layout.orientation == CY_OBLIQUE) {
        return cy_vec(step.x + step.y * skew.x / tiled->tile_size.y,
                      step.y + step.x * skew.y / tiled->tile_size.x);
    }
    if (tiled->grid.layout.orientation != CY_ISOMETRIC) {
        return step;
    }
    return cy_vec((step.x - step.y) * tiled->tile_size.x / (2 * tiled->tile_size.y), (step.x + step.y) / 2);
}

// From a tile object's position to the middle of its picture, whose size it also settles.
static cy_vec2 place_picture(const cy_tiled* tiled, cy_tiled_object* found) {
    cy_map_object* object = &found->object;
    cy_vec2 own = tiled->builder->tiles.items[object->tile & CY_CELL_TILE].picture_size;
    cy_vec2 room = {object->size.x > 0 ? object->size.x : own.x, object->size.y > 0 ? object->size.y : own.y};
    cy_vec2 scale = {room.x / own.x, room.y / own.y};
    object->size = room;
    if (found->tileset.keeps_shape) {
        scale.x = scale.y = cy_min(scale.x, scale.y);
        object->size = cy_vec_scale(own, scale.x);
    }
    // A picture that is turned sideways keeps its bottom left corner.
    float shift =
        cy_cell_pose(object->tile, tiled->grid.layout.orientation).sideways ? (room.y - room.x) / 2 : 0;
    return cy_vec((0.5f - found->tileset.pivot.x) * room.x + found->tileset.offset.x * scale.x + shift,
                  (0.5f - found->tileset.pivot.y) * room.y + found->tileset.offset.y * scale.y + shift);
}

static void project_points(cy_tiled* tiled, cy_node node, cy_map_object* object) {
    // Instances of a template each get a copy, so they count against the limit as cells do.
    if (!object->point_count || !cy_map_claim_cells(node, object->point_count, 1)) {
        return;
    }
    cy_vec2* points = cy_map_alloc(tiled->builder, (size_t)object->point_count, sizeof *points);
    for (int i = 0; points && i < object->point_count; i++) {
        points[i] = project(tiled, object->points[i]);
    }
    object->points = points;
}

static cy_map_object place_object(cy_tiled* tiled, cy_node node, cy_tiled_object found, cy_vec2 offset) {
    cy_map_object* object = &found.object;
    cy_vec2 to_middle = {0, 0};
    if (object->shape == CY_OBJECT_TILE) {
        to_middle = place_picture(tiled, &found);
        cy_map_add_clip(tiled->builder, object->tile);
        object->tile_box =
            (cy_rect){-object->size.x / 2, -object->size.y / 2, object->size.x, object->size.y};
    } else if (!object->point_count) {
        to_middle = project(tiled, cy_vec_scale(object->size, 0.5f));
    }
    object->tile = object->shape == CY_OBJECT_TILE ? object->tile : 0;
    if (tiled->grid.layout.orientation == CY_ISOMETRIC) {
        offset.x += (float)tiled->grid.rows * tiled->tile_size.x / 2;
    }
    if (tiled->grid.layout.orientation == CY_ISOMETRIC || tiled->grid.layout.orientation == CY_OBLIQUE) {
        project_points(tiled, node, object);
    }
    const char* tile_class = tiled->builder->tiles.items[object->tile & CY_CELL_TILE].about.type;
    object->properties = cy_tiled_with_defaults(node, object->properties,
                                                cy_tiled_defaults(tiled->builder, tile_class), object->type);
    to_middle = object->rotation != 0 ? cy_vec_rotate(to_middle, object->rotation) : to_middle;
    object->position = cy_vec_add(cy_vec_add(project(tiled, object->position), to_middle), offset);
    return *object;
}

typedef struct ranked_object {
    float y;
    size_t index;
    cy_map_object object;
} ranked_object;

static int compare_ranks(const void* first, const void* second) {
    const ranked_object* a = first;
    const ranked_object* b = second;
    if (a->y != b->y) {
        return a->y < b->y ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

void cy_tiled_read_objects(cy_tiled* tiled, cy_node node, cy_map_layer* layer) {
    cy_map_builder* builder = tiled->builder;
    bool is_by_index = cy_node_choice(node, "draworder", "topdown, index");
    CY_ARRAY(ranked_object) ranked = {0};
    CY_NODE_EACH(item, node, "object", "objects") {
        cy_tiled_object found = cy_tiled_read_object(tiled, item, tiled->gids);
        if (!cy_map_claim_object(item)) {
            break;
        }
        ranked_object entry = {is_by_index ? 0 : found.object.position.y, ranked.count,
                               place_object(tiled, item, found, layer->tilemap.position)};
        cy_map_had_memory(builder, cy_array_push(builder->allocator, &ranked, entry));
    }
    cy_map_object* objects = ranked.count ? cy_map_alloc(builder, ranked.count, sizeof *objects) : NULL;
    if (objects) {
        qsort(ranked.items, ranked.count, sizeof *ranked.items, compare_ranks);
        for (size_t i = 0; i < ranked.count; i++) {
            objects[i] = ranked.items[i].object;
        }
        layer->objects = objects;
        layer->object_count = (int)ranked.count;
    }
    cy_array_free(builder->allocator, &ranked);
}
