// Checks and bakes scenes in the background. The thread has a game and models of its own, and
// shares only the search path.
#include "checking.h"
#include "editor_state.h"

static void check_scene(struct rp_check_job *job) {
    rp_stage *old = job->stage; // it goes last, so that its models need not be read again
    job->stage =
        (job->rebakes ? rp_stage_bake : rp_stage_load)(&job->shelf, job->game, job->scene, NULL);
    rp_stage_free(old);
    if (!job->stage) return;
    rp_progress_reach(RP_BAKE_CHECKS);
    rp_check_stage(job->faults, job->game, job->stage, NULL);
    if (job->is_edited) rp_check_occluders(job->faults, job->stage, NULL);
}

static void note_step(rp_bake_step step, void *context) {
    atomic_store(&((rp_checker *)context)->step, (int)step);
}

static void *work(void *context) {
    rp_checker *checker = context;
    struct rp_check_job *job = &checker->job;
    rp_game *old = job->game;
    rp_progress_watch(note_step, checker);
    if (!old || !*job->scene || rp_bundle_is_stale(old->bundle, true))
        job->game = rp_game_load(&job->shelf, NULL);
    if (job->game != old) rp_game_free(old);
    if (job->game && *job->scene) check_scene(job);
    if (job->game && !*job->scene) rp_check_game(job->faults, job->game, NULL);
    atomic_store(&checker->has_ended, true);
    return NULL;
}

static void enqueue(rp_checker *checker, const char *scene, bool first) {
    for (size_t i = json_array_size(checker->pending); i-- > 0;) {
        if (strcmp(json_string_value(json_array_get(checker->pending, i)), scene) != 0) continue;
        if (!first) return;
        json_array_remove(checker->pending, i);
    }
    json_array_insert_new(checker->pending, first ? 0 : json_array_size(checker->pending),
                          json_string_nocheck(scene));
}

void rp_editor_check(rp_editor *editor, bool all) {
    rp_checker *checker = &editor->state->checker;
    if (editor->setup.scene) enqueue(checker, editor->setup.scene, true);
    // One that has faults may have been mended by an edit elsewhere.
    const char *name;
    json_t *faults;
    json_object_foreach(checker->found, name, faults) {
        if (json_object_size(faults) > 0) enqueue(checker, name, false);
    }
    if (!all) return;
    const rp_names scenes = rp_game_scenes(editor->game);
    enqueue(checker, "", false);
    if (editor->game->scene) enqueue(checker, editor->game->scene, false);
    for (int i = 0; i < scenes.count; i++) enqueue(checker, scenes.items[i], false);
}

void rp_editor_rebake(rp_editor *editor) {
    rp_editor_publish(editor, true);
    editor->state->checker.rebakes = true;
    rp_editor_check(editor, false);
}

rp_scene_bake rp_editor_baked(const rp_editor *editor) {
    const rp_checker *checker = &editor->state->checker;
    return (rp_scene_bake){checker->navmesh, checker->octree, checker->is_running};
}

static void take_in(rp_editor *editor) {
    rp_checker *checker = &editor->state->checker;
    struct rp_check_job *job = &checker->job;
    rp_stage *stage = *job->scene ? job->stage : NULL;
    checker->done = json_array_size(checker->pending) ? checker->done + 1 : 0;
    if (!job->game || (*job->scene && !stage)) return;
    // The editor's own game has these, and loses them as soon as they are mended.
    const rp_data_faults known = rp_bundle_faults(editor->game->bundle);
    for (int i = 0; i < known.count; i++) json_object_del(job->faults, known.items[i].message);
    json_object_set_nocheck(checker->found, job->scene, job->faults);
    rp_editor_list_faults(editor);
    if (!stage || strcmp(job->scene, editor->state->scene) != 0) return;
    if (job->rebakes && rp_bundle_is_sound(stage->bundle, NULL))
        rp_editor_say(
            editor, "Baked %d nodes and %d navmesh polygons%s%s.", stage->placements.count,
            stage->navmesh ? rp_navmesh_polygon_count(stage->navmesh) : 0,
            stage->baked_file ? ", into " : "", stage->baked_file ? stage->baked_file : "");
    else if (job->rebakes)
        rp_editor_say(editor, "A scene with faults cannot be baked.");
    rp_free(checker->navmesh);
    rp_free(checker->octree);
    checker->navmesh = stage->navmesh;
    checker->octree = stage->octree;
    stage->navmesh = NULL;
    stage->octree = NULL;
}

bool rp_checker_poll(rp_editor *editor, bool wait) {
    rp_checker *checker = &editor->state->checker;
    const bool has_ended = checker->is_running && (wait || atomic_load(&checker->has_ended));
    if (has_ended) {
        pthread_join(checker->thread, NULL);
        checker->is_running = false;
        take_in(editor);
    }
    const char *next = json_string_value(json_array_get(checker->pending, 0));
    const rp_bake_step before = checker->shown;
    checker->shown = (rp_bake_step)atomic_load(&checker->step);
    if (checker->is_running) return checker->shown != before;
    if (wait || !next || editor->gui.held) return has_ended;
    SDL_strlcpy(checker->job.scene, next, sizeof checker->job.scene);
    checker->job.is_edited = !strcmp(next, editor->state->scene);
    checker->job.rebakes = checker->rebakes && checker->job.is_edited;
    json_decref(checker->job.faults);
    checker->job.faults = json_object();
    atomic_store(&checker->has_ended, false);
    atomic_store(&checker->step, checker->shown = RP_BAKE_READING);
    checker->is_running = pthread_create(&checker->thread, NULL, work, checker) == 0;
    if (!checker->is_running) return has_ended;
    checker->rebakes &= !checker->job.rebakes;
    json_array_remove(checker->pending, 0);
    return true;
}

void rp_editor_finish_checks(rp_editor *editor) {
    rp_editor_publish(editor, true);
    do rp_checker_poll(editor, true);
    while (rp_checker_poll(editor, false));
}

void rp_checker_close(rp_checker *checker) {
    if (checker->is_running) pthread_join(checker->thread, NULL);
    rp_stage_free(checker->job.stage);
    rp_game_free(checker->job.game);
    rp_free(checker->navmesh);
    rp_free(checker->octree);
    json_decref(checker->job.faults);
    json_decref(checker->pending);
    json_decref(checker->found);
}
