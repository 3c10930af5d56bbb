#include "run_state.h"

rp_actor_id rp_run_spawned(const rp_run *run, int spawn) {
    const bool is_as_written = run->round.cast_count >= run->stage->scene.spawns.count;
    return is_as_written && spawn < run->round.cast_count ? run->round.cast[spawn]
                                                          : (rp_actor_id){0};
}
