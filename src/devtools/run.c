// The one way into the developer tools, which a shipped game never calls.
#include "app/tools.h"

int cy_run(const cy_app_def* def, int argc, char** argv) {
    return cy_app_launch(def, &(cy_launch){argc, argv, NULL, cy_host_create});
}
