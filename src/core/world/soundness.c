// Whether a snapshot from a stranger is safe to tick: every index in range, and every number
// finite.
#include "combat/combat.h"
#include "engine/baked.h"

#include <string.h>

// The first of a run of floats, and the last.
#define ARE_SANE(first, last) are_sane(&(first), (const char *)(&(last) + 1))
#define IS_SANE(member) ARE_SANE(member, member)

static bool are_sane(const void *first, const char *end) {
    for (const char *at = first; at < end; at += sizeof(float)) {
        float value;
        memcpy(&value, at, sizeof value);
        if (!(rp_abs(value) <= 2 * RP_EDGE_OF_WORLD)) return false;
    }
    return true;
}

static bool is_in_or_none(int index, int count) {
    return index == RP_NO_NAME || rp_is_index(index, count);
}

static bool is_role(const rp_rules *rules, const rp_actor *actor, int move, int role) {
    const int first = rules->characters.rows[actor->character].roles;
    const int end = actor->character + 1 < rules->characters.count
                        ? rules->characters.rows[actor->character + 1].roles
                        : rules->roles.count;
    return rp_is_index(move, rules->moves.count) && role >= first && role < end &&
           (role - first) % rules->moves.count == move && rules->roles.rows[role].phases.count > 0;
}

static bool is_track(const rp_rules *rules, const rp_actor *actor, int index) {
    const rp_track *track = &actor->tracks[index];
    if (!rp_are_flags(&track->lapped, 1)) return false;
    if (track->move == RP_NO_NAME) return index == RP_MASKED_TRACK;
    if (!is_role(rules, actor, track->move, track->role)) return false;
    const rp_move *move = &rules->moves.rows[track->move];
    if (!rp_is_index(track->phase, rp_role_in(rules, track)->phases.count)) return false;
    const rp_phase *phase = rp_phase_in(rules, track, track->phase);
    return move->track == index && track->time >= phase->start && track->time <= phase->end &&
           (uint64_t)track->open >> move->windows.count == 0 && IS_SANE(track->slid) &&
           (track->next == RP_NO_NAME || rp_rules_can_reach(rules, actor->character, track->next));
}

static bool is_fade(const rp_rules *rules, const rp_actor *actor, int track, const rp_fade *fade) {
    const int clips = rules->characters.rows[actor->character].clips.count;
    const bool fades_out =
        track == RP_MASKED_TRACK && fade->move == RP_NO_NAME && fade->clip == RP_NO_NAME;
    return (fades_out || is_role(rules, actor, fade->move, fade->role)) &&
           is_in_or_none(fade->clip, clips) && is_in_or_none(fade->from, clips) &&
           (fade->from == RP_NO_NAME || fade->clip != RP_NO_NAME) &&
           ARE_SANE(fade->time, fade->rate);
}

static bool is_motion(const rp_rules *rules, const rp_actor *actor) {
    const rp_motion *motion = &actor->motion;
    for (int track = 0; track < RP_TRACK_COUNT; track++) {
        if (motion->fade_counts[track] > RP_MAX_FADES || !is_track(rules, actor, track))
            return false;
        for (int i = 0; i < motion->fade_counts[track]; i++)
            if (!is_fade(rules, actor, track, &motion->fades[track][i])) return false;
    }
    return ARE_SANE(motion->position_before, motion->stride_before) && motion->stride.gait >= 0 &&
           motion->stride_before.gait >= 0;
}

static bool are_controls(const rp_rules *rules, const rp_controls *controls) {
    if (!rp_is_index(controls->press_count, RP_MAX_PRESSES + 1)) return false;
    for (int i = 0; i < controls->press_count; i++)
        if (controls->presses[i].signal >= rules->settings.input_count ||
            controls->presses[i].life < 0)
            return false;
    return rp_are_flags(&controls->command.aims, 1) &&
           (controls->withheld | controls->command.held) >> rp_rules_count(rules, RP_NAME_BUTTON) ==
               0;
}

static bool are_stats(const rp_rules *rules, const rp_actor *actor) {
    const int count = rules->characters.rows[actor->character].stats.count;
    if (actor->effect_count > RP_MAX_EFFECTS) return false;
    for (int i = 0; i < actor->effect_count; i++)
        if (!rp_is_index(actor->effects[i].effect, rules->effects.count)) return false;
    for (int i = 0; i < count; i++)
        if (!(rp_abs(actor->stats[i]) <= 1e10f)) return false;
    return (uint64_t)(actor->emptied | actor->filled) >> count == 0;
}

static bool is_body(const rp_world *world, const rp_actor *actor) {
    const rp_berth *berth = &actor->berth;
    for (int i = 0; i < RP_MAX_TRIGGERS_INSIDE; i++)
        if (berth->triggers[i] > world->colliders.count) return false;
    return berth->carrier <= world->colliders.count && berth->crusher <= world->colliders.count &&
           IS_SANE(berth->carried) && IS_SANE(actor->walker.position) &&
           rp_are_flags(&actor->walker.grounded, 4) &&
           ARE_SANE(actor->walker.footing, actor->stoop) &&
           ARE_SANE(actor->hold.position, actor->hold.drop) &&
           is_in_or_none(actor->hold.kind,
                         rp_rules_count(world->rules, RP_NAME_ANCHOR) + !actor->hold.held);
}

static bool is_leaf_or_none(const rp_rules *rules, int choice) {
    return choice == RP_NO_NAME ||
           (choice < rules->choices.count && rules->choices.rows[choice].children.count == 0);
}

static bool is_mind(const rp_world *world, const rp_actor *actor) {
    const rp_mind *mind = &actor->mind;
    const rp_way *way = &actor->way;
    const int links = world->navmesh ? rp_navmesh_link_count(world->navmesh) : 0;
    return way->count <= RP_WAY_CORNERS && way->next <= RP_WAY_CORNERS &&
           rp_are_flags(&way->whole, 2) && way->link <= links && mind->crossing <= links &&
           mind->waypoint <= world->waypoint_count &&
           is_leaf_or_none(world->rules, mind->choice - 1) && mind->turn <= RP_TURN_HELD &&
           mind->claim < world->max_actors && actor->target.slot < world->max_actors &&
           is_in_or_none(mind->brain, world->rules->brains.count);
}

static bool is_actor(const rp_world *world, const rp_actor *actor, int slot) {
    static const rp_actor nobody;
    const rp_rules *rules = world->rules;
    if (!actor->id.generation) return memcmp(actor, &nobody, sizeof nobody) == 0;
    return actor->id.slot == slot && rp_is_index(actor->character, rules->characters.count) &&
           rp_are_flags(&actor->player, 1) && rp_are_flags(&actor->locked, 1) &&
           rp_is_index(actor->stop_rate, RP_ONE_TICK + 1) && is_motion(rules, actor) &&
           are_controls(rules, &actor->controls) && are_stats(rules, actor) &&
           is_body(world, actor) && is_mind(world, actor);
}

static bool is_frame(rp_frame frame) {
    return IS_SANE(frame) && rp_abs(rp_quat_dot(frame.rotation, frame.rotation) - 1) < 0.01f;
}

static bool is_collider(const rp_collider *state, const rp_collider_def *def) {
    return rp_are_flags(&state->on, 3) && is_frame(state->frame) && is_frame(state->frame_before) &&
           (!state->sent || is_frame(state->goal)) && state->ticks_left >= 0 &&
           rp_is_index(state->time, 1 << 30) && (state->stop == 0 || state->stop < def->path.count);
}

// Where a part of the world's own state would be in the snapshot.
static const void *part_of(const rp_world *world, const void *snapshot, const void *own) {
    return (const char *)snapshot + ((const char *)own - (const char *)world->state);
}

bool rp_snapshot_is_sound(const rp_world *world, const void *snapshot, size_t size) {
    const rp_state *state = snapshot;
    if (size < sizeof *state || state->slot_count > world->max_actors ||
        size < (size_t)((const char *)rp_actor_at(world, state->slot_count) -
                        (const char *)world->state) ||
        state->first_free > state->slot_count || !rp_is_index(state->showing.time, 1 << 30) ||
        !rp_is_index(state->showing.number, world->cutscene_count + 1))
        return false;
    for (int i = 0; i < world->variable_count; i++)
        if (!(rp_abs(*(const float *)part_of(world, snapshot, &world->variables[i])) <= 1e10f))
            return false;
    for (int i = 0; i < world->colliders.count; i++)
        if (!is_collider(part_of(world, snapshot, &world->colliders.states[i]),
                         &world->colliders.defs[i]))
            return false;
    for (int slot = 0; slot < state->slot_count; slot++)
        if (!is_actor(world, part_of(world, snapshot, rp_actor_at(world, slot)), slot))
            return false;
    return true;
}
