#include "solids.h"
#include "def_checks.h"

#include "loading.h"
#include "progress.h"

#include <string.h>

// All of a model's solid triangles, at rest and in its own space, as one mesh.
typedef struct solid {
    rp_vec3 *vertices;
    uint32_t *indices;
    int vertex_count, triangle_count;
} solid;

static bool is_solid(const rp_model *model, const rp_part *part) {
    if (part->occluder) return false;
    for (int i = 0; i < model->part_count && !part->collision; i++)
        if (model->parts[i].collision) return false;
    return true;
}

static void add_part(solid *s, const rp_model *model, const rp_part *part,
                     const rp_matrix *joints) {
    const rp_mesh *mesh = &model->meshes[part->mesh];
    for (int i = 0; i < 3 * mesh->triangle_count; i++)
        s->indices[3 * s->triangle_count + i] = mesh->indices[i] + (uint32_t)s->vertex_count;
    s->triangle_count += mesh->triangle_count;
    for (int i = 0; i < mesh->vertex_count; i++)
        s->vertices[s->vertex_count++] =
            rp_model_place_vertex(model, part, &mesh->vertices[i], joints);
}

static rp_mesh_def gather(rp_bundle *scratch, const rp_model *model) {
    size_t vertices = 0, triangles = 0;
    for (int p = 0; p < model->part_count; p++) {
        const rp_part *part = &model->parts[p];

        if (!is_solid(model, part)) continue;
        vertices += (size_t)model->meshes[part->mesh].vertex_count;
        triangles += (size_t)model->meshes[part->mesh].triangle_count;
    }
    rp_matrix *joints = rp_model_rest_pose(model, NULL);
    scratch->exhausted |= !joints || vertices > INT32_MAX || triangles > INT32_MAX / 3;
    solid s = {0};
    if (!scratch->exhausted)
        s = (solid){.vertices = rp_bundle_allocate(scratch, vertices * sizeof *s.vertices),
                    .indices = rp_bundle_allocate(scratch, 3 * triangles * sizeof *s.indices)};
    for (int i = 0; s.vertices && s.indices && i < model->part_count; i++)
        if (is_solid(model, &model->parts[i])) add_part(&s, model, &model->parts[i], joints);
    rp_free(joints);
    return (rp_mesh_def){s.vertices, s.vertex_count, s.indices, s.triangle_count};
}

typedef struct baker {
    rp_stage *stage;
    const rp_game *game;
    rp_bundle *scratch;
    rp_mesh_def *gathered; // for each model, once it is wanted
    int next;              // placement
} baker;

// What becomes one level: the stage's, or a collider's shape.
typedef struct heap {
    RP_LIST(rp_mesh_def) meshes;
    RP_LIST(rp_instance_def) instances;
    int collider;
    rp_matrix from_world;
} heap;

static void add_mesh(baker *b, heap *h, rp_mesh_def mesh, const rp_matrix *matrix,
                     rp_surface surface) {
    enum { LOOK_BACK = 256 }; // each box is a mesh of its own, and a repeat costs only memory
    int index = h->meshes.count - 1;
    while (index >= 0 && h->meshes.items[index].vertices != mesh.vertices)
        index = index > h->meshes.count - LOOK_BACK ? index - 1 : -1;
    if (index < 0 && !RP_APPEND(b->scratch, h->meshes, &mesh)) return;
    RP_APPEND(b->scratch, h->instances,
              (&(rp_instance_def){index < 0 ? h->meshes.count - 1 : index, *matrix, surface}));
}

static void add_box(baker *b, heap *h, rp_vec3 center, rp_vec3 size, const rp_matrix *matrix,
                    rp_surface surface) {
    const rp_box box = {center, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, rp_scale(size, 0.5f)};
    rp_vec3 *corners = rp_bundle_allocate(b->scratch, 8 * sizeof *corners);
    if (corners) add_mesh(b, h, rp_box_mesh(&box, corners), matrix, surface);
}

static void add_shape(baker *b, heap *h, const rp_placement *placement, rp_surface surface) {
    const rp_scene_node *node = placement->node;
    const rp_vec3 size = node->solid.size;
    if (node->ghost || placement->is_carried) return;
    if (rp_length(size) > 0) {
        add_box(b, h, rp_vec(0, size.y / 2, 0), size, &placement->local, surface);
    } else if (node->model && node->model->part_count > 0) {
        rp_mesh_def *mesh = &b->gathered[rp_bundle_model_index(b->stage->bundle, node->model)];
        if (!mesh->vertices) *mesh = gather(b->scratch, node->model);
        if (mesh->triangle_count > 0) add_mesh(b, h, *mesh, &placement->local, surface);
    }
}

static rp_level *bake(const baker *b, const heap *h, const char *file, const char *key) {
    const rp_level_def def = {h->meshes.items, h->meshes.count, h->instances.items,
                              h->instances.count};
    rp_error error;
    rp_level *level =
        rp_bundle_is_sound(b->scratch, &error) ? rp_level_create(&def, NULL, &error) : NULL;
    if (!level) rp_bundle_fault(b->stage->bundle, error.code, file, key, "%s", error.message);
    return level;
}

static rp_level *recall(const baker *b, const heap *h, const char *file, rp_level_memo *memo) {
    uint64_t key =
        rp_hash(h->instances.items, (size_t)h->instances.count * sizeof *h->instances.items, 0);
    for (int i = 0; i < h->meshes.count; i++) {
        const rp_mesh_def *m = &h->meshes.items[i];
        key = rp_hash(m->vertices, (size_t)m->vertex_count * sizeof *m->vertices, key);
        key = rp_hash(m->indices, (size_t)m->triangle_count * sizeof(uint32_t[3]), key);
    }
    memo->was_missed = !memo->level || memo->key != key;
    memo->key = key;
    if (memo->was_missed) return bake(b, h, file, "nodes");
    rp_level *level = memo->level;
    memo->level = NULL;
    return level;
}

static rp_surface surface_of(rp_stage *stage, const rp_solid_def *own, rp_surface surface) {
    // The camera passes through props, and they meet each other as rigid bodies.
    if (own->prop.mass > 0) surface.layers = RP_STOPS_BODIES | RP_STOPS_BLOWS;
    if (own->stops.count) surface.layers = 0;
    for (int i = 0; i < own->stops.count; i++)
        surface.layers |= (uint16_t)(1 << own->stops.items[i]);
    if (!own->material) return surface;
    int index = 0;
    while (index < stage->materials.count &&
           strcmp(stage->materials.items[index], own->material) != 0)
        index++;
    if (index == stage->materials.count) RP_APPEND(stage->bundle, stage->materials, &own->material);
    surface.material = (uint16_t)(index <= UINT16_MAX ? index : 0);
    return surface;
}

static bool is_collider(const rp_solid_def *own) {
    return own->movable || own->collider.trigger || own->collider.off ||
           own->collider.path.count > 0 || own->prop.mass > 0;
}

static bool check_signal(const rp_game *game, const char *key, const char *name, rp_error *error) {
    if (!name || !game->rules || rp_rules_find(game->rules, RP_NAME_SIGNAL, name) != RP_NO_NAME)
        return true;
    return rp_fail(
        error, RP_ERROR_NOT_FOUND,
        "%s: no character listens for \"%s\"; give one a link on it, and \"on.%s\" in its mentions",
        key, name, name);
}

bool rp_solid_suits(const rp_solid_def *own, const rp_game *game, rp_error *error) {
    return check_signal(game, "signal", own->collider.signal, error) &&
           check_signal(game, "leave_signal", own->collider.leave_signal, error) &&
           (!own->prop.hurts || game->incomplete ||
            rp_game_find_character(game, own->prop.hurts, error) != RP_NO_NAME ||
            rp_fail_in(error, "prop.hurts"));
}

static void check_node(const baker *b, const heap *h, const rp_placement *placement) {
    const rp_solid_def *own = &placement->node->solid;
    const rp_collider_def *collider = &own->collider;
    rp_error error = {0};
    if (is_collider(own) && h->collider != RP_NO_COLLIDER)
        rp_fail(&error, RP_ERROR_INVALID,
                "a trigger, prop or moving node cannot be the child of another");
    else if (is_collider(own) && placement->is_carried)
        rp_fail(&error, RP_ERROR_INVALID,
                "a trigger, prop or moving node cannot ride on a fighter or a playing joint");
    else if (own->prop.mass > 0 && (collider->trigger || collider->path.count > 0))
        rp_fail(&error, RP_ERROR_INVALID, "a prop cannot also be a trigger or have a path");
    else if (collider->signal
                 ? !is_collider(own)
                 : !collider->trigger && (collider->leave_signal || collider->player_only))
        rp_fail(&error, RP_ERROR_INVALID, "it notices nobody: did you mean to set \"trigger\"?");
    else if (rp_solid_suits(own, b->game, &error))
        return;
    rp_bundle_fault(b->stage->bundle, error.code, placement->file, placement->key, "%s",
                    error.message);
}

static void add_node(baker *b, heap *h, rp_surface inherited);

static void add_family(baker *b, heap *h, rp_placement *placement, rp_surface surface) {
    placement->collider = h->collider;
    placement->local = rp_matrix_mul(&h->from_world, &placement->matrix);
    add_shape(b, h, placement, surface);
    for (int i = 0; i < placement->node->children.count; i++) add_node(b, h, surface);
}

static void add_collider(baker *b, rp_placement *placement, rp_surface surface) {
    rp_stage *stage = b->stage;
    const rp_scene_node *node = placement->node;
    const rp_frame start = rp_frame_of(&placement->matrix);
    const rp_matrix frame = rp_frame_matrix(start);
    heap own = {.collider = stage->colliders.count, .from_world = rp_matrix_inverse(&frame)};
    add_family(b, &own, placement, surface);
    rp_collider_def def = node->solid.collider;
    def.name = placement->id;
    def.start = start;
    def.loose = node->solid.prop.mass > 0;
    if (own.instances.count == 0)
        rp_bundle_fault(
            stage->bundle, RP_ERROR_INVALID, placement->file, placement->key,
            "a trigger, prop or moving node needs a \"size\", or a model that is no ghost");
    else if (stage->colliders.count < RP_MAX_COLLIDERS) // or the scene is refused for their number
        def.shape = bake(b, &own, placement->file, placement->key);
    if (!RP_APPEND(stage->bundle, stage->colliders, &def)) rp_free((void *)def.shape);
    RP_APPEND(stage->bundle, stage->props, &node->solid.prop);
}

// Placements list each node before its children.
static void add_node(baker *b, heap *h, rp_surface inherited) {
    rp_placement *placement = (rp_placement *)&b->stage->placements.items[b->next++];
    const rp_surface surface = surface_of(b->stage, &placement->node->solid, inherited);
    check_node(b, h, placement);
    if (is_collider(&placement->node->solid))
        add_collider(b, placement, surface);
    else
        add_family(b, h, placement, surface);
}

static void check_colliders(const rp_stage *stage) {
    rp_error error;
    int faulty;
    if (!rp_bundle_is_sound(stage->bundle, NULL) ||
        rp_colliders_check(stage->colliders, &faulty, &error))
        return;
    const rp_placement *placement = stage->placements.items;
    while (placement->collider != faulty) placement++;
    rp_bundle_fault(stage->bundle, error.code, placement->file, placement->key, "%s",
                    error.message);
}

static void bake_navmesh(rp_stage *stage, const char *path) {
    if (stage->scene.navigation.radius == 0 || !stage->level) return;
    rp_error error;
    const rp_navigation *navigation = &stage->scene.navigation;
    rp_navmesh *floors = rp_navmesh_bake(stage->level, navigation, &error);
    rp_progress_reach(RP_BAKE_LINKS);
    if (floors)
        stage->navmesh =
            rp_navmesh_add_shortcuts(floors, stage->level, navigation, stage->anchors, &error);
    rp_free(floors);
    if (!stage->navmesh)
        rp_bundle_fault(stage->bundle, error.code, path, "navigation", "%s", error.message);
}

void rp_solids_bake(rp_stage *stage, const rp_game *game, const char *path, rp_level_memo *memo) {
    rp_progress_reach(RP_BAKE_SOLIDS);
    baker b = {.stage = stage, .game = game, .scratch = rp_bundle_create(NULL, NULL)};
    if (b.scratch)
        b.gathered =
            rp_bundle_allocate(b.scratch, (size_t)stage->bundle->models.count * sizeof *b.gathered);
    stage->bundle->exhausted |= !b.gathered;
    RP_APPEND(stage->bundle, stage->materials, &(const char *){""});
    heap still = {.collider = RP_NO_COLLIDER, .from_world = rp_matrix_identity};
    while (b.gathered && b.next < stage->placements.count) add_node(&b, &still, (rp_surface){0});
    const bool is_endless = still.instances.count == 0;
    if (is_endless && stage->colliders.count > 0) // they need a level
        add_box(&b, &still, rp_vec(0, 0, 0), rp_vec(RP_LEVEL_REACH, 0, RP_LEVEL_REACH),
                &rp_matrix_identity, (rp_surface){0});
    if (still.instances.count > 0) stage->level = recall(&b, &still, path, memo);
    if (!is_endless) bake_navmesh(stage, path);
    stage->bundle->exhausted |= b.scratch && b.scratch->exhausted;
    check_colliders(stage);
    rp_bundle_free(b.scratch);
}
