#include "base/path.h"

#include <string.h>

#include "base/text.h"

static bool is_slash(char character) {
    return character == '/' || character == '\\';
}

// The length of the start that ".." cannot remove: "/", "C:/", or the two slashes of a network share.
static size_t root_length(const char* path) {
    char letter = (char)(path[0] | 0x20);
    if (letter >= 'a' && letter <= 'z' && path[1] == ':' && is_slash(path[2])) {
        return 3;
    }
    if (!is_slash(path[0])) {
        return 0;
    }
    return is_slash(path[1]) && !is_slash(path[2]) ? 2 : 1;
}

bool cy_path_is_absolute(const char* path) {
    return root_length(path) > 0;
}

static char* without_last_part(const char* floor, char* end) {
    while (end > floor && *--end != '/') {
    }
    return end;
}

void cy_path_clean(char* path) {
    for (char* slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    char* root = path + root_length(path);
    char* floor = root; // past the ".." parts that must stay
    char* end = root;
    for (const char* part = root; *part;) {
        size_t length = strcspn(part, "/");
        const char* next = part + length + (part[length] == '/');
        bool up = length == 2 && part[0] == '.' && part[1] == '.';
        bool here = length == 0 || (length == 1 && part[0] == '.');
        if (up && (end > floor || root > path)) {
            end = without_last_part(floor, end);
        } else if (!here) {
            if (end > root) {
                *end++ = '/';
            }
            memmove(end, part, length);
            end += length;
            floor = up ? end : floor;
        }
        part = next;
    }
    if (end == path && *path) {
        *end++ = '.';
    }
    *end = 0;
}

static char* join(const cy_allocator* allocator, const char* start, size_t start_length, const char* end) {
    size_t end_size = strlen(end) + 1;
    char* joined = cy_alloc(allocator, start_length + end_size);
    if (joined) {
        memcpy(joined, start, start_length);
        memcpy(joined + start_length, end, end_size);
    }
    return joined;
}

char* cy_path_beside(const cy_allocator* allocator, const char* holder, const char* path) {
    size_t folder_length = cy_path_is_absolute(path) ? 0 : (size_t)(cy_path_name(holder) - holder);
    char* joined = join(allocator, holder, folder_length, path);
    if (joined) {
        cy_path_clean(joined);
    }
    return joined;
}

const char* cy_path_name(const char* path) {
    const char* name = path + strlen(path);
    while (name > path && !is_slash(name[-1])) {
        name--;
    }
    return name;
}

const char* cy_path_extension(const char* path) {
    const char* name = cy_path_name(path);
    const char* dot = strrchr(name, '.');
    return dot ? dot : name + strlen(name);
}

bool cy_path_has_extension(const char* path, const char* extension) {
    return cy_text_equal_folded(cy_path_extension(path), extension);
}

char* cy_path_with_extension(const cy_allocator* allocator, const char* path, const char* extension) {
    return join(allocator, path, (size_t)(cy_path_extension(path) - path), extension);
}
