// What the core measures for formulas. Angles are in degrees, positive to the actor's left.
#include "formulas/formulas.h"

#define ROOM_RANGE 10.0f // metres

static float until_hit(const rp_world *world, const rp_actor *actor) {
    const rp_track *track = &actor->tracks[RP_MAIN_TRACK];
    float soonest = RP_FAR;
    for (uint32_t left = world->rules->moves.rows[track->move].hitting; left;) {
        const rp_interval span = rp_interval_in(world->rules, track, rp_take_bit(&left));
        if (span.to > track->time)
            soonest = rp_min(soonest, rp_max(rp_time_ticks(span.from - track->time), 0));
    }
    return soonest;
}

static float angle_from_facing(const rp_actor *actor, rp_vec3 direction) {
    if (direction.x == 0 && direction.z == 0) return 0;
    return rp_wrap_angle(rp_yaw_of(direction) - actor->yaw) / RP_DEGREES;
}

// Metres to the first wall, on the line through the other.
static float room_toward(const rp_context *context, rp_vec3 toward) {
    const rp_actor *self = context->self;
    const float waist = rp_character_of(context->world, self)->capsule.height / 2;
    const rp_vec3 from = rp_add(self->walker.position, rp_vec(0, waist, 0));
    const rp_vec3 to = rp_add_scaled(from, rp_normalize(rp_flatten(toward)), ROOM_RANGE);
    rp_level_hit hit;
    return rp_blow_ray(context->world, from, to, &hit) ? hit.fraction * ROOM_RANGE : ROOM_RANGE;
}

static float sense_other(const rp_context *context, rp_sense sense) {
    const rp_actor *self = context->self, *other = context->other;
    if (!other) return sense == RP_SENSE_DISTANCE || sense == RP_SENSE_GAP ? RP_FAR : 0;
    const rp_vec3 toward = rp_sub(other->walker.position, self->walker.position);
    switch (sense) {
    case RP_SENSE_TARGET: return rp_same_actor(self->target, other->id);
    case RP_SENSE_ALLY: return self->team == other->team ? 1 : 0;
    case RP_SENSE_PARTNER: return rp_same_actor(self->partner, other->id);
    case RP_SENSE_DISTANCE: return rp_length(toward);
    case RP_SENSE_GAP:
        return rp_length(toward) - rp_character_of(context->world, self)->capsule.radius -
               rp_character_of(context->world, other)->capsule.radius;
    case RP_SENSE_BEARING: return angle_from_facing(self, toward);
    case RP_SENSE_ROOM: return room_toward(context, toward);
    default: return 1;
    }
}

// These are as the victim sees the hit, whichever side asks.
static float sense_hit(const rp_context *context, rp_sense sense) {
    const rp_contact *contact = context->contact;
    if (!contact || contact->victim == RP_LEVEL_SLOT) return 0;
    const rp_actor *victim = rp_actor_at(context->world, contact->victim);
    const float angle = angle_from_facing(victim, rp_scale(contact->away, -1));
    switch (sense) {
    case RP_SENSE_HIT_ANGLE: return angle;
    case RP_SENSE_HIT_FRONT: return rp_abs(angle) <= 45 ? 1 : 0;
    case RP_SENSE_HIT_BEHIND: return rp_abs(angle) >= 135 ? 1 : 0;
    case RP_SENSE_HIT_LEFT: return angle > 45 && angle < 135 ? 1 : 0;
    case RP_SENSE_HIT_RIGHT: return angle < -45 && angle > -135 ? 1 : 0;
    case RP_SENSE_HIT_ACROSS: return rp_cross(contact->away, contact->direction).y;
    case RP_SENSE_HIT_RISE: return contact->direction.y;
    case RP_SENSE_HIT_HEIGHT: return contact->point.y - victim->walker.position.y;
    default: return contact->rival ? 1 : 0;
    }
}

static float sense_anchor(const rp_actor *self, rp_sense sense) {
    const rp_hold *hold = &self->hold;
    if (!hold->held) return 0;
    const rp_vec3 toward = rp_sub(hold->position, self->walker.position);
    switch (sense) {
    case RP_SENSE_ANCHOR_DISTANCE: return rp_flat_length(toward);
    case RP_SENSE_ANCHOR_HEIGHT: return toward.y;
    case RP_SENSE_ANCHOR_LEFT: return rp_yaw_rotate(-hold->yaw, toward).x;
    case RP_SENSE_ANCHOR_ANGLE: return rp_wrap_angle(hold->yaw - self->yaw) / RP_DEGREES;
    case RP_SENSE_ANCHOR_FROM_START: return hold->from_start;
    case RP_SENSE_ANCHOR_TO_END: return hold->to_end;
    case RP_SENSE_ANCHOR_DEPTH: return hold->depth;
    case RP_SENSE_ANCHOR_DROP: return hold->drop;
    default: return 1;
    }
}

float rp_sense_value(const rp_context *context, rp_sense sense) {
    if (sense >= RP_SENSE_ANCHORED && sense <= RP_SENSE_ANCHOR_DROP)
        return sense_anchor(context->self, sense);
    if (sense >= RP_SENSE_HIT_ANGLE) return sense_hit(context, sense);
    if (sense >= RP_SENSE_MIND_LOST) return rp_sense_mind(context, sense);
    if (sense >= RP_SENSE_HAS_OTHER) return sense_other(context, sense);
    const rp_world *world = context->world;
    const rp_actor *self = context->self;
    const rp_character *character = rp_character_of(world, self);
    const rp_track *track = &self->tracks[RP_MAIN_TRACK];
    switch (sense) {
    case RP_SENSE_GROUNDED: return self->walker.grounded;
    case RP_SENSE_SPEED: return rp_length(rp_own_travel(self)) * RP_TICK_RATE;
    case RP_SENSE_FALL_SPEED: return self->fall_speed;
    case RP_SENSE_TIME: return rp_time_ticks(track->time);
    case RP_SENSE_TIME_LEFT:
        return rp_time_ticks(rp_role_in(world->rules, track)->length - track->time);
    case RP_SENSE_UNTIL_HIT: return until_hit(world, self);
    case RP_SENSE_ADVANCE: return rp_travel_between(world, self, 0, INT32_MAX).z;
    case RP_SENSE_MOVE_REACH: return rp_role_in(world->rules, track)->farthest;
    case RP_SENSE_PLAYER: return self->player;
    case RP_SENSE_PAIRED: return self->partner.generation ? 1 : 0;
    case RP_SENSE_RADIUS: return character->capsule.radius;
    case RP_SENSE_HEIGHT: return character->capsule.height - self->stoop;
    case RP_SENSE_AIR_TIME: return self->air_time;
    case RP_SENSE_FALL_HEIGHT: return self->peak - self->walker.position.y;
    case RP_SENSE_CRAMPED: return self->cramped;
    case RP_SENSE_SCALE: return character->scale;
    case RP_SENSE_MASS: return character->mass;
    case RP_SENSE_POSITION_X: return self->walker.position.x;
    case RP_SENSE_POSITION_Y: return self->walker.position.y;
    case RP_SENSE_POSITION_Z: return self->walker.position.z;
    case RP_SENSE_YAW: return self->yaw / RP_DEGREES;
    case RP_SENSE_HIT_STOP: return self->stop;
    case RP_SENSE_LOCKED: return self->locked;
    case RP_SENSE_STICK: return rp_length(rp_stick_of(self));
    case RP_SENSE_STICK_ANGLE: return angle_from_facing(self, rp_stick_of(self));
    default: return rp_random(&(uint64_t){rp_stream_of(world, self)});
    }
}
