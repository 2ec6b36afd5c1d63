// What replays, settings and saved games share: a versioned JSON object, and values read by their fields.
#ifndef COYOTE_FORMATS_STORED_H
#define COYOTE_FORMATS_STORED_H

#include <coyote/game.h>

#include "formats/json/json.h"

// Checks the root's "format" and "version". A version after `newest` is CY_UNSUPPORTED.
cy_result cy_stored_check(cy_json root, const char* format, int newest);

// Reads what cy_write_value wrote, failing in the document as its getters do. What the JSON lacks stays as it
// is in `value`, and so does an enum whose name is gone; what the layout lacks is passed over. With a
// `world`, as for a replay, it gives the very value that was written. Without one, as for a saved game,
// actors are none, strings always end, and an enum keeps to its constants.
void cy_read_value(cy_json json, const cy_world* world, const cy_layout* layout, void* value);

// The same for a saved game, by the game's `renames`.
void cy_read_saved(cy_json json, const cy_game* game, const cy_layout* layout, void* value);

// The member of a saved object that is now called `name`. `owner` is as for cy_present_name; `game` may be
// NULL.
cy_json cy_saved_member(cy_json object, const cy_game* game, const char* owner, const char* name);

// A string of `prefix` and then exactly that many digits, or else a failure in the document.
uint64_t cy_read_hexadecimal(cy_json json, const char* prefix, size_t digits);

// Whether two values mean the same, whatever their spacing, order of members and spelling of numbers.
bool cy_json_equal(cy_json a, cy_json b);

#endif
