// Finds a model's bind pose, and which skin each joint moves.
#include "anatomy.h"

#include <string.h>

#define LEAST_WEIGHT 0.01f
#define BIND_SLACK 0.3f // of all bone lengths: a bind pose that differs by more is not a pose

typedef struct tally {
    rp_vec3 sum;
    float weight, distance;
    bool is_bound;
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

// With no mesh there are only names to tell bones from controls.
static void guess_flesh(rp_anatomy *anatomy) {
    const rp_model *model = anatomy->model;
    bool has_marks = false; // as Rigify gives
    for (int i = 0; i < anatomy->count; i++)
        has_marks |= !strncmp(rp_rig_joint(model->rig, i).name, "DEF-", 4);
    for (int i = 0; i < anatomy->count; i++)
        if (has_marks ? !strncmp(rp_rig_joint(model->rig, i).name, "DEF-", 4)
                      : anatomy->organs[i].hint != RP_HINT_CONTROL &&
                            (model->in_skin[i] || model->skin_count == 0))
            rp_anatomy_include(anatomy, i);
}

// The nearest rotation that takes axes to axes, at the same scale.
static rp_matrix squared_up(rp_matrix m) {
    for (int column = 0; column < 3; column++) {
        const float length = rp_length(rp_matrix_column(&m, column));
        for (int row = 0; row < 3; row++) {
            const float share = m.rows[row][column] / length;
            m.rows[row][column] = share > 0.72f ? length : share < -0.72f ? -length : 0;
        }
    }
    return m;
}

// From a skin's space to the model's, were this bone of it not posed.
static rp_matrix space_by(const rp_anatomy *anatomy, const rp_skin *skin, int bone) {
    return rp_matrix_mul(&anatomy->organs[skin->joints[bone]].bind, &skin->inverse_binds[bone]);
}

static float depth_of(const rp_anatomy *anatomy, int joint) {
    float depth = 0;
    for (; joint != RP_NO_JOINT; joint = anatomy->organs[joint].parent)
        depth += anatomy->organs[joint].is_flesh ? 1.0f : 0;
    return rp_max(depth, 1);
}

// Every bone may be posed, but most of the body by less than an eighth of a turn.
static int most_typical_bone(const rp_anatomy *anatomy, const rp_skin *skin) {
    const int step = 1 + skin->bone_count / 256;
    int best = RP_NONE;
    float most = 0;
    for (int i = 0; i < skin->bone_count; i += step) {
        if (!anatomy->organs[skin->joints[i]].is_flesh) continue;
        const rp_matrix space = squared_up(space_by(anatomy, skin, i));
        const rp_matrix back = rp_matrix_inverse(&space);
        float votes = 0;
        for (int j = 0; j < skin->bone_count; j += step) {
            const rp_matrix other = space_by(anatomy, skin, j), turn = rp_matrix_mul(&back, &other);
            const float trace = turn.rows[0][0] + turn.rows[1][1] + turn.rows[2][2];
            const float spread = anatomy->organs[skin->joints[j]].spread;
            votes += spread * spread * rp_clamp(trace - 1.5f, 0, 1.5f) * (i == j ? 1.01f : 1) /
                     depth_of(anatomy, skin->joints[j]);
        }
        if (space.rows[0][0] > 0 && space.rows[1][1] > 0) votes *= 3; // as most files have it
        if (votes <= most) continue;
        most = votes;
        best = i;
    }
    return best;
}

// A skin says only how its joints lie to one another. Its origin is usually the scene's.
static rp_matrix guess_space(const rp_anatomy *anatomy, const rp_skin *skin, int bone) {
    rp_matrix space = squared_up(space_by(anatomy, skin, bone));
    for (int row = 0; row < 3; row++) space.rows[row][3] = 0;
    const rp_matrix bind = rp_matrix_inverse(&skin->inverse_binds[bone]);
    const rp_vec3 miss = rp_sub(rp_matrix_column(&anatomy->organs[skin->joints[bone]].bind, 3),
                                rp_matrix_point(&space, rp_matrix_column(&bind, 3)));
    if (rp_length(miss) < 0.35f * rp_model_size(anatomy->model)) return space;
    return rp_matrix_from_columns(rp_matrix_column(&space, 0), rp_matrix_column(&space, 1),
                                  rp_matrix_column(&space, 2), miss);
}

static void bind_skin(rp_anatomy *anatomy, const rp_skin *skin, tally *tallies) {
    int anchor = 0;
    while (anchor < skin->bone_count && !tallies[skin->joints[anchor]].is_bound) anchor++;
    const bool is_shared = anchor < skin->bone_count; // with an earlier skin
    if (!is_shared) anchor = most_typical_bone(anatomy, skin);
    if (anchor == RP_NONE) return;
    const rp_matrix space =
        is_shared ? space_by(anatomy, skin, anchor) : guess_space(anatomy, skin, anchor);
    for (int i = 0; i < skin->bone_count; i++) {
        const int joint = skin->joints[i];
        if (!anatomy->organs[joint].bears || tallies[joint].is_bound) continue;
        const rp_matrix bind = rp_matrix_inverse(&skin->inverse_binds[i]);
        anatomy->organs[joint].bind = rp_matrix_mul(&space, &bind);
        tallies[joint].is_bound = true;
    }
}

// Whether the bind pose is another pose than the rest pose, of the same bones.
static bool is_other_pose(const rp_anatomy *anatomy, const rp_matrix *rest) {
    float total = 0, stretch = 0, growth = 0, moved = 0;
    for (int i = 0, last = RP_NO_JOINT; i < anatomy->count; i++) {
        const rp_organ *organ = &anatomy->organs[i];
        if (!organ->is_flesh) continue;
        const bool is_joined =
            organ->parent != RP_NO_JOINT && anatomy->organs[organ->parent].is_flesh;
        const int other = is_joined ? organ->parent : last;
        last = i;
        if (other == RP_NO_JOINT) continue;
        const rp_vec3 was =
            rp_sub(rp_matrix_column(&rest[i], 3), rp_matrix_column(&rest[other], 3));
        const rp_vec3 is = rp_sub(rp_matrix_column(&organ->bind, 3),
                                  rp_matrix_column(&anatomy->organs[other].bind, 3));
        total += rp_length(was);
        growth += rp_length(is) - rp_length(was);
        if (is_joined) stretch += rp_abs(rp_length(was) - rp_length(is));
        moved += rp_distance(was, is);
    }
    return stretch < BIND_SLACK * total && growth > -0.75f * total && growth < 4 * total &&
           moved > 0.002f * total;
}

// FBX often leaves the nodes in whatever frame the animator last looked at.
static void find_bind_pose(rp_anatomy *anatomy, const rp_matrix *rest, tally *tallies) {
    const rp_model *model = anatomy->model;
    for (int i = 0; anatomy->is_skinned && i < model->skin_count; i++)
        bind_skin(anatomy, &model->skins[i], tallies);
    for (int i = 0; i < anatomy->count; i++) {
        rp_organ *organ = &anatomy->organs[i];
        const rp_matrix local = rp_matrix_from_transform(rp_rig_joint(model->rig, i).rest);
        if (!tallies[i].is_bound && organ->parent != RP_NO_JOINT)
            organ->bind = rp_matrix_mul(&anatomy->organs[organ->parent].bind, &local);
    }
    if (is_other_pose(anatomy, rest)) return;
    for (int i = 0; i < anatomy->count; i++) anatomy->organs[i].bind = rest[i];
}

static void place_organs(rp_anatomy *anatomy) {
    rp_bounds bounds = rp_bounds_empty;
    for (rp_organ *organ = anatomy->organs; organ < anatomy->organs + anatomy->count; organ++) {
        organ->at = rp_matrix_column(&organ->bind, 3);
        organ->centre = rp_matrix_point(&organ->bind, organ->centre);
        if (organ->is_flesh) bounds = rp_bounds_add(bounds, organ->at);
    }
    if (rp_bounds_is_empty(bounds)) bounds = (rp_bounds){0};
    const rp_vec3 sides = rp_bounds_size(bounds);
    anatomy->size = rp_max(rp_max(sides.x, sides.y), rp_max(sides.z, 1e-9f));
}

bool rp_anatomy_read(rp_anatomy *anatomy, const rp_model *model, rp_arena *arena, rp_error *error) {
    const int count = rp_rig_joint_count(model->rig);
    *anatomy = (rp_anatomy){.model = model, .count = count};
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
    if (model->part_count > 0)
        weigh_skin(anatomy, tallies);
    else
        guess_flesh(anatomy);
    find_bind_pose(anatomy, rest, tallies);
    place_organs(anatomy);
    rp_free(rest);
    return true;
}

rp_bounds rp_anatomy_bounds(const rp_anatomy *anatomy, const rp_matrix *space) {
    const rp_model *model = anatomy->model;
    rp_bounds bounds = rp_bounds_empty;
    for (int p = 0; p < model->part_count; p++) {
        const rp_part *part = &model->parts[p];

        const rp_mesh *mesh = &model->meshes[part->mesh];
        for (int i = 0; rp_anatomy_is_body(anatomy, part) && i < mesh->vertex_count; i++) {
            const rp_vertex *v = &mesh->vertices[i];
            const rp_skin *skin = part->skin == RP_NONE ? NULL : &model->skins[part->skin];
            const rp_vec3 local = rp_matrix_point(
                skin ? &skin->inverse_binds[v->bones[0]] : &part->offset, v->position);
            const rp_organ *organ =
                &anatomy->organs[skin ? skin->joints[v->bones[0]] : part->joint];
            bounds =
                rp_bounds_add(bounds, rp_matrix_point(space, rp_matrix_point(&organ->bind, local)));
        }
    }
    const bool is_bare = rp_bounds_is_empty(bounds);
    for (int i = 0; is_bare && i < anatomy->count; i++)
        if (anatomy->organs[i].is_flesh || anatomy->organs[i].hint != RP_HINT_CONTROL)
            bounds = rp_bounds_add(bounds, rp_matrix_point(space, anatomy->organs[i].at));
    return rp_bounds_is_empty(bounds) ? (rp_bounds){0} : bounds;
}
