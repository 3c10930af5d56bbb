// Prepares a sweep, and hands the kernel only the boxes that lie near its path.
#include "base/float_mode.h"
#include "collide/collide_kernels.h"

#define NO_AXIS 1e-12f // of the sine of half a turn: less gives it no axis
#define NO_TURN 1e-6f  // likewise: less is rounding error
#define ON_AXIS 1e-2f  // metres; a shape that is nearer the axis heads no one way
#define UNTOUCHED 2.0f // a fraction past the end of any sweep

typedef struct turn {
    rp_quat halfway;
    rp_vec3 axis;
    float half_sine, half_cosine;
} turn;

static turn turn_between(rp_quat from, rp_quat to) {
    const rp_quat a = rp_quat_normalize(from), b = rp_quat_normalize(to);
    const rp_quat whole = rp_quat_mul(b, rp_quat_inverse(a));
    const float side = whole.w < 0 ? -1.0f : 1.0f;
    const rp_vec3 axis = {whole.x, whole.y, whole.z};
    const float sine = rp_length(axis), cosine = rp_abs(whole.w);
    const float scale = 1 / rp_sqrt(2 + 2 * cosine), signed_scale = side * scale;
    return (turn){
        .halfway = {a.x * scale + b.x * signed_scale, a.y * scale + b.y * signed_scale,
                    a.z * scale + b.z * signed_scale, a.w * scale + b.w * signed_scale},
        .axis = sine > NO_AXIS ? rp_scale(axis, side / sine) : rp_vec(0, 1, 0),
        .half_sine = sine > NO_TURN ? sine : 0,
        .half_cosine = cosine,
    };
}

static rp_box turned(const rp_box *box, rp_quat rotation) {
    rp_box result = {.center = rp_rotate(rotation, box->center), .half = rp_vec_abs(box->half)};
    for (int i = 0; i < 3; i++) result.axes[i] = rp_rotate(rotation, box->axes[i]);
    return result;
}

// A box that holds the whole sweep, flat in the plane of the turn. `shape` is placed halfway,
// and measured from the pivot.
static rp_box path_bounds(const rp_box *shape, const turn *t, const rp_arc *arc) {
    const rp_vec3 ahead = rp_cross(t->axis, shape->center);
    const float out = rp_length(ahead);
    rp_box path;
    path.axes[1] = out > ON_AXIS ? rp_scale(ahead, 1 / out) : rp_any_across(t->axis);
    path.axes[0] = rp_cross(path.axes[1], t->axis);
    path.axes[2] = t->axis;

    const rp_vec3 center = rp_along_axes(path.axes, shape->center);
    const float depth = rp_box_reach(shape, path.axes[0]);
    const float width = rp_box_reach(shape, path.axes[1]) + rp_abs(center.y);
    const float inner = center.x - depth, outer = center.x + depth;
    const float low = rp_min(inner, inner * t->half_cosine);
    const float high = rp_max(outer, outer * t->half_cosine);
    const rp_vec3 half = {(high - low) / 2 + width * t->half_sine,
                          width + rp_max(outer, -inner) * t->half_sine,
                          rp_box_reach(shape, t->axis)};

    const float margin = arc->radius + RP_SWEEP_TOLERANCE;
    const rp_vec3 travel = rp_vec_abs(rp_along_axes(path.axes, arc->travel));
    path.half = rp_add(rp_add_scaled(half, travel, 0.5f), rp_vec_all(margin));
    path.center =
        rp_add(arc->pivot, rp_from_axes(path.axes, rp_vec((low + high) / 2, 0, center.z)));
    return path;
}

// Tries the ball round the box first, and then its reach along each of the path's axes. NaN in
// either gives false.
static bool is_near(const rp_box *path, const rp_box *box) {
    const rp_vec3 offset = rp_along_axes(path->axes, rp_sub(box->center, path->center));
    const rp_vec3 gap = rp_sub(rp_vec_abs(offset), path->half);
    const rp_vec3 twice_outside = rp_add(gap, rp_vec_abs(gap));
    return rp_dot(twice_outside, twice_outside) <= 4 * rp_dot(box->half, box->half) &&
           gap.z <= rp_box_reach(box, path->axes[2]) && gap.y <= rp_box_reach(box, path->axes[1]) &&
           gap.x <= rp_box_reach(box, path->axes[0]);
}

static rp_turning turning(rp_vec3 v, rp_vec3 axis) {
    const rp_vec3 fixed = rp_scale(axis, rp_dot(v, axis));
    return (rp_turning){fixed, rp_sub(v, fixed), rp_cross(axis, v)};
}

// The part of the preparation that a sweep with no box near it never needs.
static void finish_arc(rp_arc *arc, const rp_box *shape, const turn *t) {
    const float half[3] = {shape->half.x, shape->half.y, shape->half.z};
    const int longest = half[0] >= rp_max(half[1], half[2]) ? 0 : half[1] >= half[2] ? 1 : 2;
    arc->axis = t->axis;
    arc->angle = 2 * rp_atan2(t->half_sine, t->half_cosine);
    arc->center = turning(shape->center, t->axis);
    for (int i = 0; i < 3; i++) arc->axes[i] = turning(shape->axes[(longest + i) % 3], t->axis);
    arc->half = rp_vec(half[longest], half[(longest + 1) % 3], half[(longest + 2) % 3]);
    arc->is_capsule = arc->half.y == 0 && arc->half.z == 0;
}

static bool sweep_boxes(const rp_collide_kernels *kernels, const rp_sweep *sweep,
                        const rp_box *boxes, int count, rp_sweep_hit *hit) {
    const turn t = turn_between(sweep->from.rotation, sweep->to.rotation);
    const rp_box shape = turned(&sweep->box, t.halfway);
    rp_arc arc;
    arc.travel = rp_sub(sweep->to.position, sweep->from.position);
    arc.pivot = rp_add_scaled(sweep->from.position, arc.travel, 0.5f);
    arc.radius = rp_max(0, sweep->radius);
    const rp_box path = path_bounds(&shape, &t, &arc);

    int box = 0;
    while (box < count && !is_near(&path, &boxes[box])) box++;
    if (box >= count || !rp_vec_is_finite(path.half)) return false;
    finish_arc(&arc, &shape, &t);

    int first = -1;
    float earliest = UNTOUCHED;
    for (const int nearby = box; box < count && earliest > 0; box++)
        if ((box == nearby || is_near(&path, &boxes[box])) &&
            kernels->first_touch(&arc, &boxes[box], &earliest))
            first = box;
    if (first < 0) return false;

    const rp_nearest contact = kernels->contact(&arc, &boxes[first], earliest);
    const rp_vec3 pivot = rp_add_scaled(arc.pivot, arc.travel, earliest - 0.5f);
    const rp_vec3 spin = rp_cross(arc.axis, rp_sub(contact.on_shape, pivot));
    const rp_vec3 direction = rp_normalize(rp_add_scaled(arc.travel, spin, arc.angle));
    if (!rp_vec_is_finite(rp_add(contact.on_box, direction))) return false;
    *hit = (rp_sweep_hit){first, earliest, contact.on_box, direction};
    return true;
}

bool rp_sweep_boxes(const rp_kernels *kernels, const rp_sweep *sweep, const rp_box *boxes,
                    int count, rp_sweep_hit *hit) {
    const rp_float_mode callers = rp_float_mode_enter();
    const bool touched = sweep_boxes(rp_collide_kernels_of(kernels), sweep, boxes, count, hit);
    rp_float_mode_leave(callers);
    return touched;
}
