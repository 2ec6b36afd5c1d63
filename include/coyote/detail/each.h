// The preprocessor loop behind CY_STRUCT and CY_ENUM. Nothing here is API.
#ifndef COYOTE_DETAIL_EACH_H
#define COYOTE_DETAIL_EACH_H

// clang-format off
#define CY_PASTE_(a, b) CY_PASTE_NOW_(a, b)
#define CY_PASTE_NOW_(a, b) a##b
#define CY_UNWRAP_(...) __VA_ARGS__

#define CY_HOW_MANY_(...) CY_PICK_(__VA_ARGS__, \
    40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, \
    20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, \
    0)
#define CY_PICK_( \
    a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20, \
    a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, a33, a34, a35, a36, a37, a38, a39, a40, count, ...) count

// Expands to `f(context, item)` for each of up to 40 items.
#define CY_EACH_(f, c, ...) CY_PASTE_(CY_PASTE_(CY_EACH_, CY_HOW_MANY_(__VA_ARGS__)), _)(f, c, __VA_ARGS__)
#define CY_EACH_1_(f, c, a) f(c, a)
#define CY_EACH_2_(f, c, a, ...) f(c, a) CY_EACH_1_(f, c, __VA_ARGS__)
#define CY_EACH_3_(f, c, a, ...) f(c, a) CY_EACH_2_(f, c, __VA_ARGS__)
#define CY_EACH_4_(f, c, a, ...) f(c, a) CY_EACH_3_(f, c, __VA_ARGS__)
#define CY_EACH_5_(f, c, a, ...) f(c, a) CY_EACH_4_(f, c, __VA_ARGS__)
#define CY_EACH_6_(f, c, a, ...) f(c, a) CY_EACH_5_(f, c, __VA_ARGS__)
#define CY_EACH_7_(f, c, a, ...) f(c, a) CY_EACH_6_(f, c, __VA_ARGS__)
#define CY_EACH_8_(f, c, a, ...) f(c, a) CY_EACH_7_(f, c, __VA_ARGS__)
#define CY_EACH_9_(f, c, a, ...) f(c, a) CY_EACH_8_(f, c, __VA_ARGS__)
#define CY_EACH_10_(f, c, a, ...) f(c, a) CY_EACH_9_(f, c, __VA_ARGS__)
#define CY_EACH_11_(f, c, a, ...) f(c, a) CY_EACH_10_(f, c, __VA_ARGS__)
#define CY_EACH_12_(f, c, a, ...) f(c, a) CY_EACH_11_(f, c, __VA_ARGS__)
#define CY_EACH_13_(f, c, a, ...) f(c, a) CY_EACH_12_(f, c, __VA_ARGS__)
#define CY_EACH_14_(f, c, a, ...) f(c, a) CY_EACH_13_(f, c, __VA_ARGS__)
#define CY_EACH_15_(f, c, a, ...) f(c, a) CY_EACH_14_(f, c, __VA_ARGS__)
#define CY_EACH_16_(f, c, a, ...) f(c, a) CY_EACH_15_(f, c, __VA_ARGS__)
#define CY_EACH_17_(f, c, a, ...) f(c, a) CY_EACH_16_(f, c, __VA_ARGS__)
#define CY_EACH_18_(f, c, a, ...) f(c, a) CY_EACH_17_(f, c, __VA_ARGS__)
#define CY_EACH_19_(f, c, a, ...) f(c, a) CY_EACH_18_(f, c, __VA_ARGS__)
#define CY_EACH_20_(f, c, a, ...) f(c, a) CY_EACH_19_(f, c, __VA_ARGS__)
#define CY_EACH_21_(f, c, a, ...) f(c, a) CY_EACH_20_(f, c, __VA_ARGS__)
#define CY_EACH_22_(f, c, a, ...) f(c, a) CY_EACH_21_(f, c, __VA_ARGS__)
#define CY_EACH_23_(f, c, a, ...) f(c, a) CY_EACH_22_(f, c, __VA_ARGS__)
#define CY_EACH_24_(f, c, a, ...) f(c, a) CY_EACH_23_(f, c, __VA_ARGS__)
#define CY_EACH_25_(f, c, a, ...) f(c, a) CY_EACH_24_(f, c, __VA_ARGS__)
#define CY_EACH_26_(f, c, a, ...) f(c, a) CY_EACH_25_(f, c, __VA_ARGS__)
#define CY_EACH_27_(f, c, a, ...) f(c, a) CY_EACH_26_(f, c, __VA_ARGS__)
#define CY_EACH_28_(f, c, a, ...) f(c, a) CY_EACH_27_(f, c, __VA_ARGS__)
#define CY_EACH_29_(f, c, a, ...) f(c, a) CY_EACH_28_(f, c, __VA_ARGS__)
#define CY_EACH_30_(f, c, a, ...) f(c, a) CY_EACH_29_(f, c, __VA_ARGS__)
#define CY_EACH_31_(f, c, a, ...) f(c, a) CY_EACH_30_(f, c, __VA_ARGS__)
#define CY_EACH_32_(f, c, a, ...) f(c, a) CY_EACH_31_(f, c, __VA_ARGS__)
#define CY_EACH_33_(f, c, a, ...) f(c, a) CY_EACH_32_(f, c, __VA_ARGS__)
#define CY_EACH_34_(f, c, a, ...) f(c, a) CY_EACH_33_(f, c, __VA_ARGS__)
#define CY_EACH_35_(f, c, a, ...) f(c, a) CY_EACH_34_(f, c, __VA_ARGS__)
#define CY_EACH_36_(f, c, a, ...) f(c, a) CY_EACH_35_(f, c, __VA_ARGS__)
#define CY_EACH_37_(f, c, a, ...) f(c, a) CY_EACH_36_(f, c, __VA_ARGS__)
#define CY_EACH_38_(f, c, a, ...) f(c, a) CY_EACH_37_(f, c, __VA_ARGS__)
#define CY_EACH_39_(f, c, a, ...) f(c, a) CY_EACH_38_(f, c, __VA_ARGS__)
#define CY_EACH_40_(f, c, a, ...) f(c, a) CY_EACH_39_(f, c, __VA_ARGS__)

// A field is (Type, name) or (Type, name, count). A pointer has no cy_layout_of_, so it does not compile.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are type and member names
#define CY_BY_COUNT_(f, ...) CY_PASTE_(CY_PASTE_(f, CY_HOW_MANY_(__VA_ARGS__)), _)(__VA_ARGS__)
#define CY_MEMBER_(Struct, field) CY_BY_COUNT_(CY_MEMBER_, CY_UNWRAP_ field)
#define CY_MEMBER_2_(Type, name) Type name;
#define CY_MEMBER_3_(Type, name, count) Type name[count];
#define CY_FIELD_(Struct, field) CY_BY_COUNT_(CY_FIELD_, Struct, CY_UNWRAP_ field)
#define CY_FIELD_3_(Struct, Type, name) CY_FIELD_4_(Struct, Type, name, 0)
#define CY_FIELD_4_(Struct, Type, name, count) {#name, &cy_layout_of_##Type, offsetof(Struct, name), count},
#define CY_EMPTY_(Struct) typedef struct Struct { char unused_; } Struct
#define CY_NAME_(Enum, constant) #constant,
// NOLINTEND(bugprone-macro-parentheses)

#define CY_LAYOUT_(Type, kind, count, fields, names) \
    static CY_MAYBE_UNUSED_ const cy_layout cy_layout_of_##Type = {#Type, kind, sizeof(Type), count, fields, names}
#define CY_FIELDS_(Struct, ...) \
    static CY_MAYBE_UNUSED_ const cy_field cy_fields_of_##Struct[] = {CY_EACH_(CY_FIELD_, Struct, __VA_ARGS__)}; \
    CY_LAYOUT_(Struct, CY_KIND_STRUCT, CY_HOW_MANY_(__VA_ARGS__), cy_fields_of_##Struct, NULL)
#define CY_NAMES_(Enum, ...) \
    static CY_MAYBE_UNUSED_ const char* const cy_names_of_##Enum[] = {CY_EACH_(CY_NAME_, Enum, __VA_ARGS__)}; \
    CY_LAYOUT_(Enum, CY_KIND_ENUM, CY_HOW_MANY_(__VA_ARGS__), NULL, cy_names_of_##Enum)
#define CY_TYPE_(its_role, Struct, ...) \
    const cy_type Struct##_type = {.layout = &cy_layout_of_##Struct, .role = (its_role), __VA_ARGS__}
// clang-format on

#endif
