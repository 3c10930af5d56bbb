#include "world/internal.h"

rp_event *rp_emit(rp_world *world, rp_event_kind kind, const rp_actor *actor, int track,
                  uint32_t detail) {
    if (world->event_count == world->event_capacity) {
        world->events_dropped++;
        return NULL;
    }
    const rp_track *playing = &actor->tracks[track];
    const uint32_t identity[] = {(uint32_t)kind,  actor->id.slot, actor->id.generation,
                                 playing->serial, playing->lap,   detail};
    rp_event *event = &world->events[world->event_count++];
    *event = (rp_event){
        .id = rp_hash(identity, sizeof identity, 0),
        .kind = kind,
        .actor = actor->id,
        .move = playing->move,
        .cue = RP_NO_NAME,
        .blow = RP_NO_NAME,
        .signal = RP_NO_NAME,
        .joint = RP_NO_JOINT,
        .point = actor->walker.position,
    };
    return event;
}

rp_events rp_world_events(const rp_world *world) {
    return (rp_events){world->events, world->event_count, world->events_dropped};
}
