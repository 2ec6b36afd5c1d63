#include "app.h"

int main(int argc, char** argv) {
    return cy_run(&platformer_app, argc, argv);
}
