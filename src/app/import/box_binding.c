#include "box_binding.h"

#include "naming.h"
#include "rigs/refit.h"

#include <string.h>

static bool pose_as_bound(rp_box_rig *rig, const rp_matrix *correction, rp_error *error) {
    rp_matrix *rest = rp_model_rest_pose(rig->model, error);
    const rp_matrix to_file = rp_matrix_inverse(correction);
    for (int i = 0; rest && i < rp_rig_joint_count(rig->base->rig); i++) {
        const rp_matrix heir = rp_matrix_mul(&to_file, &rest[rig->heirs[i]]);
        rig->pose[i] = rp_matrix_mul(&heir, &rig->rebinds[i]);
    }
    rp_free(rest);
    return rest != NULL;
}

static bool pose_in_clip(rp_box_rig *rig, const char *name, double seconds, rp_error *error) {
    const rp_model *base = rig->base;
    const rp_clip *clip = rp_model_find_clip(base, name);
    if (!clip)
        return rp_fail(
            error, RP_ERROR_NOT_FOUND, "--pose: no clip \"%s\" in the model's file%s", name,
            rp_suggest_clip((const rp_clip *const *)base->clips, base->clip_count, name).text);
    const float ticks = (float)(seconds * RP_TICK_RATE);
    if (ticks > rp_clip_ticks(clip) + 0.5f)
        return rp_fail(error, RP_ERROR_INVALID, "--at: \"%s\" ends at %.3f seconds", name,
                       rp_clip_ticks(clip) / RP_TICK_RATE);
    rp_pose *pose = rp_pose_create(rp_rig_joint_count(base->rig), NULL, NULL, error);
    if (pose) rp_model_play(base, clip, ticks, pose, rig->pose);
    rp_free(pose);
    return pose != NULL;
}

bool rp_box_rig_make(rp_box_rig *rig, const rp_skeleton_def *skeleton, const char *clip,
                     double seconds, rp_arena *arena, rp_error *error) {
    const int count = rp_rig_joint_count(rig->base->rig),
              heir_count = rp_rig_joint_count(rig->model->rig);
    rp_refit refit = {.correction = rp_matrix_identity};
    rig->pose = rp_arena_array(arena, (size_t)count, sizeof *rig->pose, error);
    rig->rebinds = rp_arena_array(arena, (size_t)count, sizeof *rig->rebinds, error);
    rig->heirs = rp_arena_array(arena, (size_t)count, sizeof *rig->heirs, error);
    rig->sources = rp_arena_array(arena, (size_t)heir_count, sizeof *rig->sources, error);
    if (!rig->pose || !rig->rebinds || !rig->heirs || !rig->sources ||
        (skeleton && !rp_refit_make(&refit, rig->base, skeleton, arena, error)))
        return false;
    for (int i = 0; i < count; i++) {
        rig->heirs[i] = skeleton ? refit.heirs[i] : i;
        rig->rebinds[i] = skeleton ? rp_refit_rebind(&refit, i) : rp_matrix_identity;
    }
    for (int i = 0; i < heir_count; i++) rig->sources[i] = skeleton ? refit.joints[i].source : i;
    return clip ? pose_in_clip(rig, clip, seconds, error)
                : pose_as_bound(rig, &refit.correction, error);
}

bool rp_box_rig_of(rp_box_rig *rig, const rp_game *game, const rp_character *character,
                   const char *clip, double seconds, rp_arena *arena, rp_error *error) {
    const rp_model_uses models = rp_bundle_models(game->bundle);
    *rig = (rp_box_rig){.model = character->model};
    for (int i = 0; character->model && i < models.count && !rig->base; i++)
        if (!strcmp(models.items[i].path, character->def.figure.name))
            rig->base = models.items[i].model;
    if (!rig->base)
        return rp_fail(error, RP_ERROR_INVALID, "\"%s\" has no model", character->def.name);
    return rp_box_rig_make(rig, rig->base == rig->model ? NULL : &character->adaptation.skeleton,
                           clip, seconds, arena, error);
}
