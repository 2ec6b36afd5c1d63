#include "os/worker.h"

#include "os/platform.h"

// Jobs before `taken` have been given back, and those before `done` are finished.
struct cy_worker {
    const cy_allocator* allocator;
    void (*work)(void* user, void* job);
    void* user;
    cy_thread* thread;
    CY_ARRAY(void*) jobs;
    size_t taken, done;
    bool stopping;
};

static void lock(cy_worker* worker) {
    if (worker->thread) {
        cy_thread_lock(worker->thread);
    }
}

static void unlock(cy_worker* worker) {
    if (worker->thread) {
        cy_thread_unlock(worker->thread);
    }
}

// Called with the lock held, which it lets go of meanwhile.
static void do_next_job(cy_worker* worker) {
    void* job = worker->jobs.items[worker->done];
    unlock(worker);
    worker->work(worker->user, job);
    lock(worker);
    worker->done++;
    unlock(worker);
    lock(worker);
}

static void serve(void* user) {
    cy_worker* worker = user;
    lock(worker);
    while (!worker->stopping) {
        if (worker->done < worker->jobs.count) {
            do_next_job(worker);
        } else {
            cy_thread_wait(worker->thread);
        }
    }
    unlock(worker);
}

cy_worker* cy_worker_create(const cy_allocator* allocator, void (*work)(void* user, void* job), void* user) {
    cy_worker* worker = cy_alloc(allocator, sizeof *worker);
    if (worker) {
        *worker = (cy_worker){.allocator = allocator, .work = work, .user = user};
        cy_thread_start(allocator, serve, worker, &worker->thread);
    }
    return worker;
}

void cy_worker_destroy(cy_worker* worker) {
    if (!worker) {
        return;
    }
    if (worker->thread) {
        lock(worker);
        worker->stopping = true;
        unlock(worker);
        cy_thread_join(worker->allocator, worker->thread);
    }
    cy_array_free(worker->allocator, &worker->jobs);
    cy_free(worker->allocator, worker);
}

bool cy_worker_give(cy_worker* worker, void* job) {
    lock(worker);
    bool given = cy_array_push(worker->allocator, &worker->jobs, job);
    unlock(worker);
    return given;
}

void* cy_worker_take(cy_worker* worker, bool wait) {
    lock(worker);
    while (worker->taken == worker->done && worker->done < worker->jobs.count) {
        if (!worker->thread) {
            do_next_job(worker);
        } else if (wait) {
            cy_thread_wait(worker->thread);
        } else {
            break;
        }
    }
    void* job = worker->taken < worker->done ? worker->jobs.items[worker->taken++] : NULL;
    if (worker->taken == worker->jobs.count) {
        worker->taken = worker->done = worker->jobs.count = 0;
    }
    unlock(worker);
    return job;
}
