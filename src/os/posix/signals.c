// Signals belong to the process, so this is the engine's only state outside its own structs.
#define _GNU_SOURCE

#include <signal.h>
#include <unistd.h>

#include "base/array.h"
#include "os/system.h"

enum {
    PATIENCE_SECONDS =
        5, // with a game that is stuck in a step, and with a rescue that is stuck after a crash
    RESCUE_STACK_BYTES = 256 * 1024,
    ENDING_COUNT = 3,
};

static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

static struct {
    void (*volatile rescue)(void* user);
    void* user;
    volatile sig_atomic_t ending, is_noticed;
    bool is_taken[CY_COUNT(numbers)];
    struct sigaction before[CY_COUNT(numbers)];
    bool has_stack;
    char stack[RESCUE_STACK_BYTES]; // for a crash that has used up the program's own
} guard;

static void give_back_signals(void) {
    for (size_t i = 0; i < CY_COUNT(numbers); i++) {
        if (guard.is_taken[i]) {
            guard.is_taken[i] = false;
            sigaction(numbers[i], &guard.before[i], NULL);
        }
    }
}

// Writing files is not safe in a handler. But the program is lost anyway, and the alarm ends a deadlock.
static void rescue_once(void) {
    void (*rescue)(void*) = guard.rescue;
    guard.rescue = NULL;
    give_back_signals();
    if (rescue) {
        signal(SIGALRM, SIG_DFL);
        alarm(PATIENCE_SECONDS);
        rescue(guard.user);
        alarm(0);
    }
}

// A fault happens again when this returns, and so reaches a debugger or sanitizer as it was.
static void on_crash(int number, siginfo_t* info, void* context) {
    (void)context;
    rescue_once();
    if (number == SIGABRT || info->si_code <= 0) {
        raise(number);
    }
}

static void on_stuck(int number) {
    (void)number;
    rescue_once();
    raise(guard.ending);
}

static void on_ending(int number) {
    if (guard.ending) {
        on_stuck(number);
        return;
    }
    guard.ending = number;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_stuck, .sa_flags = SA_NODEFER}, NULL);
    alarm(PATIENCE_SECONDS);
}

static void take_signals(void) {
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE) {
        guard.has_stack =
            sigaltstack(&(stack_t){.ss_sp = guard.stack, .ss_size = sizeof guard.stack}, NULL) == 0;
    }
    for (size_t i = 0; i < CY_COUNT(numbers); i++) {
        struct sigaction ending = {.sa_handler = on_ending, .sa_flags = SA_RESTART};
        struct sigaction crash = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
        sigaction(numbers[i], NULL, &guard.before[i]);
        if (i >= ENDING_COUNT || guard.before[i].sa_handler == SIG_DFL) {
            guard.is_taken[i] = sigaction(numbers[i], i < ENDING_COUNT ? &ending : &crash, NULL) == 0;
        }
    }
}

void cy_signals_guard(void (*rescue)(void* user), void* user) {
    cy_signals_take_notice();
    guard.rescue = NULL;
    give_back_signals();
    if (guard.has_stack) {
        guard.has_stack = sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL) != 0;
    }
    guard.ending = guard.is_noticed = 0;
    guard.user = user;
    guard.rescue = rescue;
    if (rescue) {
        take_signals();
    }
}

int cy_signals_take_notice(void) {
    if (guard.ending && !guard.is_noticed) {
        guard.is_noticed = 1;
        alarm(0);
    }
    return guard.ending;
}
