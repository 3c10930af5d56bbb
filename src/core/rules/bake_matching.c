// Gathers the clips of a move with `matching` into an index, for one character.
#include "engine/motion_matching.h"
#include "rules/baker.h"

// Metres a second. A foot lands as it slows under the first, having been over the second.
#define PLANTED 0.35f
#define SWINGING 0.9f
#define LOOP_SLACK 0.005f // metres by which a loop's joints may end off their start

static void add_take(rp_baker *baker, const rp_figure *figure, int clip, rp_matching *matching,
                     int *frames) {
    const int count = rp_floor(rp_max(rp_clip_ticks(figure->clips.items[clip]), 1));
    RP_ADD_ROWS(baker, takes, &(rp_take){.clip = clip}, 1);
    matching->takes.count++;
    if (*frames <= RP_MAX_MATCHED_FRAMES) *frames += count;
}

// Returns how many ticks they have, or 0 after a fault.
static int find_takes(rp_baker *baker, const rp_casting *casting, rp_names names,
                      rp_matching *matching) {
    const rp_figure *figure = &casting->def->figure;
    matching->takes.first = baker->rules.takes.count;
    int frames = 0;
    for (int n = 0; n < names.count; n++) {
        const char *name = rp_or_empty(names.items[n]);
        const int before = frames;
        char star[RP_PATTERN_SIZE];
        for (int clip = 0; clip < figure->clips.count; clip++)
            if (rp_pattern_match(name, rp_clip_name(figure->clips.items[clip]), star))
                add_take(baker, figure, clip, matching, &frames);
        if (frames > before) continue;
        const int clip = rp_cast_clip(baker, casting, "clips", name);
        if (clip == RP_NO_NAME) return 0;
        add_take(baker, figure, clip, matching, &frames);
    }
    if (frames <= RP_MAX_MATCHED_FRAMES) return frames;
    rp_fault_at(baker, RP_ERROR_INVALID, "clips", "together they may have %d ticks",
                RP_MAX_MATCHED_FRAMES);
    return 0;
}

static bool find_joints(rp_baker *baker, const rp_casting *casting, rp_names names,
                        int32_t joints[3]) {
    static const char *const usual[] = {"foot_l", "foot_r", "pelvis"};
    if (names.count == 0) names = (rp_names){usual, 3};
    if (names.count != 3) {
        rp_fault_at(baker, RP_ERROR_INVALID, "joints", "give two feet and the hips");
        return false;
    }
    for (int i = 0; i < 3; i++) {
        joints[i] = rp_rig_find(casting->def->figure.rig, names.items[i]);
        if (joints[i] != RP_NO_JOINT) continue;
        rp_fault_at(baker, RP_ERROR_NOT_FOUND, "joints", "%s has no joint \"%s\"",
                    casting->def->name, rp_or_empty(names.items[i]));
        return false;
    }
    return true;
}

static bool loops(const rp_rig *rig, const rp_clip *clip, const int32_t joints[3], rp_pose *pose) {
    rp_vec3 starts[3];
    for (int end = 0; end < 2; end++) {
        rp_pose_blend(
            pose, rig,
            &(rp_layer){.clip = clip, .time = (float)end * rp_clip_ticks(clip), .weight = 1}, 1);
        for (int j = 0; j < 3; j++) {
            const rp_matrix joint = rp_pose_joint(pose, joints[j]);
            if (!end) starts[j] = rp_matrix_column(&joint, 3);
            if (rp_distance(starts[j], rp_matrix_column(&joint, 3)) > LOOP_SLACK) return false;
        }
    }
    return rp_clip_ticks(clip) > 2;
}

// Its first frame is given.
static void study_take(rp_baker *baker, const rp_figure *figure, const rp_matching *matching,
                       rp_take *take, rp_pose *pose, rp_features *frames) {
    const rp_clip *clip = figure->clips.items[take->clip];
    take->loops = loops(figure->rig, clip, matching->joints, pose);
    // Any other is entered only where it has time to be seen, and then to fade out.
    const float tail = take->loops ? 0 : matching->blend + 2 * (float)matching->every;
    take->frames.count = rp_floor(rp_max(rp_clip_ticks(clip) - tail, 1));
    const int first = baker->rules.indices.count;
    bool swings[2] = {0};
    // A loop has a lap to find which foot is in the air as it begins.
    const int32_t length = rp_floor(rp_max(rp_clip_ticks(clip), 1));
    for (int32_t tick = take->loops ? 1 - length : 0; tick <= length; tick++) {
        const rp_features features = rp_clip_features(
            figure->rig, clip, (float)(tick < 0 ? tick + length : tick), matching->joints, pose);
        if (tick >= 0 && tick < take->frames.count) frames[take->frames.first + tick] = features;
        for (int foot = 0; foot < 2; foot++) {
            const float speed = rp_length(features.parts.velocities[foot]);
            if (tick > 0 && swings[foot] && speed < PLANTED) RP_ADD_ROWS(baker, indices, &tick, 1);
            swings[foot] = speed > (swings[foot] ? PLANTED : SWINGING);
        }
    }
    take->footfalls = RP_SINCE(baker, indices, first);
}

static void index_takes(rp_baker *baker, const rp_figure *figure, rp_matching *matching, int ticks,
                        rp_feature_weights weights) {
    rp_error *fault = &baker->first_fault;
    rp_features *frames = rp_allocate(baker->allocator, (size_t)ticks * sizeof *frames, fault);
    rp_pose *pose = rp_pose_create(rp_rig_joint_count(figure->rig), NULL, baker->allocator, fault);
    int count = 0;
    for (int i = 0; frames && pose && i < matching->takes.count; i++) {
        rp_take *take = &baker->rules.takes.rows[matching->takes.first + i];
        take->frames.first = count;
        study_take(baker, figure, matching, take, pose, frames);
        count += take->frames.count;
    }
    rp_block *index = frames && pose ? (rp_block *)rp_motion_index_create(frames, count, weights,
                                                                          baker->allocator, fault)
                                     : NULL;
    if (index)
        matching->index = RP_ADD_ROWS(baker, motion_indices, (const rp_cache_line *)index,
                                      (int)(index->size / sizeof(rp_cache_line)));
    baker->exhausted |= !index;
    rp_free(index);
    rp_free(pose);
    rp_free(frames);
}

// Of all that goes into it. Each style of each character asks, and most get the same answer.
static uint64_t key_of(const rp_baker *baker, const rp_figure *figure, const rp_matching *matching,
                       rp_feature_weights weights) {
    uint64_t key = rp_hash(&weights, sizeof weights, ((const rp_block *)figure->rig)->hash);
    key = rp_hash(matching, offsetof(rp_matching, takes), key);
    RP_EACH(rp_take, take, baker->rules.takes, matching->takes) {
        key =
            rp_hash(figure->clips.items[take->clip], sizeof(rp_block), key + (uint64_t)take->clip);
    }
    return key;
}

// Its row plus 1, or 0.
static int find_matching(const rp_rules *rules, uint64_t key) {
    for (int row = 0; row < rules->matchings.count; row++)
        if (rules->matchings.rows[row].key == key) return row + 1;
    return 0;
}

int32_t rp_bake_matching(rp_baker *baker, const rp_casting *casting, const rp_move_def *move) {
    const rp_matching_def *def = &move->matching;
    const rp_figure *figure = &casting->def->figure;
    const int mark = rp_key_enter(baker, "matching");
    rp_matching matching = {.every = rp_bake_count(baker, "every", def->every, 60, 6),
                            .blend = rp_bake_number(baker, "blend", def->blend, 1, 60, 12)};
    if (move->gaits.count || move->drive != RP_DRIVE_STICK)
        rp_fault_at(baker, RP_ERROR_INVALID, "",
                    "it needs \"drive\": \"stick\", and takes the place of \"gaits\"");
    const int frames = find_takes(baker, casting, def->clips, &matching);
    const bool is_sound = frames > 0 && !baker->exhausted &&
                          find_joints(baker, casting, def->joints, matching.joints);
    rp_key_leave(baker, mark);
    if (is_sound) matching.key = key_of(baker, figure, &matching, def->weights);
    const int known = is_sound ? find_matching(&baker->rules, matching.key) : 0;
    if (is_sound && !known) {
        index_takes(baker, figure, &matching, frames, def->weights);
        return RP_ADD_ROWS(baker, matchings, &matching, 1) + 1;
    }
    if (!baker->exhausted) baker->rules.takes.count = matching.takes.first;
    return known;
}
