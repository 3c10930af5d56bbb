// Posing. Sampling and blending run across the joints of a group. Placing runs across the twelve
// floats of one joint's matrix, since each joint must wait for its parent.
#include "anim/pose.h"
#include "anim/quads.h"

enum { MATRIX_FLOATS = sizeof(rp_matrix) / sizeof(float) };

// One part of a transform, for as many joints as there are lanes. Only rotations use the fourth.
typedef struct wide_part {
    rp_wide v[4];
} wide_part;

// The two keys that a layer's time falls between.
typedef struct key_pair {
    const rp_packed_row *before, *after;
    float fraction;
} key_pair;

// Where one track of one clip is read from.
typedef struct track_view {
    rp_clip_track track;
    const rp_row *rows;
} track_view;

typedef enum blend_mode { REPLACE, MIX, ADD } blend_mode;

typedef struct layer_job {
    const rp_clip *clip;
    key_pair keys;
    const rp_row *mask; // or NULL
    float weight;
    const rp_layer *fade;  // the layer, if it has a `from` and a `to`
    const rp_clip *leader; // whose signs the rotations below have, or NULL
    bool leads;            // the result takes this clip's signs, since a later layer fades from it
    bool over_mix;         // Mixing leaves rotations short, which would tilt the next mix.
} layer_job;

RP_WIDE_INLINE wide_part load_part(const rp_row *rows, rp_part_kind part, int lane) {
    wide_part p = {0};
    RP_UNROLL
    for (int i = 0; i < rp_channel_count(part); i++) p.v[i] = rp_wide_load(rows[i] + lane);
    return p;
}

RP_WIDE_INLINE void store_part(rp_row *rows, rp_part_kind part, int lane, wide_part p) {
    RP_UNROLL
    for (int i = 0; i < rp_channel_count(part); i++) rp_wide_store(rows[i] + lane, p.v[i]);
}

RP_WIDE_INLINE wide_part weighted_sum(wide_part a, rp_wide a_weight, wide_part b,
                                      rp_wide b_weight) {
    RP_UNROLL
    for (int i = 0; i < 4; i++) a.v[i] = a.v[i] * a_weight + b.v[i] * b_weight;
    return a;
}

RP_WIDE_INLINE rp_wide dot(wide_part a, wide_part b) {
    return (a.v[0] * b.v[0] + a.v[1] * b.v[1]) + (a.v[2] * b.v[2] + a.v[3] * b.v[3]);
}

RP_WIDE_INLINE wide_part normalize(wide_part q) {
    const rp_wide scale = 1 / rp_wide_sqrt(dot(q, q));
    return (wide_part){{q.v[0] * scale, q.v[1] * scale, q.v[2] * scale, q.v[3] * scale}};
}

RP_WIDE_INLINE wide_part multiply(wide_part p, wide_part q) {
    const rp_wide *a = p.v, *b = q.v;
    return (wide_part){{(a[3] * b[0] + a[0] * b[3]) + (a[1] * b[2] - a[2] * b[1]),
                        (a[3] * b[1] + a[1] * b[3]) + (a[2] * b[0] - a[0] * b[2]),
                        (a[3] * b[2] + a[2] * b[3]) + (a[0] * b[1] - a[1] * b[0]),
                        (a[3] * b[3] - a[0] * b[0]) - (a[1] * b[1] + a[2] * b[2])}};
}

RP_WIDE_INLINE wide_part sample(track_view view, key_pair keys, rp_part_kind part, int lane) {
    const rp_packed_row *before = keys.before + view.track.key_row;
    const rp_packed_row *after = keys.after + view.track.key_row;
    if (view.track.format == RP_TRACK_EXACT)
        return weighted_sum(
            load_part((const rp_row *)before, part, lane), rp_wide_splat(1 - keys.fraction),
            load_part((const rp_row *)after, part, lane), rp_wide_splat(keys.fraction));
    if (view.track.format != RP_TRACK_PACKED) return load_part(view.rows, part, lane);

    const float unit = 1.0f / RP_PACKED_ONE;
    wide_part p = {0};
    RP_UNROLL
    for (int i = 0; i < rp_channel_count(part); i++) {
        p.v[i] = rp_wide_load_int16(before[i] + lane) * ((1 - keys.fraction) * unit) +
                 rp_wide_load_int16(after[i] + lane) * (keys.fraction * unit);
        if (part != RP_ROTATION)
            p.v[i] =
                rp_wide_load(view.rows[i] + lane) + rp_wide_load(view.rows[3 + i] + lane) * p.v[i];
    }
    return p;
}

// q and -q are one rotation, and which is taken decides the way round. Where `side` is negative,
// one of the two changes sign.
RP_WIDE_INLINE wide_part mix_sides(wide_part below, wide_part above, rp_wide weight,
                                   rp_wide_int side, bool above_leads) {
    const rp_wide_int flip = side & INT32_MIN;
    if (above_leads)
        return weighted_sum(below, (rp_wide)((rp_wide_int)(1 - weight) ^ flip), above, weight);
    return weighted_sum(below, 1 - weight, above, (rp_wide)((rp_wide_int)weight ^ flip));
}

// The short way round.
RP_WIDE_INLINE wide_part mix(wide_part below, wide_part above, rp_wide weight, rp_part_kind part) {
    const rp_wide_int side =
        part == RP_ROTATION ? (rp_wide_int)dot(below, above) : (rp_wide_int){0};
    return mix_sides(below, above, weight, side, false);
}

// Adds the change from `first` to `now`. A rotation's change is in the joint's own space.
RP_WIDE_INLINE wide_part add(wide_part below, wide_part first, wide_part now, rp_wide weight,
                             rp_part_kind part) {
    if (part != RP_ROTATION) {
        RP_UNROLL
        for (int i = 0; i < 3; i++) below.v[i] += (now.v[i] - first.v[i]) * weight;
        return below;
    }
    const wide_part undo = {{-first.v[0], -first.v[1], -first.v[2], first.v[3]}};
    const wide_part identity = {.v[3] = rp_wide_splat(1)};
    return multiply(below, mix(identity, multiply(undo, now), weight, part));
}

RP_WIDE_INLINE key_pair keys_at(const rp_clip *clip, float time) {
    const rp_key_time at = rp_key_time_at(time, clip->ticks, clip->spacing);
    const rp_packed_row *keys = RP_AT(rp_packed_row, clip, clip->keys);
    return (key_pair){keys + at.key * clip->key_rows, keys + at.next * clip->key_rows, at.fraction};
}

RP_WIDE_INLINE const rp_row *rest_rows(const rp_rig *rig, int group, rp_part_kind part) {
    return RP_AT(rp_joint_group, rig, rig->rest)[group].rows + rp_first_channel(part);
}

// How many lanes of a group hold joints. With 16 lanes the answer makes no difference.
RP_WIDE_INLINE int lanes_used(const rp_rig *rig, int group) {
    if (RP_LANES == 16) return RP_GROUP;
    const int left = rig->joint_count - group * RP_GROUP;
    return left < RP_GROUP ? left : RP_GROUP;
}

RP_WIDE_INLINE track_view view_of(const rp_rig *rig, const rp_clip *clip, int group,
                                  rp_part_kind part) {
    const rp_clip_track track = clip->tracks[group][part];
    return (track_view){track, track.format == RP_TRACK_REST ? rest_rows(rig, group, part)
                                                             : RP_AT(rp_row, clip, track.rows)};
}

RP_WIDE_INLINE wide_part still_rotation(const rp_rig *rig, rp_still still, int group, int lane) {
    return sample(view_of(rig, still.clip, group, RP_ROTATION), keys_at(still.clip, still.time),
                  RP_ROTATION, lane);
}

// A clip's keys never change sign, so two clips can keep to the side that was nearer at one moment
// of their fade, however far they turn. Anything else is taken to be on the side of its still.
RP_WIDE_INLINE wide_part mix_fading(const rp_rig *rig, const layer_job *job, int group, int lane,
                                    wide_part below, wide_part above, rp_wide weight) {
    const wide_part from = still_rotation(rig, job->fade->from, group, lane);
    const wide_part to = still_rotation(rig, job->fade->to, group, lane);
    rp_wide_int side = (rp_wide_int)dot(from, to);
    if (job->leader != job->fade->from.clip) side ^= (rp_wide_int)dot(below, from);
    if (job->clip != job->fade->to.clip) side ^= (rp_wide_int)dot(above, to);
    return mix_sides(below, above, weight, side, job->leads);
}

RP_WIDE_INLINE void apply_track(const rp_rig *rig, rp_group_blend *blend, const layer_job *job,
                                int group, rp_part_kind part, blend_mode mode) {
    const track_view view = view_of(rig, job->clip, group, part);
    if (view.track.format <= RP_TRACK_CONSTANT) {
        if (mode == REPLACE) blend->parts[part] = view.rows;
        if (mode == ADD || blend->parts[part] == view.rows) return;
    }
    rp_row *out = blend->own.rows + rp_first_channel(part);
    for (int lane = 0, used = lanes_used(rig, group); lane < used; lane += RP_LANES) {
        wide_part value = sample(view, job->keys, part, lane);
        if (mode != REPLACE) {
            wide_part below = load_part(blend->parts[part], part, lane);
            if (part == RP_ROTATION && job->over_mix) below = normalize(below);
            rp_wide weight = rp_wide_splat(job->weight);
            if (job->mask) weight *= rp_wide_load(job->mask[group] + lane);
            if (mode == ADD)
                value = add(below, sample(view, keys_at(job->clip, 0), part, lane), value, weight,
                            part);
            else if (part == RP_ROTATION && job->fade)
                value = mix_fading(rig, job, group, lane, below, value, weight);
            else
                value = mix(below, value, weight, part);
        }
        store_part(out, part, lane, value);
    }
    blend->parts[part] = (const rp_row *)out;
}

RP_WIDE_INLINE bool fits(const rp_clip *clip, const rp_rig *rig) {
    return clip && clip->joint_count == rig->joint_count;
}

RP_WIDE_INLINE layer_job job_of(const rp_rig *rig, const rp_layer *layer) {
    return (layer_job){
        .clip = layer->clip,
        .keys = keys_at(layer->clip, layer->time),
        .mask = layer->mask ? RP_AT(rp_row, layer->mask, layer->mask->weights) : NULL,
        .weight = rp_min(layer->weight, 1),
        .fade = fits(layer->from.clip, rig) && fits(layer->to.clip, rig) ? layer : NULL};
}

RP_WIDE_INLINE void apply_layer(const rp_pose *pose, layer_job job, blend_mode mode) {
    const rp_rig *rig = pose->rig;
    rp_group_blend *groups = pose->groups;
    for (int group = 0, count = rp_group_count(rig->joint_count); group < count; group++) {
        apply_track(rig, &groups[group], &job, group, RP_TRANSLATION, mode);
        apply_track(rig, &groups[group], &job, group, RP_ROTATION, mode);
        apply_track(rig, &groups[group], &job, group, RP_SCALE, mode);
    }
}

RP_WIDE_INLINE void make_locals(const rp_group_blend *blend, int lane, rp_local_group *locals) {
    const wide_part t = load_part(blend->parts[RP_TRANSLATION], RP_TRANSLATION, lane);
    const wide_part q = load_part(blend->parts[RP_ROTATION], RP_ROTATION, lane);
    const wide_part s = load_part(blend->parts[RP_SCALE], RP_SCALE, lane);
    const rp_wide twice = 2 / dot(q, q); // normalises with no square root
    const rp_wide x = q.v[0] * twice, y = q.v[1] * twice, z = q.v[2] * twice;
    const rp_wide xx = x * q.v[0], yy = y * q.v[1], zz = z * q.v[2];
    const rp_wide xy = x * q.v[1], xz = x * q.v[2], yz = y * q.v[2];
    const rp_wide wx = x * q.v[3], wy = y * q.v[3], wz = z * q.v[3];
    const rp_wide axes[3][3] = {{1 - (yy + zz), xy - wz, xz + wy},
                                {xy + wz, 1 - (xx + zz), yz - wx},
                                {xz - wy, yz + wx, 1 - (xx + yy)}};
    RP_UNROLL
    for (int r = 0; r < 3; r++) {
        rp_wide row[4] = {axes[r][0] * s.v[0], axes[r][1] * s.v[1], axes[r][2] * s.v[2], t.v[r]};
        rp_quad_transpose(row);
        RP_UNROLL
        for (int i = 0; i < 4; i++) rp_wide_store(locals->rows[r][i] + lane, row[i]);
    }
}

RP_WIDE_INLINE void place_joint(rp_padded_matrix *joint, const rp_padded_matrix *parent,
                                const float *local) {
    const int next_row = 4 * RP_GROUP;
    const rp_wide x = rp_quad_load(local), y = rp_quad_load(local + next_row);
    const rp_wide z = rp_quad_load(local + 2 * next_row);
    const rp_wide_int origin = {RP_QUAD_REPEAT(0, 0, 0, -1)};
    RP_UNROLL
    for (int i = 0; i < MATRIX_FLOATS; i += RP_LANES) {
        const rp_wide p = rp_wide_load(parent->values + i);
        const rp_wide a = RP_QUAD_SHUFFLE(p, p, 0, 0, 0, 0) * x;
        const rp_wide b = RP_QUAD_SHUFFLE(p, p, 1, 1, 1, 1) * y;
        const rp_wide c = RP_QUAD_SHUFFLE(p, p, 2, 2, 2, 2) * z;
        rp_wide_store(joint->values + i, (a + b) + (c + (rp_wide)((rp_wide_int)p & origin)));
    }
}

static void place_joints(const rp_pose *pose) {
    const rp_rig *rig = pose->rig;
    rp_local_group *locals = pose->locals;
    for (int group = 0, count = rp_group_count(rig->joint_count); group < count; group++)
        for (int lane = 0, used = lanes_used(rig, group); lane < used; lane += RP_LANES)
            make_locals(&pose->groups[group], lane, &locals[group]);

    rp_padded_matrix *joints = pose->joints;
    const rp_place_step *step = RP_AT(rp_place_step, rig, rig->steps);
    for (const rp_place_step *end = step + rig->joint_count; step < end; step++)
        place_joint(&joints[step->joint], &joints[step->parent], RP_AT(float, locals, step->local));
}

static bool has_effect(const rp_layer *layer, const rp_rig *rig) {
    return layer->weight > 0 && fits(layer->clip, rig) &&
           (!layer->mask || layer->mask->joint_count == rig->joint_count);
}

static bool hides_those_below(const rp_layer *layer, const rp_rig *rig) {
    return layer->weight >= 1 && !layer->mask && !layer->additive && has_effect(layer, rig);
}

// Whether any of the others fades from the first.
static bool is_faded_from(const rp_layer *layers, int count) {
    for (int i = 1; i < count; i++)
        if (layers[i].from.clip == layers[0].clip) return true;
    return false;
}

static void start_at_rest(const rp_pose *pose) {
    for (int group = 0; group < rp_group_count(pose->rig->joint_count); group++)
        for (rp_part_kind part = 0; part < RP_PARTS; part++)
            pose->groups[group].parts[part] = rest_rows(pose->rig, group, part);
}

static void blend(rp_pose *pose, const rp_layer *layers, int count) {
    const rp_rig *rig = pose->rig;
    int base = count - 1;
    while (base >= 0 && !hides_those_below(&layers[base], rig)) base--;
    if (base >= 0)
        apply_layer(pose, job_of(rig, &layers[base]), REPLACE);
    else
        start_at_rest(pose);

    bool mixed = false;
    const rp_clip *leader = base < 0 ? NULL : layers[base].clip;
    for (int i = base + 1; i < count; i++) {
        if (!has_effect(&layers[i], rig)) continue;
        layer_job job = job_of(rig, &layers[i]);
        job.leader = leader;
        job.over_mix = mixed;
        job.leads = job.fade && !layers[i].additive && is_faded_from(layers + i, count - i);
        if (layers[i].additive)
            apply_layer(pose, job, ADD);
        else
            apply_layer(pose, job, MIX);
        // A clip that is in the blend twice may be there with both signs.
        if (job.clip == leader)
            leader = NULL;
        else if (job.leads)
            leader = job.clip;
        mixed = true;
    }
    place_joints(pose);
}

static void read_joints(const rp_pose *pose, rp_matrix *joints) {
    const rp_padded_matrix *from = pose->joints;
    for (int i = 0, count = pose->rig->joint_count; i < count; i++) joints[i] = from[i].matrix;
}

const rp_anim_kernels RP_WIDE(rp_anim_kernels) = {blend, read_joints};
