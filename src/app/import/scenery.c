// Imports a level as a scene, and a prop as a prefab.
#include "scenery.h"

#include "files.h"

#include <string.h>

static rp_vec3 read_vector(json_t *node, const char *key, rp_vec3 fallback) {
    double x, y, z;
    if (json_unpack(node, "{s[FFF]}", key, &x, &y, &z) != 0) return fallback;
    return rp_vec((float)x, (float)y, (float)z);
}

// Reads a level's seating back with the user's corrections, which its marks must follow.
static bool correct_seating(rp_importing *job, const char *path, const json_t *scene,
                            rp_seating *seating) {
    json_t *corrected = rp_import_corrected(job, path, scene);
    if (!corrected) return false;
    const json_t *nodes = json_object_get(corrected, "nodes");
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        json_t *node = json_array_get(nodes, i);
        const char *id = json_string_value(json_object_get(node, "id"));
        if (id && !strcmp(id, job->name))
            *seating = (rp_seating){read_vector(node, "position", rp_vec(0, 0, 0)),
                                    read_vector(node, "rotation", rp_vec(0, 0, 0)),
                                    read_vector(node, "scale", rp_vec(1, 1, 1))};
    }
    json_decref(corrected);
    return true;
}

static void describe(rp_importing *job, const rp_marks *marks, rp_seating seating) {
    const rp_matrix place = rp_seating_matrix(seating);
    const rp_bounds bounds = marks->file.model->bounds;
    const rp_vec3 size = rp_matrix_vector(&place, rp_bounds_size(bounds));
    rp_import_say(job, "size", "%.1f m wide, %.1f m high, %.1f m deep: scaled by %g%s",
                  rp_abs(size.x), rp_abs(size.y), rp_abs(size.z), seating.scale.x,
                  seating.rotation.x == -90 ? ", and turned from Z up" : "");
    int counts[RP_MARK_LADDER + 1] = {0};
    for (int i = 0; i < marks->count; i++) counts[marks->items[i].kind]++;
    rp_import_say(job, "solid", "all that is drawn; nodes marked as collision: %d, as ghosts: %d",
                  counts[RP_MARK_COLLISION], counts[RP_MARK_GHOST]);
}

static const char *model_path(rp_importing *job) {
    return rp_import_format(job, "models/%s.glb", job->name);
}

static json_t *make_node(rp_importing *job, const char *id, rp_seating seating) {
    return json_pack("{sssssososo}", "id", id, "model", model_path(job), "position",
                     rp_json_metres(seating.position), "rotation", rp_json_metres(seating.rotation),
                     "scale", rp_json_metres(seating.scale));
}

// `top` leads from the file's folder to the game's.
static json_t *make_scene(rp_importing *job, const char *top, const char *key, json_t *value) {
    static const char schema[] = "schemas/scene.schema.json";
    return json_pack("{ss*siso}", "$schema",
                     rp_file_exists(schema) ? rp_import_format(job, "%s%s", top, schema) : NULL,
                     "version", 1, key, value);
}

static bool write_level(rp_importing *job, const rp_marks *marks) {
    const char *path = rp_import_format(job, "scenes/%s.json", job->name);
    rp_seating seating = rp_seating_guess(marks, job->sources[0].file, true);
    json_t *scene =
        make_scene(job, "../", "nodes", json_pack("[o]", make_node(job, job->name, seating)));
    if (scene && correct_seating(job, path, scene, &seating)) {
        describe(job, marks, seating);
        const rp_matrix place = rp_seating_matrix(seating);
        if (rp_furnish_level(job, marks, &place, scene)) return rp_import_guess(job, path, scene);
    }
    json_decref(scene);
    return false;
}

// The seating is on a child, so that whoever places the prefab does not write over it.
static bool write_prop(rp_importing *job, const rp_marks *marks) {
    const char *path = rp_import_format(job, "scenes/props/%s.json", job->name);
    const rp_seating seating = rp_seating_guess(marks, job->sources[0].file, false);
    describe(job, marks, seating);
    rp_import_say(job, "use", "include \"%s\" in a scene, and place {\"prefab\": \"%s\"}", path,
                  job->name);
    json_t *prefabs =
        json_pack("{s{s[o]}}", job->name, "children", make_node(job, "model", seating));
    json_t *scene = make_scene(job, "../../", "prefabs", prefabs);
    return scene && rp_import_guess(job, path, scene);
}

static bool import_scenery(rp_importing *job, bool is_level) {
    if (job->model->part_count == 0)
        return rp_fail(job->error, RP_ERROR_INVALID, "%s: has no triangles", job->def->file);
    rp_marks marks;
    glb_file glb = {0};
    const bool written =
        rp_marks_read(&marks, job->def->file, job->bytes, job->size, is_level, job->error) &&
        (is_level ? write_level : write_prop)(job, &marks) &&
        rp_marks_write(&marks, &glb, job->error) &&
        rp_import_put(job, model_path(job), glb.bytes, glb.size);
    glb_free(&glb);
    rp_marks_free(&marks);
    return written;
}

bool rp_import_level(rp_importing *job) {
    return import_scenery(job, true);
}

bool rp_import_prop(rp_importing *job) {
    return import_scenery(job, false);
}

bool rp_is_level(const rp_importing *job) {
    const char *file = job->sources[0].file;
    rp_marks marks;
    bool is_level = false;
    if (rp_marks_read(&marks, file, job->bytes, job->size, true, NULL)) {
        const rp_matrix place = rp_seating_matrix(rp_seating_guess(&marks, file, true));
        const rp_bounds bounds = marks.file.model->bounds;
        const rp_vec3 sides = rp_matrix_vector(&place, rp_bounds_size(bounds));
        const float narrow = rp_min(rp_abs(sides.x), rp_abs(sides.z));
        // A tiny model is scaled up as a level, but is far more likely to be a prop.
        is_level =
            rp_model_size(marks.file.model) > 8 && narrow > 8 && rp_abs(sides.y) < 0.75f * narrow;
        for (int i = 0; i < marks.count; i++) {
            const rp_mark *mark = &marks.items[i];
            is_level |=
                mark->kind == RP_MARK_SPAWN || (mark->kind == RP_MARK_TRIGGER && !mark->by_name);
        }
    }
    rp_marks_free(&marks);
    return is_level;
}
