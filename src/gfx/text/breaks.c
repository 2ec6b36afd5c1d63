#include "gfx/text/breaks.h"

#define B(name) (UINT64_C(1) << CY_BREAK_##name)
#define ANY UINT64_MAX
#define NEWLINE (B(BK) | B(CR) | B(LF) | B(NL))
#define LETTER (B(AL) | B(HL))
#define OPENING (B(OP) | B(OW))
#define CLOSING (B(CL) | B(CP))
#define AFFIX (B(PR) | B(PO))
#define IDEOGRAPH (B(ID) | B(EB) | B(EM))
#define HANGUL (B(JL) | B(JV) | B(JT) | B(H2) | B(H3))

enum {
    FIRST_SYLLABLE = 0xac00,
    SYLLABLE_ENDINGS = 28
};

typedef struct rule {
    uint64_t before, after;
    enum {
        HOLDS,
        BREAKS
    } verdict;
    bool skips_spaces; // `before` is then the last that is no space
} rule;

// The first that fits decides. The numbers are those of the standard.
static const rule rules[] = {
    {B(START), ANY},                                // 2
    {B(CR), B(LF)},                                 // 5
    {NEWLINE, ANY, BREAKS},                         // 4, 5
    {ANY, NEWLINE | B(SP) | B(ZW)},                 // 6, 7
    {B(ZW), ANY, BREAKS, true},                     // 8
    {B(WJ) | B(GL), ANY},                           // 11, 12
    {~(B(SP) | B(BA) | B(HY)), B(GL)},              // 12a
    {ANY, B(WJ) | CLOSING | B(EX) | B(IS) | B(SY)}, // 11, 13
    {OPENING, ANY, HOLDS, true},                    // 14
    {B(QU), OPENING, HOLDS, true},                  // 15
    {CLOSING, B(NS), HOLDS, true},                  // 16
    {B(B2), B(B2), HOLDS, true},                    // 17
    {B(SP), ANY, BREAKS},                           // 18
    {ANY, B(QU)},                                   // 19
    {B(QU), ANY},                                   // 19
    {ANY, B(CB), BREAKS},                           // 20
    {B(CB), ANY, BREAKS},                           // 20
    {ANY, B(BA) | B(HY) | B(NS) | B(IN)},           // 21, 22
    {B(BB), ANY},                                   // 21
    {B(SY), B(HL)},                                 // 21b
    {LETTER | B(NU) | AFFIX, LETTER | B(NU)},       // 23, 24, 25, 28
    {B(PR), IDEOGRAPH | HANGUL},                    // 23a, 27
    {IDEOGRAPH | HANGUL, B(PO)},                    // 23a, 27
    {LETTER, AFFIX},                                // 24
    {B(HY), B(NU)},                                 // 25
    {B(JL), HANGUL & ~B(JT)},                       // 26
    {B(JV) | B(H2), B(JV) | B(JT)},                 // 26
    {B(JT) | B(H3), B(JT)},                         // 26
    {B(IS), LETTER},                                // 29
    {LETTER | B(NU), B(OP)},                        // 30
    {B(CP), LETTER | B(NU)},                        // 30
    {B(EB), B(EM)},                                 // 30b
};

static bool is(cy_break_class class, uint64_t set) {
    return set >> class & 1;
}

static cy_break_class class_of(uint32_t character) {
    size_t low = 0;
    for (size_t high = cy_break_run_count; high - low > 1;) {
        size_t middle = (low + high) / 2;
        *(cy_break_runs[middle] >> 8 <= character ? &low : &high) = middle;
    }
    cy_break_class class = (cy_break_class)(cy_break_runs[low] & 0xff);
    return class == CY_BREAK_H2 && (character - FIRST_SYLLABLE) % SYLLABLE_ENDINGS ? CY_BREAK_H3 : class;
}

// The rules that look further than a pair: 21a, 25 and 30a.
static bool is_held_by_context(const cy_breaker* past, cy_break_class class, uint32_t next) {
    return (past->second_last == CY_BREAK_HL && is(past->last, B(HY) | B(BA))) ||
           (is(past->last, AFFIX) && is(class, OPENING) && class_of(next) == CY_BREAK_NU) ||
           (past->is_in_number && class == CY_BREAK_NU) ||
           ((past->is_in_number || past->has_closed_number) && is(class, AFFIX)) ||
           (past->has_odd_flag && class == CY_BREAK_RI);
}

static bool may_break(const cy_breaker* past, cy_break_class class, uint32_t next) {
    for (const rule* each = rules; each < rules + sizeof rules / sizeof *rules; each++) {
        if (is(class, each->after) && is(each->skips_spaces ? past->last_solid : past->last, each->before)) {
            return each->verdict == BREAKS;
        }
    }
    return !is_held_by_context(past, class, next);
}

bool cy_may_break_before(cy_breaker* breaker, uint32_t character, uint32_t next) {
    cy_break_class class = class_of(character);
    cy_breaker past = *breaker;
    breaker->is_joined = class == CY_BREAK_ZWJ;
    // Rules 9 and 10: a mark is part of what it follows, or else a letter.
    if (is(class, B(CM) | B(ZWJ))) {
        if (!is(past.last, B(START) | NEWLINE | B(SP) | B(ZW))) {
            return false;
        }
        class = CY_BREAK_AL;
    }
    breaker->second_last = past.last;
    breaker->last = class;
    breaker->last_solid = class == CY_BREAK_SP ? past.last_solid : class;
    breaker->is_in_number = class == CY_BREAK_NU || (past.is_in_number && is(class, B(SY) | B(IS)));
    breaker->has_closed_number = past.is_in_number && is(class, CLOSING);
    breaker->has_odd_flag = class == CY_BREAK_RI && !past.has_odd_flag;
    return !past.is_joined && may_break(&past, class, next);
}
