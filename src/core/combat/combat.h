// The mechanisms that all combat is made of, each in the file that is named for it.
#pragma once

#include "formulas/formulas.h"

// effects.c
void rp_give_effect(const rp_world *world, rp_actor *actor, int effect);
void rp_remove_effect(const rp_world *world, rp_actor *actor, int effect);
// Returns whether any of them must now act or end, which rp_run_effects then does.
bool rp_age_effects(const rp_world *world, rp_actor *actor);
void rp_run_effects(const rp_context *context);

// plan.c: looks ahead by one tick of the actor's clock, and derives its tags.
void rp_plan_moves(const rp_context *context);

// tracks.c
// A `blend` of 0 selects the move's own.
void rp_start_move(const rp_context *context, int move, float blend);
// Closes every window, and lets any partner go, before the actor is removed.
void rp_stop_moves(rp_world *world, rp_actor *actor);
// Goes on from each move that has nothing left to play.
void rp_finish_moves(const rp_context *context);
// Whether rp_settle has anything to do.
bool rp_is_unsettled(const rp_world *world, const rp_actor *actor);
// Follows a new stance, runs the actions of windows that open and close, and raises the signals of
// stats.
void rp_settle(const rp_context *context);
// Makes the plan so.
void rp_advance_moves(const rp_world *world, rp_actor *actor);

// actions.c
bool rp_can_perform(const rp_context *context, int action, int other);
// `detail` tells its cues from others in the same move.
void rp_perform(const rp_context *context, int action, int other, int track, uint32_t detail);
// The track that an action would start a move on, or RP_NO_NAME.
int rp_track_of_action(const rp_context *context, int action);

// spawn.c
// Fills a slot, which may be past the last, with a new actor of a given id.
rp_actor *rp_place_actor(rp_world *world, rp_actor_id id, const rp_actor_def *def);
// Stands it somewhere, at rest.
void rp_put_actor(const rp_world *world, rp_actor *actor, rp_vec3 position, float degrees);
// NULL if the def is unsound, or there is no room.
rp_actor *rp_spawn(rp_world *world, const rp_actor_def *def);
// Has it removed at the end of the tick, when nothing points at it any more.
void rp_vanish(rp_world *world, const rp_actor *actor);

// links.c
typedef struct rp_signals {
    uint64_t bits[RP_MAX_SIGNALS / 64];
    uint32_t deaf_lists; // a bit for each track whose windows are left out, then one for the rest
    uint32_t waiting;    // input signals that were buffered; only links that start moves hear them
} rp_signals;

static inline void rp_raise(rp_signals *signals, int signal) {
    if (signal != RP_NO_NAME) signals->bits[signal / 64] |= (uint64_t)1 << signal % 64;
}

enum {
    RP_MAX_FIRING = 8, // links that answer at once
    RP_MAX_DEPTH = 8,  // of signals that raise signals, beyond which they are dropped
};

enum {
    RP_MAX_LINK_LISTS = RP_TRACK_COUNT * RP_MAX_WINDOWS + RP_MAX_EFFECTS + 1,
    RP_STANDING_LINKS = 1 << RP_TRACK_COUNT, // among `deaf_lists`: the effects' and the character's
};

// The links that listen now, in the order in which they are tried. Returns how many lists.
int rp_link_lists(const rp_context *context, uint32_t deaf_lists, rp_span lists[RP_MAX_LINK_LISTS]);
// Finds the links that answer: at most one for each signal, and one for each track.
int rp_match_links(const rp_context *context, rp_signals signals, rp_firing firings[RP_MAX_FIRING]);
void rp_fire(const rp_context *context, const rp_firing *firing);
void rp_follow_links(const rp_context *context, rp_signals signals);
void rp_signal(const rp_context *context, int signal);
// From outside its moves, with all that follows from it. RP_NO_NAME is accepted.
void rp_signal_actor(rp_world *world, rp_actor *actor, int signal);
// Raises "end". A masked move's is heard only by its own windows.
void rp_signal_end(const rp_context *context, int track);
// Raises, and forgets, the signals of stats that have emptied or filled.
void rp_take_stat_signals(const rp_world *world, rp_actor *actor, rp_signals *signals);

// buffer.c
// Stores the command, and returns a bit for each input signal that it makes.
uint32_t rp_read_command(const rp_world *world, rp_actor *actor, rp_command command);
// Ages the waiting presses, and adds those of this tick if the current phase takes them.
void rp_buffer_presses(const rp_world *world, rp_actor *actor);
rp_input_mode rp_input_mode_of(const rp_world *world, const rp_actor *actor, int index);
uint32_t rp_waiting_presses(const rp_actor *actor);
// The move on a track is over, and holds them no longer.
void rp_age_kept_presses(rp_actor *actor, int track);
void rp_clear_presses(rp_actor *actor);

// targets.c
enum { RP_LOOK_PERIOD = 16 }; // ticks between looks round; a player's is every tick

// Enemies that a search leaves out.
typedef struct rp_passed_over {
    int count;
    uint16_t slots[4];
} rp_passed_over;

// The likeliest enemy within its sight, hidden or not; or zero.
rp_actor_id rp_next_enemy(const rp_world *world, const rp_actor *actor,
                          const rp_passed_over *passed);
// Whether its target is still an enemy, and near enough.
bool rp_keeps_target(const rp_world *world, const rp_actor *actor);
// For an actor that no brain is playing.
void rp_update_target(const rp_world *world, rp_actor *actor);
void rp_change_lock(const rp_world *world, rp_actor *actor, rp_lock lock);
rp_vec3 rp_lock_point(const rp_world *world, const rp_actor *target, int point);

// sweeps.c: lists what the actor's open hit windows touched in this tick.
void rp_sweep_actor(rp_world *world, rp_actor *attacker, const rp_worker *worker);

typedef struct rp_bonus {
    float reach, margin; // metres
} rp_bonus;

// Whether an open hit window of `self` met `other` in this tick, or would have with more bonus,
// whatever the rules and the walls say.
bool rp_would_touch(const rp_context *attack, int track, int window, rp_bonus extra);

// swings.c. A swing is one hit group, in one lap of one playing of a move.
uint32_t rp_swing_of(const rp_actor *attacker, const rp_track *track, int group);
bool rp_has_struck(const rp_actor *attacker, const rp_actor *victim, uint32_t swing);
// False if neither has room to remember it. The blow must then wait, or it would land twice.
bool rp_note_swing(const rp_world *world, rp_actor *attacker, rp_actor *victim, uint32_t swing);

// hits.c
// The victim's rule that answers, or NULL. With no contact, it gives up at the first that needs
// one.
const rp_hit_rule *rp_first_rule(const rp_context *victim);
// Whether a rule lets every blow of this attacker pass through, whatever and wherever it is.
bool rp_is_immune(const rp_context *victim);
void rp_resolve_hits(rp_world *world);
