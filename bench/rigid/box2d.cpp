#include <box2d/box2d.h>

#include <vector>

#include "rigid/engine.h"

namespace {

struct Scene {
    b2World world{b2Vec2(0, RIGID_GRAVITY / RIGID_METRE)};
    b2Body* anchor = nullptr;
    std::vector<b2Body*> bodies;
    int iterations = 0;
};

b2Vec2 metres(float x, float y) {
    return {x / RIGID_METRE, y / RIGID_METRE};
}

void* create(int effort, bool sleeps) {
    auto* scene = new Scene;
    b2BodyDef still;
    scene->anchor = scene->world.CreateBody(&still);
    scene->iterations = effort;
    scene->world.SetAllowSleeping(sleeps);
    return scene;
}

void destroy(void* user) {
    delete static_cast<Scene*>(user);
}

// A polygon has a skin, which is taken off its size.
void add_shape(b2Body* body, rigid_box box) {
    b2PolygonShape polygon;
    b2CircleShape circle;
    b2Vec2 half = metres(box.width / 2, box.height / 2);
    float skin = b2_polygonRadius - b2_linearSlop / 2;
    polygon.SetAsBox(half.x - skin, half.y - skin, metres(box.x, box.y), 0);
    circle.m_radius = half.x;
    b2FixtureDef fixture;
    fixture.shape = box.height > 0 ? static_cast<b2Shape*>(&polygon) : &circle;
    fixture.density = 1;
    fixture.friction = RIGID_FRICTION;
    fixture.filter.categoryBits = box.height > 0 ? 1 : 2;
    fixture.filter.maskBits = 1;
    body->CreateFixture(&fixture);
}

void add_body(void* user, rigid_box box) {
    auto* scene = static_cast<Scene*>(user);
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.position = metres(box.x, box.y);
    scene->bodies.push_back(scene->world.CreateBody(&def));
    add_shape(scene->bodies.back(), {0, 0, box.width, box.height});
}

void add_ground(void* user, const rigid_box* boxes, int count, float spin) {
    b2BodyDef def;
    def.type = spin != 0 ? b2_kinematicBody : b2_staticBody;
    def.angularVelocity = spin;
    b2Body* body = static_cast<Scene*>(user)->world.CreateBody(&def);
    for (int i = 0; i < count; i++) {
        add_shape(body, boxes[i]);
    }
}

void add_hinge(void* user, int first, int second, float x, float y) {
    auto* scene = static_cast<Scene*>(user);
    b2RevoluteJointDef def;
    def.Initialize(first < 0 ? scene->anchor : scene->bodies[first], scene->bodies[second], metres(x, y));
    scene->world.CreateJoint(&def);
}

// Positions get three iterations for every eight of velocities, as its manual suggests.
void step(void* user) {
    auto* scene = static_cast<Scene*>(user);
    scene->world.Step(1.0f / 60, scene->iterations, (scene->iterations * 3 + 7) / 8);
}

void nudge(void* user, int body, float speed) {
    static_cast<Scene*>(user)->bodies[body]->SetLinearVelocity(metres(0, speed));
}

rigid_box place(void* user, int body) {
    b2Vec2 position = static_cast<Scene*>(user)->bodies[body]->GetPosition();
    return {position.x * RIGID_METRE, position.y * RIGID_METRE, 0, 0};
}

} // namespace

const rigid_engine box2d_engine = {"Box2D 2.4", create, destroy, add_body, add_ground,
                                   add_hinge,   step,   nudge,   place};
