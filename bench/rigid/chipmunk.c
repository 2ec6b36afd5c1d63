#include <stdlib.h>

#include <chipmunk/chipmunk.h>

#include "base/array.h"
#include "rigid/engine.h"

typedef struct scene {
    cpSpace* space;
    cpBody* ground;
    CY_ARRAY(cpBody*) bodies;
    CY_ARRAY(cpShape*) shapes;
    CY_ARRAY(cpConstraint*) joints;
} scene;

#define KEEP(list, item) (cy_array_push(NULL, list, item) ? (void)0 : abort())

static void* create(int effort, bool sleeps) {
    scene* made = calloc(1, sizeof *made);
    if (!made) {
        abort();
    }
    made->space = cpSpaceNew();
    cpSpaceSetGravity(made->space, cpv(0, RIGID_GRAVITY));
    cpSpaceSetIterations(made->space, effort);
    cpSpaceSetSleepTimeThreshold(made->space, sleeps ? 0.5 : INFINITY);
    return made;
}

static void destroy(void* user) {
    scene* own = user;
    cpSpaceFree(own->space);
    for (size_t i = 0; i < own->joints.count; i++) {
        cpConstraintFree(own->joints.items[i]);
    }
    for (size_t i = 0; i < own->shapes.count; i++) {
        cpShapeFree(own->shapes.items[i]);
    }
    for (size_t i = 0; i < own->bodies.count; i++) {
        cpBodyFree(own->bodies.items[i]);
    }
    cpBodyFree(own->ground);
    cy_array_free(NULL, &own->joints);
    cy_array_free(NULL, &own->shapes);
    cy_array_free(NULL, &own->bodies);
    free(own);
}

static void add_shape(scene* own, cpShape* shape) {
    cpShapeSetFriction(shape, sqrtf(RIGID_FRICTION)); // two are multiplied
    KEEP(&own->shapes, cpSpaceAddShape(own->space, shape));
}

static void add_body(void* user, rigid_box box) {
    scene* own = user;
    cpBody* body = cpSpaceAddBody(own->space, cpBodyNew(0, 0));
    cpBodySetPosition(body, cpv(box.x, box.y));
    if (box.height > 0) {
        cpShape* shape = cpBoxShapeNew(body, box.width, box.height, 0);
        add_shape(own, shape);
        cpShapeSetDensity(shape, 1);
    } else { // with 3,600 filtered circles its search for pairs would take all the time
        cpBodySetMass(body, cpAreaForCircle(0, box.width / 2));
        cpBodySetMoment(body, cpMomentForCircle(cpBodyGetMass(body), 0, box.width / 2, cpvzero));
    }
    KEEP(&own->bodies, body);
}

static void add_ground(void* user, const rigid_box* boxes, int count, float spin) {
    scene* own = user;
    own->ground = cpSpaceAddBody(own->space, spin != 0 ? cpBodyNewKinematic() : cpBodyNewStatic());
    cpBodySetAngularVelocity(own->ground, spin);
    for (int i = 0; i < count; i++) {
        add_shape(own, cpBoxShapeNew2(own->ground,
                                      cpBBNewForExtents(cpv(boxes[i].x, boxes[i].y), boxes[i].width / 2,
                                                        boxes[i].height / 2),
                                      0));
    }
}

static void add_hinge(void* user, int first, int second, float x, float y) {
    scene* own = user;
    cpConstraint* joint =
        cpPivotJointNew(first < 0 ? cpSpaceGetStaticBody(own->space) : own->bodies.items[first],
                        own->bodies.items[second], cpv(x, y));
    KEEP(&own->joints, cpSpaceAddConstraint(own->space, joint));
}

static void step(void* user) {
    cpSpaceStep(((scene*)user)->space, 1.0 / 60);
}

static void nudge(void* user, int body, float speed) {
    cpBodySetVelocity(((scene*)user)->bodies.items[body], cpv(0, speed));
}

static rigid_box place(void* user, int body) {
    cpVect position = cpBodyGetPosition(((scene*)user)->bodies.items[body]);
    return (rigid_box){(float)position.x, (float)position.y};
}

const rigid_engine chipmunk_engine = {"Chipmunk", create, destroy, add_body, add_ground,
                                      add_hinge,  step,   nudge,   place};
