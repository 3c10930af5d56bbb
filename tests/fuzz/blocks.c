// Targets for baked content. Each puts the checksums right, so that the changes get past them.
#include "clip_extent.h"
#include "fuzz.h"

#include "cache.h"
#include "drafts.h"
#include "lods.h"

#include <stdlib.h>
#include <string.h>

static rp_run *run;
static char baked_file[RP_PATH_SIZE];

// As data/baked_scene.c writes it.
typedef struct baked_head {
    uint64_t version, hash, level_key, level_size, octree_key, octree_size;
} baked_head;

static void seal_block(char *bytes, size_t size) {
    rp_block block;
    if (size < sizeof block) return;
    memcpy(&block, bytes, sizeof block);
    block.hash = rp_hash(bytes + sizeof block, size - sizeof block, block.kind);
    memcpy(bytes, &block, sizeof block);
}

static void prepare_baked_scene(void) {
    fuzz_mount(false);
    run = fuzz_run("fair", NULL);
    FUZZ_EXPECT(run->stage->baked_file);
    snprintf(baked_file, sizeof baked_file, "%s", run->stage->baked_file);
    fuzz_seed_file(baked_file);
}

static void check_parts(const int32_t *items, int count, void *context) {
    const rp_stage *stage = context;
    for (int i = 0; i < count; i++) FUZZ_EXPECT(items[i] >= 0 && items[i] < stage->scenery.count);
}

static void query(rp_stage *stage) {
    const rp_kernels *kernels = rp_kernels_select(0);
    const rp_solid ball = rp_solid_ball(rp_vec(-9, 1, -9), 2);
    rp_level_hit hit;
    if (stage->octree)
        rp_octree_visit_box(kernels, stage->octree, (rp_bounds){{-99, -99, -99}, {99, 99, 99}},
                            &(rp_visitor){.items = check_parts, .context = stage});
    if (!stage->level) return;
    rp_level_triangles(stage->level, RP_LAYERS_SOLID, NULL, 0);
    rp_level_cast_shape(kernels, stage->level, &ball, rp_vec(18, 0, 18), (rp_filter){0}, &hit);
    for (int i = -4; i < 4; i++)
        if (rp_level_cast_ray(kernels, stage->level, rp_vec((float)i, 9, 2), rp_vec(0, -1, 0),
                              (rp_filter){0}, &hit))
            FUZZ_EXPECT(hit.fraction >= 0 && hit.fraction <= 1);
}

static void take_baked_scene(const uint8_t *bytes, size_t size) {
    char *file = fuzz_copy(bytes, size);
    baked_head *head = (baked_head *)file;
    if (size >= sizeof *head && head->level_size <= size - sizeof *head) {
        const size_t hashed = offsetof(baked_head, level_key), level_at = size - head->level_size;
        head->version = rp_baker_stamp;
        head->hash = rp_hash(file + hashed, level_at - hashed, 0);
        seal_block(file + level_at, head->level_size);
    }
    fuzz_write(baked_file, file, size);
    rp_free(file);
    if (!rp_run_enter(run, "fair", NULL)) return;
    query(run->stage);
    fuzz_play(run, 3);
}

// The tape is a small part of the file, and holds most of its variety.
static void mutate_baked_scene(fuzz_input *input) {
    baked_head head = {0};
    if (input->size >= sizeof head) memcpy(&head, input->bytes, sizeof head);
    const size_t trees = head.level_size + head.octree_size;
    if (trees >= input->size || fuzz_pick(2)) {
        fuzz_mutate_binary(input);
        return;
    }
    const size_t shift = fuzz_pick(4), size = input->size - trees;
    if (size > shift) fuzz_mutate_words(&(fuzz_input){input->bytes + shift, size - shift, 0});
}

const fuzz_target fuzz_baked_scene = {"baked_scene", prepare_baked_scene, take_baked_scene,
                                      mutate_baked_scene};

// Those that follow one another from the start.
static void seal_blocks(char *bytes, size_t size) {
    rp_block block;
    for (size_t at = 0; size - at >= sizeof block; at += block.size) {
        memcpy(&block, bytes + at, sizeof block);
        if (block.size < sizeof block || block.size > size - at) break;
        seal_block(bytes + at, block.size);
    }
}

static rp_cache_entry model_entry = {.kind = "model"};

static void prepare_baked_model(void) {
    static char padded[100 << 10]; // a smaller file is not cached
    size_t size;
    const void *bytes = fuzz_doll(&size);
    fuzz_mount(false);
    FUZZ_EXPECT(rp_draft_set("big.glb", memcpy(padded, bytes, size), sizeof padded, NULL));
    rp_model_free(rp_model_load("big.glb", NULL));
    model_entry.slot = rp_cache_slot(NULL, "big.glb");
    model_entry.key = rp_hash(padded, sizeof padded, 0);
    FUZZ_EXPECT(rp_cache_recall(&model_entry));
    fuzz_seed(model_entry.tape.bytes, model_entry.tape.size);
    free(model_entry.tape.bytes);
}

// The file is a seal, the model's struct, its blocks and its arrays.
static void take_baked_model(const uint8_t *bytes, size_t size) {
    const size_t blocks_at = sizeof(uint64_t) + sizeof(rp_model);
    if (size < blocks_at) return;
    model_entry.tape = (rp_tape){.bytes = fuzz_copy(bytes, size), .size = size};
    seal_blocks(model_entry.tape.bytes + blocks_at, size - blocks_at);
    rp_cache_keep(&model_entry);
    rp_free(model_entry.tape.bytes);
    rp_model *model = rp_model_load("big.glb", NULL);
    FUZZ_EXPECT(model); // from its source, if need be
    fuzz_use_model(model);
}

// Half of the time, in the heads at its start.
static void mutate_heads(fuzz_input *input) {
    const size_t size = (size_t)64 << fuzz_pick(4);
    if (input->size > size && fuzz_pick(2))
        fuzz_mutate_words(&(fuzz_input){input->bytes, size, 0});
    else
        fuzz_mutate_binary(input);
}

const fuzz_target fuzz_baked_model = {"baked_model", prepare_baked_model, take_baked_model,
                                      mutate_heads};

static rp_model *doll;
static const rp_animation_def mirrored = {.name = "gniws", .clip = "swing", .mirror = true};

static rp_model *adapt(rp_tape *tape) {
    const rp_adaptation def = {.animations = {&mirrored, 1}};
    return rp_model_adapt_taped(doll, &def, tape, NULL, NULL);
}

static void prepare_clips(void) {
    size_t size;
    const void *bytes = fuzz_doll(&size);
    rp_tape tape = {0};
    doll = rp_model_parse("doll.glb", bytes, size, NULL);
    rp_model *adapted = doll ? adapt(&tape) : NULL;
    FUZZ_EXPECT(adapted);
    fuzz_seed(tape.bytes, tape.size);
    rp_model_free(adapted);
    free(tape.bytes);
}

static void take_clips(const uint8_t *bytes, size_t size) {
    static rp_matrix joints[RP_MAX_JOINTS];
    if (size == 0) return; // an empty tape is one to write on
    rp_tape tape = {.bytes = fuzz_copy(bytes, size), .size = size};
    seal_blocks(tape.bytes, size);
    rp_model *model = adapt(&tape);
    rp_free(tape.bytes);
    if (!model) return;
    const int count = rp_rig_joint_count(model->rig);
    rp_pose *pose = rp_pose_create(count, NULL, NULL, NULL);
    for (int i = 0; i < model->clip_count; i++) {
        const rp_clip *clip = model->clips[i];
        for (int part = 0; part <= 3; part++)
            rp_model_play(model, clip, rp_clip_ticks(clip) * (float)part / 3, pose, joints);
        rp_clip_extent(clip, count - 1);
        FUZZ_EXPECT(rp_model_find_clip(model, rp_clip_name(clip)));
    }
    rp_free(pose);
    rp_model_free(model);
}

const fuzz_target fuzz_clips = {"clips", prepare_clips, take_clips, mutate_heads};

static uint64_t last_sealed;
static rp_cache_entry last_asked;

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names
void __real_rp_block_seal(rp_block *block);
void __wrap_rp_block_seal(rp_block *block) {
    __real_rp_block_seal(block);
    last_sealed = block->hash;
}

bool __real_rp_cache_recall(rp_cache_entry *entry);
bool __wrap_rp_cache_recall(rp_cache_entry *entry) {
    last_asked = *entry;
    return __real_rp_cache_recall(entry);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

static void prepare_navmesh(void) {
    fuzz_mount(false);
    run = fuzz_run(NULL, NULL);
    FUZZ_EXPECT(run->stage->navmesh && rp_navmesh_link_count(run->stage->navmesh) > 0);
    fuzz_seed(run->stage->navmesh, ((const rp_block *)run->stage->navmesh)->size);
}

static void find_paths(const rp_navmesh *mesh) {
    const uint32_t kinds[] = {rp_nav_kind("jump"), rp_nav_kind("ladder"), rp_nav_kind("drop")};
    rp_nav_search *search = rp_nav_search_create(mesh, NULL, NULL);
    const int count = rp_navmesh_polygon_count(mesh);
    for (int i = 0; i < count && i < 8; i++) {
        rp_vec3 corners[4];
        const rp_nav_query query = {.from = rp_navmesh_polygon(mesh, i)->corners[0],
                                    .to = rp_navmesh_polygon(mesh, count - 1 - i)->corners[1],
                                    .kinds = kinds,
                                    .kind_count = i % 2 * RP_COUNT(kinds)};
        const rp_nav_path path = rp_nav_find_path(search, &query, corners, RP_COUNT(corners));
        for (int j = 0; j < path.count; j++) FUZZ_EXPECT(rp_vec_is_finite(corners[j]));
    }
    rp_free(search);
}

// Its checksum is that of the block which loading builds, so a first try finds it out.
static void take_navmesh(const uint8_t *bytes, size_t size) {
    rp_block *block = fuzz_copy(bytes, size);
    rp_navmesh *mesh = rp_navmesh_load(bytes, size, NULL, NULL);
    if (!mesh && size >= sizeof *block) {
        block->hash = last_sealed;
        mesh = rp_navmesh_load(block, size, NULL, NULL);
    }
    if (mesh) find_paths(mesh);
    rp_free(mesh);
    rp_free(block);
}

const fuzz_target fuzz_navmesh = {"navmesh", prepare_navmesh, take_navmesh, fuzz_mutate_binary};

enum { GRID = 11 }; // vertices along a side, for just enough triangles to be cached
static rp_vertex hill_vertices[GRID * GRID];
static uint32_t hill_indices[6 * (GRID - 1) * (GRID - 1)];

static void use_lods(void) {
    const rp_mesh hill = {.vertices = hill_vertices,
                          .vertex_count = GRID * GRID,
                          .indices = hill_indices,
                          .triangle_count = RP_COUNT(hill_indices) / 3};
    rp_lods lods;
    uint32_t *indices = rp_mesh_make_lods(&hill, &(rp_material){0}, &lods);
    FUZZ_EXPECT(indices && rp_lods_choose(&lods, 1e9f) < lods.count);
    for (const rp_lod *lod = lods.items; lod < lods.items + lods.count; lod++)
        rp_mesh_weld_for_depth(&hill, indices + 3 * (size_t)lod->first_triangle,
                               lod->triangle_count);
    rp_free(indices);
}

static void prepare_lods(void) {
    uint32_t *corner = hill_indices;
    for (uint32_t i = 0; i < GRID * GRID; i++) {
        const uint32_t x = i % GRID, z = i / GRID;
        hill_vertices[i].position = rp_vec((float)x, (float)(x * z) / 40, (float)z);
        if (x + 1 == GRID || z + 1 == GRID) continue;
        const uint32_t quad[] = {i, i + GRID, i + 1, i + 1, i + GRID, i + GRID + 1};
        memcpy(corner, quad, sizeof quad);
        corner += RP_COUNT(quad);
    }
    fuzz_mount(false);
    use_lods();
    rp_cache_entry entry = last_asked;
    FUZZ_EXPECT(rp_cache_recall(&entry));
    fuzz_seed(entry.tape.bytes, entry.tape.size);
    free(entry.tape.bytes);
}

static void take_lods(const uint8_t *bytes, size_t size) {
    if (size < sizeof(uint64_t)) return;
    rp_cache_entry entry = last_asked;
    entry.tape = (rp_tape){.bytes = fuzz_copy(bytes, size), .size = size};
    rp_cache_keep(&entry);
    rp_free(entry.tape.bytes);
    use_lods();
}

const fuzz_target fuzz_lods = {"lods", prepare_lods, take_lods, mutate_heads};
