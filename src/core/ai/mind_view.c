// What a host sees of a mind.
#include "ai/brain.h"
#include "formulas/formulas.h"

#include <riposte/mind.h>

static void view_branch(const rp_world *world, const rp_actor *actor, rp_mind_view *view) {
    const rp_choice *choices = world->rules->choices.rows;
    for (int at = actor->mind.choice - 1; at != RP_NO_NAME; at = choices[at].parent) view->depth++;
    for (int at = actor->mind.choice - 1, i = view->depth; i > 0; at = choices[at].parent)
        view->branch[--i] = choices[at].name;
}

bool rp_actor_mind(const rp_world *world, rp_actor_id id, rp_mind_view *view) {
    rp_actor *actor = rp_actor_find(world, id);
    *view = (rp_mind_view){0};
    if (!actor || actor->mind.brain == RP_NO_NAME) return false;
    const rp_mind *mind = &actor->mind;
    const rp_vec3 here = actor->walker.position;
    const rp_context context = rp_context_of((rp_world *)world, actor); // which only reads
    const int route = rp_route_with(world, mind->waypoint);
    *view = (rp_mind_view){.brain = mind->brain,
                           .age = mind->age,
                           .ticks = mind->ticks,
                           .sight = rp_character_of(world, actor)->sight,
                           .cone = actor->target.generation ? RP_FULL_CIRCLE : rp_cone_of(&context),
                           .lost = mind->lost == RP_NEVER ? -1 : mind->lost,
                           .memory = rp_point_of(mind->memory, here),
                           .has_turn = mind->turn == RP_TURN_HELD,
                           .route = route,
                           .point = route == RP_NO_NAME
                                        ? route
                                        : mind->waypoint - 1 - world->routes[route].points.first};
    view_branch(world, actor, view);
    for (int i = actor->way.next; actor->way.goal && i < actor->way.count; i++)
        view->corners[view->corner_count++] = rp_corner_of(&actor->way, i, here);
    return true;
}
