// What a name in a saved game is called today.
#include <string.h>

#include "sim/access.h"

// The part of "Owner.name" after the dot, or with no owner all of it. NULL for another owner's.
static const char* within(const char* path, const char* owner) {
    if (!owner) {
        return path;
    }
    size_t length = strlen(owner);
    return strncmp(path, owner, length) == 0 && path[length] == '.' ? path + length + 1 : NULL;
}

// A chain of renames is followed in the order listed.
const char* cy_present_name(const cy_game* game, const char* owner, const char* name,
                            bool (*is_saved)(const void* among, const char* name), const void* among) {
    for (const cy_rename* rename = game->renames; rename < game->renames + CY_MAX_RENAMES && rename->from;
         rename++) {
        const char *from = within(rename->from, owner), *to = within(rename->to, owner);
        if (from && to && strcmp(from, name) == 0 && !(is_saved && is_saved(among, to))) {
            name = to;
        }
    }
    return name;
}
