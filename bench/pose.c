// A crowd in which each character samples two clips at its own times, blends them, and writes out
// every joint's matrix in model space.
#include "bench.h"
#include "files.h"
#include "model.h"
#include "peers/ogre_poser.h"

#include <stdio.h>
#include <stdlib.h>

enum { JOINTS = 64, CLIP_TICKS = 120, CLIPS = 2 };

static const char mannequin[] = "characters/souls-template/mannyquin_melee.glb";

typedef struct crowd {
    const rp_rig *rig;
    rp_clip *const *clips;
    int clip_count;
    ogre_poser *poser;
    bool seeks; // jumps to random times, rather than playing on

    ogre_blend *characters;
    int count;
    uint64_t stream;
    rp_pose *pose;
    rp_matrix *joints;
} crowd;

// A humanoid: spine and head, two legs, two arms, then fingers on each hand.
static int parent_of(int joint) {
    if (joint == 6 || joint == 11) return 0;
    if (joint == 16 || joint == 20) return 3;
    if (joint >= 24 && joint % 4 == 0) return joint < 44 ? 19 : 23;
    return joint - 1;
}

static rp_rig *make_rig(uint64_t *stream, rp_error *error) {
    rp_joint_def joints[JOINTS];
    for (int i = 0; i < JOINTS; i++) {
        const float bone = i < 24 ? 0.25f : 0.03f;
        joints[i] = (rp_joint_def){.parent = parent_of(i), .rest = rp_transform_identity};
        joints[i].rest.translation = rp_add(rp_vec(0, bone, 0), bench_random_point(stream, 0.02f));
        joints[i].rest.rotation = rp_quat_euler(bench_random_point(stream, 0.8f));
    }
    return rp_rig_create(&(rp_rig_def){joints, JOINTS, NULL}, NULL, error);
}

// Thirty keys a second, in which every joint turns. The root also slides, or else all joints do.
static void make_keys(const rp_rig *rig, bool all_slide, uint64_t *stream,
                      rp_transform keys[][JOINTS]) {
    for (int joint = 0; joint < JOINTS; joint++) {
        const rp_vec3 swing = bench_random_point(stream, 0.7f);
        const rp_vec3 rate = bench_random_point(stream, 0.3f);
        for (int tick = 0; tick <= CLIP_TICKS; tick += 2) {
            const rp_vec3 phase = rp_add_scaled(swing, rate, (float)tick);
            const rp_vec3 wave =
                rp_mul(swing, rp_vec(rp_sin(phase.x), rp_sin(phase.y), rp_sin(phase.z)));
            rp_transform *key = &keys[tick][joint];
            *key = rp_rig_joint(rig, joint).rest;
            key->rotation = rp_quat_mul(key->rotation, rp_quat_euler(wave));
            if (all_slide || !joint)
                key->translation = rp_add_scaled(key->translation, wave, 0.05f);
            if (!tick) continue;
            const rp_transform *before = &keys[tick - 2][joint];
            keys[tick - 1][joint] =
                (rp_transform){rp_lerp(before->translation, key->translation, 0.5f),
                               rp_slerp(before->rotation, key->rotation, 0.5f), key->scale};
        }
    }
}

static void advance(void *context) {
    crowd *c = context;
    for (ogre_blend *b = c->characters; b < c->characters + c->count; b++)
        for (int i = 0; i < 2; i++) {
            const float ticks = rp_clip_ticks(c->clips[b->clips[i]]);
            b->times[i] = c->seeks ? bench_random(&c->stream, 0, ticks) : b->times[i] + 1;
            if (b->times[i] > ticks) b->times[i] = rp_min(b->times[i] - ticks, ticks);
        }
}

static void pose_ours(const crowd *c, const ogre_blend *b, rp_matrix *joints) {
    const rp_layer layers[] = {
        {.clip = c->clips[b->clips[0]], .time = b->times[0], .weight = 1},
        {.clip = c->clips[b->clips[1]], .time = b->times[1], .weight = b->weight},
    };
    rp_pose_blend(c->pose, c->rig, layers, RP_COUNT(layers));
    rp_pose_read(c->pose, joints);
}

static void run_ours(void *context) {
    const crowd *c = context;
    for (int i = 0; i < c->count; i++) pose_ours(c, &c->characters[i], c->joints);
}

static void run_theirs(void *context) {
    const crowd *c = context;
    for (int i = 0; i < c->count; i++) ogre_poser_pose(c->poser, &c->characters[i], c->joints);
}

// Ogre applies a share of one clip's turn after a share of the other's, which is a true blend only
// where the two turn about one axis. So the sides are compared on Ogre's keys, with each clip
// alone and as an even blend with itself.
static bool check(const crowd *c, rp_error *error) {
    const int joint_count = rp_rig_joint_count(c->rig);
    rp_matrix *theirs = c->joints + joint_count;
    for (int i = 0; i < c->count; i++) {
        ogre_blend b = c->characters[i];
        for (int k = 0; k < 2; k++) b.times[k] = 2 * (float)rp_floor(b.times[k] / 2);
        b.weight = (float)(i % 3) / 2;
        if (i % 3 == 1) b = (ogre_blend){{b.clips[0], b.clips[0]}, {b.times[0], b.times[0]}, 0.5f};
        pose_ours(c, &b, c->joints);
        ogre_poser_pose(c->poser, &b, theirs);
        for (int j = 0; j < joint_count; j++) {
            const rp_vec3 point = {0.1f, 0.1f, 0.1f};
            const float gap = rp_distance(rp_matrix_point(&c->joints[j], point),
                                          rp_matrix_point(&theirs[j], point));
            if (!(gap < 0.003f))
                return rp_fail(error, RP_ERROR_INVALID, "character %d: joint %d: Ogre is %g m away",
                               i, j, (double)gap);
        }
    }
    return true;
}

// Takes a crowd that has its rig, clips and poser, and gives our time and then Ogre's.
static bool race(crowd c, const bench_options *options, double ns[2], rp_error *error) {
    const int joint_count = rp_rig_joint_count(c.rig);
    c.pose = rp_pose_create(joint_count, options->kernels, NULL, error);
    if (!c.pose) return false;
    c.count = options->size;
    c.stream = options->seed;
    c.characters = bench_allocate((size_t)c.count, sizeof *c.characters);
    c.joints = bench_allocate(2 * (size_t)joint_count, sizeof *c.joints);
    for (ogre_blend *b = c.characters; b < c.characters + c.count; b++) {
        const int first = rp_floor(bench_random(&c.stream, 0, (float)c.clip_count));
        const int step = rp_floor(bench_random(&c.stream, 1, (float)c.clip_count));
        *b = (ogre_blend){{first % c.clip_count, (first + step) % c.clip_count},
                          .weight = bench_random(&c.stream, 0.05f, 0.95f)};
        for (int i = 0; i < 2; i++)
            b->times[i] = bench_random(&c.stream, 0, rp_clip_ticks(c.clips[b->clips[i]]));
    }
    bench_runner runners[] = {{run_ours, advance, &c, .items = c.count},
                              {run_theirs, advance, &c, .items = c.count}};
    bench_race(runners, RP_COUNT(runners), 1.5);
    ns[0] = runners[0].ns;
    ns[1] = runners[1].ns;
    const bool agree = check(&c, error);
    rp_free(c.joints);
    rp_free(c.characters);
    rp_free(c.pose);
    return agree;
}

static bool race_made_up(const bench_options *options, bool seeks, bool all_slide, double ns[2],
                         rp_error *error) {
    static rp_transform keys[CLIP_TICKS + 1][JOINTS];
    uint64_t stream = options->seed;
    rp_rig *rig = make_rig(&stream, error);
    if (!rig) return false;
    rp_clip *clips[CLIPS] = {0};
    const crowd c = {rig, clips, CLIPS, ogre_poser_create(rig), .seeks = seeks};
    bool ok = true;
    for (int i = 0; ok && i < CLIPS; i++) {
        const rp_clip_def def = {.rig = rig, .ticks = CLIP_TICKS, .keys = keys[0]};
        make_keys(rig, all_slide, &stream, keys);
        ogre_poser_add_keys(c.poser, &def);
        clips[i] = rp_clip_create(&def, NULL, error);
        ok = clips[i];
    }
    ok = ok && race(c, options, ns, error);
    ogre_poser_free(c.poser);
    for (int i = 0; i < CLIPS; i++) rp_free(clips[i]);
    rp_free(rig);
    return ok;
}

// A real character, whose 120 clips do not fit the nearer caches.
static bool race_mannequin(const bench_options *options, const char *corpus, double ns[2],
                           rp_error *error) {
    if (!rp_files_start(NULL, error)) return false;
    rp_model *model = rp_files_add(corpus, error) ? rp_model_load(mannequin, error) : NULL;
    rp_files_stop();
    if (!model) return false;
    const crowd c = {model->rig, model->clips, model->clip_count,
                     .poser = ogre_poser_create(model->rig)};
    for (int i = 0; i < model->clip_count; i++) ogre_poser_add_clip(c.poser, model->clips[i]);
    const bool ok = race(c, options, ns, error);
    ogre_poser_free(c.poser);
    rp_model_free(model);
    return ok;
}

static void add_variant(bench_report *report, const char *ours, const char *theirs,
                        const double ns[2]) {
    bench_add(report->figures, ours, ns[0]);
    bench_add(report->figures, theirs, ns[1]);
}

bool bench_pose(const bench_options *options, bench_report *report, rp_error *error) {
    double ns[2];
    if (!race_made_up(options, false, false, ns, error)) return false;
    report->ns = ns[0];
    bench_add(report->peers, "ogre", ns[1]);
    if (!race_made_up(options, true, false, ns, error)) return false;
    add_variant(report, "seek_ns", "seek_ogre_ns", ns);
    if (!race_made_up(options, false, true, ns, error)) return false;
    add_variant(report, "all_sliding_ns", "all_sliding_ogre_ns", ns);

    const char *corpus = getenv("RIPOSTE_CORPUS");
    if (!corpus || !*corpus) {
        fputs("pose: skipped the mannequin, since RIPOSTE_CORPUS is not set\n", stderr);
        return true;
    }
    if (!race_mannequin(options, corpus, ns, error)) return false;
    add_variant(report, "mannequin_ns", "mannequin_ogre_ns", ns);
    return true;
}
