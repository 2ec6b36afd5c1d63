#include "sim/chaos.h"

CY_STRUCT(Shout, (int, loudness));

static int roll(cy_world* world, int sides) {
    return cy_random_int(world, "chaos", 0, sides - 1);
}

// It may well be stale.
static cy_actor* someone(cy_world* world) {
    return &cy_singleton(world, Census)->known[roll(world, 48)];
}

static void spawn_imp(cy_world* world) {
    cy_vec2 at = {(float)roll(world, 150), 0};
    at.y = (float)roll(world, 150);
    cy_actor imp = cy_spawn_at(world, at);
    *someone(world) = imp;
    int kind = roll(world, 16);
    cy_add(world, imp, cy_collider, .radius = kind & 1 ? 6 : 0, .size = {9, 14}, .solid = kind & 2,
           .swept = kind > 12);
    cy_add(world, imp, cy_motion, .direction = {(float)kind - 8, 3}, .speed = 20);
    cy_add(world, imp, Imp, .self = imp);
}

static void hoard(cy_world* world, cy_actor actor) {
    Imp* imp = cy_get(world, actor, Imp);
    int count = roll(world, 40);
    cy_actor* items = imp ? cy_buffer_resize(world, &imp->hoard, cy_actor, (size_t)count) : NULL;
    for (int i = 0; items && i < count; i++) {
        items[i] = actor;
    }
}

static void do_something(cy_world* world, cy_actor self) {
    cy_actor other = roll(world, 4) ? *someone(world) : self;
    switch (roll(world, 16)) {
    case 0:
    case 1:
        cy_destroy(world, other);
        break;
    case 2:
        cy_add(world, other, Tail, .self = other);
        break;
    case 3:
        cy_component_remove(world, other, roll(world, 2) ? &Tail_type : &Imp_type);
        break;
    case 4:
        cy_enable(world, other, roll(world, 3));
        break;
    case 5:
        cy_enable_component(world, other, cy_collider, roll(world, 2));
        break;
    case 6:
        cy_add(world, other, cy_parent, .actor = *someone(world), .offset = {5, 5});
        break;
    case 7:
        cy_timer_start(world, &(cy_timer_def){{other, &Imp_type}, 0.05, roll(world, 2)});
        break;
    case 8:
        cy_tween_start(world, &(cy_tween_def){other, &Imp_type, "mood", .to = 9, .seconds = 0.1, .tag = 1});
        break;
    case 9:
        cy_subscribe(world, Shout, .actor = other);
        cy_emit(world, Shout, 1);
        break;
    case 10:
        hoard(world, other);
        break;
    case 11:
        cy_remove(world, other, cy_parent);
        cy_teleport(world, other, cy_vec(70, 70));
        cy_play_burst(world, "puff", cy_vec(70, 70), 0);
        break;
    case 12:
        cy_query_circle(world, cy_vec(70, 70), 30, 0, someone(world), 1);
        break;
    default:
        if (cy_world_measure(world).actors < 330) {
            spawn_imp(world);
            spawn_imp(world);
        }
        break;
    }
}

static void misbehave(cy_world* world, cy_actor self) {
    Census* census = cy_singleton(world, Census);
    if (census->depth < 4 && roll(world, 8) == 0) {
        census->depth++;
        census->deeds++;
        do_something(world, self);
        census->depth--;
    }
}

PLAIN_HOOK(update) {
    assert_int_equal(*(cy_actor*)data, self);
    assert_true(cy_is_enabled(world, self));
    misbehave(world, self);
    assert_int_equal(*(cy_actor*)data, self);
}

PLAIN_HOOK(start_imp) {
    cy_singleton(world, Census)->imps++;
    misbehave(world, self);
}

PLAIN_HOOK(stop_imp) {
    cy_singleton(world, Census)->imps--;
    misbehave(world, self);
}

PLAIN_HOOK(start_tail) {
    cy_singleton(world, Census)->tails++;
    misbehave(world, self);
}

PLAIN_HOOK(stop_tail) {
    assert_non_null(cy_get(world, self, Imp));
    cy_singleton(world, Census)->tails--;
    misbehave(world, self);
}

CONTACT_HOOK(touch) {
    assert_true(contact->state == CY_EXIT || cy_is_enabled(world, contact->other));
    update(world, self, data);
}

TIMER_HOOK(ring) {
    assert_in_range(tag, 0, 1);
    update(world, self, data);
}

EVENT_HOOK(hear) {
    assert_non_null(cy_event_as(event, Shout));
    update(world, self, data);
}

CY_COMPONENT(Imp, .start = start_imp, .update = update, .stop = stop_imp, .contact = touch, .timer = ring,
             .event = hear);
CY_COMPONENT(Tail, .phase = CY_PHASE_LATE, .needs = {&Imp_type}, .start = start_tail, .update = update,
             .stop = stop_tail, .contact = touch);
CY_SINGLETON(Census);
CY_EVENT(Shout);

static void keep_going(cy_world* world) {
    spawn_imp(world);
    if (roll(world, 200) == 0) {
        cy_scene_change(world, "pit");
    }
}

static const cy_scene pit = {.name = "pit", .start = spawn_imp, .update = keep_going};

const cy_game chaos_game = {.types = {&Imp_type, &Tail_type, &Census_type, &Shout_type}, .scenes = {&pit}};

void check_chaos(const cy_world* world) {
    const Census* census = cy_singleton(world, Census);
    assert_int_equal(census->imps, cy_count(world, Imp));
    assert_int_equal(census->tails, cy_count(world, Tail));
    assert_int_equal(cy_count(world, cy_transform), cy_world_measure(world).actors);
    for (cy_cursor each = cy_all(world, Imp); cy_next(&each);) {
        const Imp* imp = each.data;
        assert_int_equal(imp->self, each.actor);
        assert_ptr_equal(cy_get(world, each.actor, Imp), imp);
        const cy_actor* items = cy_buffer_items(world, imp->hoard);
        for (size_t i = cy_buffer_count(world, imp->hoard); i-- > 0;) {
            assert_int_equal(items[i], each.actor);
        }
    }
    for (cy_cursor each = cy_all(world, cy_parent); cy_next(&each);) {
        assert_true(cy_is_alive(world, ((const cy_parent*)each.data)->actor));
    }
}
