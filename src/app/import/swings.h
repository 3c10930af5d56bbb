// Finds the blows in a clip: when a shape moves fast through the place where a foe would stand.
#pragma once

#include "model.h"

#include <riposte/rules.h>

// Times are ticks of the clip.
typedef struct rp_swing {
    int from, to;  // its active window; `to` is not included
    int begin;     // of the wind-up
    int end;       // of the recovery
    float speed;   // metres a second, of the shape's far end at its fastest
    float reach;   // metres ahead of the actor
    float carry;   // metres that its near end moves meanwhile: a mere turn of the body has none
    float aside;   // metres by which it passes to one side of a foe
    float advance; // metres that the actor travels ahead from `begin` to `to`
} rp_swing;

// Up to `most` of them, the strongest first. None if memory runs out.
int rp_find_swings(const rp_model *model, const rp_clip *clip, const rp_shape_def *shape,
                   rp_swing *swings, int most);
