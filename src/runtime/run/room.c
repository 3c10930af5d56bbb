// The past of a training room: a snapshot and a readout for each of its last ticks.
#include "run/run_state.h"

enum { MOMENTS = RP_REWIND_TICKS + 1 };

static void save(rp_room *room, const rp_world *world) {
    rp_moment *moment = &room->moments[room->newest];
    const size_t size = rp_world_snapshot_size(world);
    if (size > moment->capacity) {
        rp_free(moment->snapshot);
        moment->snapshot = rp_allocate(NULL, size, NULL);
        moment->capacity = moment->snapshot ? size : 0;
    }
    moment->size = rp_world_save(world, moment->snapshot, moment->capacity);
}

static rp_actor_id first_foe(const rp_round *round) {
    for (int i = 0; i < round->cast_count; i++) {
        rp_view view;
        if (rp_actor_view(round->world, round->cast[i], &view) && view.team != round->team &&
            view.radius > 0)
            return view.id;
    }
    return (rp_actor_id){0};
}

void rp_room_reset(rp_run *run) {
    const rp_dummy_mode mode = run->stage->scene.training;
    if (run->def.setup.fighters > 0 || !(run->def.setup.train || mode != RP_DUMMY_OFF)) {
        rp_room_free(run->room);
        run->room = NULL;
        return;
    }
    if (!run->room) {
        run->room = rp_allocate(NULL, sizeof *run->room, NULL);
        if (!run->room) return;
        run->room->drill = (rp_drill){mode ? mode : RP_DUMMY_STAND, RP_NO_NAME, false};
    }
    rp_room *room = run->room;
    room->newest = room->depth = 0;
    rp_readout_begin(&room->moments->readout, run->round.world, run->round.player,
                     first_foe(&run->round));
    save(room, run->round.world);
    room->drill.move -= room->drill.move >= 0; // so that the next is the same, if it still serves
    rp_drill_next_move(run);
}

void rp_room_free(rp_room *room) {
    for (int i = 0; room && i < MOMENTS; i++) rp_free(room->moments[i].snapshot);
    rp_free(room);
}

void rp_room_remember(rp_run *run) {
    rp_room *room = run->room;
    const rp_readout *last = &room->moments[room->newest].readout;
    room->newest = (room->newest + 1) % MOMENTS;
    room->depth += room->depth < RP_REWIND_TICKS;
    room->moments[room->newest].readout = *last;
    rp_readout_tick(&room->moments[room->newest].readout, run->round.world);
    save(room, run->round.world);
}

rp_drill *rp_run_drill(const rp_run *run) {
    return run->room ? &run->room->drill : NULL;
}

const rp_readout *rp_run_readout(const rp_run *run, int ticks_ago) {
    const rp_room *room = run->room;
    if (ticks_ago > room->depth) return NULL;
    return &room->moments[(room->newest + MOMENTS - ticks_ago) % MOMENTS].readout;
}

bool rp_run_rewind(rp_run *run) {
    rp_room *room = run->room;
    if (room->depth == 0) return false;
    const int before = (room->newest + MOMENTS - 1) % MOMENTS;
    const rp_moment *moment = &room->moments[before];

    if (!rp_world_restore(run->round.world, moment->snapshot, moment->size, NULL)) return false;
    room->newest = before;
    room->depth--;
    run->round.view_count = -1;

    return true;
}
