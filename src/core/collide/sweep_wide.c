// Finds when a sweep first touches one box. Lanes run across time: the gap is measured at sixteen
// moments, and wherever the shape could close it between two of them, at sixteen more.
#include "collide/box_gap.h"
#include "collide/collide_kernels.h"

// Seven rounds divide a sweep more finely than a float can tell.
enum { MOMENTS = RP_MAX_LANES, MOST_ROUNDS = 7, EDGES = 12 };

// Metres. Little enough that boxes with this gap along every axis are within the tolerance.
static const float touching = RP_SWEEP_TOLERANCE / 2;

// A little over the square root of 3: see rp_widest_gap.
static const float most_shortfall = 1.74f;

static const float counting[MOMENTS] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

// The shape in the box's space.
typedef struct placed {
    rp_wide3 center, axes[3];
} placed;

RP_WIDE_INLINE rp_wide3 turn(const rp_turning *v, rp_wide cosine, rp_wide sine) {
    return rp_wide3_add_scaled(
        rp_wide3_add_scaled(rp_wide3_splat(v->fixed), rp_wide3_splat(v->radial), cosine),
        rp_wide3_splat(v->tangent), sine);
}

RP_WIDE_INLINE rp_wide3 along(const rp_box *box, rp_wide3 v) {
    return (rp_wide3){rp_wide3_dot(v, rp_wide3_splat(box->axes[0])),
                      rp_wide3_dot(v, rp_wide3_splat(box->axes[1])),
                      rp_wide3_dot(v, rp_wide3_splat(box->axes[2]))};
}

RP_WIDE_INLINE placed place(const rp_arc *arc, const rp_box *box, rp_wide fraction) {
    // Taylor series, within 1e-6 up to a quarter turn, and grouped to keep their chains short.
    const rp_wide time = fraction - 0.5f, x = time * arc->angle, s = x * x, ss = s * s;
    const rp_wide sine = x * ((1 - s * (1.0f / 6)) + ss * ((1.0f / 120 - s * (1.0f / 5040)) +
                                                           ss * (1.0f / 362880 - s * 2.505e-8f)));
    const rp_wide cosine = (1 - s * 0.5f) + ss * ((1.0f / 24 - s * (1.0f / 720)) +
                                                  ss * (1.0f / 40320 - s * 2.756e-7f));
    const rp_wide3 pivot = rp_wide3_add_scaled(rp_wide3_splat(rp_sub(arc->pivot, box->center)),
                                               rp_wide3_splat(arc->travel), time);
    return (placed){along(box, rp_wide3_add(pivot, turn(&arc->center, cosine, sine))),
                    {along(box, turn(&arc->axes[0], cosine, sine)),
                     along(box, turn(&arc->axes[1], cosine, sine)),
                     along(box, turn(&arc->axes[2], cosine, sine))}};
}

// Each edge of a box as a mix of its half axes: where its middle is, and which way it runs.
static const float edge_middles[3][RP_MAX_LANES] = {{0, 0, 0, 0, 1, 1, -1, -1, 1, -1, 1, -1},
                                                    {1, -1, 1, -1, 0, 0, 0, 0, 1, 1, -1, -1},
                                                    {1, 1, -1, -1, 1, -1, 1, -1}};
static const float edge_arms[3][RP_MAX_LANES] = {
    {1, 1, 1, 1}, {0, 0, 0, 0, 1, 1, 1, 1}, {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1}};

RP_WIDE_INLINE rp_wide3 mix_axes(const rp_box *box, rp_wide3 mix) {
    const rp_wide3 x = rp_wide3_scale(rp_wide3_splat(box->axes[0]), mix.x * box->half.x);
    const rp_wide3 y = rp_wide3_scale(rp_wide3_splat(box->axes[1]), mix.y * box->half.y);
    return rp_wide3_add_scaled(rp_wide3_add(x, y), rp_wide3_splat(box->axes[2]),
                               mix.z * box->half.z);
}

// Where the first few edges of `shape` come nearest to a box at the origin.
static rp_nearest nearest_edge(const rp_box *shape, int edges, rp_vec3 half) {
    rp_nearest best = {.distance = __builtin_inff()};
    for (int lane = 0; lane < edges; lane += RP_LANES) {
        const rp_wide3 middle = rp_wide3_add(rp_wide3_splat(shape->center),
                                             mix_axes(shape, rp_wide3_load(edge_middles, lane)));
        const rp_wide3 point =
            rp_segment_nearest_box(middle, mix_axes(shape, rp_wide3_load(edge_arms, lane)), half);
        const rp_wide3 outside = rp_outside_box(point, half);
        const rp_wide distance = rp_wide_sqrt(rp_wide3_dot(outside, outside));
        int nearest = 0;
        float least = distance[0];
        for (int i = 1; i < RP_LANES && lane + i < edges; i++) {
            nearest = distance[i] < least ? i : nearest;
            least = rp_min(distance[i], least);
        }
        if (!(least < best.distance)) continue;
        const rp_vec3 on_shape = rp_wide3_lane(&point, nearest);
        best = (rp_nearest){least, on_shape, rp_sub(on_shape, rp_wide3_lane(&outside, nearest))};
    }
    return best;
}

// Two boxes come nearest at an edge of one or the other. Any distance up to `enough` will do.
static rp_nearest nearest_at(const rp_arc *arc, const rp_box *box, float fraction, float enough) {
    const placed at = place(arc, box, rp_wide_splat(fraction));
    const rp_vec3 x = rp_wide3_lane(&at.axes[0], 0), y = rp_wide3_lane(&at.axes[1], 0);
    const rp_vec3 z = rp_wide3_lane(&at.axes[2], 0);
    const rp_box shape = {rp_wide3_lane(&at.center, 0), {x, y, z}, arc->half};
    const rp_nearest ours = nearest_edge(&shape, arc->is_capsule ? 1 : EDGES, box->half);
    if (arc->is_capsule || ours.distance <= enough) return ours;

    const rp_box seen = {rp_along_axes(shape.axes, rp_scale(shape.center, -1)),
                         {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}},
                         box->half};
    const rp_nearest theirs = nearest_edge(&seen, EDGES, shape.half);
    if (!(theirs.distance < ours.distance)) return ours;
    return (rp_nearest){theirs.distance,
                        rp_add(shape.center, rp_from_axes(shape.axes, theirs.on_box)),
                        rp_add(shape.center, rp_from_axes(shape.axes, theirs.on_shape))};
}

rp_nearest RP_WIDE(rp_contact)(const rp_arc *arc, const rp_box *box, float fraction) {
    const rp_nearest local = nearest_at(arc, box, fraction, RP_SWEEP_TOLERANCE);
    return (rp_nearest){local.distance,
                        rp_add(box->center, rp_from_axes(box->axes, local.on_shape)),
                        rp_add(box->center, rp_from_axes(box->axes, local.on_box))};
}

RP_WIDE_INLINE rp_wide capsule_gap(const rp_arc *arc, const rp_box *box, rp_wide fraction) {
    const placed at = place(arc, box, fraction);
    const rp_wide3 arm = rp_wide3_scale(at.axes[0], rp_wide_splat(arc->half.x));
    const rp_wide3 outside =
        rp_outside_box(rp_segment_nearest_box(at.center, arm, box->half), box->half);
    return rp_wide_sqrt(rp_wide3_dot(outside, outside)) - arc->radius;
}

RP_WIDE_INLINE rp_wide box_gap(const rp_arc *arc, const rp_box *box, rp_wide fraction) {
    const placed at = place(arc, box, fraction);
    const rp_wide3 a = rp_wide3_splat(box->half), b = rp_wide3_splat(arc->half);
    const rp_box_pair pair = {{at.center.x, at.center.y, at.center.z},
                              {{at.axes[0].x, at.axes[1].x, at.axes[2].x},
                               {at.axes[0].y, at.axes[1].y, at.axes[2].y},
                               {at.axes[0].z, at.axes[1].z, at.axes[2].z}},
                              {a.x, a.y, a.z},
                              {b.x, b.y, b.z}};
    return rp_widest_gap(&pair, true) - arc->radius;
}

typedef struct search {
    const rp_arc *arc;
    const rp_box *box;
    float speed;  // no gap shrinks by more over the whole sweep
    float before; // a later touch is of no interest; the answer, once there is one
} search;

// Round a corner of a rounded box, the gap along the axes is too far short of the distance.
static float exact_gap(const search *s, float fraction, float gap) {
    const float radius = s->arc->radius;
    if (s->arc->is_capsule || (gap + radius) * most_shortfall <= radius + RP_SWEEP_TOLERANCE)
        return gap;
    return nearest_at(s->arc, s->box, fraction, radius + touching).distance - radius;
}

// How far the shape must go to touch, less room for rounding.
static float clearance(float gap) {
    return rp_max(gap - touching / 4, 0);
}

static bool scan(search *s, float from, float to, int round) {
    const float step = (to - from) * (1.0f / (MOMENTS - 1)), stride = s->speed * step;
    float gaps[MOMENTS];
    for (int lane = 0; lane < MOMENTS; lane += RP_LANES) {
        const rp_wide fraction = from + rp_wide_load(counting + lane) * step;
        const rp_wide gap = s->arc->is_capsule ? capsule_gap(s->arc, s->box, fraction)
                                               : box_gap(s->arc, s->box, fraction);
        rp_wide_store(gaps + lane, gap);
        // A moment matters if it touches, or if the shape may have touched since the one before.
        for (uint32_t doubts = rp_wide_bits(gap <= stride + touching); doubts;) {
            const int i = lane + rp_take_bit(&doubts);
            const float moment = from + (float)i * step;
            if (gaps[i] <= touching) gaps[i] = exact_gap(s, moment, gaps[i]);
            if (i > 0 && clearance(gaps[i - 1]) + clearance(gaps[i]) < stride) {
                const float start = moment - step + clearance(gaps[i - 1]) / s->speed;
                if (start >= s->before) return false;
                if (round == MOST_ROUNDS)
                    gaps[i] = 0;
                else if (scan(s, start, moment - clearance(gaps[i]) / s->speed, round + 1))
                    return true;
            }
            if (moment >= s->before) return false;
            if (gaps[i] > touching) continue;
            s->before = rp_min(moment, 1);
            return true;
        }
    }
    return false;
}

bool RP_WIDE(rp_first_touch)(const rp_arc *arc, const rp_box *box, float *before) {
    // The turn moves the shape past the box no faster than at the rim of whichever is nearer in.
    const float travel = rp_length(arc->travel);
    const float shape_rim = rp_length(arc->center.radial) + rp_length(arc->half);
    const float box_rim = rp_length(rp_cross(arc->axis, rp_sub(box->center, arc->pivot))) +
                          rp_length(box->half) + travel / 2;
    search s = {arc, box, travel + arc->angle * rp_min(shape_rim, box_rim), *before};
    if (!scan(&s, 0, 1, 1)) return false;
    *before = s.before;
    return true;
}
