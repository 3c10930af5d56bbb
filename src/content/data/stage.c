// Reads a scene with those that it includes, from their source or as they were baked.
#include "accents.h"
#include "baked_scene.h"
#include "files.h"
#include "films.h"
#include "nodes.h"
#include "placed_routes.h"
#include "placing.h"
#include "shortage.h"
#include "tables.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_INCLUDE_DEPTH = 32 };

typedef struct loader {
    rp_placer placer;
    rp_bundle *bundle;
    const rp_game *game;
    rp_scene_file file; // each file is read over the last, so later settings win
    rp_names seen;
    rp_prefabs prefabs;
    rp_tape tape; // the path of each file, and `file` as it then was
} loader;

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
    l->file.scene.spawns.count = l->file.scene.cutscenes.count = 0;
    l->file.scene.routes.count = 0;
    const rp_any_list nodes = rp_read_nodes(&reader, &l->prefabs, root);
    rp_read_object(&reader, &rp_scene_file_table, root, &l->file);
    if (json_object_get(root, "scripts"))
        rp_bundle_has_scripts(l->bundle, self->path, l->file.scene.scripts);
    json_decref(root);
    memcpy(&l->file.scene.nodes, &nodes, sizeof nodes);
    if (rp_bundle_is_sound(l->bundle, NULL)) {
        rp_tape_put_text(&l->tape, self->path);
        rp_tape_put_object(&l->tape, l->bundle, &rp_scene_file_table, &l->file);
    }
    rp_place_scene(&l->placer, &l->file.scene, self->path);
}

static void read_tape(loader *l) {
    const size_t start = l->tape.at;
    while (!l->tape.broken && l->tape.at < l->tape.size) {
        const char *path = rp_bundle_format(l->bundle, "%s", rp_tape_get_text(&l->tape));
        l->file = (rp_scene_file){0};
        rp_tape_get_object(&l->tape, l->bundle, &rp_scene_file_table, &l->file);
        if (!l->tape.broken && !rp_bundle_has_scripts(l->bundle, NULL, l->file.scene.scripts))
            l->tape.broken = true;
        if (!l->tape.broken) rp_place_scene(&l->placer, &l->file.scene, path);
    }
    l->tape.at = start;
}

static rp_names list_scenes(rp_bundle *bundle) {
    const rp_names paths = rp_bundle_list(bundle, "scenes");
    rp_names names = {0};
    for (int i = 0; i < paths.count; i++) {
        const char *name = paths.items[i] + strlen("scenes/");
        name = rp_bundle_format(bundle, "%.*s", (int)(strlen(name) - strlen(".json")), name);
        char *composed;
        bundle->exhausted |= !rp_text_compose(name, &composed);
        if (composed) name = rp_bundle_format(bundle, "%s", composed);
        free(composed);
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

static void finish(loader *l, const char *path, rp_scene_memo *memo) {
    rp_stage *stage = l->placer.stage;
    rp_scene *scene = &l->file.scene;
    const rp_rules *rules = l->game->rules;
    scene->nodes = stage->scene.nodes;
    scene->spawns = stage->scene.spawns;
    scene->cutscenes = stage->scene.cutscenes;
    scene->routes = stage->scene.routes;
    stage->scene = *scene;
    rp_place_riders(&l->placer);
    if (path && rp_bundle_is_sound(l->bundle, NULL)) {
        rp_solids_bake(stage, l->game, path, &memo->level);
        rp_sort_still_parts(stage, &memo->octree);
    }
    rp_audit_routes(stage, path);
    if (rules && rp_bundle_is_sound(l->bundle, NULL))
        rp_audit_anchors(stage, rules, l->placer.anchor_sources);
    if (rules && rp_bundle_is_sound(l->bundle, NULL)) rp_stage_check_films(stage, rules);
}

// False if the baked scene was tried, and names a file that can no longer be had.
static bool fill(rp_stage *stage, const rp_game *game, bool may_use_baked) {
    bool *outer = rp_shortage_watch(&stage->bundle->exhausted);
    loader l = {.placer = {stage, game, .ids = json_object(), .made = json_object()},
                .bundle = stage->bundle,
                .game = game,
                .prefabs.made = json_object()};
    rp_scene_memo memo = {0};
    rp_table_defaults(&rp_scene_file_table, &l.file);
    const char *path = stage->name ? find_scene(&l, stage->name) : NULL;
    stage->was_baked = path && may_use_baked && rp_baked_scene_read(stage, path, &l.tape, &memo);
    if (stage->was_baked)
        read_tape(&l);
    else if (path)
        read_scene(&l, &(includer){.path = path});
    const bool is_whole = !stage->was_baked || !l.tape.broken;
    if (is_whole) finish(&l, path, &memo);
    stage->was_baked &= !memo.level.was_missed && !memo.octree.was_missed;
    if (path && is_whole && !stage->was_baked && rp_bundle_is_sound(l.bundle, NULL))
        rp_baked_scene_write(stage, path, &l.tape, &memo);
    json_decref(l.placer.ids);
    json_decref(l.placer.made);
    json_decref(l.prefabs.made);
    rp_free(memo.level.level);
    rp_free(memo.octree.tree);
    free(l.tape.bytes);
    rp_shortage_watch(outer);
    return is_whole;
}

static rp_stage *begin(rp_shelf *shelf, const char *name, rp_error *error) {
    rp_bundle *bundle = rp_bundle_create(shelf, error);
    rp_stage *stage = bundle ? rp_allocate(NULL, sizeof *stage, error) : NULL;
    if (!stage) {
        rp_bundle_free(bundle);
        return NULL;
    }
    *stage =
        (rp_stage){.name = name ? rp_bundle_format(bundle, "%s", name) : NULL, .bundle = bundle};
    return stage;
}

rp_stage *rp_stage_bake(rp_shelf *shelf, const rp_game *game, const char *name, rp_error *error) {
    rp_stage *stage = begin(shelf, name, error);
    if (stage) fill(stage, game, false);
    return stage;
}

rp_stage *rp_stage_load(rp_shelf *shelf, const rp_game *game, const char *name, rp_error *error) {
    rp_stage *stage = begin(shelf, name, error);
    if (!stage || fill(stage, game, true)) return stage;
    rp_stage_free(stage);
    return rp_stage_bake(shelf, game, name, error); // the source says where the fault is
}

void rp_stage_free(rp_stage *stage) {
    if (!stage) return;
    rp_free(stage->level);
    rp_free(stage->octree);
    rp_free(stage->navmesh);
    for (int i = 0; i < stage->colliders.count; i++)
        rp_free((void *)stage->colliders.items[i].shape);
    rp_bundle_free(stage->bundle);
    rp_free(stage);
}
