#include "lods.h"

#include "cache.h"
#include "likeness.h"

#include <meshoptimizer.h>
#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_TRIANGLES = 16, // that are worth simplifying
    FEWEST_CACHED = 200,   // that are worth a file
    CACHE_SLOTS = 1 << 14,
};

// The mesh with its hard edges welded, since meshoptimizer would not move them. Seams of texture
// stay.
typedef struct welded {
    const rp_mesh *mesh;
    uint32_t *points;  // for each vertex
    rp_vec3 *places;   // for each point
    int *first, *next; // a chain of vertices for each point
    uint32_t *indices; // of points
    size_t point_count;
    rp_likeness samples;
    uint32_t *trial; // scratch
} welded;

// A limb is straight at rest, so its joint would seem to cost nothing to remove. Each bone is
// nudged its own way, to make a change of weights show as a change of shape.
static rp_vec3 nudged(const rp_vertex *vertex, float reach) {
    rp_vec3 place = vertex->position;
    for (int i = 0; i < RP_MAX_WEIGHTS && vertex->weights[i] > 0; i++) {
        uint64_t stream = vertex->bones[i];
        const float x = rp_random(&stream), y = rp_random(&stream), z = rp_random(&stream);
        place = rp_add_scaled(place, rp_vec(x, y, z), reach * vertex->weights[i]);
    }
    return place;
}

static bool is_mapped(const rp_material *material) {
    return material->color_map.image != RP_NONE || material->shader.name ||
           material->normal_map.image != RP_NONE || material->emissive_map.image != RP_NONE ||
           material->gloss_map.image != RP_NONE;
}

static void weld(welded *w, const rp_material *material) {
    const rp_mesh *mesh = w->mesh;
    const rp_vertex *v = mesh->vertices;
    const size_t corners = 3 * (size_t)mesh->triangle_count;
    const struct meshopt_Stream streams[] = {{&v->position, sizeof v->position, sizeof *v},
                                             {v->bones, sizeof v->bones, sizeof *v},
                                             {v->uv, sizeof v->uv, sizeof *v}};
    w->point_count = meshopt_generateVertexRemapMulti(w->points, mesh->indices, corners,
                                                      (size_t)mesh->vertex_count, streams,
                                                      is_mapped(material) ? 3 : 2);
    meshopt_remapIndexBuffer(w->indices, mesh->indices, corners, w->points);
    const float reach = 0.04f * rp_distance(mesh->bounds.min, mesh->bounds.max);
    for (size_t i = 0; i < w->point_count; i++) w->first[i] = RP_NONE;
    for (int i = 0; i < mesh->vertex_count; i++) {
        const uint32_t point = w->points[i];
        if (point >= w->point_count) continue; // no triangle uses it
        w->places[point] = nudged(&v[i], reach);
        w->next[i] = w->first[point];
        w->first[point] = i;
    }
}

// Turns a triangle's points back into vertices: those whose normals suit it best.
static void unweld(const welded *w, uint32_t triangle[3]) {
    const rp_vertex *v = w->mesh->vertices;
    const rp_vec3 a = v[w->first[triangle[0]]].position;
    const rp_vec3 normal = rp_cross(rp_sub(v[w->first[triangle[1]]].position, a),
                                    rp_sub(v[w->first[triangle[2]]].position, a));
    for (int corner = 0; corner < 3; corner++) {
        int best = w->first[triangle[corner]];
        for (int i = w->next[best]; i != RP_NONE; i = w->next[i])
            if (rp_dot(v[i].normal, normal) > rp_dot(v[best].normal, normal)) best = i;
        triangle[corner] = (uint32_t)best;
    }
}

// Writes about half of `most` triangles. Collapsing edges keeps a solid's shape best, but stalls on
// seams and eats thin things such as a cape. Merging all that share a cell of a grid does neither.
static rp_lod simplify(const welded *w, uint32_t *into, int most) {
    const size_t corners = 3 * (size_t)w->mesh->triangle_count, wanted = 3 * (size_t)(most / 2);
    const float *places = &w->places->x;
    rp_lod best = {.error = 3e38f};
    for (int on_grid = 0; on_grid < 2; on_grid++) {
        const size_t count =
            on_grid ? meshopt_simplifySloppy(w->trial, w->indices, corners, places, w->point_count,
                                             sizeof(rp_vec3), wanted, 0.25f, NULL)
                    : meshopt_simplify(w->trial, w->indices, corners, places, w->point_count,
                                       sizeof(rp_vec3), wanted, 0.1f, 0, NULL);
        if (count == 0 || 2 * count > 3 * wanted) continue;
        const rp_mesh_def made = {w->places, (int)w->point_count, w->trial, (int)(count / 3)};
        const float error = rp_likeness_error(&w->samples, &made);
        if (error >= best.error) continue;
        best = (rp_lod){.triangle_count = made.triangle_count, .error = error};
        memcpy(into, w->trial, count * sizeof *into);
    }
    return best;
}

// Each level is made from the whole mesh, so that its error is measured against that.
static void add_levels(const welded *w, uint32_t *indices, rp_lods *lods) {
    while (lods->count < RP_MAX_LODS) {
        const rp_lod last = lods->items[lods->count - 1];
        if (last.triangle_count < FEWEST_TRIANGLES) return;
        const int first = last.first_triangle + last.triangle_count;
        uint32_t *own = indices + 3 * (size_t)first;
        const rp_lod made = simplify(w, own, last.triangle_count);
        const size_t count = 3 * (size_t)made.triangle_count;
        if (count == 0) return;
        for (size_t i = 0; i < count; i += 3) unweld(w, own + i);
        meshopt_optimizeVertexCache(own, own, count, (size_t)w->mesh->vertex_count);
        lods->items[lods->count++] =
            (rp_lod){first, made.triangle_count, rp_max(made.error, last.error)};
    }
}

static void make_lods(const rp_mesh *mesh, const rp_material *material, uint32_t *indices,
                      rp_lods *lods) {
    const size_t vertices = (size_t)mesh->vertex_count;
    const size_t bytes = (size_t)mesh->triangle_count * sizeof(uint32_t[3]);
    memcpy(indices, mesh->indices, bytes);
    if (material->alpha_mode != RP_ALPHA_BLEND) // whose order shows
        meshopt_optimizeVertexCache(indices, indices, bytes / sizeof *indices, vertices);
    if (mesh->morph_count > 0) return; // what is flat at rest may not stay so
    welded w = {.mesh = mesh,
                .points = rp_allocate(NULL, vertices * sizeof *w.points, NULL),
                .places = rp_allocate(NULL, vertices * sizeof *w.places, NULL),
                .first = rp_allocate(NULL, vertices * sizeof *w.first, NULL),
                .next = rp_allocate(NULL, vertices * sizeof *w.next, NULL),
                .indices = rp_allocate(NULL, bytes, NULL),
                .trial = rp_allocate(NULL, bytes, NULL)};
    if (w.points && w.places && w.first && w.next && w.indices && w.trial) {
        weld(&w, material);
        w.samples = rp_likeness_of(
            &(rp_mesh_def){w.places, (int)w.point_count, w.indices, mesh->triangle_count});
        add_levels(&w, indices, lods);
    }
    void *arrays[] = {w.points, w.places, w.first, w.next, w.indices, w.trial};
    for (int i = 0; i < RP_COUNT(arrays); i++) rp_free(arrays[i]);
}

static size_t size_of_all(const rp_lods *lods) {
    const rp_lod last = lods->items[lods->count - 1];
    return (size_t)(last.first_triangle + last.triangle_count) * sizeof(uint32_t[3]);
}

// Two meshes can be made to share a key, so what the cache holds may not fit this one.
static bool recall(rp_tape *tape, const rp_mesh *mesh, uint32_t *indices, rp_lods *lods) {
    rp_lods found;
    rp_tape_get(tape, &found, sizeof found);
    if (found.count < 1 || found.count > RP_MAX_LODS) return false;
    int64_t triangles = 0;
    for (const rp_lod *lod = found.items; lod < found.items + found.count; lod++) {
        if (lod->first_triangle != triangles || lod->triangle_count < 0) return false;
        triangles += lod->triangle_count;
    }
    if (triangles > 4 * (int64_t)mesh->triangle_count) return false;
    rp_tape_get(tape, indices, size_of_all(&found));
    for (int64_t i = 0; i < 3 * triangles; i++)
        if (indices[i] >= (uint32_t)mesh->vertex_count) return false;
    if (!tape->broken) *lods = found;
    return !tape->broken;
}

static void make_through_cache(const rp_mesh *mesh, const rp_material *material, uint32_t *indices,
                               rp_lods *lods) {
    const int traits[] = {is_mapped(material), (int)material->alpha_mode, mesh->morph_count};
    uint64_t key = rp_hash(traits, sizeof traits, 0);
    key = rp_hash(mesh->vertices, (size_t)mesh->vertex_count * sizeof(rp_vertex), key);
    key = rp_hash(mesh->indices, size_of_all(lods), key);
    rp_cache_entry entry = {"lods", key % CACHE_SLOTS, .key = key};
    const bool is_new = !rp_cache_recall(&entry);
    if (is_new || !recall(&entry.tape, mesh, indices, lods))
        make_lods(mesh, material, indices, lods);
    if (is_new) {
        rp_tape_put(&entry.tape, lods, sizeof *lods);
        rp_tape_put(&entry.tape, indices, size_of_all(lods));
        rp_cache_keep(&entry);
    }
    free(entry.tape.bytes);
}

uint32_t *rp_mesh_make_lods(const rp_mesh *mesh, const rp_material *material, rp_lods *lods) {
    *lods = (rp_lods){{{.triangle_count = mesh->triangle_count}}, 1};
    // Each level is a quarter smaller than the last.
    uint32_t *indices = rp_allocate(NULL, 4 * size_of_all(lods), NULL);
    if (indices && mesh->triangle_count >= FEWEST_CACHED)
        make_through_cache(mesh, material, indices, lods);
    else if (indices && mesh->triangle_count > 0)
        make_lods(mesh, material, indices, lods);
    return indices;
}

void rp_mesh_weld(const rp_mesh *mesh, uint32_t *indices, int triangle_count) {
    const rp_vertex *v = mesh->vertices;
    const size_t count = 3 * (size_t)triangle_count;
    const struct meshopt_Stream streams[] = {{&v->position, sizeof v->position, sizeof *v},
                                             {v->bones, sizeof v->bones, sizeof *v},
                                             {v->weights, sizeof v->weights, sizeof *v}};
    meshopt_generateShadowIndexBufferMulti(indices, indices, count, (size_t)mesh->vertex_count,
                                           streams, RP_COUNT(streams));
}

void rp_mesh_weld_for_depth(const rp_mesh *mesh, uint32_t *indices, int triangle_count) {
    rp_mesh_weld(mesh, indices, triangle_count);
    meshopt_optimizeVertexCache(indices, indices, 3 * (size_t)triangle_count,
                                (size_t)mesh->vertex_count);
}

int rp_lods_choose(const rp_lods *lods, float tolerance) {
    int level = 0;
    while (level + 1 < lods->count && lods->items[level + 1].error < tolerance) level++;
    return level;
}
