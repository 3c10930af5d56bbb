// Locomotion blends on two levels: speed picks between gaits, and heading between each gait's
// clips. All share one phase, so the feet stay in step.
#include "move/move.h"

#define SWING_RATE (18 * RP_DEGREES) // a tick, at which the legs follow a change of heading
#define EASE 0.25f                   // of the way to a new speed, each tick
#define SHIFT_RATE 0.3f              // gaits a tick
#define STILL 0.05f                  // metres a second

// One gait, at one heading.
typedef struct bearing {
    const rp_step *steps[2];
    float share; // of the second
    float speed; // that their blend really travels at
} bearing;

static bearing bearing_of(const rp_rules *rules, rp_span gait, float heading) {
    const rp_step *steps = &rules->steps.rows[gait.first];
    if (gait.count == 1) return (bearing){{steps, steps}, 0, steps->speed};
    const float place = heading / (2 * RP_PI) * (float)gait.count;
    const int below = rp_floor(place);
    bearing b = {
        .steps = {&steps[below & (gait.count - 1)], &steps[(below + 1) & (gait.count - 1)]},
        .share = place - (float)below};
    if (gait.count == 2) b.share = rp_smoothstep(b.share * 4 - 1.5f); // opposites must not cancel
    const float first = b.steps[0]->speed * (1 - b.share), second = b.steps[1]->speed * b.share;
    const float cosine = gait.count == 8 ? 0.70710678f : gait.count == 4 ? 0 : 1;
    b.speed = rp_sqrt(first * first + second * second + 2 * first * second * cosine);
    return b;
}

static void add_bearing(rp_gait_mix *mix, const bearing *b, float weight) {
    for (int i = 0; i < 2; i++) {
        const float part = weight * (i ? b->share : 1 - b->share);
        if (part <= 0) continue;
        mix->parts[mix->count].step = b->steps[i];
        mix->parts[mix->count++].weight = part;
        mix->cadence += part / b->steps[i]->ticks;
    }
}

static float gait_for(const rp_rules *rules, const rp_role *role, float speed, float heading) {
    float slower = 0;
    for (int i = 0; i < role->gaits.count; i++) {
        const float faster =
            bearing_of(rules, rules->gaits.rows[role->gaits.first + i], heading).speed;
        if (speed < faster) return (float)i + rp_max(speed - slower, 0) / (faster - slower);
        slower = faster;
    }
    return (float)role->gaits.count;
}

// A fast strafe is still a strafe: gaits that only go ahead give way to the last that goes all
// round.
static float gait_that_suits(const rp_span *gaits, int count, rp_stride stride) {
    int all_round = count;
    while (all_round > 0 && gaits[all_round - 1].count == 1) all_round--;
    if (all_round == 0 || stride.gait <= (float)all_round) return stride.gait;
    return rp_mix((float)all_round, stride.gait,
                  rp_max(1 - rp_abs(stride.heading) / (RP_PI / 4), 0));
}

rp_gait_mix rp_mix_gaits(const rp_rules *rules, const rp_role *role, rp_stride stride) {
    const rp_span *gaits = &rules->gaits.rows[role->gaits.first];
    stride.gait = gait_that_suits(gaits, role->gaits.count, stride);
    const int below = rp_floor(rp_min(stride.gait, (float)role->gaits.count - 0.5f));
    const bearing slow = below ? bearing_of(rules, gaits[below - 1], stride.heading) : (bearing){0};
    const bearing fast = bearing_of(rules, gaits[below], stride.heading);
    const float share = rp_min(stride.gait - (float)below, 1);

    rp_gait_mix mix = {.idle = below ? 0 : 1 - share};
    if (below) add_bearing(&mix, &slow, 1 - share);
    add_bearing(&mix, &fast, share);
    const float natural = rp_mix(slow.speed, fast.speed, share);
    if (mix.count > 0 && natural > 0)
        mix.cadence *= rp_min(stride.speed / natural, 2) / (1 - mix.idle + 1e-6f);
    return mix;
}

static const rp_role *newest_gaits(const rp_world *world, const rp_actor *actor) {
    for (int i = actor->motion.fade_counts[RP_MAIN_TRACK] - 1; i >= 0; i--) {
        const rp_role *role = &world->rules->roles.rows[actor->motion.fades[RP_MAIN_TRACK][i].role];
        if (role->gaits.count) return role;
    }
    return NULL;
}

// A reversal swings the legs round through the front, at speed, and never through a standstill.
static float swing(float heading, float wanted, float ticks) {
    float turn = rp_wrap_angle(wanted - heading);
    if (rp_abs(turn) > 0.8f * RP_PI && rp_abs(wanted - heading) < 1.2f * RP_PI)
        turn = wanted - heading;
    return rp_wrap_angle(heading + rp_clamp(turn, -SWING_RATE * ticks, SWING_RATE * ticks));
}

// The gait goes by the way that it really travels, not the way that the legs are swinging through:
// a strafe's pace is no run straight ahead. At the still point of a reversal it is left alone.
static void follow_travel(const rp_rules *rules, const rp_role *role, rp_vec3 travel, float yaw,
                          float effort, float ticks, rp_stride *stride) {
    const bool was_still = stride->speed < STILL;
    stride->speed = rp_mix(stride->speed, effort, EASE * ticks);
    if (stride->speed < STILL && effort < STILL) stride->speed = 0;
    float wanted = stride->heading;
    if (rp_dot(travel, travel) > 1e-8f) {
        wanted = rp_wrap_angle(rp_yaw_of(travel) - yaw);
        stride->heading = was_still ? wanted : swing(stride->heading, wanted, ticks);
    }
    const float half_step = effort * ticks / RP_TICK_RATE / 2;
    if (rp_dot(travel, travel) < half_step * half_step) return;
    const float gait = stride->speed > 0 ? gait_for(rules, role, stride->speed, wanted) : 0;
    stride->gait =
        rp_clamp(gait, stride->gait - SHIFT_RATE * ticks, stride->gait + SHIFT_RATE * ticks);
}

bool rp_advance_stride(const rp_world *world, rp_actor *actor, rp_vec3 travel, float effort) {
    rp_stride *stride = &actor->motion.stride;
    const rp_role *role = newest_gaits(world, actor);
    const bool is_current = role == rp_role_in(world->rules, &actor->tracks[RP_MAIN_TRACK]);
    const float ticks = rp_time_ticks(rp_plan_of(world, actor)->rate);
    if (!role) stride->speed = stride->gait = 0;
    // Under another move, it runs on as it was.
    if (role && is_current)
        follow_travel(world->rules, role, travel, actor->yaw, effort, ticks, stride);
    if (stride->speed == 0 || !role) return false;
    const rp_gait_mix mix = rp_mix_gaits(world->rules, role, *stride);
    const float before = stride->phase, after = before + mix.cadence * ticks;
    stride->phase = after - (float)rp_floor(after);
    return is_current && mix.idle < 0.5f && rp_floor(2 * after) != rp_floor(2 * before);
}
