// Ogre with no log and no configuration files, and its octree scene manager.
#pragma once

#include "ogre_skeleton.hpp"

#include <riposte/draw.h>

#include <Ogre.h>
#include <OgrePlugin.h>

struct ogre_world {
    Ogre::LogManager logs;
    Ogre::Log *log = logs.createLog("", true, false, true);
    Ogre::Root root{"", "", ""};
    Ogre::SceneManager *scene = nullptr;

    void begin_scene(rp_bounds space) {
        root.loadPlugin(OGRE_PLUGINS "/Plugin_OctreeSceneManager");
        // Until there is a window, Root leaves its plugins asleep.
        if (!root.isInitialised()) root.getInstalledPlugins().back()->initialise();
        scene = root.createSceneManager("OctreeSceneManager");
        // Its cells are as flat as its box, and hold nothing taller than half of one.
        const float reach = space.max.x;
        const Ogre::AxisAlignedBox cube(-reach, -reach, -reach, reach, reach, reach);
        const int depth = 6;
        scene->setOption("Size", &cube);
        scene->setOption("Depth", &depth);
    }

    Ogre::Camera *make_camera(const char *name) const {
        Ogre::Camera *camera = scene->createCamera(name);
        Ogre::SceneNode *node = scene->getRootSceneNode()->createChildSceneNode();
        node->setFixedYawAxis(true);
        node->attachObject(camera);
        return camera;
    }
};

inline void ogre_aim(Ogre::Camera *camera, const rp_lens &lens, float aspect) {
    camera->getParentSceneNode()->setPosition(convert(lens.position));
    camera->getParentSceneNode()->lookAt(convert(lens.target), Ogre::Node::TS_WORLD);
    camera->setFOVy(Ogre::Degree(50));
    camera->setAspectRatio(aspect);
    camera->setNearClipDistance(0.1f);
    camera->setFarClipDistance(lens.far_clip);
}
