#include "support/desktop.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/file.h"

enum {
    MOST_WORDS = 64,
    COLOR_TOLERANCE = 8,
};

// The places of the 32-bit big-endian fields of an X window dump, which is how Xvfb shares its screen.
enum {
    DUMP_HEADER_SIZE = 0,
    DUMP_WIDTH = 4,
    DUMP_HEIGHT = 5,
    DUMP_ROW_BYTES = 12,
    DUMP_COLORS = 19,
    DUMP_COLOR_BYTES = 12,
};

static struct {
    pid_t server, program;
    char variable[32];
    char folder[64];
    char window[32];
    cy_bitmap picture;
} desktop;

static void stop_server(void) {
    if (desktop.server) {
        kill(desktop.server, SIGTERM);
        program_wait(desktop.server);
        cy_file_remove(desktop.folder);
        free(desktop.picture.pixels);
        memset(&desktop, 0, sizeof desktop);
    }
}

const char* desktop_variable(void) {
    if (desktop.server) {
        return desktop.variable;
    }
    require_program("Xvfb");
    require_program("xdotool");
    strcpy(desktop.folder, "/tmp/coyote-screen-XXXXXX"); // NOLINT(clang-analyzer-security.insecureAPI.strcpy)
    assert_non_null(mkdtemp(desktop.folder));
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char descriptor[16];
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    const char* const arguments[] = {"Xvfb",     "-displayfd",   descriptor,     "-screen",
                                     "0",        "1280x1024x24", "-nolisten",    "tcp",
                                     "-noreset", "-fbdir",       desktop.folder, NULL};
    desktop.server = program_start(arguments, NULL);
    atexit(stop_server);
    close(ends[1]);
    FILE* answer = fdopen(ends[0], "r");
    char number[16] = {0};
    assert_true(answer && fgets(number, sizeof number, answer));
    fclose(answer);
    snprintf(desktop.variable, sizeof desktop.variable, "DISPLAY=:%ld", strtol(number, NULL, 10));
    return desktop.variable;
}

static const program_result* run_on_desktop(const char* const* arguments) {
    return program_wait(program_start(arguments, (const char* const[]){desktop_variable(), NULL}));
}

void xdotool(const char* format, ...) {
    char text[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    const char* words[MOST_WORDS + 1] = {"xdotool"};
    size_t count = 1;
    for (char* word = strtok(text, " "); word && count < MOST_WORDS; word = strtok(NULL, " ")) {
        words[count++] = strcmp(word, "WINDOW") == 0 ? desktop.window : word;
    }
    assert_status(run_on_desktop(words), 0);
}

static uint32_t dump_field(const uint8_t* dump, size_t index) {
    const uint8_t* at = dump + 4 * index;
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

// The window is kept at the screen's top left corner, so only its size needs asking.
static void size_picture(void) {
    const program_result* answer = run_on_desktop(
        (const char* const[]){"xdotool", "getwindowgeometry", "--shell", desktop.window, NULL});
    assert_status(answer, 0);
    const char* width = strstr(answer->output, "WIDTH=");
    const char* height = strstr(answer->output, "HEIGHT=");
    assert_true(width && height);
    cy_bitmap* picture = &desktop.picture;
    picture->width = (int)strtol(width + strlen("WIDTH="), NULL, 10);
    picture->height = (int)strtol(height + strlen("HEIGHT="), NULL, 10);
    free(picture->pixels);
    picture->pixels = calloc((size_t)picture->width * (size_t)picture->height, 4);
    assert_non_null(picture->pixels);
}

const cy_bitmap* desktop_capture(void) {
    size_picture();
    char path[128];
    snprintf(path, sizeof path, "%s/Xvfb_screen0", desktop.folder);
    cy_bytes dump;
    assert_ok(cy_file_read(NULL, path, &dump, NULL));
    const uint8_t* screen = dump.data + dump_field(dump.data, DUMP_HEADER_SIZE) +
                            dump_field(dump.data, DUMP_COLORS) * DUMP_COLOR_BYTES;
    const cy_bitmap* picture = &desktop.picture;
    assert_true(picture->width <= (int)dump_field(dump.data, DUMP_WIDTH) &&
                picture->height <= (int)dump_field(dump.data, DUMP_HEIGHT));
    for (int y = 0; y < picture->height; y++) {
        const uint8_t* from = screen + (size_t)y * dump_field(dump.data, DUMP_ROW_BYTES);
        uint8_t* to = picture->pixels + (size_t)y * (size_t)picture->width * 4;
        for (int x = 0; x < picture->width; x++, from += 4, to += 4) {
            memcpy(to, (const uint8_t[]){from[2], from[1], from[0], 0xff}, 4);
        }
    }
    cy_free(NULL, dump.data);
    return picture;
}

static size_t picture_bytes(const cy_bitmap* picture) {
    return (size_t)picture->width * (size_t)picture->height * 4;
}

static bool is_black(const cy_bitmap* picture) {
    for (size_t i = 0; i < picture_bytes(picture); i++) {
        if (i % 4 != 3 && picture->pixels[i]) {
            return false;
        }
    }
    return true;
}

static bool try_window(const char* title) {
    const program_result* found =
        run_on_desktop((const char* const[]){"xdotool", "search", "--onlyvisible", "--name", title, NULL});
    if (found->status != 0) {
        return false;
    }
    snprintf(desktop.window, sizeof desktop.window, "%ld", strtol(found->output, NULL, 10));
    const char* const move[] = {"xdotool", "windowmove", desktop.window, "0", "0", NULL};
    return run_on_desktop(move)->status == 0;
}

// A test that failed has left its window open and perhaps keys down, which would fail the later tests too.
static void clear_away_a_failure(void) {
    siginfo_t ending; // nobody has waited for the program, whether it still runs or has crashed
    if (desktop.program && waitid(P_PID, (id_t)desktop.program, &ending, WEXITED | WNOHANG | WNOWAIT) == 0) {
        kill(desktop.program, SIGKILL);
        program_wait(desktop.program);
        stop_server();
    }
}

pid_t desktop_start(const char* title, const char* const* arguments) {
    clear_away_a_failure();
    xdotool("mousemove 1279 1023");
    desktop.program = program_start(arguments, (const char* const[]){desktop_variable(), NULL});
    // Each try runs programs, so it counts for much more than the sleep between tries.
    for (int waited = 0; !try_window(title) || is_black(desktop_capture()); waited += 50) {
        keep_waiting(&waited, title);
    }
    desktop_focus(true);
    return desktop.program;
}

const program_result* desktop_close(pid_t program) {
    kill(program, SIGTERM); // SDL reports it as a request to quit
    return program_wait(program);
}

void desktop_click(int x, int y) {
    xdotool("mousemove %d %d click 1", x, y);
}

void desktop_focus(bool focused) {
    if (focused) {
        xdotool("windowfocus --sync WINDOW");
    } else {
        xdotool("windowfocus 0");
    }
}

static bool has_color(const cy_bitmap* picture, int x, int y, cy_color color) {
    assert_true(x >= 0 && x < picture->width && y >= 0 && y < picture->height);
    const uint8_t* pixel = picture->pixels + 4 * ((size_t)y * (size_t)picture->width + (size_t)x);
    for (int channel = 0; channel < 3; channel++) {
        if (abs(pixel[channel] - (int)(color >> (24 - 8 * channel) & 0xff)) > COLOR_TOLERANCE) {
            return false;
        }
    }
    return true;
}

void desktop_await_pixel(int x, int y, cy_color color, bool has) {
    char what[80];
    snprintf(what, sizeof what, "the pixel at (%d, %d) %s be #%06x", x, y, has ? "to" : "not to", color >> 8);
    for (int waited = 0; has_color(desktop_capture(), x, y, color) != has; waited += 50) {
        keep_waiting(&waited, what);
    }
}
