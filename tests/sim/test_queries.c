// Queries against a plain walk over every collider, whatever has just been written, made or destroyed.
#include "sim/contact/shape.h"
#include "sim/journal.h"

enum {
    MOST = 700
};

CY_STRUCT(Roll, (cy_actor, actors, MOST), (int, hits));
CY_EMPTY_STRUCT(Asker);

static float draw(cy_world* world, float low, float high) {
    return cy_random_range(world, "test", low, high);
}

static int roll(cy_world* world, int sides) {
    return cy_random_int(world, "test", 0, sides - 1);
}

static cy_vec2 anywhere(cy_world* world) {
    float x = draw(world, 0, 500);
    return cy_vec(x, draw(world, 0, 500));
}

static cy_figure figure_of(const cy_world* world, cy_actor actor) {
    return cy_figure_of(cy_get(world, actor, cy_collider), cy_get(world, actor, cy_transform));
}

static int by_age(const void* a, const void* b) {
    return (*(const cy_actor*)a > *(const cy_actor*)b) - (*(const cy_actor*)a < *(const cy_actor*)b);
}

static size_t list_all(const cy_world* world, uint32_t mask, cy_actor* all) {
    size_t count = 0;
    for (int i = 0; i < MOST; i++) {
        cy_actor actor = cy_singleton(world, Roll)->actors[i];
        if (cy_is_enabled(world, actor) && cy_get(world, actor, cy_collider)->layer & mask) {
            all[count++] = actor;
        }
    }
    qsort(all, count, sizeof *all, by_age);
    return count;
}

static void check_circle(cy_world* world, cy_vec2 at, uint32_t mask) {
    cy_actor all[MOST], found[40];
    cy_figure circle = cy_circle_at(at, roll(world, 9) ? draw(world, 0, 40) : 300);
    size_t count = 0, capacity = (size_t)roll(world, 40);
    for (size_t i = 0, end = list_all(world, mask, all); i < end; i++) {
        cy_figure figure = figure_of(world, all[i]);
        all[count] = all[i];
        count += cy_figures_overlap(&circle, &figure, &(cy_meeting){0});
    }
    assert_int_equal(cy_query_circle(world, at, (float)circle.radius, mask, found, capacity), count);
    assert_memory_equal(found, all, (count < capacity ? count : capacity) * sizeof *found);
    cy_singleton(world, Roll)->hits += count > 0;
}

static void check_cast(cy_world* world, cy_vec2 at, uint32_t mask) {
    cy_cast_def def = {at, anywhere(world), .rotation = 1, .mask = mask};
    def.radius = (float)roll(world, 2) * 3;
    def.size = roll(world, 2) ? cy_vec(9, 2) : cy_vec(0, 0);
    def.ignored = cy_singleton(world, Roll)->actors[roll(world, MOST)];
    cy_figure start = def.radius > 0 || def.size.x > 0
                          ? cy_figure_of(&(cy_collider){def.radius, def.size}, &(cy_transform){at, 1})
                          : cy_circle_at(at, 0);
    cy_actor all[MOST], first = 0;
    double earliest = 2;
    for (size_t i = 0, end = list_all(world, mask, all); i < end; i++) {
        cy_figure figure = figure_of(world, all[i]);
        cy_meeting meeting;
        if (all[i] != def.ignored &&
            cy_figures_sweep(&start, cy_point_add(cy_point_of(def.to), start.center, -1), &figure,
                             &meeting) &&
            meeting.time < earliest) {
            earliest = meeting.time;
            first = all[i];
        }
    }
    cy_ray_hit hit = cy_query_cast(world, &def);
    assert_int_equal(hit.actor, first);
    assert_near(hit.fraction, first ? (float)earliest : 1, 0);
}

static double distance_to(const cy_world* world, cy_vec2 at, cy_actor actor) {
    cy_figure all = cy_circle_at(at, 1e4f), figure = figure_of(world, actor);
    cy_meeting meeting;
    return cy_figures_overlap(&all, &figure, &meeting) ? fmax(1e4 - meeting.depth, 0) : INFINITY;
}

static void check_nearest(cy_world* world, cy_vec2 at, uint32_t mask) {
    cy_actor all[MOST], found[20];
    float range = roll(world, 2) ? 30 : 5000;
    size_t capacity = 1 + (size_t)roll(world, 20),
           count = cy_query_nearest(world, at, range, mask, found, capacity);
    double farthest = 0;
    for (size_t i = 0; i < count; i++) {
        double distance = distance_to(world, at, found[i]);
        assert_true(i == 0 || distance > farthest || (distance == farthest && found[i] > found[i - 1]));
        farthest = distance;
    }
    size_t within = 0;
    for (size_t i = 0, end = list_all(world, mask, all); i < end; i++) {
        within += distance_to(world, at, all[i]) <= (count == capacity ? farthest : range);
    }
    assert_true(within == count || (farthest == 0 && within > count));
}

static void check_near_to(cy_world* world, cy_vec2 at) {
    void (*const checks[])(cy_world*, cy_vec2, uint32_t) = {check_circle, check_circle, check_cast,
                                                            check_nearest};
    uint32_t mask = 1 + (uint32_t)roll(world, 3);
    checks[roll(world, 4)](world, at, mask);
}

static void make(cy_world* world, cy_actor* actor) {
    *actor = cy_spawn_at(world, anywhere(world));
    int kind = roll(world, 60);
    cy_add(world, *actor, cy_collider, .radius = kind & 1 ? 4 : 0, .size = {kind ? 8 : 200, 3},
           .layer = kind & 2 ? 1 : 2, .mask = 4);
    cy_add(world, *actor, cy_motion, .direction = {1, 0}, .speed = (float)kind - 30);
    if (kind < 6) {
        cy_add(world, *actor, Asker, 0);
    }
}

// It fetches first, asks, and only then writes through what it fetched.
static void meddle(cy_world* world, int pointers) {
    cy_transform* transforms[MOST];
    cy_collider* colliders[MOST];
    cy_actor* actors = cy_singleton(world, Roll)->actors;
    bool with_colliders = roll(world, 2);
    for (int i = 0; i < pointers; i++) {
        cy_actor actor = actors[roll(world, MOST)];
        transforms[i] = cy_get(world, actor, cy_transform);
        colliders[i] = with_colliders ? cy_get(world, actor, cy_collider) : NULL;
    }
    for (int turn = 0; turn < (pointers > 9 ? 40 : 3); turn++) {
        int chosen = roll(world, pointers), deed = roll(world, 8);
        cy_actor* actor = &actors[roll(world, MOST)];
        cy_vec2* place = &transforms[chosen]->position;
        check_near_to(world, *place);
        if (deed < 3) {
            *place = deed ? anywhere(world) : cy_vec(place->x + draw(world, -9, 9), place->y);
        } else if (deed == 3 && colliders[chosen]) {
            colliders[chosen]->radius = draw(world, 1, 30);
            colliders[chosen]->layer ^= 3;
        } else if (deed == 4 && with_colliders) {
            cy_destroy(world, *actor);
            make(world, actor);
        } else if (deed == 5) {
            cy_enable(world, *actor, roll(world, 2));
        } else if (deed == 6) {
            cy_tween_start(world, &(cy_tween_def){*actor, &cy_transform_type, "position",
                                                  .to_vec2 = anywhere(world), .seconds = 0.02, .tag = 1});
        }
        check_near_to(world, deed == 4 ? cy_position(world, *actor) : *place);
    }
}

PLAIN_HOOK(ask) {
    meddle(world, roll(world, 40) ? 3 : MOST);
}

TIMER_HOOK(ask_on_time) {
    (void)tag;
    check_near_to(world, cy_position(world, self));
}

CY_SINGLETON(Roll);
CY_COMPONENT(Asker, .update = ask, .timer = ask_on_time);

TEST(every_answer_is_that_of_looking_at_every_collider) {
    cy_world* world = world_of(&(const cy_game){.types = {&Roll_type, &Asker_type}});
    for (int i = 0; i < MOST; i++) {
        make(world, &cy_singleton(world, Roll)->actors[i]);
    }
    cy_snapshot* start = cy_snapshot_create(world);
    for (int step = 0; step < 20; step++) {
        run_steps(world, 1);
        meddle(world, step % 2 ? 20 : MOST);
    }
    assert_true(cy_singleton(world, Roll)->hits > 3000);
    assert_ok(cy_world_restore(world, start));
    meddle(world, 20);
    cy_snapshot_destroy(start);
    cy_world_destroy(world);
}

TEST(a_child_is_found_where_its_parent_has_taken_it) {
    cy_world* world = world_of(&(const cy_game){0});
    cy_actor parent = cy_spawn_at(world, cy_vec(0, 0));
    for (int i = 0; i < 100; i++) {
        cy_actor child = cy_spawn_at(world, cy_vec(0, 0));
        cy_add(world, child, cy_collider, .radius = 1);
        cy_add(world, child, cy_parent, parent, .offset = {(float)i * 10, 0});
    }
    run_steps(world, 1);
    for (int i = 0; i < 20; i++) {
        assert_int_equal(cy_query_point(world, cy_vec(50, i < 10 ? 0 : 300), 0, NULL, 0), 1);
        if (i == 9) {
            cy_teleport(world, parent, cy_vec(0, 300));
        }
    }
    cy_actor nearest[2];
    assert_int_equal(cy_query_nearest(world, cy_vec(-1e9f, 0), INFINITY, 0, nearest, 2), 2);
    assert_near(cy_position(world, nearest[1]).x, 10, 0);
    assert_int_equal(cy_query_nearest(world, cy_vec(0, 0), INFINITY, 2, nearest, 2), 0);
    cy_world_destroy(world);
}

RUN_TESTS(cmocka_unit_test(every_answer_is_that_of_looking_at_every_collider),
          cmocka_unit_test(a_child_is_found_where_its_parent_has_taken_it))
