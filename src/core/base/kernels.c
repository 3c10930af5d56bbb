#include "base/kernels.h"

static const rp_kernels widest_first[] = {{16}, {8}, {4}};

static int native_lanes(void) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq"))
        return 16;
    if (__builtin_cpu_supports("avx2")) return 8;
#endif
    return 4;
}

// Elsewhere than x86, the compiler splits wide vectors, so every set runs.
static bool can_run(int lanes) {
#if defined(__x86_64__)
    return lanes <= native_lanes();
#else
    return lanes <= RP_MAX_LANES;
#endif
}

const rp_kernels *rp_kernels_select(int lanes) {
    if (lanes == 0) lanes = native_lanes();
    for (int i = 0; i < RP_COUNT(widest_first); i++)
        if (widest_first[i].lanes == lanes && can_run(lanes)) return &widest_first[i];
    return NULL;
}

int rp_kernels_lanes(const rp_kernels *kernels) {
    return rp_kernels_or_widest(kernels)->lanes;
}
