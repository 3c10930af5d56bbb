// Applies edits to a game that is running. The rules and the scene reload apart, so that retuning a
// move bakes no level.
#include "run/run_state.h"

#include <stdio.h>

static const double poll_seconds = 0.25;
// A file's stamp can stay the same only through the second in which it was read, or two on FAT.
static const double settle_seconds = 2.25;

// Whether a stage that has not changed on disk still serves the new rules.
static bool stage_suits(const rp_run *run, const rp_game *game) {
    const rp_scene *scene = &run->stage->scene;
    for (int i = 0; i < scene->spawns.count; i++)
        if (rp_game_find_character(game, scene->spawns.items[i].character, NULL) == RP_NO_NAME)
            return false;
    for (int i = 0; i < run->stage->placements.count; i++)
        if (!rp_solid_suits(&run->stage->placements.items[i].node->solid, game, NULL)) return false;
    // Cutscenes name moves and effects, and a fresh load reports any that are gone.
    return (game == run->game || scene->cutscenes.count == 0) &&
           rp_same_text(run->stage->name, rp_run_scene_name(run, game));
}

// True if the fight can go on bit for bit, because only its looks and sounds have changed.
static bool copy_exactly(rp_world *world, const rp_world *old) {
    const size_t size = rp_world_snapshot_size(old);
    void *snapshot = rp_allocate(NULL, size, NULL);
    const bool copied = snapshot && rp_world_save(old, snapshot, size) &&
                        rp_world_restore(world, snapshot, size, NULL);
    rp_free(snapshot);
    return copied;
}

// Moves the fight to new content, and frees the old.
static bool adopt(rp_run *run, rp_game *game, rp_stage *stage, rp_error *error) {
    rp_round *round = &run->round;
    const rp_level *level = run->def.level || round->outgrew_level ? round->level : stage->level;
    rp_world *old = round->world;
    rp_world *world = rp_run_make_world(run, game, stage, level, round->capacity, error);
    if (!world) return false;
    const bool is_elsewhere = !rp_same_text(stage->name, run->stage->name);
    if (is_elsewhere) { // while the old scene's scripts can still be asked
        rp_progress_forget(run);
        rp_scripts_free(round->scripts);
        round->scripts = NULL;
    }
    if (!copy_exactly(world, old)) rp_world_adopt(world, old);
    rp_game *old_game = run->game;
    rp_stage *old_stage = run->stage;
    run->game = game;
    run->stage = stage;
    rp_physics_free(round->physics);
    round->physics = NULL;
    round->world = world;
    round->level = level;
    round->view_count = -1;
    rp_run_scripts_follow(run);

    rp_free(old);
    if (stage != old_stage) rp_stage_free(old_stage);
    if (game != old_game) rp_game_free(old_game);
    if (is_elsewhere) rp_run_restart(run);
    rp_room_reset(run);
    return true;
}

// Loads what is stale into the watch, and takes it from there if it is sound.
static bool reload(rp_run *run, rp_error *error) {
    rp_watch *watch = &run->watch;
    // A failed load is freed after the next, which can then share its models.
    rp_game *failed_game = watch->failed_game, *game = run->game;
    rp_stage *failed_stage = watch->failed_stage, *stage = run->stage;
    if (failed_game || rp_bundle_is_stale(game->bundle, true))
        game = watch->failed_game = rp_game_load(&run->shelf, error);
    bool sound =
        game && rp_bundle_is_sound(game->bundle, error) && rp_run_check_hero(run, game, error);
    if (sound &&
        (failed_stage || !stage_suits(run, game) || rp_bundle_is_stale(stage->bundle, true))) {
        stage = watch->failed_stage =
            rp_stage_load(&run->shelf, game, rp_run_scene_name(run, game), error);
        rp_stage_free(failed_stage);
        sound = stage && rp_bundle_is_sound(stage->bundle, error);
    }
    rp_game_free(failed_game);
    if (!sound || !adopt(run, game, stage, error)) return false;
    watch->failed_game = NULL;
    watch->failed_stage = NULL;
    return true;
}

bool rp_run_begin_stage(rp_run *run, rp_stage *stage, rp_error *error) {
    if (!stage || !rp_bundle_is_sound(stage->bundle, error)) return false;
    if (run->def.setup.hero == run->travel.hero) run->def.setup.hero = run->travel.first_hero;
    if (!adopt(run, run->game, stage, error)) return false;
    snprintf(run->entered, sizeof run->entered, "%s", stage->name);
    run->def.setup.scene = run->entered;
    return true;
}

bool rp_run_enter(rp_run *run, const char *scene, rp_error *error) {
    rp_run_end_travel(run);
    rp_stage *stage = rp_stage_load(&run->shelf, run->game, scene, error);
    if (rp_run_begin_stage(run, stage, error)) return true;
    rp_stage_free(stage);
    return false;
}

static bool has_changed(const rp_run *run, bool reread) {
    const rp_watch *watch = &run->watch;
    const rp_game *game = watch->failed_game ? watch->failed_game : run->game;
    const rp_stage *stage = watch->failed_stage ? watch->failed_stage : run->stage;
    if (rp_bundle_is_stale(game->bundle, reread)) return true;
    // The scene waits until the rules are mended.
    return game->rules && rp_run_check_hero(run, game, NULL) &&
           rp_bundle_is_stale(stage->bundle, reread);
}

// Looking at every file at once takes much of a frame, so each call looks at its share. All are
// looked at only once that has found a change.
static void glance(rp_run *run, double seconds) {
    rp_watch *watch = &run->watch;
    const double from = (watch->glanced_at - watch->loaded_at) / poll_seconds;
    const double to = (seconds - watch->loaded_at) / poll_seconds;
    watch->glanced_at = seconds;
    if (watch->settled && (watch->failed_game || watch->failed_stage || from < 0 ||
                           rp_bundle_is_partly_stale(run->game->bundle, from, to) ||
                           rp_bundle_is_partly_stale(run->stage->bundle, from, to)))
        watch->is_in_doubt = true;
}

bool rp_run_poll(rp_run *run, double seconds) {
    rp_watch *watch = &run->watch;
    if (rp_run_is_travelling(run)) return rp_run_poll_travel(run);
    glance(run, seconds);
    if (watch->started && seconds - watch->polled_at < poll_seconds) return false;
    if (!watch->started) watch->loaded_at = seconds;
    watch->started = true;
    watch->polled_at = seconds;
    const bool reread = !watch->settled;
    rp_scripts *scripts = run->round.scripts;
    if (scripts && rp_scripts_are_stale(scripts, reread)) {
        watch->loaded_at = seconds;
        watch->edits++;
        rp_scripts_reload(scripts);
    }
    const bool may_have_changed = reread || watch->is_in_doubt;
    watch->is_in_doubt = false;
    if (!may_have_changed || !has_changed(run, reread)) {
        watch->settled = seconds - watch->loaded_at > settle_seconds;
        return false;
    }
    watch->loaded_at = seconds;
    watch->settled = false;
    watch->fault = (rp_error){0};
    const bool is_reloaded = reload(run, &watch->fault);
    watch->edits += is_reloaded;
    return is_reloaded;
}

int rp_run_edits(const rp_run *run) {
    return run->watch.edits;
}

const char *rp_run_fault(const rp_run *run) {
    return run->watch.fault.code == RP_OK ? NULL : run->watch.fault.message;
}
