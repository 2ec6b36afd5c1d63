// Keeping solids out of each other.
#include "base/sort.h"
#include "sim/contact/contacts.h"

// A swept solid is stopped only by what it would enter this far, so that it slides over the joins of a floor.
static const double skin = 1.0 / 128;

enum {
    SLIDES = 2, // after that many turns, a solid stops where it next hits something
    INDEX_BITS = 32,
};

static double inverse_mass(const cy_collider* collider) {
    if (collider->fixed) {
        return 0;
    }
    return collider->mass > 0 ? 1.0 / collider->mass : 1;
}

static void shift(cy_hull hull, cy_point direction, double distance) {
    cy_vec2* position = &hull.transform->position;
    if (distance != 0) {
        position->x = (float)(position->x + direction.x * distance);
        position->y = (float)(position->y + direction.y * distance);
    }
}

static void separate(cy_hull a, cy_hull b, cy_point normal, double depth) {
    double total = inverse_mass(a.collider) + inverse_mass(b.collider);
    if (total > 0) {
        shift(a, normal, -depth * (inverse_mass(a.collider) / total));
        shift(b, normal, depth * (inverse_mass(b.collider) / total));
    }
}

// Whether they meet on their ways while closing in. The depth is how far they would go on past the touch.
static bool collide(const cy_world* world, const cy_touch* pair, cy_meeting* meeting) {
    cy_hull a = cy_hull_at(world, pair->colliders[0]);
    cy_hull b = cy_hull_at(world, pair->colliders[1]);
    if (!cy_hulls_sweep(a, b, skin, meeting)) {
        return false;
    }
    cy_point way = cy_point_add(cy_hull_way(a), cy_hull_way(b), -1);
    double closing = cy_point_dot(way, meeting->normal) * (1 - meeting->time);
    meeting->depth += closing + skin;
    return closing > 0;
}

static void stop(cy_world* world, cy_touch* pair, bool slide) {
    cy_meeting meeting;
    if (!collide(world, pair, &meeting)) {
        return;
    }
    if (!pair->met) {
        cy_touch_meet(pair, &meeting);
    }
    cy_hull a = cy_hull_at(world, pair->colliders[0]);
    cy_hull b = cy_hull_at(world, pair->colliders[1]);
    if (slide) {
        separate(a, b, meeting.normal, meeting.depth);
    } else {
        separate(a, b, cy_point_add(cy_hull_way(a), cy_hull_way(b), -1), 1 - meeting.time);
    }
}

void cy_stop_swept_solids(cy_world* world, cy_touch_list* pairs, uint64_t* keys) {
    size_t count = pairs->count;
    for (int turn = 0; turn <= SLIDES && count > 0; turn++) {
        count = 0;
        for (size_t i = 0; i < pairs->count; i++) {
            cy_meeting meeting;
            if (collide(world, &pairs->items[i], &meeting)) {
                keys[count++] = (uint64_t)(meeting.time * UINT32_MAX) << INDEX_BITS | i;
            }
        }
        cy_sort_keys(keys, keys + count, count);
        for (size_t i = 0; i < count; i++) {
            stop(world, &pairs->items[(uint32_t)keys[i]], turn < SLIDES);
        }
    }
}

// Gives whether it passed over a pair.
static bool push_apart(cy_world* world, const cy_touch_list* touches, bool with_fixed) {
    bool passed_over = false;
    for (const cy_touch* touch = touches->items; touch < touches->items + touches->count; touch++) {
        if (!touch->solid) {
            continue;
        }
        cy_hull a = cy_hull_at(world, touch->colliders[0]);
        cy_hull b = cy_hull_at(world, touch->colliders[1]);
        cy_meeting meeting;
        if ((a.collider->fixed || b.collider->fixed) != with_fixed) {
            passed_over = true;
        } else if (cy_hulls_overlap(a, b, &meeting)) {
            separate(a, b, meeting.normal, meeting.depth);
        }
    }
    return passed_over;
}

// Fixed solids have the last word, so that a crowd cannot press one of its members into a wall.
void cy_push_solids_apart(cy_world* world, const cy_touch_list* touches) {
    if (push_apart(world, touches, false)) {
        push_apart(world, touches, true);
    }
}
