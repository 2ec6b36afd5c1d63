// A game as a program: from its command line to its exit status.
#ifndef COYOTE_CLI_LAUNCH_H
#define COYOTE_CLI_LAUNCH_H

#include "app/control.h"

typedef struct cy_launch {
    int argc;
    char** argv;
    const cy_tools* tools;                           // or NULL
    cy_host* (*create_host)(const cy_host_def* def); // cy_host_create, or a test's
} cy_launch;

// What cy_run does.
int cy_launch_game(const cy_app_def* def, const cy_launch* launch);

#endif
