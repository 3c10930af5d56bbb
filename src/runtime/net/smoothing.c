// A rollback moves a body at once. Its view is left where it was, and catches up.
#include "match_state.h"

static const float kept = 0.8f;  // of the gap, each tick: a tenth is left after a sixth of a second
static const float farthest = 2; // metres; a longer way is a jump, as a slide would look worse

static void smooth(rp_view *view, rp_drift *drift, bool has_rolled_back) {
    if (!rp_same_actor(drift->id, view->id)) {
        *drift = (rp_drift){.id = view->id};
    } else if (has_rolled_back) {
        drift->offset =
            rp_add(drift->offset, rp_sub(drift->position, view->motion.position_before));
        drift->turn = rp_wrap_angle(drift->turn + drift->yaw - view->motion.yaw_before);
    }
    if (rp_length(drift->offset) > farthest) *drift = (rp_drift){.id = view->id};
    drift->position = view->position;
    drift->yaw = view->yaw;
    view->motion.position_before = rp_add(view->motion.position_before, drift->offset);
    view->motion.yaw_before = rp_wrap_angle(view->motion.yaw_before + drift->turn);
    drift->offset = rp_scale(drift->offset, rp_length(drift->offset) > 1e-4f ? kept : 0);
    drift->turn *= rp_abs(drift->turn) > 1e-4f ? kept : 0;
    view->position = rp_add(view->position, drift->offset);
    view->yaw = rp_wrap_angle(view->yaw + drift->turn);
}

void rp_smooth_views(rp_run *run, rp_drift *drifts) {
    run->round.view_count = -1;
    const int count = rp_run_views(run).count;
    const bool has_rolled_back = rp_run_news(run).rerun > 0;
    for (rp_view *view = run->round.views; view < run->round.views + count; view++)
        smooth(view, &drifts[view->id.slot], has_rolled_back);
}
