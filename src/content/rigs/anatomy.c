// Finds which skin each of a model's joints moves, and where they all lie.
#include "anatomy.h"

#include <string.h>

#define LEAST_WEIGHT 0.01f // of a joint on a vertex, for it to count
#define LEAST_SIZE 1e-9f   // since it is divided by

typedef struct tally {
    rp_vec3 sum;
    float weight, distance;
} tally;

bool rp_anatomy_is_body(const rp_anatomy *anatomy, const rp_part *part) {
    return !part->collision && anatomy->is_skinned == (part->skin != RP_NONE);
}

void rp_anatomy_include(rp_anatomy *anatomy, int joint) {
    anatomy->organs[joint].is_flesh = true;
    for (; joint != RP_NO_JOINT && !anatomy->organs[joint].bears;
         joint = anatomy->organs[joint].parent)
        anatomy->organs[joint].bears = true;
}

// A mesh that is fixed to the armature as a whole, or to the scene, says nothing of a bone.
static bool is_scenery(const rp_anatomy *anatomy, const rp_part *part) {
    if (part->collision) return true;
    if (part->skin != RP_NONE || !anatomy->is_skinned) return false;
    for (int joint = part->joint; joint != RP_NO_JOINT; joint = anatomy->organs[joint].parent)
        if (anatomy->model->in_skin[joint]) return false;
    return true;
}

static void tally_vertex(const rp_anatomy *anatomy, tally *tallies, int joint, rp_vec3 point,
                         float weight) {
    tallies[joint].sum = rp_add_scaled(tallies[joint].sum, point, weight);
    tallies[joint].distance += weight * rp_distance(point, anatomy->organs[joint].centre);
    tallies[joint].weight += weight;
}

// In each joint's own space, so that it holds for any pose.
static void tally_part(const rp_anatomy *anatomy, const rp_part *part, tally *tallies) {
    const rp_mesh *mesh = &anatomy->model->meshes[part->mesh];
    const rp_skin *skin = part->skin == RP_NONE ? NULL : &anatomy->model->skins[part->skin];
    for (const rp_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++) {
        if (!skin)
            tally_vertex(anatomy, tallies, part->joint, rp_matrix_point(&part->offset, v->position),
                         1);
        for (int i = 0; skin && i < RP_MAX_WEIGHTS && v->weights[i] > LEAST_WEIGHT; i++)
            tally_vertex(anatomy, tallies, skin->joints[v->bones[i]],
                         rp_matrix_point(&skin->inverse_binds[v->bones[i]], v->position),
                         v->weights[i] * v->weights[i]);
    }
}

// The first pass finds the centres, and the second the spread about them.
static void weigh_skin(rp_anatomy *anatomy, tally *tallies) {
    const rp_model *model = anatomy->model;
    for (int pass = 0; pass < 2; pass++) {
        memset(tallies, 0, (size_t)anatomy->count * sizeof *tallies);
        for (int i = 0; i < model->part_count; i++)
            if (!is_scenery(anatomy, &model->parts[i]))
                tally_part(anatomy, &model->parts[i], tallies);
        for (int i = 0; i < anatomy->count; i++) {
            if (tallies[i].weight == 0) continue;
            anatomy->organs[i].centre = rp_scale(tallies[i].sum, 1 / tallies[i].weight);
            anatomy->organs[i].spread = tallies[i].distance / tallies[i].weight;
            rp_anatomy_include(anatomy, i);
        }
    }
}

// Rigify marks the bones that deform the skin.
static bool is_marked(const rp_anatomy *anatomy, int joint) {
    return !strncmp(rp_rig_joint(anatomy->model->rig, joint).name, "DEF-", strlen("DEF-"));
}

static bool may_be_bone(const rp_anatomy *anatomy, int joint) {
    return anatomy->organs[joint].hint != RP_HINT_CONTROL &&
           (anatomy->model->in_skin[joint] || anatomy->model->skin_count == 0);
}

// With no mesh there are only names to tell bones from controls.
static void guess_flesh(rp_anatomy *anatomy) {
    bool has_marks = false;
    for (int i = 0; i < anatomy->count; i++) has_marks |= is_marked(anatomy, i);
    for (int i = 0; i < anatomy->count; i++)
        if (has_marks ? is_marked(anatomy, i) : may_be_bone(anatomy, i))
            rp_anatomy_include(anatomy, i);
}

static void place_organs(rp_anatomy *anatomy) {
    rp_bounds bounds = rp_bounds_empty;
    for (rp_organ *organ = anatomy->organs; organ < anatomy->organs + anatomy->count; organ++) {
        organ->at = rp_matrix_column(&organ->bind, 3);
        organ->centre = rp_matrix_point(&organ->bind, organ->centre);
        if (organ->is_flesh) bounds = rp_bounds_add(bounds, organ->at);
    }
    if (rp_bounds_is_empty(bounds)) bounds = (rp_bounds){0};
    anatomy->size = rp_max(rp_vec_largest(rp_bounds_size(bounds)), LEAST_SIZE);
}

bool rp_anatomy_read(rp_anatomy *anatomy, const rp_model *model, rp_arena *arena, rp_error *error) {
    const int count = rp_rig_joint_count(model->rig);
    *anatomy = (rp_anatomy){.model = model, .count = count, .has_mesh = model->part_count > 0};
    anatomy->organs = rp_arena_array(arena, (size_t)count, sizeof(rp_organ), error);
    tally *tallies = rp_arena_array(arena, (size_t)count, sizeof *tallies, error);
    rp_matrix *rest = anatomy->organs && tallies ? rp_model_rest_pose(model, error) : NULL;
    if (!rest) return false;
    for (int i = 0; i < model->part_count; i++)
        anatomy->is_skinned |= model->parts[i].skin != RP_NONE;
    for (int i = 0; i < count; i++) {
        const rp_joint_def joint = rp_rig_joint(model->rig, i);
        anatomy->organs[i] =
            (rp_organ){.bind = rest[i], .parent = joint.parent, .hint = rp_name_hint(joint.name)};
    }
    if (anatomy->has_mesh)
        weigh_skin(anatomy, tallies);
    else
        guess_flesh(anatomy);
    const bool is_bound = rp_find_bind_pose(anatomy, rest, arena, error);
    if (is_bound) place_organs(anatomy);
    rp_free(rest);
    return is_bound;
}

int rp_anatomy_joint_of(const rp_anatomy *anatomy, const rp_part *part, const rp_vertex *vertex) {
    if (part->skin == RP_NONE) return part->joint;
    return anatomy->model->skins[part->skin].joints[vertex->bones[0]];
}

rp_vec3 rp_anatomy_place(const rp_anatomy *anatomy, const rp_part *part, const rp_vertex *vertex) {
    const rp_matrix *into_joint = &part->offset;
    if (part->skin != RP_NONE)
        into_joint = &anatomy->model->skins[part->skin].inverse_binds[vertex->bones[0]];
    return rp_matrix_point(&anatomy->organs[rp_anatomy_joint_of(anatomy, part, vertex)].bind,
                           rp_matrix_point(into_joint, vertex->position));
}

rp_bounds rp_anatomy_bounds(const rp_anatomy *anatomy, const rp_matrix *space) {
    const rp_model *model = anatomy->model;
    rp_bounds bounds = rp_bounds_empty;
    for (int p = 0; p < model->part_count; p++) {
        const rp_part *part = &model->parts[p];
        if (!rp_anatomy_is_body(anatomy, part)) continue;
        const rp_mesh *mesh = &model->meshes[part->mesh];
        for (const rp_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++)
            bounds =
                rp_bounds_add(bounds, rp_matrix_point(space, rp_anatomy_place(anatomy, part, v)));
    }
    const bool is_bare = rp_bounds_is_empty(bounds);
    for (int i = 0; is_bare && i < anatomy->count; i++)
        if (anatomy->organs[i].is_flesh || anatomy->organs[i].hint != RP_HINT_CONTROL)
            bounds = rp_bounds_add(bounds, rp_matrix_point(space, anatomy->organs[i].at));
    return rp_bounds_is_empty(bounds) ? (rp_bounds){0} : bounds;
}
