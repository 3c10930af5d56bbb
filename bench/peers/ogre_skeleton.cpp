#include "ogre_skeleton.hpp"

#include <OgreAnimation.h>
#include <OgreBone.h>
#include <OgreKeyFrame.h>

#include <string>
#include <vector>

namespace {

// Ogre's keys are changes from the rest pose.
void set_key(Ogre::TransformKeyFrame *key, const rp_transform &rest, const rp_transform &now) {
    key->setTranslate(convert(rp_sub(now.translation, rest.translation)));
    key->setRotation(convert(rp_quat_mul(rp_quat_inverse(rest.rotation), now.rotation)));
    // A scale of exactly 1 takes Ogre's short path.
    const Ogre::Vector3 scale = convert(now.scale) / convert(rest.scale);
    key->setScale(scale.positionEquals(Ogre::Vector3::UNIT_SCALE, 1e-5f) ? Ogre::Vector3::UNIT_SCALE
                                                                         : scale);
}

} // namespace

void ogre_copy_rig(Ogre::Skeleton &skeleton, const rp_rig *rig) {
    for (int i = 0; i < rp_rig_joint_count(rig); i++) {
        const rp_joint_def joint = rp_rig_joint(rig, i);
        Ogre::Bone *bone = skeleton.createBone(std::to_string(i));
        bone->setPosition(convert(joint.rest.translation));
        bone->setOrientation(convert(joint.rest.rotation));
        bone->setScale(convert(joint.rest.scale));
        if (joint.parent != RP_NO_JOINT) skeleton.getBones()[joint.parent]->addChild(bone);
    }
    skeleton.setBindingPose();
}

Ogre::Animation *ogre_copy_keys(Ogre::Skeleton &skeleton, const rp_rig *rig,
                                const rp_clip_def *def) {
    Ogre::Animation *clip =
        skeleton.createAnimation(std::to_string(skeleton.getNumAnimations()), def->ticks);
    clip->setInterpolationMode(Ogre::Animation::IM_LINEAR);
    clip->setRotationInterpolationMode(Ogre::Animation::RIM_LINEAR);
    const int joint_count = rp_rig_joint_count(rig);
    const int last = rp_clip_key_count(def->ticks) - 1;
    for (int joint = 0; joint < joint_count; joint++) {
        Ogre::NodeAnimationTrack *track = clip->createNodeTrack(static_cast<unsigned short>(joint));
        for (int key = 0; key <= last; key++)
            if (key % 2 == 0 || key == last)
                set_key(track->createNodeKeyFrame(rp_min(static_cast<float>(key), def->ticks)),
                        rp_rig_joint(rig, joint).rest, def->keys[key * joint_count + joint]);
    }
    clip->optimise(); // drops the tracks and keys that change nothing
    return clip;
}

Ogre::Animation *ogre_copy_clip(Ogre::Skeleton &skeleton, const rp_rig *rig, const rp_clip *clip) {
    rp_pose *pose = rp_pose_create(rp_rig_joint_count(rig), nullptr, nullptr, nullptr);
    std::vector<rp_transform> keys;
    for (int key = 0; key < rp_clip_key_count(rp_clip_ticks(clip)); key++) {
        const rp_layer layer = {clip, nullptr, static_cast<float>(key), 1, false, {}, {}};
        rp_pose_blend(pose, rig, &layer, 1);
        for (int i = 0; i < rp_rig_joint_count(rig); i++) {
            const rp_matrix parent = rp_pose_joint(pose, rp_rig_joint(rig, i).parent);
            const rp_matrix inverse = rp_matrix_inverse(&parent), placed = rp_pose_joint(pose, i);
            const rp_matrix local = rp_matrix_mul(&inverse, &placed);
            keys.push_back(rp_matrix_to_transform(&local));
        }
    }
    rp_free(pose);
    const rp_clip_def def = {rp_clip_name(clip), rig, rp_clip_ticks(clip), keys.data(), 0};
    return ogre_copy_keys(skeleton, rig, &def);
}
