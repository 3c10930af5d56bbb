// Guesses the units and the up axis of scenery from its shape, where its format does not settle
// them.
#include "path_text.h"
#include "scenery.h"

#include <SDL_stdinc.h>
#include <string.h>

rp_matrix rp_seating_matrix(rp_seating seating) {
    return rp_matrix_from_transform(
        (rp_transform){seating.position, rp_quat_degrees(seating.rotation), seating.scale});
}

// The area of its faces, as seen along each axis.
static rp_vec3 facing_areas(const rp_marks *marks) {
    const rp_model *model = marks->file.model;
    rp_vec3 areas = {0};
    for (int i = 0; i < marks->count; i++) {
        const gltf_node *node = &marks->file.nodes[i];
        for (int part = 0; part < node->part_count; part++) {
            const rp_mesh *mesh = &model->meshes[model->parts[node->first_part + part].mesh];
            for (int at = 0; at < 3 * mesh->triangle_count; at += 3) {
                rp_vec3 p[3];
                for (int k = 0; k < 3; k++)
                    p[k] = rp_matrix_point(&marks->items[i].world,
                                           mesh->vertices[mesh->indices[at + k]].position);
                const rp_vec3 n = rp_cross(rp_sub(p[1], p[0]), rp_sub(p[2], p[0]));
                areas = rp_add(areas, rp_vec_abs(n));
            }
        }
    }
    return areas;
}

// A level is mostly floor and is wider than it is high. A prop was modelled standing on the ground.
static bool has_z_up(const rp_marks *marks, bool is_level) {
    const rp_bounds bounds = marks->file.model->bounds;
    const rp_vec3 size = rp_bounds_size(bounds);
    if (!is_level)
        return rp_abs(bounds.min.z) < 0.02f * size.z && rp_abs(bounds.min.y) > 0.2f * size.y;
    const rp_vec3 areas = facing_areas(marks);
    return size.z < size.y && areas.z > areas.y;
}

// Only a size that is far from likely overrules the file, and more so for glTF, which is in metres.
static float guess_scale(float longest, bool is_level, bool is_gltf) {
    const float most = (is_level ? 500.0f : 20.0f) * (is_gltf ? 4.0f : 1.0f);
    if (longest > 100 * most) return 0.001f;
    if (longest > most) return 0.01f;
    return longest < (is_level ? 1.5f : 0.03f) ? 100 : 1;
}

rp_seating rp_seating_guess(const rp_marks *marks, const char *file, bool is_level) {
    const rp_model *model = marks->file.model;
    const float scale =
        guess_scale(rp_model_size(model), is_level, rp_has_suffix(file, RP_GLTF_SUFFIXES));
    const bool is_turned = rp_has_suffix(file, ".obj .stl .ply") && has_z_up(marks, is_level);
    rp_seating seating = {.rotation.x = is_turned ? -90 : 0, .scale = {scale, scale, scale}};
    // A level keeps its origin. So does a prop that stands on it, or beside it as a kit's pieces
    // do.
    const rp_matrix matrix = rp_seating_matrix(seating);
    const rp_vec3 a = rp_matrix_point(&matrix, model->bounds.min),
                  b = rp_matrix_point(&matrix, model->bounds.max);
    const rp_vec3 middle = rp_scale(rp_add(a, b), 0.5f);
    const float bottom = rp_min(a.y, b.y), height = rp_abs(a.y - b.y), reach = rp_distance(a, b);
    const bool is_astray = rp_length(middle) > 2 * reach;
    if (!is_level && is_astray) seating.position = rp_vec(-middle.x, -bottom, -middle.z);
    if (!is_level && bottom < -0.25f * height && height > 0.1f * reach)
        seating.position.y = -bottom;
    return seating;
}
