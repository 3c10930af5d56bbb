// The tick, and what its three parts share.
#include "sea.h"

// Submarines, missiles and charges go at 3, 6 and 10 times this, in metres a second.
#define PACE 0.75f

// A shot's rectangle is a little less than its picture, so that a near miss is a miss.
const breed sea_breeds[THING_KINDS] = {
    [THING_SHIP] = {2.9f, 0.7f, .speed = 0},
    [THING_CHARGE] = {0.5f, 0.5f, .speed = 10 * PACE},
    [THING_SUBMARINE] = {2.5f, 0.7f, 3 * PACE, .is_prey = true},
    [THING_BIG_SUBMARINE] = {5, 1.2f, 2 * PACE, .is_prey = true},
    [THING_JELLYFISH] = {0.9f, 1, 1.6f * PACE, .is_prey = true},
    [THING_MISSILE] = {0.2f, 0.8f, 6 * PACE, .is_shot = true},
    [THING_HOMING_MISSILE] = {0.3f, 0.7f, 6 * PACE, .is_shot = true},
    [THING_MINE] = {0.6f, 0.6f, 2.5f * PACE, .is_shot = true},
};

sea sea_begin(uint64_t seed) {
    return (sea){
        .ships = SEA_FIRST_SHIPS, .stage = 1, .round = 1, .ship.kind = THING_SHIP, .luck = seed};
}

void sea_tick(sea *s, helm orders) {
    s->event_count = 0;
    sea_move_ship(s, orders.steer);
    sea_move_things(s);
    sea_drop_charge(s, orders.drop);
    sea_fire_shots(s);
    sea_resolve_hits(s);
    sea_replace_ship(s);
    sea_advance_stage(s);
    sea_send_enemies(s);
}

bool sea_is_over(const sea *s) {
    return s->ships == 0 && s->sinking == 0;
}

float sea_speed(const sea *s, thing_kind kind) {
    const float haste = kind == THING_CHARGE ? 0 : 0.15f * (float)(s->round - 1);
    return sea_breeds[kind].speed * (1 + haste);
}

int sea_count(const sea *s, thing_kind kind) {
    int count = 0;
    for (int i = 0; i < SEA_MAX_THINGS; i++) count += s->things[i].kind == kind;
    return count;
}

thing *sea_add(sea *s, thing_kind kind, rp_vec3 position, rp_vec3 heading) {
    for (thing *t = s->things; t < s->things + SEA_MAX_THINGS; t++) {
        if (t->kind != THING_NONE) continue;
        *t = (thing){kind, position,
                     .velocity = rp_scale(rp_normalize(heading), sea_speed(s, kind))};
        return t;
    }
    return NULL;
}

void sea_report(sea *s, sea_event_kind kind, const thing *subject) {
    if (s->event_count < SEA_MAX_EVENTS) s->events[s->event_count++] = (sea_event){kind, *subject};
}

float sea_random(sea *s, float low, float high) {
    return rp_mix(low, high, rp_random(&s->luck));
}
