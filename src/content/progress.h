// How far a long load has got, for another thread to show.
#pragma once

typedef enum rp_bake_step {
    RP_BAKE_READING,
    RP_BAKE_SOLIDS,
    RP_BAKE_FLOORS,
    RP_BAKE_REGIONS,
    RP_BAKE_POLYGONS,
    RP_BAKE_LINKS,
    RP_BAKE_OCTREE,
    RP_BAKE_CHECKS,
    RP_BAKE_STEPS,
} rp_bake_step;

#ifdef __cplusplus
extern "C" {
#endif
// Has `watch` called as each later step begins on this thread. NULL ends that.
void rp_progress_watch(void (*watch)(rp_bake_step step, void *context), void *context);
void rp_progress_reach(rp_bake_step step);
#ifdef __cplusplus
}
#endif
