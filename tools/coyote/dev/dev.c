// Builds the game whenever its source changes, tells it of each new version, and starts it again when it
// crashes.
#define _GNU_SOURCE

#include "dev.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/digest.h"
#include "os/file.h"
#include "os/system.h"

#define PATIENCE_NANOSECONDS INT64_C(3000000000) // with a game that does not take new code

enum {
    TICK_MILLISECONDS = 5,
    IDLE_MILLISECONDS = 40,
    STATUS_SIGNAL = 128,
};

typedef struct Dev {
    const Request* request;
    Build build;
    Watch watch;
    cy_live_path folder;
    int newest;      // the latest version of the code that was built
    int offered;     // the one that the game is to run
    uint64_t digest; // of the newest
    bool needs_build, is_over;
    cy_string crash; // the message about it, until there is new code
    pid_t game;      // or 0
    int tried;       // the version that has last been started with the latest world
    int64_t deadline;
} Dev;

static cy_live_path file_of(const Dev* dev, const char* name) {
    return cy_live_file_in(dev->folder.text, "%s", name);
}

static cy_live_path world_of(const Dev* dev, int version) {
    return cy_live_file_in(dev->folder.text, "%d.world", version);
}

static bool exists(cy_live_path path) {
    return cy_file_inspect(path.text).kind != CY_FILE_NONE;
}

static void send_news(const Dev* dev, const char* message) {
    cy_string text = {0};
    cy_string_format(&text, "%d\n%s", dev->offered, message ? message : "");
    cy_live_write(file_of(dev, CY_LIVE_NEWS), text.text ? text.text : "", text.length);
    cy_string_free(&text);
}

static void read_versions(const Dev* dev, int* seen, int* running) {
    cy_bytes bytes = {0};
    cy_file_read(NULL, file_of(dev, CY_LIVE_SEEN).text, &bytes, NULL);
    char* rest = bytes.data ? (char*)bytes.data : "";
    *seen = (int)strtol(rest, &rest, 10);
    *running = (int)strtol(rest, NULL, 10);
    cy_free(NULL, bytes.data);
}

static void start_game(Dev* dev, int version, const char* world) {
    char number[32];
    cy_live_write(file_of(dev, CY_LIVE_SEEN), number,
                  (size_t)snprintf(number, sizeof number, "%d %d\n", version, version));
    snprintf(number, sizeof number, "%d", version);
    dev->offered = version;
    dev->tried = strcmp(world, CY_LIVE_LATEST) == 0 ? version : dev->tried;
    dev->deadline = 0;
    send_news(dev, dev->crash.text);
    CY_ARRAY(const char*) arguments = {0};
    const char* first[] = {dev->build.program.text, dev->folder.text, number, world};
    bool has_room = true;
    for (size_t i = 0; has_room && (i == 0 || arguments.items[i - 1]); i++) {
        has_room = cy_array_push(NULL, &arguments,
                                 i < CY_COUNT(first) ? first[i] : dev->request->flags[i - CY_COUNT(first)]);
    }
    dev->game = has_room ? start_program(arguments.items, NULL) : -1;
    cy_array_free(NULL, &arguments);
}

static void start_newest(Dev* dev) {
    start_game(dev, dev->newest, exists(file_of(dev, CY_LIVE_LATEST)) ? CY_LIVE_LATEST : "");
}

// False if the code is as it was.
static bool keep_code(Dev* dev) {
    cy_bytes code = {0};
    bool is_new =
        !cy_file_read(NULL, dev->build.code.text, &code, NULL) &&
        cy_digest_of(code.data, code.size) != dev->digest &&
        cy_live_write(cy_live_file_in(dev->folder.text, "%d.so", dev->newest + 1), code.data, code.size);
    if (is_new) {
        dev->digest = cy_digest_of(code.data, code.size);
        dev->newest++;
    }
    cy_free(NULL, code.data);
    return is_new;
}

static void finish_build(Dev* dev, bool has_built) {
    cy_string message = {0};
    cy_string_add(&message, "The code does not build, and the last good code plays on.\n");
    report_build(&dev->build, &message);
    if (has_built && keep_code(dev)) {
        cy_string_free(&dev->crash);
        dev->offered = dev->newest;
        dev->deadline = cy_clock_now() + PATIENCE_NANOSECONDS;
    }
    send_news(dev, has_built ? dev->crash.text : message.text);
    cy_string_free(&message);
    if (!dev->game && has_built) {
        cy_string_free(&dev->crash);
        start_newest(dev);
    } else if (!has_built) {
        fprintf(stderr, "coyote: the code does not build; save a file to try again\n");
    }
}

// Adds " at rules.c:42", if the game has noted where and binutils can tell.
static void add_place(const Dev* dev, int version, cy_string* text) {
    cy_bytes bytes = {0};
    uint64_t offset;
    if (cy_file_read(NULL, file_of(dev, CY_LIVE_CRASH).text, &bytes, NULL) || bytes.size != sizeof offset) {
        cy_free(NULL, bytes.data);
        return;
    }
    char address[32];
    memcpy(&offset, bytes.data, sizeof offset);
    cy_free(NULL, bytes.data);
    snprintf(address, sizeof address, "%llx", (unsigned long long)offset);
    cy_live_path code = cy_live_file_in(dev->folder.text, "%d.so", version),
                 answer = file_of(dev, CY_LIVE_CRASH);
    if (run_program((const char* const[]){"addr2line", "-se", code.text, address, NULL}, answer.text) == 0 &&
        !cy_file_read(NULL, answer.text, &bytes, NULL)) {
        const char* place = (const char*)bytes.data;
        if (place[0] != '?') {
            cy_string_format(text, " at %.*s", (int)strcspn(place, " \n"), place);
        }
        cy_free(NULL, bytes.data);
    }
    cy_file_remove(answer.text);
}

// First the code before with the latest world, then with the world that it left, and then the code before
// that.
static void go_back(Dev* dev, int crashed) {
    if (dev->tried == crashed) {
        cy_file_remove(file_of(dev, CY_LIVE_LATEST).text);
        dev->tried = 0;
    } else {
        cy_file_remove(world_of(dev, crashed).text);
    }
    int version = crashed;
    while (version > 0 && !exists(world_of(dev, version))) {
        version--;
    }
    if (version == 0) {
        fprintf(stderr, "coyote: there is no earlier code to go back to; save a file to start again\n");
        return;
    }
    char world[32];
    snprintf(world, sizeof world, "%d.world", version);
    start_game(dev, version, exists(file_of(dev, CY_LIVE_LATEST)) ? CY_LIVE_LATEST : world);
}

static void finish_game(Dev* dev, int status) {
    int number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    int seen, running;
    read_versions(dev, &seen, &running);
    dev->game = 0;
    if (number == SIGSEGV || number == SIGBUS || number == SIGFPE || number == SIGILL || number == SIGABRT ||
        number == SIGTRAP) {
        cy_string_clear(&dev->crash);
        cy_string_format(&dev->crash, "The code crashed, so the last good code and world are back.\n%s",
                         strsignal(number));
        add_place(dev, running, &dev->crash);
        fprintf(stderr, "coyote: the game crashed: %s\n",
                dev->crash.failed ? "" : strchr(dev->crash.text, '\n') + 1);
        if (seen < dev->offered) {
            cy_string_free(&dev->crash);
            start_newest(dev);
        } else {
            go_back(dev, running);
        }
    } else if (!number && WEXITSTATUS(status) == CY_LIVE_UNUSABLE) {
        fprintf(stderr, "coyote: save a file to try again\n");
    } else {
        *dev->request->status = number ? STATUS_SIGNAL + number : WEXITSTATUS(status);
        dev->is_over = true;
    }
}

// One that is stuck in a loop, or shows why it could not start, takes no news.
static void check_patience(Dev* dev) {
    int seen, running;
    if (!dev->deadline || cy_clock_now() < dev->deadline) {
        return;
    }
    dev->deadline = 0;
    read_versions(dev, &seen, &running);
    if (seen < dev->offered) {
        fprintf(stderr, "coyote: the game does not answer, so it starts again with the new code\n");
        kill(dev->game, SIGKILL);
        waitpid(dev->game, NULL, 0);
        start_newest(dev);
    }
}

static void no_rescue(void* user) {
    (void)user;
}

static void follow(Dev* dev) {
    bool has_passed_signal = false;
    cy_signals_guard(no_rescue, NULL);
    for (dev->needs_build = true; !dev->is_over;) {
        Build* build = &dev->build;
        int status, ending = cy_signals_take_notice();
        if (ending && !has_passed_signal) {
            has_passed_signal = true;
            dev->is_over = !dev->game || kill(dev->game, ending) != 0;
        }
        if (dev->needs_build && !build->running && !ending) {
            dev->needs_build = false;
            start_build(build);
        }
        dev->needs_build |=
            has_source_changed(&dev->watch, build->running ? TICK_MILLISECONDS : IDLE_MILLISECONDS);
        if (build->running && has_ended(build->running, &status)) {
            build->running = 0;
            if (!ending) {
                finish_build(dev, status == 0);
            }
        }
        if (dev->game && has_ended(dev->game, &status)) {
            finish_game(dev, status);
        } else if (dev->game) {
            check_patience(dev);
        }
    }
    cy_signals_guard(NULL, NULL);
}

static void empty_folder(const Dev* dev) {
    cy_names names = {0};
    cy_folder_list(NULL, dev->folder.text, &names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        cy_file_remove(file_of(dev, names.items[i]).text);
    }
    cy_names_free(NULL, &names);
}

// The lock is let go when the tool ends.
static cy_result open_folders(Dev* dev, cy_error* error) {
    Build* build = &dev->build;
    if (place_build(build, dev->request->path, error)) {
        return error->code;
    }
    dev->folder = cy_live_file_in(build->folder.text, "live");
    if (cy_folder_make(NULL, dev->folder.text, error)) {
        return error->code;
    }
    if (flock(open(dev->folder.text, O_RDONLY | O_CLOEXEC), LOCK_EX | LOCK_NB) != 0) {
        return cy_fail_at(error, CY_FILE_UNWRITABLE, build->source.text, 0, 0,
                          "another `coyote dev` is running here");
    }
    empty_folder(dev);
    return CY_OK;
}

cy_result run_dev(const Request* request, cy_error* error) {
    Dev dev = {request};
    cy_result result = open_folders(&dev, error);
    result = result ? result : open_watch(&dev.watch, dev.build.source.text, error);
    if (!result) {
        fprintf(stderr, "coyote: building in %s\n", dev.build.folder.text);
        result = open_build(&dev.build, request->options[OPTION_GAME], error);
    }
    if (!result) {
        follow(&dev);
        empty_folder(&dev);
    }
    free_watch(&dev.watch);
    free_build(&dev.build);
    cy_string_free(&dev.crash);
    return result;
}
