#include "workshop.h"

int main(int argc, char** argv) {
    return cy_run(&workshop_app, argc, argv);
}
