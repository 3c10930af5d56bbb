// What a move's open windows do to its path: turn it, carry it along, and warp it to an anchor.
#include "formulas/formulas.h"
#include "move/move.h"

#define DEAD_ZONE 0.15f     // of the stick
#define ASSIST_COSINE 0.26f // an enemy within 75 degrees of the stick draws the blow
#define ASSIST_RANGE 6.0f   // metres

typedef struct pilot {
    const rp_world *world;
    rp_actor *actor;
    const rp_spot *other; // where its partner or target stood as the tick began, or NULL
    rp_vec3 toward;       // along the ground to it
    float ticks;          // of its clock, in this tick
} pilot;

static rp_vec3 look_way(const rp_actor *actor) {
    return rp_yaw_rotate(rp_look_of(actor), rp_vec(0, 0, 1));
}

// The way to face, or zero to stay as it is.
static rp_vec3 heading_for(const pilot *p, rp_face face) {
    const rp_actor *actor = p->actor;
    if (face == RP_FACE_LOOK) return look_way(actor);
    const bool aims = actor->controls.command.aims && face != RP_FACE_STICK;
    const rp_vec3 stick = aims ? look_way(actor) : rp_stick_of(actor);
    const bool is_pushed = rp_dot(stick, stick) > DEAD_ZONE * DEAD_ZONE;
    if (p->other && face != RP_FACE_STICK && actor->locked) return p->toward;
    if (p->other && face == RP_FACE_OTHER && rp_length(p->toward) < ASSIST_RANGE &&
        (!is_pushed || rp_dot(rp_normalize(stick), rp_normalize(p->toward)) > ASSIST_COSINE))
        return p->toward;
    return is_pushed ? stick : (rp_vec3){0};
}

static float turn_of(const pilot *p, const rp_window *window) {
    const rp_vec3 heading = heading_for(p, (rp_face)window->face);
    if (rp_dot(heading, heading) < 1e-6f) return 0;
    const float most = window->turn * p->ticks;
    return rp_clamp(rp_wrap_angle(rp_yaw_of(heading) - p->actor->yaw), -most, most);
}

// Spreads what the move's own travel will leave of the gap over the rest of the window.
static rp_vec3 warp(const pilot *p, const rp_window *window, rp_interval span, int index) {
    rp_actor *actor = p->actor;
    rp_track *track = &actor->tracks[index];
    const rp_time time = rp_plan_of(p->world, actor)->tracks[index].time;
    const rp_time from = track->time > span.from ? track->time : span.from;
    const float distance = rp_length(p->toward);
    if (span.to <= from || time <= from || distance < 1e-3f) return (rp_vec3){0};
    const float share = rp_min((float)(time - from) / (float)(span.to - from), 1);
    const rp_vec3 direction = rp_scale(p->toward, 1 / distance);
    const float gap = window->gap * rp_character_of(p->world, actor)->scale;
    if (actor->partner.generation) { // each goes half the way, and turns to its mark
        actor->yaw += rp_wrap_angle(rp_yaw_of(direction) + window->facing - actor->yaw) * share;
        return rp_scale(direction, (distance - gap) / 2 * share);
    }
    const rp_vec3 ahead = rp_facing_of(actor);
    if (rp_dot(ahead, direction) < 0.5f) return (rp_vec3){0};
    const float own =
        index == RP_MAIN_TRACK ? rp_travel_between(p->world, actor, track->time, span.to).z : 0;
    const float excess = distance - gap - own;
    if (excess > 2 * window->max_slide + 0.5f)
        return (rp_vec3){0}; // a swing at the air keeps its shape
    const float wanted = rp_clamp(excess, -rp_min(window->max_slide + track->slid, rp_max(own, 0)),
                                  window->max_slide - track->slid);
    track->slid += wanted * share;
    return rp_scale(direction, wanted * share);
}

// The share of this tick's part of the move that lies in a window.
static float overlap(rp_interval span, rp_time from, const rp_track_plan *plan) {
    if (plan->looped || plan->time <= from) return 1;
    const rp_time start = from > span.from ? from : span.from,
                  end = plan->time < span.to ? plan->time : span.to;
    return (float)(end - start) / (float)(plan->time - from);
}

static pilot pilot_of(const rp_world *world, rp_actor *actor, float ticks) {
    const rp_actor_id other = rp_other_of(actor);
    pilot p = {.world = world, .actor = actor, .ticks = ticks};
    if (rp_actor_find(world, other)) {
        p.other = &world->outlines[other.slot].spot;
        p.toward = rp_flatten(rp_sub(p.other->position, actor->walker.position));
    }
    return p;
}

float rp_turn_ahead(const rp_world *world, rp_actor *actor, float ticks) {
    const pilot p = pilot_of(world, actor, ticks);
    for (uint32_t left = rp_plan_of(world, actor)->tracks[RP_MAIN_TRACK].open; left;) {
        const rp_window *window =
            rp_window_in(world->rules, &actor->tracks[RP_MAIN_TRACK], rp_take_bit(&left));
        if (window->turn > 0) return turn_of(&p, window);
    }
    return 0;
}

rp_steering rp_steer(const rp_world *world, rp_actor *actor) {
    const rp_rules *rules = world->rules;
    const rp_plan *plan = rp_plan_of(world, actor);
    const rp_character *character = rp_character_of(world, actor);
    const pilot p = pilot_of(world, actor, rp_time_ticks(plan->rate));
    rp_steering steering = {0};
    bool has_turned = false; // only the first window that turns does, so an early one can override
    for (int index = RP_TRACK_COUNT - 1; index >= 0; index--) {
        const rp_track *track = &actor->tracks[index];
        if (track->move == RP_NO_NAME) continue;
        const rp_move *move = &rules->moves.rows[track->move];
        for (uint32_t left = plan->tracks[index].open & move->steering; left;) {
            const int w = rp_take_bit(&left);
            const rp_window *window = rp_window_in(rules, track, w);
            const rp_interval span = rp_interval_in(rules, track, w);
            if (window->turn > 0 && !has_turned) actor->yaw += turn_of(&p, window);
            has_turned |= window->turn > 0;
            if (window->gap > 0 && p.other)
                steering.slide = rp_add(steering.slide, warp(&p, window, span, index));
            steering.lift += window->lift;
            if (rp_dot(window->velocity, window->velocity) == 0) continue;
            const float seconds =
                p.ticks / RP_TICK_RATE * overlap(span, track->time, &plan->tracks[index]);
            steering.slide =
                rp_add_scaled(steering.slide, rp_yaw_rotate(actor->yaw, window->velocity),
                              seconds * character->scale);
        }
    }
    return steering;
}

static bool can_walk(const rp_world *world, const rp_actor *actor, rp_vec3 motion) {
    rp_walker walker = actor->walker;
    const rp_capsule capsule = rp_capsule_of(world, actor);
    rp_world_walk(world, &capsule, &walker, motion);
    const rp_vec3 short_by =
        rp_flatten(rp_sub(rp_add(actor->walker.position, motion), walker.position));
    return rp_length(short_by) < 0.05f && walker.grounded >= actor->walker.grounded;
}

bool rp_has_room_for_pair(const rp_context *context, int move) {
    const rp_world *world = context->world;
    const rp_actor *self = context->self, *other = context->other;
    const rp_character *character = rp_character_of(world, self);
    const rp_vec3 waist = {0, character->capsule.height / 2, 0};
    rp_level_hit wall;
    if (rp_blow_ray(world, rp_add(self->walker.position, waist),
                    rp_add(other->walker.position, waist), &wall))
        return false;
    const rp_vec3 toward = rp_flatten(rp_sub(other->walker.position, self->walker.position));
    RP_EACH(rp_window, window, world->rules->windows, world->rules->moves.rows[move].windows) {
        if (window->gap == 0) continue;
        const float each = (rp_length(toward) - window->gap * character->scale) / 2;
        return rp_abs(each) <= window->max_slide &&
               can_walk(world, self, rp_scale(rp_normalize(toward), each)) &&
               can_walk(world, other, rp_scale(rp_normalize(toward), -each));
    }
    return true;
}
