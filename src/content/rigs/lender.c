// Decides whether another file's clips can be copied joint by joint, or must be retargeted.
#include "adapter.h"

#define LEAST_SHARED 0.7f // of the joints that move skin
#define BONE_SLACK 0.04f  // of their lengths

static int *find_drivers(rp_adapter *adapter, const rp_refit *refit, const rp_rig *rig) {
    const rp_rig *own = refit->anatomy.model->rig;
    int *drivers =
        rp_arena_array(&adapter->arena, (size_t)refit->count, sizeof *drivers, adapter->error);
    for (int i = 0; drivers && i < refit->count; i++) {
        const int source = refit->joints[i].source;
        drivers[i] = source == RP_NO_JOINT || rig == own
                         ? source
                         : rp_rig_find(rig, rp_rig_joint(own, source).name);
    }
    return drivers;
}

// Names are not enough: two rigs from one tool share them, and differ in their bones and axes.
static bool is_same_skeleton(const rp_refit *refit, const rp_rig *rig, const int *drivers) {
    const rp_anatomy *anatomy = &refit->anatomy;
    float flesh = 0, shared = 0, length = 0, miss = 0;
    for (int i = 1; i < refit->count; i++) {
        const int source = refit->joints[i].source;
        if (source == RP_NO_JOINT || !anatomy->organs[source].is_flesh) continue;
        const bool is_bone = refit->joints[i].bone != RP_NONE;
        if (is_bone && drivers[i] == RP_NO_JOINT) return false;
        if (refit->is_humanoid && !is_bone) continue;
        flesh++;
        if (drivers[i] == RP_NO_JOINT) continue;
        shared++;
        const rp_joint_def own = rp_rig_joint(anatomy->model->rig, source);
        // What hangs from no bone is placed by the pose, which the two need not share.
        if (own.parent == RP_NO_JOINT || !anatomy->organs[own.parent].is_flesh || i == refit->hips)
            continue;
        length += rp_length(own.rest.translation);
        miss += rp_distance(own.rest.translation, rp_rig_joint(rig, drivers[i]).rest.translation);
    }
    return shared > 0 && shared >= LEAST_SHARED * flesh &&
           (miss <= BONE_SLACK * length || !refit->is_humanoid);
}

static bool corrects(const rp_skeleton_def *def) {
    return def->scale > 0 || def->up || def->facing || def->turn != 0 || def->bones.count > 0;
}

static bool refuse(rp_adapter *adapter, const rp_animation_def *def, const char *who,
                   const rp_refit *refit) {
    rp_fail(adapter->error, RP_ERROR_UNSUPPORTED, "has another skeleton, and %s is %s", who,
            refit->why_not.message);
    return rp_adapter_blame(adapter, def, "from");
}

bool rp_lender_make(rp_adapter *adapter, const rp_model *model, const rp_animation_def *def,
                    rp_lender *lender) {
    const rp_refit *own = &adapter->refit;
    *lender = (rp_lender){model->rig, own, find_drivers(adapter, own, model->rig)};
    if (!lender->drivers) return false;
    if (model == adapter->base || (!(own->is_humanoid && corrects(&def->skeleton)) &&
                                   is_same_skeleton(own, model->rig, lender->drivers)))
        return true;
    if (!own->is_humanoid) return refuse(adapter, def, "the character", own);
    rp_refit *refit = rp_arena_array(&adapter->arena, 1, sizeof *refit, adapter->error);
    if (!refit) return false;
    if (!rp_refit_make(refit, model, &def->skeleton, &adapter->arena, adapter->error))
        return rp_adapter_blame_skeleton(adapter, def, refit);
    if (!refit->is_humanoid) return refuse(adapter, def, "it", refit);
    *lender = (rp_lender){model->rig, refit, find_drivers(adapter, refit, model->rig)};
    return lender->drivers != NULL;
}
