// It is given what helps it most: static geometry for the boxes, skinning on the graphics card, our
// levels of detail at our distances, and shaders that do no more than this picture needs.
#include "ogre_street.h"
#include "ogre_models.hpp"
#include "ogre_world.hpp"

#include <epoxy/gl.h>

#include <memory>

using namespace Ogre;

namespace {

const char *const vertex_source = R"(
in vec3 vertex, normal;
in vec4 colour;
uniform mat4 to_clip;
#ifdef SKIN
in vec4 blendIndices, blendWeights;
uniform mat3x4 bones[80];
#else
uniform mat4 to_world;
#endif
#ifndef CASTER
uniform mat4 to_shadow;
out vec3 tint, facing, spot;
#endif
void main() {
#ifdef SKIN
    mat3x4 rows = bones[int(blendIndices.x)] * blendWeights.x + bones[int(blendIndices.y)] * blendWeights.y
                + bones[int(blendIndices.z)] * blendWeights.z + bones[int(blendIndices.w)] * blendWeights.w;
    vec3 place = vec4(vertex, 1) * rows, n = normalize(vec4(normal, 0) * rows);
#else
    vec3 place = (to_world * vec4(vertex, 1)).xyz, n = normalize(normal);
#endif
    gl_Position = to_clip * vec4(place, 1);
#ifndef CASTER
    tint = colour.rgb;
    facing = n;
    spot = (to_shadow * vec4(place + n * 0.06, 1)).xyz * vec3(0.5, -0.5, 0.5) + 0.5;
#endif
})";

const char *const fragment_source = R"(
#ifdef CASTER
void main() {}
#else
uniform sampler2DShadow shadow_map;
uniform vec3 to_sun, sun, sky, ground;
in vec3 tint, facing, spot;
out vec4 pixel;
void main() {
    vec3 n = normalize(facing), shaded = (tint + 0.01) * mix(ground, sky, n.y * 0.42 + 0.58);
    vec3 lit = tint * sun * max(dot(n, to_sun), 0.0);
    vec3 outward = abs(spot * 2.0 - 1.0);
    float beyond = clamp(max(outward.x, max(outward.y, outward.z)) * 10.0 - 9.0, 0.0, 1.0);
    vec3 x = shaded + lit * mix(0.04, 1.0, max(texture(shadow_map, spot), beyond));
    vec3 film = x * (2.35 * x + 0.09) / (x * (2.3 * x + 0.75) + 0.14);
    vec3 own_hue = x * (max(film.r, max(film.g, film.b)) / max(x.r, max(x.g, x.b)));
    pixel = vec4(sqrt(mix(film, own_hue, 0.4)), 1);
}
#endif
)";

String compile(GpuProgramType type, const String &defines) {
    const bool is_vertex = type == GPT_VERTEX_PROGRAM;
    const auto program = HighLevelGpuProgramManager::getSingleton().createProgram(
        std::to_string(type) + defines, RGN_DEFAULT, "glsl", type);
    program->setSource("#version 330\n" + defines + (is_vertex ? vertex_source : fragment_source));
    program->setSkeletalAnimationIncluded(is_vertex && defines.find("SKIN") != String::npos);
    return program->getName();
}

} // namespace

struct ogre_street {
    ogre_world world;
    ogre_street_def def{};
    RenderTarget *shadow = nullptr, *picture = nullptr;
    Camera *sun = nullptr;
    std::vector<AnimationState *> clips;

    RenderTarget *make_target(const char *name, int width, int height, PixelFormat format,
                              Camera *camera) const {
        RenderTarget *target = TextureManager::getSingleton()
                                   .createManual(name, RGN_DEFAULT, TEX_TYPE_2D, width, height, 0,
                                                 format, TU_RENDERTARGET)
                                   ->getBuffer()
                                   ->getRenderTarget();
        target->addViewport(camera)->setMaterialScheme(name);
        return target;
    }

    void make_targets() {
        Camera *eye = world.make_camera("eye");
        ogre_aim(eye, def.lens, static_cast<float>(def.width) / static_cast<float>(def.height));
        const float reach = def.shadow_reach;
        rp_lens lens = def.lens;
        lens.position = rp_add_scaled(lens.target, def.to_sun, 4 * reach);
        lens.far_clip = 8 * reach;
        sun = world.make_camera("sun");
        ogre_aim(sun, lens, 1);
        sun->setProjectionType(PT_ORTHOGRAPHIC);
        sun->setOrthoWindow(2 * reach, 2 * reach * static_cast<float>(def.shadow_height) /
                                           static_cast<float>(def.shadow_width));
        sun->setLodCamera(eye);
        shadow = make_target("shadow", def.shadow_width, def.shadow_height, PF_DEPTH16, sun);
        picture = make_target("picture", def.width, def.height, PF_BYTE_RGBA, eye);
    }

    void light(Pass *pass) const {
        pass->getVertexProgramParameters()->setNamedConstant(
            "to_shadow", sun->getProjectionMatrix() * sun->getViewMatrix());
        const auto values = pass->getFragmentProgramParameters();
        values->setNamedConstant("to_sun", convert(def.to_sun));
        values->setNamedConstant("sun", convert(def.sun));
        values->setNamedConstant("sky", convert(def.sky));
        values->setNamedConstant("ground", convert(def.ground));
        TextureUnitState *unit = pass->createTextureUnitState("shadow");
        unit->setTextureFiltering(TFO_BILINEAR);
        unit->setTextureCompareEnabled(true);
        unit->setTextureCompareFunction(CMPF_LESS_EQUAL);
    }

    MaterialPtr make_material(const String &defines) const {
        const MaterialPtr material =
            MaterialManager::getSingleton().create("plain" + defines, RGN_DEFAULT);
        material->removeAllTechniques();
        for (const bool casts : {false, true}) {
            const String all = defines + (casts ? "#define CASTER\n" : "");
            Technique *technique = material->createTechnique();
            technique->setSchemeName(casts ? "shadow" : "picture");
            Pass *pass = technique->createPass();
            pass->setLightingEnabled(false);
            pass->setVertexProgram(compile(GPT_VERTEX_PROGRAM, all));
            pass->setFragmentProgram(compile(GPT_FRAGMENT_PROGRAM, all));
            const auto values = pass->getVertexProgramParameters();
            values->setNamedAutoConstant("to_clip", GpuProgramParameters::ACT_VIEWPROJ_MATRIX);
            if (defines.empty())
                values->setNamedAutoConstant("to_world", GpuProgramParameters::ACT_WORLD_MATRIX);
            else
                values->setNamedAutoConstant("bones",
                                             GpuProgramParameters::ACT_WORLD_MATRIX_ARRAY_3x4);
            if (casts)
                pass->setDepthBias(-2, -1.5f);
            else
                light(pass);
        }
        return material;
    }

    void build_city() const {
        Entity *cube =
            world.scene->createEntity(ogre_copy_mesh("cube", def.cube, make_material("")));
        StaticGeometry *city = world.scene->createStaticGeometry("city");
        city->setRegionDimensions(Vector3(80));
        for (int i = 0; i < def.box_count; i++) {
            const rp_transform place = rp_matrix_to_transform(&def.boxes[i]);
            city->addEntity(cube, convert(place.translation), Quaternion::IDENTITY,
                            convert(place.scale));
        }
        city->build();
    }

    void add_fighters() {
        const MeshPtr mesh =
            ogre_copy_mesh("fighter", def.fighter, make_material("#define SKIN\n"));
        SkeletonPtr skeleton = SkeletonManager::getSingleton().create("rig", RGN_DEFAULT, true);
        ogre_copy_rig(*skeleton, def.fighter->rig);
        ogre_copy_clip(*skeleton, def.fighter->rig, def.clip);
        mesh->_notifySkeleton(skeleton);
        const float pixel = 2 * Math::Tan(Degree(25)) / static_cast<float>(def.height); // at 1 m
        ogre_copy_lods(*mesh, def.fighter, def.lod_indices, def.lods, def.lod_error * pixel);
        for (int i = 0; i < def.fighter_count; i++) {
            const rp_transform place = rp_matrix_to_transform(&def.places[i]);
            Entity *fighter = world.scene->createEntity(mesh);
            world.scene->getRootSceneNode()
                ->createChildSceneNode(convert(place.translation), convert(place.rotation))
                ->attachObject(fighter);
            clips.push_back(fighter->getAnimationState("0"));
            clips.back()->setEnabled(true);
        }
    }
};

ogre_street *ogre_street_create(const ogre_street_def *def, rp_error *error) try {
    auto street = std::make_unique<ogre_street>();
    Root &root = street->world.root;
    street->def = *def;
    root.loadPlugin(OGRE_PLUGINS "/RenderSystem_GL3Plus");
    root.setRenderSystem(root.getAvailableRenderers().at(0));
    root.initialise(false);
    const NameValuePairList hidden = {{"hidden", "true"}};
    root.createRenderWindow("riposte-bench", 16, 16, false, &hidden);
    street->world.begin_scene(def->space);
    street->make_targets();
    street->build_city();
    street->add_fighters();
    return street.release();
} catch (const std::exception &failure) {
    rp_fail(error, RP_ERROR_SYSTEM, "Ogre, which needs an X display: %s", failure.what());
    return nullptr;
}

void ogre_street_free(ogre_street *street) {
    delete street;
}

int ogre_street_draw(ogre_street *street, const float *ticks) {
    for (AnimationState *clip : street->clips) clip->setTimePosition(*ticks++);
    Root &root = street->world.root;
    root._fireFrameStarted();
    street->shadow->update(false);
    street->picture->update(false);
    root._fireFrameRenderingQueued();
    root._fireFrameEnded();
    glFinish();
    return static_cast<int>(street->shadow->getStatistics().triangleCount +
                            street->picture->getStatistics().triangleCount);
}

void ogre_street_read(ogre_street *street, uint8_t *pixels) {
    TextureManager::getSingleton()
        .getByName("picture", RGN_DEFAULT)
        ->getBuffer()
        ->blitToMemory(PixelBox(street->def.width, street->def.height, 1, PF_BYTE_RGBA, pixels));
}
