// What is done to a mind, and asked of it, outside its own thinking.
#include "state/world.h"

void rp_give_brain(rp_actor *actor, int brain) {
    const rp_mind was = actor->mind;
    actor->mind = (rp_mind){.brain = (int16_t)brain,
                            .lost = RP_NEVER,
                            .waypoint = was.waypoint,
                            .post = was.post,
                            .post_yaw = was.post_yaw};
    actor->way = (rp_way){0};
}

void rp_take_post(rp_actor *actor) {
    actor->mind.post = rp_place_of(actor->walker.position);
    actor->mind.post_yaw = (uint8_t)rp_floor(actor->yaw * (RP_POST_HALF_TURN / RP_PI) + 0.5f);
}

bool rp_is_crowded(const rp_context *context) {
    const rp_mind *mind = &context->self->mind;
    if (!context->other) return false;
    return !rp_has_turn_on(mind, context->other) &&
           context->world->besiegers[context->other->id.slot] >= mind->turns;
}

const rp_nav_link *rp_crossing_of(const rp_world *world, const rp_actor *actor) {
    return actor->mind.crossing ? rp_navmesh_link(world->navmesh, actor->mind.crossing - 1) : NULL;
}
