#include "bullet_sweep.h"

#include "bullet_math.hpp"

#include <BulletCollision/NarrowPhaseCollision/btContinuousConvexCollision.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>

#include <vector>

struct bullet_sweeps {
    struct placing {
        btTransform from, to, box;
    };
    btConvexHullShape blade; // its origin is the hilt, so that it turns about it
    btBoxShape box;
    std::vector<placing> placings;
};

bullet_sweeps *bullet_sweeps_create(const rp_sweep *sweeps, const rp_box *boxes, int count) {
    auto *made = new bullet_sweeps{{}, btBoxShape(to_bullet(boxes->half)), {}};
    // A margin keeps Bullet on its quick path. The default of 4 cm would swell the blade.
    const float margin = 0.004f;
    const rp_box &blade = sweeps->box;
    const rp_vec3 core = rp_sub(blade.half, rp_vec(margin, margin, margin));
    for (int i = 0; i < 8; i++) {
        const rp_vec3 signs = rp_vec(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1);
        made->blade.addPoint(to_bullet(rp_add(blade.center, rp_mul(signs, core))));
    }
    made->blade.setMargin(margin);
    made->blade.recalcLocalAabb();
    made->box.setMargin(margin);
    for (int i = 0; i < count; i++) {
        const rp_vec3 *axes = boxes[i].axes;
        const rp_frame box = {boxes[i].center, rp_quat_from_axes(axes[0], axes[1], axes[2])};
        made->placings.push_back(
            {to_bullet(sweeps[i].from), to_bullet(sweeps[i].to), to_bullet(box)});
    }
    return made;
}

void bullet_sweeps_free(bullet_sweeps *sweeps) {
    delete sweeps;
}

bool bullet_sweep_hits(const bullet_sweeps *sweeps, int index) {
    const bullet_sweeps::placing &at = sweeps->placings[index];
    btVoronoiSimplexSolver simplex;
    btGjkEpaPenetrationDepthSolver depth;
    btConvexCast::CastResult result;
    return btContinuousConvexCollision(&sweeps->blade, &sweeps->box, &simplex, &depth)
        .calcTimeOfImpact(at.from, at.to, at.box, at.box, result);
}
