// Structs that know their own fields.
//
//     CY_ENUM(Mood, CALM, ANGRY);
//     CY_STRUCT(Slime, (float, speed), (Mood, mood), (cy_vec2, trail, 6), (char, name, 16));
//
// declares ordinary C types, and with them the list from which the engine hashes, dumps, compares,
// inspects and saves them. The list is the declaration, so no field can be left out of it.
//
// A field is (Type, name), or (Type, name, count) for an array; an array of char is a string. Type is
// bool, int, int8_t to uint64_t, float, double, cy_vec2, cy_rect, cy_color, cy_easing, cy_id, cy_actor,
// cy_buffer, or another CY_STRUCT or CY_ENUM. Anything else, such as a pointer, does not compile.
#ifndef COYOTE_FIELDS_H
#define COYOTE_FIELDS_H

#include <coyote/detail/declare.h>
#include <coyote/math.h>

// Declares a struct of up to 40 fields. Nest structs for more.
#define CY_STRUCT(Name, ...) \
    CY_STRUCT_(Name, __VA_ARGS__); \
    extern const cy_type Name##_type

// Declares one with no fields, for a component that only marks an actor or a message with nothing to say.
#define CY_EMPTY_STRUCT(Name) \
    CY_EMPTY_(Name); \
    CY_LAYOUT_(Name, CY_KIND_STRUCT, 0, NULL, NULL, NULL); \
    extern const cy_type Name##_type

// Declares an enum of up to 40 constants, outside any function. They count from 0 unless they are given
// values, as in CY_ENUM(Key, RED = 1, BLUE = 2, GOLD = 4).
#define CY_ENUM(Name, ...) CY_ENUM_(Name, __VA_ARGS__)

// A handle to an actor. Zero is none, and an older actor's is smaller. It is never reused, so a handle
// to a destroyed actor is safe to use and finds nothing.
typedef uint64_t cy_actor;

// A field that holds an array which the world owns and grows; see cy_buffer_resize. Zero is empty.
typedef struct cy_buffer {
    uint32_t slot_, generation_;
} cy_buffer;

// What the macros write down, here and in the next two. Games need not read them.
typedef enum cy_kind {
    CY_KIND_BOOL,
    CY_KIND_CHAR,
    CY_KIND_INT, // signed, of the layout's size
    CY_KIND_UINT,
    CY_KIND_FLOAT, // float or double, by the layout's size
    CY_KIND_ENUM,
    CY_KIND_COLOR,
    CY_KIND_ID,
    CY_KIND_ACTOR,
    CY_KIND_BUFFER,
    CY_KIND_STRUCT,
} cy_kind;

typedef struct cy_field {
    const char* name;
    const struct cy_layout* layout;
    uint32_t offset;
    uint32_t count; // of an array; 0 for one value
} cy_field;

typedef struct cy_layout {
    const char* name;
    cy_kind kind;
    uint32_t size;
    uint32_t count; // of fields or names
    const cy_field* fields;
    const char* const* names; // of an enum's constants as they were written, with any " = value"
    int (*value_of)(const struct cy_layout* self, uint32_t index); // NULL if its constants count from 0
} cy_layout;

typedef struct cy_type cy_type;

CY_LAYOUT_(bool, CY_KIND_BOOL, 0, NULL, NULL, NULL);
#ifdef bool // a macro before C23, which reaches the field list already expanded
CY_SCALAR_(_Bool, CY_KIND_BOOL);
#endif
CY_SCALAR_(char, CY_KIND_CHAR);
CY_SCALAR_(int, CY_KIND_INT);
CY_SCALAR_(int8_t, CY_KIND_INT);
CY_SCALAR_(int16_t, CY_KIND_INT);
CY_SCALAR_(int32_t, CY_KIND_INT);
CY_SCALAR_(int64_t, CY_KIND_INT);
CY_SCALAR_(uint8_t, CY_KIND_UINT);
CY_SCALAR_(uint16_t, CY_KIND_UINT);
CY_SCALAR_(uint32_t, CY_KIND_UINT);
CY_SCALAR_(uint64_t, CY_KIND_UINT);
CY_SCALAR_(float, CY_KIND_FLOAT);
CY_SCALAR_(double, CY_KIND_FLOAT);
CY_SCALAR_(cy_color, CY_KIND_COLOR);
CY_SCALAR_(cy_id, CY_KIND_ID);
CY_SCALAR_(cy_actor, CY_KIND_ACTOR);
CY_SCALAR_(cy_buffer, CY_KIND_BUFFER);
CY_FIELDS_(cy_vec2, (float, x), (float, y));
CY_FIELDS_(cy_rect, (float, x), (float, y), (float, width), (float, height));
CY_NAMES_(cy_easing, NULL, CY_EASE_LINEAR, CY_EASE_IN, CY_EASE_OUT, CY_EASE_SMOOTH, CY_EASE_BACK,
          CY_EASE_BOUNCE);

#endif
