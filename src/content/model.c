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

void rp_model_play(const rp_model *model, const rp_clip *clip, float ticks, rp_pose *pose,
                   rp_matrix *joints) {
    rp_pose_blend(pose, model->rig, &(rp_layer){.clip = clip, .time = ticks, .weight = 1}, 1);
    rp_pose_read(pose, joints);
    const int root = rp_rig_root(model->rig);
    if (root == RP_NO_JOINT) return;
    const rp_travel travel = rp_clip_travel(clip, 0, ticks);
    const rp_matrix moved = rp_frame_matrix((rp_frame){travel.offset, rp_quat_yaw(travel.yaw)});
    for (int i = root; i < rp_rig_joint_count(model->rig); i++)
        if (rp_joint_is_within(model->rig, i, root)) joints[i] = rp_matrix_mul(&moved, &joints[i]);
}

// Keys are a tick apart, but for the last, which is at the clip's end.
static float sample_keys(const float *keys, int stride, float length, float ticks) {
    const int last = rp_clip_key_count(length) - 1, key = rp_floor(rp_clamp(ticks, 0, length));
    if (key >= last) return keys[(size_t)last * (size_t)stride];
    const float *from = keys + (size_t)key * (size_t)stride;
    const float share = (ticks - (float)key) / rp_min(length - (float)key, 1);
    return rp_mix(from[0], from[stride], rp_clamp(share, 0, 1));
}

static const float *find_morph_keys(const rp_model *model, int part, const rp_clip *clip) {
    for (int i = 0; i < model->morph_track_count; i++) {
        const rp_morph_track *track = &model->morph_tracks[i];
        if (model->clips[track->clip] == clip && part >= track->first_part &&
            part < track->first_part + track->part_count)
            return track->weights;
    }
    return NULL;
}

float rp_model_morph_weight(const rp_model *model, int part, int morph, const rp_layer *layers,
                            int layer_count) {
    const int stride = model->meshes[model->parts[part].mesh].morph_count;
    const float rest = model->parts[part].morph_weights[morph];
    float weight = rest;
    for (int i = 0; i < layer_count; i++) {
        const rp_layer *layer = &layers[i];
        const float *keys = find_morph_keys(model, part, layer->clip);
        if (!layer->clip || (!keys && (layer->mask || layer->additive))) continue;
        const float keyed =
            keys ? sample_keys(keys + morph, stride, rp_clip_ticks(layer->clip), layer->time)
                 : rest;
        weight += layer->weight * (keyed - (layer->additive ? keys[morph] : weight));
    }
    return weight;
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
    return rp_vec_largest(rp_bounds_size(model->bounds));
}

void rp_vertex_add_weight(rp_vertex *vertex, int bone, float weight) {
    int at = 0;
    while (at < RP_MAX_WEIGHTS - 1 && vertex->weights[at] > 0 && vertex->bones[at] != bone) at++;
    if (vertex->bones[at] == bone) weight += vertex->weights[at];
    if (!(weight > vertex->weights[at])) return;
    for (; at > 0 && vertex->weights[at - 1] < weight; at--) {
        vertex->weights[at] = vertex->weights[at - 1];
        vertex->bones[at] = vertex->bones[at - 1];
    }
    vertex->weights[at] = weight;
    vertex->bones[at] = (uint16_t)bone;
}
