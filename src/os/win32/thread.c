#include "os/platform.h"
#include "os/win32/wide.h"

// A zeroed lock and condition are ready for use.
struct cy_thread {
    HANDLE handle;
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
    void (*run)(void* user);
    void* user;
};

int cy_os_processors(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

static DWORD WINAPI enter(void* argument) {
    const cy_thread* thread = argument;
    thread->run(thread->user);
    return 0;
}

void cy_thread_start(const cy_allocator* allocator, void (*run)(void* user), void* user, cy_thread** thread) {
    cy_thread* made = cy_alloc(allocator, sizeof *made);
    *thread = made;
    if (!made) {
        return;
    }
    *made = (cy_thread){.run = run, .user = user};
    made->handle = CreateThread(NULL, 0, enter, made, 0, NULL);
    if (!made->handle) {
        cy_free(allocator, made);
        *thread = NULL;
    }
}

void cy_thread_join(const cy_allocator* allocator, cy_thread* thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    cy_free(allocator, thread);
}

void cy_thread_lock(cy_thread* thread) {
    AcquireSRWLockExclusive(&thread->lock);
}

void cy_thread_unlock(cy_thread* thread) {
    WakeAllConditionVariable(&thread->changed);
    ReleaseSRWLockExclusive(&thread->lock);
}

void cy_thread_wait(cy_thread* thread) {
    SleepConditionVariableSRW(&thread->changed, &thread->lock, INFINITE, 0);
}
