#include "arena_lab.h"

#include "files.h"

rp_run *lab_try(const char *scene, const rp_level *level, rp_error *error) {
    static const char *folders[] = {NULL, RP_BUILD_DIR "/stock"};
    RP_EXPECT(rp_files_start(NULL, NULL));
    folders[0] = game_begin();
    game_data("scenes/lab.json", scene);
    return rp_run_create(
        &(rp_run_def){.setup = {RP_SOURCE_DIR "/games/arena", {folders, 2}, .scene = "lab"},
                      .level = level},
        error);
}

rp_run *lab_begin(const char *scene, const rp_level *level) {
    rp_error error = {0};
    rp_run *run = lab_try(scene, level, &error);
    RP_EXPECT(run, "%s", error.message);
    return run;
}

int lab_name(const rp_run *run, rp_name_kind kind, const char *name) {
    const int index = rp_rules_find(rp_run_game(run)->rules, kind, name);
    RP_EXPECT(index != RP_NO_NAME, "%s", name);
    return index;
}
