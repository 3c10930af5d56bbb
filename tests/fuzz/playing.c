// A file that loads must also play.
#include "fuzz.h"

#include "drafts.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LOOKED_AT = 8 };

void fuzz_mount(bool with_templates) {
    static const char *const templates[] = {RP_SOURCE_DIR "/data"};
    size_t size;
    const char *doll = fuzz_doll(&size);
    FUZZ_EXPECT(rp_game_mount(FUZZ_GAME, (rp_names){templates, with_templates}, NULL));
    FUZZ_EXPECT(rp_draft_set("doll.glb", doll, size, NULL));
    rp_game_pin(true);
}

static json_t *recast(json_t *value, const char *key) {
    const bool is_clip = !strcmp(key, "clip") || !strcmp(key, "clips");
    if (json_is_string(value) && is_clip) json_string_set(value, "swing");
    if (json_is_string(value) && !strcmp(key, "model")) json_string_set(value, "doll.glb");
    json_object_del(value, "note");
    json_object_del(value, "include");
    json_object_del(value, "clip_from");
    json_object_del(value, "clip_to");
    // Each must be faster than the last, and the doll has one speed.
    while (!strcmp(key, "gaits") && json_array_size(value) > 1) json_array_remove(value, 1);
    const char *name = json_string_value(json_object_get(value, "extends"));
    if (name && !strcmp(name, key)) json_object_del(value, "extends"); // merging stands for it
    size_t index;
    json_t *item;
    json_object_foreach(value, name, item) recast(item, is_clip ? key : name);
    json_array_foreach(value, index, item) recast(item, key);
    return value;
}

// Windows are timed for clips that are longer than the doll's.
static void lengthen(json_t *moves) {
    const char *name;
    size_t index;
    json_t *move, *phase;
    json_object_foreach(moves, name, move) {
        if (json_object_get(move, "clip") && !json_object_get(move, "extends"))
            json_object_update_missing_new(move, fuzz_json("{'phases': [{}]}"));
        json_array_foreach(json_object_get(move, "phases"), index, phase)
            json_object_update_missing_new(phase, fuzz_json("{'ticks': 150}"));
    }
}

void fuzz_merge(json_t *game, const char *path) {
    char whole[RP_PATH_SIZE];
    snprintf(whole, sizeof whole, "%s/%s", RP_SOURCE_DIR, path);
    json_t *file = json_load_file(whole, 0, NULL);
    lengthen(json_object_get(recast(file, ""), "moves"));
    FUZZ_EXPECT(json_object_update_recursive(game, file) == 0);
    json_decref(file);
}

json_t *fuzz_stock_game(void) {
    json_t *game = fuzz_json(
        "{'characters': {'doll': {'extends': 'climber', 'model': 'doll.glb', 'set': {'light': "
        "'cut'}, 'shapes': {'blade': {'joint': 'hand_r', 'span': [0, 0, 1], 'radius': 0.1}},"
        " 'regions': {'guard_arms': {'joints': {'clavicle_l': 1, 'clavicle_r': 1}}}}},"
        " 'moves': {'cut': {'clip': 'swing', 'windows': [{'from': 2, 'to': 12,"
        "   'hit': {'shape': 'blade', 'damage': {'slash': 30}, 'stop': 2}}]}}}");
    fuzz_merge(game, "data/templates/brains.json");
    fuzz_merge(game, "data/templates/humanoid.json");
    fuzz_merge(game, "data/templates/traversal.json");
    return game;
}

rp_run *fuzz_run(const char *scene, const char *record) {
    rp_error error;
    rp_run *run = rp_run_create(
        &(rp_run_def){.setup = {.game = FUZZ_GAME, .scene = scene}, .record = record}, &error);
    if (!run) fuzz_fail(__FILE__, __LINE__, error.message);
    return run;
}

rp_command fuzz_command(uint32_t number) {
    const uint64_t slow = rp_hash(&(uint32_t){number / 8}, sizeof number, 0);
    const uint64_t fast = rp_hash(&number, sizeof number, 1);
    return (rp_command){.stick_x = (int8_t)slow,
                        .stick_z = (int8_t)(slow >> 8),
                        .held = (uint16_t)(slow >> 16 & slow >> 32),
                        .pressed = (uint16_t)(1u << fast % 24)};
}

static void look_at(const rp_rules *rules, const rp_view *view) {
    static rp_pose *pose;
    if (!pose) pose = rp_pose_create(RP_MAX_JOINTS, NULL, NULL, NULL);
    rp_box boxes[RP_MAX_HURTBOXES];
    rp_placed_shape shape;
    rp_view_matrix(view, 0.5f);
    rp_view_pose(rules, view, 0.5f, pose);
    rp_view_hurtboxes(rules, view, 0.5f, pose, boxes);
    for (int i = 0; rp_view_shape(rules, view, 0.5f, pose, i, &shape);) i++;
    rp_view_stat(rules, view, "health");
}

void fuzz_look(const rp_world *world) {
    rp_view views[MOST_LOOKED_AT];
    const int count = rp_world_views(world, views, MOST_LOOKED_AT);
    for (int i = 0; i < count; i++) look_at(rp_world_rules(world), &views[i]);
    for (int i = 0; i < rp_world_collider_count(world); i++) {
        const rp_collider_view view = rp_world_collider(world, i);
        rp_collider_frame(&view, 0.5f);
    }
}

void fuzz_play(rp_run *run, int ticks) {
    for (int i = 0; i < ticks; i++) {
        const rp_command command = fuzz_command((uint32_t)i);
        rp_run_tick(run, &command, (rp_orders){0});
    }
    fuzz_look(rp_run_world(run));
}
