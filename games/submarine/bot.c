// Plays behind the title, and in the tests. It knows only what is on the screen.
#include "sea.h"

enum { PLACES = 16 }; // that it weighs on each side of the ship

static const float hunting_ground = 7; // metres each way, which leaves it room to dodge

// Where a thing will be when a charge that is dropped now reaches its depth.
static float meeting_place(const sea *s, const thing *t) {
    const float fall = -t->position.y / (sea_speed(s, THING_CHARGE) + t->velocity.y);
    return t->position.x + t->velocity.x * fall;
}

static bool is_target(const thing *t) {
    return sea_breeds[t->kind].is_prey && t->position.x < SEA_HALF_WIDTH + 1;
}

// How nearly the shots would hit a ship that made for `goal`.
static float danger(const sea *s, float goal) {
    const float from = s->ship.position.x;
    float sum = 0;
    for (const thing *t = s->things; t < s->things + SEA_MAX_THINGS; t++) {
        if (!sea_breeds[t->kind].is_shot) continue;
        for (int keel = 0; keel < 2; keel++) { // as it reaches the hull, and the surface
            const float seconds = rp_max(0, (-t->position.y - 0.8f * (float)keel) / t->velocity.y);
            const float reach = sea_ship_speed * (s->stung > 0 ? 0.4f : 0.85f) * seconds;
            const float gap = rp_abs(from + rp_clamp(goal - from, -reach, reach) -
                                     (t->position.x + t->velocity.x * seconds));
            if (seconds < 1.1f) sum += rp_max(0, 2.4f - gap);
        }
    }
    return sum;
}

static float nearest_target(const sea *s) {
    const float here = s->ship.position.x;
    float best = 0, least = 2 * SEA_HALF_WIDTH;
    for (const thing *t = s->things; t < s->things + SEA_MAX_THINGS; t++) {
        const float place = is_target(t) ? meeting_place(s, t) : -2 * SEA_HALF_WIDTH;
        if (rp_abs(place) > hunting_ground || rp_abs(place - here) >= least) continue;
        best = place;
        least = rp_abs(place - here);
    }
    return best;
}

helm sea_bot(const sea *s) {
    const float here = s->ship.position.x, target = nearest_target(s);
    float goal = here, least = 1e9f;
    for (int i = -PLACES; i <= PLACES; i++) {
        const float place = here + 0.5f * (float)i;
        const float cost = 100 * danger(s, place) + rp_abs(place - target);
        if (cost >= least || rp_abs(place) > SEA_HALF_WIDTH - 1.4f) continue;
        goal = place;
        least = cost;
    }
    return (helm){.steer = rp_clamp(goal - here, -1, 1), .drop = rp_abs(target - here) < 0.8f};
}
