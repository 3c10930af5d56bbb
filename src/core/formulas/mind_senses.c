// What formulas read of a mind.
#include "formulas/formulas.h"

// A blow is no threat until the brain has had time to see it coming.
static float threat(const rp_context *context) {
    if (!context->other) return RP_FAR;
    const rp_context theirs = rp_context_flip(context);
    const float left = rp_sense_value(&theirs, RP_SENSE_UNTIL_HIT);
    if (left >= RP_FAR) return RP_FAR;
    const float ticks = rp_ticks_until(context->world, context->other, left);
    const float shown = rp_sense_value(&theirs, RP_SENSE_TIME) * (left > 0 ? ticks / left : 1);
    return shown < (float)context->self->mind.reaction ? RP_FAR : ticks;
}

static float rise_of(const rp_nav_link *link) {
    return link ? link->to.y - link->from.y : 0;
}

float rp_sense_mind(const rp_context *context, rp_sense sense) {
    const rp_actor *actor = context->self;
    const rp_mind *mind = &actor->mind;
    const rp_vec3 here = actor->walker.position;
    switch (sense) {
    case RP_SENSE_MIND_LOST: return mind->lost == RP_NEVER ? RP_FAR : rp_min(mind->lost, RP_FAR);
    case RP_SENSE_MIND_THREAT: return threat(context);
    case RP_SENSE_MIND_CROWDED: return rp_is_crowded(context);
    case RP_SENSE_MIND_CUT_OFF: return mind->cut_off > 0 ? 1 : 0;
    case RP_SENSE_MIND_ROUTE: return mind->waypoint ? 1 : 0;
    case RP_SENSE_MIND_POST: return rp_distance(rp_point_of(mind->post, here), here);
    case RP_SENSE_MIND_DOOR: return rp_is_at_door(context->world, actor);
    case RP_SENSE_MIND_RISE: return rise_of(rp_crossing_of(context->world, actor));
    default: return 0;
    }
}
