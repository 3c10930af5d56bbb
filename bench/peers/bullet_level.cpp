#include "bullet_level.h"

#include "bullet_math.hpp"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>

#include <deque>
#include <memory>

namespace {

struct character {
    btCapsuleShape shape;
    btPairCachingGhostObject ghost;
    btKinematicCharacterController controller;
    btVector3 to_middle;

    character(const rp_capsule &capsule, rp_vec3 feet)
        : shape(capsule.radius, capsule.height - 2 * capsule.radius),
          controller(&ghost, &shape, capsule.step, btVector3(0, 1, 0)),
          to_middle(0, capsule.height / 2, 0) {
        ghost.setCollisionShape(&shape);
        ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        ghost.setWorldTransform(
            btTransform(btQuaternion::getIdentity(), to_bullet(feet) + to_middle));
        controller.setMaxSlope(btAcos(capsule.slope_cosine));
    }
};

struct nearest_triangle : btTriangleRaycastCallback {
    using btTriangleRaycastCallback::btTriangleRaycastCallback;
    btScalar reportHit(const btVector3 &, btScalar fraction, int, int) override {
        return fraction;
    }
};

} // namespace

// All instances go into one mesh under one quantized tree, which is Bullet's best case.
struct bullet_level {
    btTriangleMesh mesh{true, false};
    std::unique_ptr<btBvhTriangleMeshShape> shape;
    btCollisionObject scenery;
    std::deque<character> walkers;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btGhostPairCallback ghost_pairs;
    btDbvtBroadphase broadphase;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};
};

bullet_level *bullet_level_create(const rp_level_def *def) {
    auto *level = new bullet_level;
    for (int i = 0; i < def->instance_count; i++) {
        const rp_instance_def &instance = def->instances[i];
        const rp_mesh_def &mesh = def->meshes[instance.mesh];
        const auto corner = [&](int index) {
            return to_bullet(rp_matrix_point(&instance.matrix, mesh.vertices[mesh.indices[index]]));
        };
        for (int t = 0; t < 3 * mesh.triangle_count; t += 3)
            level->mesh.addTriangle(corner(t), corner(t + 1), corner(t + 2));
    }
    level->shape = std::make_unique<btBvhTriangleMeshShape>(&level->mesh, true);
    level->scenery.setCollisionShape(level->shape.get());
    level->broadphase.getOverlappingPairCache()->setInternalGhostPairCallback(&level->ghost_pairs);
    level->world.addCollisionObject(&level->scenery, btBroadphaseProxy::StaticFilter,
                                    btBroadphaseProxy::CharacterFilter);
    return level;
}

void bullet_level_free(bullet_level *level) {
    delete level;
}

// Straight to the mesh, which spares Bullet its broad phase.
float bullet_level_ray(const bullet_level *level, rp_vec3 from, rp_vec3 to) {
    nearest_triangle nearest(to_bullet(from), to_bullet(to));
    level->shape->performRaycast(&nearest, nearest.m_from, nearest.m_to);
    return nearest.m_hitFraction;
}

void bullet_walker_add(bullet_level *level, const rp_capsule *capsule, rp_vec3 feet) {
    level->world.addCollisionObject(&level->walkers.emplace_back(*capsule, feet).ghost,
                                    btBroadphaseProxy::CharacterFilter,
                                    btBroadphaseProxy::StaticFilter);
}

void bullet_walker_move(bullet_level *level, int walker, rp_vec3 motion) {
    btKinematicCharacterController &controller = level->walkers[walker].controller;
    controller.setWalkDirection(to_bullet(motion));
    controller.updateAction(&level->world, 1.0f / RP_TICK_RATE);
}

rp_vec3 bullet_walker_feet(const bullet_level *level, int walker) {
    const character &body = level->walkers[walker];
    const btVector3 feet = body.ghost.getWorldTransform().getOrigin() - body.to_middle;
    return rp_vec(feet.x(), feet.y(), feet.z());
}
