#include "progress.h"

static _Thread_local void (*watcher)(rp_bake_step step, void *context);
static _Thread_local void *watcher_context;

void rp_progress_watch(void (*watch)(rp_bake_step step, void *context), void *context) {
    watcher = watch;
    watcher_context = context;
}

void rp_progress_reach(rp_bake_step step) {
    if (watcher) watcher(step, watcher_context);
}
