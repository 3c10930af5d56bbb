// Checks and bakes scenes in the background. The thread has a game and models of its own, and
// shares only the search path.
#include "editor_state.h"
#include "scenarios.h"

static void *work(void *context) {
    rp_checker *checker = context;
    struct rp_check_job *job = &checker->job;
    // The old ones go last, so that their models need not be read again.
    rp_game *old_game = job->game;
    rp_stage *old_stage = job->stage;
    if (!old_game || !*job->scene || rp_bundle_is_stale(old_game->bundle, true))
        job->game = rp_game_load(&job->shelf, NULL);
    if (job->game != old_game) rp_game_free(old_game);
    if (job->game && *job->scene) {
        job->stage = rp_stage_load(&job->shelf, job->game, job->scene, NULL);
        rp_stage_free(old_stage);
    } else if (job->game) {
        if (job->game->rules) rp_game_read_tests(job->game);
        rp_game_report_strays(job->game);
    }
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
        if (json_array_size(faults) > 0) enqueue(checker, name, false);
    }
    if (!all) return;
    const rp_names scenes = rp_game_scenes(editor->game);
    enqueue(checker, "", false);
    if (editor->game->scene) enqueue(checker, editor->game->scene, false);
    for (int i = 0; i < scenes.count; i++) enqueue(checker, scenes.items[i], false);
}

static bool lists(rp_data_faults faults, const char *message) {
    for (int i = 0; i < faults.count; i++)
        if (!strcmp(faults.items[i].message, message)) return true;
    return false;
}

static json_t *copy_faults(const rp_editor *editor, const rp_bundle *bundle) {
    const rp_data_faults faults = rp_bundle_faults(bundle);
    json_t *copies = json_array();
    for (const rp_data_fault *f = faults.items; f && f < faults.items + faults.count; f++) {
        // A scene that has been removed has no faults.
        if (!strcmp(f->file, "--scene") ||
            lists(rp_bundle_faults(editor->game->bundle), f->message))
            continue;
        json_array_append_new(copies, json_pack("[ooob]", json_string_nocheck(f->file),
                                                json_string_nocheck(f->key),
                                                json_string_nocheck(f->cause), f->harmless));
    }
    return copies;
}

static void take_in(rp_editor *editor) {
    rp_checker *checker = &editor->state->checker;
    struct rp_check_job *job = &checker->job;
    rp_stage *stage = *job->scene ? job->stage : NULL;
    checker->done = json_array_size(checker->pending) ? checker->done + 1 : 0;
    if (!job->game || (*job->scene && !stage)) return;
    json_object_set_new_nocheck(checker->found, job->scene,
                                copy_faults(editor, stage ? stage->bundle : job->game->bundle));
    rp_editor_list_faults(editor);
    if (!stage || strcmp(job->scene, editor->state->scene) != 0) return;
    if (job->rebakes && rp_bundle_is_sound(stage->bundle, NULL))
        rp_editor_say(editor, "Baked %d nodes and %d navmesh polygons%s%s.",
                      stage->placements.count,
                      stage->navmesh ? rp_navmesh_count(stage->navmesh) : 0, "", "");
    else if (job->rebakes)
        rp_editor_say(editor, "A scene with faults cannot be baked.");
    rp_free(checker->navmesh);
    rp_free(checker->octree);
    checker->navmesh = stage->navmesh;
    checker->octree = NULL;
    stage->navmesh = NULL;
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
    if (wait || checker->is_running || !next || editor->gui.held) return has_ended;
    SDL_strlcpy(checker->job.scene, next, sizeof checker->job.scene);
    checker->job.rebakes = checker->rebakes && !strcmp(next, editor->state->scene);
    atomic_store(&checker->has_ended, false);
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
    json_decref(checker->pending);
    json_decref(checker->found);
}
