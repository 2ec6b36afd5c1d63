// Versions 2 and 3 of the replay file. It is compact, and a step only adds to its end, so that a recording
// can be kept whole on disk while it grows:
//
//     begin, add, end      write all of it
//            add, end      write this over the last end
#ifndef COYOTE_FORMATS_REPLAY_JOURNAL_H
#define COYOTE_FORMATS_REPLAY_JOURNAL_H

#include "formats/replay/replay.h"

enum {
    CY_PACKED_CHANGE_BYTES = 32
};

// How much of a replay has been written.
typedef struct cy_journal {
    const cy_replay* replay;
    size_t change, command, hash; // the next of each
    cy_input input;               // after the changes so far
    bool in_changes;              // their string is still open
} cy_journal;

void cy_journal_begin(cy_journal* journal, const cy_replay* replay, cy_string* text);
void cy_journal_add(cy_journal* journal, int64_t last_step, cy_string* text);
void cy_journal_end(const cy_journal* journal, const cy_replay_end* end, cy_string* text);

// For a journal that was cut off in mid-write: adds its text up to the last whole second, properly closed.
// False if the bytes are nothing of the kind.
bool cy_journal_mend(const char* bytes, size_t size, cy_string* text);

// Writes a change, given the step of the one before it and the value that its action had. Gives its length.
size_t cy_change_pack(const cy_replay* replay, const cy_replay_change* change, int64_t since,
                      cy_action_value before, char packed[CY_PACKED_CHANGE_BYTES]);

// Reads a change and moves past it. `change` and `input` hold the one before it and the values so far, and
// both are updated. False if the text is no change.
bool cy_change_unpack(const cy_replay* replay, const char** text, cy_replay_change* change, cy_input* input);

#endif
