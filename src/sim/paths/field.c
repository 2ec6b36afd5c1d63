// Dijkstra's search from the goals, which goes only as far as it has been asked to. It settles nodes in the
// same order however often it stops, so how far it has got changes no answer.
#include "sim/paths/field.h"

#include <string.h>

enum {
    HEADING_BITS = CY_HEADINGS - 1, // of a node's mark, which also has the four flags below
    AT_GOAL = CY_HEADINGS,
    SETTLED = 16,
    IN_THE_OPEN = 32, // all eight around it are open, at its own cost
    HEMMED_IN = 64,   // its way leads between two walls
    MOST_BUCKETS = 4096,
};

typedef struct entry {
    uint32_t node, next;
} entry;

// What the costs depend on.
typedef struct field_key {
    uint64_t version;
    uint32_t goals[CY_MAX_GOALS];
    float across, down; // the lengths of steps
    uint64_t headings;
} field_key;

struct cy_field_cache {
    cy_actor actor;
    field_key key;
    cy_ground ground;
    cy_point per_length; // of a step across and down
    cy_vec2 goal_places[CY_MAX_GOALS];
    CY_ARRAY(float) costs;
    CY_ARRAY(uint8_t) marks;
    uint32_t first_touched, last_touched;
    // Nodes wait in a ring of buckets, each as wide as the cheapest step, so that any order within one is
    // right.
    CY_ARRAY(uint32_t) buckets;
    CY_ARRAY(entry) entries;
    uint32_t free_entry, waiting;
    uint64_t bucket; // the present one, counted from the start
    double buckets_per_cost;
};

static void free_field(const cy_world* world, cy_field_cache* field) {
    cy_array_free(world->allocator, &field->costs);
    cy_array_free(world->allocator, &field->marks);
    cy_array_free(world->allocator, &field->buckets);
    cy_array_free(world->allocator, &field->entries);
    cy_free(world->allocator, field);
}

static void free_fields(cy_world* world) {
    cy_ways_cache* ways = world->caches.ways;
    for (size_t i = 0; i < ways->fields.count; i++) {
        free_field(world, ways->fields.items[i]);
    }
    cy_array_free(world->allocator, &ways->fields);
}

// That of a field that is gone serves for a new one.
static cy_field_cache* find_cache(const cy_world* world, cy_ways_cache* ways, cy_actor actor) {
    for (int with_spares = 0; with_spares < 2; with_spares++) {
        for (size_t i = 0; i < ways->fields.count; i++) {
            cy_field_cache* field = ways->fields.items[i];
            if (field->actor == actor || (with_spares && !cy_get(world, field->actor, cy_flow_field))) {
                field->actor = actor;
                return field;
            }
        }
    }
    ways->free_fields = free_fields;
    cy_field_cache* field = cy_array_reserve(world->allocator, &ways->fields, ways->fields.count + 1)
                                ? cy_alloc(world->allocator, sizeof *field)
                                : NULL;
    if (field) {
        field->actor = actor;
        ways->fields.items[ways->fields.count++] = field;
    }
    return field;
}

static inline void wait_at(cy_field_cache* field, uint32_t node, float cost, int heading) {
    uint64_t last = field->buckets.count - 1;
    int64_t ahead = (int64_t)(cost * field->buckets_per_cost) - (int64_t)field->bucket;
    uint32_t* bucket = &field->buckets.items[(field->bucket + (ahead < 0                ? 0
                                                               : (uint64_t)ahead < last ? (uint64_t)ahead
                                                                                        : last)) &
                                             last];
    uint32_t number = field->free_entry;
    if (number == CY_NO_INDEX) {
        number = (uint32_t)field->entries.count++;
    } else {
        field->free_entry = field->entries.items[number].next;
    }
    field->entries.items[number] = (entry){node, *bucket};
    *bucket = number;
    field->waiting++;
    field->costs.items[node] = cost;
    field->marks.items[node] = (uint8_t)heading;
    field->first_touched = node < field->first_touched ? node : field->first_touched;
    field->last_touched = node > field->last_touched ? node : field->last_touched;
}

static bool clear_nodes(const cy_world* world, cy_field_cache* field) {
    size_t count = (size_t)field->ground.chart->width * (size_t)field->ground.chart->height;
    if (!cy_array_reserve(world->allocator, &field->costs, count) ||
        !cy_array_reserve(world->allocator, &field->marks, count)) {
        return false;
    }
    size_t first = field->costs.count == count ? field->first_touched : 0;
    size_t end = field->costs.count == count ? field->last_touched + 1 : count;
    for (size_t node = first; node < end; node++) {
        field->costs.items[node] = INFINITY;
    }
    if (first < end) {
        memset(field->marks.items + first, 0, end - first);
    }
    field->costs.count = count;
    field->first_touched = UINT32_MAX;
    field->last_touched = 0;
    return true;
}

static bool restart(const cy_world* world, cy_field_cache* field, const field_key* key) {
    const cy_ground* ground = &field->ground;
    double dearest = ground->lengths[1] * ground->chart->most_cost;
    double width = cy_min(key->across, key->down) * ground->chart->least_cost;
    size_t count = 4;
    while (count < MOST_BUCKETS && (double)(count - 2) * width < dearest) {
        count *= 2;
    }
    field->key.version = 0;
    if (!clear_nodes(world, field) || !cy_array_reserve(world->allocator, &field->buckets, count) ||
        !cy_array_reserve(world->allocator, &field->entries, CY_MAX_GOALS)) {
        return false;
    }
    field->key = *key;
    field->buckets.count = count;
    memset(field->buckets.items, 0xff, count * sizeof *field->buckets.items);
    field->buckets_per_cost = count < MOST_BUCKETS ? 1 / width : (double)(count - 2) / dearest;
    field->entries.count = field->bucket = field->waiting = 0;
    field->free_entry = CY_NO_INDEX;
    for (int i = 0; i < CY_MAX_GOALS; i++) {
        if (key->goals[i]) {
            wait_at(field, key->goals[i], 0, AT_GOAL);
        }
    }
    return true;
}

cy_field_cache* cy_field_open(const cy_world* world, cy_actor actor) {
    const cy_flow_field* def = cy_get(world, actor, cy_flow_field);
    cy_ground ground;
    if (!def || !cy_ground_open(&ground, world, def->layers, def->size, def->four_ways)) {
        return NULL;
    }
    cy_field_cache* field = find_cache(world, world->caches.ways, actor);
    field_key key = {
        ground.chart->version, {0}, (float)ground.lengths[0], (float)ground.lengths[2], ground.headings};
    for (int i = 0; field && i < CY_MAX_GOALS; i++) {
        const cy_transform* goal = def->goals[i] ? cy_get(world, def->goals[i], cy_transform) : NULL;
        if (goal && cy_is_enabled(world, def->goals[i])) {
            field->goal_places[i] = cy_middle_of(cy_get(world, def->goals[i], cy_body), goal->position);
            key.goals[i] = cy_ground_node(&ground, field->goal_places[i]);
        }
    }
    if (field) {
        field->ground = ground;
        field->per_length = (cy_point){1 / ground.lengths[0], 1 / ground.lengths[2]};
    }
    // An equal key with other bits only costs time.
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c)
    if (!field || (memcmp(&key, &field->key, sizeof key) != 0 && !restart(world, field, &key))) {
        cy_refuse_memory(world, "a flow field");
        return NULL;
    }
    return field;
}

static bool is_even_around(const cy_ground* ground, uint32_t node) {
    const float* costs = ground->chart->costs + node;
    bool is_even = true;
    for (int heading = 0; heading < CY_HEADINGS; heading++) {
        is_even &= costs[ground->offsets[heading]] == *costs;
    }
    return is_even;
}

static inline void settle(cy_field_cache* field, uint32_t node) {
    const cy_ground* ground = &field->ground;
    const float* costs = field->costs.items + node;
    float toll = ground->chart->costs[node];
    float straight[] = {*costs + toll * field->key.across, *costs + toll * (float)ground->lengths[1],
                        *costs + toll * field->key.down, *costs + toll * (float)ground->lengths[1]};
    unsigned better = 0;
    for (int heading = 0; heading < CY_HEADINGS; heading++) {
        better |= (unsigned)(straight[heading & 3] < costs[ground->offsets[heading]]) << heading;
    }
    unsigned around = cy_ground_around(ground, node), steps = cy_ground_steps(ground, around);
    unsigned walls =
        (~around & 0xff) * 0x101u >> (field->marks.items[node] & HEADING_BITS); // clockwise from its heading
    bool is_hemmed_in = walls & 0x06 && walls & 0xc0;
    bool is_open = steps == 0xff && (!ground->chart->uneven || is_even_around(ground, node));
    field->marks.items[node] |= SETTLED | (is_open ? IN_THE_OPEN : 0) | (is_hemmed_in ? HEMMED_IN : 0);
    for (better &= steps; better; better &= better - 1) {
        int heading = cy_lowest_bit(better);
        uint32_t next = node + (uint32_t)ground->offsets[heading];
        if (!(field->marks.items[next] & SETTLED)) {
            wait_at(field, next, straight[heading & 3], heading ^ 4);
        }
    }
}

// Gives whether the node can reach a goal.
static bool search_to(const cy_world* world, cy_field_cache* field, uint32_t wanted) {
    while (!(field->marks.items[wanted] & SETTLED) && field->waiting) {
        uint32_t* bucket = &field->buckets.items[field->bucket & (field->buckets.count - 1)];
        if (*bucket == CY_NO_INDEX) {
            field->bucket++;
            continue;
        }
        if (!cy_array_reserve(world->allocator, &field->entries, field->entries.count + CY_HEADINGS)) {
            cy_refuse_memory(world, "a flow field");
            return false;
        }
        uint32_t number = *bucket;
        entry first = field->entries.items[number];
        *bucket = first.next;
        field->entries.items[number].next = field->free_entry;
        field->free_entry = number;
        field->waiting--;
        if (!(field->marks.items[first.node] & SETTLED)) {
            settle(field, first.node);
        }
    }
    return field->marks.items[wanted] & SETTLED;
}

static cy_point way_to_goal(const cy_field_cache* field, uint32_t node, cy_vec2 place) {
    cy_point nearest = {INFINITY, 0};
    for (int i = 0; i < CY_MAX_GOALS; i++) {
        cy_point way = cy_point_add(cy_point_of(field->goal_places[i]), cy_point_of(place), -1);
        nearest = field->key.goals[i] == node && cy_point_dot(way, way) < cy_point_dot(nearest, nearest)
                      ? way
                      : nearest;
    }
    return nearest;
}

// In the open it is the way that costs fall, which keeps a crowd out of lanes. On a ridge between two equal
// ways they may not fall at all, and then it is the step itself.
static inline cy_point way_downhill(const cy_world* world, cy_field_cache* field, uint32_t node,
                                    int heading) {
    const cy_ground* ground = &field->ground;
    const uint8_t* marks = field->marks.items + node;
    int south = ground->offsets[2];
    for (int side = 0; side < CY_HEADINGS && !(marks[-1] & marks[1] & marks[-south] & marks[south] & SETTLED);
         side += 2) {
        search_to(world, field, node + (uint32_t)ground->offsets[side]);
    }
    const float* costs = field->costs.items + node;
    cy_point fall = {(costs[-1] - costs[1]) * field->per_length.x,
                     (costs[-south] - costs[south]) * field->per_length.y};
    cy_point step = {cy_heading_x[heading], cy_heading_y[heading]};
    double toll = ground->chart->uneven ? ground->chart->costs[node] : 1;
    bool is_ridge = !((cy_point_dot(fall, fall) > 3.6 * toll * toll) && (cy_point_dot(fall, step) > 0));
    fall = is_ridge ? step : (cy_point){fall.x * field->per_length.x, fall.y * field->per_length.y};
    return cy_point_add(cy_point_scale(ground->axes[0], fall.x), ground->axes[1], fall.y);
}

cy_bearing cy_field_bearing(const cy_world* world, cy_field_cache* field, cy_vec2 place) {
    const cy_ground* ground = &field->ground;
    cy_point offset;
    uint32_t node = cy_ground_locate(ground, place, &offset);
    if (!node || !(field->marks.items[node] & SETTLED || search_to(world, field, node))) {
        return (cy_bearing){.to_goal = INFINITY, .left = INFINITY};
    }
    uint8_t mark = field->marks.items[node];
    int heading = mark & HEADING_BITS;
    uint32_t next = mark & AT_GOAL ? node : node + (uint32_t)ground->offsets[heading];
    bool is_near = field->marks.items[next] & AT_GOAL;
    cy_point way;
    if (is_near) {
        way = way_to_goal(field, next, place);
    } else if (mark & IN_THE_OPEN) {
        way = way_downhill(world, field, node, heading);
    } else {
        way = cy_point_scale(ground->axes[0], cy_heading_x[heading]);
        way = cy_point_add(cy_point_add(way, ground->axes[1], cy_heading_y[heading]), offset, -1);
    }
    float length = sqrtf((float)cy_point_dot(way, way));
    cy_vec2 direction = cy_vec_scale(cy_point_rounded(way), length > 0 ? 1 / length : 0);
    float cost = field->costs.items[node];
    return (cy_bearing){{true, direction, cost},
                        is_near ? length : INFINITY,
                        is_near ? length : cost - cy_vec_dot(direction, cy_point_rounded(offset)),
                        (mark | field->marks.items[next]) & HEMMED_IN,
                        mark & IN_THE_OPEN};
}

bool cy_field_is_open_at(const cy_field_cache* field, cy_vec2 place) {
    return cy_ground_locate(&field->ground, place, &(cy_point){0}) != 0;
}

cy_flow cy_flow_at(const cy_world* world, cy_actor field, cy_vec2 place) {
    cy_field_cache* cache = cy_field_open(world, field);
    return cache ? cy_field_bearing(world, cache, place).flow : (cy_flow){0};
}

CY_COMPONENT(cy_flow_field);
