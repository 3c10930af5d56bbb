// A crowd takes turns. A brain asks for one as it begins a choice that needs it, and is answered
// before the next tick's thinking, so that no two threads take the last.
#include "ai/brain.h"

#include <string.h>

void rp_deal_turns(rp_world *world) {
    const int slots = world->state->slot_count;
    int asking = 0;
    memset(world->besiegers, 0, (size_t)slots * sizeof *world->besiegers);
    for (const rp_outline *outline = world->outlines; outline < world->outlines + slots;
         outline++) {
        if (!outline->exists || !outline->spot.targetable || outline->claim >= slots) continue;
        if (outline->turn == RP_TURN_HELD) world->besiegers[outline->claim]++;
        asking += outline->turn == RP_TURN_ASKED;
    }
    for (int slot = 0; slot < slots && asking > 0; slot++) {
        const rp_outline *outline = &world->outlines[slot];
        if (!outline->exists || outline->turn != RP_TURN_ASKED || outline->claim >= slots) continue;
        rp_mind *mind = &rp_actor_at(world, slot)->mind;
        const bool is_free = world->besiegers[mind->claim] < mind->turns;
        if (is_free) world->besiegers[mind->claim]++;
        mind->turn = is_free ? RP_TURN_HELD : RP_TURN_NONE;
        mind->age = UINT16_MAX; // its presses have waited, so the coming tick is its first
    }
}

bool rp_is_crowded(const rp_context *context) {
    const rp_mind *mind = &context->self->mind;
    if (!context->other) return false;
    const int slot = context->other->id.slot;
    return !(mind->turn == RP_TURN_HELD && mind->claim == slot) &&
           context->world->besiegers[slot] >= mind->turns;
}
