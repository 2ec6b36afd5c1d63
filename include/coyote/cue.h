// How rules ask for sound and particles without knowing of either.
//
// A sound is a cue that a step puts out, and a step that is run again after a rewind plays none. The music
// and the recent bursts of particles are small records in the world, so they are right after a restore.
#ifndef COYOTE_CUE_H
#define COYOTE_CUE_H

#include <coyote/actor.h>

CY_BEGIN_API

typedef struct cy_cue {
    cy_id sound;
    float gain;       // 1 by default
    float pitch;      // a ratio; 1 by default
    float pan;        // from -1 (left) to 1 (right)
    const char* name; // in place of `sound`, so that a message can name a misspelt one; NULL in cy_world_cues
} cy_cue;

// Plays a sound that the app defines. A step keeps 64 cues, and past that repeats of a sound give way first.
void cy_play_sound(cy_world* world, const char* sound);
void cy_play_cue(cy_world* world, const cy_cue* cue);

// The cues of the latest step, rumbles among them; none after a restore. The world owns them until the next
// step.
const cy_cue* cy_world_cues(const cy_world* world, size_t* count);

// The built-in singleton that says which tune plays, and since which step.
CY_STRUCT(cy_music, (cy_id, tune), (int64_t, since));

// Starts a tune, unless it is the one playing. NULL is silence. It carries on through a change of scene.
void cy_play_music(cy_world* world, const char* tune);

// One burst of particles, from which the view works out where each is at any age.
CY_STRUCT(cy_burst, (cy_id, effect), //
          (uint32_t, seed),          // drawn from none of the game's streams
          (int64_t, step),           // when it began
          (cy_vec2, position),       //
          (int, value));             // for the effect to use, such as a popup's points

enum {
    CY_MAX_BURSTS = 64
};

// Starts an effect that the app defines. Past CY_MAX_BURSTS the oldest is dropped, and a change of scene
// drops all. Never fails.
void cy_play_burst(cy_world* world, const char* effect, cy_vec2 position, int value);

// The recent bursts, oldest first. The world owns them.
const cy_burst* cy_world_bursts(const cy_world* world, size_t* count);

CY_END_API

#endif
