// Polygons, curves and textured meshes.
//
//     const cy_vec2 hill[] = {{0, 90}, {40, 20}, {90, 60}, {160, 90}};
//     cy_draw_polygon(canvas, &(cy_polygon_def){hill, 4, .color = CY_RGB(0x3c8d4f)});
//     cy_draw_curve(canvas, &(cy_curve_def){hill, 4, CY_THROUGH_POINTS, .width = 3});
//
// As with <coyote/draw.h>, no call fails and all is copied. What has a point that is not finite is left out.
#ifndef COYOTE_MESH_H
#define COYOTE_MESH_H

#include <coyote/draw.h>

CY_BEGIN_API

enum {
    CY_MAX_POLYGON_POINTS = 4096 // of a polygon or curve; one with more is logged and left out
};

// How a line gets from each point to the next.
typedef enum cy_bend {
    CY_STRAIGHT,
    CY_THROUGH_POINTS, // a smooth curve that passes through every one
    CY_BEZIER,         // cubic: after the first point, each three are two controls and an end
} cy_bend;

typedef struct cy_polygon_def {
    const cy_vec2* points; // either way round. It may be hollow in places, but its edges should not cross
    int count;
    cy_bend bend;
    cy_vec2 position; // added to the points
    float rotation;   // about the position
    cy_color color;   // white by default
    bool sharp;       // leaves its edges unsmoothed, as pixel art always does
    int z;
    cy_blend blend;
} cy_polygon_def;

// Fills a polygon.
void cy_draw_polygon(cy_canvas* canvas, const cy_polygon_def* def);

// The fields mean what a polygon's do.
typedef struct cy_curve_def {
    const cy_vec2* points;
    int count;
    cy_bend bend;
    cy_vec2 position;
    float rotation;
    float width; // 1 by default
    bool closed; // goes on from the last point to the first
    cy_color color;
    bool sharp;
    int z;
    cy_blend blend;
} cy_curve_def;

// Draws a line along points. It does not darken at its joins when it is see-through.
void cy_draw_curve(cy_canvas* canvas, const cy_curve_def* def);

typedef struct cy_vertex {
    cy_vec2 position;
    cy_vec2 uv;     // in the picture, from (0, 0) at its top left to (1, 1); it repeats beyond
    cy_color color; // white by default
} cy_vertex;

typedef struct cy_mesh_def {
    const cy_vertex* vertices;
    int vertex_count;
    const int* indices; // three for each triangle; by default the vertices in their order
    int index_count;
    cy_frame frame; // with no frame or target, the picture is plain white
    const cy_target* target;
    cy_vec2 position;
    float rotation;
    int z;
    cy_blend blend;
    const cy_material* material; // for its shader
} cy_mesh_def;

// Draws triangles, whose shared edges show no seam. One with an index past the vertices is logged and left
// out.
void cy_draw_mesh(cy_canvas* canvas, const cy_mesh_def* def);

CY_END_API

#endif
