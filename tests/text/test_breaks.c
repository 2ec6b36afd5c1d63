// Line breaks, against Unicode's own cases.
#include "gfx/text/breaks.h"
#include "support/program.h"

TEST(every_case_of_the_standard_breaks_where_it_says) {
    const char* text = scratch_read("/usr/share/unicode/auxiliary/LineBreakTest.txt", NULL);
    if (!text || !strstr(text, "LineBreakTest-15.0")) {
        skip();
        return;
    }
    int cases = 0;
    for (const char* line = strstr(text, "\n×"); line; line = strstr(line, "\n×"), cases++) {
        cy_breaker breaker = {0};
        char* rest = NULL;
        const char* start = ++line;
        // Each mark takes two bytes, and is followed by a character, or by a tab after the last.
        for (; line[2] == ' '; line = rest + 1) {
            uint32_t character = (uint32_t)strtoul(line + 2, &rest, 16);
            uint32_t next = rest[3] == ' ' ? (uint32_t)strtoul(rest + 3, NULL, 16) : 0;
            if (cy_may_break_before(&breaker, character, next) != (strncmp(line, "÷", 2) == 0)) {
                fail_msg("before %04X in %.*s", character, (int)strcspn(start, "\t"), start);
            }
        }
    }
    assert_true(cases > 7000);
}

RUN_TESTS(cmocka_unit_test(every_case_of_the_standard_breaks_where_it_says))
