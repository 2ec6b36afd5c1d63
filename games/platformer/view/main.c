#include "app.h"
#include "level_map.h"
#include "rules/rules.h"

static void load_any_levels(cy_catalog* catalog) {
    load_levels(catalog, level_from_any_file);
}

// The rules alone read text levels. The program adds maps from Tiled and LDtk.
int main(int argc, char** argv) {
    static cy_game game;
    game = platformer_game;
    game.load = load_any_levels;
    cy_app_def app = platformer_app;
    app.game = &game;
    return cy_run(&app, argc, argv);
}
