// Feels for a ledge with rays: a steep face ahead, with gentle ground on top and air above that.
// Only the fixed level has ledges, since an anchor does not move.
#include "move/move.h"

// Metres.
#define RISE 0.15f   // between the rays that look for the face
#define LIP 0.04f    // the least that the top must reach back, and the air above it
#define PACE 0.2f    // between the rays that follow the top
#define UNEVEN 0.25f // that the top may rise or fall from its edge
#define CLEAR 0.6f   // beyond the far side, where the ground is measured
#define DEEPEST 20.0f
enum { PACES = 10 };

static bool floor_between(const rp_world *world, rp_vec3 point, float top, float bottom,
                          rp_level_hit *hit) {
    return rp_blow_ray(world, rp_vec(point.x, top, point.z), rp_vec(point.x, bottom, point.z), hit);
}

static void measure_top(const rp_world *world, rp_vec3 inward, rp_hold *hold) {
    const float top = hold->position.y;
    rp_level_hit hit;
    hold->depth = PACES * PACE;
    for (int i = 1; i <= PACES; i++) {
        const rp_vec3 point = rp_add_scaled(hold->position, inward, (float)i * PACE);
        if (floor_between(world, point, top + UNEVEN, top - UNEVEN, &hit)) continue;
        const rp_vec3 under = rp_vec(point.x, top - 2 * LIP, point.z);
        const bool has_back = rp_blow_ray(world, under, rp_add_scaled(under, inward, -PACE), &hit);
        hold->depth = ((float)i - (has_back ? hit.fraction : 0)) * PACE;
        break;
    }
    const rp_vec3 beyond = rp_add_scaled(hold->position, inward, hold->depth + CLEAR);
    const bool has_floor = floor_between(world, beyond, top + UNEVEN, top - DEEPEST, &hit);
    hold->drop = has_floor ? top - hit.point.y : DEEPEST;
}

static bool find_at(const rp_world *world, const rp_ledge_probe *probe, float height,
                    rp_hold *hold) {
    const rp_vec3 from = rp_off_the_seams(rp_vec(probe->from.x, height, probe->from.z));
    rp_level_hit face, top, above;
    if (!rp_blow_ray(world, from, rp_add(from, probe->ahead), &face) ||
        face.collider != RP_NO_COLLIDER || rp_abs(face.normal.y) > probe->slope_cosine)
        return false;
    const rp_vec3 inward = rp_normalize(rp_flatten(rp_scale(face.normal, -1)));
    const rp_vec3 lip = rp_add_scaled(face.point, inward, LIP);
    if (!floor_between(world, lip, height + RISE + LIP, height - LIP, &top) ||
        top.normal.y < probe->slope_cosine || top.point.y < probe->low || top.point.y > probe->high)
        return false;
    // Stacked blocks have a seam that looks like a top from inside.
    const float air = top.point.y + LIP;
    if (rp_blow_ray(world, rp_vec(from.x, air, from.z), rp_vec(lip.x, air, lip.z), &above))
        return false;
    *hold = (rp_hold){.position = {face.point.x, top.point.y, face.point.z},
                      .yaw = rp_yaw_of(inward),
                      .held = true};
    measure_top(world, inward, hold);
    return true;
}

bool rp_find_ledge(const rp_world *world, const rp_ledge_probe *probe, rp_hold *hold) {
    const int rays = 1 + rp_floor((probe->high - probe->low + LIP) / RISE);
    for (int i = 0; i < rays; i++)
        if (find_at(world, probe, probe->low - LIP + (float)i * RISE, hold)) return true;
    return false;
}
