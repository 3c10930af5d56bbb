#include "assets.hpp"

#include <map>
#include <vector>

using namespace Ogre;

namespace {

const ColourValue steel{0.62f, 0.65f, 0.7f}, leather{0.25f, 0.17f, 0.12f}, cloth{1, 1, 1};

struct joint {
    const char *name, *parent;
    Vector3 at; // in the model's space
};

const std::vector<joint> joints = {
    {"root", nullptr, {0, 0, 0}},           {"hips", "root", {0, 0.95f, 0}},
    {"chest", "hips", {0, 1.15f, 0}},       {"head", "chest", {0, 1.55f, 0}},
    {"arm_r", "chest", {-0.27f, 1.45f, 0}}, {"forearm_r", "arm_r", {-0.27f, 1.17f, 0}},
    {"arm_l", "chest", {0.27f, 1.45f, 0}},  {"forearm_l", "arm_l", {0.27f, 1.17f, 0}},
    {"thigh_r", "hips", {-0.11f, 0.9f, 0}}, {"shin_r", "thigh_r", {-0.11f, 0.48f, 0}},
    {"thigh_l", "hips", {0.11f, 0.9f, 0}},  {"shin_l", "thigh_l", {0.11f, 0.48f, 0}}};

// A box. In a figure its top may follow one bone and its bottom another, so that the skin bends.
struct block {
    Vector3 center, half;
    ColourValue colour;
    const char *bone = nullptr, *lower_bone = nullptr;
};

std::vector<block> body_blocks() {
    std::vector<block> blocks = {
        {{0, 1.38f, 0}, {0.2f, 0.14f, 0.13f}, steel, "chest"},
        {{0, 1.03f, 0}, {0.17f, 0.22f, 0.12f}, cloth, "chest", "hips"},
        {{0, 1.67f, 0}, {0.11f, 0.13f, 0.12f}, steel, "head"},
        {{0, 1.69f, 0.115f}, {0.09f, 0.015f, 0.01f}, ColourValue::Black, "head"},
        {{0, 1.84f, -0.03f}, {0.02f, 0.05f, 0.13f}, cloth, "head"},
        {{-0.27f, 0.86f, 0}, {0.015f, 0.015f, 0.12f}, leather, "forearm_r"},
        {{-0.27f, 0.42f, 0}, {0.01f, 0.43f, 0.035f}, steel * 1.4f, "forearm_r"},
        {{0.27f, 0.86f, 0}, {0.19f, 0.02f, 0.26f}, cloth, "forearm_l"}};
    for (size_t i = 4; i < joints.size(); i++) {
        const bool is_leg = i >= 8, is_upper = i % 2 == 0;
        const Vector3 half = is_leg ? Vector3(0.075f, is_upper ? 0.21f : 0.24f, 0.08f)
                                    : Vector3(0.055f, 0.145f, 0.055f);
        blocks.push_back({joints[i].at - Vector3(0, half.y, 0), half, is_upper ? steel : leather,
                          joints[i].name});
    }
    return blocks;
}

// One submesh for what is dyed, and one for the rest.
MeshPtr make_mesh(const char *name, const std::vector<block> &blocks, const SkeletonPtr &skeleton) {
    ManualObject builder(name);
    std::vector<std::vector<const char *>> bones;
    for (int dyed = 0; dyed < (skeleton ? 2 : 1); dyed++) {
        builder.begin("painted");
        bones.emplace_back();
        for (const block &b : blocks) {
            for (size_t face = 0; face < 6 && (b.colour == cloth) == dyed; face++) {
                Vector3 normal = Vector3::ZERO, across = Vector3::ZERO;
                normal[face % 3] = face < 3 ? 1 : -1;
                across[(face + 1) % 3] = 1;
                const Vector3 up = normal.crossProduct(across);
                const auto first = static_cast<uint32>(bones.back().size());
                for (const Vector3 &corner :
                     {-across - up, across - up, across + up, up - across}) {
                    builder.position(b.center + (normal + corner) * b.half);
                    builder.normal(normal);
                    builder.colour(b.colour);
                    bones.back().push_back(b.lower_bone && (normal + corner).y < 0 ? b.lower_bone
                                                                                   : b.bone);
                }
                builder.quad(first, first + 1, first + 2, first + 3);
            }
        }
        builder.end();
    }
    MeshPtr mesh = builder.convertToMesh(name);
    if (!skeleton) return mesh;
    mesh->_notifySkeleton(const_cast<SkeletonPtr &>(skeleton));
    for (size_t part = 0; part < bones.size(); part++) {
        SubMesh *sub = mesh->getSubMeshes()[part];
        for (unsigned vertex = 0; vertex < bones[part].size(); vertex++)
            sub->addBoneAssignment(
                {vertex, skeleton->getBone(bones[part][vertex])->getHandle(), 1});
        sub->_compileBoneAssignments();
        sub->vertexData->reorganiseBuffers(
            sub->vertexData->vertexDeclaration->getAutoOrganisedDeclaration(true, false, false));
    }
    mesh->_setBounds({-2, 0, -2, 2, 3, 2});
    return mesh;
}

// Degrees of pitch, yaw and roll for the bones that differ from the stance; "root" is metres.
using posture = std::map<std::string, Vector3>;

const posture stance = {
    {"chest", {6, -10, 0}},  {"arm_r", {-25, 0, -10}},   {"forearm_r", {-100, 0, 0}},
    {"arm_l", {-15, 0, 10}}, {"forearm_l", {-80, 0, 0}}, {"thigh_r", {8, 0, -4}},
    {"shin_r", {12, 0, 0}},  {"thigh_l", {-20, 0, 4}},   {"shin_l", {18, 0, 0}}};

void animate(Skeleton &skeleton, const char *name, const std::map<int, posture> &keys_by_tick) {
    Animation *animation =
        skeleton.createAnimation(name, static_cast<Real>(keys_by_tick.rbegin()->first) / 60);
    for (Bone *bone : skeleton.getBones()) {
        NodeAnimationTrack *track = animation->createNodeTrack(bone->getHandle(), bone);
        for (auto [tick, pose] : keys_by_tick) {
            pose.insert(stance.begin(), stance.end());
            const Vector3 v = pose.count(bone->getName()) ? pose[bone->getName()] : Vector3::ZERO;
            TransformKeyFrame *key = track->createNodeKeyFrame(static_cast<Real>(tick) / 60);
            if (bone->getName() == "root")
                key->setTranslate(v);
            else
                key->setRotation(Quaternion(Degree(v.y), Vector3::UNIT_Y) *
                                 Quaternion(Degree(v.x), Vector3::UNIT_X) *
                                 Quaternion(Degree(v.z), Vector3::UNIT_Z));
        }
    }
}

posture stride(float side, float metres) {
    return {{"root", {0, 0, metres}},        {"chest", {14, 8 * side, 0}},
            {"thigh_l", {-40 * side, 0, 0}}, {"shin_l", {35 - 25 * side, 0, 0}},
            {"thigh_r", {40 * side, 0, 0}},  {"shin_r", {35 + 25 * side, 0, 0}}};
}

void animate_all(Skeleton &s) {
    const posture guard = {
        {"chest", {10, -20, 0}}, {"arm_l", {-70, -10, 0}}, {"forearm_l", {-30, 0, 0}}};
    animate(s, "idle", {{0, {}}, {45, {{"chest", {9, -10, 0}}}}, {90, {}}});
    animate(s, "run", {{0, stride(1, 0)}, {20, stride(-1, 1.1f)}, {40, stride(1, 2.2f)}});
    animate(s, "guard", {{0, guard}, {30, guard}});
    animate(s, "hurt", {{0, {}}, {5, {{"chest", {-25, 15, 0}}, {"head", {-20, 0, 0}}}}, {26, {}}});
    animate(s, "cut",
            {{0, {}},
             {18, {{"chest", {-6, -50, 0}}, {"arm_r", {-115, -45, 0}}, {"forearm_r", {-45, 0, 0}}}},
             {26,
              {{"root", {0, 0, 0.45f}},
               {"chest", {14, 40, 0}},
               {"arm_r", {-75, 30, 0}},
               {"forearm_r", {-5, 0, 0}},
               {"thigh_r", {-40, 0, 0}},
               {"shin_r", {35, 0, 0}},
               {"thigh_l", {22, 0, 0}}}},
             {50, {{"root", {0, 0, 0.5f}}}}});
    animate(s, "die",
            {{0, {}},
             {30,
              {{"root", {0, -0.8f, -0.6f}},
               {"hips", {-90, 0, 0}},
               {"chest", {0, 0, 0}},
               {"arm_r", {0, 0, -70}},
               {"forearm_r", {0, 0, 0}},
               {"arm_l", {0, 0, 50}}}}});
}

} // namespace

MeshPtr make_swordsman() {
    const SkeletonPtr skeleton =
        SkeletonManager::getSingleton().create("swordsman", RGN_DEFAULT, true);
    for (const joint &j : joints) {
        Bone *bone = skeleton->createBone(j.name);
        if (j.parent) skeleton->getBone(j.parent)->addChild(bone);
        bone->setPosition(j.parent ? j.at - bone->getParent()->_getDerivedPosition() : j.at);
    }
    skeleton->setBindingPose();
    animate_all(*skeleton);
    return make_mesh("swordsman", body_blocks(), skeleton);
}

MeshPtr make_yard() {
    std::vector<block> blocks = {{{0, 0, 0}, {1.5f, 0.15f, 1.5f}, ColourValue(0.8f, 0.77f, 0.72f)}};
    for (int x = -12; x < 12; x++) {
        for (int z = -12; z < 12; z++) {
            const Vector3 at(static_cast<Real>(x) + 0.5f, -0.1f, static_cast<Real>(z) + 0.5f);
            const Real shade = (x + z) % 2 ? 0.66f : 0.72f;
            blocks.push_back({at, {0.5f, 0.1f, 0.5f}, ColourValue(shade, shade, shade * 0.93f)});
            if (z == -5 && x % 3 == 0)
                blocks.push_back({at + Vector3(0, 1.6f, 0),
                                  {0.3f, 1.6f, 0.3f},
                                  ColourValue(0.85f, 0.82f, 0.77f)});
        }
    }
    return make_mesh("yard", blocks, nullptr);
}
