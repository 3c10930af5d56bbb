// Where everything goes, and where it ends.
#include "sea.h"

static const float ship_thrust = 60;               // metres a second, each second
static const float stung_share = 0.5f;             // of the ship's speed
static const float homing_turn = 28 * RP_DEGREES;  // a second
static const float homing_lean = 40 * RP_DEGREES;  // from upright at most, so that it surfaces
static const float jellyfish_float_depth = -0.55f; // at which it drifts

void sea_move_ship(sea *s, float steer) {
    thing *ship = &s->ship;
    const float top_speed = sea_ship_speed * (s->stung > 0 ? stung_share : 1);
    const float wanted = s->sinking > 0 || s->ships == 0 ? 0 : rp_clamp(steer, -1, 1) * top_speed;
    const float change = ship_thrust * sea_step;
    const float limit = SEA_HALF_WIDTH - sea_breeds[THING_SHIP].width / 2;
    ship->velocity.x += rp_clamp(wanted - ship->velocity.x, -change, change);
    ship->position.x = rp_clamp(ship->position.x + ship->velocity.x * sea_step, -limit, limit);
    if (rp_abs(ship->position.x) == limit) ship->velocity.x = 0;
}

static void steer_toward(thing *missile, rp_vec3 target) {
    const rp_vec3 way = rp_sub(target, missile->position);
    const float wanted = rp_clamp(rp_atan2(way.x, way.y), -homing_lean, homing_lean);
    const float lean = rp_atan2(missile->velocity.x, missile->velocity.y);
    const float turn = homing_turn * sea_step;
    const float next = lean + rp_clamp(wanted - lean, -turn, turn);
    missile->velocity =
        rp_scale(rp_vec(rp_sin(next), rp_cos(next), 0), rp_length(missile->velocity));
}

static void steer(const sea *s, thing *t) {
    if (t->kind == THING_HOMING_MISSILE) steer_toward(t, s->ship.position);
    if (t->kind == THING_JELLYFISH && t->position.y >= jellyfish_float_depth)
        t->velocity = rp_vec(-1.5f * sea_speed(s, t->kind), 0, 0);
}

static bool is_spent(const thing *t) {
    return sea_breeds[t->kind].is_shot ? t->position.y >= 0
                                       : t->kind == THING_CHARGE && t->position.y <= -SEA_DEPTH;
}

void sea_move_things(sea *s) {
    for (thing *t = s->things; t < s->things + SEA_MAX_THINGS; t++) {
        if (t->kind == THING_NONE) continue;
        steer(s, t);
        t->position = rp_add_scaled(t->position, t->velocity, sea_step);
        t->age++;
        const bool has_left = t->position.x < -SEA_HALF_WIDTH - sea_breeds[t->kind].width;
        if (is_spent(t)) sea_report(s, SEA_SPENT, t);
        if (is_spent(t) || has_left) t->kind = THING_NONE;
    }
}
