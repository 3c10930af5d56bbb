// Finds room for a body that has been placed, or has been caught by something that moves.
#include "collide/stride.h"

#include <float.h>

enum {
    ESCAPE_RINGS = 12, // each half a radius wider than the last
    NESTED_BLOCKS = 8,
};
#define WIDEST_BLOCK 32.0f // metres; a closed shape with more room inside is taken for a hall
#define NUDGE 1.5f         // radii by which walls may push it before it looks farther afield

// Stands the body on ground within a step of `position`, or leaves it in the air there.
static bool settle_at(const rp_mover *body, rp_walker *walker, rp_vec3 position, float leeway) {
    rp_walker tried = {.position = position, .grounded = true, .settled = true};
    if (!rp_take_stride(body, &tried, rp_vec_all(0), leeway)) return false;
    *walker = tried;
    return true;
}

// The first is up.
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
    rp_vec3 exit = rp_vec_all(0);
    float least = FLT_MAX;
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

bool rp_unstick(const rp_mover *body, rp_walker *walker) {
    leave_blocks(body, walker);
    if (settle_at(body, walker, walker->position, NUDGE * body->capsule.radius) ||
        escape(body, walker, true) || escape(body, walker, false))
        return true;
    *walker = (rp_walker){walker->position, .grounded = true, .blocked = true, .settled = true};
    return false;
}
