// A thread that does jobs in the order given. Where there are no threads, cy_worker_take does them itself.
#ifndef COYOTE_OS_WORKER_H
#define COYOTE_OS_WORKER_H

#include <coyote/base.h>

typedef struct cy_worker cy_worker;

// `work` gets `user` and each job. NULL when there is no memory. One thread makes all the calls below.
cy_worker* cy_worker_create(const cy_allocator* allocator, void (*work)(void* user, void* job), void* user);

// Waits for the job under way, and forgets the others. NULL is ignored.
void cy_worker_destroy(cy_worker* worker);

// False when there is no memory.
bool cy_worker_give(cy_worker* worker, void* job);

// The oldest job that is done, or NULL. With `wait`, NULL means that none is left.
void* cy_worker_take(cy_worker* worker, bool wait);

#endif
