// Assimp 5.2 reads only the meshes of an IQM file, so its joints, weights and clips are added here.
#include "conversion.h"

#include <stdio.h>
#include <string.h>

enum { HEADER_AT = 16, MAX_JOINTS = 4096, MAX_WEIGHTS = 16, MAX_KEYS = 16000000, CHANNELS = 10 };
enum { BONE_INDICES = 4, BONE_WEIGHTS = 5 }; // kinds of vertex array
enum { BYTES = 1, SHORTS = 3, FLOATS = 7 };  // their formats; any other is read as 32-bit integers

// Each is laid out as in the file, where an offset counts from its start.
typedef struct iqm_header {
    uint32_t version, size, flags, text_size, text, mesh_count, meshes;
    uint32_t array_count, vertex_count, arrays, triangle_count, triangles, adjacency;
    uint32_t joint_count, joints, pose_count, poses, clip_count, clips;
    uint32_t frame_count, frame_width, frames;
} iqm_header;

typedef struct iqm_mesh {
    uint32_t name, material, first_vertex, vertex_count, first_triangle, triangle_count;
} iqm_mesh;

typedef struct iqm_array {
    uint32_t kind, flags, format, width, offset;
} iqm_array;

typedef struct iqm_joint {
    uint32_t name;
    int32_t parent;
    rp_transform rest;
} iqm_joint;

// Each channel of a transform is its base, plus a multiple of its step if the mask has it.
typedef struct iqm_pose {
    int32_t parent;
    uint32_t mask;
    float base[CHANNELS], step[CHANNELS];
} iqm_pose;

typedef struct iqm_clip {
    uint32_t name, first_frame, frame_count;
    float rate;
    uint32_t flags;
} iqm_clip;

typedef struct iqm {
    conversion *c;
    convert_bytes file;
    iqm_header head;
    struct aiNode *nodes; // one for each joint
    rp_matrix *places;    // at rest, in the file's space
} iqm;

static void read_item(const iqm *q, uint32_t list, uint64_t index, void *item, size_t size) {
    const uint64_t at = list + index * size;
    if (index > q->file.size || at + size > q->file.size)
        convert_fail(q->c, "its skeleton or its clips run past the end of the file");
    memcpy(item, q->file.data + at, size);
}

#define READ(q, list, index, item) read_item(q, list, index, &(item), sizeof(item))

static void read_name(const iqm *q, uint32_t offset, struct aiString *name) {
    const uint64_t at = (uint64_t)q->head.text + offset;
    snprintf(name->data, sizeof name->data, "%s", at < q->file.size ? q->file.data + at : "");
    name->length = (uint32_t)strlen(name->data);
}

static struct aiMatrix4x4 assimp_matrix(rp_matrix rows) {
    struct aiMatrix4x4 matrix = {.d4 = 1};
    memcpy(&matrix, &rows, sizeof rows);
    return matrix;
}

static void adopt(conversion *c, struct aiNode *parent, struct aiNode *child) {
    struct aiNode **children = convert_array(c, parent->mNumChildren + 1, sizeof(struct aiNode *));
    for (unsigned i = 0; i < parent->mNumChildren; i++) children[i] = parent->mChildren[i];
    children[parent->mNumChildren++] = child;
    parent->mChildren = children;
    child->mParent = parent;
}

static void add_joint(const iqm *q, uint32_t index) {
    iqm_joint joint;
    READ(q, q->head.joints, index, joint);
    if (joint.parent >= (int32_t)index)
        convert_fail(q->c, "joint %u comes before its parent", index);
    joint.rest.rotation = rp_quat_normalize(joint.rest.rotation);
    const rp_matrix local = rp_matrix_from_transform(joint.rest);
    q->places[index] = joint.parent < 0 ? local : rp_matrix_mul(&q->places[joint.parent], &local);
    struct aiNode *node = &q->nodes[index];
    read_name(q, joint.name, &node->mName);
    node->mTransformation = assimp_matrix(local);
    adopt(q->c, joint.parent < 0 ? q->c->scene->mRootNode : &q->nodes[joint.parent], node);
}

// Its width is 0 if there is none.
static iqm_array find_array(const iqm *q, uint32_t kind) {
    for (uint32_t i = 0; i < q->head.array_count; i++) {
        iqm_array array;
        READ(q, q->head.arrays, i, array);
        if (array.kind == kind && array.width <= MAX_WEIGHTS) return array;
    }
    return (iqm_array){0};
}

static float read_number(const iqm *q, const iqm_array *array, uint64_t vertex, uint32_t slot) {
    union {
        uint32_t whole;
        float real;
    } number = {0};
    read_item(q, array->offset, vertex * array->width + slot, &number,
              array->format <= BYTES    ? 1
              : array->format <= SHORTS ? 2
                                        : 4);
    return array->format == FLOATS ? number.real : (float)number.whole;
}

// The first pass counts each bone's weights, and the second writes them. They are made to sum to 1
// later.
static void weigh(const iqm *q, const ai_mesh *mesh, uint32_t first_vertex, struct aiBone *bones) {
    const iqm_array indices = find_array(q, BONE_INDICES), weights = find_array(q, BONE_WEIGHTS);
    for (uint32_t v = 0; v < mesh->mNumVertices; v++) {
        for (uint32_t slot = 0; slot < indices.width && slot < weights.width; slot++) {
            const float joint = read_number(q, &indices, (uint64_t)first_vertex + v, slot);
            const float weight = read_number(q, &weights, (uint64_t)first_vertex + v, slot);
            if (!(weight > 0)) continue;
            if (!(joint >= 0 && joint < (float)q->head.joint_count))
                convert_fail(q->c, "a vertex is weighted to a joint that the file lacks");
            struct aiBone *bone = &bones[(int)joint];
            if (bone->mWeights)
                bone->mWeights[bone->mNumWeights] = (struct aiVertexWeight){v, weight};
            bone->mNumWeights++;
        }
    }
}

static void add_bones(const iqm *q, ai_mesh *mesh, uint32_t first_vertex) {
    struct aiBone *bones = convert_array(q->c, q->head.joint_count, sizeof *bones);
    mesh->mBones = convert_array(q->c, q->head.joint_count, sizeof(struct aiBone *));
    weigh(q, mesh, first_vertex, bones);
    for (uint32_t i = 0; i < q->head.joint_count; i++) {
        if (bones[i].mNumWeights == 0) continue;
        bones[i] = (struct aiBone){
            .mName = q->nodes[i].mName,
            .mWeights = convert_array(q->c, bones[i].mNumWeights, sizeof(struct aiVertexWeight)),
            .mOffsetMatrix = assimp_matrix(rp_matrix_inverse(&q->places[i]))};
        mesh->mBones[mesh->mNumBones++] = &bones[i];
    }
    weigh(q, mesh, first_vertex, bones);
}

// `column` is where its channels start in a frame, and is moved past them.
static struct aiNodeAnim *read_track(const iqm *q, const iqm_clip *clip, uint32_t joint,
                                     uint32_t *column) {
    iqm_pose pose;
    READ(q, q->head.poses, joint, pose);
    const uint32_t count = clip->frame_count, first_column = *column;
    struct aiNodeAnim *track = convert_array(q->c, 1, sizeof *track);
    track->mNodeName = q->nodes[joint].mName;
    track->mNumPositionKeys = track->mNumRotationKeys = track->mNumScalingKeys = count;
    track->mPositionKeys = convert_array(q->c, count, sizeof *track->mPositionKeys);
    track->mRotationKeys = convert_array(q->c, count, sizeof *track->mRotationKeys);
    track->mScalingKeys = convert_array(q->c, count, sizeof *track->mScalingKeys);
    for (uint32_t key = 0; key < count; key++) {
        const uint64_t row = ((uint64_t)clip->first_frame + key) * q->head.frame_width;
        float v[CHANNELS];
        *column = first_column;
        for (int i = 0; i < CHANNELS; i++) {
            uint16_t steps = 0;
            if (pose.mask >> i & 1) READ(q, q->head.frames, row + (*column)++, steps);
            v[i] = pose.base[i] + pose.step[i] * (float)steps;
        }
        track->mPositionKeys[key] =
            (struct aiVectorKey){.mTime = key, .mValue = {v[0], v[1], v[2]}};
        track->mRotationKeys[key] =
            (struct aiQuatKey){.mTime = key, .mValue = {v[6], v[3], v[4], v[5]}};
        track->mScalingKeys[key] = (struct aiVectorKey){.mTime = key, .mValue = {v[7], v[8], v[9]}};
    }
    return track;
}

static void add_clips(const iqm *q, ai_scene *scene) {
    const uint32_t joints = q->head.joint_count;
    uint64_t keys = (uint64_t)q->head.clip_count * joints * 100; // a track costs as much as these
    if (q->head.pose_count != joints) return;
    for (uint32_t i = 0; i < q->head.clip_count; i++) {
        iqm_clip clip;
        READ(q, q->head.clips, i, clip);
        keys += (uint64_t)clip.frame_count * joints;
        if (keys > MAX_KEYS) convert_fail(q->c, "joints times frames may come to %d", MAX_KEYS);
        if (i == 0)
            scene->mAnimations =
                convert_array(q->c, q->head.clip_count, sizeof(struct aiAnimation *));
        struct aiAnimation *made = convert_array(q->c, 1, sizeof *made);
        read_name(q, clip.name, &made->mName);
        made->mTicksPerSecond = clip.rate;
        made->mChannels = convert_array(q->c, joints, sizeof(struct aiNodeAnim *));
        for (uint32_t column = 0; made->mNumChannels < joints; made->mNumChannels++)
            made->mChannels[made->mNumChannels] = read_track(q, &clip, made->mNumChannels, &column);
        scene->mAnimations[scene->mNumAnimations++] = made;
    }
}

// The scene is never released, so it may point into our arena.
void convert_iqm_skeleton(conversion *c, convert_bytes file) {
    ai_scene *scene = (ai_scene *)c->scene;
    iqm q = {.c = c, .file = file};
    READ(&q, HEADER_AT, 0, q.head);
    if (q.head.joint_count == 0 || scene->mRootNode->mNumChildren > 0) return;
    if (q.head.joint_count > MAX_JOINTS) convert_fail(c, "may have at most %d joints", MAX_JOINTS);
    q.nodes = convert_array(c, q.head.joint_count, sizeof *q.nodes);
    q.places = convert_array(c, q.head.joint_count, sizeof *q.places);
    for (uint32_t i = 0; i < q.head.joint_count; i++) add_joint(&q, i);
    for (uint32_t i = 0; i < scene->mNumMeshes; i++) {
        iqm_mesh mesh;
        READ(&q, q.head.meshes, i, mesh);
        add_bones(&q, scene->mMeshes[i], mesh.first_vertex);
    }
    add_clips(&q, scene);
}
