#define _DEFAULT_SOURCE

#include <pthread.h>
#include <unistd.h>

#include "os/platform.h"

struct cy_thread {
    pthread_t handle;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    void (*run)(void* user);
    void* user;
};

int cy_os_processors(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

static void* enter(void* argument) {
    const cy_thread* thread = argument;
    thread->run(thread->user);
    return NULL;
}

static void free_thread(const cy_allocator* allocator, cy_thread* thread) {
    pthread_cond_destroy(&thread->changed);
    pthread_mutex_destroy(&thread->lock);
    cy_free(allocator, thread);
}

// Emscripten without threads has all these calls, and its pthread_create fails.
void cy_thread_start(const cy_allocator* allocator, void (*run)(void* user), void* user, cy_thread** thread) {
    cy_thread* made = cy_alloc(allocator, sizeof *made);
    *thread = made;
    if (!made) {
        return;
    }
    made->run = run;
    made->user = user;
    pthread_mutex_init(&made->lock, NULL);
    pthread_cond_init(&made->changed, NULL);
    if (pthread_create(&made->handle, NULL, enter, made) != 0) {
        free_thread(allocator, made);
        *thread = NULL;
    }
}

void cy_thread_join(const cy_allocator* allocator, cy_thread* thread) {
    pthread_join(thread->handle, NULL);
    free_thread(allocator, thread);
}

void cy_thread_lock(cy_thread* thread) {
    pthread_mutex_lock(&thread->lock);
}

void cy_thread_unlock(cy_thread* thread) {
    pthread_cond_broadcast(&thread->changed);
    pthread_mutex_unlock(&thread->lock);
}

void cy_thread_wait(cy_thread* thread) {
    pthread_cond_wait(&thread->changed, &thread->lock);
}
