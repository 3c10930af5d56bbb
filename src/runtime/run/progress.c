// When a run saves, and how it goes back to its checkpoint.
#include "run/run_state.h"
#include "save/user_files.h"

#include <stdio.h>
#include <string.h>

#define PREVIOUS_FILE "save.previous.json"

enum { RESPAWN_TICKS = 210 }; // from the player's death

bool rp_run_keep_in(rp_run *run, const char *folder, rp_error *error) {
    rp_progress *progress = &run->progress;
    char path[RP_PATH_SIZE];
    if (!rp_user_path(path, folder, PREVIOUS_FILE, error)) return false;
    rp_user_path(path, folder, RP_SAVE_FILE, NULL);
    snprintf(progress->folder, sizeof progress->folder, "%s", folder);
    progress->may_write = true;
    if (!rp_system_file_exists(path)) return true;
    json_t *record = rp_user_json_read(path, RP_SAVE_FILE, RP_SAVE_VERSION, error);
    if (record && rp_save_check(record, error)) {
        json_decref(progress->saved);
        progress->saved = record;
        return true;
    }
    json_decref(record);
    rp_user_file_reject(path, error);
    progress->may_write = !rp_system_file_exists(path);
    return false;
}

// A new game's first save puts the last one's aside.
static bool write_record(rp_progress *progress, rp_error *error) {
    char path[RP_PATH_SIZE], previous[RP_PATH_SIZE];
    rp_user_path(path, progress->folder, RP_SAVE_FILE, NULL);
    rp_user_path(previous, progress->folder, PREVIOUS_FILE, NULL);
    if (!progress->owns_file && progress->saved &&
        !rp_user_json_write(previous, progress->saved, error))
        return false;
    return rp_user_json_write(path, progress->record, error);
}

static bool store(rp_progress *progress, rp_error *error) {
    if (!rp_progress_checkpoint(progress, "scene") || json_equal(progress->record, progress->saved))
        return true;
    if (progress->may_write && !write_record(progress, error)) return false;
    json_decref(progress->saved);
    progress->saved = json_deep_copy(progress->record);
    progress->owns_file = true;
    return true;
}

void rp_progress_save(rp_run *run) {
    rp_error error;
    run->progress.wants_save = false;
    rp_progress_note(run);
    if (!store(&run->progress, &error)) rp_run_notify(run, error.message);
}

void rp_progress_forget(rp_run *run) {
    rp_progress *progress = &run->progress;
    if (rp_run_has_checkpoint(run)) rp_progress_save(run);
    json_decref(progress->record);
    progress->record = NULL;
    progress->reason = NULL;
    progress->owns_file = progress->wants_respawn = progress->is_continuing = false;
}

bool rp_progress_close(rp_run *run, rp_error *error) {
    if (rp_run_has_checkpoint(run)) rp_progress_note(run);
    const bool is_stored = store(&run->progress, error);
    json_decref(run->progress.record);
    json_decref(run->progress.saved);
    return is_stored;
}

bool rp_run_can_continue(const rp_run *run) {
    return run->progress.saved != NULL;
}

bool rp_run_has_checkpoint(const rp_run *run) {
    return rp_progress_checkpoint(&run->progress, "scene") != NULL;
}

int rp_run_respawns(const rp_run *run) {
    return run->progress.respawns;
}

// The saved character, if the game still has it.
static const char *kept_hero(const rp_run *run) {
    const char *hero = json_string_value(
        json_object_get(json_object_get(run->progress.record, "player"), "character"));
    return hero && rp_game_find_character(run->game, hero, NULL) != RP_NO_NAME ? hero : NULL;
}

static bool is_cast_as(const rp_run *run, const char *hero) {
    rp_view player;
    return !hero || !rp_actor_view(run->round.world, run->round.player, &player) ||
           player.character == rp_game_find_character(run->game, hero, NULL);
}

static void go_back(rp_run *run) {
    rp_progress *progress = &run->progress;
    const char *scene = rp_progress_checkpoint(progress, "scene"), *here = run->stage->name;
    progress->wants_respawn = false;
    if (scene && (!here || strcmp(scene, here) != 0 || !is_cast_as(run, kept_hero(run)))) {
        rp_run_return(run, scene, kept_hero(run));
    } else if (rp_run_begin_again(run)) {
        progress->respawns++;
        rp_progress_revive(run);
    }
}

void rp_run_respawn(rp_run *run) {
    rp_progress_save(run);
    go_back(run);
}

void rp_run_continue(rp_run *run) {
    rp_progress *progress = &run->progress;
    if (!progress->saved) return;
    rp_progress_forget(run);
    progress->record = json_deep_copy(progress->saved);
    char scene[RP_PATH_SIZE];
    snprintf(scene, sizeof scene, "scenes/%s.json", rp_progress_checkpoint(progress, "scene"));
    if (!rp_file_exists(scene)) {
        rp_error error;
        rp_fail(&error, RP_ERROR_NOT_FOUND,
                RP_SAVE_FILE ": checkpoint.scene: the game has no %.200s", scene);
        rp_run_notify(run, error.message);
        json_decref(progress->record);
        progress->record = NULL;
        return;
    }
    progress->owns_file = progress->is_continuing = true;
    go_back(run);
}

void rp_progress_step(rp_run *run) {
    rp_progress *progress = &run->progress;
    if (run->def.setup.fighters > 0 || run->room) return; // nobody is the player
    const bool has_lost = rp_run_has_checkpoint(run) && rp_run_outcome(run) == RP_OUTCOME_LOST;
    progress->dead_ticks = has_lost ? progress->dead_ticks + 1 : 0;
    if (progress->wants_respawn || progress->dead_ticks == RESPAWN_TICKS) rp_run_respawn(run);
}

json_t *rp_progress_scores(rp_run *run, const char *name, const json_t *result) {
    const char *folder = run->progress.folder;
    rp_scores scores = {0};
    rp_error error;
    rp_score score = {.score = (int)json_integer_value(json_object_get(result, "score")),
                      .round = (int)json_integer_value(json_object_get(result, "round"))};
    snprintf(score.name, sizeof score.name, "%s", name ? name : "");
    if (*folder && !(name ? rp_scores_add(folder, score, &scores, &error)
                          : rp_scores_load(folder, &scores, &error)))
        rp_run_notify(run, error.message);
    return rp_scores_json(&scores);
}
