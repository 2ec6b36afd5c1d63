#include "portable/trip.h"

CY_ENUM(Mood, CALM, SLEEPY, ANGRY);
CY_ENUM(Keys, RED = 1, BLUE = 2, GOLD = 4);
CY_STRUCT(Item, (int16_t, kind), (int16_t, count));
CY_STRUCT(Hero, (int8_t, hp), (float, glow), (Mood, mood), (Keys, keys), (char, name, 8), (int, hearts),
          (int, marks, 3), (int, spare), (int64_t, debt), (cy_buffer, bag), (cy_buffer, visits),
          (cy_buffer, diary));
CY_STRUCT(Orc, (int, rage), (cy_actor, foe), (float, tilt));
CY_STRUCT(Curse, (int, turns), (float, depth));
CY_STRUCT(Quest, (int, stage), (int, rings));
CY_STRUCT(Weather, (int, rain));
CY_STRUCT(Bell, (int, pitch));
CY_STRUCT(Bribe, (int, gold));

EVENT_HOOK(hear) {
    (void)event;
}

CY_COMPONENT(Hero, .event = hear);
CY_COMPONENT(Orc);
CY_COMPONENT(Curse);
CY_SINGLETON(Quest);
CY_SINGLETON(Weather);
CY_EVENT(Bell);
CY_COMMAND(Bribe);

static void fill_cellar(cy_world* world) {
    cy_actor hero = cy_spawn_at(world, cy_vec(10, 20));
    cy_add(world, hero, Curse, .turns = 4);
    Hero* self =
        cy_add(world, hero, Hero, -3, 0, ANGRY, RED | GOLD, "Zoë Lee", 5, {1, 2, 3}, .debt = -5000000000);
    cy_buffer_resize(world, &self->bag, Item, 2)[1] = (Item){7, 9};
    cy_buffer_resize(world, &self->visits, uint32_t, 3)[2] = 4000000000;
    cy_buffer_resize(world, &self->diary, uint32_t, 5000)[0] = 1;
    cy_actor orc = cy_spawn(world);
    cy_add(world, orc, Orc, .rage = 2, .foe = hero);
    cy_tween_start(world, &(cy_tween_def){hero, &Hero_type, "glow", .to = 8, .seconds = 1});
    cy_tween_start(world, &(cy_tween_def){hero, &Curse_type, "depth", .to = 1, .seconds = 1});
    cy_timer_start(world, &(cy_timer_def){{orc, &Orc_type}, 1, .tag = 6});
    cy_subscribe(world, Bell, .actor = hero);
    *cy_singleton(world, Quest) = (Quest){3, 2};
    cy_singleton(world, Weather)->rain = 1;
}

static const cy_scene hall = {.name = "hall"};
static const cy_scene cellar = {.name = "cellar", .start = fill_cellar};

const cy_game first_game = {
    .name = "dungeon",
    .types = {&Hero_type, &Orc_type, &Curse_type, &Quest_type, &Weather_type, &Bell_type, &Bribe_type},
    .scenes = {&hall, &cellar},
    .actions = {{"hit"}, {"dodge"}},
};

cy_world* first_world(void) {
    cy_world* world = world_of(&first_game);
    cy_input input = {0};
    assert_ok(cy_scene_change(world, "cellar"));
    run_steps(world, 29);
    assert_ok(cy_input_set(&input, world, 0, "dodge", 1, 0));
    assert_ok(cy_world_step(world, &input));
    assert_ok(cy_post(world, Bribe, .gold = 12));
    return world;
}
