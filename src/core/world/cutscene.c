// Plays a cutscene. The cast get commands like any player's, so they walk, collide and animate as
// they do in a fight; everyone else stands still.
#include "world/cutscene.h"

#include "combat/combat.h"

#define ARRIVED 0.03f              // metres from a mark
#define LAST_STEP 0.4f             // metres before it, where the turn to its yaw begins
#define BRAKING 5.0f               // metres a second for each metre that is left
#define TURN_RATE (4 * RP_DEGREES) // a tick

// NULL if none is playing.
static const rp_cutscene *playing(const rp_world *world) {
    const int number = world->state->showing.number;
    return number ? &world->cutscenes[number - 1] : NULL;
}

static rp_actor_id find_part(const rp_world *world, int character, const rp_showing *cast_so_far) {
    for (int slot = 0; slot < world->state->slot_count; slot++) {
        const rp_actor *actor = rp_actor_at(world, slot);
        bool suits = actor->id.generation && !rp_is_dead(actor) &&
                     (actor->player ? character == RP_PLAYERS_PART : actor->character == character);
        for (int i = 0; i < RP_MAX_CAST; i++)
            suits &= !rp_same_actor(cast_so_far->cast[i], actor->id);
        if (suits) return actor->id;
    }
    return (rp_actor_id){0};
}

void rp_start_cutscene(rp_world *world, int index) {
    if (playing(world) || index < 0 || index >= world->cutscene_count) return;
    const rp_cutscene *cutscene = &world->cutscenes[index];
    rp_showing showing = {.played = world->state->showing.played | (uint64_t)1 << index,
                          .number = index + 1};
    for (int i = 0; i < cutscene->cast_count; i++) {
        showing.cast[i] = find_part(world, cutscene->cast[i], &showing);
        if (!showing.cast[i].generation) return;
    }
    world->state->showing = showing;
    for (int i = 0; i < cutscene->cast_count; i++) {
        rp_actor *actor = rp_actor_find(world, showing.cast[i]);
        rp_change_lock(world, actor, RP_LOCK_OFF);
        rp_clear_presses(actor);
    }
}

// The latest beat that told a part where to go or what to face, or NULL.
static const rp_beat *direction_for(const rp_world *world, int part) {
    const rp_span beats = playing(world)->beats;
    const rp_beat *latest = NULL;
    for (int i = 0; i < beats.count; i++) {
        const rp_beat *beat = &world->beats[beats.first + i];
        if (beat->who == part && (beat->walks || beat->face != RP_NO_NAME) &&
            beat->at <= world->state->showing.time && (!latest || beat->at >= latest->at))
            latest = beat;
    }
    return latest;
}

// How far to push the stick, with some metres to go.
static float push_for(rp_world *world, rp_actor *actor, const rp_beat *beat, float distance) {
    const rp_move *move = rp_main_move(world, actor);
    if (distance < ARRIVED) return 0;
    if (move->drive != RP_DRIVE_STICK) return actor->hold.held; // it climbs on
    const float full = rp_run_formula(&(rp_context){.world = world, .self = actor}, move->speed) *
                       rp_character_of(world, actor)->scale;
    const int ticks_left = beat->by - world->state->showing.time;
    const float hurry = beat->by ? distance * RP_TICK_RATE / rp_max((float)ticks_left, 1) : 0;
    const float speed = rp_min(rp_max(beat->speed, hurry), distance * BRAKING);
    return full > speed ? speed / full : 1;
}

static rp_command command_for(rp_world *world, rp_actor *actor, const rp_beat *beat) {
    const rp_vec3 here = actor->walker.position;
    const rp_vec3 way = beat->walks ? rp_flatten(rp_sub(beat->mark, here)) : (rp_vec3){0};
    const rp_actor *faced = beat->face == RP_NO_NAME
                                ? NULL
                                : rp_actor_find(world, world->state->showing.cast[beat->face]);
    float yaw = beat->walks ? beat->yaw : actor->yaw;
    if (faced) yaw = rp_yaw_of(rp_sub(faced->walker.position, here));
    if (rp_length(way) > LAST_STEP) yaw = rp_yaw_of(way);
    rp_command command = rp_command_steer(
        rp_scale(rp_normalize(way), push_for(world, actor, beat, rp_length(way))),
        actor->yaw + rp_clamp(rp_wrap_angle(yaw - actor->yaw), -TURN_RATE, TURN_RATE));
    command.aims = true;
    return command;
}

static bool is_due(const rp_world *world, int index) {
    const rp_cutscene *cutscene = &world->cutscenes[index];
    if (world->state->showing.played >> index & 1) return false;
    if (cutscene->opens && world->state->tick == 0) return true;
    if (cutscene->trigger == RP_NO_COLLIDER ||
        !world->colliders.states[cutscene->trigger].occupants)
        return false;
    for (int slot = 0; slot < world->state->slot_count; slot++) {
        const rp_actor *actor = rp_actor_at(world, slot);
        for (int i = 0; actor->player && i < RP_MAX_TRIGGERS_INSIDE; i++)
            if (actor->berth.triggers[i] == cutscene->trigger + 1) return true;
    }
    return false;
}

void rp_direct_actors(rp_world *world) {
    static const rp_command stand = {0};
    for (int i = 0; i < world->cutscene_count; i++)
        if (is_due(world, i)) rp_start_cutscene(world, i);
    const rp_cutscene *cutscene = playing(world);
    if (!cutscene) return;
    for (int slot = 0; slot < world->state->slot_count; slot++)
        if (rp_actor_at(world, slot)->id.generation) world->commands[slot] = &stand;
    for (int part = 0; part < cutscene->cast_count; part++) {
        rp_actor *actor = rp_actor_find(world, world->state->showing.cast[part]);
        if (!actor) continue;
        const rp_beat *beat = direction_for(world, part);
        world->directions[part] = beat ? command_for(world, actor, beat) : stand;
        world->commands[actor->id.slot] = &world->directions[part];
    }
}

void rp_run_beats(rp_world *world) {
    const rp_cutscene *cutscene = playing(world);
    for (int i = 0; cutscene && i < cutscene->beats.count; i++) {
        const rp_beat *beat = &world->beats[cutscene->beats.first + i];
        rp_actor *actor = rp_actor_find(world, world->state->showing.cast[beat->who]);
        if (beat->at != world->state->showing.time || !actor || rp_is_dead(actor)) continue;
        const rp_context context = rp_context_of(world, actor);
        if (beat->effect != RP_NO_NAME) rp_give_effect(world, actor, beat->effect);
        const int move =
            beat->slot == RP_NO_NAME ? RP_NO_NAME : rp_move_in_slot(world, actor, beat->slot);
        if (move != RP_NO_NAME) rp_start_move(&context, move, 0);
        if (beat->signal != RP_NO_NAME) rp_signal(&context, beat->signal);
        rp_plan_of(world, actor)->busy = true;
    }
}

void rp_advance_cutscene(rp_world *world) {
    rp_showing *showing = &world->state->showing;
    if (playing(world) && ++showing->time >= playing(world)->ticks)
        *showing = (rp_showing){.played = showing->played};
}

void rp_adopt_cutscenes(rp_world *world, const rp_world *old) {
    const rp_showing *was = &old->state->showing;
    rp_showing *showing = &world->state->showing;
    uint64_t played = 0;
    for (int i = 0; i < world->cutscene_count; i++) {
        for (int before = 0; before < old->cutscene_count; before++) {
            if (world->cutscenes[i].name != old->cutscenes[before].name) continue;
            played |= (was->played >> before & 1) << i;
            if (was->number != before + 1 || was->time >= world->cutscenes[i].ticks) continue;
            rp_start_cutscene(world, i); // its cast may have changed
            if (showing->number) showing->time = was->time;
        }
    }
    showing->played = played;
}

rp_cutscene_view rp_world_cutscene(const rp_world *world) {
    const rp_showing *showing = &world->state->showing;
    rp_cutscene_view view = {showing->number != 0, showing->number - 1, showing->time, {{0}}};
    for (int i = 0; i < RP_MAX_CAST; i++) view.cast[i] = showing->cast[i];
    return view;
}
