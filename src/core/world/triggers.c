// What colliders notice of the living bodies, at the end of a tick and in the order of the slots.
#include "collide/hull.h"
#include "collide/level.h"
#include "combat/combat.h"
#include "world/actors.h"

#include <string.h>

typedef struct trigger_list {
    uint16_t items[RP_MAX_TRIGGERS_INSIDE];
} trigger_list;

static bool is_among(const uint16_t *triggers, uint16_t trigger) {
    for (int i = 0; i < RP_MAX_TRIGGERS_INSIDE; i++)
        if (triggers[i] == trigger) return true;
    return false;
}

static bool holds(const rp_world *world, int trigger, const rp_solid *body) {
    const rp_matrix place = rp_frame_matrix(world->colliders.states[trigger].frame);
    const rp_box box = rp_box_of_bounds(world->colliders.defs[trigger].shape->bounds);
    const rp_hull volume = rp_hull_of_box(&box, &place),
                  axis = rp_hull_of_box(&body->box, &rp_matrix_identity);
    return rp_hull_cast(&axis, body->radius, rp_vec(0, 0, 0), &volume, &(rp_level_hit){0});
}

static trigger_list triggers_round(const rp_world *world, const rp_actor *actor) {
    const rp_capsule own = rp_capsule_of(world, actor), *capsule = &own;
    trigger_list list = {0};
    if (capsule->radius == 0 || rp_is_dead(actor)) return list;
    const rp_solid body =
        rp_solid_upright(actor->walker.position, capsule->radius, capsule->height);
    rp_near_colliders near;
    rp_find_colliders(
        world, rp_bounds_around(body.box.center, rp_add(body.box.half, rp_vec_all(body.radius))),
        true, &near);
    for (int i = 0, count = 0; i < near.count && count < RP_MAX_TRIGGERS_INSIDE; i++)
        if ((actor->player || !world->colliders.defs[near.items[i]].player_only) &&
            holds(world, near.items[i], &body))
            list.items[count++] = (uint16_t)(near.items[i] + 1);
    return list;
}

// A body may cross one trigger many times in one move, so the tick tells the events apart.
static void cross(rp_world *world, const rp_actor *actor, rp_event_kind kind, int trigger) {
    uint16_t *occupants = &world->colliders.states[trigger].occupants;
    *occupants = (uint16_t)(*occupants + (kind == RP_EVENT_ENTER ? 1 : -1));
    rp_event *event = rp_emit(world, kind, actor, RP_MAIN_TRACK, RP_NO_NAME,
                              (uint64_t)world->state->tick << 32 | (uint32_t)trigger);
    if (event) event->collider = (int16_t)trigger;
}

static void notice(rp_world *world, rp_actor *actor) {
    const rp_fixture *fixtures = world->colliders.fixtures;
    if (actor->berth.crusher) {
        rp_stall_collider(world, actor->berth.crusher - 1);
        rp_signal_actor(world, actor, fixtures[actor->berth.crusher - 1].signal);
    }
    const rp_berth was = actor->berth;
    const trigger_list now = triggers_round(world, actor);
    memcpy(actor->berth.triggers, now.items, sizeof now.items);
    for (int i = 0; i < RP_MAX_TRIGGERS_INSIDE && was.triggers[i]; i++) {
        if (is_among(now.items, was.triggers[i])) continue;
        cross(world, actor, RP_EVENT_LEAVE, was.triggers[i] - 1);
        rp_signal_actor(world, actor, fixtures[was.triggers[i] - 1].leave_signal);
    }
    for (int i = 0; i < RP_MAX_TRIGGERS_INSIDE && now.items[i]; i++) {
        if (is_among(was.triggers, now.items[i])) continue;
        cross(world, actor, RP_EVENT_ENTER, now.items[i] - 1);
        rp_signal_actor(world, actor, fixtures[now.items[i] - 1].signal);
    }
}

void rp_notice_actors(rp_world *world) {
    for (int slot = 0; world->colliders.count && slot < world->state->slot_count; slot++)
        if (rp_actor_at(world, slot)->id.generation) notice(world, rp_actor_at(world, slot));
}

void rp_leave_triggers(rp_world *world, rp_actor *actor) {
    for (int i = 0; i < RP_MAX_TRIGGERS_INSIDE && actor->berth.triggers[i]; i++)
        cross(world, actor, RP_EVENT_LEAVE, actor->berth.triggers[i] - 1);
}
