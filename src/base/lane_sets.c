#include "base/lane_sets.h"

bool cy_lanes_available(cy_lane_set set) {
#if defined(__wasm__)
    return set == CY_LANES_NARROW;
#elif defined(__GNUC__) && defined(__x86_64__)
    return set == CY_LANES_SCALAR || set == CY_LANES_NARROW ||
           (set == CY_LANES_WIDE && __builtin_cpu_supports("avx2"));
#elif defined(__GNUC__) && defined(__aarch64__)
    return set == CY_LANES_SCALAR || set == CY_LANES_NARROW;
#else
    return set == CY_LANES_SCALAR;
#endif
}

cy_lane_set cy_lanes_resolve(cy_lane_set set) {
    if (cy_lanes_available(set)) {
        return set;
    }
    if (cy_lanes_available(CY_LANES_WIDE)) {
        return CY_LANES_WIDE;
    }
    return cy_lanes_available(CY_LANES_NARROW) ? CY_LANES_NARROW : CY_LANES_SCALAR;
}

const char* cy_lanes_name(cy_lane_set set) {
#if defined(__wasm__)
    const char* narrow = "wasm";
#elif defined(__aarch64__)
    const char* narrow = "neon";
#else
    const char* narrow = "sse2";
#endif
    set = cy_lanes_resolve(set);
    return set == CY_LANES_WIDE ? "avx2" : set == CY_LANES_NARROW ? narrow : "scalar";
}
