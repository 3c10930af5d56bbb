#include "base/float_mode.h"

#if defined(__x86_64__)
#include <xmmintrin.h>

enum { IEEE_MODE = 0x1F80, STATUS_BITS = 0x3F };

static rp_float_mode get_mode(void) {
    return _mm_getcsr() & ~(unsigned)STATUS_BITS;
}

static void set_mode(rp_float_mode mode) {
    _mm_setcsr((unsigned)mode);
}

#elif defined(__aarch64__)
enum { IEEE_MODE = 0 };

static rp_float_mode get_mode(void) {
    rp_float_mode mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

static void set_mode(rp_float_mode mode) {
    __asm__ volatile("msr fpcr, %0" : : "r"(mode));
}

#else // WebAssembly has one mode.
enum { IEEE_MODE = 0 };

static rp_float_mode get_mode(void) {
    return IEEE_MODE;
}

static void set_mode(rp_float_mode mode) {
    (void)mode;
}
#endif

// Writing the mode stalls the pipeline, so it is written only when it differs.
rp_float_mode rp_float_mode_enter(void) {
    const rp_float_mode callers = get_mode();
    if (callers != IEEE_MODE) set_mode(IEEE_MODE);
    return callers;
}

void rp_float_mode_leave(rp_float_mode callers) {
    if (callers != IEEE_MODE) set_mode(callers);
}
