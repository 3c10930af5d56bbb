// A rollback moves and poses a body at once. Its view is left as it was, and catches up.
#include "match_state.h"

static const float kept = 0.8f;  // of the gap, each tick: a tenth is left after a sixth of a second
static const float farthest = 2; // metres; a longer way is a jump, as a slide would look worse
static const float ghost_ticks = 5; // more would hide the wind-up that a player must answer

static void smooth_root(rp_view *view, rp_drift *drift, bool has_rolled_back) {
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

// Whether the newest clip either goes on from the last tick's, or has only now begun.
static bool follows(const rp_fade *newest, const rp_fade *last) {
    return newest->share_before == 0 || (newest->role == last->role && newest->clip == last->clip &&
                                         rp_abs(newest->time - newest->step - last->time) < 1);
}

// All gaits share one stride, which a ghost holds back. Its phase may only go forward.
static void hold_stride(rp_motion *motion, rp_stride last, float share) {
    rp_stride *stride = &motion->stride;
    const float ahead = rp_wrap_angle(2 * RP_PI * (stride->phase - last.phase)) / (2 * RP_PI);
    const float phase = last.phase + rp_max(ahead, 0) * (1 - share);
    motion->stride_before = last;
    *stride = (rp_stride){phase < 1 ? phase : phase - 1, rp_mix(stride->speed, last.speed, share),
                          stride->heading + rp_wrap_angle(last.heading - stride->heading) * share,
                          rp_mix(stride->gait, last.gait, share)};
}

// What showed most is laid over the true animation, and fades out.
static void smooth_pose(rp_motion *motion, rp_drift *drift, bool has_rolled_back) {
    rp_fade *fades = motion->fades[0], *ghost = &drift->ghost;
    if (motion->fade_counts[0] == 0) return;
    const rp_fade newest = fades[motion->fade_counts[0] - 1];
    if (has_rolled_back && drift->plainest.share > 0 && !follows(&newest, &drift->newest)) {
        *ghost = drift->plainest;
        ghost->share = 1;
        ghost->from = RP_NO_NAME;
    }
    drift->newest = newest;
    ghost->share_before = ghost->share;
    ghost->share = rp_max(ghost->share - 1 / ghost_ticks, 0);
    ghost->step *= kept;
    ghost->time += ghost->step;
    if (ghost->share_before > 0) hold_stride(motion, drift->stride, ghost->share);
    drift->stride = motion->stride;
    if (ghost->share_before > 0 && motion->fade_counts[0] < RP_MAX_FADES)
        fades[motion->fade_counts[0]++] = *ghost;
    for (int i = 0; i < motion->fade_counts[0]; i++)
        if (i == 0 || fades[i].share >= 0.5f) drift->plainest = fades[i];
}

void rp_smooth_views(rp_run *run, rp_drift *drifts) {
    run->round.view_count = -1;
    const int count = rp_run_views(run).count;
    const bool has_rolled_back = rp_run_news(run).rerun > 0;
    for (int v = 0; v < count; v++) {
        rp_view *view = &run->round.views[v];

        smooth_root(view, &drifts[view->id.slot], has_rolled_back);
        smooth_pose(&view->motion, &drifts[view->id.slot], has_rolled_back);
    }
}
