// The names of all that the rules ask to be heard or shown. The view defines each.
#ifndef PLATFORMER_CUES_H
#define PLATFORMER_CUES_H

#define SOUND_JUMP "jump"
#define SOUND_COIN "coin" // also on starting a game
#define SOUND_STOMP "stomp"
#define SOUND_BUMP "bump" // also a shell on a wall
#define SOUND_KICK "kick" // also a kill
#define SOUND_SHOT "shot"
#define SOUND_BRICK "brick"
#define SOUND_PIPE "pipe"
#define SOUND_POWER_UP "power_up" // revealed or taken
#define SOUND_POWER_LOSS "power_loss"
#define SOUND_DEATH "death"
#define SOUND_EXTRA_LIFE "extra_life"
#define SOUND_CLEAR "clear" // also on winning

#define TUNE_GRASSLAND "grassland" // also the title's
#define TUNE_CAVE "cave"           // also the castle's

// For both kinds of spark, the burst's value is how many are in the ring.
#define BURST_SPARKS "sparks"
#define BURST_GOLD_SPARKS "gold_sparks"
#define BURST_SCORE "score"   // the value is the points
#define BURST_LIFE "life"     // an extra life was earned here
#define BURST_DEBRIS "debris" // from the middle of a brick
#define BURST_COIN "coin"     // the picture that leaps from a coin block
#define BURST_DUST "dust"     // at the feet, in a skid; the value is the way that they slide, -1 or 1

#endif
