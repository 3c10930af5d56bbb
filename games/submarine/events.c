// The course of a game: lost ships, stages, rounds, and who comes in next.
#include "sea.h"

enum { FULLEST_ROUND = 5 }; // after it the fleet grows no more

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

// It starts out of sight, and at least `gap` metres behind the last of its kind. So they never come
// in a bunch, and waiting at the edge brings them no sooner.
static void send_submarine(sea *s, thing_kind kind, float depth, float gap) {
    float x = SEA_HALF_WIDTH + sea_breeds[kind].width;
    for (const thing *t = s->things; t < s->things + SEA_MAX_THINGS; t++)
        if (t->kind == kind) x = rp_max(x, t->position.x + gap);
    thing *sent = sea_add(s, kind, rp_vec(x, depth, 0), rp_vec(-1, 0, 0));
    if (sent) sent->reload = SEA_WARNING_TICKS + (int)(sea_random(s, 0.5f, 5) * RP_TICK_RATE);
}

// Whatever has left or been killed is replaced.
void sea_send_enemies(sea *s) {
    const int fleet = s->round < FULLEST_ROUND ? 7 + 2 * s->round : 7 + 2 * FULLEST_ROUND;
    if (sea_count(s, THING_SUBMARINE) < fleet) {
        const int lane = (int)sea_random(s, 0, SEA_LANES);
        const float gap = 2.6f + sea_random(s, 0, 18) / (float)fleet;
        send_submarine(s, THING_SUBMARINE, first_lane - lane_gap * (float)lane, gap);
    }
    const bool is_jellyfish_due = s->stage >= 3 && sea_random(s, 0, 2 * RP_TICK_RATE) < 1;
    if (is_jellyfish_due && sea_count(s, THING_JELLYFISH) < 2 + s->round)
        sea_add(s, THING_JELLYFISH, rp_vec(sea_random(s, -8, 15), -SEA_DEPTH - 1, 0),
                rp_vec(0, 1, 0));
    if (s->stage >= 4 && sea_count(s, THING_BIG_SUBMARINE) == 0)
        send_submarine(s, THING_BIG_SUBMARINE, big_lane, 0);
}
