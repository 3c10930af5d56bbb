// Leaves that go to a place: where an enemy was, the actor's post, or the next point of its route.
#include "ai/brain.h"
#include "formulas/formulas.h"

enum { TURNING_TICKS = 16 }; // that it takes to face as a waypoint asks, before any press
#define ARRIVED 0.35f        // metres from a place at which it has arrived
#define BESIDE 1.2f          // likewise, if something keeps it from coming nearer
#define FACING 0.1f          // radians from a yaw at which it has turned to it

static bool has_arrived(const rp_actor *actor, rp_vec3 point) {
    const rp_vec3 left = rp_sub(point, actor->walker.position);
    const float distance = rp_flat_length(left);
    if (distance > BESIDE || rp_abs(left.y) > BESIDE) return false;
    // It may be sliding round a post, or round someone who stands there.
    const bool is_hindered = actor->walker.blocked || actor->mind.swerve != 0;
    return distance < ARRIVED || (is_hindered && actor->walker.grounded);
}

static rp_command head_along(const rp_actor *actor, const rp_choice *leaf, rp_vec3 way) {
    const float yaw = rp_flat_is_zero(way) ? actor->yaw : rp_yaw_of(way);
    return rp_command_steer(rp_stick_along(leaf, way), yaw);
}

static rp_command walk_to(const rp_context *context, int worker, const rp_choice *leaf,
                          rp_goal goal) {
    const rp_vec3 way = rp_find_way(context, worker, goal);
    return head_along(context->self, leaf, rp_avoid(context->world, context->self, NULL, way));
}

static rp_command stand_facing(float yaw) {
    rp_command command = rp_command_steer((rp_vec3){0}, yaw);
    command.aims = true;
    return command;
}

static bool may_leave(const rp_context *context, const rp_waypoint *point) {
    const rp_op *ops = context->world->route_ops + point->until.first;
    return point->until.count == 0 || rp_run_ops(context, ops, point->until.count) != 0;
}

static rp_command attend(const rp_context *context, const rp_waypoint *point, rp_command command) {
    rp_mind *mind = &context->self->mind;
    const int delay = point->faces ? TURNING_TICKS : 0;
    if (point->faces)
        command = stand_facing(point->yaw);
    else if (point->wait || mind->waited)
        command.stick_x = command.stick_z = 0;
    if (mind->waited == delay) command.pressed = (uint16_t)point->press;
    if (mind->waited < UINT16_MAX) mind->waited++;
    if (mind->waited > delay + point->wait && may_leave(context, point)) {
        mind->waypoint = (uint16_t)point->next;
        mind->waited = 0;
        if (!point->next) rp_take_post(context->self);
        rp_end_leaf(mind);
    }
    return command;
}

static rp_command follow_route(const rp_context *context, int worker, const rp_choice *leaf) {
    rp_actor *actor = context->self;
    const rp_waypoint *point = &context->world->waypoints[actor->mind.waypoint - 1];
    const rp_vec3 left = rp_sub(point->at, actor->walker.position);
    // A fight that drew it away starts the visit afresh, but a platform may carry it off.
    if (actor->mind.age == 0 && rp_length(left) > BESIDE && !actor->berth.carrier)
        actor->mind.waited = 0;
    const rp_goal goal = {point->at, actor->mind.waypoint % RP_GOAL_WAYPOINT | RP_GOAL_WAYPOINT,
                          false};
    rp_command command = head_along(actor, leaf, rp_normalize(rp_flatten(left)));
    if (actor->mind.waited || has_arrived(actor, point->at)) {
        command.held = actor->mind.waited ? 0 : (uint16_t)point->hold;
        return attend(context, point, command);
    }
    if (!point->direct) command = walk_to(context, worker, leaf, goal);
    command.held = (uint16_t)point->hold;
    return command;
}

// The same place for as long as the leaf lasts, with no state of its own.
static rp_vec3 scatter(const rp_world *world, const rp_actor *actor, float metres) {
    const uint32_t start[] = {world->state->tick - actor->mind.age, actor->id.slot};
    uint64_t stream = rp_hash(start, sizeof start, world->state->seed);
    const float yaw = 2 * RP_PI * rp_random(&stream);
    return rp_yaw_rotate(yaw, rp_vec(0, 0, metres * (0.5f + 0.5f * rp_random(&stream))));
}

rp_command rp_run_errand(const rp_context *context, int worker, const rp_choice *leaf) {
    rp_actor *actor = context->self;
    rp_mind *mind = &actor->mind;
    if (mind->age == 0) actor->way.goal = 0;
    if (leaf->to == RP_TO_ROUTE && mind->waypoint) return follow_route(context, worker, leaf);
    const rp_place place = leaf->to == RP_TO_MEMORY ? mind->memory : mind->post;
    rp_goal goal = {rp_point_of(place, actor->walker.position), (uint16_t)leaf->to, false};
    if (leaf->scatter > 0)
        goal.point = rp_add(goal.point, scatter(context->world, actor, leaf->scatter));
    const bool is_there = has_arrived(actor, goal.point) || rp_way_is_walked(actor, goal);
    if (!is_there && leaf->to != RP_TO_ROUTE) return walk_to(context, worker, leaf, goal);
    const bool faces = leaf->to == RP_TO_POST && leaf->scatter == 0;
    const float yaw = faces ? (float)mind->post_yaw * (RP_PI / RP_POST_HALF_TURN) : actor->yaw;
    if (rp_abs(rp_wrap_angle(yaw - actor->yaw)) < FACING) rp_end_leaf(mind);
    return stand_facing(yaw);
}
