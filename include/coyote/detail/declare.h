// What CY_STRUCT and CY_ENUM expand to. Nothing here is API.
#ifndef COYOTE_DETAIL_DECLARE_H
#define COYOTE_DETAIL_DECLARE_H

#include <coyote/detail/each.h>
#include <coyote/detail/items.h>

// As in each.h. The checks below also use the compilers' extensions, which this keeps quiet.
#if defined(__GNUC__) && __INCLUDE_LEVEL__
#pragma GCC system_header
#endif

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are type and member names
#ifdef __cplusplus
#define CY_REQUIRE_(condition, message) static_assert(condition, message)
#else
#define CY_REQUIRE_(condition, message) _Static_assert(condition, message)
#endif

#if defined(__GNUC__) && !defined(__cplusplus)
#define CY_LACKS_(text, letter) (__builtin_constant_p(!__builtin_strchr(text, letter)) ? !__builtin_strchr(text, letter) : 1)
// The parameter `int(word)` is a function if the word names a type, and otherwise an int.
#define CY_IS_KNOWN_(marker) !__builtin_types_compatible_p(void(int(marker)), void(int))
#else
#define CY_LACKS_(text, letter) 1
#define CY_IS_KNOWN_(marker) 1
#endif

// No type that starts with one of these words can be held, and pasting it would give a syntax error.
#define CY_STARTS_const ~, 1,
#define CY_STARTS_enum ~, 1,
#define CY_STARTS_long ~, 1,
#define CY_STARTS_short ~, 1,
#define CY_STARTS_signed ~, 1,
#define CY_STARTS_struct ~, 1,
#define CY_STARTS_union ~, 1,
#define CY_STARTS_unsigned ~, 1,
#define CY_STARTS_void ~, 1,
#define CY_STARTS_volatile ~, 1,
#define CY_STARTS_BADLY_(Type) CY_PROBE_(CY_STARTS_##Type)
#define CY_HAS_LAYOUT_(Type) CY_IS_KNOWN_(cy_has_layout_##Type)
#define CY_NEVER_(Type) 0
#define CY_LAYOUT_OF_(Type) &cy_layout_of_##Type + 0 // after a pointer's star, the 0 saves a run of syntax errors
#define CY_NO_LAYOUT_(Type) NULL

#define CY_CHECK_FIELD_(Struct, Type, name) \
    CY_REQUIRE_(CY_LACKS_(#Type #name, '*'), \
        #Struct "." #name " is a pointer, which a world cannot hold; use a cy_actor, cy_id, cy_buffer or char array"); \
    CY_REQUIRE_(CY_LACKS_(#name, '['), #Struct "." #name ": an array is written as (Type, name, count)"); \
    CY_REQUIRE_(!CY_LACKS_(#Type, '*') || CY_IF_(CY_STARTS_BADLY_(Type), CY_NEVER_, CY_HAS_LAYOUT_)(Type), \
        #Struct "." #name ": a world cannot hold " #Type "; use a type of fixed size such as int64_t, or a CY_STRUCT or CY_ENUM");

// A field is (Type, name) or (Type, name, count).
#define CY_BY_COUNT_(f, ...) CY_PASTE_(CY_PASTE_(f, CY_HOW_MANY_(__VA_ARGS__)), _)(__VA_ARGS__)
#define CY_MEMBER_(Struct, number, field) CY_BY_COUNT_(CY_MEMBER_, Struct, CY_UNWRAP_ field)
#define CY_MEMBER_2_(Struct, ...) \
    CY_REQUIRE_(0, "each field of " #Struct " must be written as (Type, name) or (Type, name, count)");
#define CY_MEMBER_3_(Struct, Type, name) CY_CHECK_FIELD_(Struct, Type, name) Type name;
#define CY_MEMBER_4_(Struct, Type, name, count) \
    CY_CHECK_FIELD_(Struct, Type, name) \
    CY_REQUIRE_((count) > 0, #Struct "." #name " needs a count above 0; a cy_buffer is an array that grows"); \
    Type name[count];
#define CY_MEMBER_5_(Struct, Type, name, ...) \
    CY_REQUIRE_(0, #Struct "." #name " can have one count; for a grid, multiply them or nest a CY_STRUCT");

#define CY_FIELD_(Struct, number, field) CY_BY_COUNT_(CY_FIELD_, Struct, CY_UNWRAP_ field)
#define CY_FIELD_2_ CY_NOTHING_
#define CY_FIELD_3_(Struct, Type, name) CY_FIELD_4_(Struct, Type, name, 0)
#define CY_FIELD_4_(Struct, Type, name, count) \
    {#name, CY_IF_(CY_STARTS_BADLY_(Type), CY_NO_LAYOUT_, CY_LAYOUT_OF_)(Type), offsetof(Struct, name), count},
#define CY_FIELD_5_ CY_NOTHING_

#define CY_LAYOUT_(Type, kind, count, fields, names, value_of) \
    typedef CY_MAYBE_UNUSED_ char cy_has_layout_##Type; \
    static CY_MAYBE_UNUSED_ const cy_layout cy_layout_of_##Type = \
        {#Type, kind, sizeof(Type), count, fields, names, value_of}
#define CY_SCALAR_(Type, kind) CY_LAYOUT_(Type, kind, 0, NULL, NULL, NULL)
#define CY_FIELDS_(Struct, ...) \
    static CY_MAYBE_UNUSED_ const cy_field cy_fields_of_##Struct[] = {CY_EACH_(CY_FIELD_, Struct, __VA_ARGS__)}; \
    CY_LAYOUT_(Struct, CY_KIND_STRUCT, CY_HOW_MANY_(__VA_ARGS__), cy_fields_of_##Struct, NULL, NULL)

// The name comes first, so that a pointer to the struct itself gets the message about pointers.
#define CY_STRUCT_(Struct, ...) \
    CY_REQUIRE_(CY_ARE_FEW_(__VA_ARGS__), #Struct " has more than 40 fields; move some into a CY_STRUCT of their own"); \
    typedef struct Struct Struct; \
    typedef CY_MAYBE_UNUSED_ char cy_has_layout_##Struct; \
    struct Struct { CY_EACH_(CY_MEMBER_, Struct, __VA_ARGS__) }; \
    CY_FIELDS_(Struct, __VA_ARGS__)
#define CY_EMPTY_(Struct) typedef struct Struct { char unused_; } Struct

// A comma after the last constant leaves an empty one.
#define CY_UNLESS_EMPTY_(f, number, constant) CY_IF_(CY_IS_EMPTY_(constant), CY_NOTHING_, f)(number, constant)
#define CY_NAME_(number, constant) #constant,
#define CY_NAMES_(Enum, value_of, ...) \
    static CY_MAYBE_UNUSED_ const char* const cy_names_of_##Enum[] = {CY_EACH_(CY_UNLESS_EMPTY_, CY_NAME_, __VA_ARGS__)}; \
    CY_LAYOUT_(Enum, CY_KIND_ENUM, sizeof cy_names_of_##Enum / sizeof(char*), NULL, cy_names_of_##Enum, value_of)

// The preprocessor cannot take `RED = 1` apart. So a function declares the constants again, each followed by one
// that is 1 higher and by one that steps back, from which the next counts on.
#define CY_MEASURED_(number, constant) constant, cy_after_##number, cy_value_##number = cy_after_##number - 1,
#define CY_MEASURE_(number, constant) cy_value_##number,
#define CY_ENUM_(Enum, ...) \
    CY_REQUIRE_(CY_ARE_FEW_(__VA_ARGS__), #Enum " has more than 40 constants; use a plain enum, and an int field for it"); \
    static inline CY_MAYBE_UNUSED_ int cy_value_of_##Enum(const cy_layout* cy_layout_, uint32_t cy_index_) { \
        enum { CY_EACH_(CY_UNLESS_EMPTY_, CY_MEASURED_, __VA_ARGS__) }; \
        static const int cy_values_[] = {CY_EACH_(CY_UNLESS_EMPTY_, CY_MEASURE_, __VA_ARGS__)}; \
        (void)cy_layout_; \
        return cy_values_[cy_index_]; \
    } \
    typedef enum Enum { __VA_ARGS__ } Enum; \
    CY_NAMES_(Enum, cy_value_of_##Enum, __VA_ARGS__)

#define CY_TYPE_(its_role, Struct, ...) \
    const cy_type Struct##_type = {CY_ITEM_NOTES_ .layout = &cy_layout_of_##Struct, .role = (its_role), __VA_ARGS__}
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#endif
