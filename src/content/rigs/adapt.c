// Builds an adapted model: its rig, and its skins bound to that.
#include "adapter.h"

#include <stdio.h>
#include <string.h>

bool rp_adapter_blame(rp_adapter *adapter, const rp_animation_def *def, const char *key) {
    if (def->name)
        snprintf(adapter->report->key, sizeof adapter->report->key, "animations.%.100s%s%s",
                 def->name, *key ? "." : "", key);
    return false;
}

bool rp_adapter_blame_skeleton(rp_adapter *adapter, const rp_animation_def *def,
                               const rp_refit *refit) {
    char key[sizeof refit->key + sizeof "skeleton."];
    snprintf(key, sizeof key, "skeleton%s%s", *refit->key ? "." : "", refit->key);
    if (def) return rp_adapter_blame(adapter, def, key);
    snprintf(adapter->report->key, sizeof adapter->report->key, "%s", key);
    return false;
}

static void *keep_copy(rp_adapter *a, const void *items, int count, size_t size) {
    void *copy = rp_arena_array(&a->model->arena, (size_t)count, size, a->error);
    return copy && count > 0 ? memcpy(copy, items, (size_t)count * size) : copy;
}

static bool make_rig(rp_adapter *a) {
    const rp_refit *refit = &a->refit;
    const size_t count = (size_t)refit->count;
    rp_joint_def *joints = rp_arena_array(&a->arena, count, sizeof *joints, a->error);
    a->model->in_skin = rp_arena_array(&a->model->arena, count, sizeof(bool), a->error);
    if (!joints || !a->model->in_skin) return false;
    for (int i = 0; i < refit->count; i++) {
        const rp_refit_joint *joint = &refit->joints[i];
        joints[i] = (rp_joint_def){joint->name, joint->parent, joint->local};
        a->model->in_skin[i] = joint->source != RP_NO_JOINT && a->base->in_skin[joint->source];
    }
    a->model->rig = rp_rig_create(&(rp_rig_def){joints, refit->count, "root"}, NULL, a->error);
    a->model->bounds = rp_anatomy_bounds(&refit->anatomy, &refit->correction);
    return a->model->rig != NULL;
}

static void rebind(const rp_refit *refit, int *joint, rp_matrix *offset) {
    const rp_matrix change = rp_refit_rebind(refit, *joint);
    *offset = rp_matrix_mul(&change, offset);
    *joint = refit->heirs[*joint];
}

static bool bind_meshes(rp_adapter *a) {
    rp_model *model = a->model;
    model->skins = keep_copy(a, model->skins, model->skin_count, sizeof(rp_skin));
    model->parts = keep_copy(a, model->parts, model->part_count, sizeof(rp_part));
    model->morph_tracks =
        keep_copy(a, model->morph_tracks, model->morph_track_count, sizeof(rp_morph_track));
    if (!model->skins || !model->parts || !model->morph_tracks) return false;
    for (int s = 0; s < model->skin_count; s++) {
        rp_skin *skin = &model->skins[s];
        skin->joints = keep_copy(a, skin->joints, skin->bone_count, sizeof(int));
        skin->inverse_binds =
            keep_copy(a, skin->inverse_binds, skin->bone_count, sizeof(rp_matrix));
        if (!skin->joints || !skin->inverse_binds) return false;
        for (int i = 0; i < skin->bone_count; i++)
            rebind(&a->refit, &skin->joints[i], &skin->inverse_binds[i]);
    }
    for (int p = 0; p < model->part_count; p++) {
        rp_part *part = &model->parts[p];
        if (part->skin == RP_NONE)
            rebind(&a->refit, &part->joint, &part->offset);
        else
            part->joint = a->refit.heirs[part->joint];
    }
    return true;
}

static bool make_model(rp_adapter *a, const rp_adaptation *def) {
    if (!rp_refit_make(&a->refit, a->base, &def->skeleton, &a->arena, a->error))
        return rp_adapter_blame_skeleton(a, NULL, &a->refit);
    a->report->correction = a->refit.correction;
    a->report->is_humanoid = a->refit.is_humanoid;
    return make_rig(a) && bind_meshes(a) && rp_adapt_clips(a, def);
}

rp_model *rp_model_adapt(const rp_model *model, const rp_adaptation *def, rp_adapt_report *report,
                         rp_error *error) {
    return rp_model_adapt_taped(model, def, NULL, report, error);
}

rp_model *rp_model_adapt_taped(const rp_model *model, const rp_adaptation *def, rp_tape *tape,
                               rp_adapt_report *report, rp_error *error) {
    rp_adapt_report unread;
    rp_adapter a = {.base = model,
                    .model = rp_allocate(NULL, sizeof *model, error),
                    .report = report ? report : &unread,
                    .error = error,
                    .tape = tape,
                    .replays = tape && tape->at < tape->size};
    *a.report = (rp_adapt_report){.key = "skeleton"};
    if (!a.model) return NULL;
    *a.model = *model;
    a.model->rig = NULL;
    a.model->clip_count = 0;
    a.model->arena = (rp_arena){0};
    const bool is_made = make_model(&a, def);
    rp_arena_free(&a.arena);
    if (is_made) return a.model;
    rp_model_free(a.model);
    return NULL;
}
