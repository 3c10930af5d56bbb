// Parsing and compressing a character's clips takes most of a game's start, so the model that comes
// of it is kept in the cache.
#include "cache.h"
#include "gltf.h"

#include "baked.h"
#include <physfs.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_SIZE = 100 << 10 }; // bytes; a smaller file is as quickly read again

// One walk over a model serves to write it and to read it. A pointer that was read means only that
// its items follow.
typedef struct walk {
    rp_tape *tape;
    rp_arena *into; // or NULL, to write
} walk;

static void visit(const walk *w, void *pointer, size_t count, size_t size) {
    void *items;
    memcpy((void *)&items, pointer, sizeof items);
    if (w->into) // a negative count is a huge one
        w->tape->broken |= items ? count > (w->tape->size - w->tape->at) / size : count > 0;
    if (!items) return;
    if (!w->into) {
        rp_tape_put(w->tape, items, count * size);
        return;
    }
    items = w->tape->broken ? NULL : rp_arena_array(w->into, count, size, NULL);
    w->tape->broken = !items;
    if (items) rp_tape_get(w->tape, items, count * size);
    memcpy(pointer, (void *)&items, sizeof items);
}

#define VISIT(w, items, count) visit(w, (void *)&(items), (size_t)(count), sizeof *(items))

static void visit_text(const walk *w, char **text) {
    if (*text && !w->into) rp_tape_put_text(w->tape, *text);
    if (!*text || !w->into) return;
    *text = rp_arena_text(w->into, rp_tape_get_text(w->tape), NULL);
    w->tape->broken |= !*text;
}

static void visit_image(const walk *w, rp_image *image) {
    visit_text(w, &image->name);
    visit_text(w, &image->fault);
    visit(w, (void *)&image->bytes, image->size, 1);
}

static void visit_mesh(const walk *w, rp_mesh *mesh) {
    VISIT(w, mesh->vertices, mesh->vertex_count);
    VISIT(w, mesh->indices, 3 * (int64_t)mesh->triangle_count);
    VISIT(w, mesh->morphs, mesh->morph_count);
    for (int i = 0; mesh->morphs && i < mesh->morph_count; i++) {
        if (mesh->morphs[i].positions) VISIT(w, mesh->morphs[i].positions, mesh->vertex_count);
        if (mesh->morphs[i].normals) VISIT(w, mesh->morphs[i].normals, mesh->vertex_count);
    }
}

static size_t size_of(const void *block) {
    return ((const rp_block *)block)->size;
}

static void visit_blocks(const walk *w, rp_model *m) {
    if (!w->into) {
        rp_tape_put_block(w->tape, m->rig);
        for (int i = 0; i < m->clip_count; i++) rp_tape_put_block(w->tape, m->clips[i]);
        return;
    }
    m->rig = rp_tape_get_block(w->tape);
    const bool is_likely = m->rig && rp_rig_is_sound(m->rig, size_of(m->rig)) &&
                           (unsigned)m->clip_count <= GLTF_MAX_CLIPS;
    m->clips =
        is_likely ? rp_arena_array(w->into, (size_t)m->clip_count, sizeof(rp_clip *), NULL) : NULL;
    w->tape->broken |= !m->clips;
    if (!m->clips) m->clip_count = 0;
    for (int i = 0; i < m->clip_count; i++) {
        rp_clip *clip = m->clips[i] = rp_tape_get_block(w->tape);
        w->tape->broken |= !clip || !rp_clip_is_sound(clip, size_of(clip), m->rig);
    }
}

// Whether an index that the walk is about to follow is in range.
static bool leads(const walk *w, int index, int count) {
    w->tape->broken |= index < 0 || index >= count;
    return !w->tape->broken;
}

static void visit_model(const walk *w, rp_model *m) {
    const bool *broken = &w->tape->broken;
    visit_blocks(w, m);
    if (*broken) return;
    VISIT(w, m->in_skin, rp_rig_joint_count(m->rig));
    VISIT(w, m->images, m->image_count);
    VISIT(w, m->materials, m->material_count);
    VISIT(w, m->meshes, m->mesh_count);
    VISIT(w, m->skins, m->skin_count);
    VISIT(w, m->parts, m->part_count);
    VISIT(w, m->morph_tracks, m->morph_track_count);
    for (int i = 0; !*broken && i < m->image_count; i++) visit_image(w, &m->images[i]);
    for (int i = 0; !*broken && i < m->material_count; i++) visit_image(w, &m->materials[i].shader);
    for (int i = 0; !*broken && i < m->mesh_count; i++) visit_mesh(w, &m->meshes[i]);
    for (int i = 0; !*broken && i < m->skin_count; i++) {
        VISIT(w, m->skins[i].joints, m->skins[i].bone_count);
        VISIT(w, m->skins[i].inverse_binds, m->skins[i].bone_count);
    }
    for (int i = 0; !*broken && i < m->part_count && leads(w, m->parts[i].mesh, m->mesh_count);
         i++) {
        visit_text(w, &m->parts[i].name);
        VISIT(w, m->parts[i].morph_weights, m->meshes[m->parts[i].mesh].morph_count);
    }
    for (int i = 0; !*broken && i < m->morph_track_count; i++) {
        rp_morph_track *track = &m->morph_tracks[i];
        if (!leads(w, track->clip, m->clip_count) || !leads(w, track->first_part, m->part_count))
            return;
        VISIT(w, track->weights,
              (size_t)rp_clip_key_count(rp_clip_ticks(m->clips[track->clip])) *
                  (size_t)m->meshes[m->parts[track->first_part].mesh].morph_count);
    }
}

static rp_model *read_model(rp_tape *tape) {
    rp_model *model = rp_allocate(NULL, sizeof *model, NULL);
    if (!model) return NULL;
    rp_tape_get(tape, model, sizeof *model);
    model->arena = (rp_arena){0};
    visit_model(&(walk){tape, &model->arena}, model);
    if (!tape->broken && gltf_is_sound(model)) return model;
    rp_model_free(model);
    return NULL;
}

static rp_model *parse_through_cache(gltf *g, gltf_bytes file, rp_error *error) {
    rp_cache_entry entry = {"model", rp_cache_slot(PHYSFS_getRealDir(g->path), g->path),
                            .key = rp_hash(file.data, file.size, 0)};
    const bool is_new = !rp_cache_recall(&entry);
    rp_model *model = is_new ? NULL : read_model(&entry.tape);
    if (!model) model = gltf_take_model(g, file, error);
    if (model && is_new && model->clip_count > 0 && !g->names_files) {
        rp_tape_put(&entry.tape, model, sizeof *model);
        visit_model(&(walk){.tape = &entry.tape}, model);
        rp_cache_keep(&entry);
    }
    free(entry.tape.bytes);
    return model;
}

rp_model *rp_model_load_sharing(const char *path, rp_side_files *files, rp_error *error) {
    char resolved[RP_PATH_SIZE];
    size_t size;
    if (!rp_path_resolve(resolved, NULL, path, error)) return NULL;
    char *bytes = rp_file_read(resolved, &size, error);
    if (!bytes) return NULL;
    gltf g = {.path = resolved, .shared = files};
    const gltf_bytes file = {(void *)bytes, size};
    rp_model *model =
        size < LEAST_SIZE ? gltf_take_model(&g, file, error) : parse_through_cache(&g, file, error);
    rp_free(bytes);
    return model;
}

rp_model *rp_model_load(const char *path, rp_error *error) {
    return rp_model_load_sharing(path, NULL, error);
}
