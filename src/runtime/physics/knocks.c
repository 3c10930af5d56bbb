// Fighters and props. The core already keeps a body out of a prop; this is what the prop feels.
#include "geometry.h"
#include "props.h"

enum {
    SWING_TICKS = 14, // in which one attacker knocks a prop only once
    GRACE_TICKS = 40, // in which a prop hurts neither again, nor whoever sent it flying
};

#define FIGHTER_MASS 80.0f // kilograms, for a body 1.8 m tall; it grows with the square
#define REACH 0.11f        // metres round a body, so that a sprinter is felt before it is stopped
#define CLEARANCE 0.02f    // metres from a body at which a prop stops
#define SHOVE_SPEED 2.2f   // metres a second at which a body pushes what is in its way
#define SHOVE_FORCE 14.0f  // newtons for each of its kilograms
#define BLOW_SHARE 0.3f    // of a fighter's mass that is behind its weapon
#define BLOW_SPEED 13.0f   // metres a second; a faster weapon pushes no harder
#define HURTING_SPEED 4.5f // metres a second
#define BLAST_SIZE 0.6f    // metres: a shape this thick, or any fan, throws things outward

static bool is_recent(const rp_physics *physics, uint32_t when, uint32_t ticks) {
    return when && rp_world_age(physics->world) + 1 - when < ticks;
}

static float mass_of(const rp_view *view) {
    return view->radius > 0 ? FIGHTER_MASS * view->height * view->height / (1.8f * 1.8f) : 3;
}

// The impulse with which a mass, closing at some speed, would move on together with the prop.
static float impulse_of(const rp_prop *prop, rp_vec3 point, rp_vec3 way, float mass, float speed) {
    const float closing = speed - rp_dot(rp_rigid_velocity_at(&prop->rigid, point), way);
    return rp_max(closing, 0) / (1 / mass + 1 / rp_rigid_mass_at(&prop->rigid, point, way));
}

static void shove(rp_prop *prop, const rp_view *view, const rp_level_hit *touch) {
    const rp_vec3 way = rp_normalize(rp_flatten(rp_scale(touch->normal, -1)));
    const rp_vec3 stick = {(float)view->command.stick_x / 127, 0,
                           (float)view->command.stick_z / 127};
    // Halfway to the middle, so that a push at one side turns a crate without spinning it.
    const rp_vec3 point = rp_lerp(rp_vec(touch->point.x, prop->rigid.middle.y, touch->point.z),
                                  prop->rigid.middle, 0.5f);
    const float mass = mass_of(view);
    const float bump = impulse_of(prop, point, way, mass, rp_dot(view->velocity, way));
    const float push = rp_min(impulse_of(prop, point, way, mass, SHOVE_SPEED * rp_dot(stick, way)),
                              SHOVE_FORCE * mass / RP_TICK_RATE);
    if (rp_max(rp_dot(view->velocity, way), rp_dot(stick, way)) < 0.1f) return;
    rp_prop_wake(prop);
    rp_rigid_add_impulse(&prop->rigid, rp_scale(way, rp_max(bump / 2, push)), point);
}

// The blow is an actor, like an arrow, so the victim may block it, dodge it or shrug it off.
static void hurt(rp_physics *physics, rp_prop *prop, const rp_view *view,
                 const rp_level_hit *touch) {
    const rp_vec3 velocity = rp_rigid_velocity(&prop->rigid);
    const float speed = rp_dot(velocity, touch->normal);
    if (prop->hurts == RP_NO_NAME || speed < HURTING_SPEED ||
        is_recent(physics, prop->hurt_at, GRACE_TICKS) ||
        (rp_same_actor(prop->striker, view->id) &&
         is_recent(physics, prop->struck_at, GRACE_TICKS)))
        return;
    const float yaw = rp_yaw_of(rp_add_scaled(touch->normal, velocity, 0.01f));
    const rp_vec3 ahead = rp_yaw_rotate(yaw, rp_vec(0, 0, 1));
    const float height =
        rp_clamp(touch->point.y - view->position.y, 0.3f * view->height, 0.8f * view->height);
    prop->hurt_at = rp_world_age(physics->world) + 1;
    physics->orders[physics->order_count++] =
        (rp_order){.kind = RP_ORDER_SPAWN,
                   .index = prop->hurts,
                   .team = UINT8_MAX,
                   .value = yaw / RP_DEGREES,
                   .vector = rp_add_scaled(rp_add(view->position, rp_vec(0, height, 0)), ahead,
                                           -0.8f * view->radius),
                   .velocity = rp_scale(ahead, speed)};
}

// Finds where a prop comes nearest to a body's axis, by going back and forth between the two, and
// returns the gap. The normal points at the body.
static float find_touch(const rp_prop *prop, const rp_solid *body, rp_level_hit *touch) {
    const rp_frame frame = {prop->rigid.middle, rp_rigid_frame(&prop->rigid).rotation};
    const rp_vec3 half = prop->rigid.box.half;
    rp_vec3 on_axis = body->box.center;
    touch->point = frame.position;
    for (int i = 0; i < 4; i++) {
        on_axis.y = body->box.center.y + rp_clamp(touch->point.y - body->box.center.y,
                                                  -body->box.half.y, body->box.half.y);
        rp_vec3 p = rp_frame_within(frame, on_axis);
        const float inward =
            prop->rigid.round ? rp_min(half.x / rp_max(rp_flat_length(p), 1e-6f), 1) : 1;
        p = rp_vec(rp_clamp(p.x * inward, -half.x, half.x), rp_clamp(p.y, -half.y, half.y),
                   rp_clamp(p.z * inward, -half.z, half.z));
        touch->point = rp_frame_point(frame, p);
    }
    const float distance = rp_distance(on_axis, touch->point);
    touch->normal = rp_normalize(rp_sub(on_axis, distance > 1e-3f ? touch->point : frame.position));
    return distance - body->radius;
}

static void meet_body(rp_physics *physics, const rp_view *view) {
    const rp_solid body = rp_solid_upright(view->position, view->radius, view->height);
    for (rp_prop *prop = physics->props; prop < physics->props + physics->prop_count; prop++) {
        const float travel = rp_length(rp_rigid_velocity(&prop->rigid)) / RP_TICK_RATE;
        if (!prop->on || rp_distance(prop->rigid.middle, body.box.center) >
                             view->height / 2 + rp_length(prop->rigid.box.half) + REACH + travel)
            continue;
        rp_level_hit touch;
        const float gap = find_touch(prop, &body, &touch);
        if (touch.normal.y > 0.7f || rp_length(touch.normal) == 0) continue; // it is underfoot
        const float arriving =
            rp_dot(rp_rigid_velocity_at(&prop->rigid, touch.point), touch.normal) / RP_TICK_RATE;
        if (gap < REACH) shove(prop, view, &touch);
        if (gap > CLEARANCE + rp_max(arriving, 0)) continue;
        hurt(physics, prop, view, &touch);
        if (prop->presser_count < RP_MAX_PRESSERS)
            prop->pressers[prop->presser_count++] = (rp_touch){.point = touch.point,
                                                               .normal = rp_scale(touch.normal, -1),
                                                               .depth = rp_max(-gap, 0)};
    }
}

// Weapons swing level or down, which would only press a prop into the floor: it goes on and up.
static void strike(rp_physics *physics, rp_prop *prop, const rp_view *view, rp_vec3 point,
                   rp_vec3 velocity) {
    if (rp_same_actor(prop->striker, view->id) && is_recent(physics, prop->struck_at, SWING_TICKS))
        return;
    if (!rp_prop_is_in_sight(physics, prop, rp_add(view->position, rp_vec(0, view->height / 2, 0))))
        return;
    const rp_vec3 away = rp_normalize(rp_flatten(rp_sub(prop->rigid.middle, view->position)));
    rp_vec3 way = rp_add_scaled(away, rp_normalize(velocity), 0.5f);
    way = rp_normalize(rp_vec(way.x, rp_max(way.y, 0.4f), way.z));
    point = rp_lerp(point, prop->rigid.middle, 0.6f);
    const float impulse = impulse_of(prop, point, way, BLOW_SHARE * mass_of(view),
                                     rp_min(rp_length(velocity), BLOW_SPEED));
    prop->striker = view->id;
    prop->struck_at = rp_world_age(physics->world) + 1;
    rp_prop_add_impulse(physics, prop->collider, rp_scale(way, 1.3f * impulse), point);
}

static rp_frame frame_of(const rp_box *box) {
    return (rp_frame){box->center, rp_quat_from_axes(box->axes[0], box->axes[1],
                                                     rp_cross(box->axes[0], box->axes[1]))};
}

static void meet_shape(rp_physics *physics, const rp_view *view, int shape) {
    const rp_rules *rules = rp_world_rules(physics->world);
    rp_placed_shape ends[2];
    for (int i = 0; i < 2; i++) {
        rp_view_pose(rules, view, (float)i, physics->pose);
        if (!rp_view_shape(rules, view, (float)i, physics->pose, shape, &ends[i])) return;
    }
    rp_sweep sweep = {rp_solid_ball(rp_vec(0, 0, 0), 0).box, ends[1].radius, frame_of(&ends[0].box),
                      frame_of(&ends[1].box)};
    sweep.box.half = ends[1].box.half;
    if (ends[1].fan > 0) sweep.radius += sweep.box.half.y * rp_min(ends[1].fan / 2, 2);
    const rp_vec3 tip = {0, sweep.box.half.y, 0};
    const float speed = sweep.radius >= BLAST_SIZE
                            ? BLOW_SPEED
                            : RP_TICK_RATE * rp_distance(rp_frame_point(sweep.from, tip),
                                                         rp_frame_point(sweep.to, tip));
    const float range = rp_distance(sweep.from.position, sweep.to.position) +
                        rp_length(sweep.box.half) + sweep.radius;
    for (rp_prop *prop = physics->props; prop < physics->props + physics->prop_count; prop++) {
        if (rp_distance(prop->rigid.middle, sweep.to.position) >
            range + rp_length(prop->rigid.box.half))
            continue;
        const rp_box box = rp_prop_box(prop);
        rp_sweep_hit hit;
        if (!rp_sweep_boxes(NULL, &sweep, &box, 1, &hit)) continue;
        const rp_vec3 way = sweep.radius >= BLAST_SIZE
                                ? rp_normalize(rp_sub(box.center, sweep.to.position))
                                : hit.direction;
        strike(physics, prop, view, hit.point, rp_scale(way, speed));
    }
}

// An arrow that has stopped in a prop is gone by now, and only its event is left.
static void meet_spent_shots(rp_physics *physics) {
    const rp_events events = rp_world_events(physics->world);
    for (const rp_event *event = events.items; event < events.items + events.count; event++) {
        rp_view view;
        if (event->kind == RP_EVENT_WALL && !rp_actor_view(physics->world, event->actor, &view))
            rp_prop_add_impulse(physics, event->collider, rp_scale(event->direction, -20),
                                event->point);
    }
}

static int read_views(rp_physics *physics) {
    for (;;) {
        const int count = rp_world_views(physics->world, physics->views, physics->view_capacity);
        if (count < physics->view_capacity) return count;
        const int capacity = 2 * count + 16;
        rp_view *grown = rp_allocate(NULL, (size_t)capacity * sizeof *grown, NULL);
        if (!grown) return count;
        rp_free(physics->views);
        physics->views = grown;
        physics->view_capacity = capacity;
    }
}

void rp_meet_actors(rp_physics *physics) {
    const int count = read_views(physics);
    for (int v = 0; v < count; v++) {
        const rp_view *view = &physics->views[v];

        if (view->team == UINT8_MAX && view->radius == 0) continue; // a prop's own blow
        if (view->radius > 0 && !view->dead) meet_body(physics, view);
        for (uint32_t left = view->striking; left; left &= left - 1)
            meet_shape(physics, view, __builtin_ctz(left));
    }
    meet_spent_shots(physics);
}
