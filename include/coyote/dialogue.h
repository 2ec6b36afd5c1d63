// Talking: scripts with lines, choices and conditions, in a part of Yarn Spinner's language.
//
//     cy_load_dialogue(catalog, "village.yarn");                              // in the `load` hook
//     cy_start_dialogue(world, hero, &(cy_dialogue_def){.node = "Elder"});    // in any other
//     cy_draw_dialogue(canvas, world, hero, NULL);                            // in the view
//
// How far a talk has got is a component, so it saves, rewinds and replays, and each player can have their
// own. It is the same in every language. A game that uses it lists CY_DIALOGUE_TYPES among its types.
#ifndef COYOTE_DIALOGUE_H
#define COYOTE_DIALOGUE_H

#include <coyote/catalog.h>
#include <coyote/facts.h>

CY_BEGIN_API

enum {
    CY_MAX_CHOICES = 8,       // side by side
    CY_MAX_LINE_BYTES = 1000, // of a script
};

// Reads scripts, whose paths have commas between them. A node may jump to any that has been loaded by the end
// of the call. CY_WORDS_INVALID names the file and line, and fails the load.
cy_result cy_load_dialogue(cy_catalog* catalog, const char* paths);

typedef struct cy_dialogue_def {
    const char* node; // its title
    int player;
    const char* action; // the button that goes on; "talk" by default
    const char* axis;   // that picks a choice; "move" by default
    float speed;        // letters a second; 45 by default
    const char* sound;  // for every few letters; none by default
} cy_dialogue_def;

// A talk that is under way. It moves on in the Late phase, and is removed when it ends.
CY_STRUCT(cy_dialogue, (cy_id, node), (cy_id, line), //
          (float, shown),                            // the share of the line that has been revealed
          (int, choice),                             // among those on offer
          (int, lean),                               // of the axis in the last step: -1, 0 or 1
          (int, player), (cy_id, action), (cy_id, axis), (float, speed), (cy_id, sound));

// Sent to the actor's components for a command of the game's own: <<give sword 2>> has the name "give" and
// the argument "sword 2".
CY_STRUCT(cy_dialogue_cue, (char, name, CY_FACT_BYTES), (char, argument, CY_FACT_BYTES));

// Sent to them once it is over, with the node that it ended in.
CY_STRUCT(cy_dialogue_ended, (cy_id, node));

#define CY_DIALOGUE_TYPES &cy_facts_type, &cy_dialogue_type, &cy_dialogue_cue_type, &cy_dialogue_ended_type

// Starts a talk on an actor, in place of any that it has, and runs it up to its first line. CY_NOT_FOUND for
// an unknown node or action.
cy_result cy_start_dialogue(cy_world* world, cy_actor actor, const cy_dialogue_def* def);

// What is being said, as the script has it. The catalog owns the texts, and none is NULL.
typedef struct cy_speech {
    const char *speaker, *text;
    const char* portrait; // the line's #portrait: tag, or else its speaker
    float shown;
    const char* choices[CY_MAX_CHOICES];
    int choice_count, choice;
} cy_speech;

// For a box of the game's own, or a bot. False if the actor is not talking.
bool cy_dialogue_speech(const cy_world* world, cy_actor actor, cy_speech* speech);

// Copies a text with each {$fact} or {formula} filled in, cut to fit `size`, and returns `filled`. A fact's
// text is escaped, so rich text shows it as it was typed.
const char* cy_fill_in_facts(const cy_world* world, const char* text, char* filled, size_t size);

CY_END_API

#endif
