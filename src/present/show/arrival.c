// Makes a scene ready to draw while the last one is still being played. A thread decodes its
// images, simplifies its meshes and judges its occluders; then each frame uploads a little.
#include "show_parts.h"

#include <SDL.h>
#include <stdatomic.h>

static const Uint64 upload_ms = 3; // that a frame gives it, after at least one piece

typedef struct rp_arrival {
    const rp_stage *stage;
    SDL_Thread *thread;
    atomic_bool is_prepared; // until then, the visuals and the occluders are the thread's
    atomic_bool is_dropped;
    rp_authored_occluders occluders;
    int count, uploaded;
    rp_upload uploads[]; // of the models that the show lacks, in the order of the stage's
} rp_arrival;

static int prepare(void *context) {
    rp_arrival *a = context;
    rp_visual *last = NULL;
    for (int i = 0; i < a->count && !atomic_load(&a->is_dropped); i++)
        last = a->uploads[i].visual = rp_visual_prepare(a->uploads[i].model, last, NULL);
    if (!atomic_load(&a->is_dropped)) a->occluders = rp_stage_judge_occluders(a->stage);
    atomic_store(&a->is_prepared, true);
    return 0;
}

static rp_arrival *begin(const rp_show *show, const rp_stage *stage) {
    const rp_model_uses uses = rp_bundle_models(stage->bundle);
    rp_arrival *a = rp_allocate(NULL, sizeof *a + (size_t)uses.count * sizeof *a->uploads, NULL);
    if (!a) return NULL;
    a->stage = stage;
    for (int i = 0; i < uses.count; i++)
        if (!rp_show_visual(show, uses.items[i].model))
            a->uploads[a->count++].model = uses.items[i].model;
    a->thread = SDL_CreateThread(prepare, "arrival", a);
    if (!a->thread) prepare(a);
    return a;
}

static const char *path_of(const rp_stage *stage, const rp_model *model) {
    const rp_model_use *use = rp_bundle_models(stage->bundle).items;
    while (use->model != model) use++;
    return use->path;
}

// Whatever it fails to make is left for rp_show_load, which can report that.
static bool is_ready(void *context, const rp_stage *stage) {
    rp_show *show = context;
    if (!show->arrival) show->arrival = begin(show, stage);
    rp_arrival *a = show->arrival;
    if (!a) return true;
    if (!atomic_load(&a->is_prepared)) return false;
    for (const Uint64 end = SDL_GetTicks64() + upload_ms; a->uploaded < a->count;) {
        const rp_upload *own = &a->uploads[a->uploaded];
        a->uploaded += !own->visual ||
                       rp_visual_upload(show->renderer, own->visual, path_of(stage, own->model));
        if (SDL_GetTicks64() >= end) return false;
    }
    return true;
}

static void drop(void *show) {
    rp_show_drop_arrival(show);
}

void rp_show_await_scenes(rp_show *show) {
    rp_run_wait_for(show->run, (rp_awaited){is_ready, drop, show});
}

void rp_show_drop_arrival(rp_show *show) {
    rp_arrival *a = show->arrival;
    if (!a) return;
    atomic_store(&a->is_dropped, true);
    SDL_WaitThread(a->thread, NULL);
    for (int i = 0; i < a->count; i++) rp_visual_free(show->renderer, a->uploads[i].visual);
    rp_authored_occluders_free(&a->occluders);
    rp_free(a);
    show->arrival = NULL;
}

void rp_show_take_arrival(rp_show *show) {
    rp_arrival *a = show->arrival;
    if (!a || a->stage != rp_run_stage(show->run)) return;
    int made = 0;
    for (int i = 0; i < a->count; i++)
        if (a->uploads[i].visual) a->uploads[made++] = a->uploads[i];
    a->count = rp_show_add_uploads(show, a->uploads, made) ? 0 : made;
    rp_authored_occluders_free(&show->occluders);
    show->occluders = a->occluders;
    a->occluders = (rp_authored_occluders){0};
    rp_show_drop_arrival(show);
}
