// Parents and children.
#include <string.h>

#include "sim/world/parts.h"

uint32_t cy_next_descendant(const cy_world* world, uint32_t root, uint32_t slot) {
    cy_kin kin = cy_kin_of(world, slot);
    if (kin.first_child != CY_NO_INDEX) {
        return kin.first_child;
    }
    while (slot != root && kin.next == CY_NO_INDEX) {
        slot = kin.parent;
        kin = cy_kin_of(world, slot);
    }
    return slot == root ? CY_NO_INDEX : kin.next;
}

// It climbs no more levels than `ancestor` has descendants, so adding to the end of a long chain is quick.
static bool descends_from(const cy_world* world, uint32_t slot, uint32_t ancestor) {
    for (uint32_t counted = ancestor; slot != ancestor; slot = cy_kin_of(world, slot).parent) {
        counted = cy_next_descendant(world, ancestor, counted);
        if (slot == CY_NO_INDEX || counted == CY_NO_INDEX) {
            return false;
        }
    }
    return true;
}

cy_result cy_family_admit(cy_world* world, cy_actor child, const cy_parent* link) {
    unsigned long long id = cy_actor_id(child);
    if (!link || !cy_is_alive(world, link->actor)) {
        return cy_refuse(world, CY_ACTOR_GONE, "the parent for actor %llu is gone", id);
    }
    if (!cy_pool_find(world->transforms, cy_slot_of(link->actor))) {
        return cy_mistake(world, CY_COMPONENT_MISSING,
                          "a parent has no cy_transform; make it with cy_spawn_at");
    }
    if (descends_from(world, cy_slot_of(link->actor), cy_slot_of(child))) {
        return cy_refuse(world, CY_INVALID_ARGUMENT, "actor %llu cannot be its own ancestor", id);
    }
    return cy_family_reach(world) ? CY_OK : cy_refuse_memory(world, "cy_parent");
}

bool cy_family_reach(cy_world* world) {
    size_t count = world->actors.count;
    if (!cy_array_reserve(world->allocator, &world->kin, count)) {
        return false;
    }
    memset(world->kin.items + world->kin.count, 0xff, (count - world->kin.count) * sizeof(cy_kin));
    world->kin.count = count;
    return true;
}

void cy_family_join(cy_world* world, uint32_t slot, uint32_t parent) {
    cy_kin* all = world->kin.items;
    all[slot].parent = parent;
    all[slot].next = all[parent].first_child;
    if (all[slot].next != CY_NO_INDEX) {
        all[all[slot].next].previous = slot;
    }
    all[parent].first_child = slot;
}

static void place_child(cy_world* world, uint32_t slot) {
    uint32_t index = cy_pool_index(world->parents, slot);
    const cy_transform* parent = cy_pool_find(world->transforms, world->kin.items[slot].parent);
    if (!parent || world->parents->states[index]) {
        return;
    }
    const cy_parent* link = cy_pool_item(world->parents, index);
    cy_vec2 offset = cy_vec(link->offset.x * parent->scale.x, link->offset.y * parent->scale.y);
    if (parent->rotation != 0) {
        offset = cy_vec_rotate(offset, parent->rotation);
    }
    cy_transform* child = cy_pool_find(world->transforms, slot);
    cy_lend(world, world->transforms, slot);
    child->position = cy_vec_add(parent->position, offset);
    child->rotation = parent->rotation + link->rotation;
    child->scale = cy_vec(parent->scale.x * link->scale.x, parent->scale.y * link->scale.y);
}

void cy_family_follow(cy_world* world) {
    const cy_pool* pool = world->parents;
    for (uint32_t index = 0; index < pool->count; index++) {
        uint32_t root = pool->slots[index];
        if (pool->states[index] == CY_ITEM_REMOVED) {
            continue;
        }
        uint32_t parent = world->kin.items[root].parent;
        if (parent == CY_NO_INDEX || world->kin.items[parent].parent != CY_NO_INDEX) {
            continue; // it is reached from its parent
        }
        for (uint32_t slot = root; slot != CY_NO_INDEX; slot = cy_next_descendant(world, root, slot)) {
            place_child(world, slot);
        }
    }
    cy_loans_end(world);
}

void cy_family_teleport_children(cy_world* world, uint32_t root) {
    uint32_t slot = cy_next_descendant(world, root, root);
    for (; slot != CY_NO_INDEX; slot = cy_next_descendant(world, root, slot)) {
        place_child(world, slot);
        cy_transform_forget_way(world, slot);
    }
}

static void leave_parent(cy_world* world, uint32_t slot) {
    cy_kin* all = world->kin.items;
    cy_kin* kin = &all[slot];
    if (kin->parent == CY_NO_INDEX) {
        return;
    }
    if (kin->next != CY_NO_INDEX) {
        all[kin->next].previous = kin->previous;
    }
    if (kin->previous != CY_NO_INDEX) {
        all[kin->previous].next = kin->next;
    } else {
        all[kin->parent].first_child = kin->next;
    }
    *kin = (cy_kin){CY_NO_INDEX, kin->first_child, CY_NO_INDEX, CY_NO_INDEX};
}

void cy_family_orphan_children(cy_world* world, uint32_t slot) {
    while (world->kin.items[slot].first_child != CY_NO_INDEX) {
        leave_parent(world, world->kin.items[slot].first_child);
    }
}

static void start_link(cy_world* world, cy_actor self, void* data) {
    cy_parent* link = data;
    if (link->scale.x == 0 && link->scale.y == 0) {
        link->scale = cy_vec(1, 1);
    }
    uint32_t slot = cy_slot_of(self);
    cy_family_join(world, slot, cy_slot_of(link->actor));
    place_child(world, slot);
    cy_transform_forget_way(world, slot);
}

static void stop_link(cy_world* world, cy_actor self, void* data) {
    (void)data;
    leave_parent(world, cy_slot_of(self));
}

CY_COMPONENT(cy_parent, .needs = {&cy_transform_type}, .start = start_link, .stop = stop_link);
