#include "baked_clips.h"

#include "cache.h"
#include "system_file.h"

#include <physfs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_SIZE = 200 << 10 }; // bytes; fewer clips than this are as quickly made again

typedef struct head {
    uint64_t key, hash; // of what the clips were made from, and of all that follows
} head;

static uint64_t hash_block(const void *block, uint64_t hash) {
    return rp_hash(&((const rp_block *)block)->hash, sizeof hash, hash);
}

// All of it that bears on a clip, which is all but its materials and triangles.
static uint64_t hash_model(const rp_model *model, uint64_t hash) {
    hash = hash_block(model->rig, hash);
    hash = rp_hash(model->in_skin, (size_t)rp_rig_joint_count(model->rig) * sizeof(bool), hash);
    for (int i = 0; i < model->clip_count; i++) hash = hash_block(model->clips[i], hash);
    for (const rp_mesh *mesh = model->meshes; mesh < model->meshes + model->mesh_count; mesh++)
        hash = rp_hash(mesh->vertices, (size_t)mesh->vertex_count * sizeof(rp_vertex), hash);
    for (const rp_skin *skin = model->skins; skin < model->skins + model->skin_count; skin++) {
        hash = rp_hash(skin->joints, (size_t)skin->bone_count * sizeof(int), hash);
        hash = rp_hash(skin->inverse_binds, (size_t)skin->bone_count * sizeof(rp_matrix), hash);
    }
    for (const rp_part *part = model->parts; part < model->parts + model->part_count; part++) {
        const int links[] = {part->mesh, part->skin, part->joint, part->collision};
        hash = rp_hash(&part->offset, sizeof part->offset, rp_hash(links, sizeof links, hash));
    }
    return hash;
}

static uint64_t key_of(uint64_t recipe, const rp_model *model, const rp_adaptation *def) {
    uint64_t key = hash_model(model, recipe ^ RP_ADAPT_VERSION);
    for (int i = 0; i < def->animations.count; i++) {
        const rp_model *from = def->animations.items[i].from;
        if (from && (i == 0 || from != def->animations.items[i - 1].from))
            key = hash_model(from, key);
    }
    return key;
}

static uint64_t hash_after_head(const rp_tape *tape) {
    return rp_hash(tape->bytes + sizeof(head), tape->size - sizeof(head), 0);
}

// The clips that a file holds or, if it is missing, stale or damaged, room for a head.
static rp_tape open_tape(const char *file, uint64_t key) {
    rp_tape tape = rp_cache_read(file);
    head h;
    rp_tape_get(&tape, &h, sizeof h);
    if (!tape.broken && h.key == key && h.hash == hash_after_head(&tape)) return tape;
    free(tape.bytes);
    tape = (rp_tape){0};
    rp_tape_put(&tape, &h, sizeof h);
    tape.at = tape.size;
    return tape;
}

rp_model *rp_adapt_through_cache(const char *character, uint64_t recipe, const rp_model *model,
                                 const rp_adaptation *def, rp_adapt_report *report,
                                 rp_error *error) {
    char folder[RP_PATH_SIZE], file[RP_PATH_SIZE + 32];
    const char *game = PHYSFS_getRealDir("game.json");
    if (!game || !rp_cache_folder(folder)) return rp_model_adapt(model, def, report, error);
    const uint64_t name = rp_hash(character, strlen(character), rp_hash(game, strlen(game), 0));
    snprintf(file, sizeof file, "%s/%016llx.clips", folder, (unsigned long long)name);
    const uint64_t key = key_of(recipe, model, def);
    rp_tape tape = open_tape(file, key);
    const bool is_new = tape.at == tape.size;
    rp_model *adapted = rp_model_adapt_taped(model, def, &tape, report, error);
    if (adapted && is_new && !tape.broken && tape.size >= LEAST_SIZE) {
        memcpy(tape.bytes, &(head){key, hash_after_head(&tape)}, sizeof(head));
        if (rp_folder_make(folder, NULL)) rp_system_file_write(file, tape.bytes, tape.size, NULL);
    }
    free(tape.bytes);
    return adapted;
}
