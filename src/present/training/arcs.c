// The space that a blow swept, worked out again from the views of the ticks that it struck in.
#include "trainer.h"

enum { LINGER_TICKS = 50 };

void rp_trainer_draw_arcs(rp_show *show) {
    for (int age = 0; age < LINGER_TICKS && rp_run_drill(show->run); age++) {
        const rp_readout *readout = rp_run_readout(show->run, age);
        for (int side = 0; readout && side < RP_SIDES; side++)
            rp_draw_sweeps(show->renderer, rp_run_game(show->run)->rules,
                           &readout->sides[side].view, show->pose,
                           rp_smoothstep(2 - 2 * (float)age / LINGER_TICKS));
    }
}
