// The preprocessor loop behind CY_STRUCT and CY_ENUM. Nothing here is API.
#ifndef COYOTE_DETAIL_EACH_H
#define COYOTE_DETAIL_EACH_H

// This keeps GCC from listing every turn of the loop under each error.
#if defined(__GNUC__) && __INCLUDE_LEVEL__
#pragma GCC system_header
#endif

// clang-format off
#define CY_PASTE_(a, b) CY_PASTE_NOW_(a, b)
#define CY_PASTE_NOW_(a, b) a##b
#define CY_UNWRAP_(...) __VA_ARGS__
#define CY_NOTHING_(...)
#define CY_IF_(condition, yes, no) CY_PASTE_(CY_PASTE_(CY_IF_, condition), _)(yes, no)
#define CY_IF_0_(yes, no) no
#define CY_IF_1_(yes, no) yes

// 1 if the argument expands to something that starts with "~, 1,", and 0 if it has no comma.
#define CY_PROBE_(...) CY_SECOND_(__VA_ARGS__, 0, ~)
#define CY_SECOND_(first, second, ...) second
#define CY_YES_() ~, 1,
#define CY_IS_EMPTY_(word) CY_PROBE_(CY_YES_ word ())

#define CY_PICK_( \
    a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20, \
    a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, a33, a34, a35, a36, a37, a38, a39, a40, next, ...) next

// Whether there are at most 40 items.
#define CY_ARE_FEW_(...) CY_PROBE_(CY_PICK_(__VA_ARGS__, \
    CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, \
    CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, \
    CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, \
    CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, CY_YES_, \
    ~) ())

// How many items there are, or 40 if there are more.
#define CY_HOW_MANY_(...) CY_IF_(CY_ARE_FEW_(__VA_ARGS__), CY_PICK_(__VA_ARGS__, \
    40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, \
    20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, \
    0), 40)

// Expands to `f(context, number, item)` for each of the first 40 items. The numbers count down to 1.
#define CY_EACH_(f, c, ...) CY_PASTE_(CY_PASTE_(CY_EACH_, CY_HOW_MANY_(__VA_ARGS__)), _)(f, c, __VA_ARGS__, ~)
#define CY_EACH_1_(f, c, a, ...) f(c, 1, a)
#define CY_EACH_2_(f, c, a, ...) f(c, 2, a) CY_EACH_1_(f, c, __VA_ARGS__)
#define CY_EACH_3_(f, c, a, ...) f(c, 3, a) CY_EACH_2_(f, c, __VA_ARGS__)
#define CY_EACH_4_(f, c, a, ...) f(c, 4, a) CY_EACH_3_(f, c, __VA_ARGS__)
#define CY_EACH_5_(f, c, a, ...) f(c, 5, a) CY_EACH_4_(f, c, __VA_ARGS__)
#define CY_EACH_6_(f, c, a, ...) f(c, 6, a) CY_EACH_5_(f, c, __VA_ARGS__)
#define CY_EACH_7_(f, c, a, ...) f(c, 7, a) CY_EACH_6_(f, c, __VA_ARGS__)
#define CY_EACH_8_(f, c, a, ...) f(c, 8, a) CY_EACH_7_(f, c, __VA_ARGS__)
#define CY_EACH_9_(f, c, a, ...) f(c, 9, a) CY_EACH_8_(f, c, __VA_ARGS__)
#define CY_EACH_10_(f, c, a, ...) f(c, 10, a) CY_EACH_9_(f, c, __VA_ARGS__)
#define CY_EACH_11_(f, c, a, ...) f(c, 11, a) CY_EACH_10_(f, c, __VA_ARGS__)
#define CY_EACH_12_(f, c, a, ...) f(c, 12, a) CY_EACH_11_(f, c, __VA_ARGS__)
#define CY_EACH_13_(f, c, a, ...) f(c, 13, a) CY_EACH_12_(f, c, __VA_ARGS__)
#define CY_EACH_14_(f, c, a, ...) f(c, 14, a) CY_EACH_13_(f, c, __VA_ARGS__)
#define CY_EACH_15_(f, c, a, ...) f(c, 15, a) CY_EACH_14_(f, c, __VA_ARGS__)
#define CY_EACH_16_(f, c, a, ...) f(c, 16, a) CY_EACH_15_(f, c, __VA_ARGS__)
#define CY_EACH_17_(f, c, a, ...) f(c, 17, a) CY_EACH_16_(f, c, __VA_ARGS__)
#define CY_EACH_18_(f, c, a, ...) f(c, 18, a) CY_EACH_17_(f, c, __VA_ARGS__)
#define CY_EACH_19_(f, c, a, ...) f(c, 19, a) CY_EACH_18_(f, c, __VA_ARGS__)
#define CY_EACH_20_(f, c, a, ...) f(c, 20, a) CY_EACH_19_(f, c, __VA_ARGS__)
#define CY_EACH_21_(f, c, a, ...) f(c, 21, a) CY_EACH_20_(f, c, __VA_ARGS__)
#define CY_EACH_22_(f, c, a, ...) f(c, 22, a) CY_EACH_21_(f, c, __VA_ARGS__)
#define CY_EACH_23_(f, c, a, ...) f(c, 23, a) CY_EACH_22_(f, c, __VA_ARGS__)
#define CY_EACH_24_(f, c, a, ...) f(c, 24, a) CY_EACH_23_(f, c, __VA_ARGS__)
#define CY_EACH_25_(f, c, a, ...) f(c, 25, a) CY_EACH_24_(f, c, __VA_ARGS__)
#define CY_EACH_26_(f, c, a, ...) f(c, 26, a) CY_EACH_25_(f, c, __VA_ARGS__)
#define CY_EACH_27_(f, c, a, ...) f(c, 27, a) CY_EACH_26_(f, c, __VA_ARGS__)
#define CY_EACH_28_(f, c, a, ...) f(c, 28, a) CY_EACH_27_(f, c, __VA_ARGS__)
#define CY_EACH_29_(f, c, a, ...) f(c, 29, a) CY_EACH_28_(f, c, __VA_ARGS__)
#define CY_EACH_30_(f, c, a, ...) f(c, 30, a) CY_EACH_29_(f, c, __VA_ARGS__)
#define CY_EACH_31_(f, c, a, ...) f(c, 31, a) CY_EACH_30_(f, c, __VA_ARGS__)
#define CY_EACH_32_(f, c, a, ...) f(c, 32, a) CY_EACH_31_(f, c, __VA_ARGS__)
#define CY_EACH_33_(f, c, a, ...) f(c, 33, a) CY_EACH_32_(f, c, __VA_ARGS__)
#define CY_EACH_34_(f, c, a, ...) f(c, 34, a) CY_EACH_33_(f, c, __VA_ARGS__)
#define CY_EACH_35_(f, c, a, ...) f(c, 35, a) CY_EACH_34_(f, c, __VA_ARGS__)
#define CY_EACH_36_(f, c, a, ...) f(c, 36, a) CY_EACH_35_(f, c, __VA_ARGS__)
#define CY_EACH_37_(f, c, a, ...) f(c, 37, a) CY_EACH_36_(f, c, __VA_ARGS__)
#define CY_EACH_38_(f, c, a, ...) f(c, 38, a) CY_EACH_37_(f, c, __VA_ARGS__)
#define CY_EACH_39_(f, c, a, ...) f(c, 39, a) CY_EACH_38_(f, c, __VA_ARGS__)
#define CY_EACH_40_(f, c, a, ...) f(c, 40, a) CY_EACH_39_(f, c, __VA_ARGS__)
// clang-format on

#endif
