// What a clip does: whether it loops, how far it goes, and when its feet are down.
#include "refit.h"

#include <float.h>

// Shares of a leg's length.
#define LOOP_SLACK 0.05f
#define CONTACT_HEIGHT 0.035f
#define CONTACT_SPEED 0.01f // in a tick, beyond a share of the body's own
#define LEAST_STRIDE 0.25f
#define HIGHEST_FLOOR 0.1f // above that at rest; a clip that stays higher is in the air
#define BELT_NOISE 0.001f  // in a tick

#define LAST_STEP 1.2f    // times the step before it, that the gap of a loop may be
#define SLIP_SHARE 0.4f   // of the body's speed
#define BELT_SHARE 0.3f   // of a belt's speed, within which a foot keeps to it
#define HIGHER_VOTE 0.25f // of the higher foot, to the lower one's 1

enum {
    LEAST_GAP = 3,     // ticks; a foot that lifts for fewer has not stepped
    MOST_VOTERS = 400, // footprints; of more, only some are asked
};

typedef struct footprint {
    rp_vec3 heel, ball; // with root motion
    float height;       // of the lower of those, over its own at rest
} footprint;

typedef struct student {
    const rp_model *model;
    const rp_clip *clip;
    rp_pose *pose;
    rp_matrix *joints;
    footprint *prints; // prints[key * 2 + side]
    int count;
    float leg, floor;
} student;

static void pose_at(const student *s, float time) {
    rp_pose_blend(s->pose, s->model->rig, &(rp_layer){s->clip, .time = time, .weight = 1}, 1);
}

// The farthest that any joint of the body is, at a time, from where `s->joints` has it.
static float distance_at(const student *s, float time) {
    float most = 0;
    pose_at(s, time);
    for (int i = 0; i < rp_rig_joint_count(s->model->rig); i++)
        if (s->model->in_skin[i] || s->model->skin_count == 0)
            most = rp_max(
                most, rp_distance(rp_joint_origin(s->pose, i), rp_matrix_column(&s->joints[i], 3)));
    return most;
}

// Exporters may leave out the last frame, of two ticks, so the gap may be as wide as the step
// before it.
static bool loops(const student *s) {
    const float ticks = rp_clip_ticks(s->clip);
    const float slack = LOOP_SLACK * 0.5f * rp_model_size(s->model); // a leg is half a body
    pose_at(s, ticks);
    rp_pose_read(s->pose, s->joints);
    return ticks > 0 && distance_at(s, 0) <= slack + LAST_STEP * distance_at(s, ticks - 2);
}

static bool trace_foot(student *s, int side) {
    const rp_rig *rig = s->model->rig;
    const int heel = rp_rig_find(rig, rp_bone_names[rp_sided(RP_FOOT, side)]);
    const int ball = rp_rig_find(rig, rp_bone_names[rp_sided(RP_TOE, side)]);
    const int hip = rp_rig_find(rig, rp_bone_names[rp_sided(RP_THIGH, side)]);
    if (heel == RP_NO_JOINT || ball == RP_NO_JOINT || hip == RP_NO_JOINT) return false;
    rp_pose_blend(s->pose, rig, NULL, 0);
    const rp_vec3 heel_rest = rp_joint_origin(s->pose, heel),
                  ball_rest = rp_joint_origin(s->pose, ball);
    s->leg = rp_distance(rp_joint_origin(s->pose, hip), heel_rest);
    for (int key = 0; key < s->count; key++) {
        rp_model_play(s->model, s->clip, (float)key, s->pose, s->joints);
        footprint *print = &s->prints[key * 2 + side];
        print->heel = rp_matrix_column(&s->joints[heel], 3);
        print->ball = rp_matrix_column(&s->joints[ball], 3);
        print->height = rp_min(print->heel.y - heel_rest.y, print->ball.y - ball_rest.y);
        s->floor = rp_min(s->floor, print->height);
    }
    return true;
}

static bool is_down(const student *s, int key, int side) {
    return s->prints[key * 2 + side].height <
           rp_clamp(s->floor, 0, HIGHEST_FLOOR * s->leg) + CONTACT_HEIGHT * s->leg;
}

// Of whichever end of the foot keeps better to a belt that moves by `belt` in a tick.
static rp_vec3 slip_of(const student *s, int key, int side, rp_vec3 belt) {
    const footprint *a = &s->prints[(key < s->count - 1 ? key : key - 1) * 2 + side], *b = a + 2;
    const rp_vec3 heel = rp_sub(rp_flatten(rp_sub(b->heel, a->heel)), belt);
    const rp_vec3 ball = rp_sub(rp_flatten(rp_sub(b->ball, a->ball)), belt);
    return rp_length(heel) < rp_length(ball) ? heel : ball;
}

// The velocity that most of the low feet share. A mean would count those that only skim the floor.
static rp_vec3 find_belt(const student *s) {
    rp_vec3 best = {0};
    float most = 0;
    const int prints = 2 * (s->count - 1), stride = 1 + prints / MOST_VOTERS;
    for (int i = 0; i < prints; i += stride) {
        if (!is_down(s, i / 2, i % 2)) continue;
        const rp_vec3 tried = rp_flatten(rp_sub(s->prints[i + 2].ball, s->prints[i].ball));
        const float slack = BELT_SHARE * rp_length(tried) + BELT_NOISE * s->leg;
        rp_vec3 sum = {0};
        float votes = 0;
        for (int j = 0; j < prints; j += stride) {
            const rp_vec3 slip = slip_of(s, j / 2, j % 2, tried);
            if (!is_down(s, j / 2, j % 2) || rp_length(slip) > slack) continue;
            const float vote = s->prints[j].height <= s->prints[j ^ 1].height ? 1 : HIGHER_VOTE;
            sum = rp_add_scaled(sum, slip, vote);
            votes += vote;
        }
        if (votes <= most) continue;
        most = votes;
        best = rp_add_scaled(tried, sum, 1 / votes);
    }
    return best;
}

static void find_footfalls(const student *s, rp_vec3 belt, float speed, rp_clip_study *study) {
    rp_footfall *latest[2] = {NULL, NULL};
    for (int i = 0; i < 2 * s->count; i++) {
        const int key = i / 2, side = i % 2;
        if (!is_down(s, key, side) ||
            rp_length(slip_of(s, key, side, belt)) > CONTACT_SPEED * s->leg + SLIP_SHARE * speed)
            continue;
        if (!latest[side] || key - latest[side]->to > LEAST_GAP) {
            if (study->footfall_count == RP_MAX_FOOTFALLS) return;
            latest[side] = &study->footfalls[study->footfall_count++];
            *latest[side] = (rp_footfall){side, key, key};
        }
        latest[side]->to = key;
    }
}

static void study_feet(student *s, rp_clip_study *study) {
    if (s->count < 2 || !trace_foot(s, 0) || !trace_foot(s, 1)) return;
    const float ticks = rp_clip_ticks(s->clip), least = LEAST_STRIDE * s->leg;
    rp_vec3 belt = {0};
    if (study->loops && rp_length(study->travel.offset) < least) belt = find_belt(s);
    if (rp_length(belt) * ticks < least) belt = rp_vec(0, 0, 0);
    study->stride = rp_scale(belt, -ticks);
    find_footfalls(s, belt, rp_length(rp_add(study->stride, study->travel.offset)) / ticks, study);
}

bool rp_study_clip(const rp_model *model, const rp_clip *clip, rp_clip_study *study,
                   rp_error *error) {
    const int joints = rp_rig_joint_count(model->rig);
    student s = {model, clip, rp_pose_create(joints, NULL, NULL, error),
                 .count = 1 + rp_floor(rp_clip_ticks(clip)), .floor = FLT_MAX};
    s.joints = rp_allocate(NULL, (size_t)joints * sizeof *s.joints, error);
    s.prints = rp_allocate(NULL, 2 * (size_t)s.count * sizeof *s.prints, error);
    const bool is_ready = s.pose && s.joints && s.prints;
    if (is_ready) {
        *study = (rp_clip_study){.loops = loops(&s),
                                 .travel = rp_clip_travel(clip, 0, rp_clip_ticks(clip))};
        study_feet(&s, study);
    }
    rp_free(s.pose);
    rp_free(s.joints);
    rp_free(s.prints);
    return is_ready;
}
