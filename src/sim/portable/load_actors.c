// Loads the actors: their slots, the order of each one's components, their families and their trails.
#include "sim/portable/reading.h"

enum {
    SHORT_CHAIN = 15
};

static unsigned long long id_in(const cy_old_world* old, size_t slot) {
    return cy_actor_id(old->world->actors.items[slot].handle);
}

static bool check_ids_differ(cy_old_world* old) {
    cy_actor* actors = cy_sorted_actors(old->world);
    if (!actors) {
        return cy_old_lack_memory(&old->cursor);
    }
    for (size_t i = 1; i < old->world->fixed.actor_count; i++) {
        if (cy_actor_id(actors[i]) == cy_actor_id(actors[i - 1])) {
            cy_old_refuse(&old->cursor, "two actors have the id %llu",
                          (unsigned long long)cy_actor_id(actors[i]));
            break;
        }
    }
    cy_free(old->world->meter.source, actors);
    return !old->error.code;
}

static bool link_free_slots(cy_old_world* old) {
    cy_world* world = old->world;
    if (old->free_count != old->slot_count - world->fixed.actor_count) {
        return cy_old_refuse(&old->cursor, "its list of free slots has the wrong length");
    }
    // A record that is not linked yet has its own slot there.
    for (size_t i = old->free_count; i-- > 0;) {
        uint32_t slot = cy_word_at(old->free_slots, i);
        if (slot >= old->slot_count || world->actors.items[slot].handle ||
            world->actors.items[slot].next_free != slot) {
            return cy_old_refuse(&old->cursor, "slot %lu is not free", (unsigned long)slot);
        }
        world->actors.items[slot].next_free = world->fixed.first_free_slot;
        world->fixed.first_free_slot = slot;
    }
    return true;
}

bool cy_load_slots(cy_old_world* old) {
    cy_world* world = old->world;
    uint32_t count = (uint32_t)old->slot_count, living = 0;
    if (!cy_old_afford(old, count, sizeof(cy_actor_record)) ||
        !cy_array_reserve(world->allocator, &world->actors, count)) {
        return cy_old_lack_memory(&old->cursor);
    }
    const uint8_t *handles = old->handles, *newest = handles + count * sizeof(cy_actor),
                  *disabled = newest + count;
    cy_actor_record* records = world->actors.items;
    uint64_t last = world->fixed.core.last_actor, highest = 0;
    bool rises = true;
    for (uint32_t slot = 0; slot < count; slot++) {
        cy_actor_record record = {cy_read_unsigned(handles + slot * sizeof(cy_actor), sizeof(cy_actor)), slot,
                                  newest[slot], disabled[slot]};
        uint64_t id = record.handle >> CY_SLOT_BITS;
        if (record.handle
                ? cy_slot_of(record.handle) != slot || id - 1 >= last || record.flags > CY_ACTOR_DISABLED
                : record.newest || record.flags) {
            return cy_old_refuse(&old->cursor, "slot %lu holds no actor that the world has made",
                                 (unsigned long)slot);
        }
        records[slot] = record;
        living += id != 0;
        rises &= id - 1 >= highest;
        highest = id ? id : highest;
    }
    world->actors.count = count;
    world->fixed.actor_count = living;
    return link_free_slots(old) && (rises || check_ids_differ(old));
}

// An actor's components by the numbers of their types, from the newest to the oldest.
typedef struct chain {
    uint8_t numbers[CY_MAX_POOLS];
    size_t length;
} chain;

// So what a component needs is there when it starts, and still there when it stops.
static bool check_needs(cy_old_world* old, uint32_t slot, const chain* had) {
    for (size_t i = 0; i < had->length; i++) {
        const cy_old_type* type = &old->types[had->numbers[i]];
        for (size_t need = 0; need < CY_COUNT(type->needs); need++) {
            if (type->needs[need] && !memchr(had->numbers + i + 1, type->needs[need], had->length - i - 1)) {
                return cy_old_refuse(&old->cursor, "actor %llu's %s lacks the %s that it needs",
                                     id_in(old, slot), type->values.layout->layout.name,
                                     old->types[type->needs[need]].values.layout->layout.name);
            }
        }
    }
    return true;
}

static bool add_needed(cy_old_world* old, cy_pool* pool, uint32_t slot) {
    cy_world* world = old->world;
    if (pool == world->parents) {
        return cy_old_refuse_as(&old->cursor, CY_WORLD_MISMATCH, "a component has come to need a cy_parent");
    }
    if (!cy_old_afford(old, 1, pool->item_size) ||
        !cy_pool_reserve(pool, world->allocator, pool->count + 1, (size_t)slot + 1) ||
        !cy_array_push(world->meter.source, &old->added, slot) ||
        !cy_array_push(world->meter.source, &old->added, pool->number)) {
        return cy_old_lack_memory(&old->cursor);
    }
    uint8_t state = world->actors.items[slot].flags & CY_ACTOR_DISABLED ? CY_ITEM_ACTOR_DISABLED : 0;
    void* item = cy_pool_append(pool, slot, state, 0);
    pool->type->initial ? memcpy(item, pool->type->initial, pool->item_size)
                        : memset(item, 0, pool->item_size);
    return true;
}

// Makes a component its actor's newest, after those that it needs. `seen` is by the numbers of pools.
static bool link_component(cy_old_world* old, cy_pool* pool, uint32_t slot, bool* seen) {
    cy_world* world = old->world;
    if (seen[pool->number]) {
        return true;
    }
    seen[pool->number] = true;
    for (size_t i = 0; i < CY_COUNT(pool->type->needs); i++) {
        if (pool->type->needs[i] &&
            !link_component(old, cy_pool_of(world, pool->type->needs[i]), slot, seen)) {
            return false;
        }
    }
    if (cy_pool_index(pool, slot) == CY_NO_INDEX && !add_needed(old, pool, slot)) {
        return false;
    }
    pool->older[cy_pool_index(pool, slot)] = world->actors.items[slot].newest;
    world->actors.items[slot].newest = pool->number;
    return true;
}

// For a game whose types have changed.
static bool link_again(cy_old_world* old, uint32_t slot, const chain* had) {
    bool seen[CY_MAX_POOLS] = {0};
    old->world->actors.items[slot].newest = 0;
    for (size_t i = had->length; i-- > 0;) {
        cy_pool* pool = old->types[had->numbers[i]].pool;
        if (pool && !link_component(old, pool, slot, seen)) {
            return false;
        }
    }
    return true;
}

// False if it is broken.
static bool follow(const cy_old_world* old, uint32_t slot, chain* had) {
    const cy_actor_record* record = &old->world->actors.items[slot];
    unsigned state = CY_ITEM_DISABLED | (record->flags ? CY_ITEM_ACTOR_DISABLED : 0);
    had->length = 0;
    for (size_t number = record->newest; number;) {
        if (number > old->type_count || had->length == old->type_count) {
            return false;
        }
        const cy_old_type* type = &old->types[number];
        uint32_t index = type->indices ? type->indices[slot] : CY_NO_INDEX;
        if (index == CY_NO_INDEX || (type->states[index] | CY_ITEM_DISABLED) != state) {
            return false;
        }
        had->numbers[had->length++] = (uint8_t)number;
        number = type->older[index];
    }
    return true;
}

// Whether an actor has the chain of `numbers`, which has passed before, and which ends with 0. Unlike
// following the chain, this need not wait for each link to know the next. Gives its length, or else 0.
static inline size_t match(const cy_old_type* types, const cy_actor_record* record, uint32_t slot,
                           const uint8_t* numbers) {
    unsigned state = CY_ITEM_DISABLED | record->flags * CY_ITEM_ACTOR_DISABLED;
    const uint8_t* next = numbers;
    for (; *next; next++) {
        const cy_old_type* type = &types[*next];
        uint32_t index = type->indices[slot];
        if (index == CY_NO_INDEX || type->older[index] != next[1] ||
            (type->states[index] | CY_ITEM_DISABLED) != state) {
            return 0;
        }
    }
    return (size_t)(next - numbers);
}

// A chain that ends has no component twice. So if the chains are as long as the pools, each has its own
// actor.
bool cy_load_chains(cy_old_world* old) {
    uint8_t latest[UINT8_MAX + 1][SHORT_CHAIN + 1] = {
        0}; // by the newest component, which tells most makes apart
    const cy_actor_record* records = old->world->actors.items;
    size_t total = 0;
    for (uint32_t slot = 0, count = (uint32_t)old->slot_count; slot < count; slot++) {
        uint8_t* known = latest[records[slot].newest];
        size_t length = match(old->types, &records[slot], slot, known);
        total += length;
        if (length) {
            continue;
        }
        chain had;
        if (!follow(old, slot, &had)) {
            return cy_old_refuse(&old->cursor, "actor %llu's list of components is broken", id_in(old, slot));
        }
        if (!check_needs(old, slot, &had) || (old->is_changed && !link_again(old, slot, &had))) {
            return false;
        }
        total += had.length;
        if (had.length <= SHORT_CHAIN && !old->is_changed) {
            memcpy(known, had.numbers, had.length);
            known[had.length] = 0;
        }
    }
    for (size_t number = 1; number <= old->type_count; number++) {
        total -= old->types[number].indices ? old->types[number].values.count : 0;
    }
    return total == 0 || cy_old_refuse(&old->cursor, "a component belongs to no actor");
}

// Those that can be reached from an actor with no parent. Any others are in a circle.
static size_t count_descendants(const cy_world* world) {
    size_t count = 0;
    for (uint32_t root = 0; root < world->kin.count; root++) {
        if (world->kin.items[root].parent == CY_NO_INDEX) {
            for (uint32_t slot = root; (slot = cy_next_descendant(world, root, slot)) != CY_NO_INDEX;) {
                count++;
            }
        }
    }
    return count;
}

static bool load_parents(cy_old_world* old) {
    cy_world* world = old->world;
    if (old->parent_count != world->parents->count) {
        return cy_old_refuse(&old->cursor, "its list of parents has the wrong length");
    }
    if (old->parent_count == 0) {
        return true;
    }
    if (!cy_family_reach(world)) {
        return cy_old_lack_memory(&old->cursor);
    }
    size_t children = 0;
    for (size_t index = 0; index < old->parent_count; index++) {
        uint32_t slot = world->parents->slots[index], parent = cy_word_at(old->parents, index);
        if (parent == CY_NO_INDEX) {
            continue;
        }
        if (!cy_actor_in_slot(world, parent)) {
            return cy_old_refuse(&old->cursor, "the parent of actor %llu is gone", id_in(old, slot));
        }
        cy_family_join(world, slot, parent);
        children++;
    }
    return count_descendants(world) == children ||
           cy_old_refuse(&old->cursor, "an actor is its own ancestor");
}

static bool load_trails(cy_old_world* old, cy_trail_kind kind) {
    cy_world* world = old->world;
    const cy_old_trails* trails = &old->trails[kind];
    if (!cy_trails_reach(world, kind, trails->reach)) {
        return cy_old_lack_memory(&old->cursor);
    }
    for (size_t i = 0; i < trails->count; i++) {
        const uint8_t* bytes = trails->bytes + i * (sizeof(uint32_t) + sizeof(cy_vec2));
        uint32_t slot = cy_word_at(bytes, 0);
        if (slot >= trails->reach || !cy_actor_in_slot(world, slot)) {
            return cy_old_refuse(&old->cursor, "a trail belongs to no actor");
        }
        world->trails[kind].items[slot].actor = cy_actor_in_slot(world, slot);
        memcpy(&world->trails[kind].items[slot].from, bytes + sizeof slot, sizeof(cy_vec2));
    }
    return true;
}

bool cy_load_family(cy_old_world* old) {
    bool is_good = load_parents(old);
    for (int kind = 0; kind < CY_TRAIL_KINDS && is_good; kind++) {
        is_good = load_trails(old, (cy_trail_kind)kind);
    }
    return is_good;
}
