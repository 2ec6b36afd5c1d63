// Coyote Run's rules: all that its program includes.
//
// Start parameters: "play" skips the title, "area" starts in 1-1, 1-2 or 1-3, and "level" is the path of a
// level to play in place of the game's own.
#ifndef PLATFORMER_RULES_H
#define PLATFORMER_RULES_H

#include "cues.h"
#include "state.h"

// Its `load` hook is load_levels with the reader of text files. A program that loads more, such as art,
// copies the game and gives it a hook that calls load_levels itself.
extern const cy_game platformer_game;

// Gives a level that the catalog owns, or fails the load and gives NULL.
typedef const Level* LevelReader(cy_catalog* catalog, const char* path);

// Loads levels/1-1.txt and the rest, or the "level" parameter's file through `read_own_level`.
void load_levels(cy_catalog* catalog, LevelReader* read_own_level);

#endif
