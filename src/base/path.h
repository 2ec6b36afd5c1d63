// Paths as files name each other. These work on text alone and never look at a disk.
#ifndef COYOTE_BASE_PATH_H
#define COYOTE_BASE_PATH_H

#include <coyote/base.h>

// Whether it starts with a slash of either kind, or a drive such as "C:".
bool cy_path_is_absolute(const char* path);

// Rewrites a path in place, with forward slashes and without the ".", ".." and doubled slashes that can go.
void cy_path_clean(char* path);

// The clean path of `path` as the file `holder` names it: "maps/a.tmx" and "..\sets\t.tsx" give
// "sets/t.tsx". An absolute one stays so. The caller frees it; NULL when there is no memory.
char* cy_path_beside(const cy_allocator* allocator, const char* holder, const char* path);

// What follows the last slash of either kind.
const char* cy_path_name(const char* path);

// The name's last dot and what follows it, or the empty end of the path.
const char* cy_path_extension(const char* path);

// Takes an extension with its dot, and ignores case.
bool cy_path_has_extension(const char* path, const char* extension);

// The path with another extension. The caller frees it; NULL when there is no memory.
char* cy_path_with_extension(const cy_allocator* allocator, const char* path, const char* extension);

#endif
