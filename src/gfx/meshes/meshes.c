// Meshes as pairs of records in the draw list.
#include <string.h>

#include <coyote/mesh.h>

#include "gfx/internal.h"

// The part of the plane of `uv` that a mesh uses: the picture once, unless it reaches beyond.
static cy_rect uv_bounds(const cy_mesh_def* def) {
    cy_vec2 low = {0, 0}, high = {1, 1};
    for (const cy_vertex* vertex = def->vertices; vertex < def->vertices + def->vertex_count; vertex++) {
        low = cy_vec(cy_min(vertex->uv.x, low.x), cy_min(vertex->uv.y, low.y));
        high = cy_vec(cy_max(vertex->uv.x, high.x), cy_max(vertex->uv.y, high.y));
    }
    return (cy_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

// False for a picture that is not there yet.
static bool find_picture(cy_canvas* canvas, const cy_mesh_def* def, cy_cut* cut) {
    if (def->target) {
        return cy_target_cut(canvas, def->target, cut);
    }
    const cy_cut* found = def->frame.sheet ? cy_drawn_cut(canvas, def->frame) : NULL;
    *cut = found ? *found : (cy_cut){0};
    return found || !def->frame.sheet;
}

static bool is_seen(const cy_canvas* canvas, const cy_quad* corners) {
    return cy_in_sight(canvas, corners->origin, cy_vec_sub(corners->across, corners->origin),
                       cy_vec_sub(corners->down, corners->origin));
}

static bool has_good_indices(cy_canvas* canvas, const cy_mesh_def* def) {
    for (int i = 0; def->indices && i < def->index_count; i++) {
        if (def->indices[i] < 0 || def->indices[i] >= def->vertex_count) {
            cy_report_once(canvas, "mesh", CY_INVALID_ARGUMENT, "a mesh of %d vertices has the index %d",
                           def->vertex_count, def->indices[i]);
            return false;
        }
    }
    return true;
}

void cy_draw_mesh(cy_canvas* canvas, const cy_mesh_def* def) {
    cy_cut cut;
    if (!def->vertices || !has_good_indices(canvas, def) || !find_picture(canvas, def, &cut)) {
        return;
    }
    cy_rect used = uv_bounds(def);
    cy_material material = def->material ? *def->material : (cy_material){0};
    material.repeat = cy_vec(used.width, used.height);
    material.scroll = cy_vec(used.x, used.y);
    cy_brush brush = {.kind = cut.texture ? CY_QUAD_PADDED : CY_QUAD_FILL,
                      .texture = cut.texture,
                      .nearest = cut.nearest,
                      .is_mesh = true,
                      .blend = def->blend,
                      .material = cut.texture || def->material ? &material : NULL,
                      .stored = cut.texture ? cy_stored_share(&cut) : (cy_rect){0},
                      .z = def->z,
                      .y = def->position.y,
                      .feet = def->position.y};
    cy_quad corners = {.color = CY_WHITE, .flags = cut.texture ? cut.flags : CY_WHITE};
    memcpy(corners.source, cut.source, sizeof corners.source);
    cy_vec2* places[] = {&corners.origin, &corners.across, &corners.down};
    cy_vec2 axis = cy_axis_at(def->rotation);
    int count = def->indices ? def->index_count : def->vertex_count;
    for (int first = 0; first <= count - 3; first += 3) {
        cy_mesh_paints paints = {0};
        for (int i = 0; i < 3; i++) {
            const cy_vertex* vertex = &def->vertices[def->indices ? def->indices[first + i] : first + i];
            *places[i] = cy_vec_add(def->position, cy_turn(vertex->position, axis));
            paints.uv[i] =
                cy_vec((vertex->uv.x - used.x) / used.width, (vertex->uv.y - used.y) / used.height);
            paints.colors[i] = cy_or_white(vertex->color);
        }
        cy_vec2 sum = cy_vec_add(paints.uv[0], cy_vec_add(paints.uv[1], paints.uv[2]));
        cy_quad* pair =
            is_seen(canvas, &corners) && isfinite(sum.x + sum.y) ? cy_add_quads(canvas, &brush, 2) : NULL;
        if (pair) {
            pair[0] = corners;
            memcpy(&pair[1], &paints, sizeof paints);
        }
    }
}
