// The instruction sets that vector code is compiled for, and how a caller picks one. See base/lanes.h.
#ifndef COYOTE_BASE_LANE_SETS_H
#define COYOTE_BASE_LANE_SETS_H

#include <stdbool.h>

// Data that every set reads is padded to a multiple of this many lanes.
#define CY_MAX_LANES 8

typedef enum cy_lane_set {
    CY_LANES_BEST,   // the widest that this processor has
    CY_LANES_SCALAR, // 1 lane, in plain C
    CY_LANES_NARROW, // 4 lanes: SSE2, NEON or WebAssembly SIMD
    CY_LANES_WIDE,   // 8 lanes: AVX2
    CY_LANE_SETS,
} cy_lane_set;

// Whether this build has the set and this processor runs it. CY_LANES_BEST is no set of its own.
bool cy_lanes_available(cy_lane_set set);

// The set itself if it is available, and otherwise the best.
cy_lane_set cy_lanes_resolve(cy_lane_set set);

// "scalar", "sse2", "avx2", "neon" or "wasm": the set that this resolves to.
const char* cy_lanes_name(cy_lane_set set);

// CY_LANES_DECLARE(void, add, (float* values)) declares each set's version of a function, and
// CY_LANES_DECLARE(extern const table, calls, ) each set's version of a table.
#define CY_LANES_DECLARE(type, name, parameters) \
    type name##_scalar parameters, name##_narrow parameters, name##_wide parameters // NOLINT

// CY_LANES_PICK(set, add) is the address of one version. A page holds only the one that it runs.
#if defined(__wasm__)
#define CY_LANES_PICK(set, name) ((void)(set), &name##_narrow)
#elif defined(__GNUC__) && defined(__x86_64__)
#define CY_LANES_PICK(set, name) \
    (cy_lanes_resolve(set) == CY_LANES_WIDE ? &name##_wide \
     : (set) == CY_LANES_SCALAR             ? &name##_scalar \
                                            : &name##_narrow)
#elif defined(__GNUC__) && defined(__aarch64__)
#define CY_LANES_PICK(set, name) ((set) == CY_LANES_SCALAR ? &name##_scalar : &name##_narrow)
#else
#define CY_LANES_PICK(set, name) ((void)(set), &name##_scalar)
#endif

#endif
