#include "state/world.h"

rp_event *rp_emit(rp_world *world, rp_event_kind kind, const rp_actor *actor, int track, int cue,
                  uint64_t detail) {
    if (world->event_count == world->event_capacity) {
        world->events_dropped++;
        return NULL;
    }
    const rp_track *playing = &actor->tracks[track];
    // The move and the cue count, since a rollback may turn a cut into a roll or a hit into a
    // parry.
    const uint16_t identity[] = {
        (uint16_t)kind, actor->id.slot,          actor->id.generation, playing->serial,
        playing->lap,   (uint16_t)playing->move, (uint16_t)cue,        0};
    rp_event *event = &world->events[world->event_count++];
    *event = (rp_event){
        .id = rp_hash(identity, sizeof identity, detail),
        .kind = kind,
        .actor = actor->id,
        .maker = actor->maker,
        .move = playing->move,
        .cue = (int16_t)cue,
        .blow = RP_NO_NAME,
        .signal = RP_NO_NAME,
        .joint = RP_NO_JOINT,
        .collider = RP_NO_COLLIDER,
        .point = actor->walker.position,
    };
    if (kind == RP_EVENT_CUE && actor->walker.grounded) rp_note_ground(world, event);
    return event;
}

rp_events rp_world_events(const rp_world *world) {
    return (rp_events){world->events, world->event_count, world->events_dropped};
}
