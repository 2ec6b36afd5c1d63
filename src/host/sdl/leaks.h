// Keeps the libraries' own leaks out of LeakSanitizer's report.
#ifndef COYOTE_HOST_SDL_LEAKS_H
#define COYOTE_HOST_SDL_LEAKS_H

#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define CHECKS_LEAKS
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(CHECKS_LEAKS)
#include <sanitizer/lsan_interface.h>
// Starting SDL's video leaves a block behind in libdbus, and a GL driver that is unloaded all that it held.
#define IGNORE_LEAKS(ignored) ((ignored) ? __lsan_disable() : __lsan_enable())
// A driver that has drawn holds more, so the check has to come before it is unloaded.
#define CHECK_LEAKS_NOW() __lsan_do_leak_check()
#else
#define IGNORE_LEAKS(ignored)
#define CHECK_LEAKS_NOW()
#endif

#endif
