// The simulation alone: all that a game's rules include. Link it as coyote::sim.
#ifndef COYOTE_SIM_H
#define COYOTE_SIM_H

#include <coyote/actor.h>
#include <coyote/catalog.h>
#include <coyote/contact.h>
#include <coyote/cue.h>
#include <coyote/dialogue.h>
#include <coyote/event.h>
#include <coyote/facts.h>
#include <coyote/input.h>
#include <coyote/levels.h>
#include <coyote/map.h>
#include <coyote/mover.h>
#include <coyote/paths.h>
#include <coyote/portable.h>
#include <coyote/query.h>
#include <coyote/random.h>
#include <coyote/renderable.h>
#include <coyote/rigid.h>
#include <coyote/runner.h>
#include <coyote/sprite.h>
#include <coyote/tilemap.h>
#include <coyote/time.h>
#include <coyote/transform.h>

#endif
