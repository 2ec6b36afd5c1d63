#include "toy.h"

int main(int argc, char** argv) {
    cy_app_def def = toy_app();
    return cy_run_shipped(&def, argc, argv);
}
