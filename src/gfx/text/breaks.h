// Where a line may break, by Unicode's Line Breaking Algorithm (UAX #14, version 15.0) with its finer rule
// for numbers.
#ifndef COYOTE_GFX_TEXT_BREAKS_H
#define COYOTE_GFX_TEXT_BREAKS_H

#include <coyote/base.h>

// Unicode's names, but OW is a wide OP. Hangul syllables are all H2 in the table.
// clang-format off
typedef enum cy_break_class {
    CY_BREAK_START, CY_BREAK_BK, CY_BREAK_CR, CY_BREAK_LF, CY_BREAK_NL, CY_BREAK_SP, CY_BREAK_ZW, CY_BREAK_ZWJ,
    CY_BREAK_CM, CY_BREAK_WJ, CY_BREAK_GL, CY_BREAK_BA, CY_BREAK_HY, CY_BREAK_CL, CY_BREAK_CP, CY_BREAK_EX,
    CY_BREAK_IS, CY_BREAK_SY, CY_BREAK_OP, CY_BREAK_OW, CY_BREAK_QU, CY_BREAK_NS, CY_BREAK_B2, CY_BREAK_CB,
    CY_BREAK_BB, CY_BREAK_HL, CY_BREAK_IN, CY_BREAK_AL, CY_BREAK_NU, CY_BREAK_PR, CY_BREAK_PO, CY_BREAK_ID,
    CY_BREAK_EB, CY_BREAK_EM, CY_BREAK_JL, CY_BREAK_JV, CY_BREAK_JT, CY_BREAK_H2, CY_BREAK_H3, CY_BREAK_RI,
} cy_break_class;
// clang-format on

// Each is a run's first character above its class, in 8 bits.
extern const uint32_t cy_break_runs[];
extern const size_t cy_break_run_count;

// What came before. All zeros is the start of a text.
typedef struct cy_breaker {
    cy_break_class last, second_last; // without combining marks
    cy_break_class last_solid;        // that is no space
    bool is_joined, is_in_number, has_closed_number, has_odd_flag;
} cy_breaker;

// Takes a text's characters in turn, and says whether a line may start with this one. `next` is 0 at the end.
bool cy_may_break_before(cy_breaker* breaker, uint32_t character, uint32_t next);

#endif
