#include "combat/shape_path.h"

#define ARC_TOLERANCE 0.005f // metres by which a step may leave the animation's true path

typedef struct tracer {
    const rp_body *body;
    rp_pose *pose;
    int joint;
} tracer;

static rp_transform pivot_at(const tracer *t, float fraction) {
    if (t->joint != RP_NO_JOINT) rp_pose_body(t->body, fraction, t->pose);
    const rp_matrix matrix = rp_joint_matrix(t->body, fraction, t->pose, t->joint);
    return rp_matrix_to_transform(&matrix);
}

static rp_frame frame_at(const tracer *t, float fraction) {
    const rp_transform pivot = pivot_at(t, fraction);
    return (rp_frame){pivot.translation, pivot.rotation};
}

// A joint at the end of a chain does not move as one rigid step does. The error in the middle
// shows by how much, and each halving of the steps quarters it.
static void trace_arc(const tracer *t, rp_shape_path *path) {
    const rp_frame first = frame_at(t, path->from), last = path->frames[0];
    const rp_frame middle = frame_at(t, (path->from + path->to) / 2);
    const rp_frame guess = {rp_lerp(first.position, last.position, 0.5f),
                            rp_slerp(first.rotation, last.rotation, 0.5f)};
    float error = 0;
    for (int side = -1; side <= 1; side += 2) {
        const rp_vec3 end = rp_box_end(&path->box, (float)side);
        error = rp_max(error, rp_distance(rp_frame_point(guess, end), rp_frame_point(middle, end)));
    }
    for (path->steps = 1; path->steps < RP_MAX_PATH_STEPS && error > ARC_TOLERANCE;
         path->steps *= 2)
        error /= 4;
    for (int i = 0; i <= path->steps; i++)
        path->frames[i] =
            i == 0             ? first
            : i == path->steps ? last
            : 2 * i == path->steps
                ? middle
                : frame_at(t, rp_mix(path->from, path->to, (float)i / (float)path->steps));
}

// A sector is its segment swept about the joint's Y, all at once.
static void spread_fan(float angle, rp_shape_path *path) {
    const rp_frame center = path->frames[0];
    path->from = path->to;
    path->steps = 4;
    for (int i = 0; i <= path->steps; i++) {
        const rp_quat turn = rp_quat_yaw(angle * ((float)i / 4 - 0.5f));
        path->frames[i] = (rp_frame){center.position, rp_quat_mul(center.rotation, turn)};
    }
}

static void bound_arc(rp_shape_path *path) {
    rp_vec3 centers[RP_MAX_PATH_STEPS + 1];
    for (int i = 0; i <= path->steps; i++)
        centers[i] = rp_frame_point(path->frames[i], path->box.center);
    path->center = rp_lerp(centers[0], centers[path->steps], 0.5f);
    float farthest = 0, bulge = 0; // a turn of up to half a circle bulges by at most half its chord
    for (int i = 0; i <= path->steps; i++) {
        farthest = rp_max(farthest, rp_distance(centers[i], path->center));
        if (i == 0) continue;
        const rp_vec3 shift = rp_sub(path->frames[i].position, path->frames[i - 1].position);
        bulge = rp_max(bulge, rp_distance(rp_add(centers[i - 1], shift), centers[i]) / 2);
    }
    path->bound = farthest + bulge + rp_length(path->box.half) + path->radius + RP_SWEEP_TOLERANCE;
}

rp_shape_path rp_trace_shape(const rp_body *body, rp_pose *pose, const rp_shape *shape, float from,
                             float to) {
    const tracer *t = &(tracer){body, pose, shape->joint};
    const rp_transform pivot = pivot_at(t, to);
    const rp_matrix stretch = rp_matrix_from_transform(
        (rp_transform){.rotation = rp_quat_identity, .scale = pivot.scale});
    rp_shape_path path = {.box = rp_box_place(&shape->box, &stretch),
                          .radius = shape->radius * rp_abs(pivot.scale.y),
                          .is_fan = shape->fan > 0,
                          .from = from,
                          .to = to,
                          .frames[0] = {pivot.translation, pivot.rotation}};
    if (path.is_fan)
        spread_fan(shape->fan, &path);
    else
        trace_arc(t, &path);
    bound_arc(&path);
    return path;
}
