// Telling actors what they touch, by merging this step's touches with the last step's pairs.
#include "sim/contact/contacts.h"
#include "sim/world/parts.h"

// Below 0 if the pair comes before the touch, and 0 if they are of the same actors.
static int order_of(const cy_pair* pair, const cy_touch* touch) {
    if (pair->older != touch->actors[0]) {
        return pair->older < touch->actors[0] ? -1 : 1;
    }
    return (pair->newer > touch->actors[1]) - (pair->newer < touch->actors[1]);
}

bool cy_touched_before(const cy_world* world, const cy_touch* touch) {
    size_t low = 0;
    size_t high = world->pairs.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        int order = order_of(&world->pairs.items[middle], touch);
        if (order == 0) {
            return true;
        }
        low = order < 0 ? middle + 1 : low;
        high = order < 0 ? high : middle;
    }
    return false;
}

// No collider changes its place during a step, and a dying actor is gone by the time its hook returns.
static bool both_take_part(const cy_world* world, const cy_touch* touch) {
    const uint8_t* states = world->colliders->states;
    return !(states[touch->colliders[0]] | states[touch->colliders[1]]) &&
           (touch->colliders[0] != touch->colliders[1] ||
            (cy_is_enabled(world, touch->actors[0]) && cy_is_enabled(world, touch->actors[1])));
}

// `touch` is NULL for an exit.
static void tell(cy_world* world, cy_actor self, const cy_contact* contact, const cy_touch* touch) {
    for (uint32_t i = 0; i < world->contact_listeners.count; i++) {
        const cy_pool* pool = &world->pools[world->contact_listeners.numbers[i]];
        uint32_t index = cy_pool_index(pool, cy_slot_of(self));
        if (index != CY_NO_INDEX && !pool->states[index] &&
            (touch ? both_take_part(world, touch) : cy_enabled_item(world, pool, self) != NULL)) {
            pool->type->contact(world, self, cy_pool_item(pool, index), contact);
            cy_loans_end(world);
        }
    }
}

static void tell_of_exit(cy_world* world, const cy_pair* pair) {
    if (pair->entered[0]) {
        tell(world, pair->older, &(cy_contact){.state = CY_EXIT, .other = pair->newer}, NULL);
    }
    if (pair->entered[1]) {
        tell(world, pair->newer, &(cy_contact){.state = CY_EXIT, .other = pair->older}, NULL);
    }
}

static void tell_of_touch(cy_world* world, const cy_touch* touch, cy_pair* pair) {
    for (int side = 0; side < 2 && both_take_part(world, touch); side++) {
        cy_contact contact = {
            .state = pair->entered[side] ? CY_STAY : CY_ENTER,
            .other = touch->actors[!side],
            .normal = side ? cy_vec_sub(cy_vec(0, 0), touch->normal) : touch->normal,
            .depth = touch->depth,
        };
        if (touch->blow) {
            contact.point = world->collision->blows.items[touch->blow - 1].point;
            contact.impulse = world->collision->blows.items[touch->blow - 1].impulse;
        }
        pair->entered[side] = true;
        tell(world, touch->actors[side], &contact, touch);
    }
}

// The actors of the touches lie all over memory, so their components are fetched ahead of their turns.
static void look_ahead(const cy_world* world, const cy_touch_list* touches, size_t now) {
    const size_t ahead = 12;
    if (now + 2 * ahead >= touches->count || world->contact_listeners.count == 0) {
        return;
    }
    const cy_pool* pool = &world->pools[world->contact_listeners.numbers[0]];
    uint32_t slot = cy_slot_of(touches->items[now + 2 * ahead].actors[1]);
    if (slot < pool->indices.count) {
        CY_PREFETCH(&pool->indices.items[slot]);
    }
    for (int side = 0; side < 2; side++) {
        CY_PREFETCH(cy_pool_find(pool, cy_slot_of(touches->items[now + ahead].actors[side])));
    }
}

void cy_deliver_contacts(cy_world* world) {
    cy_collision* collision = world->collision;
    cy_pair_list next = collision->pairs;
    next.count = 0;
    const cy_pair* old = world->pairs.items;
    const cy_pair* old_end = old + world->pairs.count;
    for (size_t i = 0; i < collision->touches.count; i++) {
        const cy_touch* touch = &collision->touches.items[i];
        look_ahead(world, &collision->touches, i);
        while (old < old_end && order_of(old, touch) < 0) {
            tell_of_exit(world, old++);
        }
        bool stays = old < old_end && order_of(old, touch) == 0;
        cy_pair* pair = &next.items[next.count];
        *pair = stays ? *old++ : (cy_pair){.older = touch->actors[0], .newer = touch->actors[1]};
        tell_of_touch(world, touch, pair);
        next.count += pair->entered[0];
    }
    while (old < old_end) {
        tell_of_exit(world, old++);
    }
    collision->pairs = world->pairs;
    world->pairs = next;
}
