#include "ogre_culler.h"
#include "ogre_world.hpp"

#include <OgreDefaultHardwareBufferManager.h>

#include <deque>
#include <memory>

namespace {

// It does nothing when it is found but write down its number.
struct numbered_box final : Ogre::MovableObject {
    Ogre::AxisAlignedBox box;
    int32_t number;
    int32_t **next;

    numbered_box(rp_bounds bounds, int32_t own, int32_t **cursor)
        : box(convert(bounds.min), convert(bounds.max)), number(own), next(cursor) {
        mName = std::to_string(own);
    }
    const Ogre::String &getMovableType() const override {
        return Ogre::BLANKSTRING;
    }
    const Ogre::AxisAlignedBox &getBoundingBox() const override {
        return box;
    }
    Ogre::Real getBoundingRadius() const override {
        return 0;
    }
    void _notifyCurrentCamera(Ogre::Camera *) override {}
    void _updateRenderQueue(Ogre::RenderQueue *) override {
        *(*next)++ = number;
    }
    void visitRenderables(Ogre::Renderable::Visitor *, bool) override {}
};

} // namespace

struct ogre_culler {
    Ogre::DefaultHardwareBufferManager buffers;
    ogre_world world;
    std::deque<numbered_box> boxes;
    Ogre::Camera *camera = nullptr;
    int32_t *next = nullptr;
};

ogre_culler *ogre_culler_create(rp_bounds space, const rp_bounds *boxes, int count,
                                rp_error *error) try {
    auto culler = std::make_unique<ogre_culler>();
    Ogre::MaterialManager::getSingleton().initialise();
    culler->world.begin_scene(space);
    Ogre::SceneManager *scene = culler->world.scene;
    culler->camera = culler->world.make_camera("eye");
    for (int i = 0; i < count; i++)
        scene->getRootSceneNode()->createChildSceneNode()->attachObject(
            &culler->boxes.emplace_back(boxes[i], i, &culler->next));
    scene->_updateSceneGraph(culler->camera);
    return culler.release();
} catch (const std::exception &failure) {
    rp_fail(error, RP_ERROR_SYSTEM, "Ogre: %s", failure.what());
    return nullptr;
}

void ogre_culler_free(ogre_culler *culler) {
    delete culler;
}

int ogre_culler_find(ogre_culler *culler, const rp_lens *lens, int32_t *found) {
    ogre_aim(culler->camera, *lens, 2);
    culler->next = found;
    culler->world.scene->_findVisibleObjects(culler->camera, nullptr, false);
    return static_cast<int>(culler->next - found);
}
