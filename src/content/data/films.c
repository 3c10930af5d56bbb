#include "films.h"
#include "def_checks.h"

#include "loading.h"

#include <string.h>

static const char *key_of(rp_stage *stage, const rp_film *film) {
    return rp_bundle_format(stage->bundle, "cutscenes.%s", film->def.name);
}

void rp_stage_add_film(rp_stage *stage, rp_film film, const char *file) {
    film.file = file;
    for (int i = 0; i < stage->scene.cutscenes.count; i++)
        if (!strcmp(stage->scene.cutscenes.items[i].def.name, film.def.name))
            rp_bundle_fault(stage->bundle, RP_ERROR_INVALID, file, key_of(stage, &film),
                            "the name is already taken in %s",
                            stage->scene.cutscenes.items[i].file);
    if (stage->cutscenes.count == RP_MAX_CUTSCENES) {
        rp_bundle_fault(stage->bundle, RP_ERROR_LIMIT, file, key_of(stage, &film),
                        "a scene may have at most %d cutscenes", RP_MAX_CUTSCENES);
        return;
    }
    RP_APPEND(stage->bundle, stage->scene.cutscenes, &film);
    RP_APPEND(stage->bundle, stage->cutscenes, &film.def);
}

static bool check_shot(const rp_film *film, int index, rp_error *error) {
    const rp_take_def *shot = &film->shots.items[index];
    if (shot->at >= film->def.ticks || (index > 0 && shot->at <= shot[-1].at))
        return rp_fail(error, RP_ERROR_INVALID,
                       "at: must come after the shot before, and before the end");
    if (shot->eye.of && rp_cutscene_part(&film->def, shot->eye.of, error) == RP_NO_NAME)
        return rp_fail_in(error, "eye.of");
    if (shot->aim.of && rp_cutscene_part(&film->def, shot->aim.of, error) == RP_NO_NAME)
        return rp_fail_in(error, "aim.of");
    return true;
}

static void check_film(rp_stage *stage, const rp_rules *rules, const rp_film *film) {
    rp_bundle *bundle = stage->bundle;
    const char *key = key_of(stage, film);
    rp_error error;
    if (!rp_cutscene_check(&(rp_world_def){.rules = rules,
                                           .anchors = stage->anchors,
                                           .colliders = stage->colliders},
                           &film->def, &error))
        rp_bundle_fault(bundle, error.code, film->file, key, "%s", error.message);
    for (int i = 0; i < film->shots.count; i++)
        if (!check_shot(film, i, &error))
            rp_bundle_fault(bundle, error.code, film->file,
                            rp_bundle_format(bundle, "%s.shots[%d]", key, i), "%s", error.message);
    for (int i = 0; i < film->captions.count; i++)
        if (film->captions.items[i].to <= film->captions.items[i].from)
            rp_bundle_fault(bundle, RP_ERROR_INVALID, film->file,
                            rp_bundle_format(bundle, "%s.captions[%d].to", key, i),
                            "must come after \"from\"");
}

void rp_stage_check_films(rp_stage *stage, const rp_rules *rules) {
    for (int i = 0; i < stage->scene.cutscenes.count; i++)
        check_film(stage, rules, &stage->scene.cutscenes.items[i]);
}
