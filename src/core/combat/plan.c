// Works out which part of its move each track covers in this tick. Links are tried against that,
// so a window is open on its first tick, and a move that is cancelled never opens the next.
#include "combat/combat.h"

enum { MAX_PIECES = 32 };     // phases and laps crossed in one tick
#define MAX_PHASE_SPEED 16.0f // ticks of a move in one tick

typedef struct planner {
    const rp_context *context;
    const rp_rules *rules;
    const rp_character *character;
    const rp_move *move;
    const rp_role *role;
    rp_track_plan *plan;
    rp_travel *travel; // NULL if root motion is not wanted
} planner;

// The windows that overlap [from, to). A clock that stands still sees those that hold `from`.
static uint32_t windows_over(const planner *p, rp_time from, rp_time to) {
    const rp_interval *intervals = &p->rules->intervals.rows[p->role->intervals];
    const rp_time last = to > from ? to - 1 : from;
    uint32_t open = 0;
    for (int i = 0; i < p->move->windows.count; i++)
        open |= (uint32_t)((intervals[i].from <= last) & (intervals[i].to > from)) << i;
    return open;
}

static void play(const planner *p, const rp_phase *phase, rp_time to) {
    rp_track_plan *plan = p->plan;
    const float clip_from = rp_clip_time(phase, plan->time), clip_to = rp_clip_time(phase, to);
    plan->open |= windows_over(p, plan->time, to);
    plan->time = to;
    plan->clip_time = clip_to;
    plan->clip_step += clip_to - clip_from;
    if (!p->travel || phase->clip == RP_NO_NAME) return;
    const rp_travel part =
        rp_clip_travel(rp_clip_of(p->rules, p->character, phase->clip), clip_from, clip_to);
    const rp_vec3 offset =
        p->travel->yaw == 0 ? part.offset : rp_yaw_rotate(p->travel->yaw, part.offset);
    p->travel->offset = rp_add_scaled(p->travel->offset, offset, p->character->scale);
    p->travel->yaw += part.yaw;
}

static void go_round(const planner *p, const rp_phase *phase) {
    const uint32_t earlier = phase->start > 0 ? windows_over(p, phase->start - 1, 0) : 0;
    p->plan->time = phase->start;
    p->plan->looped = true;
    p->plan->reopened = windows_over(p, phase->start, phase->end) & ~earlier;
}

// Moves on to the phase that plays next. NULL if the move has none left.
static const rp_phase *next_phase(const planner *p) {
    rp_track_plan *plan = p->plan;
    const rp_phase *phase = &p->rules->phases.rows[p->role->phases.first + plan->phase];
    for (;; phase++, plan->phase++) {
        const bool stays = rp_holds(p->context, phase->during);
        if (stays && plan->time == phase->end && phase->loop) go_round(p, phase);
        if (stays && plan->time < phase->end) return phase;
        plan->cut |= plan->time < phase->end;
        plan->time = phase->end;
        if (plan->phase + 1 == p->role->phases.count) return NULL;
        plan->cut |= phase[1].clip != phase->clip || phase[1].clip_start != phase->clip_end;
    }
}

static void plan_pieces(const planner *p, rp_time rate) {
    rp_track_plan *plan = p->plan;
    rp_time budget = rate;
    for (int piece = 0; piece < MAX_PIECES && (piece == 0 || budget > 0); piece++) {
        const rp_phase *phase = next_phase(p);
        if (!phase) {
            if (piece == 0) plan->open = windows_over(p, plan->time - 1, plan->time);
            plan->ended = piece == 0 && rate > 0;
            plan->cut = false;
            return;
        }
        const float speed = rp_clamp(rp_evaluate(p->context, phase->speed, 1), 0, MAX_PHASE_SPEED);
        const rp_time wanted = (rp_time)((float)budget * speed), left = phase->end - plan->time;
        play(p, phase, plan->time + (wanted < left ? wanted : left));
        budget = wanted > left ? (rp_time)((float)(wanted - left) / speed) : 0;
    }
}

static void apply(rp_tag_change *sum, const rp_tag_change *change) {
    rp_tags_join(&sum->add, &change->add);
    rp_tags_join(&sum->remove, &change->remove);
}

static void plan_track(const rp_context *context, int index, rp_tag_change *tags) {
    const rp_actor *actor = context->self;
    const rp_track *track = &actor->tracks[index];
    rp_plan *whole = rp_plan_of(context->world, actor);
    rp_track_plan *plan = &whole->tracks[index];
    *plan = (rp_track_plan){.time = track->time, .phase = track->phase};
    if (track->move == RP_NO_NAME) return;

    const rp_rules *rules = context->world->rules;
    const rp_character *character = rp_character_of(context->world, actor);
    const rp_move *move = &rules->moves.rows[track->move];
    const bool travels = index == RP_MAIN_TRACK && rp_follows_root(move);
    const planner p = {context,
                       rules,
                       character,
                       move,
                       rp_role_in(rules, track),
                       plan,
                       travels ? &whole->travel : NULL};
    const rp_motion *motion = &actor->motion;
    if (motion->fade_counts[index])
        plan->clip_time = motion->fades[index][motion->fade_counts[index] - 1].time;
    plan_pieces(&p, whole->rate);
    plan->ended |= move->drive == RP_DRIVE_ANCHOR && !actor->hold.held; // it was put elsewhere

    const rp_window *windows = &rules->windows.rows[move->windows.first];
    for (uint32_t left = plan->open & move->conditional; left;) {
        const int w = rp_take_bit(&left);
        if (!rp_holds(context, windows[w].when)) plan->open &= ~(1u << w);
    }
    for (uint32_t left = plan->open; left;) apply(tags, &windows[rp_take_bit(&left)].tags);
}

void rp_plan_moves(const rp_context *context) {
    const rp_world *world = context->world;
    rp_actor *actor = context->self;
    rp_plan *plan = rp_plan_of(world, actor);
    plan->rate = actor->stop ? actor->stop_rate : RP_ONE_TICK;
    plan->travel = (rp_travel){0};
    plan->replanned = true;

    rp_tag_change tags = {0};
    for (int track = 0; track < RP_TRACK_COUNT; track++) plan_track(context, track, &tags);
    for (int i = 0; i < actor->effect_count; i++)
        apply(&tags, &rp_effect_at(world, actor, i)->tags);
    for (int i = 0; i < RP_COUNT(tags.add.bits); i++)
        actor->tags.bits[i] = tags.add.bits[i] & ~tags.remove.bits[i];
}
