// What the `source` of a shape's quad holds.
#ifndef COYOTE_GFX_SHAPE_FORM_H
#define COYOTE_GFX_SHAPE_FORM_H

// Lengths are shares of half the shape's shorter side.
enum {
    CY_SHAPE_CORNER,
    CY_SHAPE_STROKE,
    CY_SHAPE_BLUR,
    CY_SHAPE_FORM,
};

// A wedge is the half of the quad that lies at its origin.
enum {
    CY_FORM_BOX,
    CY_FORM_ELLIPSE,
    CY_FORM_WEDGE,
};

#endif
