// Between Ogre's types and Riposte's. This is all that an Ogre game needs to copy.
#pragma once

#include <Ogre.h>
#include <riposte/core.h>

#include <memory>
#include <stdexcept>
#include <vector>

constexpr float tick_rate = RP_TICK_RATE;

template <typename T> using owned = std::unique_ptr<T, void (*)(void *)>;

// Calls one of the core's rp_*_create, and throws its error.
template <typename T, typename Def>
owned<T> create(T *(*function)(const Def *, const rp_allocator *, rp_error *), const Def &def) {
    rp_error error;
    T *made = function(&def, nullptr, &error);
    if (!made) throw std::runtime_error(error.message);
    return {made, rp_free};
}

// The triangles of a mesh, as the solid level.
owned<rp_level> level_of(const Ogre::Mesh &mesh);

// An Ogre skeleton and its animations, as a rig and clips.
class figure {
  public:
    // The travel of `root_bone` along the ground becomes root motion.
    figure(Ogre::Skeleton &skeleton, const char *root_bone);
    // Without hurtboxes. It lasts as long as this does.
    rp_figure describe() const;
    // Places the entity's node and bones as the actor stands at `fraction` of the last tick.
    void show(const rp_rules *rules, const rp_view &view, float fraction, Ogre::Entity &entity);

  private:
    void add_joints(Ogre::Bone *bone, int parent, std::vector<rp_joint_def> &joints);
    void add_clip(Ogre::Skeleton &skeleton, Ogre::Animation &animation);

    std::vector<int> joint_of_bone; // Ogre's handles need not put parents first, as a rig must
    owned<rp_rig> rig{nullptr, rp_free};
    owned<rp_pose> pose{nullptr, rp_free};
    std::vector<owned<rp_clip>> clips;
    std::vector<const rp_clip *> clip_list;
};
