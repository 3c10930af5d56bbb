#include "model.h"

#include <string.h>

void rp_model_free(rp_model *model) {
    if (!model) return;
    for (int i = 0; i < model->clip_count; i++) rp_free(model->clips[i]);
    rp_free(model->rig);
    rp_arena_free(&model->arena);
    rp_free(model);
}

const rp_clip *rp_model_find_clip(const rp_model *model, const char *name) {
    for (int i = 0; i < model->clip_count; i++)
        if (!strcmp(rp_clip_name(model->clips[i]), name)) return model->clips[i];
    return NULL;
}

rp_matrix *rp_model_rest_pose(const rp_model *model, rp_error *error) {
    const int count = rp_rig_joint_count(model->rig);
    rp_matrix *pose = rp_allocate(NULL, (size_t)count * sizeof *pose, error);
    for (int i = 0; pose && i < count; i++) {
        const rp_joint_def joint = rp_rig_joint(model->rig, i);
        pose[i] = rp_matrix_from_transform(joint.rest);
        if (joint.parent != RP_NO_JOINT) pose[i] = rp_matrix_mul(&pose[joint.parent], &pose[i]);
    }
    return pose;
}

rp_vec3 rp_model_place_vertex(const rp_model *model, const rp_part *part, const rp_vertex *vertex,
                              const rp_matrix *pose) {
    if (part->skin == RP_NONE)
        return rp_matrix_point(&pose[part->joint],
                               rp_matrix_point(&part->offset, vertex->position));
    const rp_skin *skin = &model->skins[part->skin];
    rp_vec3 sum = {0};
    for (int i = 0; i < RP_MAX_WEIGHTS && vertex->weights[i] > 0; i++) {
        const int bone = vertex->bones[i];
        const rp_vec3 local = rp_matrix_point(&skin->inverse_binds[bone], vertex->position);
        sum = rp_add_scaled(sum, rp_matrix_point(&pose[skin->joints[bone]], local),
                            vertex->weights[i]);
    }
    return sum;
}

float rp_model_size(const rp_model *model) {
    const rp_vec3 sides = rp_sub(model->bounds.max, model->bounds.min);
    return rp_max(sides.x, rp_max(sides.y, sides.z));
}
