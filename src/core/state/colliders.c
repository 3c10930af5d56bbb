// Starts the colliders' state, and keeps their placed shapes up to date with it.
#include "collide/level.h"
#include "engine/text.h"
#include "state/world.h"

#include <string.h>

static rp_colliders defs_of(const rp_world *world) {
    return (rp_colliders){world->colliders.defs, world->colliders.count};
}

// Of where it starts and the way that it goes.
static uint64_t hash_course(const rp_collider_def *def) {
    uint64_t hash = rp_hash(&def->start, sizeof def->start, 0);
    for (int i = 0; i < def->path.count; i++) {
        const rp_stop_def *stop = &def->path.items[i];
        const rp_vec3 place[] = {stop->position, stop->rotation};
        const int32_t timing[] = {stop->ticks, stop->steady, stop->wait, stop->hold};
        hash = rp_hash_ended_text(
            stop->until, rp_hash(timing, sizeof timing, rp_hash(place, sizeof place, hash)));
    }
    return hash;
}

uint64_t rp_colliders_hash(const rp_collider_set *colliders) {
    uint64_t hash = 0;
    for (int i = 0; i < colliders->count; i++) {
        const rp_collider_def *def = &colliders->defs[i];
        const uint64_t parts[] = {hash_course(def), def->shape->block.hash,
                                  def->trigger,     def->player_only,
                                  def->loose,       def->off};
        hash = rp_hash_ended_text(
            def->name, rp_hash_ended_text(def->signal,
                                          rp_hash_ended_text(def->leave_signal,
                                                             rp_hash(parts, sizeof parts, hash))));
    }
    return hash;
}

static void place(rp_collider_set *colliders, int index) {
    const rp_collider *state = &colliders->states[index];
    rp_fixture *fixture = &colliders->fixtures[index];
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the copy must follow every bit
    const bool has_moved = memcmp(&fixture->frame, &state->frame, sizeof state->frame) != 0;
    if (state->on == fixture->is_placed && !(state->on && has_moved)) return;
    fixture->is_placed = state->on;
    fixture->frame = state->frame;
    if (!state->on) {
        rp_octree_remove(colliders->octree, index);
        return;
    }
    const rp_level *shape = colliders->defs[index].shape;
    rp_level_carry(fixture->placed, shape, state->frame);
    const rp_matrix matrix = rp_frame_matrix(state->frame);
    const rp_box own = rp_box_of_bounds(shape->bounds), box = rp_box_place(&own, &matrix);
    rp_octree_set(
        colliders->octree, index,
        rp_bounds_join(fixture->placed->bounds,
                       rp_bounds_around(box.center, rp_box_reaches(&box, rp_world_axes))));
}

void rp_place_colliders(rp_world *world) {
    for (int i = 0; i < world->colliders.count; i++) place(&world->colliders, i);
}

static rp_collider fresh_state(const rp_collider_def *def) {
    const rp_frame frame = rp_stop_frame(def, 0);
    return (rp_collider){.frame = frame,
                         .frame_before = frame,
                         .goal = frame,
                         .time = def->path.count ? rp_stop_ticks(def->path.items) : 0,
                         .on = !def->off};
}

static int16_t signal_of(const rp_world *world, const char *name) {
    return (int16_t)(name ? rp_rules_find(world->rules, RP_NAME_SIGNAL, name) : RP_NO_NAME);
}

void rp_begin_colliders(rp_world *world) {
    rp_collider_set *colliders = &world->colliders;
    if (colliders->count == 0) return;
    rp_bounds space = world->level->bounds;
    for (int i = 0; i < colliders->count; i++) {
        const rp_collider_def *def = &colliders->defs[i];
        rp_fixture *fixture = &colliders->fixtures[i];
        colliders->states[i] = fresh_state(def);
        fixture->signal = signal_of(world, def->signal);
        fixture->leave_signal = signal_of(world, def->leave_signal);
        for (int stop = 0; stop < def->path.count; stop++)
            fixture->awaited[stop] =
                (int16_t)rp_collider_named(defs_of(world), rp_awaited_name(&def->path.items[stop]));
        space = rp_bounds_add(space, def->start.position);
    }
    rp_octree_clear(colliders->octree, space, colliders->count);
    rp_place_colliders(world);
}

// What an old collider has become: the one of its name, or for want of one, one with its course.
static int successor(const rp_world *world, const rp_world *old, int index) {
    const rp_collider_def *was = &old->colliders.defs[index];
    if (was->name) return rp_collider_named(defs_of(world), was->name);
    for (int step = 0; step < world->colliders.count; step++) {
        const int i = (index + step) % world->colliders.count;
        const rp_collider_def *def = &world->colliders.defs[i];
        if (!def->name && def->trigger == was->trigger && hash_course(def) == hash_course(was))
            return i;
    }
    return RP_NO_COLLIDER;
}

static void adopt_triggers(rp_world *world, const rp_world *old, rp_actor *actor) {
    const rp_berth *was = &rp_actor_at(old, actor->id.slot)->berth;
    int count = 0;
    for (int i = 0; i < RP_MAX_TRIGGERS_INSIDE && was->triggers[i]; i++) {
        const int trigger = successor(world, old, was->triggers[i] - 1);
        if (trigger == RP_NO_COLLIDER) continue;
        actor->berth.triggers[count++] = (uint16_t)(trigger + 1);
        world->colliders.states[trigger].occupants++;
    }
}

// One whose start or path was edited begins again, so that the edit shows.
void rp_adopt_colliders(rp_world *world, const rp_world *old) {
    rp_collider_set *colliders = &world->colliders;
    for (int i = 0; i < colliders->count; i++)
        colliders->states[i] = fresh_state(&colliders->defs[i]);
    for (int i = 0; i < old->colliders.count; i++) {
        const int now = successor(world, old, i);
        if (now == RP_NO_COLLIDER ||
            hash_course(&colliders->defs[now]) != hash_course(&old->colliders.defs[i]))
            continue;
        colliders->states[now] = old->colliders.states[i];
        colliders->states[now].occupants = 0;
        if (colliders->defs[now].off != old->colliders.defs[i].off)
            colliders->states[now].on = !colliders->defs[now].off;
    }
    rp_place_colliders(world);
}

void rp_adopt_berth(rp_world *world, const rp_world *old, rp_actor *actor) {
    adopt_triggers(world, old, actor);
    rp_find_carrier(world, actor);
}

static void send(rp_collider *state, const rp_order *order) {
    if (!rp_frame_is_sound((rp_frame){order->vector, order->rotation})) return;
    state->goal = (rp_frame){order->vector, rp_quat_normalize(order->rotation)};
    state->ticks_left = rp_floor(rp_clamp(order->value, 0, RP_MAX_PATH_TICKS) + 0.5f);
    state->sent = true;
    if (state->ticks_left == 0) state->frame = state->frame_before = state->goal;
}

void rp_order_collider(rp_world *world, const rp_order *order) {
    if (order->index < 0 || order->index >= world->colliders.count) return;
    rp_collider *state = &world->colliders.states[order->index];
    if (order->kind == RP_ORDER_SEND_COLLIDER) send(state, order);
    if (order->kind == RP_ORDER_SWITCH_COLLIDER) state->on = order->value != 0;
    if (order->kind == RP_ORDER_RELEASE_COLLIDER) state->released = true;
    place(&world->colliders, order->index);
}

int rp_world_collider_count(const rp_world *world) {
    return world->colliders.count;
}

int rp_world_find_collider(const rp_world *world, const char *name) {
    return rp_collider_named(defs_of(world), name);
}
