// Hosts often turn on flush-to-zero, which changes results. Whatever must give the same bits
// everywhere runs between rp_float_mode_enter and rp_float_mode_leave.
#pragma once

#include <stdint.h>

typedef uint64_t rp_float_mode;

// Selects round-to-nearest with denormals and no traps, and returns the caller's mode.
rp_float_mode rp_float_mode_enter(void);
void rp_float_mode_leave(rp_float_mode callers);
