// Keeps ODE's bodies and the world's colliders in step.
#include "props.h"
#include "geometry.h"

enum { STEPS = 2, EDGE_POINTS = 4, MOST_CONTACTS = 6, CALM_TICKS = 30 };
enum { ORDERS_PER_PROP = 2 }; // the most that one step gives
#define THINNEST 0.02f        // metres, of half a prop

rp_prop *rp_prop_at(const rp_physics *physics, int collider) {
    if (collider < 0 || collider >= physics->collider_count || !physics->prop_of[collider])
        return NULL;
    return &physics->props[physics->prop_of[collider] - 1];
}

void rp_prop_wake(rp_prop *prop) {
    prop->calm = 0;
    if (prop->on) dBodyEnable(prop->rigid.body);
}

rp_box rp_prop_box(const rp_prop *prop) {
    const rp_frame frame = rp_rigid_frame(&prop->rigid);
    const rp_matrix matrix = rp_frame_matrix(frame);
    return rp_box_place(&prop->rigid.box, &matrix);
}

bool rp_prop_is_in_sight(const rp_physics *physics, const rp_prop *prop, rp_vec3 from) {
    rp_level_hit wall;
    return prop->on && !rp_world_cast_ray(physics->world, from, prop->rigid.middle,
                                          (rp_filter){.layers = RP_STOPS_PROPS}, &wall);
}

void rp_prop_put(rp_prop *prop, const rp_collider_view *view) {
    const rp_vec3 center = rp_frame_point(view->frame, prop->center);
    prop->sent = view->frame;
    prop->on = view->on;
    rp_rigid_place(&prop->rigid, (rp_frame){center, view->frame.rotation});
    rp_rigid_set_motion(&prop->rigid, rp_collider_velocity_at(view, center), view->spin);
    (view->on ? dGeomEnable : dGeomDisable)(prop->box);
    dBodyDisable(prop->rigid.body);
    rp_prop_wake(prop);
}

static dGeomID attach(rp_prop *prop, dGeomID geom) {
    const rp_vec3 offset = prop->rigid.box.center;
    dGeomSetData(geom, prop);
    dGeomSetBody(geom, prop->rigid.body);
    dGeomSetOffsetPosition(geom, offset.x, offset.y, offset.z);
    return geom;
}

static void make_body(const rp_physics *physics, rp_prop *prop) {
    const rp_vec3 size = rp_scale(prop->rigid.box.half, 2);
    const float radius = rp_max(size.x, size.z) / 2;
    dMass mass;
    prop->rigid.body = dBodyCreate(physics->dynamics.world);
    prop->box = attach(prop, dCreateBox(physics->space, size.x, size.y, size.z));
    dMassSetBoxTotal(&mass, prop->rigid.mass, size.x, size.y, size.z);
    if (prop->rigid.round) {
        dMatrix3 upright;
        dRFromAxisAndAngle(upright, 1, 0, 0, RP_PI / 2);
        prop->cylinder = attach(prop, dCreateCylinder(NULL, radius, size.y));
        dGeomSetOffsetRotation(prop->cylinder, upright);
        dMassSetCylinderTotal(&mass, prop->rigid.mass, 2, radius, size.y);
    }
    dBodySetMass(prop->rigid.body, &mass);
}

static void add_prop(rp_physics *physics, int collider, const rp_level *shape,
                     const rp_prop_def *def) {
    const rp_bounds bounds = rp_level_bounds(shape);
    const rp_vec3 half = rp_scale(rp_bounds_size(bounds), 0.5f);
    rp_prop *prop = &physics->props[physics->prop_count++];
    physics->prop_of[collider] = physics->prop_count;
    *prop = (rp_prop){.rigid = {.box = rp_solid_ball(rp_scale(def->center, -1), 0).box,
                                .round = def->round,
                                .mass = def->mass,
                                .friction = def->friction,
                                .bounce = def->bounce},
                      .collider = collider,
                      .hurts = def->hurts ? rp_rules_find(rp_world_rules(physics->world),
                                                          RP_NAME_CHARACTER, def->hurts)
                                          : RP_NO_NAME,
                      .center = rp_add(rp_add(bounds.min, half), def->center)};
    prop->rigid.box.half =
        rp_vec(rp_max(half.x, THINNEST), rp_max(half.y, THINNEST), rp_max(half.z, THINNEST));
    make_body(physics, prop);
    const rp_collider_view view = rp_world_collider(physics->world, collider);
    rp_prop_put(prop, &view);
    if (rp_world_age(physics->world) == 0)
        rp_rigid_set_motion(&prop->rigid, def->velocity, rp_scale(def->spin, RP_DEGREES));
}

static bool check_prop(const rp_world *world, const rp_prop_def *def, rp_error *error) {
    if (def->mass == 0) return true;
    if (!(def->mass >= 0.01f && def->mass <= 1e5f))
        return rp_fail(error, RP_ERROR_LIMIT, "mass: must be from 0.01 to 100000 kg");
    if (!(rp_length(def->center) <= 200 && def->friction >= 0 && def->friction <= 10 &&
          def->bounce >= 0 && def->bounce <= 1))
        return rp_fail(
            error, RP_ERROR_LIMIT,
            "center must be within 200 m, friction from 0 to 10, and bounce from 0 to 1");
    if (def->hurts &&
        rp_rules_find(rp_world_rules(world), RP_NAME_CHARACTER, def->hurts) == RP_NO_NAME)
        return rp_fail(error, RP_ERROR_NOT_FOUND, "hurts: no character \"%s\"", def->hurts);
    return true;
}

static bool check_def(const rp_physics_def *def, rp_error *error) {
    if (!def->world || def->colliders.count != rp_world_collider_count(def->world) ||
        (def->colliders.count && !def->props))
        return rp_fail(error, RP_ERROR_INVALID,
                       "physics needs a world, its colliders, and a prop def for each");
    if (!(def->gravity >= 0 && def->gravity <= 1e4f))
        return rp_fail(error, RP_ERROR_LIMIT, "gravity: must be from 0 to 10000");
    for (int i = 0; i < def->colliders.count; i++)
        if (!check_prop(def->world, &def->props[i], error))
            return rp_fail_in(error, "props[%d]", i);
    return true;
}

rp_physics *rp_physics_create(const rp_physics_def *def, rp_error *error) {
    rp_physics *physics = check_def(def, error) ? rp_allocate(NULL, sizeof *physics, error) : NULL;
    if (!physics) return NULL;
    const size_t count = (size_t)def->colliders.count;
    *physics =
        (rp_physics){.world = def->world,
                     .dynamics = rp_dynamics_begin(def->gravity, STEPS),
                     .props = rp_allocate(NULL, count * sizeof(rp_prop), error),
                     .prop_of = rp_allocate(NULL, count * sizeof(int), error),
                     .was_on = rp_allocate(NULL, count * sizeof(bool), error),
                     .collider_count = def->colliders.count,
                     .orders = rp_allocate(NULL, ORDERS_PER_PROP * count * sizeof(rp_order), error),
                     .pose = rp_pose_create(RP_MAX_JOINTS, NULL, NULL, error)};
    physics->space = dSweepAndPruneSpaceCreate(NULL, dSAP_AXES_XZY);
    if (!physics->props || !physics->prop_of || !physics->was_on || !physics->orders ||
        !physics->pose) {
        rp_physics_free(physics);
        return NULL;
    }
    for (int i = 0; i < def->colliders.count; i++)
        if (def->props[i].mass > 0)
            add_prop(physics, i, def->colliders.items[i].shape, &def->props[i]);
    return physics;
}

void rp_physics_free(rp_physics *physics) {
    if (!physics) return;
    for (int i = 0; i < physics->prop_count; i++)
        if (physics->props[i].cylinder) dGeomDestroy(physics->props[i].cylinder);
    dSpaceDestroy(physics->space);
    rp_dynamics_end(&physics->dynamics);
    rp_free(physics->props);
    rp_free(physics->prop_of);
    rp_free(physics->was_on);
    rp_free(physics->orders);
    rp_free(physics->views);
    rp_free(physics->pose);
    rp_free(physics);
}

static bool is_same_place(rp_frame a, rp_frame b) {
    return rp_distance(a.position, b.position) < 1e-5f &&
           rp_quat_angle(a.rotation, b.rotation) < 1e-3f;
}

static void wake_on_moving_ground(const rp_physics *physics, rp_prop *prop) {
    const rp_solid around = {rp_prop_box(prop), 0.05f};
    rp_level_hit touches[16];
    const int count = rp_world_overlap(
        physics->world, &around, (rp_filter){.layers = RP_STOPS_PROPS}, touches, RP_COUNT(touches));
    for (int i = 0; i < count && i < RP_COUNT(touches); i++) {
        const rp_collider_view view = rp_world_collider(physics->world, touches[i].collider);
        if (rp_length(rp_collider_velocity_at(&view, touches[i].point)) > 0) rp_prop_wake(prop);
    }
}

// What was switched or put elsewhere may have been holding anything up.
static void follow_world(rp_physics *physics) {
    bool upheaval = false, machinery_runs = false;
    for (int i = 0; i < physics->collider_count; i++) {
        const rp_collider_view view = rp_world_collider(physics->world, i);
        rp_prop *prop = rp_prop_at(physics, i);
        const bool is_moved = prop && !physics->is_ahead && !is_same_place(view.frame, prop->sent);
        const bool changed = view.on != physics->was_on[i] || is_moved;
        if (prop && changed && (view.on != prop->on || is_moved)) rp_prop_put(prop, &view);
        upheaval |= changed;
        machinery_runs |= !prop && rp_length(view.velocity) + rp_length(view.spin) > 0;
        physics->was_on[i] = view.on;
    }
    for (rp_prop *prop = physics->props; prop < physics->props + physics->prop_count; prop++) {
        if (upheaval) rp_prop_wake(prop);
        if (machinery_runs && prop->calm >= CALM_TICKS) wake_on_moving_ground(physics, prop);
    }
}

// A sleeper joins in, but keeps its count of calm ticks, so that a heap falls asleep together.
// Not every build of ODE can set one cylinder against another, so the second counts as its box.
static void meet_pair(void *context, dGeomID first, dGeomID second) {
    const rp_physics *physics = context;
    const rp_prop *a = dGeomGetData(first), *b = dGeomGetData(second);
    if (!dBodyIsEnabled(a->rigid.body) && !dBodyIsEnabled(b->rigid.body)) return;
    if (a > b) {
        meet_pair(context, second, first);
        return;
    }
    dContactGeom touches[MOST_CONTACTS];
    const int count = dCollide(a->cylinder ? a->cylinder : first,
                               b->cylinder && !a->cylinder ? b->cylinder : second, MOST_CONTACTS,
                               touches, sizeof *touches);
    for (int i = 0; i < count; i++) {
        const dContact contact = {
            .surface = rp_surface_between(rp_min(a->rigid.friction, b->rigid.friction),
                                          rp_max(a->rigid.bounce, b->rigid.bounce)),
            .geom = touches[i]};
        rp_dynamics_add_contact(&physics->dynamics, contact, a->rigid.body, b->rigid.body);
        dBodyEnable(a->rigid.body);
        dBodyEnable(b->rigid.body);
    }
}

static int count_awake(const rp_physics *physics) {
    int count = 0;
    for (int i = 0; i < physics->prop_count; i++)
        count += dBodyIsEnabled(physics->props[i].rigid.body) != 0;
    return count;
}

static void step(rp_physics *physics) {
    // All that the solver will move must first be awake, to meet the ground.
    for (int awake = 0, now; (now = count_awake(physics)) > awake; awake = now) {
        dJointGroupEmpty(physics->dynamics.contacts);
        dSpaceCollide(physics->space, physics, meet_pair);
    }
    for (rp_prop *prop = physics->props; prop < physics->props + physics->prop_count; prop++) {
        if (!dBodyIsEnabled(prop->rigid.body)) continue;
        dBodyAddForce(prop->rigid.body, prop->force.x, prop->force.y, prop->force.z);
        dBodyAddTorque(prop->rigid.body, prop->torque.x, prop->torque.y, prop->torque.z);
        rp_rigid_meet_world(&physics->dynamics, &prop->rigid, physics->world, RP_STOPS_PROPS,
                            EDGE_POINTS);
        for (int i = 0; i < prop->presser_count; i++)
            rp_rigid_touch(&physics->dynamics, &prop->rigid, prop->pressers[i]);
    }
    rp_dynamics_step(&physics->dynamics);
}

static void report(rp_physics *physics, rp_prop *prop) {
    prop->force = prop->torque = rp_vec(0, 0, 0);
    prop->presser_count = 0;
    if (!dBodyIsEnabled(prop->rigid.body)) return;
    prop->calm = rp_rigid_is_calm(&prop->rigid) ? prop->calm + (prop->calm < CALM_TICKS) : 0;
    rp_frame frame = rp_rigid_frame(&prop->rigid);
    frame.position = rp_frame_point(frame, rp_scale(prop->center, -1));
    const rp_vec3 at = frame.position;
    const bool is_lost =
        !(rp_max(rp_max(rp_abs(at.x), rp_abs(at.y)), rp_abs(at.z)) < RP_LEVEL_REACH);
    if (prop->calm == CALM_TICKS) {
        dBodyDisable(prop->rigid.body);
        rp_rigid_set_motion(&prop->rigid, rp_vec(0, 0, 0), rp_vec(0, 0, 0));
    }
    if (!is_lost && is_same_place(frame, prop->sent)) return;
    prop->sent = frame;
    physics->orders[physics->order_count++] =
        is_lost ? (rp_order){.kind = RP_ORDER_SWITCH_COLLIDER, .index = prop->collider}
                : (rp_order){.kind = RP_ORDER_SEND_COLLIDER,
                             .index = prop->collider,
                             .value = 1,
                             .vector = at,
                             .rotation = frame.rotation};
}

rp_orders rp_physics_step(rp_physics *physics) {
    physics->order_count = 0;
    follow_world(physics);
    if (physics->prop_count > 0) rp_meet_actors(physics);
    for (int i = 0; i < STEPS && count_awake(physics) > 0; i++) step(physics);
    for (int i = 0; i < physics->prop_count; i++) report(physics, &physics->props[i]);
    return (rp_orders){physics->orders, physics->order_count};
}
