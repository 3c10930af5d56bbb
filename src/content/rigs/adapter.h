// The state of one call of rp_model_adapt.
#pragma once

#include "take.h"
#include "tape.h"

typedef struct rp_adapter {
    const rp_model *base;
    rp_refit refit;
    rp_model *model; // its first clips stand for the base's, and are NULL until they are made
    rp_arena arena;
    rp_adapt_report *report;
    rp_error *error;
    rp_tape *tape; // or NULL
    bool replays;
    int64_t keys; // joints times ticks, so far
} rp_adapter;

// Where some clips come from.
typedef struct rp_lender {
    const rp_rig *rig;
    const rp_refit *refit; // the adapter's own if they have one skeleton
    const int *drivers;    // as in rp_footage
} rp_lender;

// Blames a key of an animation, or with "" the whole. Returns false.
bool rp_adapter_blame(rp_adapter *adapter, const rp_animation_def *def, const char *key);
// The same, for a key of a `skeleton`: the animation's, or with no `def` the character's.
bool rp_adapter_blame_skeleton(rp_adapter *adapter, const rp_animation_def *def,
                               const rp_refit *refit);
// clip_list.c: gives the model the base's clips, and those that the def lists.
bool rp_adapt_clips(rp_adapter *adapter, const rp_adaptation *def);
// lender.c: for a model's clips as they are in its file.
bool rp_lender_make(rp_adapter *adapter, const rp_model *model, const rp_animation_def *def,
                    rp_lender *lender);
// derive.c: `with` may be NULL.
rp_clip *rp_derive_clip(rp_adapter *adapter, const rp_lender *lender, const rp_animation_def *def,
                        const char *name, const rp_clip *clip, const rp_clip *with);
