#include "support/check.h"

#include <stdio.h>

enum {
    STATUS_SKIPPED = 77 // SKIP_RETURN_CODE in cmake/Testing.cmake
};

static bool has_skipped;

void note_skip(void) {
    has_skipped = true;
}

int status_of_tests(int failures) {
    if (failures) {
        return EXIT_FAILURE;
    }
    return has_skipped ? STATUS_SKIPPED : EXIT_SUCCESS;
}

void check_near(double actual, double expected, double tolerance, const char* what, const char* file,
                int line) {
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%s is %.9g, not %.9g +/- %g\n", what, actual, expected, tolerance);
        _fail(file, line);
    }
}

void check_contains(const char* text, const char* part, const char* file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" does not contain \"%s\"\n", text ? text : "(null)", part);
        _fail(file, line);
    }
}

const char* corpus_path(const char* relative) {
    static char path[4096];
    const char* corpus = getenv("COYOTE_CORPUS");
    if (!corpus || !*corpus) {
        skip();
    }
    snprintf(path, sizeof path, "%s/%s", corpus, relative);
    return path;
}

static void drop(void* user, cy_log_level level, const char* line) {
    (void)user;
    (void)level;
    (void)line;
}

const cy_log silent_log = {drop, NULL};
