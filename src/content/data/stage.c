// Reads a scene with those that it includes, and places its nodes.
#include "files.h"
#include "films.h"
#include "placed_anchors.h"
#include "reader.h"
#include "solids.h"
#include "tables.h"

#include <stdio.h>
#include <string.h>

enum { MAX_INCLUDE_DEPTH = 32 };

typedef struct loader {
    rp_stage *stage;
    rp_bundle *bundle;
    const rp_game *game;
    rp_scene_file file; // each file is read over the last, so later settings win
    rp_names seen;
    json_t *ids; // of nodes, to their files
    rp_anchor_sources anchor_sources;
} loader;

static void place_node(loader *l, const char *path, const char *key, const rp_scene_node *node,
                       const rp_matrix *parent) {
    const json_t *twin = node->id ? json_object_get(l->ids, node->id) : NULL;
    if (twin)
        rp_bundle_fault(l->bundle, RP_ERROR_INVALID, path, key,
                        "the id \"%s\" is already taken by a node in %s", node->id,
                        json_string_value(twin));
    if (node->id) json_object_set_new(l->ids, node->id, json_string_nocheck(path));
    if (node->scale.x == 0 || node->scale.y == 0 || node->scale.z == 0)
        rp_bundle_fault(l->bundle, RP_ERROR_INVALID, path, key, "no part of its scale may be 0");
    const rp_matrix local = rp_matrix_from_transform((rp_transform){
        node->position, rp_quat_euler(rp_scale(node->rotation, RP_DEGREES)), node->scale});
    const rp_placement placement = {.node = node,
                                    .matrix = rp_matrix_mul(parent, &local),
                                    .file = path,
                                    .key = rp_bundle_format(l->bundle, "%s", key),
                                    .collider = RP_NO_COLLIDER};
    RP_APPEND(l->bundle, l->stage->placements, &placement);
    if (node->anchor.kind) rp_place_anchor(l->stage, &l->anchor_sources, &placement, path, key);
    if (node->interest.gaze + node->interest.hand > 0)
        RP_APPEND(l->bundle, l->stage->interests, &(int){l->stage->placements.count - 1});
    for (int i = 0; i < node->children.count; i++) {
        char below[RP_KEY_SIZE];
        snprintf(below, sizeof below, "%.400s.children[%d]", key, i);
        place_node(l, path, below, &node->children.items[i], &placement.matrix);
    }
}

// Adds the nodes and spawns of the file that was last read.
static void take_lists(loader *l, const char *path) {
    const rp_scene *read = &l->file.scene;
    rp_scene *scene = &l->stage->scene;
    char key[RP_KEY_SIZE];
    for (int i = 0; i < read->nodes.count; i++) {
        snprintf(key, sizeof key, "nodes[%d]", i);
        place_node(l, path, key, &read->nodes.items[i], &rp_matrix_identity);
        RP_APPEND(l->bundle, scene->nodes, &read->nodes.items[i]);
    }
    for (int i = 0; i < read->cutscenes.count; i++)
        rp_stage_add_film(l->stage, read->cutscenes.items[i], path);
    for (int i = 0; i < read->spawns.count; i++) {
        const rp_spawn *spawn = &read->spawns.items[i];
        rp_error error;
        snprintf(key, sizeof key, "spawns[%d].character", i);
        if (spawn->character && !l->game->incomplete &&
            rp_game_find_character(l->game, spawn->character, &error) == RP_NO_NAME)
            rp_bundle_fault(l->bundle, error.code, path, key, "%s", error.message);
        RP_APPEND(l->bundle, scene->spawns, spawn);
    }
}

// The chain of files that led to the one being read.
typedef struct includer {
    const char *path;
    const struct includer *outer;
    int depth;
} includer;

static void read_scene(loader *l, const includer *self);

static void include(loader *l, const includer *outer, const char *path) {
    for (const includer *link = outer; link; link = link->outer)
        if (!strcmp(link->path, path))
            rp_bundle_fault(l->bundle, RP_ERROR_INVALID, outer->path, "include",
                            "a cycle: %s includes this file in turn", path);
    for (int i = 0; i < l->seen.count; i++)
        if (!strcmp(l->seen.items[i], path)) return;
    if (outer->depth == MAX_INCLUDE_DEPTH)
        rp_bundle_fault(l->bundle, RP_ERROR_LIMIT, outer->path, "include",
                        "scenes may include one another at most %d deep", MAX_INCLUDE_DEPTH);
    else
        read_scene(l, &(includer){path, outer, outer->depth + 1});
}

static void read_scene(loader *l, const includer *self) {
    RP_APPEND(l->bundle, l->seen, &self->path);
    json_t *root = rp_bundle_read(l->bundle, self->path);
    if (!root) return;
    // What it includes comes first, so that its own settings win.
    rp_reader reader = {.bundle = l->bundle, .file = self->path, .partial = true};
    rp_file_head head = {0};
    json_t *includes = json_pack("{s:O*}", "include", json_object_get(root, "include"));
    rp_read_object(&reader, &rp_head_table, includes, &head);
    json_decref(includes);
    for (int i = 0; i < head.include.count; i++)
        if (*head.include.items[i]) include(l, self, head.include.items[i]);

    reader.partial = false;
    l->file.scene.nodes.count = l->file.scene.spawns.count = l->file.scene.cutscenes.count = 0;
    rp_read_object(&reader, &rp_scene_file_table, root, &l->file);
    json_decref(root);
    take_lists(l, self->path);
}

static rp_names list_scenes(rp_bundle *bundle) {
    const rp_names paths = rp_bundle_list(bundle, "scenes");
    rp_names names = {0};
    for (int i = 0; i < paths.count; i++) {
        const char *name = paths.items[i] + strlen("scenes/");
        name = rp_bundle_format(bundle, "%.*s", (int)(strlen(name) - strlen(".json")), name);
        RP_APPEND(bundle, names, &name);
    }
    return names;
}

rp_names rp_game_scenes(rp_game *game) {
    return list_scenes(game->bundle);
}

static const char *find_scene(loader *l, const char *name) {
    rp_error error;
    const char *wanted = rp_bundle_format(l->bundle, "scenes/%s.json", name);
    const char *path = rp_bundle_path(l->bundle, wanted, &error);
    if (path) return path;
    rp_suggestion suggestion = {.given = name};
    const rp_names known = list_scenes(l->bundle);
    for (int i = 0; i < known.count; i++) rp_suggestion_offer(&suggestion, known.items[i]);
    const bool is_start = l->game->scene && !strcmp(name, l->game->scene);
    const bool is_path = strstr(name, ".json") != NULL;
    const char *file = is_start ? "game.json" : "--scene", *key = is_start ? "scene" : "";
    if (suggestion.best || is_path)
        rp_bundle_fault(l->bundle, error.code, file, key, "no scene \"%s\"%s", name,
                        is_path ? "; give the NAME of scenes/NAME.json alone"
                                : rp_suggestion_text(&suggestion));
    else
        rp_bundle_fault(l->bundle, error.code, file, key, "%s", error.message);
    return NULL;
}

rp_stage *rp_stage_load(rp_shelf *shelf, const rp_game *game, const char *name, rp_error *error) {
    rp_bundle *bundle = rp_bundle_create(shelf, error);
    rp_stage *stage = bundle ? rp_allocate(NULL, sizeof *stage, error) : NULL;
    if (!stage) {
        rp_bundle_free(bundle);
        return NULL;
    }
    *stage =
        (rp_stage){.name = name ? rp_bundle_format(bundle, "%s", name) : NULL, .bundle = bundle};
    loader l = {.stage = stage, .bundle = bundle, .game = game, .ids = json_object()};
    rp_table_defaults(&rp_scene_file_table, &l.file);
    const char *path = name ? find_scene(&l, name) : NULL;
    if (path) read_scene(&l, &(includer){.path = path});
    json_decref(l.ids);

    rp_scene *scene = &l.file.scene;
    scene->nodes = stage->scene.nodes;
    scene->spawns = stage->scene.spawns;
    scene->cutscenes = stage->scene.cutscenes;
    stage->scene = *scene;
    if (path && rp_bundle_is_sound(bundle, NULL)) rp_solids_bake(stage, game, path);
    if (game->rules && rp_bundle_is_sound(bundle, NULL))
        rp_audit_anchors(stage, game->rules, l.anchor_sources);
    if (game->rules && rp_bundle_is_sound(bundle, NULL)) rp_stage_check_films(stage, game->rules);
    return stage;
}

void rp_stage_free(rp_stage *stage) {
    if (!stage) return;
    rp_free(stage->level);
    for (int i = 0; i < stage->colliders.count; i++)
        rp_free((void *)stage->colliders.items[i].shape);
    rp_bundle_free(stage->bundle);
    rp_free(stage);
}
