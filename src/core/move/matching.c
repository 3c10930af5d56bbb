// Locomotion by motion matching. The controller moves the body as ever, and every few ticks the
// moment of the takes that is most like its pose and its likely path fades in. The stack of fades
// is all the state that this has.
#include "formulas/formulas.h"
#include "matching/features.h"
#include "move/move.h"

enum { STEP_TICKS = 10 }; // of the path, between two walks

#define STAYING 0.75f // of what playing on costs: another moment must cost less to be worth a fade
#define SLOWEST 0.75f // times its own pace, that a take may play at to keep the feet still
#define FASTEST 1.3f

// Where the stick would take it, as far as walls and slopes allow.
static void predict_path(rp_world *world, rp_actor *actor, rp_features *features) {
    const rp_move *move = rp_main_move(world, actor);
    const rp_capsule capsule = rp_capsule_of(world, actor);
    const float seconds = (float)STEP_TICKS / RP_TICK_RATE;
    const rp_vec3 wanted = rp_stick_velocity(world, actor, move);
    rp_vec3 velocity = rp_flatten(actor->velocity);
    rp_walker walker = actor->walker;
    for (int ticks = STEP_TICKS; ticks <= RP_PATH_POINTS * RP_PATH_SPACING; ticks += STEP_TICKS) {
        const rp_vec3 before = velocity;
        velocity = rp_approach(velocity, wanted, move->acceleration * seconds);
        rp_world_walk(world, &capsule, &walker, rp_scale(rp_add(before, velocity), seconds / 2));
        if (ticks % RP_PATH_SPACING) continue;
        const rp_vec3 way =
            rp_yaw_rotate(-actor->yaw, rp_sub(walker.position, actor->walker.position));
        rp_set_path_point(features, ticks / RP_PATH_SPACING - 1,
                          (rp_travel){rp_scale(way, 1 / rp_character_of(world, actor)->scale),
                                      rp_turn_ahead(world, actor, (float)ticks)});
    }
}

// The joints really move with the body, and not with the clip's root.
static void add_slide(const rp_world *world, const rp_actor *actor, rp_vec3 clip_step,
                      rp_features *features) {
    const float ticks =
        rp_time_ticks(rp_plan_of(world, actor)->rate) * rp_character_of(world, actor)->scale;
    const rp_vec3 step = rp_scale(rp_yaw_rotate(-actor->yaw, rp_own_travel(actor)), 1 / ticks);
    for (int j = 0; j < RP_COUNT(features->parts.velocities); j++)
        features->parts.velocities[j] = rp_add_scaled(
            features->parts.velocities[j], rp_sub(step, rp_flatten(clip_step)), RP_TICK_RATE);
}

static float cost_between(const rp_features *a, const rp_features *b) {
    float cost = 0;
    for (int f = 0; f < RP_FEATURE_COUNT; f++)
        cost += (a->values[f] - b->values[f]) * (a->values[f] - b->values[f]);
    return cost;
}

// The newest that can be seen: as the move begins, that is the last move's.
static const rp_fade *shown_fade(const rp_actor *actor) {
    const rp_fade *fades = actor->motion.fades[RP_MAIN_TRACK];
    for (int i = actor->motion.fade_counts[RP_MAIN_TRACK] - 1; i >= 0; i--)
        if (fades[i].clip != RP_NO_NAME && fades[i].share > 0) return &fades[i];
    return NULL;
}

static void search(rp_world *world, rp_actor *actor, const rp_matching *matching, bool may_stay,
                   rp_pose *pose) {
    const rp_rules *rules = world->rules;
    const rp_motion_index *index =
        (const rp_motion_index *)&rules->motion_indices.rows[matching->index];
    const rp_take *take = &rules->takes.rows[matching->takes.first];
    const rp_fade *shown = shown_fade(actor);
    const rp_clip *clip =
        rp_clip_of(rules, rp_character_of(world, actor), shown ? shown->clip : take->clip);
    const float now = shown ? shown->time : 0;
    const rp_features playing =
        rp_clip_features(rules->rigs.rows[actor->character], clip, now, matching->joints, pose);
    rp_features wanted = playing;
    add_slide(world, actor, rp_clip_travel(clip, now, now + 1).offset, &wanted);
    predict_path(world, actor, &wanted);
    wanted = rp_motion_index_weigh(index, &wanted);
    const rp_features staying = rp_motion_index_weigh(index, &playing);
    const rp_found_frame found =
        rp_motion_index_search(world->kernels, index, &wanted,
                               may_stay ? STAYING * cost_between(&wanted, &staying) : 1e15f);
    if (found.frame < 0) return;
    while (found.frame >= take->frames.first + take->frames.count) take++;
    const float time = (float)(found.frame - take->frames.first);
    const bool is_nearly_there =
        may_stay && shown && shown->clip == take->clip && rp_abs(time - now) < matching->blend;
    if (!is_nearly_there) rp_push_take(rules, actor, take->clip, time, matching->blend);
}

static const rp_take *take_of(const rp_rules *rules, const rp_matching *matching, int clip) {
    RP_EACH(rp_take, take, rules->takes, matching->takes) {
        if (take->clip == clip) return take;
    }
    return NULL;
}

// By the speed over a stretch of the take, since hips sway.
static float pace_for(const rp_world *world, const rp_actor *actor, const rp_clip *clip, float time,
                      float ticks) {
    const rp_vec3 travel = rp_clip_travel(clip, time, time + STEP_TICKS).offset;
    const float natural =
        rp_flat_length(travel) * rp_character_of(world, actor)->scale / STEP_TICKS;
    const float walking = 0.3f / RP_TICK_RATE;
    return natural < walking
               ? 1
               : rp_clamp(rp_length(rp_own_travel(actor)) / ticks / natural, SLOWEST, FASTEST);
}

static rp_fade *top_fade(rp_actor *actor) {
    return &actor->motion.fades[RP_MAIN_TRACK][actor->motion.fade_counts[RP_MAIN_TRACK] - 1];
}

// Winds back each take that loops, and that this tick would carry past its end.
static void go_round(const rp_world *world, rp_actor *actor, const rp_matching *matching,
                     float ticks) {
    for (rp_fade *fade = actor->motion.fades[RP_MAIN_TRACK]; fade <= top_fade(actor); fade++) {
        const rp_take *take = take_of(world->rules, matching, fade->clip);
        if (!take || !take->loops || !world->rules->roles.rows[fade->role].matching) continue;
        const float length =
            rp_clip_ticks(rp_clip_of(world->rules, rp_character_of(world, actor), fade->clip));
        if (fade->time + fade->pace * ticks >= length) fade->time -= length;
    }
}

void rp_follow_matching(rp_world *world, rp_actor *actor, rp_pose *pose) {
    const rp_rules *rules = world->rules;
    const rp_track *track = &actor->tracks[RP_MAIN_TRACK];
    const rp_matching *matching = &rules->matchings.rows[rp_role_in(rules, track)->matching - 1];
    const rp_character *character = rp_character_of(world, actor);
    rp_plan *plan = rp_plan_of(world, actor);
    rp_track_plan *own = &plan->tracks[RP_MAIN_TRACK];
    const float ticks = rp_time_ticks(plan->rate);
    rp_fade *top = top_fade(actor);
    own->cut = false;
    own->clip_time = top->time;
    own->clip_step = 0;
    if (ticks == 0) return;

    const rp_take *take = take_of(rules, matching, top->clip);
    const bool may_stay =
        top->share > 0 && take &&
        (take->loops || top->time < (float)(take->frames.count + 2 * matching->every));
    if (!may_stay || (world->state->tick + actor->id.slot) % (uint32_t)matching->every == 0)
        search(world, actor, matching, may_stay, pose);
    top = top_fade(actor);
    take = take_of(rules, matching, top->clip);
    if (!take) return;
    own->clip_step =
        ticks * pace_for(world, actor, rp_clip_of(rules, character, top->clip), top->time, ticks);
    RP_EACH(int32_t, tick, rules->indices, take->footfalls) {
        if ((float)*tick > top->time && (float)*tick <= top->time + own->clip_step &&
            actor->walker.grounded)
            actor->facts |= 1 << RP_FACT_STEP;
    }
    top->pace = own->clip_step / ticks;
    go_round(world, actor, matching, ticks);
    own->clip_time = top->time + own->clip_step;
}
