// Looking back at a fight: why a tick went as it did, and a world that shows a recorded tick.
#pragma once

#include "view.h"

typedef struct rp_listener {
    // One sentence about `actor`, in English, valid during the call.
    void (*hear)(rp_actor_id actor, const char *sentence, void *context);
    void *context;
    int64_t tick; // what the sentences call this tick; later ones count on from it
} rp_listener;

// Runs a tick with the same result as rp_world_tick, and says why each press was or was not taken
// and why each swing hit or missed. It is far slower, and calls `hear` on the caller's thread.
RP_API void rp_world_explain(rp_world *world, const rp_input *input, const rp_listener *listener);

// All that presentation reads of one tick.
typedef struct rp_tableau {
    uint32_t age;
    RP_LIST(rp_view) actors;
    RP_LIST(rp_collider_view) colliders; // in the world's order; any further ones stay as they are
    RP_LIST(rp_event) events;
    rp_cutscene_view cutscene;
} rp_tableau;

// Makes the world's views, events and queries those of a tableau, in place of its own state. Its
// numbers must be finite. An index that is out of range or RP_NO_NAME, as for something that the
// rules no longer have, is left out or given a stand-in. The world is then only fit to look at.
RP_API void rp_world_stage(rp_world *world, const rp_tableau *tableau);
