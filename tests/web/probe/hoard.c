// A game whose world is far larger than local storage, for the tests of saving in a page. Space adds a coin,
// K saves and L loads.
#include <coyote/coyote.h>

enum {
    WORDS = 3000000
};

CY_STRUCT(Hoard, (int, coins), (cy_buffer, gems));
CY_SINGLETON(Hoard);

static void start(cy_world* world) {
    uint32_t* gems = cy_buffer_resize(world, &cy_singleton(world, Hoard)->gems, uint32_t, WORDS);
    for (uint32_t i = 0; gems && i < WORDS; i++) {
        gems[i] = i * UINT32_C(2654435761) ^ i >> 3;
    }
}

static void update(cy_world* world) {
    cy_singleton(world, Hoard)->coins += cy_pressed(world, 0, "add");
}

static void tell(cy_app* app, cy_ui* ui) {
    (void)ui;
    const Hoard* hoard = cy_singleton(cy_app_world(app), Hoard);
    cy_error error = {.message = "done"};
    if (cy_app_pressed(app, "save") || cy_app_pressed(app, "load")) {
        (cy_app_pressed(app, "save") ? cy_app_save : cy_app_load)(app, "1", &error);
        cy_print(NULL, CY_LOG_INFO, "%s: %s", cy_app_pressed(app, "save") ? "save" : "load", error.message);
    }
    int* told = cy_app_memory(app);
    if (*told != hoard->coins + 1) {
        *told = hoard->coins + 1;
        cy_print(NULL, CY_LOG_INFO, "%d coins and %d gems", hoard->coins,
                 (int)cy_buffer_count(cy_app_world(app), hoard->gems));
    }
}

static void look(cy_app* app) {
    cy_print(NULL, CY_LOG_INFO, cy_app_has_save(app, "1") ? "there is a save" : "there is no save");
}

static const cy_scene cave = {.name = "cave", .start = start, .update = update};

static const cy_game game = {
    .name = "hoard",
    .types = {&Hoard_type},
    .scenes = {&cave},
    .actions = {{"add", .bind = "Space"},
                {"save", .bind = "K", .app_only = true},
                {"load", .bind = "L", .app_only = true}},
};

int main(int argc, char** argv) {
    return cy_run_shipped(
        &(cy_app_def){&game, .ui = tell, .start = look, .memory_size = sizeof(int), .save_slots = 1}, argc,
        argv);
}
