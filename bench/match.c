// Searches of motion capture: the corpus's takes on the stock knight, mirrored and replayed at
// several speeds. Each query has one frame's pose and another's path, as when the stick is pushed a
// new way.
#include "adapt.h"
#include "bench.h"
#include "files.h"
#include "model_file.h"
#include "motion_matching.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { QUERIES = 200 };

typedef struct contest {
    const rp_kernels *kernels;
    rp_motion_index *index;
    rp_features *frames; // weighed, once the index is made
    int count;
    rp_features queries[QUERIES];
    rp_found_frame ours[QUERIES], scanned[QUERIES];
} contest;

static void run_ours(void *context) {
    contest *c = context;
    for (int q = 0; q < QUERIES; q++)
        c->ours[q] = rp_motion_index_search(c->kernels, c->index, &c->queries[q], 1e15f);
}

static void run_scan(void *context) {
    contest *c = context;
    for (int q = 0; q < QUERIES; q++) {
        rp_found_frame best = {-1, 1e15f};
        for (int i = 0; i < c->count; i++) {
            float cost = 0;
            for (int f = 0; f < RP_FEATURE_COUNT && cost < best.cost; f++) {
                const float apart = c->queries[q].values[f] - c->frames[i].values[f];
                cost += apart * apart;
            }
            if (cost < best.cost) best = (rp_found_frame){i, cost};
        }
        c->scanned[q] = best;
    }
}

// Each take is added as it is and mirrored.
static bool add_frames(contest *c, int size, const rp_model *knight, const rp_model *take,
                       float speed, rp_error *error) {
    const rp_animation_def both[] = {
        {.name = "take", .from = take, .start = 1, .speed = speed, .root = RP_ROOT_HIPS},
        {.name = "mirrored", .clip = "take", .mirror = true}};
    rp_model *model =
        rp_model_adapt(knight, &(rp_adaptation){.animations = {both, 2}}, NULL, error);
    rp_pose *pose =
        model ? rp_pose_create(rp_rig_joint_count(model->rig), NULL, NULL, error) : NULL;
    for (int i = 0; pose && i < RP_COUNT(both); i++) {
        const int joints[] = {rp_rig_find(model->rig, "foot_l"), rp_rig_find(model->rig, "foot_r"),
                              rp_rig_find(model->rig, "pelvis")};
        const rp_clip *clip = rp_model_find_clip(model, both[i].name);
        for (int tick = 0; (float)tick < rp_clip_ticks(clip) && c->count < size; tick++)
            c->frames[c->count++] = rp_clip_features(model->rig, clip, (float)tick, joints, pose);
    }
    const bool is_added = pose != NULL;
    rp_free(pose);
    rp_model_free(model);
    return is_added;
}

static bool gather(contest *c, int size, const char *corpus, rp_error *error) {
    char path[RP_PATH_SIZE];
    snprintf(path, sizeof path, "%sstock/characters/knight.glb", rp_program_folder());
    rp_model *knight = rp_model_open(path, NULL, error);
    snprintf(path, sizeof path, "%s/mocap/*/*.bvh", corpus);
    glob_t takes = {0};
    bool is_gathered = knight && (glob(path, 0, NULL, &takes) == 0 ||
                                  rp_fail(error, RP_ERROR_NOT_FOUND, "%s: no such files", path));
    for (size_t i = 0; is_gathered && c->count < size; i++) {
        const size_t round = i / takes.gl_pathc;
        const float speed = 1 + 0.4f * rp_sin(2.4f * (float)round); // never the same twice
        rp_model *take = rp_model_open(takes.gl_pathv[i % takes.gl_pathc], NULL, error);
        is_gathered = take && add_frames(c, size, knight, take, speed, error);
        rp_model_free(take);
    }
    globfree(&takes);
    rp_model_free(knight);
    return is_gathered;
}

static void ask(contest *c, uint64_t stream) {
    for (int i = 0; i < c->count; i++)
        c->frames[i] = rp_motion_index_weigh(c->index, &c->frames[i]);
    for (rp_features *query = c->queries; query < c->queries + QUERIES; query++) {
        const rp_features *other =
            &c->frames[rp_floor(bench_random(&stream, 0, (float)c->count - 1))];
        *query = c->frames[rp_floor(bench_random(&stream, 0, (float)c->count - 1))];
        memcpy(query->parts.path, other->parts.path, sizeof query->parts.path);
        memcpy(query->parts.facing, other->parts.facing, sizeof query->parts.facing);
    }
}

bool bench_match(const bench_options *options, bench_report *report, rp_error *error) {
    const char *corpus = getenv("RIPOSTE_CORPUS");
    if (!corpus || !*corpus)
        return rp_fail(error, RP_ERROR_NOT_FOUND, "it needs motion capture: set RIPOSTE_CORPUS");
    contest c = {options->kernels,
                 .frames = bench_allocate((size_t)options->size, sizeof(rp_features))};
    if (rp_files_start(NULL, error) && gather(&c, options->size, corpus, error)) {
        const double before = bench_now(false);
        c.index = rp_motion_index_create(c.frames, c.count, (rp_feature_weights){0}, NULL, error);
        bench_add(report->figures, "indexing_ns", bench_now(false) - before);
    }
    bool agree = c.index != NULL;
    if (agree) {
        ask(&c, options->seed);
        bench_duel(report, (bench_runner){run_ours, .context = &c, .items = QUERIES}, "scan",
                   (bench_runner){run_scan, .context = &c, .items = QUERIES});
        agree = !memcmp(c.ours, c.scanned, sizeof c.ours) ||
                rp_fail(error, RP_ERROR_INVALID, "the scan finds other frames");
    }
    rp_free(c.index);
    rp_free(c.frames);
    return agree;
}
