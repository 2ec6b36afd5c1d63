// A compiled shader: instructions that each work on one 32-bit number for many pixels.
//
// A group is 8 columns of two rows, as 16 numbers with the upper row first. A register holds a strip of
// groups, or just one if its value does not change along a row. A condition is a mask, with all bits set or
// none.
#ifndef COYOTE_GFX_SOFTWARE_SHADING_PROGRAM_H
#define COYOTE_GFX_SOFTWARE_SHADING_PROGRAM_H

#include "gfx/software/shading/shading.h"

enum {
    CY_GROUP_COLUMNS = 8,
    CY_GROUP_SIZE = 2 * CY_GROUP_COLUMNS,
    CY_STRIP_GROUPS = 16,
    CY_STRIP_COLUMNS = CY_STRIP_GROUPS * CY_GROUP_COLUMNS,
    CY_MOST_LOOP_ROUNDS = 1 << 16, // of all loops together, for one strip
};

typedef enum cy_op {
    // From `bits`: the value itself, or the number of a uniform or a plane.
    CY_OP_CONSTANT,
    CY_OP_UNIFORM,
    CY_OP_PLANE,

    CY_OP_FLOOR,
    CY_OP_FRACT,
    CY_OP_SQRT,
    CY_OP_SIN,
    CY_OP_COS,
    CY_OP_EXP2,
    CY_OP_LOG2,
    CY_OP_TO_INT,
    CY_OP_TO_FLOAT,
    CY_OP_ACROSS, // the change from one column to the next
    CY_OP_DOWN,

    CY_OP_ADD,
    CY_OP_SUBTRACT,
    CY_OP_MULTIPLY,
    CY_OP_DIVIDE,
    CY_OP_MIN,
    CY_OP_MAX,
    CY_OP_LESS,
    CY_OP_AT_MOST,
    CY_OP_EQUAL,
    CY_OP_INT_ADD,
    CY_OP_INT_SUBTRACT,
    CY_OP_INT_MULTIPLY,
    CY_OP_INT_DIVIDE,
    CY_OP_UINT_DIVIDE,
    CY_OP_INT_LESS,
    CY_OP_INT_EQUAL,
    CY_OP_AND,
    CY_OP_OR,
    CY_OP_XOR,
    CY_OP_SHIFT_LEFT,
    CY_OP_INT_SHIFT_RIGHT,
    CY_OP_UINT_SHIFT_RIGHT,
    CY_OP_CHANNEL, // the byte of a at bit b, from 0 to 1
    CY_OP_IMAGE,   // the picture at (a, b), as four bytes
    CY_OP_PIXEL,

    CY_OP_SELECT, // a ? b : c
    CY_OP_CLAMP,
    CY_OP_MIX,
    CY_OP_MULTIPLY_ADD,      // a * b + c, rounded twice
    CY_OP_MULTIPLY_SUBTRACT, // c - a * b

    // A loop is: CARRY..., LOOP, its body, LEAVE, RENEW..., REPEAT.
    CY_OP_CARRY, // a value that goes from one round to the next, and is a at first
    CY_OP_LOOP,
    CY_OP_LEAVE,  // goes past the next REPEAT, if a is false for every pixel
    CY_OP_RENEW,  // the carried a becomes b
    CY_OP_REPEAT, // goes back to the LOOP, which `bits` gives
} cy_op;

typedef enum cy_uniform_number {
    CY_UNIFORM_PARAMS = 0,
    CY_UNIFORM_RESOLUTION = 16,
    CY_UNIFORM_TIME = 18,
    CY_UNIFORM_MOTION,
    CY_UNIFORM_UPWARDS, // -1 where GL counts rows upwards, and else 1
    CY_UNIFORMS,
} cy_uniform_number;

// Registers are given as offsets, in numbers, into the scratch memory. A step is 0 or CY_GROUP_SIZE.
typedef struct cy_instruction {
    uint8_t op;
    uint8_t steps[3];
    uint32_t to, from[3];
    uint32_t bits;
} cy_instruction;

// How often a value has to be worked out. The last is the other two together.
typedef enum cy_rate {
    CY_RATE_QUAD,
    CY_RATE_COLUMN,
    CY_RATE_ROW,
    CY_RATE_PIXEL,
    CY_RATES,
} cy_rate;

enum {
    CY_OUTPUT_DISCARDED = 4, // after red, green, blue and alpha
    CY_OUTPUTS,
};

typedef struct cy_schedule {
    cy_instruction* instructions;
    uint32_t starts[CY_RATES + 1]; // the instructions are in order of rate
    uint32_t outputs[CY_OUTPUTS];
    uint8_t output_steps[CY_OUTPUTS];
} cy_schedule;

struct cy_shading {
    cy_schedule turned;
    cy_schedule upright; // for a quad whose u and x depend only on the column, and v and y only on the row
    size_t scratch_bytes;
    bool discards;
};

// Runs one instruction that needs no input but its operands, for one group.
CY_LANES_DECLARE(void, cy_shading_fold, (const cy_instruction* instruction, float* registers));

#endif
