// The files of a new game. The build embeds them from the folder template/.
#ifndef COYOTE_TOOL_TEMPLATE_H
#define COYOTE_TOOL_TEMPLATE_H

#include <stddef.h>

typedef struct TemplateFile {
    const char* kind; // of game, or "common"
    const char* path; // in the new game
    const char* bytes;
    size_t size;
} TemplateFile;

// Ends with a NULL path.
extern const TemplateFile template_files[];

// NULL if there is none.
const TemplateFile* find_template_file(const char* kind, const char* path);

#endif
