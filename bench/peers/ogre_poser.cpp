#include "ogre_poser.h"
#include "ogre_skeleton.hpp"

#include <OgreAnimation.h>
#include <OgreBone.h>

#include <cstring>
#include <vector>

struct ogre_poser {
    const rp_rig *rig = nullptr;
    Ogre::Skeleton skeleton{nullptr, "rig", 0, "bench"};
    std::vector<Ogre::Animation *> clips; // by number, to spare Ogre its look-up by name
};

ogre_poser *ogre_poser_create(const rp_rig *rig) {
    auto *poser = new ogre_poser;
    poser->rig = rig;
    ogre_copy_rig(poser->skeleton, rig);
    return poser;
}

void ogre_poser_free(ogre_poser *poser) {
    // A skeleton that no resource manager loaded does not free its parts.
    for (Ogre::Animation *clip : poser->clips) poser->skeleton.removeAnimation(clip->getName());
    for (Ogre::Bone *bone : poser->skeleton.getBones()) delete bone;
    delete poser;
}

void ogre_poser_add_keys(ogre_poser *poser, const rp_clip_def *def) {
    poser->clips.push_back(ogre_copy_keys(poser->skeleton, poser->rig, def));
}

void ogre_poser_add_clip(ogre_poser *poser, const rp_clip *clip) {
    poser->clips.push_back(ogre_copy_clip(poser->skeleton, poser->rig, clip));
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
