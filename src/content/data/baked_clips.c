#include "baked_clips.h"

#include "cache.h"

#include <physfs.h>
#include <stdlib.h>

enum { LEAST_SIZE = 200 << 10 }; // bytes; fewer clips than this are as quickly made again

static uint64_t hash_block(const void *block, uint64_t hash) {
    return rp_hash(&((const rp_block *)block)->hash, sizeof hash, hash);
}

// All of it that bears on a clip, which is all but its materials and triangles.
static uint64_t hash_model(const rp_model *model, uint64_t hash) {
    hash = hash_block(model->rig, hash);
    hash = rp_hash(model->in_skin, (size_t)rp_rig_joint_count(model->rig) * sizeof(bool), hash);
    for (int i = 0; i < model->clip_count; i++) hash = hash_block(model->clips[i], hash);
    for (int m = 0; m < model->mesh_count; m++) {
        const rp_mesh *mesh = &model->meshes[m];
        hash = rp_hash(mesh->vertices, (size_t)mesh->vertex_count * sizeof(rp_vertex), hash);
    }
    for (int s = 0; s < model->skin_count; s++) {
        const rp_skin *skin = &model->skins[s];

        hash = rp_hash(skin->joints, (size_t)skin->bone_count * sizeof(int), hash);
        hash = rp_hash(skin->inverse_binds, (size_t)skin->bone_count * sizeof(rp_matrix), hash);
    }
    for (int p = 0; p < model->part_count; p++) {
        const rp_part *part = &model->parts[p];

        const int links[] = {part->mesh, part->skin, part->joint, part->collision};
        hash = rp_hash(&part->offset, sizeof part->offset, rp_hash(links, sizeof links, hash));
    }
    return hash;
}

static uint64_t key_of(uint64_t recipe, const rp_model *model, const rp_adaptation *def) {
    uint64_t key = hash_model(model, recipe);
    for (int i = 0; i < def->animations.count; i++) {
        const rp_model *from = def->animations.items[i].from;
        if (from && (i == 0 || from != def->animations.items[i - 1].from))
            key = hash_model(from, key);
    }
    return key;
}

rp_model *rp_adapt_through_cache(const char *character, uint64_t recipe, const rp_model *model,
                                 const rp_adaptation *def, rp_adapt_report *report,
                                 rp_error *error) {
    rp_cache_entry entry = {"clips", rp_cache_slot(PHYSFS_getRealDir("game.json"), character),
                            .key = key_of(recipe, model, def)};
    const bool is_new = !rp_cache_recall(&entry);
    rp_model *adapted = rp_model_adapt_taped(model, def, &entry.tape, report, error);
    if (adapted && is_new && entry.tape.size >= LEAST_SIZE) rp_cache_keep(&entry);
    free(entry.tape.bytes);
    return adapted;
}
