// A stride stands the body on the ground where it wants to be. If it then sinks into something,
// that becomes a fence on the map, and it tries the nearest place inside all its fences.
#include "collide/stride.h"

#include <float.h>

enum {
    MOST_FENCES = 6,
    // After this many, a fence runs through the start. That gives up the last of the way to a
    // wall, but ends the see-saw between a slope that lifts the body and one that pushes it back.
    EXACT_FENCES = 3,
};

#define PARALLEL 1e-3f       // the sine of the angle within which two fences never cross
#define LEAST_GAIN 1e-3f     // of a stride: to come less far its way is to stay put
#define LEAST_LOSS 0.01f     // of a stride: to lose more of it is to be blocked
#define CEILING 0.7f         // a face whose normal points down by more, about 45 degrees, is one
#define LEAST_SIDEWAYS 0.01f // of a normal, for a fence to be made of it

// The body must keep dot(normal, place) >= offset, where both lie along the ground.
typedef struct fence {
    rp_vec3 normal;
    float offset;
} fence;

// Where a body's feet and footing are, above the stride's start.
typedef struct stance {
    float feet, footing;
    bool grounded;
} stance;

static rp_probe probe_at(const rp_mover *body, rp_vec3 origin) {
    return (rp_probe){.around = body->around,
                      .origin = origin,
                      .radius = body->capsule.radius - RP_SKIN,
                      .height = body->capsule.height - RP_SKIN,
                      .slope_cosine = body->capsule.slope_cosine};
}

static bool is_touch_only(const rp_probe *probe, const rp_obstacle *obstacle) {
    return obstacle->distance >= probe->radius - RP_SKIN / 2;
}

bool rp_body_is_clear(const rp_mover *body, rp_vec3 position) {
    const rp_probe probe = probe_at(body, position);
    const rp_obstacle obstacle = body->kernels->find_obstacle(&probe);
    return is_touch_only(&probe, &obstacle);
}

bool rp_body_is_borne(const rp_mover *body, rp_vec3 position) {
    const rp_probe probe = probe_at(body, position);
    const float play = 4 * RP_SKIN;
    const rp_ground_limits limits = {-play, RP_NO_SUPPORT, play, play};
    return body->kernels->find_ground(&probe, &limits).top.feet >= -play;
}

static rp_ground_limits ground_limits(const rp_capsule *capsule, const rp_walker *walker,
                                      rp_vec3 motion) {
    const float cosine = capsule->slope_cosine, run = motion.x * motion.x + motion.z * motion.z;
    const float incline = rp_min(rp_sqrt(run * (1 - cosine * cosine)) / cosine, capsule->radius);
    const float step = capsule->step + 2 * RP_SKIN;
    return (rp_ground_limits){.lowest =
                                  rp_min(walker->footing, 0) + rp_min(motion.y, 0) - step - incline,
                              .step = walker->footing + step,
                              .incline = incline + 2 * RP_SKIN,
                              .level = walker->grounded ? 0 : RP_NO_SUPPORT};
}

// A steep touch on an edge bears a body that is on a stair, with floor within a step below it, or
// that is climbing out of a gap. At a cliff it does not, so the body drops instead of hanging on.
static stance choose_stance(const rp_ground *ground, const rp_ground_limits *limits,
                            const rp_walker *walker, float rise) {
    const rp_support top = ground->top, floor = ground->floor;
    const float step = limits->step - walker->footing;
    const bool walking = walker->grounded && rise <= 0;
    stance found = {floor.feet, floor.contact, true};
    if (top.gentle)
        found = (stance){top.feet, top.contact, true};
    else if (floor.contact >= top.contact - step)
        found.feet = top.feet;
    else if (walking && top.feet >= -RP_SKIN)
        found = (stance){top.feet, walker->footing, true};

    if (walking && (found.feet >= -limits->incline || found.footing >= walker->footing - step))
        return found;
    if (rise <= 0 && found.feet >= rise - RP_SKIN) return found;
    const float feet = rp_max(rise, found.feet);
    return (stance){feet, feet, false};
}

// The place on the last fence that is nearest to `goal` and inside all the others.
static bool slide(const fence *fences, int last, rp_vec3 goal, rp_vec3 *place) {
    const rp_vec3 normal = fences[last].normal, along = {normal.z, 0, -normal.x};
    const rp_vec3 base = rp_scale(normal, fences[last].offset);
    float low = -FLT_MAX, high = FLT_MAX;
    for (const fence *f = fences; f < fences + last; f++) {
        const float rate = rp_dot(f->normal, along), need = f->offset - rp_dot(f->normal, base);
        if (rate > PARALLEL)
            low = rp_max(low, need / rate);
        else if (rate < -PARALLEL)
            high = rp_min(high, need / rate);
        else if (need > 2 * RP_SKIN)
            return false;
    }
    *place = rp_add_scaled(base, along, rp_clamp(rp_dot(goal, along), low, high));
    return low <= high + RP_SKIN;
}

// A walking body that a stride would take no farther its way stays put. So a steady push can never
// bring it back to where it has been, which rules out jitter.
static bool is_pointless(rp_vec3 motion, rp_vec3 place) {
    return motion.y == 0 && rp_dot(place, motion) < LEAST_GAIN * rp_dot(motion, motion);
}

static bool is_held_back(rp_vec3 motion, rp_vec3 place) {
    const rp_vec3 across = rp_flatten(motion);
    return rp_dot(rp_sub(motion, place), across) > LEAST_LOSS * rp_dot(motion, across);
}

bool rp_take_stride(const rp_mover *body, rp_walker *walker, rp_vec3 motion, float leeway) {
    const rp_ground_limits limits = ground_limits(&body->capsule, walker, motion);
    rp_probe probe = probe_at(body, walker->position);
    rp_vec3 place = rp_flatten(motion);
    float rise = motion.y;
    fence fences[MOST_FENCES];
    int fence_count = 0;
    for (int attempt = 0; attempt <= MOST_FENCES; attempt++) {
        probe.feet = place;
        const rp_ground ground = body->kernels->find_ground(&probe, &limits);
        const stance at = choose_stance(&ground, &limits, walker, rise);
        probe.feet.y = at.feet;
        rp_obstacle obstacle = {.distance = probe.radius};
        // The ground was not searched as high as a rising head reaches.
        if (ground.clear > at.feet || rise > 0) obstacle = body->kernels->find_obstacle(&probe);
        if (is_touch_only(&probe, &obstacle)) {
            walker->position = rp_add(walker->position, probe.feet);
            walker->footing = at.footing - at.feet;
            walker->grounded = at.grounded;
            walker->blocked |= is_held_back(motion, place);
            walker->bumped |= rise < motion.y;
            return true;
        }
        if (attempt == MOST_FENCES || obstacle.distance < RP_SKIN) break;

        const rp_vec3 normal = rp_scale(obstacle.away, 1 / obstacle.distance);
        const float depth = body->capsule.radius - obstacle.distance;
        if (rise > 0 && normal.y < -CEILING) {
            rise = rp_max(at.feet + depth / normal.y, 0);
            continue;
        }
        const float sideways = rp_flat_length(normal);
        if (sideways < LEAST_SIDEWAYS) break;
        fence *f = &fences[fence_count];
        f->normal = rp_scale(rp_flatten(normal), 1 / sideways);
        f->offset = rp_dot(f->normal, place) + depth / sideways;
        if (fence_count >= EXACT_FENCES) f->offset = rp_max(f->offset, 0);
        if (!slide(fences, fence_count++, motion, &place)) break;
        if (is_pointless(motion, place)) {
            walker->blocked = true;
            return walker->grounded;
        }
        if (!(rp_length(place) <= leeway)) break;
    }
    return false;
}
