#include "os/crew.h"

#include "os/platform.h"

enum {
    MOST_USEFUL_THREADS = 8 // more would cost as much to wake as they save in a frame
};

// All but `thread` and `number` is guarded by the thread's lock.
typedef struct member {
    cy_thread* thread;
    int number;
    cy_parallel_work* offered; // NULL once it is taken or withdrawn
    void* job;
    bool working, stopping;
} member;

typedef struct crew {
    const cy_allocator* allocator;
    int count;
    member members[];
} crew;

static void serve(void* user) {
    member* self = user;
    cy_thread_lock(self->thread);
    while (!self->stopping) {
        cy_parallel_work* work = self->offered;
        if (!work) {
            cy_thread_wait(self->thread);
            continue;
        }
        self->offered = NULL;
        self->working = true;
        cy_thread_unlock(self->thread);
        work(self->job, self->number);
        cy_thread_lock(self->thread);
        self->working = false;
        cy_thread_unlock(self->thread); // wakes the caller
        cy_thread_lock(self->thread);
    }
    cy_thread_unlock(self->thread);
}

static void offer(member* other, cy_parallel_work* work, void* job) {
    cy_thread_lock(other->thread);
    other->offered = work;
    other->job = job;
    cy_thread_unlock(other->thread);
}

// On a busy machine a thread may not have woken yet, and there is nothing left for it to do.
static void withdraw_or_await(member* other) {
    cy_thread_lock(other->thread);
    other->offered = NULL;
    while (other->working) {
        cy_thread_wait(other->thread);
    }
    cy_thread_unlock(other->thread);
}

static void run(void* user, cy_parallel_work* work, void* job) {
    crew* all = user;
    for (int index = 0; index < all->count; index++) {
        offer(&all->members[index], work, job);
    }
    work(job, 0);
    for (int index = 0; index < all->count; index++) {
        withdraw_or_await(&all->members[index]);
    }
}

cy_parallel cy_crew_start(const cy_allocator* allocator, int threads) {
    if (threads <= 0) {
        int processors = cy_os_processors();
        threads = processors < MOST_USEFUL_THREADS ? processors : MOST_USEFUL_THREADS;
    }
    crew* all =
        threads > 1 ? cy_alloc(allocator, sizeof *all + (size_t)(threads - 1) * sizeof(member)) : NULL;
    if (!all) {
        return (cy_parallel){0};
    }
    all->allocator = allocator;
    for (; all->count < threads - 1; all->count++) {
        member* next = &all->members[all->count];
        next->number = all->count + 1;
        cy_thread_start(allocator, serve, next, &next->thread);
        if (!next->thread) {
            break;
        }
    }
    return (cy_parallel){run, all, all->count + 1};
}

void cy_crew_stop(cy_parallel* parallel) {
    crew* all = parallel->user;
    *parallel = (cy_parallel){0};
    if (!all) {
        return;
    }
    for (int index = 0; index < all->count; index++) {
        member* other = &all->members[index];
        cy_thread_lock(other->thread);
        other->stopping = true;
        cy_thread_unlock(other->thread);
        cy_thread_join(all->allocator, other->thread);
    }
    cy_free(all->allocator, all);
}
