// Plays each blow against a figure that stands still, to learn from how near and how far it lands.
#include "rules/baker.h"

#include <float.h>

// The figure, in metres: a person whose flesh is narrower than the body that a gap is measured to.
#define FLESH_RADIUS 0.2f
#define BODY_RADIUS 0.35f
#define SHOULDER_HEIGHT 1.45f // a head is too small to count on

// Metres that any blow is said to reach, so that a brain still closes in to try it.
#define LEAST_GAP 0.5f
#define HIDDEN 1e-6f               // a joint of a smaller scale strikes nothing
enum { MOMENTS = 24, POINTS = 4 }; // the parts into which a window, and a span or a fan, are cut

typedef struct blow {
    const rp_rules *rules;
    const rp_character *character;
    const rp_rig *rig;
    const rp_move *move;
    const rp_role *role;
    rp_pose *pose;
    // Metres between the two centres.
    float nearest, farthest;
    float widest; // in any direction, for a blow that never passes in front
} blow;

static const rp_window *window_at(const blow *b, int window) {
    return &b->rules->windows.rows[b->move->windows.first + window];
}

static rp_interval interval_at(const blow *b, int window) {
    return b->rules->intervals.rows[b->role->intervals + window];
}

// What depends on the fight is left out.
static float constant_of(const rp_rules *rules, rp_span formula) {
    const rp_op *op = rules->ops.rows + formula.first;
    return formula.count == 1 && op->kind == RP_OP_NUMBER ? rp_min(op->number, RP_MAX_BONUS) : 0;
}

// The most that its anchors can have slid it toward a foe by then.
static float slide_by(const blow *b, rp_time time) {
    float most = 0;
    for (uint32_t left = b->move->steering; left;) {
        const int w = rp_take_bit(&left);
        const rp_window *window = window_at(b, w);
        const rp_interval span = interval_at(b, w);
        if (window->gap == 0 || span.to <= span.from) continue;
        const float share = (float)(time - span.from) / (float)(span.to - span.from);
        most = rp_max(most, window->max_slide * rp_min(share, 1));
    }
    return most;
}

// From a joint's space to one that stands under the character and faces as it began.
static rp_matrix pose_at(const blow *b, rp_time time, int joint) {
    const bool turns = rp_follows_root(b->move);
    rp_layer layer = {.weight = 1};
    float yaw = 0;
    RP_EACH(rp_phase, phase, b->rules->phases, b->role->phases) {
        if (phase->start > time || phase->clip == RP_NO_NAME) continue;
        layer.clip = rp_clip_of(b->rules, b->character, phase->clip);
        layer.time = rp_clip_time(phase, time < phase->end ? time : phase->end);
        if (turns) yaw += rp_clip_travel(layer.clip, phase->clip_start, layer.time).yaw;
    }
    if (joint != RP_NO_JOINT) rp_pose_blend(b->pose, b->rig, &layer, 1);
    const float scale = b->character->scale;
    const rp_matrix model = rp_pose_joint(b->pose, joint);
    const rp_matrix root = rp_matrix_from_transform(
        (rp_transform){.rotation = rp_quat_yaw(yaw), .scale = {scale, scale, scale}});
    return rp_matrix_mul(&root, &model);
}

static void try_point(blow *b, rp_vec3 point, float radius, float travel, float slide) {
    const float touch = radius + FLESH_RADIUS;
    b->widest = rp_max(b->widest, travel + slide + rp_flat_length(point) + touch);
    if (rp_abs(point.x) >= touch || point.y - radius > SHOULDER_HEIGHT || point.z < 0) return;
    const float depth = rp_sqrt(touch * touch - point.x * point.x);
    b->farthest = rp_max(b->farthest, travel + slide + point.z + depth);
    // From nearer, its own travel stops at the other's body, where the point may yet touch.
    const bool lands_close = point.z - depth <= b->character->capsule.radius + BODY_RADIUS;
    b->nearest = rp_min(b->nearest, lands_close ? 0 : travel + point.z - depth);
}

static void try_moment(blow *b, const rp_hit *hit, rp_time time) {
    const rp_shape *shape = &b->rules->shapes.rows[b->character->shapes + hit->shape];
    const rp_matrix joint = pose_at(b, time, shape->joint);
    const float size = rp_length(rp_matrix_column(&joint, 1));
    if (size < HIDDEN) return;
    const rp_box *box = &shape->box;
    const float radius = (shape->radius + rp_min(box->half.x, box->half.z)) * size +
                         rp_max(constant_of(b->rules, hit->margin), 0);
    const float length = rp_max(2 * box->half.y + constant_of(b->rules, hit->reach) / size, 0);
    const float travel = rp_role_travel(b->rules, b->character, b->move, b->role, 0, time).z;
    const float slide = slide_by(b, time);
    for (int ray = 0; ray <= (shape->fan > 0 ? POINTS : 0); ray++) {
        for (int i = 0; i <= POINTS; i++) {
            const rp_vec3 own =
                rp_add_scaled(box->center, box->axes[1], length * (float)i / POINTS - box->half.y);
            const rp_vec3 spread = rp_yaw_rotate(shape->fan * ((float)ray / POINTS - 0.5f), own);
            try_point(b, rp_matrix_point(&joint, spread), radius, travel, slide);
        }
    }
}

static void measure(blow b, rp_role *role) {
    b.nearest = FLT_MAX;
    for (uint32_t left = b.move->hitting; left;) {
        const int w = rp_take_bit(&left);
        const rp_interval span = interval_at(&b, w);
        for (int i = 0; i <= MOMENTS; i++)
            try_moment(&b, &window_at(&b, w)->hit, span.from + (span.to - span.from) / MOMENTS * i);
    }
    const float touching = b.character->capsule.radius + BODY_RADIUS;
    role->farthest = rp_max((b.farthest > 0 ? b.farthest : b.widest) - touching, LEAST_GAP);
    role->nearest = b.farthest > 0 ? rp_max(b.nearest - touching, 0) : 0;
}

static uint64_t with_address(uint64_t key, const void *address) {
    return rp_hash((const void *)&address, sizeof address, key);
}

// A hash of all that measuring a move reads of its character and role.
static uint64_t likeness(const blow *b) {
    const float sizes[] = {b->character->scale, b->character->capsule.radius};
    uint64_t key = with_address(rp_hash(sizes, sizeof sizes, 0), b->rig);
    RP_EACH(rp_phase, phase, b->rules->phases, b->role->phases) {
        const rp_interval span = {phase->start, phase->end};
        const float ends[] = {phase->clip_start, phase->clip_end};
        key = rp_hash(ends, sizeof ends, rp_hash(&span, sizeof span, key));
        if (phase->clip != RP_NO_NAME)
            key = with_address(key, rp_clip_of(b->rules, b->character, phase->clip));
    }
    const rp_move *move = b->move;
    for (uint32_t left = move->hitting | move->steering; left;) {
        const int w = rp_take_bit(&left);
        const rp_interval span = interval_at(b, w);
        key = rp_hash(&span, sizeof span, key);
        if (!(move->hitting >> w & 1)) continue;
        const int shape = b->character->shapes + window_at(b, w)->hit.shape;
        key = rp_hash(&b->rules->shapes.rows[shape], sizeof(rp_shape), key);
    }
    return key;
}

// Characters that extend one another mostly play it alike, and then share one measurement.
static void measure_move(const rp_rules *rules, int move, rp_pose *pose) {
    const int roles_each = rules->roles.count / rules->characters.count;
    const rp_role *last = NULL;
    uint64_t last_key = 0;
    for (int i = move; i < rules->roles.count; i += rules->moves.count) {
        rp_role *role = &rules->roles.rows[i];
        if (!role->phases.count) continue;
        const blow b = {.rules = rules,
                        .character = &rules->characters.rows[i / roles_each],
                        .rig = rules->rigs.rows[i / roles_each],
                        .move = &rules->moves.rows[move],
                        .role = &rules->roles.rows[i],
                        .pose = pose};
        const uint64_t key = likeness(&b);
        if (last && key == last_key) {
            role->nearest = last->nearest;
            role->farthest = last->farthest;
        } else {
            measure(b, role);
        }
        last = role;
        last_key = key;
    }
}

void rp_measure_blows(rp_baker *baker) {
    const rp_rules *rules = &baker->rules;
    if (baker->first_fault.code != RP_OK || rules->roles.count == 0) return;
    rp_pose *pose = rp_pose_create(rules->max_joints > 0 ? rules->max_joints : 1, NULL,
                                   baker->allocator, &baker->first_fault);
    for (int move = 0; pose && move < rules->moves.count; move++)
        if (rules->moves.rows[move].hitting) measure_move(rules, move, pose);
    rp_free(pose);
}
