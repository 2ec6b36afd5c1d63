// Driving a game's real window with real key and mouse events, under Xvfb. Label such tests `window`.
//
//     pid_t game = desktop_launch("Walker", BIN_DIR "/walker", "--state", "state.json", "--screenshot",
//     "end.png"); xdotool("keydown d"); desktop_await_pixel(500, 180, CY_RGB(0xffa040), true);
//     assert_status(desktop_close(game), 0);
//
// The display starts at the first call and ends with the test program. Without Xvfb or xdotool the test
// skips.
#ifndef COYOTE_TESTS_DESKTOP_H
#define COYOTE_TESTS_DESKTOP_H

#include <coyote/math.h>

#include "formats/image/image.h"
#include "support/program.h"

// "DISPLAY=:N", for program_start. The screen is 1280 by 1024.
const char* desktop_variable(void);

// Starts a program as run_program does, waits until its window with that title has drawn, and gives it the
// focus. Positions below are in that window. If the last was not waited for, it and its display go first.
#define desktop_launch(title, ...) desktop_start(title, (const char* const[]){__VA_ARGS__, NULL})
pid_t desktop_start(const char* title, const char* const* arguments);

// Asks it to quit as closing the window would, so that it writes its outputs, and waits for it.
const program_result* desktop_close(pid_t program);

// Runs xdotool with these words, such as "key Return sleep 0.1 keydown space". WINDOW stands for the window.
void xdotool(const char* format, ...) CY_PRINTF_(1, 2);

void desktop_click(int x, int y);

// Takes the focus from the window, or gives it back.
void desktop_focus(bool focused);

// What the window shows now. Valid until the next call.
const cy_bitmap* desktop_capture(void);

// Waits until the pixel has that colour (to within 8 in each channel), or until it has not.
void desktop_await_pixel(int x, int y, cy_color color, bool has);

#endif
