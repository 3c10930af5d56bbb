#include "scenery.h"

#include "files.h"
#include "json_text.h"

#include <stdio.h>
#include <string.h>

void rp_scenery_say(const rp_scenery *scenery, const char *topic, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_array_append_new(scenery->account,
                          json_pack("[so]", topic, json_vsprintf(format, arguments)));
    va_end(arguments);
}

json_t *rp_tidy_number(float value) {
    const int32_t thousandths = rp_floor(rp_clamp(value, -2e6f, 2e6f) * 1000 + 0.5f);
    return thousandths % 1000 ? json_real(thousandths / 1000.0) : json_integer(thousandths / 1000);
}

json_t *rp_tidy_vector(rp_vec3 v) {
    return json_pack("[ooo]", rp_tidy_number(v.x), rp_tidy_number(v.y), rp_tidy_number(v.z));
}

static rp_vec3 read_vector(json_t *node, const char *key, rp_vec3 fallback) {
    double x, y, z;
    if (json_unpack(node, "{s[FFF]}", key, &x, &y, &z) != 0) return fallback;
    return rp_vec((float)x, (float)y, (float)z);
}

// A level that has been imported stays as it is seated, so that its marks follow the user's
// corrections; unless it has since been exported in other units.
static rp_seating recall_seating(const rp_scenery *scenery, const rp_marks *marks,
                                 rp_seating guess) {
    char path[RP_PATH_SIZE];
    snprintf(path, sizeof path, "scenes/%s.json", scenery->name);
    json_t *scene = rp_json_load(path, NULL), *nodes = json_object_get(scene, "nodes");
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        json_t *node = json_array_get(nodes, i);
        const char *id = json_string_value(json_object_get(node, "id"));
        if (!id || strcmp(id, scenery->name) != 0) continue;
        const rp_seating kept = {read_vector(node, "position", rp_vec(0, 0, 0)),
                                 read_vector(node, "rotation", rp_vec(0, 0, 0)),
                                 read_vector(node, "scale", rp_vec(1, 1, 1))};
        if (rp_seating_is_likely(marks, kept)) guess = kept;
    }
    json_decref(scene);
    return guess;
}

static void describe(const rp_scenery *scenery, const rp_marks *marks, rp_seating seating) {
    const rp_matrix place = rp_seating_matrix(seating);
    const rp_bounds bounds = marks->file.model->bounds;
    const rp_vec3 size = rp_matrix_vector(&place, rp_sub(bounds.max, bounds.min));
    rp_scenery_say(scenery, "size", "%.1f m wide, %.1f m high, %.1f m deep: scaled by %g%s",
                   rp_abs(size.x), rp_abs(size.y), rp_abs(size.z), seating.scale.x,
                   seating.rotation.x == -90 ? ", and turned from Z up" : "");
    int counts[RP_MARK_LADDER + 1] = {0};
    for (int i = 0; i < marks->count; i++) counts[marks->items[i].kind]++;
    rp_scenery_say(scenery, "solid",
                   "all that is drawn; nodes marked as collision: %d, as ghosts: %d",
                   counts[RP_MARK_COLLISION], counts[RP_MARK_GHOST]);
}

static bool compose(rp_scenery *scenery, const rp_marks *marks, rp_error *error) {
    if (marks->file.model->part_count == 0)
        return rp_fail(error, RP_ERROR_INVALID, "has no triangles");
    rp_seating seating = rp_seating_guess(marks, scenery->file, scenery->is_level);
    if (scenery->is_level) seating = recall_seating(scenery, marks, seating);
    describe(scenery, marks, seating);
    json_t *node =
        json_pack("{sssssososo}", "id", scenery->is_level ? scenery->name : "model", "model",
                  scenery->model_path, "position", rp_tidy_vector(seating.position), "rotation",
                  rp_tidy_vector(seating.rotation), "scale", rp_tidy_vector(seating.scale));
    // The seating is on a child, so that whoever places the prefab does not write over it.
    scenery->scene = scenery->is_level ? json_pack("{sis[o]}", "version", 1, "nodes", node)
                                       : json_pack("{sis{s{s[o]}}}", "version", 1, "prefabs",
                                                   scenery->name, "children", node);
    if (!scenery->scene) return rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    const rp_matrix place = rp_seating_matrix(seating);
    return !scenery->is_level || rp_furnish_level(scenery, marks, &place, error);
}

bool rp_scenery_make(rp_scenery *scenery, rp_error *error) {
    scenery->account = json_array();
    rp_marks marks;
    const bool made = rp_marks_read(&marks, scenery->file, scenery->bytes, scenery->size,
                                    scenery->is_level, error) &&
                      (compose(scenery, &marks, error) || rp_fail_in(error, "%s", scenery->file)) &&
                      rp_marks_write(&marks, &scenery->model, error);
    rp_marks_free(&marks);
    return made;
}

void rp_scenery_free(rp_scenery *scenery) {
    glb_free(&scenery->model);
    json_decref(scenery->scene);
    json_decref(scenery->account);
}

bool rp_looks_like_level(const char *file, const void *bytes, size_t size) {
    rp_marks marks;
    bool is_level = false;
    if (rp_marks_read(&marks, file, bytes, size, true, NULL)) {
        const rp_matrix place = rp_seating_matrix(rp_seating_guess(&marks, file, true));
        const rp_bounds bounds = marks.file.model->bounds;
        const rp_vec3 sides = rp_matrix_vector(&place, rp_sub(bounds.max, bounds.min));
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
