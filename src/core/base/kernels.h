// Each family of kernels is a table of functions, defined once per lane count by a *_wide.c.
#pragma once

#include <riposte/base.h>

struct rp_kernels {
    int lanes;
};

// What a public function makes of the set that it is given.
static inline const rp_kernels *rp_kernels_or_widest(const rp_kernels *kernels) {
    return kernels ? kernels : rp_kernels_select(0);
}

// Declares a family's three tables, and FAMILY_of(kernels), which picks one. NULL picks the widest.
#define RP_KERNEL_FAMILY(family)                                                                   \
    extern const struct family family##_4, family##_8, family##_16;                                \
    static inline const struct family *family##_of(const rp_kernels *kernels) {                    \
        const int lanes = rp_kernels_or_widest(kernels)->lanes;                                    \
        return lanes == 16 ? &family##_16 : lanes == 8 ? &family##_8 : &family##_4;                \
    }
