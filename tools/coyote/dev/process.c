#define _GNU_SOURCE

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "dev.h"

enum {
    NOT_RUN = 127
};

pid_t start_program(const char* const* arguments, const char* log) {
    fflush(NULL);
    pid_t program = fork();
    if (program != 0) {
        return program;
    }
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (log) {
        int file = open(log, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
        dup2(file, STDOUT_FILENO);
        dup2(file, STDERR_FILENO);
        setenv("LC_MESSAGES", "C", 1);
        setenv("LC_CTYPE", "C", 1);
        unsetenv("LC_ALL");
    }
    execvp(arguments[0], (char* const*)arguments);
    _exit(NOT_RUN);
}

bool has_ended(pid_t program, int* status) {
    *status = W_EXITCODE(NOT_RUN, 0);
    return program < 0 || waitpid(program, status, WNOHANG) != 0;
}

int run_program(const char* const* arguments, const char* log) {
    pid_t program = start_program(arguments, log);
    int status;
    return program > 0 && waitpid(program, &status, 0) > 0 && WIFEXITED(status) ? WEXITSTATUS(status)
                                                                                : NOT_RUN;
}
