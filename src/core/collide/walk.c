// The capsule controller. A move is cut into strides too short to cross a wall, and each ends clear
// of the level or does not happen.
#include "base/float_mode.h"
#include "collide/stride.h"

enum { MOST_STRIDES = 4096, ESCAPE_RINGS = 12, NESTED_BLOCKS = 8 };
#define WIDEST_BLOCK 32.0f // metres; a closed shape with more room inside is taken for a hall

static const rp_vec3 no_motion = {0, 0, 0};

static rp_capsule made_safe(const rp_capsule *capsule) {
    const float radius = rp_clamp(capsule->radius, 0.01f, 100);
    const float height = rp_clamp(capsule->height, 2 * radius, 1000);
    // A slope built at exactly the limit is walkable, however its normal rounds.
    return (rp_capsule){radius, height, rp_clamp(capsule->step, 0, height / 2),
                        rp_clamp(capsule->slope_cosine, 0.05f, 1) - 1e-4f};
}

// Stands the body on ground within a step of `position`, or leaves it in the air there.
static bool settle_at(const rp_mover *body, rp_walker *walker, rp_vec3 position, float leeway) {
    rp_walker tried = {.position = position, .grounded = true, .settled = true};
    if (!rp_take_stride(body, &tried, no_motion, leeway)) return false;
    *walker = tried;
    return true;
}

static const rp_vec3 ways[] = {{0, 1, 0},        {1, 0, 0},        {-1, 0, 0},
                               {0, 0, 1},        {0, 0, -1},       {0.7f, 0, 0.7f},
                               {-0.7f, 0, 0.7f}, {0.7f, 0, -0.7f}, {-0.7f, 0, -0.7f}};

static rp_vec3 middle_of(const rp_mover *body, const rp_walker *walker) {
    return rp_add(walker->position, rp_vec(0, body->capsule.height / 2, 0));
}

static bool look(const rp_mover *body, int level, rp_vec3 from, rp_vec3 way, rp_level_hit *hit) {
    return body->kernels->ray(body->around.levels[level], from, rp_add(from, way), RP_STOPS_BODIES,
                              hit);
}

// A body that sees only the backs of faces is in a closed block. This takes it just past the
// nearest that has open air beyond it.
static bool leave_block(const rp_mover *body, int level, rp_walker *walker) {
    const rp_vec3 middle = middle_of(body, walker);
    rp_vec3 exit = no_motion;
    float least = 3e38f;
    for (int i = 0; i < RP_COUNT(ways); i++) {
        rp_level_hit face;
        if (!look(body, level, middle, rp_scale(ways[i], WIDEST_BLOCK), &face) || !face.behind)
            return false;
        const rp_vec3 past = rp_add_scaled(face.point, face.normal, -body->capsule.radius);
        const float lift = i == 0 ? body->capsule.radius : body->capsule.height / 2;
        rp_level_hit floor; // without one, the block is the level's outer wall
        const bool has_floor = look(body, 0, past, rp_vec(0, -body->capsule.height, 0), &floor);
        const float cost = face.fraction + (has_floor || i == 0 ? 0.0f : 1.0f);
        if (cost >= least) continue;
        least = cost;
        exit = rp_sub(past, rp_vec(0, lift, 0));
    }
    walker->position = exit;
    return true;
}

static void leave_blocks(const rp_mover *body, rp_walker *walker) {
    for (int level = 0; level < body->around.count; level++)
        for (int left = NESTED_BLOCKS; left > 0 && leave_block(body, level, walker);) left--;
}

// Looks for room in widening rings. If `in_sight`, only where the body's middle has a clear line.
static bool escape(const rp_mover *body, rp_walker *walker, bool in_sight) {
    const rp_vec3 middle = middle_of(body, walker);
    for (int ring = 1; ring <= ESCAPE_RINGS; ring++) {
        for (int i = 0; i < RP_COUNT(ways); i++) {
            const rp_vec3 way = rp_scale(ways[i], (float)ring * body->capsule.radius / 2);
            rp_level_hit hit;
            if (in_sight && look(body, 0, middle, way, &hit)) continue;
            if (settle_at(body, walker, rp_add(walker->position, way), 0)) return true;
        }
    }
    return false;
}

// A body with no room anywhere near stays as it is, and counts as standing.
static bool place(const rp_mover *body, rp_walker *walker) {
    leave_blocks(body, walker);
    if (settle_at(body, walker, walker->position, 1.5f * body->capsule.radius) ||
        escape(body, walker, true) || escape(body, walker, false))
        return true;
    *walker = (rp_walker){walker->position, .grounded = true, .blocked = true, .settled = true};
    return false;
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
    if (try_part(body, walker, rp_vec(0, rise, 0), 16)) return;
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
        if (!rp_body_is_clear(body, start)) return place(body, walker);
        recover(body, walker, motion, walking);
    }
    if (walking && !walker->grounded) { // it may be over a cliff, or only in a groove
        rp_walker dropped = *walker;
        walker->grounded = !try_stride(body, &dropped, rp_vec(0, -body->capsule.radius / 32, 0));
    }
    const rp_vec3 moved = rp_sub(walker->position, start);
    return rp_dot(moved, moved) > 1e-10f;
}

static void walk(const rp_mover *body, rp_walker *walker, rp_vec3 motion) {
    if (!walker->settled && !place(body, walker)) return;
    if (walker->grounded) motion.y = rp_max(motion.y, 0);
    const float longest = body->capsule.radius / 2, square = rp_dot(motion, motion);
    if (square <= longest * longest) {
        if (square > 0 || !walker->grounded) advance(body, walker, motion);
        return;
    }
    // Scaled first, since the square of a huge motion overflows.
    const rp_vec3 size = rp_vec_abs(motion);
    const float most = longest * MOST_STRIDES, largest = rp_vec_largest(size);
    if (largest > most) motion = rp_scale(motion, most / largest);
    const int strides = 1 + rp_floor(rp_length(motion) / longest);
    const rp_vec3 stride = rp_scale(motion, 1 / (float)strides);
    for (int i = 0; i < strides; i++)
        if (!advance(body, walker, stride)) break;
}

rp_mover rp_mover_of(const rp_kernels *kernels, rp_surroundings around, const rp_capsule *capsule) {
    return (rp_mover){kernels->collide, around, made_safe(capsule)};
}

static bool stays(rp_walker *walker, rp_vec3 motion) {
    walker->blocked = walker->bumped = false;
    const bool stands = walker->settled && walker->grounded && motion.y <= 0;
    return (stands && motion.x == 0 && motion.z == 0) || !rp_vec_is_finite(walker->position);
}

void rp_walk(const rp_mover *body, rp_walker *walker, rp_vec3 motion) {
    if (!stays(walker, motion)) walk(body, walker, rp_vec_is_finite(motion) ? motion : no_motion);
}

void rp_level_walk(const rp_kernels *kernels, const rp_level *level, const rp_capsule *capsule,
                   rp_walker *walker, rp_vec3 motion) {
    if (stays(walker, motion)) return;
    const rp_float_mode callers = rp_float_mode_enter();
    const rp_mover body =
        rp_mover_of(rp_kernels_or_widest(kernels), (rp_surroundings){&level, 1}, capsule);
    rp_walk(&body, walker, motion);
    rp_float_mode_leave(callers);
}
