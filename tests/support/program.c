#include "support/program.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/path.h"
#include "os/file.h"
#include "os/system.h"

enum {
    KEPT = 16,
    PATH_BYTES = 1024,
    POLL_MILLISECONDS = 2,
    PATIENCE_MILLISECONDS = 60000,
};

// Holds "work", which is the scratch folder, and what programs print.
static char root[PATH_BYTES / 2];
static pid_t root_owner;

static int remove_entry(const char* path, const struct stat* status, int kind, struct FTW* place) {
    (void)status;
    (void)kind;
    return place->level > 0 ? remove(path) : 0;
}

static void remove_root(void) {
    if (getpid() == root_owner) {
        nftw(root, remove_entry, KEPT, FTW_DEPTH | FTW_PHYS);
        remove(root);
    }
}

const char* scratch_path(const char* relative) {
    static char paths[KEPT][PATH_BYTES];
    static size_t next;
    char* path = paths[next++ % KEPT];
    if (!root[0]) {
        const char* temporary = getenv("TMPDIR");
        snprintf(root, sizeof root, "%s/coyote-test-XXXXXX", temporary && *temporary ? temporary : "/tmp");
        assert_non_null(mkdtemp(root));
        root_owner = getpid();
        atexit(remove_root);
        snprintf(path, PATH_BYTES, "%s/work", root);
        assert_ok(cy_folder_make(NULL, path, NULL));
    }
    snprintf(path, PATH_BYTES, "%s/work%s%s", root, *relative ? "/" : "", relative);
    return path;
}

void scratch_clear(void) {
    assert_int_equal(nftw(scratch_path(""), remove_entry, KEPT, FTW_DEPTH | FTW_PHYS), 0);
}

const char* scratch_write(const char* relative, const char* text) {
    const char* path = scratch_path(relative);
    char folder[PATH_BYTES];
    snprintf(folder, sizeof folder, "%.*s", (int)(cy_path_name(path) - path), path);
    assert_ok(cy_folder_make(NULL, folder, NULL));
    assert_ok(cy_file_write(NULL, path, text, strlen(text), NULL));
    return path;
}

// Through malloc itself, so that the leak checker sees the kept blocks as reachable from their start.
static const char* read_into(char** slot, const char* path, size_t* size) {
    cy_bytes bytes;
    if (cy_file_read(NULL, path, &bytes, NULL)) {
        return NULL;
    }
    free(*slot);
    *slot = malloc(bytes.size + 1);
    assert_non_null(*slot);
    memcpy(*slot, bytes.data, bytes.size + 1);
    cy_free(NULL, bytes.data);
    if (size) {
        *size = bytes.size;
    }
    return *slot;
}

const char* scratch_read(const char* path, size_t* size) {
    static char* texts[KEPT];
    static size_t next;
    return read_into(&texts[next++ % KEPT], path[0] == '/' ? path : scratch_path(path), size);
}

const char* scratch_list(const char* relative) {
    static char text[4 * PATH_BYTES];
    text[0] = 0;
    cy_names names;
    assert_ok(cy_folder_list(NULL, scratch_path(relative), &names, NULL));
    for (size_t i = 0; i < names.count; i++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s ", names.items[i]);
    }
    cy_names_free(NULL, &names);
    return text;
}

static const char* stream_path(pid_t program, int stream) {
    static char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s/%ld.%d", root, (long)program, stream);
    return path;
}

static void set_variable(const char* entry) {
    char name[PATH_BYTES];
    size_t length = strcspn(entry, "=");
    snprintf(name, sizeof name, "%.*s", (int)length, entry);
    if (entry[length]) {
        setenv(name, entry + length + 1, 1);
    } else {
        unsetenv(name);
    }
}

static void become_program(const char* folder, const char* const* arguments, const char* const* environment) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    static const char* const usual[] = {"DISPLAY",         "WAYLAND_DISPLAY", "SDL_VIDEODRIVER",
                                        "XDG_CONFIG_HOME", "XDG_DATA_HOME",   "SDL_AUDIODRIVER=dummy"};
    for (size_t i = 0; i < CY_COUNT(usual); i++) {
        set_variable(usual[i]);
    }
    setenv("HOME", folder, 1);
    setenv("XDG_CACHE_HOME", root, 1);
    setenv("MESA_SHADER_CACHE_DIR", root, 1);
    for (; environment && *environment; environment++) {
        set_variable(*environment);
    }
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        dup2(open(stream_path(getpid(), stream), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600), stream);
    }
    if (chdir(folder) == 0) {
        execvp(arguments[0], (char* const*)arguments);
    }
    perror(arguments[0]);
    _exit(127);
}

pid_t program_start(const char* const* arguments, const char* const* environment) {
    const char* folder = scratch_path("");
    pid_t program = fork();
    assert_true(program >= 0);
    if (program == 0) {
        become_program(folder, arguments, environment);
    }
    return program;
}

void keep_waiting(int* waited, const char* what) {
    cy_clock_sleep(POLL_MILLISECONDS * INT64_C(1000000));
    *waited += POLL_MILLISECONDS;
    if (*waited > PATIENCE_MILLISECONDS) {
        fail_msg("gave up waiting for %s", what);
    }
}

const program_result* program_wait(pid_t program) {
    enum {
        RESULTS = 4
    };
    static program_result results[RESULTS];
    static char* texts[RESULTS][2];
    static size_t next;
    int status = 0;
    for (int waited = 0; waitpid(program, &status, WNOHANG) == 0; waited += POLL_MILLISECONDS) {
        cy_clock_sleep(POLL_MILLISECONDS * INT64_C(1000000));
        if (waited == 2 * PATIENCE_MILLISECONDS) {
            print_error("the program took too long, and is killed\n");
            kill(program, SIGKILL);
        }
    }
    size_t slot = next++ % RESULTS;
    const char* output = read_into(&texts[slot][0], stream_path(program, STDOUT_FILENO), NULL);
    const char* errors = read_into(&texts[slot][1], stream_path(program, STDERR_FILENO), NULL);
    results[slot] = (program_result){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                                     output ? output : "", errors ? errors : ""};
    return &results[slot];
}

void check_status(const program_result* result, int expected, const char* file, int line) {
    if (result->status != expected) {
        print_error("the status is %d, not %d; it said:\n%s\n", result->status, expected, result->errors);
        _fail(file, line);
    }
}

void require_program(const char* name) {
    const char* folders = getenv("PATH");
    while (folders && *folders) {
        char path[PATH_BYTES];
        size_t length = strcspn(folders, ":");
        snprintf(path, sizeof path, "%.*s/%s", (int)length, folders, name);
        if (access(path, X_OK) == 0) {
            return;
        }
        folders += length + (folders[length] == ':');
    }
    skip();
}

double json_number_at(const char* text, const char* keys) {
    assert_non_null(text);
    for (const char* key = keys; *key;) {
        char quoted[PATH_BYTES];
        size_t length = strcspn(key, ".");
        snprintf(quoted, sizeof quoted, "\"%.*s\":", (int)length, key);
        assert_contains(text, quoted);
        text = strstr(text, quoted);
        assert_non_null(text);
        text += strlen(quoted);
        key += length + (key[length] == '.');
    }
    char* end;
    double number = strtod(text, &end);
    assert_true(end > text);
    return number;
}
