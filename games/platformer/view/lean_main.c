// For a plain visit to the game's page, which can name no map and so needs no importer.
#include "app.h"

int main(int argc, char** argv) {
    return cy_run(&platformer_app, argc, argv);
}
