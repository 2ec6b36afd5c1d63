// Finds which of our kinds of tile the shapes from Tiled's collision editor come closest to.
#include "base/text.h"
#include "formats/map/tiled.h"

// Shapes are dragged out with a mouse, so a corner this near to an edge, in tile sizes, is on it.
#define TOLERANCE (1.0f / 12)

enum {
    MOST_CORNERS = 5 // a slope has three or four, and a polyline may come back to its start
};

// Corners in tile sizes, with y as the height above the tile's bottom.
typedef struct outline {
    cy_vec2 corners[MOST_CORNERS];
    int count;
} outline;

static float snap(float value) {
    float nearest = floorf(value * 2 + 0.5f) / 2;
    return fabsf(value - nearest) <= TOLERANCE ? nearest : value;
}

static outline outline_of(const cy_map_object* shape, cy_vec2 tile_size) {
    cy_vec2 box[] = {{0, 0}, {shape->size.x, 0}, shape->size, {0, shape->size.y}};
    bool is_box = shape->shape == CY_OBJECT_RECTANGLE;
    outline found = {.count = is_box ? (int)CY_COUNT(box) : shape->point_count};
    if (found.count > MOST_CORNERS) {
        return (outline){0};
    }
    for (int i = 0; i < found.count; i++) {
        cy_vec2 corner =
            cy_vec_add(shape->position, cy_vec_rotate(is_box ? box[i] : shape->points[i], shape->rotation));
        found.corners[i] = cy_vec(snap(corner.x / tile_size.x), snap(1 - corner.y / tile_size.y));
    }
    return found;
}

// A slope has corners only on the tile's sides, and unless it is a bare line it stands on the bottom.
static bool as_slope(const outline* shape, cy_tile* tile) {
    float top[2] = {-1, -1};
    float bottom[2] = {1, 1};
    for (int i = 0; i < shape->count; i++) {
        cy_vec2 corner = shape->corners[i];
        if (corner.x != 0 && corner.x != 1) {
            return false;
        }
        int side = corner.x == 1;
        top[side] = cy_max(top[side], cy_clamp(corner.y, 0, 1));
        bottom[side] = cy_min(bottom[side], corner.y);
    }
    bool stands = shape->count == 2 || (bottom[0] <= 0 && bottom[1] <= 0);
    if (top[0] < 0 || top[1] < 0 || !stands || (top[0] == 1 && top[1] == 1)) {
        return false;
    }
    tile->left = top[0];
    tile->right = top[1];
    return true;
}

// Only its own attributes are read: a template could bring in tilesets while this one is half made.
void cy_tiled_tile_shapes(cy_tiled* tiled, cy_node group, cy_tile_draft* draft) {
    int count = 0;
    CY_NODE_EACH(node, group, "object", "objects") {
        if (cy_node_has(node, "template") || cy_node_has(node, "gid") || !draft->tile.frame.sheet) {
            draft->tile.collision = CY_TILE_SOLID;
            count++;
            continue;
        }
        cy_map_object shape = cy_tiled_read_object(tiled, node, (cy_gid_table){0}).object;
        if (shape.shape == CY_OBJECT_POINT || shape.shape == CY_OBJECT_TEXT) {
            continue;
        }
        outline corners = outline_of(&shape, draft->picture_size);
        const cy_property* marked = cy_property_find(shape.properties, "one_way");
        bool is_line = corners.count == 2 && corners.corners[0].y == 1 && corners.corners[1].y == 1;
        if (count++ > 0) {
            draft->tile.collision = CY_TILE_SOLID;
        } else if (is_line || cy_text_equal_folded(shape.type, "one_way") ||
                   (marked && cy_property_meaning(marked) > 0)) {
            draft->tile.collision = CY_TILE_ONE_WAY;
        } else {
            draft->tile.collision = as_slope(&corners, &draft->tile) ? CY_TILE_SLOPE : CY_TILE_SOLID;
        }
    }
}
