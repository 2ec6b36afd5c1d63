#include "os/system.h"

#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/win32/wide.h"

#include <shellapi.h>

#define NANOSECONDS INT64_C(1000000000)

int64_t cy_clock_now(void) {
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    int64_t seconds = ticks.QuadPart / rate.QuadPart;
    return seconds * NANOSECONDS + ticks.QuadPart % rate.QuadPart * NANOSECONDS / rate.QuadPart;
}

void cy_clock_sleep(int64_t nanoseconds) {
    Sleep((DWORD)(nanoseconds / 1000000));
}

// A program that made up arguments of its own keeps them. MinGW gives `main` a copy, so the text is compared.
static bool are_the_systems(int argc, char** argv) {
    for (int i = 0; i < argc && i < __argc; i++) {
        if (!__argv || strcmp(argv[i], __argv[i]) != 0) {
            return false;
        }
    }
    return argc == __argc;
}

void* cy_utf8_arguments(const cy_allocator* allocator, int* argc, char*** argv) {
    int count;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    if (!wide || count != *argc || !are_the_systems(*argc, *argv)) {
        LocalFree(wide);
        return NULL;
    }
    size_t size = (size_t)(count + 1) * sizeof(char*);
    for (int i = 0; i < count; i++) {
        size += (size_t)narrow(wide[i], NULL, 0);
    }
    char** block = cy_alloc(allocator, size);
    if (block) {
        char* text = (char*)(block + count + 1);
        for (int i = 0; i < count; i++) {
            block[i] = text;
            text += narrow(wide[i], text, (int)((char*)block + size - text));
        }
        *argv = block;
    }
    LocalFree(wide);
    return block;
}

bool cy_log_is_terminal(void) {
    return _isatty(_fileno(stderr));
}
