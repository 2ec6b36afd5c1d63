// Running a shader's instructions over a block of pixels, a strip at a time.
#include "gfx/software/sampling.h"
#include "gfx/software/shading/functions.h"
#include "gfx/software/shading/program.h"

typedef struct strip {
    const cy_shading_inputs* inputs;
    float uniforms[CY_UNIFORMS];
    float* registers;
    int x, y; // of its first pixel, counted as the planes are
} strip;

// Stores an expression of the operands, which are there as floats (a, b, c) and as words (p, q, r).
#define EACH(store, expression) \
    for (float* end = to + (ptrdiff_t)groups * CY_GROUP_SIZE; to < end; to += CY_GROUP_SIZE) { \
        for (int i = 0; i < CY_GROUP_SIZE; i += CY_LANES) { \
            cy_floats a = cy_floats_load(first + i), b = cy_floats_load(second + i), \
                      c = cy_floats_load(third + i); \
            cy_words p = cy_floats_bits(a), q = cy_floats_bits(b), r = cy_floats_bits(c); \
            (void)p, (void)q, (void)r; \
            store(to + i, expression); \
        } \
        first += steps[0], second += steps[1], third += steps[2]; \
    } \
    break
#define FLOATS(expression) EACH(cy_floats_store, expression)
#define WORDS(expression) EACH(cy_words_store, (cy_words)(expression))

// A pixel is compared with the other of its pair, as a GPU does.
static void differentiate(const cy_instruction* instruction, float* registers, int groups) {
    int partner = instruction->op == CY_OP_ACROSS ? 1 : CY_GROUP_COLUMNS;
    for (ptrdiff_t group = 0; group < groups; group++) {
        float values[CY_GROUP_SIZE];
        memcpy(values, registers + instruction->from[0] + group * instruction->steps[0], sizeof values);
        for (int i = 0; i < CY_GROUP_SIZE; i++) {
            registers[instruction->to + group * CY_GROUP_SIZE + i] =
                values[i | partner] - values[i & ~partner];
        }
    }
}

// Those that need only their operands.
CY_LANES_INLINE void calculate(const cy_instruction* instruction, float* registers, int groups) {
    float* to = registers + instruction->to;
    const float *first = registers + instruction->from[0], *second = registers + instruction->from[1],
                *third = registers + instruction->from[2];
    const size_t steps[] = {instruction->steps[0], instruction->steps[1], instruction->steps[2]};
    // clang-format off
    switch (instruction->op) {
    case CY_OP_FLOOR: FLOATS(cy_floats_floor(a));
    case CY_OP_FRACT: FLOATS(a - cy_floats_floor(a));
    case CY_OP_SQRT: FLOATS(cy_floats_sqrt(a));
    case CY_OP_SIN: FLOATS(cy_floats_wave(a, 0));
    case CY_OP_COS: FLOATS(cy_floats_wave(a, 0.5f));
    case CY_OP_EXP2: FLOATS(cy_floats_exp2(a));
    case CY_OP_LOG2: FLOATS(cy_floats_log2(a));
    case CY_OP_TO_INT: WORDS(cy_floats_to_ints(a));
    case CY_OP_TO_FLOAT: FLOATS(cy_ints_to_floats((cy_ints)p));
    case CY_OP_ADD: FLOATS(a + b);
    case CY_OP_SUBTRACT: FLOATS(a - b);
    case CY_OP_MULTIPLY: FLOATS(a * b);
    case CY_OP_DIVIDE: FLOATS(a / b);
    case CY_OP_MIN: FLOATS(cy_floats_min(a, b));
    case CY_OP_MAX: FLOATS(cy_floats_max(a, b));
    case CY_OP_LESS: WORDS(cy_floats_less(a, b));
    case CY_OP_AT_MOST: WORDS(cy_floats_at_most(a, b));
    case CY_OP_EQUAL: WORDS(cy_floats_equal(a, b));
    case CY_OP_INT_ADD: WORDS(p + q);
    case CY_OP_INT_SUBTRACT: WORDS(p - q);
    case CY_OP_INT_MULTIPLY: WORDS(p * q);
    case CY_OP_INT_DIVIDE: WORDS(cy_words_divide(p, q, true));
    case CY_OP_UINT_DIVIDE: WORDS(cy_words_divide(p, q, false));
    case CY_OP_INT_LESS: WORDS(cy_ints_less((cy_ints)p, (cy_ints)q));
    case CY_OP_INT_EQUAL: WORDS(cy_words_equal(p, q));
    case CY_OP_AND: WORDS(p & q);
    case CY_OP_OR: WORDS(p | q);
    case CY_OP_XOR: WORDS(p ^ q);
    case CY_OP_SHIFT_LEFT: WORDS(p << (q & 31));
    case CY_OP_INT_SHIFT_RIGHT: WORDS((cy_ints)p >> (cy_ints)(q & 31));
    case CY_OP_UINT_SHIFT_RIGHT: WORDS(p >> (q & 31));
    case CY_OP_CHANNEL: FLOATS(cy_ints_to_floats((cy_ints)(p >> CY_LANE(q, 0) & 0xff)) * (1.0f / 0xff));
    case CY_OP_SELECT: WORDS(cy_words_select(p, q, r));
    case CY_OP_CLAMP: FLOATS(cy_floats_clamp(a, b, c));
    case CY_OP_MIX: FLOATS(a * (1.0f - c) + b * c);
    case CY_OP_MULTIPLY_ADD: FLOATS(a * b + c);
    case CY_OP_MULTIPLY_SUBTRACT: FLOATS(c - a * b);
    case CY_OP_CARRY: WORDS(p);
    case CY_OP_RENEW: WORDS(q);
    default: differentiate(instruction, registers, groups);
    }
    // clang-format on
}

static bool any_is_true(const float* masks, size_t step, int groups) {
    cy_words any = cy_words_of(0);
    for (int group = 0; group < groups; group++, masks += step) {
        for (int i = 0; i < CY_GROUP_SIZE; i += CY_LANES) {
            any |= cy_words_load(masks + i);
        }
    }
    return cy_mask_any(any);
}

CY_LANES_INLINE cy_floats plane_in(const strip* self, int number, int group, int i) {
    int row = i / CY_GROUP_COLUMNS;
    cy_floats x = cy_floats_from(self->x + group * CY_GROUP_COLUMNS + i % CY_GROUP_COLUMNS);
    return cy_plane_at(self->inputs->planes[number], x, cy_floats_of((float)(self->y + row)));
}

static void read_plane(const strip* self, const cy_instruction* instruction, int groups) {
    bool is_kept_in = self->inputs->is_wrapped && instruction->bits < CY_PLANE_POSITION;
    float* to = self->registers + instruction->to;
    for (int group = 0; group < groups; group++, to += CY_GROUP_SIZE) {
        for (int i = 0; i < CY_GROUP_SIZE; i += CY_LANES) {
            cy_floats values = plane_in(self, (int)instruction->bits, group, i);
            cy_floats_store(to + i, is_kept_in ? cy_off_the_edge(values) : values);
        }
    }
}

static void read_picture(const strip* self, const cy_instruction* instruction, int groups) {
    float* to = self->registers + instruction->to;
    const float *first = self->registers + instruction->from[0],
                *second = self->registers + instruction->from[1];
    const float* third = first;
    const size_t steps[] = {instruction->steps[0], instruction->steps[1], 0};
    const cy_sampler* given = self->inputs->sampler;
    const cy_sampler sampler = given ? *given : (cy_sampler){0};
    switch (!given ? 0 : sampler.is_nearest || instruction->op == CY_OP_PIXEL ? 1 : 2) {
    case 0:
        WORDS(cy_words_of(UINT32_MAX));
    case 1:
        WORDS(cy_sample(&sampler, a, b, true));
    default:
        WORDS(cy_sample(&sampler, a, b, false));
    }
}

static void fill_group(float* to, const void* value) {
    for (int i = 0; i < CY_GROUP_SIZE; i++) {
        memcpy(to + i, value, sizeof *to);
    }
}

static bool run(const strip* self, const cy_instruction* at, const cy_instruction* end, int groups) {
    float* registers = self->registers;
    for (int rounds = 0; at < end; at++) {
        switch (at->op) {
        case CY_OP_CONSTANT:
            fill_group(registers + at->to, &at->bits);
            break;
        case CY_OP_UNIFORM:
            fill_group(registers + at->to, &self->uniforms[at->bits]);
            break;
        case CY_OP_PLANE:
            read_plane(self, at, groups);
            break;
        case CY_OP_IMAGE:
        case CY_OP_PIXEL:
            read_picture(self, at, groups);
            break;
        case CY_OP_LOOP:
            break;
        case CY_OP_LEAVE:
            for (bool leaves = !any_is_true(registers + at->from[0], at->steps[0], groups);
                 leaves && at->op != CY_OP_REPEAT;) {
                at++;
            }
            break;
        case CY_OP_REPEAT:
            if (++rounds == CY_MOST_LOOP_ROUNDS) {
                return false;
            }
            at -= at->bits;
            break;
        default:
            calculate(at, registers, groups);
        }
    }
    return true;
}

void CY_LANES_NAME(cy_shading_fold)(const cy_instruction* instruction, float* registers) {
    run(&(strip){.inputs = &(cy_shading_inputs){0}, .registers = registers}, instruction, instruction + 1, 1);
}

static void write_pixels(const strip* self, const cy_shading* shading, const cy_schedule* schedule,
                         int groups, cy_shading_output output) {
    const cy_tint tint = *self->inputs->tint;
    const float* results[CY_OUTPUTS];
    for (int each = 0; each < CY_OUTPUTS; each++) {
        results[each] = self->registers + schedule->outputs[each];
    }
    for (int group = 0; group < groups; group++) {
        for (int i = 0; i < CY_GROUP_SIZE; i += CY_LANES) {
            ptrdiff_t place = i / CY_GROUP_COLUMNS * output.stride + (ptrdiff_t)group * CY_GROUP_COLUMNS +
                              i % CY_GROUP_COLUMNS;
            cy_floats color[4] = {cy_floats_load(results[0] + i), cy_floats_load(results[1] + i),
                                  cy_floats_load(results[2] + i), cy_floats_load(results[3] + i)};
            cy_words pixels = cy_pixels_tinted(
                color, &tint, tint.varies ? plane_in(self, CY_PLANE_UV + 1, group, i) : color[0]);
            if (shading->discards) {
                cy_words discarded = cy_words_load(results[CY_OUTPUT_DISCARDED] + i);
                cy_words_store(output.discarded + place, discarded);
                pixels &= ~discarded;
            }
            cy_words_store(output.pixels + place, pixels);
        }
        for (int each = 0; each < CY_OUTPUTS; each++) {
            results[each] += schedule->output_steps[each];
        }
    }
}

static bool run_rate(const strip* self, const cy_schedule* schedule, cy_rate rate, int groups) {
    const cy_instruction* all = schedule->instructions;
    return run(self, all + schedule->starts[rate], all + schedule->starts[rate + 1], groups);
}

static bool are_upright(const cy_plane* planes) {
    bool is_upright = true;
    for (int i = 0; i < CY_PLANES; i += 2) {
        is_upright &= planes[i].per_y == 0 && planes[i + 1].per_x == 0;
    }
    return is_upright;
}

bool CY_LANES_NAME(cy_shading_run)(const cy_shading* shading, const cy_shading_inputs* inputs,
                                   cy_pixel_box box, const cy_shading_output* output, float* scratch) {
    const cy_schedule* schedule = are_upright(inputs->planes) ? &shading->upright : &shading->turned;
    strip self = {inputs,
                  {[CY_UNIFORM_RESOLUTION] = inputs->resolution.x,
                   inputs->resolution.y,
                   inputs->time,
                   inputs->motion,
                   inputs->counts_upwards ? -1 : 1}};
    self.registers = scratch + (0 - (uintptr_t)scratch / sizeof *scratch) % CY_GROUP_SIZE;
    if (inputs->params) {
        memcpy(self.uniforms, inputs->params, CY_UNIFORM_RESOLUTION * sizeof(float));
    }
    run_rate(&self, schedule, CY_RATE_QUAD, 1);
    for (int x = box.left & ~1; x < box.right; x += CY_STRIP_COLUMNS) {
        int groups = (box.right - x + CY_GROUP_COLUMNS - 1) / CY_GROUP_COLUMNS;
        groups = groups < CY_STRIP_GROUPS ? groups : CY_STRIP_GROUPS;
        self.x = x - inputs->left;
        run_rate(&self, schedule, CY_RATE_COLUMN, groups);
        for (int y = box.top & ~1; y < box.bottom; y += 2) {
            self.y = y - inputs->top;
            run_rate(&self, schedule, CY_RATE_ROW, 1);
            if (!run_rate(&self, schedule, CY_RATE_PIXEL, groups)) {
                return false;
            }
            ptrdiff_t place = (y - box.top) * output->stride + (x - box.left);
            write_pixels(
                &self, shading, schedule, groups,
                (cy_shading_output){output->pixels + place, output->discarded + place, output->stride});
        }
    }
    return true;
}
