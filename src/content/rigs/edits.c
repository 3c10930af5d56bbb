// Mirrors a take, tilts it, closes it into a loop, starts that elsewhere, and gives it travel.
#include "take.h"

#include <string.h>

#define TWIN_SLACK 0.03f // of the body's size, from where a mirror would put it
#define MISNAMED 0.1f    // of that, for a joint whose name does not have the other side
#define INSTANT 1e-6f    // ticks

static rp_vec3 mirror_point(rp_vec3 v) {
    return rp_vec(-v.x, v.y, v.z);
}

static rp_quat mirror_turn(rp_quat q) {
    return (rp_quat){q.x, -q.y, -q.z, q.w};
}

typedef struct twin {
    int joint;   // which may be itself, or RP_NO_JOINT
    rp_quat fix; // from its own axes to the mirror image of its twin's
} twin;

// Its parent's twin has a child where a mirror would put it.
static int find_twin(const rp_refit *refit, const twin *twins, int joint, float slack) {
    const rp_refit_joint *own = &refit->joints[joint];
    if (own->bone != RP_NONE) return refit->bones[rp_opposite_bone(own->bone)];
    const int parent = twins[own->parent].joint;
    if (parent == RP_NO_JOINT) return RP_NO_JOINT;
    const rp_vec3 wanted = mirror_point(rp_rotate(twins[own->parent].fix, own->local.translation));
    const int side = rp_name_side(own->name);
    int best = RP_NO_JOINT;
    for (int i = 1; i < refit->count; i++) {
        const rp_refit_joint *other = &refit->joints[i];
        if (other->parent != parent || other->bone != RP_NONE) continue;
        // Several may start in one place, as the two halves of a pelvis do.
        const float miss = rp_distance(other->local.translation, wanted) +
                           (rp_name_side(other->name) == -side ? 0 : MISNAMED * slack);
        if (miss > slack || (miss == slack && best == joint)) continue;
        slack = miss;
        best = i;
    }
    return best;
}

static void find_twins(const rp_refit *refit, twin *twins) {
    const float slack = TWIN_SLACK * rp_refit_size(refit);
    twins[RP_ROOT_JOINT] = (twin){RP_ROOT_JOINT, rp_quat_identity};
    for (int i = 1; i < refit->count; i++) {
        const rp_refit_joint *own = &refit->joints[i];
        twins[i] = (twin){find_twin(refit, twins, i, slack), rp_quat_identity};
        if (own->bone != RP_NONE || twins[i].joint == RP_NO_JOINT) continue;
        const rp_quat image = mirror_turn(refit->joints[twins[i].joint].local.rotation);
        twins[i].fix = rp_quat_mul(rp_quat_inverse(image),
                                   rp_quat_mul(twins[own->parent].fix, own->local.rotation));
    }
}

bool rp_take_mirror(rp_take *take, rp_arena *arena, rp_error *error) {
    const rp_refit *refit = take->refit;
    twin *twins = rp_arena_array(arena, (size_t)refit->count, sizeof *twins, error);
    rp_transform *was = rp_arena_array(arena, (size_t)refit->count, sizeof *was, error);
    if (!twins || !was) return false;
    find_twins(refit, twins);
    for (int key = 0; key < take->key_count; key++) {
        rp_transform *locals = rp_take_locals(take, key);
        memcpy(was, locals, (size_t)refit->count * sizeof *was);
        for (int i = 0; i < refit->count; i++) {
            const int other = twins[i].joint, parent = refit->joints[i].parent;
            if (other == RP_NO_JOINT) continue;
            const rp_quat back = i ? rp_quat_inverse(twins[parent].fix) : rp_quat_identity;
            const rp_vec3 moved =
                rp_sub(was[other].translation, refit->joints[other].local.translation);
            locals[i] = (rp_transform){
                rp_add(refit->joints[i].local.translation, rp_rotate(back, mirror_point(moved))),
                rp_quat_mul(back, rp_quat_mul(mirror_turn(was[other].rotation), twins[i].fix)),
                was[other].scale};
        }
    }
    return true;
}

static float share_done(const rp_take *take, int key, float from, float to) {
    return rp_clamp((rp_take_time(take, key) - from) / (to - from), 0, 1);
}

// The body rolls on the floor as an egg that fills its bounds would.
void rp_take_tilt(rp_take *take, rp_quat tilt, rp_bounds body, float from, float to) {
    const rp_vec3 middle = rp_bounds_center(body), half = rp_sub(body.max, middle);
    for (int key = 0; key < take->key_count && to > from; key++) {
        const float share = share_done(take, key, from, to);
        const rp_quat turn = rp_slerp(rp_quat_identity, tilt, rp_smoothstep(share));
        const rp_vec3 up = rp_unrotate(turn, rp_vec(0, 1, 0));
        const float depth = rp_length(rp_mul(half, up));
        const rp_vec3 lowered = {middle.x, body.min.y + depth, middle.z};
        for (int i = 1; i < take->refit->count; i++) {
            if (take->refit->joints[i].parent != RP_ROOT_JOINT) continue;
            rp_transform *local = &rp_take_locals(take, key)[i];
            local->translation =
                rp_add(lowered, rp_rotate(turn, rp_sub(local->translation, middle)));
            local->rotation = rp_quat_mul(turn, local->rotation);
        }
    }
}

// The gap between its ends is spread over the whole, where it shows least.
void rp_take_close_loop(rp_take *take) {
    for (int i = 1; i < take->refit->count && take->ticks > 0; i++) {
        const rp_transform first = rp_take_locals(take, 0)[i];
        const rp_transform last = rp_take_locals(take, take->key_count - 1)[i];
        const rp_vec3 turn =
            rp_quat_to_turn(rp_quat_mul(first.rotation, rp_quat_inverse(last.rotation)));
        for (int key = 1; key < take->key_count; key++) {
            rp_transform *local = &rp_take_locals(take, key)[i];
            const float share = rp_take_time(take, key) / take->ticks;
            local->translation = rp_add_scaled(local->translation,
                                               rp_sub(first.translation, last.translation), share);
            local->rotation =
                rp_quat_mul(rp_quat_from_turn(rp_scale(turn, share)), local->rotation);
            local->scale = rp_add_scaled(local->scale, rp_sub(first.scale, last.scale), share);
        }
    }
}

void rp_take_add_travel(rp_take *take, rp_vec3 travel, float from, float to, bool evenly) {
    for (int key = 0; key < take->key_count && to > from; key++) {
        const float share = share_done(take, key, from, to);
        rp_vec3 *root = &rp_take_locals(take, key)->translation;
        *root = rp_add_scaled(*root, travel, evenly ? share : rp_smoothstep(share));
    }
}

static rp_transform local_at(const rp_take *take, int joint, float time) {
    const int key = rp_floor(time), next = key + 1 < take->key_count ? key + 1 : key;
    const rp_transform a = rp_take_locals(take, key)[joint], b = rp_take_locals(take, next)[joint];
    const float share =
        (time - (float)key) / rp_max(rp_take_time(take, next) - (float)key, INSTANT);
    return (rp_transform){rp_lerp(a.translation, b.translation, share),
                          rp_slerp(a.rotation, b.rotation, share),
                          rp_lerp(a.scale, b.scale, share)};
}

bool rp_take_shift(rp_take *take, float ticks, rp_arena *arena, rp_error *error) {
    const rp_take was = *take;
    const int count = take->refit->count;
    take->locals =
        rp_arena_array(arena, (size_t)take->key_count, (size_t)count * sizeof(rp_transform), error);
    if (!take->locals) return false;
    const rp_matrix start = rp_matrix_from_transform(local_at(&was, RP_ROOT_JOINT, ticks));
    const rp_matrix lap = rp_matrix_from_transform(local_at(&was, RP_ROOT_JOINT, was.ticks));
    const rp_matrix back = rp_matrix_inverse(&start), back_a_lap = rp_matrix_mul(&back, &lap);
    for (int key = 0; key < take->key_count; key++) {
        const float time = rp_take_time(take, key) + ticks;
        const bool wraps = time > take->ticks;
        rp_transform *locals = rp_take_locals(take, key);
        for (int i = 0; i < count; i++)
            locals[i] = local_at(&was, i, wraps ? rp_min(time - take->ticks, take->ticks) : time);
        const rp_matrix root = rp_matrix_from_transform(*locals);
        const rp_matrix moved = rp_matrix_mul(wraps ? &back_a_lap : &back, &root);
        *locals = rp_matrix_to_transform(&moved);
    }
    return true;
}
