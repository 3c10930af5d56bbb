// Dresses a world as a recorded tick. Nothing in it is trusted to be in range.
#include "base/float_mode.h"
#include "combat/combat.h"
#include "move/move.h"

#include <riposte/review.h>
#include <string.h>

static int16_t name_or_none(const rp_rules *rules, rp_name_kind kind, int index) {
    return (int16_t)(rp_is_named(rules, kind, index) ? index : RP_NO_NAME);
}

// How the actor plays a move on that track, or RP_NO_NAME if it cannot.
static int role_of(const rp_world *world, const rp_actor *actor, int track, int move) {
    const rp_rules *rules = world->rules;
    if (!rp_is_named(rules, RP_NAME_MOVE, move) || rules->moves.rows[move].track != track)
        return RP_NO_NAME;
    const int role = rp_role_for(world, actor, move);
    return rules->roles.rows[role].phases.count ? role : RP_NO_NAME;
}

static void stage_track(const rp_world *world, rp_actor *actor, int index, int move, float ticks) {
    const int role = role_of(world, actor, index, move);
    if (role == RP_NO_NAME) return;
    rp_track *track = &actor->tracks[index];
    const float length = rp_time_ticks(world->rules->roles.rows[role].length);
    *track = (rp_track){.time = rp_time_from(rp_clamp(ticks, 0, length)),
                        .role = role,
                        .move = (int16_t)move,
                        .next = RP_NO_NAME};
    while (track->phase + 1 < rp_role_in(world->rules, track)->phases.count &&
           rp_phase_in(world->rules, track, track->phase)->end < track->time)
        track->phase++;
}

// The clip of a move that is gone still plays, under any role that adds no gaits to it.
static int plain_role(const rp_world *world, const rp_actor *actor) {
    for (int i = 0; i < world->rules->roles.count; i++)
        if (world->rules->roles.rows[i].gaits.count == 0) return i;
    return actor->tracks[RP_MAIN_TRACK].role;
}

static void stage_fades(const rp_world *world, rp_actor *actor, int track,
                        const rp_motion *motion) {
    const int clips = rp_character_of(world, actor)->clips.count;
    uint16_t count = 0;
    for (int i = 0; i < motion->fade_counts[track] && i < RP_MAX_FADES; i++) {
        rp_fade fade = motion->fades[track][i];
        fade.role = role_of(world, actor, track, fade.move);
        const bool is_lost = fade.role == RP_NO_NAME;
        if (fade.clip < 0 || fade.clip >= clips || (is_lost && track == RP_MASKED_TRACK))
            fade.clip = RP_NO_NAME;
        if (fade.from < 0 || fade.from >= clips || fade.clip == RP_NO_NAME) fade.from = RP_NO_NAME;
        if (is_lost) fade.role = plain_role(world, actor);
        const bool is_blank =
            fade.clip == RP_NO_NAME && !world->rules->roles.rows[fade.role].gaits.count;
        if (!is_blank || track == RP_MASKED_TRACK) actor->motion.fades[track][count++] = fade;
    }
    // With nothing left to show, it stands as it was made.
    if (count > 0 || track == RP_MASKED_TRACK) actor->motion.fade_counts[track] = count;
}

static rp_stride sane_stride(rp_stride stride) {
    return (rp_stride){rp_clamp(stride.phase, 0, 1), rp_max(stride.speed, 0),
                       rp_wrap_angle(stride.heading), rp_max(stride.gait, 0)};
}

static void stage_stats(const rp_world *world, rp_actor *actor, const rp_view *view) {
    while (actor->effect_count) rp_remove_effect(world, actor, actor->effects[0].effect);
    for (int i = 0; i < view->effect_count && i < RP_MAX_EFFECTS; i++)
        if (rp_is_named(world->rules, RP_NAME_EFFECT, view->effects[i]))
            rp_give_effect(world, actor, view->effects[i]);
    for (int i = 0; i < view->stat_count && i < RP_MAX_STATS; i++) {
        if (!rp_is_named(world->rules, RP_NAME_STAT, view->stats[i].name)) continue;
        const int place = rp_stat_place(world, actor, view->stats[i].name);
        if (place != RP_NO_NAME)
            actor->stats[place] += view->stats[i].value - rp_stat_value(world, actor, place);
    }
}

static void stage_body(const rp_world *world, rp_actor *actor, const rp_view *view) {
    const rp_capsule *capsule = &rp_character_of(world, actor)->capsule;
    actor->walker = (rp_walker){.position = view->position, .grounded = view->grounded};
    actor->yaw = view->yaw;
    actor->velocity = rp_heading(view->yaw, view->pitch);
    actor->stoop = rp_clamp(capsule->height - view->height, 0, capsule->height);
    actor->hold = view->anchor;
    actor->hold.kind = name_or_none(world->rules, RP_NAME_ANCHOR, view->anchor.kind);
    actor->motion.position_before = view->motion.position_before;
    actor->motion.yaw_before = view->motion.yaw_before;
    actor->motion.stride = sane_stride(view->motion.stride);
    actor->motion.stride_before = sane_stride(view->motion.stride_before);
}

static void stage_actor(rp_world *world, const rp_view *view) {
    const rp_rules *rules = world->rules;
    if (!view->id.generation || view->id.slot < world->state->slot_count ||
        view->id.slot >= world->max_actors ||
        !rp_is_named(rules, RP_NAME_CHARACTER, view->character))
        return;
    rp_actor *actor = rp_place_actor(
        world, view->id,
        &(rp_actor_def){view->character, view->position, 0, view->team, view->player});
    stage_stats(world, actor, view);
    stage_track(world, actor, RP_MAIN_TRACK, view->move, view->move_time);
    stage_track(world, actor, RP_MASKED_TRACK, view->masked_move, 0);
    for (int track = 0; track < RP_TRACK_COUNT; track++)
        stage_fades(world, actor, track, &view->motion);
    stage_body(world, actor, view);
    actor->target = view->target;
    actor->locked = view->locked;
    actor->stop = (uint16_t)view->stop;
    actor->striking = view->striking;
    actor->tags = view->tags;
    actor->controls.command = view->command;
}

static void stage_event(rp_world *world, rp_event event) {
    const rp_rules *rules = world->rules;
    if (world->event_count == world->event_capacity) return;
    event.move = name_or_none(rules, RP_NAME_MOVE, event.move);
    event.cue = name_or_none(rules, RP_NAME_CUE, event.cue);
    event.blow = name_or_none(rules, RP_NAME_CUE, event.blow);
    event.signal = name_or_none(rules, RP_NAME_SIGNAL, event.signal);
    const rp_actor *victim = rp_actor_find(world, event.other);
    const rp_rig *rig = victim ? rules->rigs.rows[victim->character] : NULL;
    if (!rig || event.joint < 0 || event.joint >= rp_rig_joint_count(rig))
        event.joint = RP_NO_JOINT;
    if (event.collider < 0 || event.collider >= world->colliders.count)
        event.collider = RP_NO_COLLIDER;
    world->events[world->event_count++] = event;
}

static rp_frame sane_frame(rp_frame frame) {
    return (rp_frame){frame.position, rp_quat_normalize(frame.rotation)};
}

static void stage_colliders(rp_world *world, const rp_tableau *tableau) {
    for (int i = 0; i < tableau->colliders.count && i < world->colliders.count; i++) {
        const rp_collider_view *view = &tableau->colliders.items[i];
        rp_collider *state = &world->colliders.states[i];
        state->frame = sane_frame(view->frame);
        state->frame_before = sane_frame(view->frame_before);
        state->on = view->on;
    }
    rp_place_colliders(world);
}

void rp_world_stage(rp_world *world, const rp_tableau *tableau) {
    const rp_float_mode mode = rp_float_mode_enter();
    const rp_cutscene_view *cutscene = &tableau->cutscene;
    const bool plays =
        cutscene->playing && cutscene->index >= 0 && cutscene->index < world->cutscene_count;
    rp_state *state = world->state;
    state->tick = tableau->age;
    state->slot_count = state->first_free = 0;
    state->showing =
        (rp_showing){.number = plays ? cutscene->index + 1 : 0, .time = cutscene->time};
    memcpy(state->showing.cast, cutscene->cast, sizeof cutscene->cast);
    stage_colliders(world, tableau);
    for (int i = 0; i < tableau->actors.count; i++) stage_actor(world, &tableau->actors.items[i]);
    world->event_count = world->events_dropped = 0;
    for (int i = 0; i < tableau->events.count; i++) stage_event(world, tableau->events.items[i]);
    world->grid_is_fresh = false;
    rp_float_mode_leave(mode);
}
