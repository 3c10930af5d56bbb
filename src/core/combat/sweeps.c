// Finds what each live shape touches. It only lists contacts: hits.c decides what they mean.
#include "combat/combat.h"
#include "combat/shape_path.h"

#define WALL_SLOPE 0.7f // a surface whose normal rises more is ground

enum { VICTIM_BATCH = 32 }; // that are fetched from memory together

typedef struct sweeper {
    rp_world *world;
    rp_actor *attacker;
    const rp_worker *worker;
    rp_vec3 origin; // from which it must be able to see what it hits
    int32_t *last_contact;
    rp_contact contact; // with what all of this window's have in common
} sweeper;

static void add_contact(sweeper *s, rp_contact contact) {
    const int index = atomic_fetch_add_explicit(&s->world->contact_count, 1, memory_order_relaxed);
    if (index >= s->world->contact_capacity) return;
    s->world->contacts[index] = contact;
    *s->last_contact = index;
    s->last_contact = &s->world->contacts[index].next;
}

static void sweep_level(sweeper *s, const rp_shape_path *path) {
    rp_level_hit hit;
    for (int i = 1; i <= path->steps; i++) {
        if (!rp_blow_ray(s->world, s->origin,
                         rp_frame_point(path->frames[i], rp_box_end(&path->box, 1)), &hit))
            continue;
        rp_contact contact = s->contact;
        contact.victim = RP_LEVEL_SLOT;
        contact.point = hit.point;
        contact.direction = hit.normal;
        contact.collider = (int16_t)hit.collider;
        contact.material = hit.material;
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
    box.half = rp_add(box.half, rp_vec_all(margin));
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

static bool first_touch(const sweeper *s, const rp_shape_path *path, const rp_body *victim,
                        rp_sweep sweep, const targets *list, rp_sweep_hit *hit) {
    sweep.to = seen_by(victim, path->from, path->frames[0]);
    for (int i = 1; i <= path->steps; i++) {
        sweep.from = sweep.to;
        sweep.to = seen_by(victim, rp_mix(path->from, path->to, (float)i / (float)path->steps),
                           path->frames[i]);
        if (rp_sweep_boxes(s->world->kernels, &sweep, list->boxes, list->count, hit)) return true;
    }
    return false;
}

static bool find_contact(const sweeper *s, const rp_shape_path *path, rp_actor *victim,
                         rp_bonus extra, rp_contact *contact) {
    const rp_context attack = {s->world, s->attacker, victim, NULL};
    const rp_body body = rp_body_of(s->world, victim);
    const float reach = rp_clamp(rp_evaluate(&attack, s->contact.hit->reach, 0),
                                 -2 * path->box.half.y, RP_MAX_BONUS) +
                        extra.reach;
    const float margin =
        rp_clamp(rp_evaluate(&attack, s->contact.hit->margin, 0), 0, RP_MAX_BONUS) + extra.margin;
    const float bound = path->bound + rp_max(reach, 0) + margin +
                        rp_root_drift(&body, path->center, path->bound) + s->world->slack;
    if (rp_distance(path->center, body.position) > bound + body.character->reach) return false;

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
    if (list.count == 0 || !first_touch(s, path, &body, sweep, &list, &hit)) return false;

    const rp_frame root = rp_root_frame(&body, 1);
    *contact = s->contact;
    contact->victim = victim->id.slot;
    contact->joint = (int16_t)list.parts[hit.box].joint;
    contact->regions = list.parts[hit.box].regions;
    contact->point = rp_frame_point(root, rp_scale(hit.point, body.character->scale));
    contact->direction = path->is_fan
                             ? rp_normalize(rp_sub(contact->point, path->frames[0].position))
                             : rp_rotate(root.rotation, hit.direction);
    return true;
}

static void sweep_victim(sweeper *s, const rp_shape_path *path, rp_actor *victim) {
    const rp_context defence = {s->world, victim, s->attacker, NULL};
    rp_contact contact;
    if (rp_has_struck(s->attacker, victim, s->contact.swing) || rp_is_immune(&defence) ||
        !find_contact(s, path, victim, (rp_bonus){0}, &contact))
        return;
    rp_level_hit wall;
    if (!rp_blow_ray(s->world, s->origin, contact.point, &wall) || wall.fraction > 0.99f)
        add_contact(s, contact);
}

static rp_shape_path trace_window(sweeper *s, int index, int w) {
    const rp_world *world = s->world;
    const rp_rules *rules = world->rules;
    const rp_track *track = &s->attacker->tracks[index];
    const rp_track_plan *plan = &rp_plan_of(world, s->attacker)->tracks[index];
    const rp_character *character = rp_character_of(world, s->attacker);
    const rp_hit *hit = &rp_window_in(rules, track, w)->hit;
    s->contact = (rp_contact){.hit = hit,
                              .next = RP_NO_CONTACT,
                              .swing = rp_swing_of(s->attacker, track, hit->group),
                              .attacker = s->attacker->id.slot,
                              .move = track->move,
                              .track = (uint8_t)index};

    const rp_interval span = rp_interval_in(rules, track, w);
    const float played = plan->looped ? 0 : (float)(plan->time - plan->time_before);
    const float from = played > 0 ? rp_max((float)(span.from - plan->time_before) / played, 0) : 0;
    const float to = played > 0 ? rp_min((float)(span.to - plan->time_before) / played, 1) : 1;
    const rp_body body = rp_body_of(world, s->attacker);
    return rp_trace_shape(&body, s->worker->attacker,
                          &rules->shapes.rows[character->shapes + hit->shape], from, to);
}

bool rp_would_touch(const rp_context *attack, int track, int window, rp_bonus extra) {
    sweeper s = {
        .world = attack->world, .attacker = attack->self, .worker = attack->world->workers};
    const rp_shape_path path = trace_window(&s, track, window);
    return find_contact(&s, &path, attack->other, extra, &(rp_contact){0});
}

static void sweep_window(sweeper *s, int index, int w) {
    const rp_world *world = s->world;
    const rp_rules *rules = world->rules;
    const rp_track *track = &s->attacker->tracks[index];
    const rp_shape_path path = trace_window(s, index, w);
    const rp_hit *hit = s->contact.hit;
    if (!path.is_fan && !(track->walled >> hit->group & 1)) sweep_level(s, &path);

    const float bonus = (float)(hit->reach.count > 0) * RP_MAX_BONUS +
                        (float)(hit->margin.count > 0) * RP_MAX_BONUS;
    const float range = path.bound + bonus + world->grid.drift + world->slack;
    rp_nearby nearby = rp_grid_near(&world->grid, path.center, range + world->grid.reach);
    rp_actor *victims[VICTIM_BATCH];
    for (int count = VICTIM_BATCH; count == VICTIM_BATCH;) {
        count = 0;
        for (const rp_spot *spot; count < VICTIM_BATCH && (spot = rp_nearby_next(&nearby));) {
            const float reach = rules->characters.rows[spot->character].reach;
            if (reach == 0 || spot->slot == s->attacker->id.slot ||
                rp_distance(spot->position, path.center) > range + reach)
                continue;
            rp_fetch_actor(world, spot->slot);
            victims[count++] = rp_actor_at(world, spot->slot);
        }
        for (int i = 0; i < count; i++) sweep_victim(s, &path, victims[i]);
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
