// Who fires, and what a hit does.
#include "sea.h"

enum { DROP_MEMORY_TICKS = 8, STING_TICKS = 75 };

static void launch(sea *s, thing_kind kind, rp_vec3 from, rp_vec3 heading) {
    const thing *launched = sea_add(s, kind, from, heading);
    if (launched) sea_report(s, SEA_LAUNCHED, launched);
}

static bool is_afloat(const sea *s) {
    return s->ships > 0 && s->sinking == 0;
}

void sea_drop_charge(sea *s, bool pressed) {
    if (pressed) s->drop_wanted = DROP_MEMORY_TICKS;
    if (s->drop_wanted == 0) return;
    s->drop_wanted--;
    if (!is_afloat(s) || sea_count(s, THING_CHARGE) > 0) return;
    s->drop_wanted = 0;
    launch(s, THING_CHARGE, s->ship.position, rp_vec(0, -1, 0));
}

static thing_kind pick_shot(sea *s) {
    const float roll = sea_random(s, 0, 1);
    if (roll < 0.3f) return THING_MINE;
    return s->stage >= 2 && roll < 0.55f ? THING_HOMING_MISSILE : THING_MISSILE;
}

static void fire(sea *s, thing *submarine) {
    const bool is_big = submarine->kind == THING_BIG_SUBMARINE;
    const rp_vec3 hatch =
        rp_add(submarine->position, rp_vec(0, sea_breeds[submarine->kind].height / 2, 0));
    launch(s, is_big ? THING_HOMING_MISSILE : pick_shot(s), hatch, rp_vec(0, 1, 0));
    // The fan opens until a ship fits between its missiles.
    for (int side = -1; is_big && side <= 1; side += 2)
        launch(s, THING_MISSILE, rp_add(hatch, rp_vec((float)side, 0, 0)),
               rp_vec(0.35f * (float)side, 1, 0));
    submarine->reload = (int)(sea_random(s, 3.5f, 7) * RP_TICK_RATE);
}

// A crew works faster with the ship overhead, so no place is safe to wait in. It never fires from
// out of sight, and never hurries its warning.
void sea_fire_shots(sea *s) {
    for (thing *t = s->things; t < s->things + SEA_MAX_THINGS && is_afloat(s); t++) {
        const bool is_armed = t->kind == THING_SUBMARINE || t->kind == THING_BIG_SUBMARINE;
        if (!is_armed || rp_abs(t->position.x) > SEA_HALF_WIDTH) continue;
        const bool hurries =
            rp_abs(t->position.x - s->ship.position.x) < 4 && t->reload > SEA_WARNING_TICKS + 1;
        t->reload -= hurries ? 2 : 1;
        if (t->reload <= 0) fire(s, t);
    }
}

bool sea_overlap(const thing *a, const thing *b) {
    const breed *first = &sea_breeds[a->kind], *second = &sea_breeds[b->kind];
    return 2 * rp_abs(a->position.x - b->position.x) < first->width + second->width &&
           2 * rp_abs(a->position.y - b->position.y) < first->height + second->height;
}

static void strike_with(sea *s, thing *charge) {
    for (thing *t = s->things; t < s->things + SEA_MAX_THINGS; t++) {
        if (!sea_breeds[t->kind].is_prey || !sea_overlap(charge, t)) continue;
        sea_report(s, SEA_KILLED, t);
        s->score += SEA_POINTS;
        t->kind = charge->kind = THING_NONE;
        return;
    }
}

static void touch_ship(sea *s, thing *t) {
    if (t->kind == THING_JELLYFISH) {
        if (s->stung == 0) sea_report(s, SEA_STUNG, t);
        s->stung = STING_TICKS;
    } else if (sea_breeds[t->kind].is_shot) {
        sea_report(s, SEA_KILLED, &s->ship);
        s->ships--;
        s->sinking = SEA_SINKING_TICKS;
        t->kind = THING_NONE;
    }
}

void sea_resolve_hits(sea *s) {
    for (thing *t = s->things; t < s->things + SEA_MAX_THINGS; t++) {
        if (t->kind == THING_CHARGE && !sea_is_over(s))
            strike_with(s, t);
        else if (is_afloat(s) && s->shielded == 0 && sea_overlap(t, &s->ship))
            touch_ship(s, t);
    }
}
