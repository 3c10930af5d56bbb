#include "authored_occluders.h"

#include "loading.h"

#include <string.h>

// One of a model is judged once, however often that is placed.
typedef struct verdict {
    const rp_model *model; // NULL if it is held to the scenery round it instead
    int part;              // or RP_NONE, for a node's box
    rp_vec3 size;          // of that box
    rp_matrix matrix;      // from its own space to its node's
    rp_occluder shape;
    bool is_inside;
} verdict;

typedef struct court {
    const rp_stage *stage;
    rp_authored_occluders found;
    RP_LIST(verdict) verdicts;
    RP_LIST(rp_cover) covers; // of the one being judged
    rp_matrix to_occluder;    // from the space that they are placed in
} court;

static rp_matrix part_matrix(const rp_model *model, const rp_part *part) {
    rp_matrix *rest = rp_model_rest_pose(model, NULL);
    const rp_matrix matrix = rest ? rp_matrix_mul(&rest[part->joint], &part->offset) : part->offset;
    rp_free(rest);
    return matrix;
}

static void add_cover(court *c, const rp_model *model, const rp_part *part,
                      const rp_matrix *place) {
    const rp_mesh *mesh = &model->meshes[part->mesh];
    const rp_material *material = &model->materials[mesh->material];
    if (!rp_part_is_drawn(part) || part->skin != RP_NONE ||
        material->alpha_mode != RP_ALPHA_OPAQUE || material->shader.name)
        return;
    const rp_matrix in_model = part_matrix(model, part), placed = rp_matrix_mul(place, &in_model);
    RP_APPEND(c->found.bundle, c->covers,
              (&(rp_cover){mesh, rp_matrix_mul(&c->to_occluder, &placed), material->double_sided}));
}

static void add_scenery(const int32_t *items, int count, void *context) {
    court *c = context;
    for (int i = 0; i < count; i++) {
        const rp_still_part still = c->stage->scenery.items[items[i]];
        const rp_placement *placement = &c->stage->placements.items[still.placement];
        const rp_model *model = placement->node->model;
        add_cover(c, model, &model->parts[still.part], &placement->matrix);
    }
}

static void find_covers(court *c, const rp_placement *placement, const verdict *v) {
    const rp_matrix matrix = v->model ? v->matrix : rp_matrix_mul(&placement->matrix, &v->matrix);
    c->covers.items = NULL;
    c->covers.count = 0;
    c->to_occluder = rp_matrix_inverse(&matrix);
    for (int i = 0; v->model && i < v->model->part_count; i++)
        add_cover(c, v->model, &v->model->parts[i], &rp_matrix_identity);
    if (!v->model && c->stage->octree)
        rp_octree_visit_box(NULL, c->stage->octree,
                            rp_bounds_add_placed(rp_bounds_empty, v->shape.box, &matrix),
                            &(rp_visitor){add_scenery, NULL, c});
}

static rp_bounds common_part(rp_bounds a, rp_bounds b) {
    return (rp_bounds){
        {rp_max(a.min.x, b.min.x), rp_max(a.min.y, b.min.y), rp_max(a.min.z, b.min.z)},
        {rp_min(a.max.x, b.max.x), rp_min(a.max.y, b.max.y), rp_min(a.max.z, b.max.z)}};
}

// False if it has no size.
static bool shape_box(verdict *v) {
    rp_bounds box = {{-v->size.x / 2, 0, -v->size.z / 2},
                     {v->size.x / 2, v->size.y, v->size.z / 2}};
    if (v->model) box = common_part(box, v->model->bounds);
    v->shape.box = box;
    return box.min.x < box.max.x && box.min.y < box.max.y && box.min.z < box.max.z;
}

static bool shape_part(rp_bundle *bundle, const rp_model *model, verdict *v) {
    const rp_mesh *mesh = &model->meshes[model->parts[v->part].mesh];
    rp_facade *made = rp_facade_of(mesh, mesh->indices, mesh->triangle_count);
    const size_t size = sizeof *made + (size_t)mesh->triangle_count * sizeof *made->triangles;
    void *kept = made ? rp_bundle_allocate(bundle, size) : NULL;
    v->matrix = part_matrix(model, &model->parts[v->part]);
    v->shape = (rp_occluder){.box = mesh->bounds, .facade = kept ? memcpy(kept, made, size) : NULL};
    rp_free(made);
    return kept != NULL;
}

static void refuse(const court *c, const rp_placement *placement, const verdict *v) {
    rp_bundle *bundle = c->found.bundle;
    const rp_bundle *source = c->stage->bundle;
    const rp_model *model = placement->node->model;
    const char *what = v->part == RP_NONE
                           ? rp_bundle_format(bundle, "occluder: [%g, %g, %g]", (double)v->size.x,
                                              (double)v->size.y, (double)v->size.z)
                           : rp_bundle_format(bundle, "model: \"%s\"", model->parts[v->part].name);
    rp_bundle_fault(bundle, RP_OK, placement->file, placement->key,
                    "%s is left out, since it is not wholly inside the opaque parts of %s", what,
                    v->model ? source->models.items[rp_bundle_model_index(source, model)].path
                             : "the scenery round it");
}

static verdict judge(court *c, const rp_placement *placement, verdict v) {
    for (int i = c->verdicts.count; v.model && i-- > 0;) {
        const verdict *old = &c->verdicts.items[i];
        if (old->model == v.model && old->part == v.part && rp_distance(old->size, v.size) == 0)
            return *old;
    }
    if (v.part == RP_NONE ? shape_box(&v)
                          : shape_part(c->found.bundle, placement->node->model, &v)) {
        find_covers(c, placement, &v);
        v.is_inside = rp_covers_enclose(c->covers.items, c->covers.count, &v.shape);
    }
    if (!v.is_inside) refuse(c, placement, &v);
    if (v.model) RP_APPEND(c->found.bundle, c->verdicts, &v);
    return v;
}

static void place(court *c, const rp_placement *placement, int part) {
    const rp_model *model = placement->node->model;
    verdict v = {.part = part, .matrix = rp_matrix_identity};
    if (part == RP_NONE) v.size = placement->node->occluder;
    for (int i = 0; model && i < model->part_count; i++)
        if (rp_part_is_drawn(&model->parts[i])) v.model = model;
    v = judge(c, placement, v);
    if (v.is_inside)
        RP_APPEND(c->found.bundle, c->found.placed,
                  (&(rp_placed_occluder){rp_matrix_mul(&placement->matrix, &v.matrix), v.shape}));
}

rp_authored_occluders rp_stage_judge_occluders(const rp_stage *stage) {
    court c = {.stage = stage, .found.bundle = rp_bundle_create(NULL, NULL)};
    for (int i = 0; c.found.bundle && i < stage->placements.count; i++) {
        const rp_placement *placement = &stage->placements.items[i];
        const rp_model *model = placement->node->model;
        if (model ? !rp_placement_is_still(placement)
                  : placement->is_carried || placement->collider != RP_NO_COLLIDER)
            continue;
        if (rp_length(placement->node->occluder) > 0) place(&c, placement, RP_NONE);
        for (int part = 0; model && part < model->part_count; part++)
            if (model->parts[part].occluder) place(&c, placement, part);
    }
    return c.found;
}

void rp_authored_occluders_free(rp_authored_occluders *occluders) {
    rp_bundle_free(occluders->bundle);
    *occluders = (rp_authored_occluders){0};
}
