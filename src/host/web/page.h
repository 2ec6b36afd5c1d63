// What the web host asks of JavaScript, beyond Emscripten's HTML5 API. web/library.js implements it.
//
// JavaScript never allocates in our memory. A call that has something to give leaves it as the "answer", for
// cy_page_copy_answer. After CY_PAGE_FAILED the answer is the cause, as text.
#ifndef COYOTE_HOST_WEB_PAGE_H
#define COYOTE_HOST_WEB_PAGE_H

#include "audio/mixer.h"
#include "host/host.h"

#define CY_PAGE_CANVAS "!canvas" // the game's canvas, as a target of the HTML5 API

typedef enum cy_page_status {
    CY_PAGE_DONE,
    CY_PAGE_MISSING,
    CY_PAGE_FAILED,
} cy_page_status;

size_t cy_page_answer_size(void);
void cy_page_copy_answer(void* destination);

void cy_page_name_storage(const char* name);
cy_page_status cy_page_read(cy_place place, const char* path);
cy_page_status cy_page_write(cy_place place, const char* path, const void* bytes, size_t size);
cy_page_status cy_page_set_aside(cy_place place, const char* path); // answers with the new name
cy_page_status cy_page_locate(cy_place place, const char* path);

// False where saved worlds can be read at once. Otherwise the page calls cy_web_resume when they can.
bool cy_page_await_worlds(cy_host* host);
cy_page_status cy_page_late_failure(void); // answers with the cause of a write's, or is CY_PAGE_MISSING

// Downloads in the background. `job` is any address, which names one until it is taken or cancelled.
void cy_page_download(const void* job, const char* path);
const void* cy_page_first_downloaded(void); // or failed; NULL while there is none
cy_page_status cy_page_take_download(const void* job);
void cy_page_cancel(const void* job);

// The canvas. All are floats so that JavaScript can write them as one array.
typedef struct cy_page_view {
    cy_vec2 corner, points; // within the browser's viewport
    cy_vec2 pixels;
    float is_full_screen, is_handheld;
} cy_page_view;

bool cy_page_open(const char* title); // false where there is no page, as under Node
void cy_page_run(cy_window* window);  // has the page call cy_web_frame for each frame
void cy_page_measure(cy_page_view* view);
void cy_page_put_picture(const uint8_t* pixels, int width, int height);
void cy_page_ask_for_software(
    void); // has the page start again with its other module, once this run has ended
void cy_page_report(const char* text, size_t length);
void cy_page_focus(void);
void cy_page_set_full_screen(bool on);
uint32_t cy_page_key_character(const char* name, size_t length);

bool cy_page_copy(const char* text);
void cy_page_set_typing(const cy_rect* place);
cy_page_status
cy_page_take_typed(void); // answers with '1' for text that is being composed, or '0', and then the text
cy_page_status cy_page_language(void);

cy_page_status cy_page_socket_aim(const char* address); // "" is the page's own host
void cy_page_socket_connect(int shard);
void cy_page_socket_send(const void* bytes, size_t size, bool reliable);
size_t cy_page_socket_receive(void* bytes, size_t capacity);
void cy_page_socket_close(void);
cy_page_status cy_page_link(const char* room);

enum {
    CY_PAGE_BUTTONS = 17,
    CY_PAGE_AXES = 4,
};

// A pad in the browser's standard mapping.
typedef struct cy_page_pad {
    float pressed[CY_PAGE_BUTTONS], travel[CY_PAGE_BUTTONS];
    float axes[CY_PAGE_AXES];
    float family; // a cy_pad_family
} cy_page_pad;

void cy_page_sample_pads(void);
void cy_page_rumble(int index, float strength, float seconds);
bool cy_page_read_pad(int index, cy_page_pad* pad); // false if there is none

// Starts a second instance of this very module, on the audio thread where the browser allows it, and calls
// only these two functions there. So the mixer is downloaded once, and plays on while the page is busy.
cy_page_status cy_page_open_sound(cy_sound_clip* (*receive)(cy_mixer*, const cy_audio_message*,
                                                            cy_sound_clip*),
                                  void (*render)(cy_mixer*, float*, size_t), size_t mixer_size);
// The page keeps the last message of each `subject` from 0 up, for the mixer that replaces a lost one.
void cy_page_send_sound(const cy_audio_message* message, size_t size, const cy_sound_clip* clip,
                        size_t clip_size, int subject);
bool cy_page_sound_is_running(void);

#endif
