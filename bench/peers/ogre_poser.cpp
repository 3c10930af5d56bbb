#include "ogre_poser.h"

#include <OgreAnimation.h>
#include <OgreBone.h>
#include <OgreKeyFrame.h>
#include <OgreSkeleton.h>

#include <cstring>
#include <string>
#include <vector>

namespace {

Ogre::Vector3 convert(rp_vec3 v) {
    return {v.x, v.y, v.z};
}

Ogre::Quaternion convert(rp_quat q) {
    return {q.w, q.x, q.y, q.z};
}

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

struct ogre_poser {
    const rp_rig *rig = nullptr;
    Ogre::Skeleton skeleton{nullptr, "rig", 0, "bench"};
    std::vector<Ogre::Animation *> clips; // by number, to spare Ogre its look-up by name
};

ogre_poser *ogre_poser_create(const rp_rig *rig) {
    auto *poser = new ogre_poser;
    poser->rig = rig;
    for (int i = 0; i < rp_rig_joint_count(rig); i++) {
        const rp_joint_def joint = rp_rig_joint(rig, i);
        Ogre::Bone *bone = poser->skeleton.createBone(std::to_string(i));
        bone->setPosition(convert(joint.rest.translation));
        bone->setOrientation(convert(joint.rest.rotation));
        bone->setScale(convert(joint.rest.scale));
        if (joint.parent != RP_NO_JOINT) poser->skeleton.getBones()[joint.parent]->addChild(bone);
    }
    poser->skeleton.setBindingPose();
    return poser;
}

void ogre_poser_free(ogre_poser *poser) {
    // A skeleton that no resource manager loaded does not free its parts.
    for (Ogre::Animation *clip : poser->clips) poser->skeleton.removeAnimation(clip->getName());
    for (Ogre::Bone *bone : poser->skeleton.getBones()) delete bone;
    delete poser;
}

void ogre_poser_add_keys(ogre_poser *poser, const rp_clip_def *def) {
    Ogre::Animation *clip =
        poser->skeleton.createAnimation(std::to_string(poser->clips.size()), def->ticks);
    clip->setInterpolationMode(Ogre::Animation::IM_LINEAR);
    clip->setRotationInterpolationMode(Ogre::Animation::RIM_LINEAR);
    const int joint_count = rp_rig_joint_count(poser->rig);
    const int last = rp_clip_key_count(def->ticks) - 1;
    for (int joint = 0; joint < joint_count; joint++) {
        Ogre::NodeAnimationTrack *track = clip->createNodeTrack(static_cast<unsigned short>(joint));
        for (int key = 0; key <= last; key++)
            if (key % 2 == 0 || key == last)
                set_key(track->createNodeKeyFrame(rp_min(static_cast<float>(key), def->ticks)),
                        rp_rig_joint(poser->rig, joint).rest, def->keys[key * joint_count + joint]);
    }
    clip->optimise(); // drops the tracks and keys that change nothing
    poser->clips.push_back(clip);
}

void ogre_poser_add_clip(ogre_poser *poser, const rp_clip *clip) {
    const rp_rig *rig = poser->rig;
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
    ogre_poser_add_keys(poser, &def);
}

// What Skeleton::setAnimationState does, without its list of named states.
void ogre_poser_pose(ogre_poser *poser, const ogre_blend *blend, rp_matrix *joints) {
    Ogre::Skeleton &skeleton = poser->skeleton;
    skeleton.reset();
    for (int i = 0; i < 2; i++) {
        Ogre::Animation *clip = poser->clips[blend->clips[i]];
        const float weight = i ? blend->weight : 1 - blend->weight;
        if (weight > 0) clip->apply(&skeleton, rp_min(blend->times[i], clip->getLength()), weight);
    }
    skeleton._updateTransforms();
    for (const Ogre::Bone *bone : skeleton.getBones())
        std::memcpy(joints++, bone->_getFullTransform()[0], sizeof *joints);
}
