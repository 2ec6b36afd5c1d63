// A small game with one of everything that the tools show or reload. It has no code for them.
//
// A ball rolls right at the knobs' speed, and "move" steers it. A wall stands where level.txt says. The view
// draws a frame of sheet.xml and a square shaded by tint.glsl, and plays song.tune. There is one beep.
#ifndef COYOTE_TESTS_WORKSHOP_H
#define COYOTE_TESTS_WORKSHOP_H

#include <coyote/coyote.h>

#define BALL_START cy_vec(300, 150)
#define BALL_RADIUS 20.0f
#define BALL_COLOR CY_RGB(0xff8000)
#define WALL_COLOR CY_RGB(0x8080ff)
#define SPRITE_PLACE cy_vec(500, 60)
#define SHADED_PLACE cy_vec(580, 60)

enum {
    BEEP_STEP = 100
};

CY_ENUM(Mood, CALM, CROSS, SLEEPY);
CY_STRUCT(Knobs, (float, speed), (int, count), (bool, on), (Mood, mood), (cy_vec2, drift), (double, fine),
          (uint8_t, small, 2), (char, note, 8));
CY_STRUCT(Ball, (int, age), (char, name, 8), (cy_actor, wall), (cy_color, color), (Mood, mood),
          (cy_id, sheet), (cy_rect, home), (cy_buffer, load));

// `--load N` makes each snapshot N kilobytes larger.
extern const cy_app_def workshop_app;

#endif
