// What follows from the rest pose: the bounds, and which joint carries root motion.
#include "gltf.h"

// Shares of the model's height.
#define GROUND_BAND 0.1f // a root bone stands no higher than this
#define HIP_HEIGHT 0.25f // and holds up something at least this high
// All but this share of the skin follows the joints below a root bone.
#define STRAY_SKIN 0.05f

typedef struct joint_tally {
    int vertices;  // that it moves most
    int carried;   // those, and the ones that the joints below it do
    int bones;     // skin joints at or below it
    float highest; // of those
} joint_tally;

static void create_rig(gltf *g, const char *root) {
    rp_error error;
    rp_free(g->model->rig);
    g->model->rig = rp_rig_create(&(rp_rig_def){g->joints, g->joint_count, root}, NULL, &error);
    if (!g->model->rig) gltf_blame(g, g->root, "nodes", &error);
}

static void grow_bounds(gltf *g, rp_vec3 point) {
    if (!(rp_length(point) <= GLTF_MAX_METRES))
        gltf_fail(g, g->root, "nodes", RP_ERROR_LIMIT,
                  "a model may reach at most %d m from its origin", GLTF_MAX_METRES);
    g->model->bounds = rp_bounds_add(g->model->bounds, point);
}

// A rigid part counts by the corners of its mesh's bounds, since a level may use a mesh many times.
static void measure_part(gltf *g, const rp_part *part, const rp_matrix *pose,
                         joint_tally *tallies) {
    const rp_model *model = g->model;
    const rp_mesh *mesh = &model->meshes[part->mesh];
    const rp_vec3 ends[2] = {mesh->bounds.min, mesh->bounds.max};
    for (int i = 0; part->skin == RP_NONE && i < 8; i++) {
        const rp_vertex corner = {.position = {ends[i & 1].x, ends[i >> 1 & 1].y, ends[i >> 2].z}};
        grow_bounds(g, rp_model_place_vertex(model, part, &corner, pose));
    }
    for (int i = 0; part->skin != RP_NONE && i < mesh->vertex_count; i++) {
        grow_bounds(g, rp_model_place_vertex(model, part, &mesh->vertices[i], pose));
        tallies[model->skins[part->skin].joints[mesh->vertices[i].bones[0]]].vertices++;
    }
}

// The skin joint with most others below it, or RP_NO_JOINT.
static int find_top_joint(const gltf *g, const rp_matrix *pose, joint_tally *tallies) {
    int top = RP_NO_JOINT;
    for (int i = 0; i < g->joint_count; i++) tallies[i].highest = pose[i].rows[1][3];
    for (int i = g->joint_count; i-- > 0;) {
        tallies[i].bones += g->model->in_skin[i];
        tallies[i].carried += tallies[i].vertices;
        if (g->model->in_skin[i] && (top == RP_NO_JOINT || tallies[i].bones >= tallies[top].bones))
            top = i;
        const int parent = g->joints[i].parent;
        if (parent == RP_NO_JOINT) continue;
        tallies[parent].bones += tallies[i].bones;
        tallies[parent].carried += tallies[i].carried;
        tallies[parent].highest = rp_max(tallies[parent].highest, tallies[i].highest);
    }
    return top;
}

// Hips sway, and the base of a tail or a flag bends: to take their motion out would slide the feet.
static bool is_root_bone(const gltf *g, float y, const joint_tally *tally, int64_t skinned) {
    const rp_bounds bounds = g->model->bounds;
    const float height = bounds.max.y - bounds.min.y;
    const bool is_grounded = y - bounds.min.y <= GROUND_BAND * height;
    const int64_t strays = skinned - tally->carried + tally->vertices; // its own count too
    return is_grounded && tally->highest - y > HIP_HEIGHT * height &&
           (float)strays <= STRAY_SKIN * (float)skinned;
}

static int64_t count_skinned_vertices(gltf *g) {
    const rp_model *model = g->model;
    int64_t count = 0;
    for (int p = 0; p < model->part_count; p++) {
        const rp_part *part = &model->parts[p];
        if (part->skin != RP_NONE) count += model->meshes[part->mesh].vertex_count;
    }
    if (count > GLTF_MAX_SKINNED_VERTICES)
        gltf_fail(g, g->root, "nodes", RP_ERROR_LIMIT, "a model may skin at most %d vertices",
                  GLTF_MAX_SKINNED_VERTICES);
    return count;
}

void gltf_measure(gltf *g) {
    rp_model *model = g->model;
    const int64_t skinned = count_skinned_vertices(g);
    joint_tally *tallies = gltf_scratch(g, (size_t)g->joint_count, sizeof *tallies);
    if (!tallies) return;
    create_rig(g, NULL);
    if (!model->rig) return;
    rp_error error;
    rp_matrix *pose = rp_model_rest_pose(model, &error);
    if (!pose) {
        gltf_blame(g, NULL, NULL, &error);
        return;
    }
    // A file that holds only clips is as large as its skeleton.
    model->bounds = rp_bounds_empty;
    for (int i = 0; i < model->part_count; i++) measure_part(g, &model->parts[i], pose, tallies);
    for (int i = 0; model->part_count == 0 && i < g->joint_count; i++)
        grow_bounds(g, rp_matrix_column(&pose[i], 3));
    const int top = find_top_joint(g, pose, tallies);
    if (top != RP_NO_JOINT && is_root_bone(g, pose[top].rows[1][3], &tallies[top], skinned))
        create_rig(g, g->joints[top].name);
    rp_free(pose);
}
