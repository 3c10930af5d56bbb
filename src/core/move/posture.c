// How a body stands: how tall, and how near an edge.
#include "move/move.h"

#define TOES 0.8f // of the radius: how far ahead a sure-footed body wants ground

static float wanted_stoop(const rp_world *world, const rp_actor *actor) {
    const rp_character *character = rp_character_of(world, actor);
    const rp_capsule *capsule = &character->capsule;
    const rp_track *track = &actor->tracks[RP_MAIN_TRACK];
    float height = capsule->height;
    for (uint32_t left = rp_plan_of(world, actor)->tracks[RP_MAIN_TRACK].open &
                         world->rules->moves.rows[track->move].stooping;
         left;)
        height = rp_min(height, rp_window_in(world->rules, track, rp_take_bit(&left))->height *
                                    character->scale);
    return rp_max(capsule->height - rp_max(height, 2 * capsule->radius), 0);
}

// A short capsule that can rise straight up has swept the room that a tall one needs.
static bool can_rise(const rp_world *world, const rp_actor *actor, float metres) {
    const rp_vec3 rise = {0, metres, 0};
    rp_actor copy = *actor;
    rp_walk_actor(world, &copy, rise);
    return rp_distance(copy.walker.position, rp_add(actor->walker.position, rise)) < 0.002f;
}

bool rp_fit_height(const rp_world *world, rp_actor *actor) {
    const float wanted = wanted_stoop(world, actor);
    actor->cramped = actor->stoop > 0 && !can_rise(world, actor, actor->stoop);
    if (wanted > actor->stoop || !actor->cramped) actor->stoop = wanted;
    return actor->stoop == wanted;
}

bool rp_has_ground(const rp_world *world, const rp_capsule *capsule, rp_vec3 point) {
    const rp_vec3 range = {0, capsule->step + capsule->radius, 0};
    rp_level_hit hit;
    point = rp_off_the_seams(point);
    return rp_blow_ray(world, rp_add(point, range), rp_sub(point, range), &hit);
}

void rp_keep_footing(const rp_world *world, rp_actor *actor, const rp_walker *before) {
    const rp_capsule *capsule = &rp_character_of(world, actor)->capsule;
    const rp_vec3 position = actor->walker.position;
    const rp_vec3 way = rp_normalize(rp_flatten(rp_sub(position, before->position)));
    if (rp_dot(way, way) == 0 ||
        (actor->walker.grounded &&
         rp_has_ground(world, capsule, rp_add_scaled(position, way, TOES * capsule->radius))))
        return;
    actor->walker = *before;
    actor->walker.blocked = true;
}
