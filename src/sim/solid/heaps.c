// Thousands of solids in one place have millions of pairs. All but one in each small cell are therefore
// buried: for this step they meet only walls, and go to places on a spiral, where a heap at one point just
// fits.
#include "base/hash.h"
#include "sim/solid/solids.h"

static const double golden_turn = 0.3819660112501051;
static const double spiral_pitch = 1.25; // radii for each root of the rank

// Two of the same key overlap deeply.
static uint64_t key_of(const cy_solid* solid, const cy_proxy* proxy) {
    int exponent;
    frexp(1.4 * cy_figure_core(&solid->figure), &exponent);
    uint64_t key = cy_hash_add(CY_HASH_START, (uint64_t)proxy->layer << 32 | proxy->mask);
    key = cy_hash_add(key, (uint64_t)exponent);
    for (int axis = 0; axis < 2; axis++) {
        double cell = floor(ldexp(axis ? solid->figure.center.y : solid->figure.center.x, 1 - exponent));
        key = cy_hash_add(key, fabs(cell) < 0x1p62 ? (uint64_t)(int64_t)cell : 0);
    }
    return key;
}

void cy_solids_bury(cy_solids* all) {
    if (!cy_lookup_start(&all->heaps, all->world->allocator, all->solids.count)) {
        all->failed = true;
        return;
    }
    for (uint32_t number = 0; number < all->solids.count; number++) {
        cy_solid* solid = &all->solids.items[number];
        const cy_proxy* proxy = &all->broad.proxies.items[number];
        if (!cy_solid_is_loose(all, number) || solid->next_part != CY_NO_INDEX ||
            !(proxy->layer & proxy->mask)) {
            continue;
        }
        uint64_t key = key_of(solid, proxy);
        uint64_t rank = cy_lookup_get(&all->heaps, key);
        cy_lookup_put(&all->heaps, key, rank + 1);
        if (rank > 0) {
            double turns = (double)rank * golden_turn + (double)(key >> 48) / 65536;
            float angle = (float)(turns - floor(turns)) * CY_TAU;
            double radius = solid->figure.radius + sqrt(cy_point_dot(solid->figure.half, solid->figure.half));
            solid->is_buried = true;
            solid->wish = cy_point_scale((cy_point){cy_cos(angle), cy_sin(angle)},
                                         spiral_pitch * radius * sqrt((double)rank));
            all->strides.items[number].way = solid->wish;
        }
    }
}
