// The course of a game: lost ships, stages, rounds, and who comes in next.
#include "sea.h"

enum { MOST_SUBMARINES = 16 };

static const float first_lane = -3.7f, lane_gap = 1.45f, big_lane = -11.1f;

int sea_goal(int stage) {
    static const int goals[SEA_STAGES] = {150, 270, 380, 550};
    return goals[stage - 1];
}

void sea_replace_ship(sea *s) {
    s->shielded -= s->shielded > 0;
    s->stung -= s->stung > 0;
    if (s->sinking == 0 || --s->sinking > 0) return;
    s->shielded = SEA_SHIELD_TICKS;
    if (s->ships == 0) sea_report(s, SEA_GAME_OVER, &s->ship);
}

static void begin_round(sea *s) {
    s->round++;
    s->stage = 1;
    s->score = 0;
    s->ships += SEA_BONUS_SHIPS;
    for (thing *t = s->things; t < s->things + SEA_MAX_THINGS; t++) {
        if (t->kind != THING_NONE) sea_report(s, SEA_SPENT, t);
        t->kind = THING_NONE;
    }
    sea_report(s, SEA_NEW_ROUND, &s->ship);
}

void sea_advance_stage(sea *s) {
    if (s->score < sea_goal(s->stage)) return;
    if (s->stage == SEA_STAGES) {
        begin_round(s);
        return;
    }
    s->stage++;
    sea_report(s, SEA_NEW_STAGE, &s->ship);
}

static bool is_crowded(const sea *s, rp_vec3 place) {
    for (const thing *t = s->things; t < s->things + SEA_MAX_THINGS; t++)
        if (t->kind == THING_SUBMARINE && t->position.y == place.y &&
            rp_abs(t->position.x - place.x) < 2 * sea_breeds[t->kind].width)
            return true;
    return false;
}

// It starts out of sight, by up to `delay` seconds. If its place is taken, a later tick tries
// again.
static void send_submarine(sea *s, thing_kind kind, float depth, float delay) {
    const float beyond = sea_breeds[kind].width + sea_random(s, 0, delay) * sea_speed(s, kind);
    const rp_vec3 place = {SEA_HALF_WIDTH + beyond, depth, 0};
    thing *sent = is_crowded(s, place) ? NULL : sea_add(s, kind, place, rp_vec(-1, 0, 0));
    if (sent) sent->reload = SEA_WARNING_TICKS + (int)(sea_random(s, 0.3f, 4) * RP_TICK_RATE);
}

// Whatever has left or been killed is replaced.
void sea_send_enemies(sea *s) {
    const int submarines = 4 + 2 * s->round;
    if (sea_count(s, THING_SUBMARINE) <
        (submarines < MOST_SUBMARINES ? submarines : MOST_SUBMARINES)) {
        const int lane = (int)sea_random(s, 0, SEA_LANES);
        send_submarine(s, THING_SUBMARINE, first_lane - lane_gap * (float)lane, 4);
    }
    const bool is_jellyfish_due = s->stage >= 3 && sea_random(s, 0, 2 * RP_TICK_RATE) < 1;
    if (is_jellyfish_due && sea_count(s, THING_JELLYFISH) < 2 + s->round)
        sea_add(s, THING_JELLYFISH, rp_vec(sea_random(s, -8, 15), -SEA_DEPTH - 1, 0),
                rp_vec(0, 1, 0));
    if (s->stage >= 4 && sea_count(s, THING_BIG_SUBMARINE) == 0)
        send_submarine(s, THING_BIG_SUBMARINE, big_lane, 1);
}
