#define _GNU_SOURCE

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#endif

#include "base/path.h"
#include "os/platform.h"

#define OWN_DESCRIPTORS "/proc/self/fd"

FILE* cy_os_open(const char* path, const char* mode) {
    return fopen(path, mode);
}

FILE* cy_os_standard_output(void) {
    return stdout;
}

// A file with no name leaves nothing behind if the process is killed. Not every file system has them.
static int open_unnamed(const char* target) {
#if defined(O_TMPFILE) && !defined(__EMSCRIPTEN__)
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(cy_path_name(target) - target), target);
    return access(OWN_DESCRIPTORS, X_OK) == 0 ? open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666) : -1;
#else
    (void)target;
    return -1;
#endif
}

FILE* cy_os_open_draft(const char* path, cy_string* target, cy_string* temporary) {
    struct stat old;
    bool replaces = stat(path, &old) == 0;
    if (replaces ? access(path, W_OK) != 0 : errno != ENOENT) {
        return NULL;
    }
    char resolved[PATH_MAX];
    const char* real = realpath(path, resolved) ? resolved : path;
    cy_string_add(target, real);
    // The address tells apart the drafts that one process has open.
    cy_string_format(temporary, "%.*s.coyote-%ld-%x.part", (int)(cy_path_name(real) - real), real,
                     (long)getpid(), (unsigned)(uintptr_t)temporary);
    if (target->failed || temporary->failed) {
        errno = ENOMEM;
        return NULL;
    }
    int descriptor = open_unnamed(real);
    if (descriptor < 0) {
        descriptor = open(temporary->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    if (descriptor < 0) {
        return NULL;
    }
    if (replaces) {
        fchmod(descriptor, old.st_mode & 0777);
    }
    FILE* file = fdopen(descriptor, "wb");
    if (!file) {
        close(descriptor);
        unlink(temporary->text);
    }
    return file;
}

static bool give_name(int descriptor, const char* name) {
    struct stat status;
    if (fstat(descriptor, &status) != 0 || status.st_nlink > 0) {
        return true;
    }
    char own[64];
    snprintf(own, sizeof own, OWN_DESCRIPTORS "/%d", descriptor);
    return linkat(AT_FDCWD, own, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
}

bool cy_os_close_draft(FILE* file, const char* temporary) {
    bool synced = fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOSYS;
    if (!synced || !give_name(fileno(file), temporary)) {
        int cause = errno;
        fclose(file);
        errno = cause;
        return false;
    }
    return fclose(file) == 0;
}

bool cy_os_rename(const char* from, const char* to) {
    return rename(from, to) == 0;
}

bool cy_os_make_folder(const char* path) {
    return mkdir(path, 0777) == 0;
}

intptr_t cy_os_try_lock(const char* path) {
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0 && flock(folder, LOCK_EX | LOCK_NB) != 0) {
        int cause = errno;
        close(folder);
        errno = cause;
        return -1;
    }
    return folder;
}

void cy_folder_unlock(intptr_t lock) {
    if (lock != -1) {
        close((int)lock);
    }
}

bool cy_os_list(const char* path, bool (*visit)(void* user, const char* name), void* user) {
    DIR* folder = opendir(path);
    if (!folder) {
        return false;
    }
    const struct dirent* entry = readdir(folder);
    while (entry && visit(user, entry->d_name)) {
        entry = readdir(folder);
    }
    closedir(folder);
    return true;
}

cy_file_info cy_file_inspect(const char* path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (cy_file_info){0};
    }
    cy_file_info info = {.kind = S_ISDIR(status.st_mode) ? CY_FILE_FOLDER : CY_FILE_SPECIAL};
    if (S_ISREG(status.st_mode)) {
        info.kind = CY_FILE_PLAIN;
        info.size = (uint64_t)status.st_size;
    }
    info.modified = status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec;
    return info;
}

bool cy_file_remove(const char* path) {
    return remove(path) == 0;
}

static bool find_program(char path[PATH_MAX]) {
#ifdef __APPLE__
    char link[PATH_MAX];
    uint32_t size = sizeof link;
    return _NSGetExecutablePath(link, &size) == 0 && realpath(link, path);
#else
    return realpath("/proc/self/exe", path);
#endif
}

// The XDG base directory rules: a variable that is not an absolute path counts as unset.
static bool find_user_folder(const char* variable, const char* in_home, char path[PATH_MAX]) {
    const char* chosen = getenv(variable);
    if (chosen && chosen[0] == '/') {
        return snprintf(path, PATH_MAX, "%s", chosen) < PATH_MAX;
    }
#ifdef __APPLE__
    in_home = "Library/Application Support";
#endif
    const char* home = getenv("HOME");
    return home && home[0] == '/' && snprintf(path, PATH_MAX, "%s/%s", home, in_home) < PATH_MAX;
}

static bool find_known(cy_known_path which, char path[PATH_MAX]) {
    switch (which) {
    case CY_PATH_CURRENT_FOLDER:
        return getcwd(path, PATH_MAX);
    case CY_PATH_PROGRAM:
        return find_program(path);
    case CY_PATH_CONFIG_FOLDER:
        return find_user_folder("XDG_CONFIG_HOME", ".config", path);
    default:
        return find_user_folder("XDG_DATA_HOME", ".local/share", path);
    }
}

bool cy_path_known(cy_known_path which, cy_string* path) {
    char found[PATH_MAX];
    if (!find_known(which, found)) {
        return false;
    }
    cy_string_add(path, found);
    return !path->failed;
}
