// All of Coyote. Link it as coyote::coyote.
#ifndef COYOTE_COYOTE_H
#define COYOTE_COYOTE_H

#include <coyote/app.h>
#include <coyote/binding.h>
#include <coyote/dialogue_box.h>
#include <coyote/draw.h>
#include <coyote/effects.h>
#include <coyote/mesh.h>
#include <coyote/online.h>
#include <coyote/sim.h>
#include <coyote/sound.h>
#include <coyote/text.h>
#include <coyote/tile_view.h>
#include <coyote/ui.h>
#include <coyote/viewport.h>

#endif
