// Joins what a program has changed with what a file holds now, which another window or another version of the
// game may have written.
#ifndef COYOTE_APP_STORED_MERGE_H
#define COYOTE_APP_STORED_MERGE_H

#include "base/json_writer.h"
#include "formats/json/json.h"

// Who wins where both have changed a value. Whatever only the file knows stays in it under every rule.
typedef enum cy_merge_rule {
    CY_MERGE_LATEST,   // the program, and the file's value is noted under "displaced"
    CY_MERGE_FARTHEST, // likewise, but of two numbers that moved the same way the farther, as for a best
                       // score
    CY_MERGE_REPLACE,  // the program, in every value that it knows, with no note
} cy_merge_rule;

typedef struct cy_merge {
    cy_merge_rule rule;
    const cy_string* base; // the program's values when it last read or wrote the file; may be NULL
    const cy_string* mine; // its values now
    cy_json theirs;        // the file's root; missing if there is no file
} cy_merge;

// Adds the new file to `text`, where running out of memory shows, and to `contested` the name of the first
// value that both had changed, if any.
void cy_merge_write(const cy_merge* merge, cy_string* text, cy_string* contested);

#endif
