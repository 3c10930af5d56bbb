#include "flaws.h"

#include <string.h>

static const rp_vec3 origin = {0, 0, 0};
// Metres. A sole lower than this is on the floor.
static const float touching = 0.006f;

static void note(flaw *worst, float amount, int tick, int joint) {
    if (amount > worst->amount) *worst = (flaw){amount, tick, joint};
}

static int parent_of(const take *t, int joint) {
    return rp_rig_joint(t->model->rig, joint).parent;
}

static bool is_a(const take *t, int joint, const char *stem) {
    return strncmp(rp_rig_joint(t->model->rig, joint).name, stem, strlen(stem)) == 0;
}

static rp_matrix seen_from(const take *t, int tick, int joint, int viewer) {
    const rp_matrix into = rp_matrix_inverse(take_joint(t, tick, viewer));
    return rp_matrix_mul(&into, take_joint(t, tick, joint));
}

static bool is_toe(const take *t, int joint) {
    return is_a(t, joint, "toe_") || is_a(t, joint, "finger_");
}

// The ball of a foot lies under its toe joint, and the heel under its ankle. A paw has no heel.
static bool has_sole(const take *t, int joint) {
    return is_toe(t, joint) || (is_a(t, joint, "foot_") && t->rest[joint].rows[1][3] < 0.15f);
}

static rp_vec3 sole_at(const take *t, int tick, int joint) {
    return take_point(t, tick, joint, rp_vec(0, -t->rest[joint].rows[1][3], 0));
}

flaw foot_slide(const take *t) {
    flaw worst = {0};
    for (int joint = 0; joint < t->joint_count; joint++) {
        if (!has_sole(t, joint)) continue;
        int landed = 0;
        for (int tick = 0; tick <= t->ticks; tick++) {
            const rp_vec3 sole = sole_at(t, tick, joint);
            if (sole.y > touching)
                landed = tick + 1;
            else
                note(&worst, rp_length(rp_flatten(rp_sub(sole, sole_at(t, landed, joint)))), tick,
                     joint);
        }
    }
    return worst;
}

flaw foot_depth(const take *t) {
    flaw worst = {0};
    for (int joint = 0; joint < t->joint_count; joint++)
        for (int tick = 0; has_sole(t, joint) && tick <= t->ticks; tick++)
            note(&worst, -sole_at(t, tick, joint).y, tick, joint);
    return worst;
}

flaw loop_gap(const take *t) {
    flaw worst = {0};
    if (!json_is_true(json_object_get(t->extras, "loop"))) return worst;
    const int root = rp_rig_find(t->model->rig, "root");
    const rp_vec3 aside = {0.1f, 0.1f, 0.1f}; // so that a turn counts as well
    for (int joint = root; joint < t->joint_count; joint++) {
        const rp_matrix first = seen_from(t, 0, joint, root);
        const rp_matrix last = seen_from(t, t->ticks, joint, root);
        note(&worst, rp_distance(rp_matrix_point(&first, aside), rp_matrix_point(&last, aside)),
             t->ticks, joint);
    }
    return worst;
}

// Knees and elbows hinge about the X axis of the bone above: knees one way and elbows the other.
flaw wrong_bend(const take *t) {
    flaw worst = {0};
    for (int tip = 0; tip < t->joint_count; tip++) {
        if (!is_a(t, tip, "foot_") && !is_a(t, tip, "hand_")) continue;
        const int middle = parent_of(t, tip), base = parent_of(t, middle);
        for (int tick = 0; tick <= t->ticks; tick++) {
            const rp_vec3 knee = take_point(t, tick, middle, origin);
            const rp_vec3 upper = rp_normalize(rp_sub(knee, take_point(t, tick, base, origin)));
            const rp_vec3 lower = rp_normalize(rp_sub(take_point(t, tick, tip, origin), knee));
            const rp_vec3 hinge = rp_matrix_column(take_joint(t, tick, base), 0);
            const float bend = rp_dot(rp_cross(upper, lower), hinge);
            const float backward = is_a(t, tip, "foot_") ? -bend : bend;
            const float sine = rp_max(backward, rp_abs(rp_dot(lower, hinge)));
            note(&worst, 90 - rp_acos(sine) / RP_DEGREES, tick, middle);
        }
    }
    return worst;
}

// From one tick to the next, in the parent's space: the axis, times degrees.
static rp_vec3 turn_after(const take *t, int tick, int joint) {
    const rp_matrix from = seen_from(t, tick, joint, parent_of(t, joint));
    const rp_matrix to = seen_from(t, tick + 1, joint, parent_of(t, joint));
    const rp_quat a = rp_matrix_to_transform(&from).rotation;
    const rp_quat b = rp_matrix_to_transform(&to).rotation;
    const rp_quat turn = rp_quat_mul(b, rp_quat_inverse(a));
    return rp_scale(rp_normalize(rp_vec(turn.x, turn.y, turn.z)),
                    rp_quat_angle(a, b) / (turn.w < 0 ? -RP_DEGREES : RP_DEGREES));
}

// A blow or a hit may start or stop a joint at once. A pop is a turn that does both.
flaw joint_pop(const take *t) {
    flaw worst = {0};
    for (int joint = rp_rig_find(t->model->rig, "root") + 1; joint < t->joint_count; joint++) {
        rp_vec3 before = origin, now = turn_after(t, 0, joint);
        for (int tick = 0; tick < t->ticks; tick++) {
            const rp_vec3 after = tick + 1 < t->ticks ? turn_after(t, tick + 1, joint) : origin;
            const rp_vec3 rise = rp_sub(now, before), fall = rp_sub(now, after);
            if (rp_dot(rise, fall) > 0)
                note(&worst, rp_min(rp_length(rise), rp_length(fall)), tick, joint);
            before = now;
            now = after;
        }
    }
    return worst;
}

static rp_vec3 along_shin(const take *t, int tick, int foot, int tenths) {
    return rp_lerp(take_point(t, tick, parent_of(t, foot), origin),
                   take_point(t, tick, foot, origin), (float)tenths / 10);
}

flaw tangled_shins(const take *t) {
    const int left = rp_rig_find(t->model->rig, "foot_l");
    const int right = rp_rig_find(t->model->rig, "foot_r");
    const float thickness = t->rest[left].rows[0][3]; // as far as a foot rests from the midline
    flaw worst = {0};
    for (int tick = 0; tick <= t->ticks; tick++) {
        rp_vec3 lefts[11];
        for (int i = 0; i <= 10; i++) lefts[i] = along_shin(t, tick, left, i);
        for (int j = 0; j <= 10; j++) {
            const rp_vec3 point = along_shin(t, tick, right, j);
            for (int i = 0; i <= 10; i++)
                note(&worst, thickness - rp_distance(lefts[i], point), tick, parent_of(t, left));
        }
    }
    return worst;
}

flaw wrist_strain(const take *t) {
    flaw worst = {0};
    for (int joint = 0; joint < t->joint_count; joint++) {
        for (int tick = 0; is_a(t, joint, "grip_") && tick <= t->ticks; tick++) {
            const int hand = parent_of(t, joint);
            const rp_matrix own = seen_from(t, tick, hand, parent_of(t, hand));
            const rp_quat turn = rp_matrix_to_transform(&own).rotation;
            note(&worst, rp_quat_angle(rp_quat_identity, turn) / RP_DEGREES, tick, hand);
        }
    }
    return worst;
}

static bool holds_item(const take *t, int tick) {
    if (t->item.joint == RP_NO_JOINT) return false;
    const bool has_flask = tick > take_mark(t, "take") && tick < take_mark(t, "stow");
    if (has_flask && is_a(t, t->item.joint, "grip_l")) return false;
    const int swap = take_mark(t, "swap");
    if (swap < 0) return !t->item.drawn_mid_clip;
    return strcmp(t->name, "katana_sheathe") == 0 ? tick < swap : tick > swap;
}

static rp_vec3 along_item(const take *t, int tick, float metres) {
    return take_point(t, tick, t->item.joint, rp_vec(0, metres, 0));
}

// Tries three places between this tick and the next, since a blade may pass a limb in one.
static bool cuts(const take *t, int tick, int joint) {
    // A short hilt lies against the wrist by right.
    const rp_vec3 butt = {0, t->item.butt < -0.3f ? t->item.butt : 0.1f, 0};
    const rp_vec3 tip = {0, t->item.tip, 0};
    const rp_matrix now = seen_from(t, tick, t->item.joint, joint);
    const rp_matrix next = seen_from(t, tick < t->ticks ? tick + 1 : tick, t->item.joint, joint);
    for (int third = 0; third < 3; third++) {
        const float share = (float)third / 3;
        const rp_vec3 from =
            rp_lerp(rp_matrix_point(&now, butt), rp_matrix_point(&next, butt), share);
        const rp_vec3 to = rp_lerp(rp_matrix_point(&now, tip), rp_matrix_point(&next, tip), share);
        rp_level_hit hit;
        if (rp_level_cast_ray(rp_kernels_select(0), t->skin[joint], from, to, (rp_filter){0}, &hit))
            return true;
    }
    return false;
}

flaw self_cut(const take *t) {
    flaw worst = {0};
    for (int joint = 0; joint < t->joint_count; joint++) {
        // An apron would give way to a weapon.
        if (!t->skin[joint] || is_a(t, joint, "hand_") || is_a(t, joint, "apron")) continue;
        float ticks = 0;
        for (int tick = t->ticks; tick >= 0; tick--)
            if (holds_item(t, tick) && cuts(t, tick, joint)) note(&worst, ++ticks, tick, joint);
    }
    return worst;
}

flaw item_depth(const take *t) {
    flaw worst = {0};
    for (int tick = 0; tick <= t->ticks; tick++) {
        if (!holds_item(t, tick)) continue;
        note(&worst, -along_item(t, tick, t->item.tip).y, tick, t->item.joint);
        note(&worst, -along_item(t, tick, t->item.butt).y, tick, t->item.joint);
    }
    return worst;
}

static bool kicks(const take *t) {
    return take_mark(t, "kick") >= 0;
}

// Of the foot that kicks, of the held item's tip or, with neither, of the head, which bites.
static rp_vec3 tip_step(const take *t, int tick) {
    const bool armed = t->item.joint != RP_NO_JOINT && !kicks(t);
    const int joint =
        armed ? t->item.joint : rp_rig_find(t->model->rig, kicks(t) ? "foot_r" : "head");
    const rp_vec3 tip = armed ? rp_vec(0, t->item.tip, 0) : origin;
    return rp_sub(take_point(t, tick + 1, joint, tip), take_point(t, tick, joint, tip));
}

// The greatest step of the tip between the strike's marks, or outside them.
static flaw fastest(const take *t, bool striking) {
    const int start = take_mark(t, "strike_start"), end = take_mark(t, "strike_end");
    flaw most = {0};
    for (int tick = 0; start >= 0 && tick < t->ticks; tick++)
        if ((tick >= start && tick < end) == striking)
            note(&most, rp_length(tip_step(t, tick)), tick, t->item.joint);
    return most;
}

flaw early_speed(const take *t) {
    flaw outside = fastest(t, false);
    outside.amount = rp_max(outside.amount - fastest(t, true).amount, 0);
    return outside;
}

flaw flat_cut(const take *t) {
    flaw peak = fastest(t, true);
    if (peak.amount == 0 || t->item.joint == RP_NO_JOINT || kicks(t)) return (flaw){0};
    const rp_matrix into = rp_matrix_inverse(take_joint(t, peak.tick, t->item.joint));
    const rp_vec3 step = rp_add(tip_step(t, peak.tick), tip_step(t, peak.tick - (peak.tick > 0)));
    const rp_vec3 own = rp_normalize(rp_matrix_vector(&into, step));
    const bool thrusts = rp_abs(own.y) > 0.7f;
    const float off_edge = rp_abs(rp_yaw_of(own)) / RP_DEGREES;
    const bool two_faced = strncmp(t->name, "hammer_", strlen("hammer_")) == 0;
    peak.amount = thrusts ? 0 : two_faced ? rp_min(off_edge, 180 - off_edge) : off_edge;
    return peak;
}
