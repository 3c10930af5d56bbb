#include "baked_scene.h"

#include "cache.h"
#include "drafts.h"

#include "baked.h"
#include <physfs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Then come the sources, each a hash and a path and the last with the hash 0, the tape of the
// files, the octree and the level.
typedef struct head {
    uint64_t version; // rp_baker_stamp
    uint64_t hash;    // of all that is between this and the level, which has its own
    uint64_t level_key, level_size;
    uint64_t octree_key, octree_size;
} head;

typedef struct place {
    char folder[RP_PATH_SIZE], file[RP_PATH_SIZE + 32];
} place;

static bool find_place(const char *path, place *p) {
    const char *game = rp_draft_stamp(path) ? rp_files_own_folder() : PHYSFS_getRealDir(path);
    if (!game || !rp_cache_folder(p->folder)) return false;
    snprintf(p->file, sizeof p->file, "%s/%016llx.scene", p->folder,
             (unsigned long long)rp_hash_text(path, rp_hash_text(game, 0)));
    return true;
}

// Aligned, as the file's bytes are not. NULL if there are none.
static void *copy_of(const char *bytes, size_t size) {
    void *copy = size ? rp_allocate(NULL, size, NULL) : NULL;
    return copy ? memcpy(copy, bytes, size) : NULL;
}

// NULL if it is damaged.
static rp_level *copy_level(const char *bytes, size_t size) {
    rp_level *level = copy_of(bytes, size);
    if (level && rp_level_is_sound(level, size)) return level;
    rp_free(level);
    return NULL;
}

static bool confirm_sources(rp_bundle *bundle, rp_tape *tape) {
    for (uint64_t contents; rp_tape_get(tape, &contents, sizeof contents), contents;)
        if (!rp_bundle_confirm(bundle, rp_tape_get_text(tape), contents)) return false;
    return !tape->broken;
}

// Leaves the tape without them. They are of use even if the files have changed, since what is solid
// or still in those may not have.
static bool take_trees(rp_tape *tape, rp_scene_memo *memo) {
    head h;
    rp_tape_get(tape, &h, sizeof h);
    if (tape->broken || h.version != rp_baker_stamp || h.level_size > tape->size - tape->at)
        return false;
    const size_t hashed = offsetof(head, level_key), level_at = tape->size - h.level_size;
    if (h.octree_size > level_at - tape->at ||
        h.hash != rp_hash(tape->bytes + hashed, level_at - hashed, 0))
        return false;
    tape->size = level_at - h.octree_size;
    *memo = (rp_scene_memo){
        {h.level_key, copy_level(tape->bytes + level_at, h.level_size), false},
        {h.octree_key, copy_of(tape->bytes + tape->size, h.octree_size), false, h.octree_size}};
    return true;
}

bool rp_baked_scene_read(rp_stage *stage, const char *path, rp_tape *tape, rp_scene_memo *memo) {
    place p;
    if (!find_place(path, &p)) return false;
    *tape = rp_cache_read(p.file);
    if (take_trees(tape, memo) && confirm_sources(stage->bundle, tape)) {
        stage->baked_file = rp_bundle_format(stage->bundle, "%s", p.file);
        return true;
    }
    free(tape->bytes);
    *tape = (rp_tape){0};
    return false;
}

static void put_sources(rp_tape *tape, const rp_bundle *bundle) {
    for (int i = 0; i < bundle->sources.count; i++) {
        const rp_source *source = &bundle->sources.items[i];
        if (!source->contents) continue;
        rp_tape_put(tape, &source->contents, sizeof source->contents);
        rp_tape_put_text(tape, source->path);
    }
    rp_tape_put(tape, &(uint64_t){0}, sizeof(uint64_t));
}

// Whoever reads it while it is being written finds it damaged, and goes to the source.
void rp_baked_scene_write(rp_stage *stage, const char *path, const rp_tape *files,
                          const rp_scene_memo *memo) {
    place p;
    stage->baked_file = NULL;
    if (files->broken || !find_place(path, &p)) return;
    const rp_level *level = stage->level;
    head h = {.version = rp_baker_stamp,
              .level_key = memo->level.key,
              .level_size = level ? ((const rp_block *)level)->size : 0,
              .octree_key = memo->octree.key,
              .octree_size = stage->octree ? rp_octree_size(stage->scenery.count) : 0};
    rp_tape tape = {0};
    rp_tape_put(&tape, &h, sizeof h);
    put_sources(&tape, stage->bundle);
    rp_tape_put(&tape, files->bytes + files->at, files->size - files->at);
    rp_tape_put(&tape, stage->octree, h.octree_size);
    FILE *file = tape.broken ? NULL : fopen(p.file, "wb");
    if (!file && !tape.broken && rp_folder_make(p.folder, NULL)) file = fopen(p.file, "wb");
    if (file) {
        const size_t hashed = offsetof(head, level_key);
        h.hash = rp_hash(tape.bytes + hashed, tape.size - hashed, 0);
        memcpy(tape.bytes, &h, sizeof h);
        const bool is_written = fwrite(tape.bytes, 1, tape.size, file) == tape.size &&
                                (!level || fwrite(level, 1, h.level_size, file) == h.level_size);
        if (fclose(file) != 0 || !is_written)
            remove(p.file);
        else
            stage->baked_file = rp_bundle_format(stage->bundle, "%s", p.file);
    }
    free(tape.bytes);
}
