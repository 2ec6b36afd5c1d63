// Joints and contacts of rigid bodies. Their types are found by name, so that the solver is not linked for
// this.
#include <coyote/rigid.h>

#include "devtools/look.h"
#include "devtools/outlines.h"
#include "sim/access.h"

#define PIN_RADIUS 3.0f    // points
#define NORMAL_LENGTH 8.0f // points

static void draw_joint(cy_canvas* canvas, const cy_world* world, const cy_joint* joint, float fraction,
                       cy_rect view) {
    cy_vec2 ends[2];
    for (int side = 0; side < 2; side++) {
        cy_transform place = cy_transform_at(world, side ? joint->second : joint->first, fraction);
        ends[side] = cy_vec_add(place.position, cy_vec_rotate(joint->levers[side], place.rotation));
    }
    ends[0] = joint->kind == CY_DRAG ? joint->end : ends[0];
    if (cy_rect_contains(view, ends[0]) || cy_rect_contains(view, ends[1])) {
        cy_trace_line(canvas, ends[0], ends[1], CY_TOOL_YELLOW);
        for (int side = 0; side < 2; side++) {
            cy_trace_ring(canvas, cy_canvas_convert(canvas, ends[side], CY_SPACE_WORLD, CY_SPACE_WINDOW),
                          PIN_RADIUS, CY_TOOL_YELLOW);
        }
    }
}

static void draw_contacts(cy_canvas* canvas, const cy_world* world, cy_buffer buffer, cy_rect view) {
    const cy_rigid_contact* contacts = cy_buffer_items(world, buffer);
    cy_vec2 corner = cy_canvas_convert(canvas, cy_vec(0, 0), CY_SPACE_WINDOW, CY_SPACE_WORLD);
    float length = cy_vec_length(cy_vec_sub(
        cy_canvas_convert(canvas, cy_vec(NORMAL_LENGTH, 0), CY_SPACE_WINDOW, CY_SPACE_WORLD), corner));
    for (size_t i = 0, count = cy_buffer_count(world, buffer); i < count; i++) {
        if (contacts[i].impulse > 0 && cy_rect_contains(view, contacts[i].point)) {
            cy_trace_line(canvas, contacts[i].point,
                          cy_vec_add(contacts[i].point, cy_vec_scale(contacts[i].normal, length)),
                          CY_TOOL_PINK);
        }
    }
}

void cy_draw_constraints(cy_canvas* canvas, const cy_world* world, float fraction, cy_rect view) {
    const cy_type *joints = cy_world_type_named(world, "cy_joint"),
                  *memory = cy_world_type_named(world, "cy_rigid_memory");
    if (joints && memory) {
        for (cy_cursor each = cy_component_all(world, joints); cy_next(&each);) {
            draw_joint(canvas, world, each.data, fraction, view);
        }
        draw_contacts(canvas, world, ((const cy_rigid_memory*)cy_singleton_get(world, memory))->contacts,
                      view);
    }
}
