// A wedge is the solid part of a cell: an upright box whose top may slope. Normals point from a figure to it.
#ifndef COYOTE_SIM_CONTACT_WEDGE_H
#define COYOTE_SIM_CONTACT_WEDGE_H

#include "sim/contact/shape.h"

typedef struct cy_wedge {
    double left, right, bottom;
    double left_top, right_top;
} cy_wedge;

bool cy_wedge_overlap(const cy_figure* figure, const cy_wedge* wedge, cy_meeting* meeting);

// The first touch of a figure that starts clear of it.
bool cy_wedge_sweep(const cy_figure* figure, cy_point way, const cy_wedge* wedge, cy_meeting* meeting);

// How far the figure can go along a direction of length 1 before it is level with the wedge.
double cy_wedge_gap(const cy_figure* figure, const cy_wedge* wedge, cy_point direction);

#endif
