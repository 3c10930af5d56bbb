// Models that are drawn by their paths.
#include "files.h"
#include "state.h"
#include "text.h"

#include <string.h>

static const rp_visual *find_visual(rp_renderer *renderer, const char *path) {
    const uint64_t hash = rp_hash_text(path, 0);
    for (int i = 0; i < renderer->statues.count; i++)
        if (renderer->statues.items[i].hash == hash) return renderer->statues.items[i].visual;
    rp_read_model *made = RP_GROW(renderer->statues, 1);
    if (!made) return NULL;
    char name[RP_PATH_SIZE];
    rp_error fault;
    *made = (rp_read_model){.hash = hash};
    if (rp_path_resolve(name, NULL, path, &fault)) made->model = rp_model_load(name, &fault);
    if (made->model) made->visual = rp_visual_create(renderer, made->model, name, &fault);
    if (!made->visual) rp_renderer_warn(renderer, &fault);
    return made->visual;
}

void rp_draw_statue(rp_renderer *renderer, const rp_statue *statue) {
    if (statue->model)
        rp_draw_model(renderer, &(rp_model_draw){.visual = find_visual(renderer, statue->model),
                                                 .matrix = statue->matrix,
                                                 .phong = statue->phong});
}

void rp_forget_statues(rp_renderer *renderer) {
    for (int i = 0; i < renderer->statues.count; i++) {
        rp_visual_free(renderer, renderer->statues.items[i].visual);
        rp_model_free(renderer->statues.items[i].model);
    }
    renderer->statues.count = 0;
}
