// Bodies keep out of each other. Each works out its own share from where the others stood as the
// tick began, and the result goes through the controller, so nobody is pushed through a wall.
#include "move/move.h"

#define GIVE 0.3f // how much of a step into a weightless body is kept, to push it with
#define EASE 0.5f // of an overlap that is undone in a tick

static rp_vec3 center_of(const rp_bulk_def *bulk, rp_vec3 position, float yaw) {
    const bool is_offset = bulk->at.x != 0 || bulk->at.z != 0;
    return rp_flatten(is_offset ? rp_add(position, rp_yaw_rotate(yaw, bulk->at)) : position);
}

static rp_vec3 push_from(const rp_world *world, const rp_actor *actor, const rp_spot *spot,
                         rp_vec3 motion) {
    const rp_rules *rules = world->rules;
    const rp_character *own = rp_character_of(world, actor),
                       *other = &rules->characters.rows[spot->character];
    const float rise = spot->position.y - actor->walker.position.y;
    if (rise >= own->capsule.height || -rise >= other->capsule.height) return (rp_vec3){0};
    const float heaviness = own->mass / (own->mass + other->mass);
    rp_vec3 deepest = {0};
    float most = 0;
    RP_EACH(rp_bulk_def, mine, rules->bulks, own->bulks) {
        RP_EACH(rp_bulk_def, theirs, rules->bulks, other->bulks) {
            const rp_vec3 apart = rp_sub(center_of(mine, actor->walker.position, actor->yaw),
                                         center_of(theirs, spot->position, spot->yaw));
            const float room = mine->radius + theirs->radius, distance = rp_length(apart);
            const rp_vec3 away = distance > 1e-4f
                                     ? rp_scale(apart, 1 / distance)
                                     : rp_vec(actor->id.slot < spot->slot ? -1 : 1, 0, 0);
            const float approach = -rp_dot(motion, away), inside = rp_max(room - distance, 0);
            const float intrusion = rp_max(approach - rp_max(distance - room, 0), 0);
            const float push = inside * (1 - heaviness) * EASE +
                               intrusion * (inside > 0.1f * room ? 1 : 1 - GIVE * heaviness);
            if (push <= most) continue;
            most = push;
            deepest = rp_scale(away, push);
        }
    }
    return deepest;
}

rp_vec3 rp_separation(const rp_world *world, const rp_actor *actor, rp_vec3 motion) {
    rp_vec3 sum = {0};
    if (rp_is_dead(actor) || rp_tags_have(&actor->tags, RP_TAG_GHOST)) return sum;
    const float range = rp_character_of(world, actor)->bulk + rp_flat_length(motion);
    rp_nearby nearby =
        rp_grid_near(&world->grid, actor->walker.position, range + world->grid.bulk + world->slack);
    for (const rp_spot *spot; (spot = rp_nearby_next(&nearby));) {
        const rp_vec3 apart = rp_flatten(rp_sub(spot->position, actor->walker.position));
        const float near = range + world->rules->characters.rows[spot->character].bulk;
        if (rp_dot(apart, apart) >= near * near || !spot->solid || spot->slot == actor->id.slot ||
            (actor->partner.generation && spot->slot == actor->partner.slot))
            continue;
        sum = rp_add(sum, push_from(world, actor, spot, rp_add(motion, sum)));
    }
    return sum;
}
