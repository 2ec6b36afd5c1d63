// Seeded properties of finding contacts.
#include "base/hash.h"
#include "sim/contact/broad.h"
#include "sim/journal.h"

CY_STRUCT(Heard, (uint64_t, hash), (int, count));
CY_EMPTY_STRUCT(Ear);

static void add_pair(Heard* heard, cy_actor older, cy_actor newer) {
    heard->hash = cy_hash_add(cy_hash_add(heard->hash, older), newer);
    heard->count++;
}

CONTACT_HOOK(hear) {
    if (contact->state != CY_EXIT && self < contact->other) {
        add_pair(cy_singleton(world, Heard), self, contact->other);
    }
}

CY_SINGLETON(Heard);
CY_COMPONENT(Ear, .contact = hear);

static const cy_game game = {.types = {&Heard_type, &Ear_type}};

static float draw(cy_world* world, float low, float high) {
    return cy_random_range(world, "test", low, high);
}

static bool one_in(cy_world* world, int count) {
    return cy_random_int(world, "test", 1, count) == 1;
}

typedef struct spread {
    cy_vec2 origin, size;
    float smallest, largest; // powers of ten
    bool on_grid;            // so that many touch exactly
} spread;

static void add_collider(cy_world* world, cy_actor actor, const spread* field) {
    cy_transform* transform = cy_get(world, actor, cy_transform);
    transform->position.x = field->origin.x + draw(world, 0, field->size.x);
    transform->position.y = field->origin.y + draw(world, 0, field->size.y);
    float size = powf(10, draw(world, field->smallest, field->largest));
    if (field->on_grid) {
        transform->position = cy_vec(floorf(transform->position.x), floorf(transform->position.y));
        size = ceilf(size);
    } else {
        transform->rotation = draw(world, -7, 7);
    }
    transform->position.x *= one_in(world, 100) ? 1e20f : 1;
    size *= one_in(world, 100) ? 300 : one_in(world, 50) ? 0 : 1;
    cy_collider collider = {.radius = one_in(world, 2) ? size : 0, .size = {size, 2 * size}};
    collider.offset.x = one_in(world, 5) ? size : 0;
    collider.layer = one_in(world, 5) ? 2 : 1;
    collider.mask = one_in(world, 5) ? 2 : 3;
    cy_component_add(world, actor, &cy_collider_type, &collider);
    cy_add(world, actor, Ear, 0);
    cy_enable(world, actor, !one_in(world, 20));
}

static Heard try_every_pair(const cy_world* world, const cy_actor* actors, int count) {
    static cy_figure figures[600];
    static cy_collider colliders[600];
    for (int i = 0; i < count; i++) {
        colliders[i] =
            cy_is_enabled(world, actors[i]) ? *cy_get(world, actors[i], cy_collider) : (cy_collider){0};
        figures[i] = cy_figure_of(&colliders[i], cy_get(world, actors[i], cy_transform));
    }
    Heard heard = {0};
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            cy_meeting meeting;
            if (colliders[a].mask & colliders[b].layer && colliders[b].mask & colliders[a].layer &&
                cy_figures_overlap(&figures[a], &figures[b], &meeting)) {
                add_pair(&heard, actors[a], actors[b]);
            }
        }
    }
    return heard;
}

TEST(the_broad_phase_equals_brute_force) {
    const spread fields[] = {
        {{0, 0}, {400, 400}, 0.7f, 0.8f},
        {{-500, -500}, {1000, 1000}, -3, 2},
        {{-20, -20}, {40, 40}, 0, 0.3f, true},
        {{1e6f, -1e7f}, {300, 300}, 0, 1, true},
        {{0, 0}, {5000, 1}, 0, 1},
        {{0, 0}, {1, 5000}, 0, 1},
        {{0, 0}, {0.01f, 0.01f}, -4, -3},
        {{0, 0}, {1e25f, 1e25f}, 22, 24},
    };
    int pairs = 0;
    for (uint32_t seed = 0; seed < 240; seed++) {
        cy_world* world = cy_world_create(&(cy_world_def){.game = &game, .seed = seed}, NULL);
        cy_actor actors[600];
        int count = cy_random_int(world, "test", 2, seed % 3 ? 600 : 60);
        for (int i = 0; i < count; i++) {
            actors[i] = cy_spawn_at(world, cy_vec(0, 0));
        }
        for (int i = 0; i < count; i++) {
            add_collider(world, actors[seed % 5 ? i : count - 1 - i], &fields[seed % 8]);
        }
        run_steps(world, 1);
        Heard expected = try_every_pair(world, actors, count);
        assert_int_equal(cy_singleton(world, Heard)->count, expected.count);
        assert_int_equal(cy_singleton(world, Heard)->hash, expected.hash);
        pairs += expected.count;
        cy_world_destroy(world);
    }
    assert_true(pairs > 50000);
}

static cy_figure draw_figure(cy_world* world) {
    cy_transform transform = {0};
    transform.position.x = draw(world, -20, 20);
    transform.position.y = draw(world, -20, 20);
    transform.rotation = one_in(world, 3) ? 0 : draw(world, 0, 7);
    cy_collider collider = {.radius = one_in(world, 2) ? draw(world, 1, 8) : 0};
    collider.size.x = draw(world, 1, 16);
    collider.size.y = draw(world, 1, 16);
    return cy_figure_of(&collider, &transform);
}

static bool overlap_at(cy_figure a, cy_point way, double time, const cy_figure* b, cy_meeting* meeting) {
    a.center = cy_point_add(a.center, way, time);
    return cy_figures_overlap(&a, b, meeting);
}

TEST(a_sweep_agrees_with_small_steps_and_a_depth_parts_the_figures) {
    cy_world* world = world_of(&game);
    int hits = 0;
    for (int trial = 0; trial < 4000; trial++) {
        cy_figure a = draw_figure(world);
        cy_figure b = draw_figure(world);
        cy_point way = {one_in(world, 9) ? 0 : draw(world, -60, 60), 0};
        way.y = draw(world, -60, 60);
        cy_meeting swept;
        cy_meeting meeting;
        bool hit = cy_figures_sweep(&a, way, &b, &swept);
        for (int part = 0; part <= 100 && (!hit || part / 100.0 < swept.time - 1e-9); part++) {
            assert_false(overlap_at(a, way, part / 100.0, &b, &meeting));
        }
        if (hit && swept.time > 0) {
            hits++;
            assert_true(overlap_at(a, way, swept.time + 1e-9, &b, &meeting));
            assert_near(cy_point_dot(meeting.normal, swept.normal), 1, 1e-6);
        } else if (hit) {
            assert_true(overlap_at(a, swept.normal, 1e-9 - swept.depth, &b, &meeting));
            assert_false(overlap_at(a, swept.normal, -1e-9 - swept.depth, &b, &meeting));
        }
    }
    assert_true(hits > 300);
    cy_world_destroy(world);
}

static uint64_t hash_of_found(cy_broad* broad, cy_lane_set lanes) {
    broad->lanes = lanes;
    assert_true(cy_broad_find(broad, CY_MAX_CANDIDATES));
    assert_true(broad->candidates.count > 1000);
    uint64_t hash = cy_hash_bytes(0, broad->candidates.items, broad->candidates.count * sizeof(cy_candidate));
    uint32_t count = cy_broad_near(broad, (cy_bounds){10, 10, 40, 30}, 1, 1);
    assert_true(count > 50);
    return cy_hash_bytes(hash, broad->found, count * sizeof *broad->found);
}

TEST(every_instruction_set_finds_the_same_in_the_same_order) {
    cy_world* world = world_of(&game);
    cy_broad broad = {.partners = {1}};
    assert_true(cy_broad_reserve(&broad, 3000));
    for (; broad.proxies.count < 3000; broad.proxies.count++) {
        float x = floorf(draw(world, 0, 100)), y = floorf(draw(world, 0, 100));
        float side = one_in(world, 50) ? 20 : 2;
        broad.proxies.items[broad.proxies.count] = (cy_proxy){{x, y, x + side, y + side}, 1, 1};
        broad.groups.items[broad.proxies.count] = 0;
    }
    uint64_t plain = hash_of_found(&broad, CY_LANES_SCALAR);
    assert_int_equal(hash_of_found(&broad, CY_LANES_NARROW), plain);
    assert_int_equal(hash_of_found(&broad, CY_LANES_WIDE), plain);
    cy_broad_free(&broad);
    cy_world_destroy(world);
}

RUN_TESTS(cmocka_unit_test(the_broad_phase_equals_brute_force),
          cmocka_unit_test(a_sweep_agrees_with_small_steps_and_a_depth_parts_the_figures),
          cmocka_unit_test(every_instruction_set_finds_the_same_in_the_same_order))
