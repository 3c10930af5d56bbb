// Finds what each live shape touches. It only lists contacts: hits.c decides what they mean.
#include "combat/combat.h"
#include "move/move.h"

enum { MAX_STEPS = 8 };      // that one tick's arc is cut into
#define ARC_TOLERANCE 0.005f // metres by which a step may leave the animation's true path
#define WALL_SLOPE 0.7f      // a surface whose normal rises more is ground

// The way that a shape went in this tick, as a few rigid steps.
typedef struct arc {
    rp_box box; // in the pivot's space, at the size that it has in the world
    float radius;
    int steps;
    bool is_fan;
    float from, to; // fractions of the tick
    rp_frame frames[MAX_STEPS + 1];
    rp_vec3 center; // of a sphere that holds it all
    float bound;
} arc;

typedef struct sweeper {
    rp_world *world;
    rp_actor *attacker;
    const rp_worker *worker;
    rp_vec3 origin; // from which it must be able to see what it hits
    int32_t *last_contact;
    rp_contact contact; // with what all of this window's have in common
} sweeper;

static rp_vec3 end_of(const rp_box *box, float side) {
    return rp_add_scaled(box->center, box->axes[1], side * box->half.y);
}

static rp_transform pivot_at(const sweeper *s, const rp_shape *shape, float fraction) {
    const rp_body body = rp_body_of(s->world, s->attacker);
    if (shape->joint != RP_NO_JOINT) rp_pose_body(&body, fraction, s->worker->attacker);
    const rp_matrix matrix = rp_joint_matrix(&body, fraction, s->worker->attacker, shape->joint);
    return rp_matrix_to_transform(&matrix);
}

static rp_frame frame_at(const sweeper *s, const rp_shape *shape, float fraction) {
    const rp_transform pivot = pivot_at(s, shape, fraction);
    return (rp_frame){pivot.translation, pivot.rotation};
}

// A joint at the end of a chain does not move as one rigid step does. The error in the middle
// shows by how much, and each halving of the steps quarters it.
static void trace_arc(const sweeper *s, const rp_shape *shape, arc *path) {
    const rp_frame first = frame_at(s, shape, path->from), last = path->frames[0];
    const rp_frame middle = frame_at(s, shape, (path->from + path->to) / 2);
    const rp_frame guess = {rp_lerp(first.position, last.position, 0.5f),
                            rp_slerp(first.rotation, last.rotation, 0.5f)};
    float error = 0;
    for (int side = -1; side <= 1; side += 2) {
        const rp_vec3 end = end_of(&path->box, (float)side);
        error = rp_max(error, rp_distance(rp_frame_point(guess, end), rp_frame_point(middle, end)));
    }
    for (path->steps = 1; path->steps < MAX_STEPS && error > ARC_TOLERANCE; path->steps *= 2)
        error /= 4;
    for (int i = 0; i <= path->steps; i++)
        path->frames[i] =
            i == 0             ? first
            : i == path->steps ? last
            : 2 * i == path->steps
                ? middle
                : frame_at(s, shape, rp_mix(path->from, path->to, (float)i / (float)path->steps));
}

// A sector is its segment swept about the joint's Y, all at once.
static void spread_fan(float angle, arc *path) {
    const rp_frame center = path->frames[0];
    path->from = path->to;
    path->steps = 4;
    for (int i = 0; i <= path->steps; i++) {
        const rp_quat turn = rp_quat_axis_angle(rp_vec(0, 1, 0), angle * ((float)i / 4 - 0.5f));
        path->frames[i] = (rp_frame){center.position, rp_quat_mul(center.rotation, turn)};
    }
}

static void bound_arc(arc *path) {
    rp_vec3 centers[MAX_STEPS + 1];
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

static arc arc_of(const sweeper *s, const rp_shape *shape, float from, float to) {
    const rp_transform pivot = pivot_at(s, shape, to);
    const rp_matrix stretch = rp_matrix_from_transform(
        (rp_transform){.rotation = rp_quat_identity, .scale = pivot.scale});
    arc path = {.box = rp_box_place(&shape->box, &stretch),
                .radius = shape->radius * rp_abs(pivot.scale.y),
                .is_fan = shape->fan > 0,
                .from = from,
                .to = to,
                .frames[0] = {pivot.translation, pivot.rotation}};
    if (path.is_fan)
        spread_fan(shape->fan, &path);
    else
        trace_arc(s, shape, &path);
    bound_arc(&path);
    return path;
}

static void add_contact(sweeper *s, rp_contact contact) {
    const int index = atomic_fetch_add_explicit(&s->world->contact_count, 1, memory_order_relaxed);
    if (index >= s->world->contact_capacity) return;
    s->world->contacts[index] = contact;
    *s->last_contact = index;
    s->last_contact = &s->world->contacts[index].next;
}

static void sweep_level(sweeper *s, const arc *path) {
    rp_level_hit hit;
    for (int i = 1; i <= path->steps; i++) {
        if (!rp_world_ray(s->world, s->origin,
                          rp_frame_point(path->frames[i], end_of(&path->box, 1)), &hit))
            continue;
        rp_contact contact = s->contact;
        contact.victim = RP_LEVEL_SLOT;
        contact.point = hit.point;
        contact.direction = hit.normal;
        contact.is_ground = hit.normal.y > WALL_SLOPE;
        add_contact(s, contact);
        return;
    }
}

enum { MAX_TARGETS = RP_MAX_HURTBOXES + RP_TRACK_COUNT * RP_MAX_WINDOWS };

typedef struct targets {
    int count;
    rp_box boxes[MAX_TARGETS];
    struct {
        int joint;
        uint32_t regions;
    } parts[MAX_TARGETS];
} targets;

static void add_target(targets *list, rp_box box, float margin, int joint, uint32_t regions) {
    box.half = rp_add(box.half, rp_vec(margin, margin, margin));
    list->parts[list->count].joint = joint;
    list->parts[list->count].regions = regions;
    list->boxes[list->count++] = box;
}

// The victim's boxes, as they are at the end of the tick, in its model space.
static void gather_targets(const sweeper *s, const rp_actor *victim, rp_vec3 center, float bound,
                           targets *list) {
    const rp_rules *rules = s->world->rules;
    const rp_body body = rp_body_of(s->world, victim);
    const rp_pose *pose = s->worker->victim;
    rp_pose_body(&body, 1, s->worker->victim);
    list->count = 0;
    for (int index = 0; index < RP_TRACK_COUNT; index++) { // first, so that they win ties
        const rp_track *track = &victim->tracks[index];
        if (track->move == RP_NO_NAME) continue;
        for (uint32_t left = track->open & rules->moves.rows[track->move].exposing; left;) {
            const rp_window *window = rp_window_in(rules, track, rp_take_bit(&left));
            const rp_shape *shape = &rules->shapes.rows[body.character->shapes + window->expose];
            const rp_matrix joint = rp_model_joint(pose, shape->joint);
            add_target(list, rp_box_place(&shape->box, &joint), shape->radius, shape->joint,
                       1u << window->expose_region);
        }
    }
    RP_EACH(rp_body_box, box, rules->hurtboxes, body.character->hurtboxes) {
        const rp_matrix joint = rp_model_joint(pose, box->hurtbox.joint);
        const rp_vec3 apart = rp_sub(rp_matrix_point(&joint, box->hurtbox.box.center), center);
        if (rp_dot(apart, apart) <= (bound + box->bound) * (bound + box->bound))
            add_target(list, rp_box_place(&box->hurtbox.box, &joint), 0, box->hurtbox.joint,
                       box->regions);
    }
}

// A frame as the victim saw it at that moment, so that one who runs through a still blade is cut.
static rp_frame seen_by(const rp_body *victim, float fraction, rp_frame frame) {
    const rp_frame root = rp_root_frame(victim, fraction);
    const rp_quat back = rp_quat_inverse(root.rotation);
    return (rp_frame){rp_scale(rp_rotate(back, rp_sub(frame.position, root.position)),
                               1 / victim->character->scale),
                      rp_quat_mul(back, frame.rotation)};
}

static bool first_touch(const sweeper *s, const arc *path, const rp_body *victim, rp_sweep sweep,
                        const targets *list, rp_sweep_hit *hit) {
    sweep.to = seen_by(victim, path->from, path->frames[0]);
    for (int i = 1; i <= path->steps; i++) {
        sweep.from = sweep.to;
        sweep.to = seen_by(victim, rp_mix(path->from, path->to, (float)i / (float)path->steps),
                           path->frames[i]);
        if (rp_sweep_boxes(s->world->kernels, &sweep, list->boxes, list->count, hit)) return true;
    }
    return false;
}

static void sweep_victim(sweeper *s, const arc *path, rp_actor *victim) {
    const rp_context attack = {s->world, s->attacker, victim, NULL},
                     defence = rp_context_flip(&attack);
    if (rp_remembers_swing(victim, s->contact.swing) || rp_is_immune(&defence)) return;
    const rp_body body = rp_body_of(s->world, victim);
    const float reach = rp_clamp(rp_evaluate(&attack, s->contact.hit->reach, 0),
                                 -2 * path->box.half.y, RP_MAX_BONUS);
    const float margin = rp_clamp(rp_evaluate(&attack, s->contact.hit->margin, 0), 0, RP_MAX_BONUS);
    const float bound =
        path->bound + rp_max(reach, 0) + margin + rp_root_drift(&body, path->center, path->bound);
    if (rp_distance(path->center, body.position) > bound + body.character->reach) return;

    const float shrink = 1 / body.character->scale;
    targets list;
    gather_targets(s, victim,
                   seen_by(&body, 1, (rp_frame){path->center, rp_quat_identity}).position,
                   bound * shrink, &list);
    rp_sweep sweep = {.box = path->box, .radius = (path->radius + margin) * shrink};
    sweep.box.center =
        rp_scale(rp_add_scaled(sweep.box.center, sweep.box.axes[1], reach / 2), shrink);
    sweep.box.half = rp_scale(rp_add(sweep.box.half, rp_vec(0, reach / 2, 0)), shrink);
    rp_sweep_hit hit;
    if (list.count == 0 || !first_touch(s, path, &body, sweep, &list, &hit)) return;

    const rp_frame root = rp_root_frame(&body, 1);
    rp_contact contact = s->contact;
    contact.victim = victim->id.slot;
    contact.joint = (int16_t)list.parts[hit.box].joint;
    contact.regions = list.parts[hit.box].regions;
    contact.point = rp_frame_point(root, rp_scale(hit.point, body.character->scale));
    contact.direction = path->is_fan ? rp_normalize(rp_sub(contact.point, path->frames[0].position))
                                     : rp_rotate(root.rotation, hit.direction);
    rp_level_hit wall;
    if (!rp_world_ray(s->world, s->origin, contact.point, &wall) || wall.fraction > 0.99f)
        add_contact(s, contact);
}

static void sweep_window(sweeper *s, int index, int w) {
    const rp_world *world = s->world;
    const rp_rules *rules = world->rules;
    const rp_track *track = &s->attacker->tracks[index];
    const rp_track_plan *plan = &rp_plan_of(world, s->attacker)->tracks[index];
    const rp_character *character = rp_character_of(world, s->attacker);
    const rp_hit *hit = &rp_window_in(rules, track, w)->hit;
    const uint32_t identity[] = {s->attacker->id.slot, s->attacker->id.generation, track->serial,
                                 track->lap, (uint32_t)hit->group};
    s->contact = (rp_contact){.hit = hit,
                              .next = RP_NO_CONTACT,
                              .swing = (uint32_t)rp_hash(identity, sizeof identity, 0) | 1,
                              .attacker = s->attacker->id.slot,
                              .move = track->move,
                              .track = (uint8_t)index};

    const rp_interval span = rp_interval_in(rules, track, w);
    const float played = plan->looped ? 0 : (float)(plan->time - plan->time_before);
    const float from = played > 0 ? rp_max((float)(span.from - plan->time_before) / played, 0) : 0;
    const float to = played > 0 ? rp_min((float)(span.to - plan->time_before) / played, 1) : 1;
    const arc path = arc_of(s, &rules->shapes.rows[character->shapes + hit->shape], from, to);
    if (!path.is_fan && !(track->walled >> hit->group & 1)) sweep_level(s, &path);

    const float bonus = (float)(hit->reach.count > 0) * RP_MAX_BONUS +
                        (float)(hit->margin.count > 0) * RP_MAX_BONUS;
    const float range = path.bound + bonus + world->grid.drift;
    rp_nearby nearby = rp_grid_near(&world->grid, path.center, range + world->grid.reach);
    for (const rp_spot *spot; (spot = rp_nearby_next(&nearby));) {
        const float reach = rules->characters.rows[spot->character].reach;
        if (reach > 0 && spot->slot != s->attacker->id.slot &&
            rp_distance(spot->position, path.center) <= range + reach)
            sweep_victim(s, &path, rp_actor_at(world, spot->slot));
    }
}

void rp_sweep_actor(rp_world *world, rp_actor *attacker, const rp_worker *worker) {
    const rp_capsule *capsule = &rp_character_of(world, attacker)->capsule;
    sweeper s = {
        .world = world,
        .attacker = attacker,
        .worker = worker,
        .origin = capsule->radius > 0
                      ? rp_add(attacker->walker.position, rp_vec(0, 0.6f * capsule->height, 0))
                      : attacker->motion.position_before,
        .last_contact = &rp_plan_of(world, attacker)->contacts,
    };
    *s.last_contact = RP_NO_CONTACT;
    for (int index = 0; index < RP_TRACK_COUNT; index++) {
        const rp_track *track = &attacker->tracks[index];
        if (track->move == RP_NO_NAME) continue;
        for (uint32_t left = track->open & world->rules->moves.rows[track->move].hitting; left;)
            sweep_window(&s, index, rp_take_bit(&left));
    }
}
