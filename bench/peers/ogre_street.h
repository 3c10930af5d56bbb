// Ogre's GL3+ renderer, drawing boxes and skinned fighters under a sun that casts shadows.
#pragma once

#include "lods.h"

#include <riposte/draw.h>

typedef struct ogre_street_def {
    rp_bounds space;
    const rp_model *cube, *fighter; // of plain colours
    const rp_matrix *boxes, *places;
    int box_count, fighter_count;
    const rp_clip *clip;
    uint32_t *const *lod_indices; // for each mesh of the fighter
    const rp_lods *lods;
    float lod_error; // pixels
    rp_lens lens;
    int width, height;
    rp_vec3 to_sun, sun, sky, ground;
    float shadow_reach;
    int shadow_width, shadow_height;
} ogre_street_def;

typedef struct ogre_street ogre_street;

// Needs an X display.
RP_API ogre_street *ogre_street_create(const ogre_street_def *def, rp_error *error);
RP_API void ogre_street_free(ogre_street *street);
// `ticks` has each fighter's time in the clip. Returns the triangles drawn, once they have been.
RP_API int ogre_street_draw(ogre_street *street, const float *ticks);
// As RGBA bytes, top row first.
RP_API void ogre_street_read(ogre_street *street, uint8_t *pixels);
