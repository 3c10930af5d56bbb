// Ogre draws its own skinned entities while Riposte runs their fight.
//
//   ogre_duel                 watches duels until the window is closed
//   ogre_duel TICK FILE.png   draws that tick alone
#include "assets.hpp"
#include "bridge.hpp"
#include "rules.h"

#include <OgreWindowEventUtilities.h>
#include <array>
#include <cstdio>

using namespace Ogre;

namespace {

class duel {
  public:
    explicit duel(SceneManager &scene)
        : yard(make_yard()), body(make_swordsman()), swordsman(*body->getSkeleton(), "root"),
          level(level_of(*yard)) {
        rp_error error;
        rules.reset(swordsman_rules(swordsman.describe(), &error));
        if (!rules) throw std::runtime_error(error.message);
        Entity *ground = scene.createEntity(yard);
        ground->setCastShadows(false);
        scene.getRootSceneNode()->attachObject(ground);
        for (size_t i = 0; i < entities.size(); i++) {
            const MaterialPtr dye =
                MaterialManager::getSingleton().create("dye" + std::to_string(i), RGN_DEFAULT);
            const ColourValue colour =
                i ? ColourValue(0.75f, 0.1f, 0.08f) : ColourValue(0.1f, 0.3f, 0.8f);
            dye->setAmbient(colour);
            dye->setDiffuse(colour);
            entities[i] = scene.createEntity(body);
            entities[i]->getSubEntity(1)->setMaterial(dye);
            scene.getRootSceneNode()->createChildSceneNode()->attachObject(entities[i]);
        }
        begin();
    }

    // A game would pass its player's command to the tick, and play a sound for each event.
    void tick() {
        rp_world_tick(world.get(), nullptr);
        const rp_events events = rp_world_events(world.get());
        for (int i = 0; i < events.count; i++) hits += events.items[i].kind == RP_EVENT_HIT;
        rp_world_views(world.get(), views.data(), 2);
        for (const rp_view &view : views)
            if (view.dead && view.move_time > 3 * tick_rate) return begin();
    }

    // Returns the point between the fighters.
    Vector3 show(float fraction) {
        for (size_t i = 0; i < entities.size(); i++)
            swordsman.show(rules.get(), views[i], fraction, *entities[i]);
        return entities[0]->getParentNode()->getPosition().midPoint(
            entities[1]->getParentNode()->getPosition());
    }

    int hits = 0;

  private:
    void begin() {
        rp_world_def def = {};
        def.rules = rules.get();
        def.level = level.get();
        def.seed = ++round;
        world = create(rp_world_create, def);
        for (int team = 0; team < 2; team++) {
            const float side = team ? 1 : -1;
            const rp_actor_def actor = {0, {4 * side, 0, 0}, -90 * side, team, false};
            rp_actor_create(world.get(), &actor);
        }
        rp_world_views(world.get(), views.data(), 2);
    }

    MeshPtr yard, body;
    figure swordsman;
    owned<rp_level> level;
    owned<rp_rules> rules{nullptr, rp_free};
    owned<rp_world> world{nullptr, rp_free};
    std::array<Entity *, 2> entities{};
    std::array<rp_view, 2> views{};
    uint64_t round = 0;
};

// Returns the camera's node.
SceneNode *set_stage(SceneManager &scene, RenderWindow &window) {
    const ColourValue sky(0.55f, 0.66f, 0.8f);
    ResourceGroupManager::getSingleton().addResourceLocation(OGRE_MEDIA_DIR "/ShadowVolume",
                                                             "FileSystem", RGN_INTERNAL);
    ResourceGroupManager::getSingleton().initialiseAllResourceGroups();
    MaterialManager::getSingleton()
        .create("painted", RGN_DEFAULT)
        ->getTechnique(0)
        ->getPass(0)
        ->setVertexColourTracking(TVC_AMBIENT | TVC_DIFFUSE);
    scene.setAmbientLight(ColourValue(0.45f, 0.47f, 0.55f));
    scene.setFog(FOG_LINEAR, sky, 0, 8, 16);
    scene.setShadowTechnique(SHADOWTYPE_TEXTURE_MODULATIVE);
    scene.setShadowTextureSize(2048);
    scene.setShadowFarDistance(9);
    scene.setShadowColour(ColourValue(0.6f, 0.6f, 0.68f));
    SceneNode *sun = scene.getRootSceneNode()->createChildSceneNode();
    Light *light = scene.createLight();
    light->setType(Light::LT_DIRECTIONAL);
    light->setDiffuseColour(0.9f, 0.82f, 0.68f);
    sun->attachObject(light);
    sun->setDirection(-0.45f, -0.8f, -0.5f);
    Camera *camera = scene.createCamera("camera");
    camera->setNearClipDistance(0.1f);
    camera->setAutoAspectRatio(true);
    window.addViewport(camera)->setBackgroundColour(sky);
    SceneNode *eye = scene.getRootSceneNode()->createChildSceneNode();
    eye->attachObject(camera);
    eye->pitch(Degree(-15));
    return eye;
}

void run(int argc, char **argv) {
    LogManager logs;
    logs.createLog("ogre", true, false, true);
    Root root("", "", "");
    root.loadPlugin(OGRE_PLUGIN_DIR "/RenderSystem_GL");
    root.loadPlugin(OGRE_PLUGIN_DIR "/Codec_STBI");
    root.setRenderSystem(root.getAvailableRenderers().at(0));
    root.initialise(false);
    RenderWindow *window = root.createRenderWindow("Riposte in Ogre", 960, 540, false);
    SceneManager *scene = root.createSceneManager();
    SceneNode *eye = set_stage(*scene, *window);
    const Vector3 from_fighters(0, 2.1f, 4.5f);
    duel fight(*scene);
    if (argc == 3) {
        for (int tick = std::stoi(argv[1]); tick > 0; tick--) fight.tick();
        eye->setPosition(fight.show(1) + from_fighters);
        window->update(false);
        window->writeContentsToFile(argv[2]);
        std::printf("%d hits\n", fight.hits);
        return;
    }
    Timer clock;
    OgreBites::WindowEventUtilities::_addRenderWindow(window);
    for (int ticks = 0; !window->isClosed(); OgreBites::WindowEventUtilities::messagePump()) {
        const double now = static_cast<double>(clock.getMicroseconds()) * 1e-6 * tick_rate;
        for (; ticks <= static_cast<int>(now); ticks++) fight.tick();
        eye->setPosition(fight.show(static_cast<float>(1 - (ticks - now))) + from_fighters);
        root.renderOneFrame();
    }
}

} // namespace

int main(int argc, char **argv) {
    try {
        run(argc, argv);
        return 0;
    } catch (const std::exception &fault) {
        std::fprintf(stderr, "ogre_duel: %s\n", fault.what());
        return 1;
    }
}
