// Makes a scene ready to draw while the window opens, or the last scene is still being played. A
// thread decodes its images, simplifies its meshes and judges its occluders; then each frame
// uploads a little.
#include "show_parts.h"

#include <SDL.h>
#include <SDL_image.h>
#include <stdatomic.h>

static const Uint64 upload_ms = 3; // that a frame gives it, after at least one piece

typedef struct rp_arrival {
    const rp_stage *stage;
    SDL_Thread *thread;
    atomic_int prepared; // visuals, and one more for the occluders; the rest are the thread's
    atomic_bool is_dropped;
    rp_authored_occluders occluders;
    int count, uploaded;
    rp_upload uploads[]; // of the models that the show lacks, the game's first
} rp_arrival;

static int prepare(void *context) {
    rp_arrival *a = context;
    const rp_visual *last = NULL;
    for (int i = 0; i < a->count && !atomic_load(&a->is_dropped); i++) {
        last = a->uploads[i].visual = rp_visual_prepare(a->uploads[i].model, last, NULL);
        atomic_fetch_add(&a->prepared, 1);
    }
    if (!atomic_load(&a->is_dropped)) a->occluders = rp_stage_judge_occluders(a->stage);
    atomic_fetch_add(&a->prepared, 1);
    return 0;
}

static bool is_listed(const rp_arrival *a, const rp_model *model) {
    for (int i = 0; i < a->count; i++)
        if (a->uploads[i].model == model) return true;
    return false;
}

static void list_lacking(rp_arrival *a, const rp_show *show, rp_model_uses uses) {
    for (int i = 0; i < uses.count; i++) {
        const rp_model_use use = uses.items[i];
        if (use.showings > 0 && !rp_show_visual(show, use.model) && !is_listed(a, use.model))
            a->uploads[a->count++] = (rp_upload){use.model, .path = use.path};
    }
}

void rp_show_begin_arrival(rp_show *show, const rp_stage *stage) {
    const rp_model_uses game = rp_bundle_models(rp_run_game(show->run)->bundle);
    const rp_model_uses own = rp_bundle_models(stage->bundle);
    const size_t room = (size_t)game.count + (size_t)own.count;
    rp_arrival *a = show->arrival = rp_allocate(NULL, sizeof *a + room * sizeof *a->uploads, NULL);
    if (!a) return;
    a->stage = stage;
    list_lacking(a, show, game);
    list_lacking(a, show, own);
    IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG | IMG_INIT_WEBP); // before two threads race to do so
    a->thread = SDL_CreateThread(prepare, "arrival", a);
    if (!a->thread) prepare(a);
}

// Uploads what is prepared, for a few milliseconds. True once all is done. Whatever it fails to
// make is left for rp_show_load, which can report that.
static bool advance(rp_show *show, rp_arrival *a) {
    const int prepared = atomic_load(&a->prepared);
    for (const Uint64 end = SDL_GetTicks64() + upload_ms;
         a->uploaded < SDL_min(prepared, a->count);) {
        const rp_upload *own = &a->uploads[a->uploaded];
        a->uploaded += !own->visual || rp_visual_upload(show->renderer, own->visual, own->path);
        if (SDL_GetTicks64() >= end) return false;
    }
    return prepared > a->count;
}

static bool is_ready(void *context, const rp_stage *stage) {
    rp_show *show = context;
    if (!show->arrival) rp_show_begin_arrival(show, stage);
    return !show->arrival || advance(show, show->arrival);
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
    while (!advance(show, a))
        if (a->uploaded == atomic_load(&a->prepared)) SDL_Delay(1);
    int made = 0;
    for (int i = 0; i < a->count; i++)
        if (a->uploads[i].visual) a->uploads[made++] = a->uploads[i];
    a->count = rp_show_add_uploads(show, a->uploads, made) ? 0 : made;
    rp_authored_occluders_free(&show->occluders);
    show->occluders = a->occluders;
    a->occluders = (rp_authored_occluders){0};
    rp_show_drop_arrival(show);
}
