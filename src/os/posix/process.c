#define _DEFAULT_SOURCE

#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/system.h"

extern char** environ;

struct cy_process {
    const cy_allocator* allocator;
    pid_t id;
    int input;
};

// Gives 0 or an errno. Unlike a pipe, a socket pair can be written without SIGPIPE when the reader is gone.
static int spawn(cy_process* process, const char* const* arguments) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return errno;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addclose(&actions, ends[0]);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    int failure = posix_spawnp(&process->id, arguments[0], &actions, NULL, (char* const*)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    process->input = ends[0];
    if (failure) {
        close(ends[0]);
    }
    return failure;
}

cy_result cy_process_start(const cy_allocator* allocator, const char* const* arguments, cy_process** process,
                           cy_error* error) {
    *process = cy_alloc(allocator, sizeof **process);
    int failure = *process ? spawn(*process, arguments) : ENOMEM;
    if (!*process || failure) {
        cy_free(allocator, *process);
        *process = NULL;
        return cy_fail(error, CY_UNSUPPORTED, "%s cannot be run: %s", arguments[0],
                       failure == ENOENT ? "it is not installed" : strerror(failure));
    }
    (*process)->allocator = allocator;
    return CY_OK;
}

bool cy_process_write(cy_process* process, const void* bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(process->input, (const char*)bytes + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        done += sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

bool cy_process_finish(cy_process* process) {
    close(process->input);
    int status = -1;
    while (waitpid(process->id, &status, 0) < 0 && errno == EINTR) {
    }
    cy_free(process->allocator, process);
    return status == 0;
}
