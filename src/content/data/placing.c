#include "placing.h"
#include "naming.h"

#include "films.h"
#include "made_ids.h"
#include "placed_routes.h"
#include "reader.h"

#include <stdio.h>
#include <string.h>

static const float least_elbow_room = 0.8f; // metres each way, in a spawn area

rp_matrix rp_node_matrix(const rp_scene_node *node) {
    return rp_matrix_from_transform(
        (rp_transform){node->position, rp_quat_degrees(node->rotation), node->scale});
}

// What a node's own place is relative to: `base`, or a joint of the model that stands there.
static rp_matrix find_mount(rp_bundle *bundle, const rp_placement *own, const rp_model *model,
                            const rp_matrix *base) {
    const char *name = own->node->joint;
    if (!name) return *base;
    const int joint = model ? rp_rig_find(model->rig, name) : RP_NO_JOINT;
    if (joint == RP_NO_JOINT) {
        rp_bundle_fault(bundle, RP_ERROR_NOT_FOUND, own->file, own->key,
                        "joint: its %s has no model with a joint \"%s\"%s",
                        own->node->carrier ? "carrier" : "parent", name,
                        rp_suggest_joint(model ? model->rig : NULL, name).text);
        return *base;
    }
    rp_matrix *rest = rp_model_rest_pose(model, NULL);
    const rp_matrix mount = rest ? rp_matrix_mul(base, &rest[joint]) : *base;
    bundle->exhausted |= !rest;
    rp_free(rest);
    return mount;
}

static void check_motion(rp_bundle *bundle, const rp_placement *own, bool is_child) {
    const rp_scene_node *node = own->node;
    const rp_model *model = node->model;
    if (node->carrier && is_child)
        rp_bundle_fault(bundle, RP_ERROR_INVALID, own->file, own->key,
                        "carrier: a node that has a parent cannot have one too");
    if (own->is_carried && (node->anchor.kind || node->sound))
        rp_bundle_fault(bundle, RP_ERROR_INVALID, own->file, own->key,
                        "a node that a fighter or a playing joint carries cannot have an "
                        "\"anchor\" or a \"sound\"");
    if (!node->clip || (model && rp_model_find_clip(model, node->clip))) return;
    rp_bundle_fault(bundle, RP_ERROR_NOT_FOUND, own->file, own->key,
                    "clip: it has no model with a clip \"%s\"%s", node->clip,
                    rp_suggest_clip(model ? (const rp_clip *const *)model->clips : NULL,
                                    model ? model->clip_count : 0, node->clip)
                        .text);
}

static void add_exit(rp_stage *stage, const rp_placement *placement) {
    const rp_scene_node *node = placement->node;
    const char *file = rp_bundle_format(stage->bundle, "scenes/%s.json", node->exit.scene);
    rp_error error;
    if (node->solid.collider.trigger
            ? !rp_bundle_path(stage->bundle, file, &error)
            : !rp_fail(&error, RP_ERROR_INVALID, "only a \"trigger\" can be one"))
        rp_bundle_fault(stage->bundle, error.code, placement->file, placement->key, "exit: %s",
                        error.message);
    RP_APPEND(stage->bundle, stage->exits, &(int){stage->placements.count - 1});
}

static bool suits_scripts(const rp_game *game, const rp_scene_node *node, rp_error *error) {
    if (!node->id) return rp_fail(error, RP_ERROR_INVALID, "scripts need it to have an \"id\"");
    if (node->kept && rp_id_is_made(node->id))
        return rp_fail(
            error, RP_ERROR_INVALID,
            "kept: the instance that it is part of needs an \"id\", or saves would forget "
            "it once that is moved");
    if (node->interact.prompt && game->rules &&
        rp_rules_resolve(game->rules, RP_NAME_BUTTON, "interact", error) == RP_NO_NAME)
        return rp_fail_in(error, "interact");
    return !node->spawner.character || game->incomplete ||
           rp_game_find_character(game, node->spawner.character, error) != RP_NO_NAME ||
           rp_fail_in(error, "spawner.character");
}

static void add_scripted(const rp_placer *placer, const rp_placement *placement) {
    rp_stage *stage = placer->stage;
    rp_error error;
    if (!suits_scripts(placer->game, placement->node, &error))
        rp_bundle_fault(stage->bundle, error.code, placement->file, placement->key, "%s",
                        error.message);
    RP_APPEND(stage->bundle, stage->scripted, &(int){stage->placements.count - 1});
}

// Each stands somewhere in a cell of a grid, the same at every load.
static void add_spawns(rp_stage *stage, const rp_spawn *spawn, const char *path, int index) {
    const float width = spawn->area[0], depth = spawn->area[1];
    const int most_columns = rp_floor(rp_max(width / least_elbow_room, 1));
    const int most_rows = rp_floor(rp_max(depth / least_elbow_room, 1));
    if (spawn->count > most_columns * most_rows) {
        rp_bundle_fault(stage->bundle, RP_ERROR_INVALID, path,
                        rp_bundle_format(stage->bundle, "spawns[%d].area", index),
                        "has room for %d, not %d: each needs %g m each way",
                        most_columns * most_rows, spawn->count, (double)least_elbow_room);
        return;
    }
    int columns = 1, rows = 1;
    while (columns * rows < spawn->count) {
        const bool is_wider = width * (float)rows > depth * (float)columns;
        if (rows == most_rows || (is_wider && columns < most_columns))
            columns++;
        else
            rows++;
    }
    const float cell[] = {width / (float)columns, depth / (float)rows};
    uint64_t luck = rp_hash(&spawn->position, sizeof spawn->position, 0);
    for (int i = 0; i < spawn->count; i++) {
        const int place[] = {i % columns, i / columns};
        float offset[2];
        for (int k = 0; k < 2; k++)
            offset[k] = ((float)place[k] + 0.5f) * cell[k] - spawn->area[k] / 2 +
                        (rp_random(&luck) - 0.5f) * rp_max(cell[k] - least_elbow_room, 0);
        rp_spawn one = *spawn;
        one.position = rp_add(one.position, rp_vec(offset[0], 0, offset[1]));
        RP_APPEND(stage->bundle, stage->scene.spawns, &one);
    }
}

// The scene's own list is exactly as long as it is, since it may be very long.
static void join_nodes(rp_stage *stage, const rp_scene *read) {
    rp_scene *scene = &stage->scene;
    const size_t had = (size_t)scene->nodes.count, added = (size_t)read->nodes.count;
    if (had == 0) scene->nodes = read->nodes;
    rp_scene_node *all =
        had && added ? rp_bundle_allocate(stage->bundle, (had + added) * sizeof *all) : NULL;
    if (!all) return;
    memcpy(all, scene->nodes.items, had * sizeof *all);
    memcpy(all + had, read->nodes.items, added * sizeof *all);
    scene->nodes.items = all;
    scene->nodes.count += read->nodes.count;
}

static void place_node(rp_placer *placer, const char *path, const char *key,
                       const rp_scene_node *node, const rp_placement *parent, uint64_t mark) {
    rp_bundle *bundle = placer->stage->bundle;
    const int index = placer->stage->placements.count;
    const json_t *twin = node->id ? json_object_get(placer->ids, node->id) : NULL;
    if (twin)
        rp_bundle_fault(placer->stage->bundle, RP_ERROR_INVALID, path, key,
                        "the id \"%s\" is already taken by a node in %s", node->id,
                        json_string_value(twin));
    if (node->id) json_object_set_new(placer->ids, node->id, json_string_nocheck(path));
    if (node->scale.x == 0 || node->scale.y == 0 || node->scale.z == 0)
        rp_bundle_fault(placer->stage->bundle, RP_ERROR_INVALID, path, key,
                        "no part of its scale may be 0");
    mark = rp_node_mark(bundle, node, mark);
    rp_placement placement = {.node = node,
                              .id = node->id ? node->id : rp_made_id(bundle, placer->made, mark),
                              .is_carried =
                                  parent ? parent->is_carried || (node->joint && parent->node->clip)
                                         : node->carrier != NULL,
                              .matrix = rp_node_matrix(node),
                              .file = path,
                              .key = rp_bundle_format(bundle, "%s", key),
                              .collider = RP_NO_COLLIDER};
    if (!node->carrier) {
        const rp_matrix mount = find_mount(bundle, &placement, parent ? parent->node->model : NULL,
                                           parent ? &parent->matrix : &rp_matrix_identity);
        placement.matrix = rp_matrix_mul(&mount, &placement.matrix);
    }
    check_motion(bundle, &placement, parent != NULL);
    if (!RP_APPEND(bundle, placer->stage->placements, &placement)) return;
    if (node->anchor.kind)
        rp_place_anchor(placer->stage, &placer->anchor_sources, &placement, path, key);
    if (node->interact.prompt || node->spawner.character || node->kept)
        add_scripted(placer, &placement);
    if (node->exit.scene) add_exit(placer->stage, &placement);
    if (node->interest.gaze + node->interest.hand > 0)
        RP_APPEND(placer->stage->bundle, placer->stage->interests,
                  &(int){placer->stage->placements.count - 1});
    for (int i = 0; i < node->children.count; i++) {
        char below[RP_KEY_SIZE];
        snprintf(below, sizeof below, "%.400s.children[%d]", key, i);
        place_node(placer, path, below, &node->children.items[i], &placement, mark);
    }
    ((rp_placement *)placer->stage->placements.items)[index].end = placer->stage->placements.count;
}

// The first that has that id, or NULL.
static const rp_spawn *find_spawn(const rp_scene *scene, rp_suggestion *wanted) {
    for (int i = 0; i < scene->spawns.count; i++) {
        const char *id = scene->spawns.items[i].id;
        if (id && !strcmp(id, wanted->given)) return &scene->spawns.items[i];
        if (id) rp_suggestion_offer(wanted, id);
    }
    return NULL;
}

static void place_rider(const rp_placer *placer, int index) {
    rp_stage *stage = placer->stage;
    rp_placement *all = (rp_placement *)stage->placements.items, *own = &all[index];
    rp_suggestion suggestion = {.given = own->node->carrier};
    const rp_spawn *spawn = find_spawn(&stage->scene, &suggestion);
    if (!spawn)
        rp_bundle_fault(stage->bundle, RP_ERROR_NOT_FOUND, own->file, own->key,
                        "carrier: no spawn has the id \"%s\"%s", suggestion.given,
                        rp_suggestion_text(&suggestion));
    const int character = spawn && spawn->character
                              ? rp_game_find_character(placer->game, spawn->character, NULL)
                              : RP_NO_NAME;
    if (character == RP_NO_NAME) return;
    const rp_matrix feet =
        rp_frame_matrix((rp_frame){spawn->position, rp_quat_yaw(spawn->yaw * RP_DEGREES)});
    const rp_matrix mount =
        find_mount(stage->bundle, own, placer->game->data.characters.items[character].model, &feet);
    for (int i = index; i < own->end; i++) all[i].matrix = rp_matrix_mul(&mount, &all[i].matrix);
}

void rp_place_riders(rp_placer *placer) {
    for (int i = 0; i < placer->stage->placements.count; i = placer->stage->placements.items[i].end)
        if (placer->stage->placements.items[i].is_carried) place_rider(placer, i);
}

void rp_place_scene(rp_placer *placer, const rp_scene *read, const char *path) {
    char key[RP_KEY_SIZE];
    for (int i = 0; i < read->nodes.count; i++) {
        snprintf(key, sizeof key, "nodes[%d]", i);
        place_node(placer, path, key, &read->nodes.items[i], NULL, 0);
    }
    join_nodes(placer->stage, read);
    rp_place_routes(placer->stage, placer->game->rules, read, path);
    for (int i = 0; i < read->cutscenes.count; i++)
        rp_stage_add_film(placer->stage, read->cutscenes.items[i], path);
    for (int i = 0; i < read->spawns.count; i++) {
        const rp_spawn *spawn = &read->spawns.items[i];
        rp_error error;
        snprintf(key, sizeof key, "spawns[%d].character", i);
        if (spawn->character && !placer->game->incomplete &&
            rp_game_find_character(placer->game, spawn->character, &error) == RP_NO_NAME)
            rp_bundle_fault(placer->stage->bundle, error.code, path, key, "%s", error.message);
        if (spawn->kept && !spawn->id)
            rp_bundle_fault(placer->stage->bundle, RP_ERROR_INVALID, path,
                            rp_bundle_format(placer->stage->bundle, "spawns[%d].kept", i),
                            "saves need it to have an \"id\"");
        if (spawn->count > RP_MAX_ACTORS - placer->stage->scene.spawns.count) {
            rp_bundle_fault(placer->stage->bundle, RP_ERROR_LIMIT, path, "spawns",
                            "a scene may begin with at most %d actors", RP_MAX_ACTORS);
            return;
        }
        add_spawns(placer->stage, spawn, path, i);
    }
}

const rp_placement *rp_stage_find(const rp_stage *stage, const char *id) {
    for (int i = 0; i < stage->placements.count; i++)
        if (!strcmp(stage->placements.items[i].id, id)) return &stage->placements.items[i];
    return NULL;
}
