// Keeps the graphics card and the sound device in step with what the run has loaded.
#include "show_parts.h"

#include "render/sight.h"

#include <stdlib.h>
#include <string.h>

static int by_model(const void *a, const void *b) {
    const uintptr_t left = (uintptr_t)((const rp_upload *)a)->model;
    const uintptr_t right = (uintptr_t)((const rp_upload *)b)->model;
    return (left > right) - (left < right);
}

static rp_upload *find_upload(const rp_show *show, const rp_model *model) {
    if (show->upload_count == 0) return NULL;
    return bsearch(&(rp_upload){.model = model}, show->uploads, (size_t)show->upload_count,
                   sizeof *show->uploads, by_model);
}

const rp_visual *rp_show_visual(const rp_show *show, const rp_model *model) {
    const rp_upload *upload = find_upload(show, model);
    return upload ? upload->visual : NULL;
}

bool rp_show_add_uploads(rp_show *show, const rp_upload *uploads, int count) {
    rp_upload *all = rp_allocate(NULL, (size_t)(show->upload_count + count) * sizeof *all, NULL);
    if (!all) return false;
    for (int i = 0; i < show->upload_count; i++) all[i] = show->uploads[i];
    for (int i = 0; i < count; i++) all[show->upload_count++] = uploads[i];
    qsort(all, (size_t)show->upload_count, sizeof *all, by_model);
    rp_free(show->uploads);
    show->uploads = all;
    return true;
}

// Moves a model's visual from the show's old list to `fresh`, or makes one.
static bool keep(rp_show *show, rp_upload *fresh, int *count, rp_model_use use, rp_error *error) {
    rp_upload *old = find_upload(show, use.model);
    for (int i = 0; i < *count; i++)
        if (fresh[i].model == use.model) return true;
    rp_visual *visual =
        old ? old->visual : rp_visual_create(show->renderer, use.model, use.path, error);
    if (old) old->visual = NULL;
    fresh[(*count)++] = (rp_upload){use.model, visual, use.path};
    return visual != NULL;
}

static bool load_models(rp_show *show, rp_error *error) {
    const rp_model_uses lists[] = {rp_bundle_models(rp_run_game(show->run)->bundle),
                                   rp_bundle_models(rp_run_stage(show->run)->bundle)};
    rp_upload *fresh =
        rp_allocate(NULL, (size_t)(lists[0].count + lists[1].count) * sizeof *fresh, error);
    if (!fresh) return false;
    int count = 0, most_parts = 0;
    for (int l = 0; l < RP_COUNT(lists); l++) {
        for (int i = 0; i < lists[l].count; i++) {
            const rp_model_use use = lists[l].items[i];
            if (use.model->part_count > most_parts) most_parts = use.model->part_count;
            if (use.showings == 0 || keep(show, fresh, &count, use, error)) continue;
            rp_free(fresh);
            return false;
        }
    }
    for (int i = 0; i < show->upload_count; i++)
        rp_visual_free(show->renderer, show->uploads[i].visual);
    qsort(fresh, (size_t)count, sizeof *fresh, by_model);
    rp_free(show->uploads);
    show->uploads = fresh;
    show->upload_count = count;
    rp_free(show->hidden);
    show->hidden = rp_allocate(NULL, (size_t)most_parts * sizeof *show->hidden, error);
    return show->hidden != NULL;
}

static void start_loop(rp_show *show, const char *path, const rp_matrix *place) {
    if (!path) return;
    rp_audio_load(show->audio, path, &show->fault);
    rp_audio_play(show->audio,
                  &(rp_sound){.path = path,
                              .position = place ? rp_matrix_column(place, 3) : rp_vec(0, 0, 0),
                              .everywhere = !place,
                              .volume = 1,
                              .pitch = 1,
                              .loop = true});
}

static void load_sounds(rp_show *show) {
    const rp_game_data *data = &rp_run_game(show->run)->data;
    const rp_stage *stage = rp_run_stage(show->run);
    rp_audio_clear(show->audio);
    show->last_sound = NULL;
    for (int row = 0; row < data->feedback.count; row++) {
        const rp_names sounds = data->feedback.items[row].sounds;
        for (int i = 0; i < sounds.count; i++)
            rp_audio_load(show->audio, sounds.items[i], &show->fault);
    }
    start_loop(show, stage->scene.ambience, NULL);
    for (int i = 0; i < stage->placements.count; i++) {
        const rp_placement *placement = &stage->placements.items[i];
        start_loop(show, placement->node->sound, &placement->matrix);
    }
}

bool rp_show_load(rp_show *show, rp_error *error) {
    rp_ragdolls_clear(&show->ragdolls);
    if (show->arrivals != rp_run_arrivals(show->run)) {
        show->arrivals = rp_run_arrivals(show->run);
        rp_show_cut(show);
    }
    show->fault = (rp_error){0};
    // These point to the names of images in the data that has gone.
    memset(&show->particles, 0, sizeof show->particles);
    memset(&show->aftermath, 0, sizeof show->aftermath);
    rp_drop_kept(show->renderer);
    rp_authored_occluders_free(&show->occluders);
    // What an arrival's upload warned of has yet to be told.
    const char *warning = show->arrival ? rp_renderer_warning(show->renderer) : NULL;
    if (warning) rp_fail(&show->fault, RP_ERROR_INVALID, "%s", warning);
    rp_renderer_refresh(show->renderer);
    load_sounds(show);
    rp_show_take_arrival(show);
    return load_models(show, error) && rp_show_keep_stage(show, error);
}

bool rp_show_set_quality(rp_show *show, rp_quality quality, rp_error *error) {
    rp_renderer *fresh = rp_renderer_create(quality, error);
    if (!fresh) return false;
    rp_show_drop_arrival(show);
    rp_renderer_free(show->renderer);
    show->renderer = fresh;
    show->upload_count = 0;
    return rp_show_load(show, error);
}

static void rehearse_images(rp_show *show, const rp_feedback_def *row) {
    for (int i = 0; i < row->particles.count; i++)
        rp_draw_sprite(
            show->renderer,
            &(rp_sprite){.radius = 1, .alpha = 1, .image = row->particles.items[i].image});
    rp_draw_decal(show->renderer, &(rp_decal){.def = row->mark.decal, .normal.y = 1});
}

void rp_show_rehearse(rp_show *show) {
    const rp_game *game = rp_run_game(show->run);
    const rp_model_uses models = rp_bundle_models(game->bundle);
    for (int i = 0; i < 2 * models.count; i++) // each whole, and dissolving
        if (models.items[i / 2].showings > 0)
            rp_draw_model(show->renderer, &(rp_model_draw){.visual = rp_show_visual(
                                                               show, models.items[i / 2].model),
                                                           .matrix = rp_matrix_identity,
                                                           .fade = i % 2 ? 0.1f : 0,
                                                           .rim = 1});
    for (int i = 0; i < game->data.feedback.count; i++)
        rehearse_images(show, &game->data.feedback.items[i]);
    rp_show_draw_stage(show, 1);
    rp_render_rehearsal(show->renderer, &rp_run_stage(show->run)->scene.atmosphere);
}
