#include "swings.h"

// Metres: a foe of the stock size, straight ahead.
#define FOE_HALF_WIDTH 0.2f
#define NEAR_MISS 0.4f // to either side, which a margin can make up
#define FOE_KNEE 0.3f
#define FOE_CROWN 1.75f

#define ACTIVE_SPEED 0.4f // of the blow's own, above which it is still live

enum { LONGEST_HALF = 6, WINDUP = 60, RECOVERY = 54, STEPS = 4 }; // ticks; samples in one

typedef struct moment {
    rp_vec3 base, tip; // in the actor's space
    float speed;       // of the tip, until the next
    float reach;       // likewise, within the foe's outline
    float aside;       // by which the point of that reach is outside it
    float strength;
} moment;

static void find_reach(moment *a, const moment *b) {
    for (int step = 0; step <= STEPS; step++) {
        const float time = (float)step / STEPS;
        // A fast blade's tip follows an arc, and its chord would fall short.
        const rp_vec3 base = rp_lerp(a->base, b->base, time);
        const rp_vec3 chord = rp_sub(rp_lerp(a->tip, b->tip, time), base);
        const rp_vec3 tip = rp_add_scaled(base, rp_normalize(chord), rp_distance(a->base, a->tip));
        for (int along = 0; along <= STEPS; along++) {
            const rp_vec3 p = rp_lerp(base, tip, (float)along / STEPS);
            const float aside = rp_max(rp_abs(p.x) - FOE_HALF_WIDTH, 0), reach = p.z - 1.5f * aside;
            if (aside > NEAR_MISS || p.y < FOE_KNEE || p.y > FOE_CROWN || reach <= a->reach)
                continue;
            a->reach = reach;
            a->aside = aside;
        }
    }
}

static void trace(const rp_model *model, const rp_clip *clip, const rp_shape_def *shape,
                  rp_pose *pose, moment *moments, int count) {
    const int joint = shape->joint ? rp_rig_find(model->rig, shape->joint) : RP_NO_JOINT;
    for (int i = 0; i <= count; i++) {
        rp_pose_blend(pose, model->rig, &(rp_layer){clip, .time = (float)i, .weight = 1}, 1);
        const rp_matrix place = rp_pose_joint(pose, joint);
        moments[i].base = rp_matrix_point(&place, shape->at);
        moments[i].tip = rp_matrix_point(&place, rp_add(shape->at, shape->span));
    }
    for (moment *m = moments; m < moments + count; m++) {
        const float tick = (float)(m - moments);
        const rp_travel travel = rp_clip_travel(clip, tick, tick + 1);
        const rp_vec3 step = rp_sub(
            rp_add(rp_yaw_rotate(travel.yaw, m[1].tip), rp_scale(travel.offset, 0.5f)), m->tip);
        m->speed = rp_length(step) * RP_TICK_RATE;
        find_reach(m, m + 1);
        const bool is_drawing_back = step.z < -0.7f * rp_length(step);
        // A clip's first ticks are lost in its fade.
        m->strength = is_drawing_back || tick < 3 ? 0 : m->speed * m->reach * m->reach;
        if (step.y > 0.5f * rp_length(step)) m->strength /= 2; // most that rises is a wind-up
    }
}

static rp_swing swing_at(const rp_clip *clip, const moment *moments, int count, int peak) {
    const float live = ACTIVE_SPEED * moments[peak].speed;
    rp_swing swing = {.from = peak - 1, .to = peak + 2 < count ? peak + 2 : count};
    while (swing.from > 2 && peak - swing.from < LONGEST_HALF &&
           moments[swing.from - 1].speed > live && moments[swing.from].tip.z > 0)
        swing.from--;
    while (swing.to < count && swing.to - peak <= LONGEST_HALF && moments[swing.to].speed > live &&
           moments[swing.to].tip.z > 0)
        swing.to++;
    for (int i = swing.from; i < swing.to; i++) {
        swing.speed = rp_max(swing.speed, moments[i].speed);
        if (moments[i].reach <= swing.reach) continue;
        swing.reach = moments[i].reach;
        swing.aside = moments[i].aside;
    }
    swing.carry = rp_distance(moments[swing.from].base, moments[swing.to].base);
    swing.begin = swing.from > WINDUP ? swing.from - WINDUP : 0;
    swing.end = swing.to + RECOVERY < count ? swing.to + RECOVERY : count;
    swing.advance = rp_clip_travel(clip, (float)swing.begin, (float)swing.to).offset.z;
    return swing;
}

int rp_find_swings(const rp_model *model, const rp_clip *clip, const rp_shape_def *shape,
                   rp_swing *swings, int most) {
    const int count = rp_floor(rp_clip_ticks(clip));
    rp_pose *pose = rp_pose_create(rp_rig_joint_count(model->rig), NULL, NULL, NULL);
    moment *moments = rp_allocate(NULL, ((size_t)count + 1) * sizeof *moments, NULL);
    int found = 0;
    if (pose && moments) trace(model, clip, shape, pose, moments, count);
    while (pose && moments && found < most) {
        int peak = 0;
        for (int i = 1; i < count; i++)
            if (moments[i].strength > moments[peak].strength) peak = i;
        if (moments[peak].strength <= 0) break;
        const rp_swing swing = swings[found++] = swing_at(clip, moments, count, peak);
        for (int i = swing.begin; i < swing.end; i++) moments[i].strength = 0;
    }
    rp_free(moments);
    rp_free(pose);
    return found;
}
