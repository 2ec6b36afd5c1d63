// The one way into the developer tools, which a shipped game never calls.
#include "cli/launch.h"
#include "devtools/tools.h"

int cy_run(const cy_app_def* def, int argc, char** argv) {
    return cy_launch_game(def, &(cy_launch){argc, argv, &cy_developer_tools, cy_host_create});
}
