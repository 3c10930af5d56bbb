// Carries a fight over to new rules. Indices may all have moved, so everything goes by name.
#include "ai/brain.h"
#include "base/float_mode.h"
#include "combat/combat.h"
#include "move/move.h"
#include "world/cutscene.h"

#include <string.h>

typedef struct adoption {
    rp_world *world;
    const rp_world *old;
} adoption;

static int translate(const adoption *a, rp_name_kind kind, int index) {
    return rp_rules_find(a->world->rules, kind, rp_rules_name(a->old->rules, kind, index));
}

static void adopt_effects(const adoption *a, rp_actor *actor, const rp_actor *was) {
    const rp_span had = rp_character_of(a->old, was)->effects;
    RP_EACH(int32_t, first, a->old->rules->indices, had) { // it may have put one of these away
        const int effect = translate(a, RP_NAME_EFFECT, *first);
        if (effect != RP_NO_NAME) rp_remove_effect(a->world, actor, effect);
    }
    for (int i = 0; i < was->effect_count; i++) {
        const int effect = translate(a, RP_NAME_EFFECT, was->effects[i].effect);
        if (effect == RP_NO_NAME) continue;
        rp_give_effect(a->world, actor, effect);
        rp_active_effect *newest = &actor->effects[actor->effect_count - 1];
        if (newest->effect == effect) newest->age = was->effects[i].age;
    }
}

// A stat that was untouched takes its new starting value, so that retuning it shows at once.
static void adopt_stats(const adoption *a, rp_actor *actor, const rp_actor *was) {
    const rp_span stats = rp_character_of(a->old, was)->stats;
    for (int old_place = 0; old_place < stats.count; old_place++) {
        const rp_stat *stat = &a->old->rules->stats.rows[stats.first + old_place];
        const int name = translate(a, RP_NAME_STAT, stat->name);
        const int place = name == RP_NO_NAME ? RP_NO_NAME : rp_stat_place(a->world, actor, name);
        if (place == RP_NO_NAME) continue;
        const bool was_full =
            !stat->start.count && was->stats[old_place] == rp_stat_max(a->old, was, old_place);
        const float max = rp_stat_max(a->world, actor, place);
        actor->stats[place] = rp_min(was_full ? actor->stats[place] : was->stats[old_place], max);
        actor->rests[place] = was->rests[old_place];
    }
    actor->emptied = actor->filled = 0;
}

// Goes on from the same time in the move, with its windows already open, so none acts twice.
static void adopt_track(const adoption *a, rp_actor *actor, const rp_track *was) {
    const int move = translate(a, RP_NAME_MOVE, was->move);
    if (move == RP_NO_NAME) return;
    const int cast = rp_role_for(a->world, actor, move);
    const rp_role *role = &a->world->rules->roles.rows[cast];
    if (!role->phases.count) return;
    const int index = a->world->rules->moves.rows[move].track;
    rp_track *track = &actor->tracks[index];
    *track = *was;
    track->move = (int16_t)move;
    track->role = cast;
    const int next = translate(a, RP_NAME_MOVE, was->next);
    const bool goes_on = rp_rules_can_reach(a->world->rules, actor->character, next);
    track->next = (int16_t)(goes_on ? next : RP_NO_NAME);
    if (track->rest) track->rest = RP_REST_STALE;
    track->time = was->time < role->length ? was->time : role->length;
    track->phase = 0;
    while (rp_phase_in(a->world->rules, track, track->phase)->end < track->time) track->phase++;
    track->open = 0;
    for (int w = 0; w < a->world->rules->moves.rows[move].windows.count; w++) {
        const rp_interval span = a->world->rules->intervals.rows[role->intervals + w];
        // After a hit, a reaction's first windows have opened though no time has passed.
        const bool is_conditional = a->world->rules->moves.rows[move].conditional >> w & 1;
        if (is_conditional && !(was->open >> w & 1)) continue;
        const bool has_begun =
            span.from < track->time || (span.from == track->time && was->open >> w & 1);
        if (has_begun && span.to >= track->time) track->open |= 1u << w;
    }
    const rp_phase *phase = rp_phase_in(a->world->rules, track, track->phase);
    actor->motion.fade_counts[index] = 0;
    rp_push_fade(a->world->rules, actor, index, 1);
    actor->motion.fades[index][0].time = rp_clip_time(phase, track->time);
}

static void adopt_presses(const adoption *a, rp_controls *controls, const rp_controls *was) {
    for (int i = 0; i < was->press_count; i++) {
        const int signal = translate(a, RP_NAME_SIGNAL, was->presses[i].signal);
        if (signal == RP_NO_NAME || signal >= a->world->rules->settings.input_count) continue;
        controls->presses[controls->press_count] = was->presses[i];
        controls->presses[controls->press_count++].signal = (uint8_t)signal;
    }
    for (uint32_t left = was->command.held; left;) {
        const int button = translate(a, RP_NAME_BUTTON, rp_take_bit(&left));
        if (button != RP_NO_NAME) controls->command.held |= (uint16_t)(1 << button);
    }
    memset(controls->ages, UINT8_MAX, sizeof controls->ages);
}

// Placing it stood it up, on any ground nearby; one that hangs or stoops goes back to where it was.
static void adopt_footing(const adoption *a, rp_actor *actor, const rp_actor *was) {
    actor->peak = was->peak;
    actor->air_time = was->air_time;
    actor->stoop = was->stoop;
    actor->cramped = was->cramped;
    if (was->hold.held && rp_main_move(a->world, actor)->drive == RP_DRIVE_ANCHOR) {
        actor->hold = was->hold;
        actor->hold.kind = (int16_t)translate(a, RP_NAME_ANCHOR, was->hold.kind);
    }
    if (!actor->hold.held && was->stoop == 0) return;
    actor->walker = was->walker;
    actor->motion.position_before = was->walker.position;
}

static void adopt_bytes(const adoption *a, rp_actor *actor, const rp_actor *was) {
    if (a->world->actor_stride == a->old->actor_stride)
        memcpy(actor + 1, was + 1, a->world->actor_stride - sizeof *actor);
}

static void adopt_actor(const adoption *a, const rp_actor *was) {
    const int character = translate(a, RP_NAME_CHARACTER, was->character);
    if (!was->id.generation || character == RP_NO_NAME) return;
    rp_actor *actor =
        rp_place_actor(a->world, was->id,
                       &(rp_actor_def){character, was->walker.position, was->yaw / RP_DEGREES,
                                       was->team, was->player});
    rp_adopt_berth(a->world, a->old, actor);
    adopt_effects(a, actor, was);
    adopt_stats(a, actor, was);
    for (int i = 0; i < RP_TRACK_COUNT; i++) adopt_track(a, actor, &was->tracks[i]);
    if (was->mind.brain != rp_character_of(a->old, was)->brain)
        actor->mind.brain = (int16_t)translate(a, RP_NAME_BRAIN, was->mind.brain);
    rp_adopt_mind(a->world, actor, a->old, was);
    actor->target = was->target;
    actor->partner = was->partner;
    actor->maker = was->maker;
    actor->locked = was->locked;
    actor->lock_point = was->lock_point;
    actor->serial = was->serial;
    actor->velocity = was->velocity;
    actor->pace = was->pace;
    if (!was->walker.grounded) actor->walker = (rp_walker){.position = was->walker.position};
    actor->shove = was->shove;
    actor->motion.position_before = was->motion.position_before;
    actor->stop = was->stop;
    actor->stop_rate = was->stop_rate;
    actor->fall_speed = was->fall_speed;
    adopt_footing(a, actor, was);
    actor->motion.stride = actor->motion.stride_before = was->motion.stride;
    adopt_presses(a, &actor->controls, &was->controls);
    memcpy(actor->swings, was->swings, sizeof actor->swings);
    adopt_bytes(a, actor, was);
    rp_plan_moves(&(rp_context){.world = a->world, .self = actor});
}

bool rp_actor_inherit(rp_world *world, rp_actor_id actor, const rp_world *old, rp_actor_id was) {
    rp_actor *heir = rp_actor_find(world, actor);
    const rp_actor *source = rp_actor_find(old, was);
    if (!heir || !source || heir == source) return heir && source;
    const rp_float_mode mode = rp_float_mode_enter();
    const adoption a = {world, old};
    adopt_effects(&a, heir, source);
    adopt_stats(&a, heir, source);
    adopt_bytes(&a, heir, source);
    rp_float_mode_leave(mode);
    return true;
}

void rp_world_adopt(rp_world *world, const rp_world *old) {
    const rp_float_mode mode = rp_float_mode_enter();
    *world->state = (rp_state){.content = world->state->content,
                               .seed = old->state->seed,
                               .tick = old->state->tick,
                               .generation = old->state->generation};
    if (world->hooks.world_bytes == old->hooks.world_bytes)
        memcpy(rp_world_bytes(world), rp_world_bytes(old), old->hooks.world_bytes);
    rp_adopt_variables(world, old);
    rp_adopt_colliders(world, old);
    for (int slot = 0; slot < old->state->slot_count && slot < world->max_actors; slot++)
        adopt_actor(&(adoption){world, old}, rp_actor_at(old, slot));
    for (int slot = 0; slot < world->state->slot_count; slot++) {
        rp_actor *actor = rp_actor_at(world, slot);
        if (!rp_actor_find(world, actor->partner)) actor->partner = (rp_actor_id){0};
    }
    rp_adopt_cutscenes(world, old);
    world->event_count = world->events_dropped = 0;
    world->grid_is_fresh = false;
    rp_float_mode_leave(mode);
}
