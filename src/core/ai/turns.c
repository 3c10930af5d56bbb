// A crowd takes turns. A brain asks for one as it begins a choice that needs it, and is answered
// before the next tick's thinking, so that no two threads take the last.
#include "ai/brain.h"

#include <string.h>

void rp_deal_turns(rp_world *world) {
    const int slots = world->state->slot_count;
    bool is_any_asking = false;
    memset(world->besiegers, 0, (size_t)slots * sizeof *world->besiegers);
    for (const rp_outline *outline = world->outlines; outline < world->outlines + slots;
         outline++) {
        if (!outline->exists || rp_tags_have(&outline->tags, RP_TAG_DEAD) ||
            outline->claim >= slots)
            continue;
        if (outline->turn == RP_TURN_HELD) world->besiegers[outline->claim]++;
        is_any_asking |= outline->turn == RP_TURN_ASKED;
    }
    for (int slot = 0; slot < slots && is_any_asking; slot++) {
        const rp_outline *outline = &world->outlines[slot];
        if (!outline->exists || outline->turn != RP_TURN_ASKED || outline->claim >= slots) continue;
        rp_mind *mind = &rp_actor_at(world, slot)->mind;
        const bool is_free = world->besiegers[mind->claim] < mind->turns;
        if (is_free) world->besiegers[mind->claim]++;
        mind->turn = is_free ? RP_TURN_HELD : RP_TURN_NONE;
        // This wraps to 0: its presses have waited, so the coming tick is its first.
        mind->age = UINT16_MAX;
    }
}
