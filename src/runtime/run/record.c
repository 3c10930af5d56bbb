// Shows a run to its recorder.
#include "run/run_state.h"

rp_in_play rp_run_in_play(const rp_run *run) {
    return (rp_in_play){.game_path = run->def.setup.game,
                        .assets = run->def.setup.assets,
                        .game = run->game,
                        .stage = run->stage,
                        .level = run->round.level,
                        .world = run->round.world,
                        .capacity = run->round.capacity,
                        .player = run->round.player};
}

rp_fingerprint rp_run_fingerprint(const rp_run *run) {
    const rp_in_play play = rp_run_in_play(run);
    return rp_fingerprint_of(&play);
}

bool rp_run_record(rp_run *run, const char *path, rp_error *error) {
    const rp_in_play play = rp_run_in_play(run);
    return rp_recorder_open(&run->recorder, path, &play, error);
}

void rp_run_record_before(rp_run *run) {
    if (!run->recorder.file) return;
    const rp_in_play play = rp_run_in_play(run);
    if (!rp_recorder_catch_up(&run->recorder, &play))
        rp_run_notify(run, run->recorder.error.message);
}

void rp_run_record_after(rp_run *run, const rp_input *input) {
    if (!run->recorder.file) return;
    const rp_in_play play = rp_run_in_play(run);
    if (!rp_recorder_add_tick(&run->recorder, &play, input, rp_run_views(run)))
        rp_run_notify(run, run->recorder.error.message);
}

bool rp_run_end_recording(rp_run *run, rp_error *error) {
    const rp_in_play play = rp_run_in_play(run);
    return rp_recorder_close(&run->recorder, &play, error);
}
