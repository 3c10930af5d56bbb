#include "bridge.hpp"

namespace {

rp_transform transform_of(const Ogre::Node &node) {
    const Ogre::Vector3 at = node.getPosition(), scale = node.getScale();
    const Ogre::Quaternion &turn = node.getOrientation();
    return {{at.x, at.y, at.z}, {turn.x, turn.y, turn.z, turn.w}, {scale.x, scale.y, scale.z}};
}

void place(Ogre::Node &node, const rp_transform &t) {
    node.setPosition(t.translation.x, t.translation.y, t.translation.z);
    node.setOrientation(t.rotation.w, t.rotation.x, t.rotation.y, t.rotation.z);
    node.setScale(t.scale.x, t.scale.y, t.scale.z);
}

void add_triangles(const Ogre::VertexData &data, const Ogre::IndexData &index,
                   std::vector<rp_vec3> &vertices, std::vector<uint32_t> &indices) {
    const auto first = static_cast<uint32_t>(vertices.size());
    const Ogre::VertexElement *position =
        data.vertexDeclaration->findElementBySemantic(Ogre::VES_POSITION);
    const auto &buffer = data.vertexBufferBinding->getBuffer(position->getSource());
    vertices.resize(first + data.vertexCount);
    for (size_t i = 0; i < data.vertexCount; i++)
        buffer->readData((data.vertexStart + i) * buffer->getVertexSize() + position->getOffset(),
                         sizeof(rp_vec3), &vertices[first + i]);
    const size_t width = index.indexBuffer->getIndexSize();
    for (size_t i = 0; i < index.indexCount; i++) {
        uint32_t value = 0; // a 16-bit index fills its low half
        index.indexBuffer->readData((index.indexStart + i) * width, width, &value);
        indices.push_back(first + value);
    }
}

} // namespace

owned<rp_level> level_of(const Ogre::Mesh &mesh) {
    std::vector<rp_vec3> vertices;
    std::vector<uint32_t> indices;
    for (const Ogre::SubMesh *sub : mesh.getSubMeshes())
        add_triangles(sub->useSharedVertices ? *mesh.sharedVertexData : *sub->vertexData,
                      *sub->indexData, vertices, indices);
    const rp_mesh_def triangles = {vertices.data(), static_cast<int>(vertices.size()),
                                   indices.data(), static_cast<int>(indices.size() / 3)};
    const rp_instance_def in_place = {};
    rp_level_def def = {};
    def.meshes = &triangles;
    def.instances = &in_place;
    def.mesh_count = def.instance_count = 1;
    return create(rp_level_create, def);
}

void figure::add_joints(Ogre::Bone *bone, int parent, std::vector<rp_joint_def> &joints) {
    const int joint = joint_of_bone[bone->getHandle()] = static_cast<int>(joints.size());
    joints.push_back({bone->getName().c_str(), parent, transform_of(*bone)});
    for (Ogre::Node *child : bone->getChildren())
        add_joints(static_cast<Ogre::Bone *>(child), joint, joints);
}

// Ogre plays the animation once, and its pose is noted at every tick.
void figure::add_clip(Ogre::Skeleton &skeleton, Ogre::Animation &animation) {
    const float ticks = animation.getLength() * tick_rate;
    std::vector<rp_transform> keys;
    for (int key = 0; key < rp_clip_key_count(ticks); key++) {
        skeleton.reset();
        animation.apply(&skeleton,
                        rp_min(static_cast<float>(key) / tick_rate, animation.getLength()));
        const size_t first = keys.size();
        keys.resize(first + joint_of_bone.size());
        for (const Ogre::Bone *bone : skeleton.getBones())
            keys[first + static_cast<size_t>(joint_of_bone[bone->getHandle()])] =
                transform_of(*bone);
    }
    skeleton.reset();
    clips.push_back(create(rp_clip_create, rp_clip_def{animation.getName().c_str(), rig.get(),
                                                       ticks, keys.data(), 0}));
    clip_list.push_back(clips.back().get());
}

figure::figure(Ogre::Skeleton &skeleton, const char *root_bone)
    : joint_of_bone(skeleton.getNumBones()) {
    std::vector<rp_joint_def> joints;
    for (Ogre::Bone *root : skeleton.getRootBones()) add_joints(root, RP_NO_JOINT, joints);
    const int count = static_cast<int>(joints.size());
    rig = create(rp_rig_create, rp_rig_def{joints.data(), count, root_bone});
    pose.reset(rp_pose_create(count, nullptr, nullptr, nullptr));
    if (!pose) throw std::bad_alloc();
    for (unsigned short i = 0; i < skeleton.getNumAnimations(); i++)
        add_clip(skeleton, *skeleton.getAnimation(i));
}

rp_figure figure::describe() const {
    return {"skeleton", rig.get(), {clip_list.data(), static_cast<int>(clip_list.size())}, {}};
}

void figure::show(const rp_rules *rules, const rp_view &view, float fraction,
                  Ogre::Entity &entity) {
    std::vector<rp_transform> locals(joint_of_bone.size());
    rp_view_pose(rules, &view, fraction, pose.get());
    rp_pose_gather(pose.get(), joint_of_bone.data(), static_cast<int>(locals.size()), nullptr,
                   locals.data());
    for (Ogre::Bone *bone : entity.getSkeleton()->getBones()) {
        bone->setManuallyControlled(true);
        place(*bone, locals[bone->getHandle()]);
    }
    const rp_matrix root = rp_view_matrix(&view, fraction);
    place(*entity.getParentNode(), rp_matrix_to_transform(&root));
}
