// Threads lent to code that may not start any itself. os/crew.h makes them.
#ifndef COYOTE_BASE_PARALLEL_H
#define COYOTE_BASE_PARALLEL_H

// Takes parts of a job until none is left. `thread` tells apart the calls that run at the same time.
typedef void cy_parallel_work(void* job, int thread);

// All zeros is the calling thread alone.
typedef struct cy_parallel {
    // Calls `work` on this thread, as thread 0, and on each other that wakes before that call has returned.
    // It returns when they all have.
    void (*run)(void* user, cy_parallel_work* work, void* job);
    void* user;
    int threads; // with the caller's
} cy_parallel;

#endif
