#pragma once

#include <riposte/math.h>

#include <btBulletCollisionCommon.h>

inline btVector3 to_bullet(rp_vec3 v) {
    return {v.x, v.y, v.z};
}

inline btTransform to_bullet(rp_frame frame) {
    const rp_quat q = frame.rotation;
    return btTransform(btQuaternion(q.x, q.y, q.z, q.w), to_bullet(frame.position));
}
