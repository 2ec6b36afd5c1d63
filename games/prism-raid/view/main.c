#include "view.h"

int main(int argc, char** argv) {
    return cy_run(&raid_app, argc, argv);
}
