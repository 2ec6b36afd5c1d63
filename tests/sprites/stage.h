// What the sprite tests share: a world with one picture in it, and images on disk.
#ifndef COYOTE_TESTS_SPRITES_STAGE_H
#define COYOTE_TESTS_SPRITES_STAGE_H

#include <coyote/sim.h>

#include "formats/image/image.h"
#include "support/program.h"

#define FIXTURES SOURCE_DIR "/tests/sprites/fixtures/"
#define COYOTE BIN_DIR "/coyote"

enum {
    STAGE_SIDE = 64 // of the view
};

// Counts the completions that its actor hears of, and can answer the next one.
CY_ENUM(Answer, ANSWER_NONE, ANSWER_REPLAY, ANSWER_DESTROY);
CY_STRUCT(Listener, (int, finishes), (cy_id, clip), (Answer, answer));

// Up to the first without a name. `atlas` is a path, and its sheet is "atlas".
typedef struct Setting {
    cy_sheet_def sheets[3];
    cy_clip_def clips[4];
    const char* atlas;
    int step_rate; // 10 by default
    const cy_allocator* allocator;
} Setting;

// Both end the world before. The first gives NULL if the load fails, and the second fails the test.
cy_world* try_stage(const Setting* setting, cy_error* error);
cy_world* stage(const Setting* setting);
void end_stage(void);

// Fails the test unless the load is refused with that code, and gives the message.
const char* refusal(const Setting* setting, cy_result code);

// An actor with a renderable and a Listener.
cy_actor spawn_figure(cy_world* world);

void run_steps(cy_world* world, int steps);
int frame_of(const cy_world* world, cy_actor actor);

// The frame now and after each further step, as digits. Valid until the next call.
const char* watch(cy_world* world, cy_actor actor, int length);

// The caller frees the pixels. A relative path is in the scratch folder.
cy_bitmap read_image(const char* path);

// The colour of a transparent pixel does not count.
void assert_same_picture(const cy_bitmap* actual, const cy_bitmap* expected);

void write_image(const char* relative, const cy_bitmap* bitmap);
void write_bytes(const char* relative, const void* bytes, size_t size);
void copy_to_scratch(const char* path, const char* relative);

#endif
