#define _POSIX_C_SOURCE 200809L

#include "os/system.h"

#include <time.h>
#include <unistd.h>

#define NANOSECONDS INT64_C(1000000000)

int64_t cy_clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * NANOSECONDS + now.tv_nsec;
}

void cy_clock_sleep(int64_t nanoseconds) {
    struct timespec length = {(time_t)(nanoseconds / NANOSECONDS), (long)(nanoseconds % NANOSECONDS)};
    nanosleep(&length, NULL);
}

void* cy_utf8_arguments(const cy_allocator* allocator, int* argc, char*** argv) {
    (void)allocator;
    (void)argc;
    (void)argv;
    return NULL;
}

bool cy_log_is_terminal(void) {
    return isatty(STDERR_FILENO);
}
