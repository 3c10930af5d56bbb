// Root motion: taking it out of a clip's keys, and reading it back.
#include "anim/clip.h"

// A clip that ends as it began and never strays far only sways over planted feet. That belongs in
// the pose, since games ignore the travel of an idle. Distances are fractions of the rig's size.
static const float sway_reach = 0.15f, sway_drift = 0.002f, sway_turn = 0.5f * RP_DEGREES;

// Past a tilt of 120 degrees, as in a roll, a body has no heading worth the name. This is the
// squared cosine of half that tilt.
static const float least_upright = 0.25f;

// Of an axis's squared length: the skew that rounding leaves in a space that has none.
static const float most_skew = 2e-4f;
// A space that is flattened further than this has no inverse to move the root by.
static const float least_determinant = 1e-30f;

// From the space that the root joint's keys are in to the model's.
static rp_matrix root_space(const rp_clip_source *source, int key) {
    const int parent = rp_rig_parents(source->rig)[source->rig->root];
    if (parent == RP_NO_JOINT) return rp_matrix_identity;
    rp_rig_place(source->rig, rp_source_key(source, key), parent + 1, source->placed);
    return source->placed[parent];
}

static rp_transform *root_key(const rp_clip_source *source, int key) {
    return rp_source_key(source, key) + source->rig->root;
}

static rp_quat rotation_in_model(const rp_matrix *space, rp_quat q) {
    const rp_transform outer = rp_matrix_to_transform(space);
    const rp_quat mirrored = {q.x, -q.y, -q.z, q.w};
    return rp_quat_mul(outer.rotation, outer.scale.x < 0 ? mirrored : q);
}

// Whether a turn about the model's Y is a plain rotation in this space. Under an ancestor that
// is stretched along the ground it is a shear, which no key can hold.
static bool can_turn(const rp_matrix *space) {
    const rp_vec3 x = {space->rows[0][0], space->rows[0][1], space->rows[0][2]};
    const rp_vec3 y = {space->rows[1][0], space->rows[1][1], space->rows[1][2]};
    const rp_vec3 z = {space->rows[2][0], space->rows[2][1], space->rows[2][2]};
    const float skew = rp_abs(rp_dot(x, y)) + rp_abs(rp_dot(y, z)) + rp_abs(rp_dot(z, x));
    return skew + rp_abs(rp_dot(x, x) - rp_dot(z, z)) <= most_skew * rp_dot(x, x);
}

static bool is_upright(rp_quat turn) {
    return turn.y * turn.y + turn.w * turn.w >= least_upright;
}

// What the root's heading is measured from: its rest, unless the clip starts upside down.
static rp_quat upright_rotation(const rp_clip_source *source) {
    const rp_matrix space = root_space(source, 0);
    const rp_quat first = rotation_in_model(&space, root_key(source, 0)->rotation);
    const rp_quat rest =
        rotation_in_model(&space, rp_rig_joint(source->rig, source->rig->root).rest.rotation);
    return is_upright(rp_quat_mul(first, rp_quat_inverse(rest))) ? rest : first;
}

// Fills in each key's yaw, bridging evenly the keys that have no heading.
static void measure_yaw(const rp_clip_source *source) {
    const rp_quat from_upright = rp_quat_inverse(upright_rotation(source));
    rp_travel *travel = source->travel;
    float start = 0;
    for (int key = 0, known = 0; key < source->key_count; key++) {
        const rp_matrix space = root_space(source, key);
        const rp_quat turn =
            rp_quat_mul(rotation_in_model(&space, root_key(source, key)->rotation), from_upright);
        const float heading = 2 * rp_atan2(turn.y, turn.w), before = travel[known].yaw;
        if (key == 0) start = heading;
        travel[key].yaw = before;
        if (!is_upright(turn) || !can_turn(&space)) continue;

        const float step = rp_wrap_angle(heading - start - before);
        for (int i = known + 1; i <= key; i++)
            travel[i].yaw = before + step * (float)(i - known) / (float)(key - known);
        known = key;
    }
}

static rp_vec3 root_position(const rp_clip_source *source, int key) {
    const rp_matrix space = root_space(source, key);
    return rp_matrix_point(&space, root_key(source, key)->translation);
}

static rp_vec3 ground_position(const rp_clip_source *source, int key) {
    return rp_flatten(root_position(source, key));
}

// Only a root that rests on the floor can climb. The height of hips is part of the pose.
static bool climbs(const rp_clip_source *source) {
    const rp_matrix space = root_space(source, 0);
    const rp_vec3 rest = rp_rig_joint(source->rig, source->rig->root).rest.translation;
    const float floor = sway_drift * source->rig->size;
    return rp_abs(rp_matrix_point(&space, rest).y) < floor &&
           rp_abs(root_position(source, 0).y) < floor &&
           rp_abs(root_position(source, source->key_count - 1).y) > sway_reach * source->rig->size;
}

static bool should_travel(const rp_clip_source *source) {
    const rp_vec3 start = ground_position(source, 0);
    const float size = source->rig->size;
    float distance = 0, furthest = 0;
    for (int key = 0; key < source->key_count; key++) {
        const rp_matrix space = root_space(source, key);
        if (!(rp_abs(rp_matrix_determinant(&space)) > least_determinant)) return false;
        distance = rp_distance(ground_position(source, key), start);
        furthest = rp_max(furthest, distance);
    }
    return climbs(source) || furthest > sway_reach * size || distance > sway_drift * size ||
           rp_abs(source->travel[source->key_count - 1].yaw) > sway_turn;
}

// Holds the root over `start`, facing as it first did.
static void pin_root(const rp_clip_source *source, int key, rp_vec3 start, bool climbing) {
    const rp_matrix space = root_space(source, key), inverse = rp_matrix_inverse(&space);
    rp_transform *root = root_key(source, key);
    rp_travel *travel = &source->travel[key];
    const rp_vec3 position = rp_matrix_point(&space, root->translation);
    const rp_vec3 up = rp_normalize(rp_matrix_vector(&inverse, rp_vec(0, 1, 0)));
    const float undo = rp_matrix_determinant(&space) < 0 ? travel->yaw : -travel->yaw;

    start.y = climbing ? 0 : position.y;
    travel->offset = rp_sub(position, rp_yaw_rotate(travel->yaw, start));
    travel->offset.y = position.y - start.y;
    root->translation = rp_matrix_point(&inverse, start);
    root->rotation = rp_quat_normalize(rp_quat_mul(rp_quat_axis_angle(up, undo), root->rotation));
}

void rp_extract_travel(rp_clip_source *source) {
    if (source->rig->root == RP_NO_JOINT) return;
    measure_yaw(source);
    source->travels = should_travel(source);
    const rp_vec3 start = ground_position(source, 0);
    const bool climbing = climbs(source);
    for (int key = 0; source->travels && key < source->key_count; key++)
        pin_root(source, key, start, climbing);
}

static rp_travel travel_at(const rp_clip *clip, float time) {
    const rp_key_time at = rp_key_time_at(time, clip->ticks, 1);
    const rp_travel *keys = RP_AT(rp_travel, clip, clip->travel);
    return (rp_travel){rp_lerp(keys[at.key].offset, keys[at.next].offset, at.fraction),
                       rp_mix(keys[at.key].yaw, keys[at.next].yaw, at.fraction)};
}

rp_travel rp_clip_travel(const rp_clip *clip, float from, float to) {
    if (!clip->travel) return (rp_travel){0};
    const rp_travel a = travel_at(clip, from), b = travel_at(clip, to);
    const rp_vec3 step = rp_sub(b.offset, a.offset);
    return (rp_travel){a.yaw == 0 ? step : rp_yaw_rotate(-a.yaw, step), b.yaw - a.yaw};
}
