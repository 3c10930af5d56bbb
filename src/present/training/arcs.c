// The space that a blow swept, worked out again from the views of the ticks that it struck in.
#include "trainer.h"

enum { LINGER_TICKS = 50, STEPS = 4 }; // the second is how many parts a tick is drawn in

static void draw_sweep(rp_renderer *renderer, const rp_rules *rules, const rp_view *view,
                       rp_pose *pose, int shape, float strength) {
    const rp_vec3 red = {1.6f, 0.06f, 0.04f}, line = rp_scale(red, 0.4f + 1.2f * strength);
    rp_ribbon_rung rungs[STEPS + 1];
    for (int step = 0; step <= STEPS; step++) {
        const float fraction = (float)step / STEPS;
        rp_placed_shape placed;
        rp_view_pose(rules, view, fraction, pose);
        if (!rp_view_shape(rules, view, fraction, pose, shape, &placed)) return;
        const rp_box *box = &placed.box;
        const rp_vec3 half = rp_scale(box->axes[1], box->half.y + placed.radius);
        rungs[step] = (rp_ribbon_rung){rp_sub(box->center, half), rp_add(box->center, half), red,
                                       0.5f * strength};
        if (step % STEPS == 0) rp_draw_line(renderer, rungs[step].inner, rungs[step].outer, line);
        if (step == 0) continue;
        rp_draw_line(renderer, rungs[step - 1].inner, rungs[step].inner, line);
        rp_draw_line(renderer, rungs[step - 1].outer, rungs[step].outer, line);
    }
    rp_draw_ribbon(renderer, rungs, STEPS + 1, true);
}

void rp_draw_sweeps(rp_renderer *renderer, const rp_rules *rules, const rp_view *view,
                    rp_pose *pose, float strength) {
    for (int shape = 0; shape < RP_MAX_SHAPES; shape++)
        if (view->striking >> shape & 1) draw_sweep(renderer, rules, view, pose, shape, strength);
}

void rp_trainer_draw_arcs(rp_show *show) {
    for (int age = 0; age < LINGER_TICKS && rp_run_drill(show->run); age++) {
        const rp_readout *readout = rp_run_readout(show->run, age);
        for (int side = 0; readout && side < RP_SIDES; side++)
            rp_draw_sweeps(show->renderer, rp_run_game(show->run)->rules,
                           &readout->sides[side].view, show->pose,
                           rp_smoothstep(2 - 2 * (float)age / LINGER_TICKS));
    }
}
