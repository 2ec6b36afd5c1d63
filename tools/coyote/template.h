// The files of a new game. The build embeds them from the folder template/.
#ifndef COYOTE_TOOL_TEMPLATE_H
#define COYOTE_TOOL_TEMPLATE_H

#include <stddef.h>

typedef struct TemplateFile {
    const char* path; // in the new game
    const char* bytes;
    size_t size;
} TemplateFile;

// Ends with a NULL path.
extern const TemplateFile template_files[];

#endif
