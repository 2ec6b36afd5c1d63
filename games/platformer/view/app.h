// Coyote Run as a whole program, for its `main` and for tests that drive it.
#ifndef PLATFORMER_APP_H
#define PLATFORMER_APP_H

#include <coyote/app.h>

extern const cy_app_def platformer_app;

#endif
