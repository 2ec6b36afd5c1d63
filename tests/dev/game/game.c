// A game for test_dev.c to edit. After each step it writes what it has to the file "status".
#define _GNU_SOURCE

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <coyote/coyote.h>

#define EDITION 1

CY_STRUCT(Coin, (int16_t, worth));
CY_STRUCT(Hero, (int, jumps), (int, highest), (cy_buffer, coins));
CY_STRUCT(Tuning, (int, leap));
CY_STRUCT(Diary, (int, starts), (int, pages));
CY_STRUCT(Greeting, (int, unused));

static void greet(cy_world* world, const void* data) {
    (void)data;
    cy_singleton(world, Diary)->starts++;
    cy_singleton(world, Diary)->pages = 8;
}

static void act(cy_world* world, cy_actor self, void* data) {
    (void)self;
    Hero* hero = data;
    hero->jumps += cy_pressed(world, 0, "jump");
    hero->highest += cy_pressed(world, 0, "jump") * cy_singleton(world, Tuning)->leap;
    const Coin* coins = cy_buffer_items(world, hero->coins);
    const Diary* diary = cy_singleton(world, Diary);
    FILE* file = fopen("status.new", "w");
    if (file) {
        fprintf(file, "{\"step\":%d,\"edition\":%d,\"worth\":%d,\"starts\":%d,\"pages\":%d,\"leap\":%d,",
                (int)cy_steps(world), EDITION, (int)coins[1].worth, diary->starts, diary->pages,
                cy_singleton(world, Tuning)->leap);
        fprintf(file, "\"jumps\":%d,\"highest\":%d,\"process\":%d}", hero->jumps, hero->highest,
                (int)getpid());
        fclose(file);
        rename("status.new", "status");
    }
    usleep(2000); // without a window too, steps come at a pace that a test can follow
    // MORE
}

CY_COMPONENT(Hero, .update = act);
CY_SINGLETON(Tuning, .initial = &(const Tuning){.leap = 10}, .tunable = true);
CY_SINGLETON(Diary, .initial = &(const Diary){.pages = 5});
CY_COMMAND(Greeting, .apply = greet);

static void start(cy_world* world) {
    Hero* hero = cy_add(world, cy_spawn(world), Hero, 0);
    cy_buffer_resize(world, &hero->coins, Coin, 2)[1].worth = 100 * EDITION;
}

static void start_app(cy_app* app) {
    cy_post(cy_app_world(app), Greeting, 0);
}

static const cy_scene yard = {.name = "yard", .start = start};

static const cy_game game = {
    .name = "edited",
    .types = {&Hero_type, &Tuning_type, &Diary_type, &Greeting_type},
    .scenes = {&yard},
    .actions = {{"jump", .bind = "Space"}},
};

static const cy_audio_def audio = {.sounds = {{"hop", {{.frequency = 440, .seconds = 0.1f}}}}};

int main(int argc, char** argv) {
    cy_app_def app = {&game,           "Edited",          CY_RGB(0x008000), .window = {640, 360},
                      .audio = &audio, .start = start_app};
    return cy_run(&app, argc, argv);
}
