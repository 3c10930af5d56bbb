// Makes one clip from another, as an animation's keys ask.
#include "adapter.h"

#include "baked.h"
#include <string.h>

enum {
    MAX_KEYS = 24000000, // joints times ticks, over all of a character's animations
    FLOOR_SAMPLES = 200, // keys of a clip from which its floor is found
};

#define HIGHEST_ANKLE 0.3f // of a leg's length, for one that rests on the floor

typedef struct job {
    rp_adapter *adapter;
    const rp_lender *lender;
    const rp_animation_def *def;
    rp_footage footage;
    rp_take take;
    rp_arena arena;
} job;

static bool refuse_time(const job *j, const char *key, float tick, const char *rule, float limit) {
    rp_fail(j->adapter->error, RP_ERROR_INVALID, "is %g, and must be %s tick %g", (double)tick,
            rule, (double)limit);
    return rp_adapter_blame(j->adapter, j->def, key);
}

static bool check_times(job *j) {
    const rp_animation_def *def = j->def;
    rp_footage *f = &j->footage;
    const float length = rp_clip_ticks(f->clip);
    if (def->end >= length + 1) return refuse_time(j, "end", def->end, "at most", length);
    f->end = def->end > 0 ? rp_min(def->end, length) : length;
    if (f->start > f->end) return refuse_time(j, "start", f->start, "at most", f->end);
    const float ticks = (f->end - f->start) / f->speed;
    if (def->shift > ticks) return refuse_time(j, "shift", def->shift, "at most", ticks);
    const bool is_timed = def->during[0] != 0 || def->during[1] != 0;
    if (is_timed && def->during[1] <= def->during[0])
        return refuse_time(j, "during[1]", def->during[1], "after", def->during[0]);
    if (def->during[1] >= ticks + 1)
        return refuse_time(j, "during[1]", def->during[1], "at most", ticks);
    const int own = j->adapter->refit.count, lent = j->lender->refit->count;
    j->adapter->keys += (int64_t)rp_clip_key_count(ticks) * (own > lent ? own : lent);
    if (ticks <= RP_MAX_CLIP_TICKS && j->adapter->keys <= MAX_KEYS) return true;
    rp_fail(j->adapter->error, RP_ERROR_LIMIT,
            "a clip may last %d ticks, and joints times ticks over all may come to %d",
            RP_MAX_CLIP_TICKS, MAX_KEYS);
    return rp_adapter_blame(j->adapter, def, "");
}

// Motion capture rests with its hips on the origin, so only its motion shows where the floor is.
static bool find_ankle(job *j, float *ankle) {
    const rp_refit *refit = j->lender->refit;
    const float leg = rp_refit_length(refit, RP_THIGH, 0);
    *ankle = rp_refit_bone(refit, RP_FOOT, 0)->rest.position.y;
    if (refit->anatomy.has_mesh || (*ankle > 0 && *ankle < HIGHEST_ANKLE * leg)) return true;
    rp_footage whole = j->footage;
    whole.start = 0;
    whole.end = rp_clip_ticks(whole.clip);
    whole.speed = rp_max(whole.end / FLOOR_SAMPLES, 1);
    rp_take take;
    if (!rp_take_sample(&take, refit, &whole, &j->arena, j->adapter->error)) return false;
    *ankle = rp_take_ankle(&take);
    return true;
}

static bool perform(job *j) {
    const rp_refit *from = j->lender->refit, *to = &j->adapter->refit;
    rp_error *error = j->adapter->error;
    const bool is_raw = from != to && !from->anatomy.has_mesh;
    if (!rp_take_sample(&j->take, from, &j->footage, &j->arena, error) ||
        !rp_take_root(&j->take, j->def->root, is_raw, &j->arena, error))
        return false;
    if (j->def->turn != 0) rp_take_turn(&j->take, j->def->turn * RP_DEGREES);
    if (from == to) return rp_take_localise(&j->take, &j->arena, error);
    float ankle;
    return find_ankle(j, &ankle) && rp_take_retarget(&j->take, to, ankle, &j->arena, error);
}

static bool edit(job *j) {
    const rp_animation_def *def = j->def;
    rp_take *take = &j->take;
    if (def->mirror && !rp_take_mirror(take, &j->arena, j->adapter->error)) return false;
    const float until = def->during[1] > 0 ? rp_min(def->during[1], take->ticks) : take->ticks;
    if (rp_length(def->tilt) > 0)
        rp_take_tilt(take, rp_quat_degrees(def->tilt), j->adapter->model->bounds, def->during[0],
                     until);
    if (def->loop) rp_take_close_loop(take);
    rp_take_add_travel(take, def->travel, def->during[0], until, def->loop && def->during[1] == 0);
    return def->shift <= 0 || rp_take_shift(take, def->shift, &j->arena, j->adapter->error);
}

// NULL, with the tape broken, if it does not hold this clip next.
static rp_clip *replay(rp_tape *tape, const rp_rig *rig, const char *name) {
    rp_clip *clip = rp_tape_get_block(tape);
    if (clip && rp_clip_is_sound(clip, ((const rp_block *)clip)->size, rig) &&
        !strcmp(rp_clip_name(clip), name))
        return clip;
    tape->broken = true;
    rp_free(clip);
    return NULL;
}

rp_clip *rp_derive_clip(rp_adapter *adapter, const rp_lender *lender, const rp_animation_def *def,
                        const char *name, const rp_clip *clip, const rp_clip *with) {
    job j = {adapter, lender, def,
             .footage = {lender->rig, clip, with, lender->drivers, def->start, 0,
                         def->speed > 0 ? def->speed : 1}};
    rp_clip *made = adapter->replays ? replay(adapter->tape, adapter->model->rig, name) : NULL;
    if (!made && check_times(&j) && perform(&j) && edit(&j))
        made = rp_clip_create(&(rp_clip_def){name, adapter->model->rig, j.take.ticks, j.take.locals,
                                             RP_CLIP_TOLERANCE * rp_model_size(adapter->model)},
                              NULL, adapter->error);
    if (made && adapter->tape && !adapter->replays) rp_tape_put_block(adapter->tape, made);
    rp_arena_free(&j.arena);
    return made;
}
