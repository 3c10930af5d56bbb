// Hurtboxes from a model's surface: gathers points by joint, folds small bones into their parents,
// and turns a box round each joint's points until it is tight.
#include "model.h"

// Shares of the model's size.
#define TINY_LENGTH 0.06f   // skin shorter than this is a finger's or a jaw's
#define TINY_WIDTH 0.03f    // as is skin narrower than this
#define FOLDED_LENGTH 0.13f // but a chain of small bones, as in a tail, folds no further than this
#define SAME_PLACE 0.001f   // joints nearer than this share a pivot
#define LEAST_HALF 0.002f   // gives flat skin some depth

enum { MAX_POINTS = 20000000 };

// The points of a joint form a list, so that folding one joint into another copies nothing.
typedef struct point {
    rp_vec3 position; // in model space
    int next;         // or 0, which is no point
} point;

typedef struct bone {
    int first, last;
    bool is_tiny, has_children;
} bone;

typedef struct fitter {
    const rp_model *model;
    const rp_matrix *rest;
    float size;
    bone *bones;
    point *points; // NULL while they are being counted
    int point_count;
} fitter;

static void append(fitter *f, bone *b, int first, int last) {
    if (b->first)
        f->points[b->last].next = first;
    else
        b->first = first;
    b->last = last;
}

static void add_point(fitter *f, int joint, rp_vec3 position) {
    const int index = ++f->point_count;
    if (!f->points) return;
    f->points[index].position = position;
    append(f, &f->bones[joint], index, index);
}

static int owner_of(const rp_model *model, const rp_part *part, const rp_vertex *vertex) {
    return part->skin == RP_NONE ? part->joint : model->skins[part->skin].joints[vertex->bones[0]];
}

// An edge between two joints' vertices is split between them. Otherwise a coarse limb, which has
// vertices only at its ends, would have nothing in its middle to hit.
static void gather_part(fitter *f, const rp_part *part) {
    const rp_model *model = f->model;
    const rp_mesh *mesh = &model->meshes[part->mesh];
    for (const rp_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++)
        add_point(f, owner_of(model, part, v), rp_model_place_vertex(model, part, v, f->rest));
    for (int i = 0; part->skin != RP_NONE && i < 3 * mesh->triangle_count; i++) {
        const rp_vertex *a = &mesh->vertices[mesh->indices[i]];
        const rp_vertex *b = &mesh->vertices[mesh->indices[i % 3 == 2 ? i - 2 : i + 1]];
        if (owner_of(model, part, a) == owner_of(model, part, b)) continue;
        const rp_vec3 middle = rp_lerp(rp_model_place_vertex(model, part, a, f->rest),
                                       rp_model_place_vertex(model, part, b, f->rest), 0.5f);
        add_point(f, owner_of(model, part, a), middle);
        add_point(f, owner_of(model, part, b), middle);
    }
}

// On a skinned body, what is rigid is held or worn.
static void gather(fitter *f) {
    const rp_part *parts = f->model->parts;
    bool is_skinned = false;
    for (int i = 0; i < f->model->part_count; i++) is_skinned |= parts[i].skin != RP_NONE;
    f->point_count = 0;
    for (int i = 0; i < f->model->part_count && f->point_count <= MAX_POINTS; i++)
        if (rp_part_is_drawn(&parts[i]) && is_skinned == (parts[i].skin != RP_NONE))
            gather_part(f, &parts[i]);
}

// The least box round a joint's points whose axes are turned by `turn` in the joint's space.
static rp_box enclose(const fitter *f, int joint, rp_quat turn) {
    const rp_matrix axes = rp_frame_matrix((rp_frame){{0, 0, 0}, turn});
    const rp_matrix to_model = rp_matrix_mul(&f->rest[joint], &axes);
    const rp_matrix to_box = rp_matrix_inverse(&to_model);
    rp_bounds bounds = rp_bounds_empty;
    for (int i = f->bones[joint].first; i; i = f->points[i].next)
        bounds = rp_bounds_add(bounds, rp_matrix_point(&to_box, f->points[i].position));
    const rp_vec3 half = rp_scale(rp_bounds_size(bounds), 0.5f);
    const float least = LEAST_HALF * f->size;
    return (rp_box){
        rp_matrix_point(&axes, rp_add(bounds.min, half)),
        {rp_matrix_column(&axes, 0), rp_matrix_column(&axes, 1), rp_matrix_column(&axes, 2)},
        {rp_max(half.x, least), rp_max(half.y, least), rp_max(half.z, least)},
    };
}

// Leaves the joint's own axes only for a clear gain. On round skin any turn is about as good, and
// rounding would pick a different one for each export.
static rp_box fit_box(const fitter *f, int joint) {
    static const float degrees[] = {45, 30, 20, 15, 10, 8, 6, 4, 3, 2, 1.5f, 1, 0.5f};
    static const rp_vec3 axes[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                   {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    rp_quat turn = rp_quat_identity;
    const rp_box upright = enclose(f, joint, turn);
    rp_box best = upright;
    for (int step = 0; step < RP_COUNT(degrees); step++) {

        for (int i = 0; i < RP_COUNT(axes); i++) {
            const rp_quat tried =
                rp_quat_mul(turn, rp_quat_axis_angle(axes[i], degrees[step] * RP_DEGREES));
            const rp_box box = enclose(f, joint, tried);
            if (rp_box_bulk(&box) > 0.995f * rp_box_bulk(&best)) continue;
            best = box;
            turn = tried;
        }
    }
    return rp_box_bulk(&best) < 0.7f * rp_box_bulk(&upright) ? best : upright;
}

// The longest and the middle side of the joint's points, as shares of the model's size.
static void measure(const fitter *f, int joint, float *length, float *width) {
    const rp_vec3 s = rp_scale(enclose(f, joint, rp_quat_identity).half, 2 / f->size);
    *length = rp_vec_largest(s);
    *width = rp_max(rp_min(s.x, s.y), rp_min(rp_max(s.x, s.y), s.z));
}

static int parent_of(const fitter *f, int joint) {
    return rp_rig_joint(f->model->rig, joint).parent;
}

// A childless joint on the pivot of a limb only smooths the skin of an elbow or a shoulder.
static bool is_helper(const fitter *f, int joint, int count) {
    const rp_vec3 pivot = rp_matrix_column(&f->rest[joint], 3);
    for (int i = 0; i < count && !f->bones[joint].has_children; i++)
        if (f->bones[i].has_children &&
            rp_distance(pivot, rp_matrix_column(&f->rest[i], 3)) < SAME_PLACE * f->size &&
            parent_of(f, i) == parent_of(f, joint))
            return true;
    return false;
}

static void fold_small_bones(fitter *f, int count) {
    float length, width;
    for (int i = count; i-- > 0;) {
        if (parent_of(f, i) != RP_NO_JOINT) f->bones[parent_of(f, i)].has_children = true;
        if (!f->bones[i].first) continue;
        measure(f, i, &length, &width);
        f->bones[i].is_tiny = length < TINY_LENGTH || width < TINY_WIDTH;
    }
    for (int i = count; i-- > 0;) {
        bone *b = &f->bones[i];
        if (!b->first || !(b->is_tiny || is_helper(f, i, count))) continue;
        int heir = parent_of(f, i);
        while (heir != RP_NO_JOINT && !f->bones[heir].first) heir = parent_of(f, heir);
        measure(f, i, &length, &width);
        if (heir == RP_NO_JOINT || (b->is_tiny && length > FOLDED_LENGTH)) continue;
        append(f, &f->bones[heir], b->first, b->last);
        b->first = 0;
    }
}

int rp_model_fit_boxes(const rp_model *model, int *joints, rp_box *boxes) {
    const int joint_count = rp_rig_joint_count(model->rig);
    rp_matrix *rest = rp_model_rest_pose(model, NULL);
    fitter f = {.model = model, .rest = rest, .size = rp_model_size(model)};
    f.bones = rp_allocate(NULL, (size_t)joint_count * sizeof *f.bones, NULL);
    if (rest && f.bones && f.size > 0) {
        gather(&f);
        if (f.point_count <= MAX_POINTS)
            f.points = rp_allocate(NULL, ((size_t)f.point_count + 1) * sizeof *f.points, NULL);
    }
    const bool is_wanted = f.size > 0 && f.point_count <= MAX_POINTS;
    int count = is_wanted && !f.points ? -1 : 0;
    if (f.points) {
        gather(&f);
        fold_small_bones(&f, joint_count);
        for (int i = 0; i < joint_count; i++) {
            if (!f.bones[i].first) continue;
            joints[count] = i;
            boxes[count++] = fit_box(&f, i);
        }
    }
    rp_free(f.points);
    rp_free(f.bones);
    rp_free(rest);
    return count;
}
