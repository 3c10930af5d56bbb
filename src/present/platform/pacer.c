#include "pacer.h"

#include <SDL.h>
#include <riposte/math.h>

// Where the driver does not wait for the screen.
static const double least_frame_seconds = 1.0 / 500;

double rp_clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

float rp_wait_for_frame(double *last, bool is_still) {
    const double before = *last;
    const double early = before + (is_still ? 1.0 / 60 : least_frame_seconds) - rp_clock_seconds();
    if (early > 0) SDL_Delay((Uint32)(early * 1000));
    *last = rp_clock_seconds();
    return rp_min((float)(*last - before), (float)RP_MAX_CATCH_UP / RP_TICK_RATE);
}
