// The clips that a character came with: their names, and what each does with the body.
#include "data/loading.h"
#include "fighter.h"
#include "name_hints.h"

#include <string.h>

#define EMPTY_WORDS                                                                                \
    "take|anim|clip|action|motion|layer|track|mixamo|com|default|armature|scene|unnamed|rig|new|"  \
    "untitled"
#define FIGHTING_WORDS "idle|walk|run|running|attack|death|die|jump|hit|roll|slash|punch|kick"

enum { LOOKS = 12 }; // poses of a clip that are looked at

static bool is_in_files(rp_fighter *f, const json_t *paths, const rp_model *owner,
                        const char *name) {
    const char *path;
    json_t *value;
    json_object_foreach((json_t *)paths, path, value) {
        const rp_model *model = rp_bundle_model(f->bundle, path, f->job->error);
        if (model && model != owner && rp_model_find_clip(model, name)) return true;
    }
    return false;
}

// The file of a folder that gave the body has one of the clips too.
static void list_own_clip(rp_fighter *f, const json_t *paths, json_t *animations) {
    const char *stem = json_string_value(json_object_get(f->job->record, "source"));
    const char *clip = f->base->clip_count == 1 ? rp_clip_name(f->base->clips[0]) : NULL;
    if (stem && clip && strcmp(stem, clip) != 0 && is_in_files(f, paths, NULL, clip))
        json_object_set_new(animations, stem, json_pack("{s:s}", "clip", clip));
}

bool rp_list_clips(rp_fighter *f, const json_t *paths, json_t *animations) {
    list_own_clip(f, paths, animations);
    const char *path;
    json_t *value;
    json_object_foreach((json_t *)paths, path, value) {
        const rp_model *model = rp_bundle_model(f->bundle, path, f->job->error);
        if (!model) return false;
        for (int i = 0; i < model->clip_count; i++) {
            const char *clip = rp_clip_name(model->clips[i]), *stem = rp_import_stem(f->job, path);
            const bool is_shared =
                is_in_files(f, paths, model, clip) || rp_model_find_clip(f->base, clip);
            const char *name = !is_shared ? clip
                               : model->clip_count == 1
                                   ? stem
                                   : rp_import_format(f->job, "%s_%s", stem, clip);
            // Whoever was captured may face any way, and wander.
            const bool is_capture =
                model->part_count == 0 && rp_clip_ticks(model->clips[i]) > 2 * RP_LONG_TAKE;
            char *key = (char *)rp_import_format(f->job, "%s", name);
            for (char *star; (star = strchr(key, '*'));)
                *star = '_'; // which would make it a pattern
            while (*key && (json_object_get(animations, key) || rp_model_find_clip(f->base, key) ||
                            !strcmp(key, "note")))
                key = (char *)rp_import_format(f->job, "%s_", key);
            json_object_set_new(animations, key,
                                json_pack("{s:s, s:s, s:s*}", "from", path, "clip", clip, "root",
                                          is_capture ? "hips" : NULL));
        }
    }
    return true;
}

json_t *rp_take_animation(const rp_import_take *take) {
    return take->listing ? json_deep_copy(take->listing) : json_pack("{s:s}", "clip", take->name);
}

bool rp_take_is_aside(const rp_import_take *take) {
    return take->ticks < 4 ||
           rp_name_hints(
               take->name,
               "crouch|sneak|sit|sitting|swim|crawl|ladder|climb|hang|pistol|rifle|gun|bow|ranged|"
               "shoot|spell|cast|torch|talk|listen|dance|driving|lie|fly|flying|levitate|push|"
               "carry|"
               "pose|tpose|kneel|sleep|throw|injured|drunk|victory|cheer|taunt|draw|sheath|turn");
}

typedef struct watcher {
    const rp_rig *rig;
    rp_pose *pose;
    int joints[5]; // the upper arms, the thighs, the head
    int hands[2];
    rp_transform rest[5];
    float head_height;
} watcher;

static void watch(const watcher *w, rp_import_take *take) {
    rp_vec3 first[2];
    take->arms_rest = take->legs_rest = true;
    take->head_lowest = 3e38f;
    for (int i = 0; i <= LOOKS; i++) {
        rp_transform locals[RP_COUNT(w->joints)];
        rp_pose_blend(w->pose, w->rig,
                      &(rp_layer){take->clip, .time = take->ticks * (float)i / LOOKS, .weight = 1},
                      1);
        rp_pose_gather(w->pose, w->joints, RP_COUNT(w->joints), NULL, locals);
        for (int j = 0; j < 4; j++)
            if (rp_quat_angle(locals[j].rotation, w->rest[j].rotation) > 2 * RP_DEGREES)
                *(j < 2 ? &take->arms_rest : &take->legs_rest) = false;
        take->head_last = rp_joint_origin(w->pose, w->joints[4]).y / w->head_height;
        take->head_highest = rp_max(take->head_highest, take->head_last);
        take->head_lowest = rp_min(take->head_lowest, take->head_last);
        if (i == 0) take->head_first = take->head_last;
        for (int side = 0; side < 2; side++) {
            if (i == 0) first[side] = rp_joint_origin(w->pose, w->hands[side]);
            take->hands_stray =
                rp_max(take->hands_stray,
                       rp_distance(first[side], rp_joint_origin(w->pose, w->hands[side])));
        }
    }
}

static bool watch_all(rp_fighter *f) {
    static const char *const names[] = {"upper_arm_l", "upper_arm_r", "thigh_l", "thigh_r", "head"};
    const rp_rig *rig = f->model->rig;
    watcher w = {rig, rp_pose_create(rp_rig_joint_count(rig), NULL, NULL, f->job->error),
                 .hands = {rp_rig_find(rig, "hand_l"), rp_rig_find(rig, "hand_r")}};
    if (!w.pose) return false;
    for (int i = 0; i < RP_COUNT(names); i++) w.joints[i] = rp_rig_find(rig, names[i]);
    rp_pose_blend(w.pose, rig, NULL, 0);
    rp_pose_gather(w.pose, w.joints, RP_COUNT(names), NULL, w.rest);
    w.head_height = rp_max(rp_joint_origin(w.pose, w.joints[4]).y, 0.01f);
    for (int i = 0; i < f->take_count; i++) watch(&w, &f->takes[i]);
    rp_free(w.pose);
    return true;
}

static bool study(rp_fighter *f, rp_import_take *take, const rp_clip *clip,
                  const json_t *animations) {
    const char *name = rp_import_format(f->job, "%s", rp_clip_name(clip));
    const json_t *listed = json_object_get(animations, name);

    *take = (rp_import_take){.name = name,
                             .listing = listed,
                             .clip_name =
                                 listed ? json_string_value(json_object_get(listed, "clip")) : name,
                             .clip = clip,
                             .ticks = rp_clip_ticks(clip)};
    if (!rp_study_clip(f->model, clip, &take->study, f->job->error)) return false;
    take->velocity = rp_scale(rp_flatten(rp_add(take->study.travel.offset, take->study.stride)),
                              RP_TICK_RATE / rp_max(take->ticks, 1));
    return true;
}

bool rp_study_takes(rp_fighter *f, int first, const json_t *animations) {
    f->take_count = f->model->clip_count - first;
    f->takes =
        rp_arena_array(&f->job->arena, (size_t)f->take_count, sizeof *f->takes, f->job->error);
    bool names_tell = false; // they may be in another language
    int loops = 0, travelling = 0;
    for (int i = 0; f->takes && i < f->take_count; i++) {
        rp_import_take *take = &f->takes[i];
        if (!study(f, take, f->model->clips[first + i], animations)) return false;
        if (take->listing && !json_object_get(take->listing, "from"))
            f->takes[0].is_used = true; // renamed
        names_tell |= rp_name_hints(take->name, FIGHTING_WORDS);
        loops += take->study.loops;
        travelling += rp_length(take->study.travel.offset) > 0.1f;
    }
    for (int i = 0; f->takes && i < f->take_count; i++)
        f->takes[i].is_vague =
            !names_tell || rp_name_other_words(f->takes[i].name, EMPTY_WORDS) == 0;
    rp_import_say(f->job, "clips", "%d, of which %d loop and %d have root motion", f->take_count,
                  loops, travelling);
    return f->takes && (!f->is_humanoid || watch_all(f));
}
