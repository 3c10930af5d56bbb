// Plays a clip, and notes where it puts the joints of a refit.
#include "take.h"

#include <float.h>

enum { MASK_SAMPLES = 8 };

#define LEAST_TURN 0.01f  // radians from its rest, for a joint to count as moved
#define INSTANT 1e-6f     // ticks
#define PLACE_NOISE 2e-5f // of the body's size
#define SCALE_NOISE 1e-3f

typedef struct sampler {
    const rp_refit *refit;
    const rp_footage *footage;
    rp_pose *pose;
    rp_mask *mask;
} sampler;

// The joints that a clip ever takes from their rest.
static rp_mask *mask_of(const sampler *s, rp_arena *arena, rp_error *error) {
    const rp_rig *rig = s->footage->rig;
    const int count = rp_rig_joint_count(rig);
    float *weights = rp_arena_array(arena, (size_t)count, sizeof *weights, error);
    rp_transform *locals = rp_arena_array(arena, (size_t)count, sizeof *locals, error);
    for (int sample = 0; weights && locals && sample < MASK_SAMPLES; sample++) {
        const float time = rp_clip_ticks(s->footage->with) * (float)sample / MASK_SAMPLES;
        rp_pose_blend(s->pose, rig, &(rp_layer){s->footage->with, .time = time, .weight = 1}, 1);
        rp_pose_gather(s->pose, NULL, count, NULL, locals);
        for (int i = 0; i < count; i++)
            if (rp_quat_angle(locals[i].rotation, rp_rig_joint(rig, i).rest.rotation) > LEAST_TURN)
                weights[i] = 1;
    }
    return weights && locals ? rp_mask_create(rig, weights, NULL, error) : NULL;
}

static void pose_at(const sampler *s, float time) {
    const rp_footage *f = s->footage;
    const float share = time / rp_max(rp_clip_ticks(f->clip), INSTANT);
    const rp_layer layers[] = {
        {f->clip, .time = time, .weight = 1},
        {f->with, s->mask, f->with ? share * rp_clip_ticks(f->with) : 0, .weight = 1}};
    rp_pose_blend(s->pose, f->rig, layers, f->with ? 2 : 1);
}

static void sample_key(const sampler *s, float time, rp_matrix *places) {
    const rp_refit *refit = s->refit;
    const int *drivers = s->footage->drivers;
    // The loader takes Y for up, so in any other file what it calls travel is part of the pose.
    const bool travels = !drivers || refit->is_upright;
    const rp_travel travel =
        rp_clip_travel(s->footage->clip, travels ? s->footage->start : 0, time);
    const rp_matrix moved = rp_frame_matrix((rp_frame){travel.offset, rp_quat_yaw(travel.yaw)});
    const rp_matrix *correction = drivers ? &refit->correction : &rp_matrix_identity;
    const rp_matrix space = rp_matrix_mul(correction, &moved), back = rp_matrix_inverse(correction);
    pose_at(s, time);
    places[RP_ROOT_JOINT] = travels ? rp_matrix_mul(&space, &back) : rp_matrix_identity;
    for (int i = 1; i < refit->count; i++) {
        const rp_refit_joint *joint = &refit->joints[i];
        if (drivers && drivers[i] == RP_NO_JOINT) {
            const rp_matrix local = rp_matrix_from_transform(joint->local);
            places[i] = rp_matrix_mul(&places[joint->parent], &local);
            continue;
        }
        rp_matrix posed = rp_pose_joint(s->pose, drivers ? drivers[i] : i);
        if (drivers) posed = rp_matrix_mul(&posed, &joint->fix);
        places[i] = rp_matrix_mul(&space, &posed);
    }
}

bool rp_take_sample(rp_take *take, const rp_refit *refit, const rp_footage *footage,
                    rp_arena *arena, rp_error *error) {
    *take = (rp_take){.refit = refit, .ticks = (footage->end - footage->start) / footage->speed};
    take->key_count = rp_clip_key_count(take->ticks);
    take->places = rp_arena_array(arena, (size_t)take->key_count,
                                  (size_t)refit->count * sizeof(rp_matrix), error);
    sampler s = {refit, footage,
                 rp_pose_create(rp_rig_joint_count(footage->rig), NULL, NULL, error), NULL};
    if (s.pose && footage->with) s.mask = mask_of(&s, arena, error);
    const bool is_ready = take->places && s.pose && (s.mask || !footage->with);
    for (int key = 0; is_ready && key < take->key_count; key++)
        sample_key(&s, footage->start + rp_take_time(take, key) * footage->speed,
                   rp_take_places(take, key));
    rp_free(s.mask);
    rp_free(s.pose);
    return is_ready;
}

// Rounding would otherwise make every track of the clip one that moves.
static rp_transform settle(rp_transform local, const rp_transform *rest, float size) {
    if (rp_distance(local.translation, rest->translation) < PLACE_NOISE * size)
        local.translation = rest->translation;
    if (rp_distance(local.scale, rest->scale) < SCALE_NOISE) local.scale = rest->scale;
    return local;
}

bool rp_take_localise(rp_take *take, rp_arena *arena, rp_error *error) {
    const rp_refit *refit = take->refit;
    const size_t count = (size_t)refit->count;
    const float size = rp_refit_size(refit);
    take->locals =
        rp_arena_array(arena, (size_t)take->key_count, count * sizeof(rp_transform), error);
    rp_matrix *inverses = rp_arena_array(arena, count, sizeof *inverses, error);
    bool *is_parent = rp_arena_array(arena, count, sizeof *is_parent, error);
    if (!take->locals || !inverses || !is_parent) return false;
    for (int i = 1; i < refit->count; i++) is_parent[refit->joints[i].parent] = true;
    for (int key = 0; key < take->key_count; key++) {
        const rp_matrix *places = rp_take_places(take, key);
        for (int i = 0; i < refit->count; i++) {
            const rp_refit_joint *joint = &refit->joints[i];
            if (is_parent[i]) inverses[i] = rp_matrix_inverse(&places[i]);
            const rp_matrix local =
                i ? rp_matrix_mul(&inverses[joint->parent], &places[i]) : *places;
            rp_take_locals(take, key)[i] =
                settle(rp_matrix_to_transform(&local), &joint->local, size);
        }
    }
    return true;
}

static float lower_ankle(const rp_take *take, int key) {
    const rp_matrix *places = rp_take_places(take, key);
    return rp_min(places[take->refit->bones[RP_FOOT]].rows[1][3],
                  places[take->refit->bones[rp_sided(RP_FOOT, 1)]].rows[1][3]);
}

// The height that a fifth of its keys are below. The very lowest may be a glitch, or an added
// T-pose.
float rp_take_ankle(const rp_take *take) {
    float best = FLT_MAX;
    for (int key = 0; key < take->key_count; key++) {
        const float height = lower_ankle(take, key);
        int below = 0;
        for (int other = 0; other < take->key_count; other++)
            below += lower_ankle(take, other) <= height;
        if (5 * below >= take->key_count) best = rp_min(best, height);
    }
    return best;
}
