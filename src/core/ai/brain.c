// A brain perceives, follows its tree, and plays the running leaf with a player's stick and
// buttons.
#include "ai/brain.h"

#include "combat/combat.h"

enum { FOOTING_PERIOD = 4 }; // ticks between looks at the ground that it is backing on to

void rp_adopt_mind(const rp_world *world, rp_actor *actor, const rp_world *old,
                   const rp_actor *was) {
    rp_mind *mind = &actor->mind;
    mind->lost = was->mind.lost;
    mind->memory = was->mind.memory;
    mind->post = was->mind.post;
    mind->post_yaw = was->mind.post_yaw;
    mind->waypoint = rp_translate_waypoint(world, old, was->mind.waypoint);
}

// Whatever it was doing is over, and its turn is free for another.
static void rest(rp_mind *mind) {
    mind->choice = mind->ticks = mind->crossing = 0;
    mind->turn = RP_TURN_NONE;
}

static rp_command face_target(const rp_context *context, int worker, const rp_choice *leaf) {
    const rp_world *world = context->world;
    rp_actor *actor = context->self;
    const rp_actor *other = context->other;
    const rp_vec3 ahead = other ? rp_flat_direction(actor->walker.position, other->walker.position)
                                : rp_facing_of(actor);
    rp_vec3 stick = rp_stick_along(leaf, ahead);
    const bool approaches = leaf->toward > rp_abs(leaf->left) / 2;
    if (other && approaches) {
        const rp_goal goal = {other->walker.position, other->id.generation | RP_GOAL_ACTOR, true};
        if (world->navmesh) stick = rp_stick_along(leaf, rp_find_way(context, worker, goal));
        stick = rp_avoid(world, actor, other, stick);
    } else {
        actor->way.goal = 0; // it would go stale
        if (other && !leaf->presses.count && rp_is_due(world, actor, FOOTING_PERIOD) &&
            rp_leaves_mesh(world, actor, stick)) {
            rp_end_leaf(&actor->mind);
            stick = (rp_vec3){0};
        }
    }
    return rp_command_steer(stick, rp_yaw_of(ahead));
}

static rp_command steer(const rp_context *context, int worker, const rp_choice *leaf) {
    const rp_nav_link *link = rp_crossing_of(context->world, context->self);
    if (!link)
        return leaf->to == RP_TO_TARGET ? face_target(context, worker, leaf)
                                        : rp_run_errand(context, worker, leaf);
    const rp_vec3 along = rp_flat_direction(link->from, link->to);
    return rp_command_steer(rp_stick_along(leaf, along), rp_yaw_of(along));
}

static rp_command play(const rp_context *context, int worker, const rp_choice *leaf) {
    const rp_world *world = context->world;
    const rp_mind *mind = &context->self->mind;
    rp_command command = steer(context, worker, leaf);
    if (mind->turn == RP_TURN_ASKED) return command;
    command.held |= (uint16_t)leaf->hold;
    const int press = leaf->presses.count ? mind->age / leaf->every : 0;
    if (press < leaf->presses.count && mind->age % leaf->every == 0)
        command.pressed |= (uint16_t)(1 << world->rules->indices.rows[leaf->presses.first + press]);
    if (leaf->hook && world->hooks.think)
        world->hooks.think(world, context->self->id, leaf->hook, &command, world->hooks.context);
    return command;
}

rp_command rp_think(rp_world *world, rp_actor *actor, int worker) {
    const rp_command *given = world->commands[actor->id.slot];
    if (given || actor->mind.brain == RP_NO_NAME || rp_is_dead(actor)) {
        rp_update_target(world, actor);
        rest(&actor->mind);
        return given ? *given : (rp_command){0};
    }
    rp_perceive(world, actor);
    if (actor->mind.crossing) rp_watch_crossing(world, actor);
    const rp_context context = rp_context_of(world, actor);
    const rp_choice *leaf = rp_follow_tree(&context);
    return leaf ? play(&context, worker, leaf) : (rp_command){0};
}
