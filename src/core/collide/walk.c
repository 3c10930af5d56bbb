// The capsule controller. A move is cut into strides too short to cross a wall, and each ends clear
// of the level or does not happen.
#include "base/float_mode.h"
#include "collide/stride.h"

enum {
    MOST_STRIDES = 4096, // in one move; a longer one is cut short
    MOST_HALVINGS = 16,  // of a rise or a drop, which is enough to come down to the skin
};

// Of a cosine. A slope built at exactly the limit is walkable, however its normal rounds.
#define SLOPE_SLACK 1e-4f
#define TRIAL_DROP (1.0f / 32) // of the radius: a body that can drop so far has left the ground
#define NO_HEADWAY 1e-10f      // square metres

static rp_capsule made_safe(const rp_capsule *capsule) {
    const float radius = rp_clamp(capsule->radius, 0.01f, 100);
    const float height = rp_clamp(capsule->height, 2 * radius, 1000);
    return (rp_capsule){radius, height, rp_clamp(capsule->step, 0, height / 2),
                        rp_clamp(capsule->slope_cosine, 0.05f, 1) - SLOPE_SLACK};
}

static bool try_stride(const rp_mover *body, rp_walker *walker, rp_vec3 motion) {
    // Sliding off something steep, a body goes sideways faster than it drops. A grounded one may
    // be pushed off an edge that it has stepped down beside.
    const float leeway = rp_abs(motion.x) + rp_abs(motion.z) + 4 * rp_abs(motion.y);
    return rp_take_stride(body, walker, motion, rp_min(leeway + 8 * RP_SKIN, body->capsule.radius));
}

// Goes as much of the way as it can, to within the skin.
static bool try_part(const rp_mover *body, rp_walker *walker, rp_vec3 motion, int halvings) {
    for (int i = 0; i <= halvings; i++, motion = rp_scale(motion, 0.5f)) {
        if (try_stride(body, walker, motion)) return true;
        if (rp_length(motion) < 4 * RP_SKIN) break;
    }
    return false;
}

// A body that cannot drop is wedged between steep faces, and they are its ground.
static void move_upright(const rp_mover *body, rp_walker *walker, float rise) {
    if (try_part(body, walker, rp_vec(0, rise, 0), MOST_HALVINGS)) return;
    walker->grounded |= rise < 0;
    walker->bumped |= rise > 0;
}

// When a stride finds no room: a shorter one, then one that leaves the ground behind. In the air,
// sideways and upright are tried apart.
static void recover(const rp_mover *body, rp_walker *walker, rp_vec3 motion, bool walking) {
    const rp_vec3 across = rp_flatten(motion);
    if (!walking) {
        walker->blocked |= !try_part(body, walker, across, 2);
        move_upright(body, walker, motion.y);
        return;
    }
    walker->blocked = true;
    if (try_part(body, walker, rp_scale(across, 0.5f), 1)) return;
    rp_walker aloft = *walker;
    aloft.grounded = false;
    if (try_stride(body, &aloft, across)) *walker = aloft;
}

// Returns whether there is any use in another stride.
static bool advance(const rp_mover *body, rp_walker *walker, rp_vec3 motion) {
    const rp_vec3 start = walker->position;
    const bool walking = walker->grounded && motion.y <= 0;
    if (walking) motion.y = 0;
    if (!try_stride(body, walker, motion)) {
        if (!rp_body_is_clear(body, start)) return rp_unstick(body, walker);
        recover(body, walker, motion, walking);
    }
    if (walking && !walker->grounded) { // it may be over a cliff, or only in a groove
        rp_walker dropped = *walker;
        walker->grounded =
            !try_stride(body, &dropped, rp_vec(0, -body->capsule.radius * TRIAL_DROP, 0));
    }
    const rp_vec3 moved = rp_sub(walker->position, start);
    return rp_dot(moved, moved) > NO_HEADWAY;
}

static void walk(const rp_mover *body, rp_walker *walker, rp_vec3 motion) {
    if (!walker->settled && !rp_unstick(body, walker)) return;
    if (walker->grounded) motion.y = rp_max(motion.y, 0);
    const float longest = body->capsule.radius / 2, square = rp_dot(motion, motion);
    if (square <= longest * longest) {
        if (square > 0 || !walker->grounded) advance(body, walker, motion);
        return;
    }
    // Scaled first, since the square of a huge motion overflows.
    const float most = longest * MOST_STRIDES, largest = rp_vec_longest(motion);
    if (largest > most) motion = rp_scale(motion, most / largest);
    const int strides = 1 + rp_floor(rp_length(motion) / longest);
    const rp_vec3 stride = rp_scale(motion, 1 / (float)strides);
    for (int i = 0; i < strides; i++)
        if (!advance(body, walker, stride)) break;
}

rp_mover rp_mover_of(const rp_kernels *kernels, rp_surroundings around, const rp_capsule *capsule) {
    return (rp_mover){rp_collide_kernels_of(kernels), around, made_safe(capsule)};
}

// Clears what the last move left. True if there is nothing more to do.
static bool stays(rp_walker *walker, rp_vec3 motion) {
    walker->blocked = walker->bumped = false;
    const bool stands = walker->settled && walker->grounded && motion.y <= 0;
    return (stands && rp_flat_is_zero(motion)) || !rp_vec_is_finite(walker->position);
}

void rp_walk(const rp_mover *body, rp_walker *walker, rp_vec3 motion) {
    if (!stays(walker, motion))
        walk(body, walker, rp_vec_is_finite(motion) ? motion : rp_vec_all(0));
}

void rp_level_walk(const rp_kernels *kernels, const rp_level *level, const rp_capsule *capsule,
                   rp_walker *walker, rp_vec3 motion) {
    if (stays(walker, motion)) return;
    const rp_float_mode callers = rp_float_mode_enter();
    const rp_mover body = rp_mover_of(kernels, (rp_surroundings){&level, 1}, capsule);
    rp_walk(&body, walker, motion);
    rp_float_mode_leave(callers);
}
