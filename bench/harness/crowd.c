#include "harness/crowd.h"

#include "base/hash.h"

CY_STRUCT(Member, (int, meetings));

static void meet(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    (void)world;
    (void)self;
    ((Member*)data)->meetings += contact->state == CY_ENTER;
}

CY_COMPONENT(Member, .contact = meet);

static const cy_game crowd_game = {.name = "crowd", .types = {&Member_type}};

// From 0 to `limit`, in 256ths.
static float draw(int index, int part, float limit) {
    uint64_t bits = cy_hash_add(cy_hash_add(CY_HASH_START, (uint64_t)index), (uint64_t)part);
    return (float)(cy_hash_add(bits, 0) % (uint64_t)(limit * 256 + 1)) / 256;
}

crowd_member crowd_member_at(const crowd_def* def, int index) {
    float side = floorf(32 * sqrtf((float)def->count));
    crowd_member member = {
        .position = {draw(index, 0, side), draw(index, 1, side)},
        .stride = {draw(index, 2, 4) - 2, draw(index, 3, 4) - 2},
        .radius = index < def->huge ? 400 : 6,
    };
    if (index % 10 < def->resting_share) {
        member.stride = cy_vec(0, 0);
    }
    if (def->outlier && index == def->count - 1) {
        member.position = cy_vec(1e9f, 1e9f);
    }
    return member;
}

cy_world* crowd_create(const crowd_def* def) {
    cy_world* world = cy_world_create(&(cy_world_def){.game = &crowd_game}, NULL);
    for (int i = 0; world && i < def->count; i++) {
        crowd_member member = crowd_member_at(def, i);
        cy_actor actor = cy_spawn_at(world, member.position);
        cy_add(world, actor, cy_motion, .direction = member.stride, .speed = 60);
        cy_add(world, actor, cy_collider, .radius = member.radius);
        cy_add(world, actor, Member, 0);
    }
    return world;
}

uint64_t crowd_meetings(const cy_world* world) {
    uint64_t sides = 0;
    for (cy_cursor each = cy_all(world, Member); cy_next(&each);) {
        sides += (uint64_t)((const Member*)each.data)->meetings;
    }
    return sides / 2;
}
