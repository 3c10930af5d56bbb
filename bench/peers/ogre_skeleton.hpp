// Copies a rig and its clips into an Ogre skeleton. Clips are named by number, from "0".
#pragma once

#include <riposte/anim.h>

#include <OgreSkeleton.h>

inline Ogre::Vector3 convert(rp_vec3 v) {
    return {v.x, v.y, v.z};
}

inline Ogre::Quaternion convert(rp_quat q) {
    return {q.w, q.x, q.y, q.z};
}

void ogre_copy_rig(Ogre::Skeleton &skeleton, const rp_rig *rig);
Ogre::Animation *ogre_copy_keys(Ogre::Skeleton &skeleton, const rp_rig *rig,
                                const rp_clip_def *def);
Ogre::Animation *ogre_copy_clip(Ogre::Skeleton &skeleton, const rp_rig *rig, const rp_clip *clip);
